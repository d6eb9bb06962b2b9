//! Proving that a puzzle has one answer. It is bounded in nodes and runs on one core, so the same
//! position always gives the same result.

use super::Stop;
use super::candidate::Candidate;
use super::search::{Cores, Solver};
use super::value::Value;
use crate::rules::{HALF, Hole, Pit, Position};

/// By how many shells the answer must beat every other hole.
const CLEAR_EDGE: Value = 3;
/// A position that takes more is passed over, since there are plenty of others.
const MOST_NODES: u64 = 100_000;

/// The position, with shells moved from one tachi to the other until `hole` is proven to win and
/// every other hole to lose. Few games are that close by chance, and no cost changes by it.
pub fn only_winner(position: Position, hole: Hole, stop: Stop) -> Option<Position> {
    let mut solver = Solver::new(position.readings(), Cores::One, stop);
    solver.allow(MOST_NODES);
    let half = Value::from(HALF);
    let mut answer = Candidate::all(position)
        .into_iter()
        .find(|candidate| candidate.played.hole == hole)?;
    let mut puzzle = position;
    let mut rivals_fail_at = half;
    // One that wins at once needs no edge, and the other holes have only to lose.
    if !answer.wins_at_once() {
        let top = solver.top(&mut answer).ok()?;
        let wanted = top.clamp(half, half + CLEAR_EDGE - 1);
        puzzle = with_shells_moved(position, (wanted - top) as i8)?;
        rivals_fail_at = wanted - CLEAR_EDGE + 1;
    }
    for mut candidate in Candidate::all(puzzle) {
        let must_win = candidate.played.hole == hole;
        let target = if must_win { half } else { rivals_fail_at };
        if solver.wins_with(&mut candidate, target).ok()? != must_win {
            return None;
        }
    }
    Some(puzzle)
}

/// The position with so many shells moved from the other tachi to the mover's, if play goes on.
pub fn with_shells_moved(position: Position, shells: i8) -> Option<Position> {
    let mover = position.mover()?;
    let mut counts = position.counts();
    for (player, shells) in [(mover, shells), (mover.other(), -shells)] {
        let tachi = &mut counts[Pit::Tachi(player)];
        *tachi = tachi.checked_add_signed(shells)?;
    }
    let moved = Position::new(counts, mover, position.direction(), position.readings()).ok()?;
    if moved.winner().is_some() {
        return None;
    }
    Some(moved)
}
