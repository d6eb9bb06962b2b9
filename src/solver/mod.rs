//! Proven verdicts, computer players and reviews.
//!
//! [`analyse`], [`review()`] and [`choose`] each put questions to one `Solver`, which owns the table
//! and the threads and answers by a `Proof`. What cannot be proven in time gets an `estimate`.

mod analysis;
mod estimate;
#[cfg(test)]
mod fit;
mod guide;
mod horizon;
mod job;
mod level;
mod meter;
mod network;
mod node;
mod player;
mod proof;
mod review;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

pub use analysis::{Analysis, analyse};
pub use job::{Answer, Job};
pub use level::Level;
pub use meter::Stop;
pub use player::choose;
pub use review::{Review, Slip, review};
pub use verdict::{Outcome, Verdict};

pub(crate) use analysis::count_nodes;
