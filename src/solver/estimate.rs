//! The search that looks only so far ahead: for unproven holes, and for the lower levels.

use std::cmp::Reverse;

use super::meter::{Halted, Meter};
use super::{Outcome, Verdict};
use crate::rules::board::{Board, Next, ROW, TACHI};
use crate::rules::{Goal, Hole, Pit, Position, Readings};

/// Beyond any lead. A win counts this and the depth to spare, so that sooner is better.
const WON: i32 = 1000;

/// The worth of a legal hole to the mover, on looking `depth` turns ahead, this one included.
pub(super) fn worth(
    position: Position,
    hole: Hole,
    depth: u8,
    meter: &mut Meter,
) -> Result<i32, Halted> {
    let readings = position.readings();
    let slot = position
        .mover()
        .map_or(0, |mover| position.slot_of(Pit::Hole(mover, hole)));
    let after = position.board().sow(slot, readings.capture, &mut ());
    Lookahead { readings, meter }.after_turn(after, depth - 1, -2 * WON, 2 * WON)
}

/// What a worth says: an ending that is forced within the depth is a proof.
pub(super) fn verdict(worth: i32, depth: u8) -> Verdict {
    if worth.abs() < WON {
        let lead = worth as i16;
        return Verdict::Estimate { lead, depth };
    }
    Verdict::Proven {
        outcome: if worth > 0 {
            Outcome::Win
        } else {
            Outcome::Loss
        },
        turns: None,
    }
}

/// How far the viewer is ahead, roughly in shells.
fn lead(board: Board, goal: Goal) -> i32 {
    let progress = |side: Board| match goal {
        Goal::Half => i32::from(side.get(TACHI)),
        Goal::EmptyRow => -(0..ROW).map(|slot| i32::from(side.get(slot))).sum::<i32>(),
    };
    progress(board) - progress(board.flipped())
}

/// Alpha-beta search.
struct Lookahead<'a, 'b> {
    readings: Readings,
    meter: &'a mut Meter<'b>,
}

impl Lookahead<'_, '_> {
    /// The worth of a board to the viewer, who has just sown.
    fn after_turn(&mut self, board: Board, depth: u8, low: i32, high: i32) -> Result<i32, Halted> {
        let goal = self.readings.goal;
        Ok(match board.next(goal, crate::rules::HALF) {
            Next::MoverWon => WON + i32::from(depth),
            Next::MoverLost => -WON - i32::from(depth),
            _ if depth == 0 => lead(board, goal),
            Next::OtherPasses => self.best_turn(board, depth, low, high)?,
            Next::OtherMoves => -self.best_turn(board.flipped(), depth, -high, -low)?,
        })
    }

    /// The worth of a board to the viewer, who sows next.
    fn best_turn(&mut self, board: Board, depth: u8, low: i32, high: i32) -> Result<i32, Halted> {
        self.meter.count(1)?;
        let mut turns = [board; ROW];
        let mut count = 0;
        for after in board.turns(self.readings.capture) {
            turns[count] = after;
            count += 1;
        }
        if depth > 1 {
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
