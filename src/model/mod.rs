//! A match as plain data: all that a record says, and all that a save must keep.
//! The `referee` decides how it may change.

mod game;
mod handicap;
mod matches;
mod save;
mod score;
mod seats;

pub use game::{Entry, Game};
pub use handicap::{HandicapRule, SLIDE_STEP, STARTER_GIVES};
pub use matches::{MAX_BEST_OF, Match, Origin, Setup};
pub use save::{MatchId, Save, SaveReport};
pub use score::{MatchResult, Score};
pub use seats::{Computer, Names, Seats};
