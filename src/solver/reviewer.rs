//! Proving a review, the most telling things first: who could win, what each turn cost, how a win
//! that was given away could have been kept, and then every margin.
//!
//! Each pass goes backwards, since late positions are cheap and their proofs serve earlier ones.

use std::cmp::Reverse;

use super::budget::Halted;
use super::candidate::{Candidate, cost};
use super::search::{Cores, Solver, allowances, is_quick_to_solve};
use super::threads::join;
use super::{Outcome, Review, Stop, TurnReview};
use crate::rules::{Goal, Move, Position, Readings, Turn};

/// Hears of a review each time that more is known.
type Progress<'a> = &'a mut dyn FnMut(&Review);

/// Reviews a game, finished or not, until all is known or `stop` says so.
pub fn review(turns: &[Turn], stop: Stop) -> Review {
    review_with_progress(turns, stop, &mut |_| {})
}

/// As [`review`]. `progress` hears of each thing learned, on the calling thread. Who could win
/// comes first, from the last turn backwards.
pub fn review_with_progress(turns: &[Turn], stop: Stop, progress: Progress) -> Review {
    let Some(first) = turns.first() else {
        return Review {
            holders: Vec::new(),
            turns: Vec::new(),
            complete: true,
        };
    };
    let readings = first.before().readings();
    let choices: Vec<_> = turns.iter().filter_map(Choice::new).collect();
    let mut reviewer = Reviewer {
        review: Review {
            holders: vec![None; turns.len() + 1],
            turns: choices.iter().map(Choice::review).collect(),
            complete: false,
        },
        choices,
        readings,
        solver: Solver::new(readings, Cores::Two, stop),
    };
    for nodes in allowances() {
        reviewer.review.complete = reviewer.round(nodes, progress);
        if reviewer.review.complete || stop() {
            break;
        }
    }
    reviewer.review
}

/// The holes that a player had on one turn.
#[derive(Clone)]
struct Choice {
    before: Position,
    holes: Vec<Candidate>,
    /// The index in `holes` of the one that was played.
    played: usize,
    winning_line: Vec<Move>,
}

impl Choice {
    fn new(turn: &Turn) -> Option<Self> {
        let holes = Candidate::all(turn.before());
        Some(Self {
            before: turn.before(),
            played: holes.iter().position(|hole| hole.played == turn.played())?,
            holes,
            winning_line: Vec::new(),
        })
    }

    /// The holes that are proven to win, fastest first.
    fn wins(&self) -> Vec<Candidate> {
        let mut wins = self.holes.clone();
        wins.retain(|hole| hole.outcome() == Some(Outcome::Win));
        wins.sort_by_key(|win| Reverse(win.value.exact()));
        wins
    }

    fn review(&self) -> TurnReview {
        let played = &self.holes[self.played];
        let highest_top = self.holes.iter().map(|hole| hole.top.high).max();
        let best = std::iter::once(played)
            .chain(&self.holes)
            .find(|hole| hole.margin().is_some() && hole.top.exact() == highest_top);
        let with_margin = |hole: &Candidate| Some((hole.played.hole, hole.margin()?));
        let with_turns = |hole: &Candidate| (hole.played.hole, hole.value.turns());
        TurnReview {
            before: self.before,
            played: played.played,
            margin: played.margin(),
            cost: best.and_then(|best| Some(cost(best.margin()?, played.margin()?))),
            best: best.map(|best| best.played),
            margins: self.holes.iter().filter_map(with_margin).collect(),
            winning_holes: self.wins().iter().map(with_turns).collect(),
            winning_line: self.winning_line.clone(),
        }
    }
}

/// A review in progress.
struct Reviewer<'a> {
    review: Review,
    choices: Vec<Choice>,
    readings: Readings,
    solver: Solver<'a>,
}

/// Something to prove about the turn with an index.
type Question<'a> = fn(&mut Reviewer<'a>, usize) -> Result<(), Halted>;

impl<'a> Reviewer<'a> {
    /// Asks every open question once more. True if none is left.
    fn round(&mut self, nodes: u64, progress: Progress) -> bool {
        let has_margins = self.readings.goal == Goal::Half;
        let mut complete = self.pass(Self::find_holders, nodes, progress);
        if has_margins {
            complete &= self.pass(Self::find_cost, nodes, progress);
        }
        complete &= self.pass(Self::find_missed_win, nodes, progress);
        if has_margins && complete {
            complete = self.pass(Self::find_margins, nodes, progress);
        }
        complete
    }

    /// Asks one question of every turn. True if all were answered.
    ///
    /// Where every answer is sure to come soon, there is no limit on `nodes`, and a helper starts
    /// from the other end of the game. Its answers are in the table by the time that this thread
    /// comes to them. Elsewhere the first turns may be out of reach, so both cores work backwards.
    fn pass(&mut self, question: Question<'a>, nodes: u64, progress: Progress) -> bool {
        let forwards = 0..self.choices.len();
        let backwards = forwards.clone().rev();
        if is_quick_to_solve(self.readings)
            && let Some(solver) = self.solver.helper()
        {
            let mut helper = Reviewer {
                review: self.review.clone(),
                choices: self.choices.clone(),
                readings: self.readings,
                solver,
            };
            let (answered, _) = join(
                || self.ask_each(backwards, question, u64::MAX, progress),
                move || helper.ask_each(forwards, question, u64::MAX, &mut |_| {}),
            );
            return answered;
        }
        self.ask_each(backwards, question, nodes, progress)
    }

    /// Gives each of these turns up to `nodes` for a question. True if all were answered.
    fn ask_each(
        &mut self,
        indexes: impl Iterator<Item = usize>,
        question: Question<'a>,
        mut nodes: u64,
        progress: Progress,
    ) -> bool {
        let mut answered = true;
        for index in indexes {
            let known = self.review.clone();
            self.solver.allow(nodes);
            if question(self, index).is_err() {
                answered = false;
                // What comes before a hard position is likely to be harder.
                nodes /= 2;
            }
            self.review.turns[index] = self.choices[index].review();
            if self.review != known {
                progress(&self.review);
            }
        }
        answered
    }

    /// Who wins with best play after a turn, and before it.
    fn find_holders(&mut self, index: usize) -> Result<(), Halted> {
        let Choice { holes, played, .. } = &mut self.choices[index];
        let mover = holes[*played].played.player;
        let holder = |wins| Some(if wins { mover } else { mover.other() });
        let holders = &mut self.review.holders[index..];
        if holders[1].is_none() {
            holders[1] = holder(self.solver.outcome(&mut holes[*played])? == Outcome::Win);
        }
        if holders[0].is_none() {
            holders[0] = holder(holders[1] == Some(mover) || self.solver.any_wins(holes)?);
        }
        Ok(())
    }

    fn find_cost(&mut self, index: usize) -> Result<(), Halted> {
        let Choice { holes, played, .. } = &mut self.choices[index];
        self.solver.top(&mut holes[*played])?;
        self.solver.best_by_margin(holes).map(drop)
    }

    fn find_margins(&mut self, index: usize) -> Result<(), Halted> {
        let mut holes = self.choices[index].holes.iter_mut();
        holes.try_for_each(|hole| self.solver.top(hole).map(drop))
    }

    /// If a turn gave the win away: the holes that kept it, their turns, and the fastest line.
    fn find_missed_win(&mut self, index: usize) -> Result<(), Halted> {
        let choice = &mut self.choices[index];
        if !self.review.gave_win_away(index) || !choice.winning_line.is_empty() {
            return Ok(());
        }
        for hole in &mut choice.holes {
            if self.solver.outcome(hole)? == Outcome::Win {
                self.solver.value(hole)?;
            }
        }
        choice.winning_line = self.solver.line(*choice.wins().first().ok_or(Halted)?)?;
        Ok(())
    }
}
