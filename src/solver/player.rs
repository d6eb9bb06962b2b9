//! The computer's choice of hole.

use fastrand::Rng;

use super::analyst::{Analyst, Question};
use super::budget::NodeBudget;
use super::candidate::Candidate;
use super::estimate::score;
use super::search::{Cores, Solver, is_quick_to_solve};
use super::traps::best_try;
use super::{Level, Stop, Verdict, counted_gain};
use crate::rules::{Hole, Pit, Position};

/// As a beginner does, `easy` looks at only a few of its holes, and at only their first handfuls.
const EASY_HOLES: usize = 3;
const MEDIUM: Sight = Sight {
    turns: 1,
    error: 12,
};
const HARD: Sight = Sight {
    turns: 6,
    error: 10,
};
/// The nodes that `perfect` gives each hole under the readings that it cannot always solve.
const NODES_PER_HOLE: u64 = 1 << 20;

/// How well a level judges a hole.
#[derive(Clone, Copy)]
struct Sight {
    /// How far it looks ahead.
    turns: u8,
    /// By how many shells it may misjudge. Without that, even four turns nearly always hold the
    /// starter's win, and the levels come out alike. A forced ending in sight is never misjudged.
    error: i32,
}

/// The computer's hole, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub hole: Hole,
    /// Whether `perfect` ran out of search, so that this hole may throw a win away. The other
    /// levels promise no proof, and for them it is never set.
    pub is_guess: bool,
}

/// The hole alone, from [`decide`].
pub fn choose(position: Position, level: Level, seed: u64, stop: Stop) -> Option<Hole> {
    decide(position, level, seed, stop).map(|decision| decision.hole)
}

/// The computer's hole, unless the game is over.
///
/// It depends on the position, the level and the seed alone, so a seed repeats a game. `stop` is
/// for cancelling: the answer is then some legal hole.
pub fn decide(position: Position, level: Level, seed: u64, stop: Stop) -> Option<Decision> {
    let mut rng = rng_for(position, seed);
    // Ties are settled by this order.
    let mut holes = Candidate::all(position);
    rng.shuffle(&mut holes);
    let hole = match level {
        Level::Easy => easy(position, &holes)?,
        Level::Medium => by_looking_ahead(&holes, MEDIUM, &mut rng, stop)?,
        Level::Hard => by_looking_ahead(&holes, HARD, &mut rng, stop)?,
        Level::Perfect => return perfect(position, &mut holes, stop),
    };
    Some(Decision {
        hole,
        is_guess: false,
    })
}

fn by_looking_ahead(holes: &[Candidate], sight: Sight, rng: &mut Rng, stop: Stop) -> Option<Hole> {
    let mut budget = NodeBudget::new(u64::MAX, stop);
    let best = holes.iter().max_by_key(|hole| {
        let score = score(hole, sight.turns, &mut budget).ok()?;
        Some(score + rng.i32(-sight.error..=sight.error))
    })?;
    Some(best.played.hole)
}

fn easy(position: Position, holes: &[Candidate]) -> Option<Hole> {
    let seen = holes.iter().take(EASY_HOLES);
    let turns = seen.flat_map(|hole| position.trace(hole.played.hole));
    let best = turns.max_by_key(|turn| counted_gain(turn, 0))?;
    Some(best.played().hole)
}

/// Random numbers that depend on the position, so that undoing or resuming cannot shift the sequence.
fn rng_for(position: Position, seed: u64) -> Rng {
    let mut rng = Rng::with_seed(seed);
    for pit in Pit::all() {
        rng = Rng::with_seed(rng.u64(..) ^ u64::from(position.shells(pit)));
    }
    rng
}

/// The fastest win, or else the best try. Ties go to the first of `holes`.
///
/// Only the default readings can always be solved in time. The others get a fixed number of nodes,
/// on one core, since what two prove within an allowance would vary.
fn perfect(position: Position, holes: &mut [Candidate], stop: Stop) -> Option<Decision> {
    let sure_of = |candidate: &Candidate| Decision {
        hole: candidate.played.hole,
        is_guess: false,
    };
    if holes.len() < 2 {
        return holes.first().map(sure_of);
    }
    let is_solvable = is_quick_to_solve(position.readings());
    let cores = if is_solvable { Cores::Two } else { Cores::One };
    let nodes = if is_solvable {
        u64::MAX
    } else {
        NODES_PER_HOLE
    };
    let mut solver = Solver::new(position.readings(), cores, stop);
    let mut no_progress = |_: &_| {};
    let mut analyst = Analyst::new(position, &mut solver, &mut no_progress);
    let turn_nodes = analyst.prove_outcomes(nodes);
    let is_lost = analyst.analysis.verdicts().all(Verdict::is_loss);
    let sets_traps = is_lost && position.has_targets();
    if !sets_traps {
        analyst.prove(Question::Turns, turn_nodes);
    }
    let analysis = analyst.analysis;
    solver.allow(nodes.saturating_mul(holes.len() as u64));
    if sets_traps && let Ok(best) = best_try(&mut solver, holes) {
        return Some(sure_of(&best));
    }
    let hole = holes
        .iter()
        .map(|candidate| candidate.played.hole)
        .min_by_key(|&hole| analysis.verdict(hole).map(Verdict::preference))?;
    let mut verdicts = analysis.holes.iter();
    let is_only_hope = verdicts.all(|&(other, verdict)| other == hole || verdict.is_loss());
    Some(Decision {
        hole,
        is_guess: !analysis.is_decided() && !is_only_hope,
    })
}

/// A hole that wins at once, or else one with the best margin. Where there are no margins, or they
/// take too many nodes, it is the best that can be proven or estimated.
pub fn best_play(position: Position, stop: Stop) -> Option<Hole> {
    let mut holes = Candidate::all(position);
    if let Some(win) = holes.iter().find(|hole| hole.wins_at_once()) {
        return Some(win.played.hole);
    }
    let mut solver = Solver::new(position.readings(), Cores::Two, stop);
    solver.allow(NODES_PER_HOLE * holes.len() as u64);
    if position.has_targets()
        && let Ok(best) = solver.best_by_margin(&mut holes)
    {
        return Some(best.played.hole);
    }
    perfect(position, &mut holes, stop).map(|decision| decision.hole)
}
