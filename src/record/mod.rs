//! Games as text and back. `docs/records.md` describes the format.

mod decode;
mod game;
mod moves;
mod read;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use game::{Computer, Game, MAX_BEST_OF};
pub use read::{RecordError, play_on, read};
pub use text::{clean, is_control_code};
pub use write::write;

/// The version that is written, and the highest that is read.
const FORMAT: u32 = 1;

/// The comment that marks a turn as played with a hint.
const HINT_MARK: &str = "hint";
