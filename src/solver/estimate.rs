//! The search that looks only so far ahead: for unproven holes, and for the lower levels.

use std::cmp::Reverse;

use super::budget::{Halted, NodeBudget};
use super::candidate::Candidate;
use super::node::FINISH;
use super::{Outcome, Verdict};
use crate::rules::board::{AfterTurn, PackedBoard, ROW, TACHI};
use crate::rules::{Goal, Readings};

/// Beyond any lead. A win counts this and the depth to spare, so that sooner is better.
const WON: i32 = 1000;

/// A hole's score for the mover, on looking `depth` turns ahead, this one included.
pub(super) fn score(
    candidate: &Candidate,
    depth: u8,
    budget: &mut NodeBudget,
) -> Result<i32, Halted> {
    let readings = candidate.after.readings();
    let after = candidate.reply_board(candidate.target()).flipped();
    Lookahead { readings, budget }.after_turn(after, depth - 1, -2 * WON, 2 * WON)
}

/// Whether a score is that of a win or a loss, and not a lead.
pub(super) fn is_forced(score: i32) -> bool {
    score.abs() >= WON
}

/// What a score says: an ending that is forced within the depth is a proof.
pub(super) fn verdict(score: i32, depth: u8) -> Verdict {
    if !is_forced(score) {
        let lead = score as i16;
        return Verdict::Estimate { lead, depth };
    }
    Verdict::Proven {
        outcome: Outcome::of(score > 0),
        turns: None,
        margin: None,
    }
}

/// How far the viewer is ahead, roughly in shells. The head starts allow for any handicap.
fn lead(board: PackedBoard, goal: Goal) -> i32 {
    let progress = |side: PackedBoard| match goal {
        Goal::Half => i32::from(side.get(TACHI)),
        Goal::EmptyRow => -i32::from(side.shells_in_row()),
    };
    progress(board) - progress(board.flipped())
}

/// Alpha-beta search. A score matters only between `low` and `high`: outside them, one of the
/// players has a better choice earlier on.
struct Lookahead<'a, 'b> {
    readings: Readings,
    budget: &'a mut NodeBudget<'b>,
}

impl Lookahead<'_, '_> {
    /// The score of a board to the viewer, who has just sown.
    fn after_turn(
        &mut self,
        board: PackedBoard,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<i32, Halted> {
        let goal = self.readings.goal;
        Ok(match board.after_turn(goal, FINISH) {
            AfterTurn::MoverWon => WON + i32::from(depth),
            AfterTurn::MoverLost => -WON - i32::from(depth),
            _ if depth == 0 => lead(board, goal),
            AfterTurn::OtherPasses => self.best_turn(board, depth, low, high)?,
            AfterTurn::OtherMoves => -self.best_turn(board.flipped(), depth, -high, -low)?,
        })
    }

    /// The score of a board to the viewer, who sows next.
    fn best_turn(
        &mut self,
        board: PackedBoard,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<i32, Halted> {
        self.budget.count(1)?;
        let mut turns = [board; ROW];
        let mut count = 0;
        for after in board.turns(self.readings.capture) {
            turns[count] = after;
            count += 1;
        }
        if depth > 1 {
            // The best turns come first, so that the others are cut short.
            turns[..count].sort_by_key(|&after| Reverse(lead(after, self.readings.goal)));
        }
        let mut best = low;
        for &after in &turns[..count] {
            best = best.max(self.after_turn(after, depth - 1, best, high)?);
            if best >= high {
                break;
            }
        }
        Ok(best)
    }
}
