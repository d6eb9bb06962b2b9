//! The computer's choice of hole.

use super::analysis::Analyst;
use super::estimate::worth;
use super::meter::Meter;
use super::search::{Candidate, Cores, Solver};
use super::{Level, Stop};
use crate::rules::{Hole, Pit, Position, Readings};

/// How many turns a level looks ahead, and by how many shells it may misjudge a hole. Without the
/// misjudging, even four turns nearly always hold the starter's win, and the levels come out alike.
/// A forced win or loss that is in sight is never misjudged.
const EASY: (u8, i32) = (1, 20);
const MEDIUM: (u8, i32) = (2, 14);
const HARD: (u8, i32) = (6, 8);
/// The nodes that `perfect` gives each hole under the readings that it cannot always solve.
const NODES_PER_HOLE: u64 = 1 << 20;

/// The computer's hole, unless the game is over.
///
/// It depends on the position, the level and the seed alone, so a seed repeats a game. `stop` is
/// for cancelling: the answer is then some legal hole.
pub fn choose(position: Position, level: Level, seed: u64, stop: Stop) -> Option<Hole> {
    let mut dice = dice(position, seed);
    let mut candidates = Candidate::all(position);
    dice.shuffle(&mut candidates);
    let holes: Vec<_> = candidates
        .iter()
        .map(|candidate| candidate.played.hole)
        .collect();
    if holes.len() < 2 {
        return holes.first().copied();
    }
    let mut look_ahead = |(depth, miscount): (u8, i32)| {
        let mut meter = Meter::new(u64::MAX, stop);
        holes.iter().copied().max_by_key(|&hole| {
            let worth = worth(position, hole, depth, &mut meter).ok();
            worth.map(|worth| worth + dice.i32(-miscount..=miscount))
        })
    };
    let choice = match level {
        Level::Easy => look_ahead(EASY),
        Level::Medium => look_ahead(MEDIUM),
        Level::Hard => look_ahead(HARD),
        Level::Perfect if position.readings() == Readings::default() => {
            exactly(position, &candidates, stop)
        }
        Level::Perfect => within_allowance(position, &holes, stop),
    };
    choice.or(holes.first().copied())
}

/// Dice of the position's own, so that undoing or resuming cannot shift the sequence.
fn dice(position: Position, seed: u64) -> fastrand::Rng {
    Pit::all().fold(fastrand::Rng::with_seed(seed), |mut dice, pit| {
        fastrand::Rng::with_seed(dice.u64(..) ^ u64::from(position.shells(pit)))
    })
}

fn exactly(position: Position, candidates: &[Candidate], stop: Stop) -> Option<Hole> {
    let mut solver = Solver::new(Cores::Two, stop);
    let score = solver.score(position).ok()?;
    let best = solver.first_worth(score, candidates).ok()??;
    Some(best.played.hole)
}

/// On one core, since what a race proves within an allowance would vary.
fn within_allowance(position: Position, holes: &[Hole], stop: Stop) -> Option<Hole> {
    let mut unheard = |_: &_| {};
    let mut analyst = Analyst::new(position, Solver::new(Cores::One, stop), &mut unheard);
    analyst.round(NODES_PER_HOLE);
    let mut analysis = analyst.analysis;
    analysis
        .holes
        .sort_by_key(|(hole, _)| holes.iter().position(|other| other == hole));
    analysis.best().map(|(hole, _)| hole)
}
