//! Proven verdicts, computer players and reviews.

mod level;

pub use level::Level;
