//! Guesses at which turn is best. They steer the searches, and never decide a proof.

use crate::rules::Goal;
use crate::rules::board::{Board, ROW, TACHI};

/// How far the viewer is ahead, roughly in shells.
pub(super) fn lead(board: Board, goal: Goal) -> i32 {
    let progress = |side: Board| match goal {
        Goal::Half => i32::from(side.get(TACHI)),
        Goal::EmptyRow => -(0..ROW).map(|slot| i32::from(side.get(slot))).sum::<i32>(),
    };
    progress(board) - progress(board.flipped())
}
