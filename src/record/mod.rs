//! Games as text and back. `docs/records.md` describes the format.

mod game;
mod text;

pub use game::{Computer, Entry, Game};
pub use text::clean;
