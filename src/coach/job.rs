//! A search that a face wants answered.

use std::time::Duration;

use super::{Puzzle, PuzzleRequest};
use crate::rules::{Hole, Position, Turn};
use crate::session::Session;
use crate::solver::{Analysis, Level, Review, Stop, analyse, best_play, choose, deadline, review};

/// When a hint or a review settles for what is known. Moves and puzzles are bounded in work
/// instead, so that a seed repeats them.
const PATIENCE: Duration = Duration::from_secs(10);

/// Jobs compare equal when they ask the same thing, which is how stale answers are told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Analyse(Position),
    /// The computer's turn, at a level and with a seed.
    Move(Position, Level, u64),
    /// The hole with the best margin, answered by [`Answer::Move`].
    BestPlay(Position),
    Review(Vec<Turn>),
    Puzzle(PuzzleRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Analysis(Analysis),
    Move(Option<Hole>),
    Review(Review),
    Puzzle(Option<Box<Puzzle>>),
}

impl Job {
    /// The search for the computer's turn, if the match is waiting for one.
    pub fn for_computer(session: &Session) -> Option<Self> {
        let match_ = session.match_();
        let (level, position) = match_.computers_turn().filter(|_| !session.is_offering())?;
        Some(Self::Move(position, level, match_.game().stamp.seed))
    }

    pub fn run(&self, stop: Stop) -> Answer {
        let is_late = deadline(PATIENCE);
        let is_over = || stop() || is_late();
        match *self {
            Self::Analyse(position) => Answer::Analysis(analyse(position, &is_over, &mut |_| {})),
            Self::Move(position, level, seed) => Answer::Move(choose(position, level, seed, stop)),
            Self::BestPlay(position) => Answer::Move(best_play(position, stop)),
            Self::Review(ref turns) => Answer::Review(review(turns, &is_over)),
            Self::Puzzle(request) => Answer::Puzzle(request.find(stop).map(Box::new)),
        }
    }
}
