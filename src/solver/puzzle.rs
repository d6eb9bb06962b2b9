//! Positions in which one hole is clearly best, and is not the one that banks most.
//!
//! The search is bounded in nodes and runs on one core, so the same request gives the same puzzle.

use fastrand::Rng;

use super::budget::Halted;
use super::candidate::Candidate;
use super::search::{Cores, Solver};
use super::value::Value;
use super::{Analysis, Level, Outcome, Stop, choose};
use crate::rules::{Direction, Hole, Pit, Player, Position, Readings, SHELLS, Turn};

/// By how many shells the best hole must beat every other.
const CLEAR_EDGE: Value = 3;
/// With fewer holes to choose from, ruling out the greediest would leave no puzzle.
const FEWEST_HOLES: usize = 3;
/// The nodes for each place to look: the players' game, the streak's grade, the easiest grade.
const NODES_PER_SOURCE: u64 = 800_000;
/// What playing a game to find a position is counted as.
const NODES_PER_GAME: u64 = 100;
/// The puzzles that must be solved to move up a grade.
const STREAK_PER_GRADE: u32 = 2;

/// How hard a puzzle is.
#[derive(Clone, Copy)]
struct Grade {
    /// The most shells in the holes.
    shells: u8,
    /// A player who counts this many turns ahead finds the hole, and one who counts two fewer
    /// does not. `None` is beyond six turns.
    turns_ahead: Option<u8>,
}

const GRADES: [Grade; 6] = {
    const fn grade(shells: u8, turns_ahead: Option<u8>) -> Grade {
        Grade {
            shells,
            turns_ahead,
        }
    }
    [
        grade(24, Some(2)),
        grade(36, Some(2)),
        grade(36, Some(4)),
        grade(46, Some(4)),
        grade(46, Some(6)),
        grade(52, None),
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
    let grade = GRADES[((streak / STREAK_PER_GRADE) as usize).min(GRADES.len() - 1)];
    let mut dice = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(streak));
    from_game(own, stop)
        .or_else(|| from_dice(&mut dice, grade, stop))
        .or_else(|| from_dice(&mut dice, GRADES[0], stop))
}

/// Goes backwards for as long as the nodes last, since late positions are the cheapest.
fn from_game(turns: &[Turn], stop: Stop) -> Option<Puzzle> {
    let start = turns.first()?.before();
    start.lines()?;
    let mut solver = Solver::new(start.readings(), Cores::One, stop);
    solver.allow(NODES_PER_SOURCE);
    let mut puzzles = Vec::new();
    for (index, turn) in turns.iter().enumerate().rev() {
        if let Ok(Some(mut puzzle)) = fair_puzzle(&mut solver, Candidate::all(turn.before()))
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
    while !solver.is_halted() {
        solver.spend(NODES_PER_GAME);
        if let Some(position) = played_down_to(grade.shells, dice)
            && let Ok(Some(puzzle)) = graded_puzzle(&mut solver, position, grade)
        {
            return Some(puzzle);
        }
    }
    None
}

/// The first position with at most `shells` in the holes, in a game between casual players.
fn played_down_to(shells: u8, dice: &mut Rng) -> Option<Position> {
    let first = dice.choice(Player::BOTH)?;
    let mut position = Position::start(first, Direction::default(), Readings::default());
    loop {
        let [south, north] = Player::BOTH.map(|player| position.shells(Pit::Tachi(player)));
        if SHELLS - south - north <= shells {
            return Some(position);
        }
        let hole = choose(position, Level::Medium, dice.u64(..), &|| false)?;
        position = position.play(hole).ok()?;
    }
}

/// The puzzle in a position, if just one hole wins and it is as hard to see as `grade` asks.
fn graded_puzzle(
    solver: &mut Solver,
    position: Position,
    grade: Grade,
) -> Result<Option<Puzzle>, Halted> {
    let mut holes = Candidate::all(position);
    let mut winner = None;
    for index in 0..holes.len() {
        if solver.outcome(&mut holes[index])? == Outcome::Win {
            if winner.is_some() || is_greediest(&holes[index], &holes) {
                return Ok(None);
            }
            winner = Some(holes[index].played.hole);
        }
    }
    match winner {
        Some(winner) if turns_to_see(solver, position, winner)? == grade.turns_ahead => {
            fair_puzzle(solver, holes)
        }
        _ => Ok(None),
    }
}

/// How far ahead a player must count to prefer `best` to every other hole, if six turns will do.
fn turns_to_see(solver: &mut Solver, position: Position, best: Hole) -> Result<Option<u8>, Halted> {
    'depths: for depth in [2, 4, 6] {
        let worth = solver.estimate(position, best, depth)?;
        for hole in position.legal_holes().filter(|&hole| hole != best) {
            if solver.estimate(position, hole, depth)? >= worth {
                continue 'depths;
            }
        }
        return Ok(Some(depth));
    }
    Ok(None)
}

fn is_greediest(hole: &Candidate, holes: &[Candidate]) -> bool {
    holes.iter().all(|other| other.banked <= hole.banked)
}

/// The puzzle among the holes of one position, if they make a fair one.
fn fair_puzzle(solver: &mut Solver, mut holes: Vec<Candidate>) -> Result<Option<Puzzle>, Halted> {
    if holes.len() < FEWEST_HOLES || holes.iter().any(Candidate::wins_at_once) {
        return Ok(None);
    }
    let widest = solver.widest(&mut holes)?;
    let Some(best) = widest.filter(|best| !is_greediest(best, &holes)) else {
        return Ok(None);
    };
    for hole in holes.iter_mut().filter(|hole| hole.played != best.played) {
        if solver.wins_with(hole, best.top.low - CLEAR_EDGE + 1)? {
            return Ok(None);
        }
    }
    let mut verdicts = Vec::new();
    for hole in &mut holes {
        solver.top(hole)?;
        verdicts.extend(hole.verdict().map(|verdict| (hole.played.hole, verdict)));
    }
    Ok(Some(Puzzle {
        position: best.before,
        analysis: Analysis {
            position: best.before,
            holes: verdicts,
            line: Vec::new(),
            nodes: solver.nodes(),
        },
        best: best.played.hole,
        own_turn: None,
    }))
}
