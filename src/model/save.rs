//! What the referee asks to have stored, and what it hears back.

use std::path::PathBuf;

use super::Origin;

/// Tells apart the matches of one run, each of which needs its own file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchId(pub u32);

/// A match as it is to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub id: MatchId,
    pub origin: Origin,
    pub record: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveReport {
    /// To show for as long as saving fails.
    pub failure: Option<String>,
    /// To say once: the match had to move to a new file.
    pub notice: Option<String>,
    /// The file that the match now has.
    pub path: Option<PathBuf>,
}
