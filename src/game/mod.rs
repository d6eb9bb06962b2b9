//! Contestants, the set-up, a match, and every way in which it can change.
//!
//! A [`Setup`] is edited freely and holds no game. It starts a [`Match`], whose two contestants are
//! fixed by its first turn. Nothing here knows of files, clocks or screens.

mod change;
mod contestant;
mod handicap;
mod history;
mod matches;
mod play;
mod refusal;
mod score;
mod setup;
mod slide;
#[cfg(test)]
mod tests;
pub mod text;

pub use change::Change;
pub use contestant::{Contestant, MAX_NAME_CHARS, Name, Names, Pair};
pub use handicap::{HandicapRule, SLIDE_STEP, STARTER_GIVES};
pub use history::{Entry, Game, HINT_MARK, Stamp, Time};
pub use matches::Match;
pub use play::{Phase, Undone};
pub use refusal::Refusal;
pub use score::{MatchResult, Score, parse_best_of};
pub use setup::{Chosen, Edit, OPTIONS, Setup};
pub use slide::Slide;
