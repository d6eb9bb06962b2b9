//! The coach is checked against the solver and the rules, and never against its own reasoning.

mod hints;
mod oracle;
mod practice;
mod puzzles;
mod reasons;
mod reviews;

use super::*;
use crate::rules::{Hole, Position, Readings, Turn};
use crate::solver::{Review, Stop, review_with_progress};

const NEVER: Stop = &|| false;

/// The end of a game, which is quick to prove. South has mistakes in it, and a good turn.
const LATE_GAME: &str = "[Position \"2,2,0,3,0,7,2/5,1,11,1,0,17,4 21,22 S cw\"] \
                         S6 N7 S7 N5 S1 N2 S3 N6 S4 N4 S7 N7 S1 N2 S5 N2 S1 N5 S2 N7 S7 N4";

fn hole(number: u8) -> Hole {
    Hole::new(number).unwrap()
}

fn position(text: &str) -> Position {
    Position::parse(text, Readings::default()).unwrap()
}

fn review_of(turns: impl Iterator<Item = Turn>) -> Review {
    review_with_progress(&turns.collect::<Vec<_>>(), NEVER, &mut |_| {})
}

/// A typed record, and its review.
fn reviewed(record: &str) -> (PastGame, Review) {
    let past = PastGame::read_all(record).unwrap().remove(0);
    let review = review_of(past.game().turns());
    (past, review)
}
