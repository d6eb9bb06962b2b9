//! Matches as text and back. `docs/records.md` describes the format.

mod decode;
mod keys;
mod limits;
mod moves;
mod read;
mod tags;
mod text;
mod write;

pub use decode::decode;
pub use limits::{MAX_BYTES, MAX_NAME_CHARS, has_room};
pub use moves::narrow;
pub use read::{Reading, RecordError, play_on, read};
pub use text::{clean, clean_name, is_control_code};
pub use write::{write, write_game};

/// The highest version that is read.
const FORMAT: u32 = 2;

/// The comment that marks a turn as played with a hint.
const HINT_MARK: &str = "hint";
