//! The solver against the vectors, and against plain searches of the definitions.

mod analysis;
mod fit;
mod known;
mod parts;
mod players;
mod puzzles;
mod reviews;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fastrand::Rng;

use super::*;
use crate::rules::{
    Capture, Direction, Goal, Handicap, Hole, Move, Pit, Player, Position, Readings, SHELLS, Turn,
};

const NEVER: Stop = &|| false;
const PARKERS: Readings = Readings {
    capture: Capture::EitherRow,
    goal: Goal::EmptyRow,
};

fn start(readings: Readings) -> Position {
    Position::start(Player::South, Direction::Anticlockwise, readings)
}

fn solve(position: Position) -> Analysis {
    analyse(position, NEVER, &mut |_| {})
}

/// The shells that a hole gives away, against the best hole.
fn cost_of(analysis: &Analysis, hole: Hole) -> Option<u8> {
    let margin = analysis.verdict(hole)?.margin()?;
    Some(candidate::cost(analysis.best_margin()?, margin))
}

fn after_line(start: Position, line: &[Move]) -> Position {
    let mut position = start;
    for &played in line {
        position = position.play(position.check(played).unwrap()).unwrap();
    }
    position
}

/// Under the goal `half`, every other game has a handicap.
fn random_game(readings: Readings, seed: u64) -> Vec<Turn> {
    let mut dice = Rng::with_seed(seed);
    let giver = Player::BOTH[dice.usize(..2)];
    let handicap = Handicap::new(giver, dice.u8(1..=Handicap::MOST));
    let mut position = start(readings);
    if seed % 2 == 1 && readings.goal == Goal::Half {
        position = position.with_handicap(handicap).unwrap();
    }
    let mut turns = Vec::new();
    while let Some(hole) = random_hole(position, &mut dice) {
        let turn = position.trace(hole).unwrap();
        position = turn.after();
        turns.push(turn);
    }
    turns
}

/// The turns of a seeded game that begin with at most `shells` in the holes.
fn last_turns(readings: Readings, seed: u64, shells: u8) -> Vec<Turn> {
    let mut game = random_game(readings, seed);
    game.retain(|turn| turn.before().shells_in_holes() <= shells);
    game
}

fn endgame(readings: Readings, seed: u64, shells: u8) -> Option<Position> {
    last_turns(readings, seed, shells).first().map(Turn::before)
}
