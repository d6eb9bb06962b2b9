//! A piece of thinking that a face asks for and the host runs.

use std::time::Duration;

use super::{Analysis, Level, Review, Stop, analyse, choose, review};
use crate::rules::{Hole, Position, Turn};

/// Jobs compare equal when they ask the same thing, which is how stale answers are told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Hint(Position),
    Move {
        position: Position,
        level: Level,
        seed: u64,
    },
    Review(Vec<Turn>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Hint(Analysis),
    Move(Option<Hole>),
    Review(Review),
}

impl Job {
    pub const REVIEW_TIME: Duration = Duration::from_secs(30);

    /// When to settle for what is known. A move has no limit, so that a seed repeats a game.
    pub fn time_limit(&self) -> Option<Duration> {
        match self {
            Self::Hint(_) => Some(Duration::from_secs(10)),
            Self::Move { .. } => None,
            Self::Review(_) => Some(Self::REVIEW_TIME),
        }
    }

    pub fn run(&self, stop: Stop, progress: &mut dyn FnMut(Answer)) -> Answer {
        match self {
            Self::Hint(position) => Answer::Hint(analyse(*position, stop, &mut |known| {
                progress(Answer::Hint(known.clone()))
            })),
            Self::Move {
                position,
                level,
                seed,
            } => Answer::Move(choose(*position, *level, *seed, stop)),
            Self::Review(turns) => Answer::Review(review(turns, stop, &mut |known| {
                progress(Answer::Review(known.clone()))
            })),
        }
    }
}
