//! Positions in which one hole is clearly best, and is not the one that banks most.
//!
//! The search is bounded in nodes and runs on one core, so the same request gives the same puzzle.

use fastrand::Rng;

use super::budget::Halted;
use super::candidate::Candidate;
use super::estimate::is_forced;
use super::search::{Cores, Solver};
use super::value::Value;
use super::{Analysis, Level, Stop, choose};
use crate::rules::{Direction, HALF, Hole, Pit, Player, Position, Readings, Turn};

/// By how many shells the best hole must beat every other.
const CLEAR_EDGE: Value = 3;
/// With fewer holes to choose from, ruling out the greediest would leave no puzzle.
const FEWEST_HOLES: usize = 3;
/// The nodes for the players' game, and for each grade that is tried.
const NODES_PER_SOURCE: u64 = 800_000;
/// What playing a game to find a position is counted as.
const NODES_PER_GAME: u64 = 500;
/// How many shells fewer than its grade's most a puzzle may have in the holes.
const SHELLS_RANGE: u8 = 12;
/// The puzzles that must be solved to move up a grade.
const STREAK_PER_GRADE: u32 = 2;

/// How hard a puzzle is.
#[derive(Clone, Copy)]
struct Grade {
    /// The most shells in the holes.
    shells: u8,
    /// How many turns ahead a player has to count to find the hole.
    turns_ahead: u8,
}

const GRADES: [Grade; 6] = {
    const fn grade(shells: u8, turns_ahead: u8) -> Grade {
        Grade {
            shells,
            turns_ahead,
        }
    }
    [
        grade(26, 2),
        grade(38, 2),
        grade(38, 4),
        grade(46, 4),
        grade(42, 6),
        grade(50, 6),
    ]
};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// Every hole's outcome and margin.
    pub analysis: Analysis,
    pub best: Hole,
    /// The index of the turn that it comes from, if it is from the players' own game.
    pub own_turn: Option<usize>,
}

/// The costliest turn of `own` that makes a fair puzzle or, failing that, a position from `seed`
/// in which only one hole wins. Those get harder with `streak`.
pub fn find_puzzle(seed: u64, streak: u32, own: &[Turn], stop: Stop) -> Option<Puzzle> {
    let earned = ((streak / STREAK_PER_GRADE) as usize).min(GRADES.len() - 1);
    let mut dice = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(streak));
    // Hard puzzles are rare, so the nodes may run out. The easiest take a small part of them.
    let mut grades = [earned, earned / 2, 0].into_iter();
    from_game(own, stop)
        .or_else(|| grades.find_map(|grade| from_dice(&mut dice, GRADES[grade], stop)))
}

/// Goes backwards for as long as the nodes last, since late positions are the cheapest.
fn from_game(turns: &[Turn], stop: Stop) -> Option<Puzzle> {
    let start = turns.first()?.before();
    start.lines()?;
    let mut solver = Solver::new(start.readings(), Cores::One, stop);
    solver.allow(NODES_PER_SOURCE);
    let mut puzzles = Vec::new();
    for (index, turn) in turns.iter().enumerate().rev() {
        if let Ok(Some(mut puzzle)) = fair_puzzle(&mut solver, turn.before())
            && let Some(cost @ 1..) = puzzle.analysis.cost(turn.played().hole)
        {
            puzzle.own_turn = Some(index);
            puzzles.push((cost, puzzle));
        }
    }
    let costliest = puzzles.into_iter().max_by_key(|&(cost, _)| cost);
    costliest.map(|(_, puzzle)| puzzle)
}

fn from_dice(dice: &mut Rng, grade: Grade, stop: Stop) -> Option<Puzzle> {
    let mut solver = Solver::new(Readings::default(), Cores::One, stop);
    solver.allow(NODES_PER_SOURCE);
    let sizes = grade.shells - SHELLS_RANGE..=grade.shells;
    while !solver.is_halted() {
        solver.spend(NODES_PER_GAME);
        for position in
            casual_game(dice).filter(|position| sizes.contains(&position.shells_in_holes()))
        {
            if let Ok(Some(hole)) = first_seen_at(&mut solver, position, grade.turns_ahead)
                && let Ok(Some(puzzle)) = deciding_puzzle(&mut solver, position)
                && puzzle.best == hole
            {
                return Some(puzzle);
            }
        }
    }
    None
}

/// The positions of a game between two casual players.
fn casual_game(dice: &mut Rng) -> impl Iterator<Item = Position> + use<> {
    let (first, seed) = (Player::BOTH[usize::from(dice.bool())], dice.u64(..));
    let start = Position::start(first, Direction::default(), Readings::default());
    std::iter::successors(Some(start), move |&position| {
        position
            .play(choose(position, Level::Medium, seed, &|| false)?)
            .ok()
    })
}

/// The hole that stands out on counting `depth` turns ahead, if no shorter count favours it. This
/// sets the grade, and spares the proofs for most positions.
fn first_seen_at(
    solver: &mut Solver,
    position: Position,
    depth: u8,
) -> Result<Option<Hole>, Halted> {
    let mut ranked = |depth| -> Result<Vec<_>, Halted> {
        let worth = |hole| Ok((solver.estimate(position, hole, depth)?, hole));
        let mut holes = position
            .legal_holes()
            .map(worth)
            .collect::<Result<Vec<_>, _>>()?;
        holes.sort_by(|a, b| b.cmp(a));
        Ok(holes)
    };
    let [(best, hole), (second, _), _, ..] = ranked(depth)?[..] else {
        return Ok(None);
    };
    for shorter in [1, 2, 4].into_iter().filter(|&shorter| shorter < depth) {
        if ranked(shorter)?[0].1 == hole {
            return Ok(None);
        }
    }
    Ok((best - second >= CLEAR_EDGE && !is_forced(second)).then_some(hole))
}

/// The puzzle in a position's holes, with shells moved from one tachi to the other until the best
/// hole wins and the rest lose. Few games are that close by chance, and no cost changes by it.
fn deciding_puzzle(solver: &mut Solver, position: Position) -> Result<Option<Puzzle>, Halted> {
    let Some(best) = clearly_best(solver, &mut Candidate::all(position))? else {
        return Ok(None);
    };
    let half = Value::from(HALF);
    let top = best.top.low.clamp(half, half + CLEAR_EDGE - 1);
    match with_shells_moved(position, best.played.player, (top - best.top.low) as i8) {
        Some(position) => fair_puzzle(solver, position),
        None => Ok(None),
    }
}

/// The position with `shells` of the other tachi's in the mover's, if there are so many to move.
fn with_shells_moved(position: Position, mover: Player, shells: i8) -> Option<Position> {
    let mut counts = position.counts();
    for (player, shells) in [(mover, shells), (mover.other(), -shells)] {
        let tachi = &mut counts[Pit::Tachi(player)];
        *tachi = tachi.checked_add_signed(shells)?;
    }
    Position::new(counts, mover, position.direction(), position.readings()).ok()
}

/// The hole that beats all the others clearly, if there is one and it does not bank the most.
fn clearly_best(solver: &mut Solver, holes: &mut [Candidate]) -> Result<Option<Candidate>, Halted> {
    if holes.len() < FEWEST_HOLES || holes.iter().any(Candidate::wins_at_once) {
        return Ok(None);
    }
    let most = holes.iter().map(|hole| hole.banked).max();
    let Some(best) = solver
        .widest(holes)?
        .filter(|best| Some(best.banked) < most)
    else {
        return Ok(None);
    };
    for hole in holes.iter_mut().filter(|hole| hole.played != best.played) {
        if solver.wins_with(hole, best.top.low - CLEAR_EDGE + 1)? {
            return Ok(None);
        }
    }
    Ok(Some(best))
}

fn fair_puzzle(solver: &mut Solver, position: Position) -> Result<Option<Puzzle>, Halted> {
    let mut holes = Candidate::all(position);
    let Some(best) = clearly_best(solver, &mut holes)? else {
        return Ok(None);
    };
    let mut verdicts = Vec::new();
    for hole in &mut holes {
        solver.top(hole)?;
        verdicts.extend(hole.verdict().map(|verdict| (hole.played.hole, verdict)));
    }
    Ok(Some(Puzzle {
        position,
        analysis: Analysis {
            position,
            holes: verdicts,
            line: Vec::new(),
            nodes: solver.nodes(),
        },
        best: best.played.hole,
        own_turn: None,
    }))
}
