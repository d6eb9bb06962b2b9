//! A legal hole, and what is proven about it so far.
//!
//! A *target* is the shells that the mover needs, while the other needs the rest of the 98. A
//! hole's *top* is the highest target with which it wins. Margins and costs both come from tops.

use super::node::with_head_starts;
use super::value::{Bounds, END, Value, earlier};
use super::{Outcome, Verdict};
use crate::rules::board::PackedBoard;
use crate::rules::{HALF, Hole, Move, Pit, Position, SHELLS};

/// The shells between two margins of one position. Margins skip zero, so this is not `best - other`.
pub(super) fn cost(best: i8, other: i8) -> u8 {
    let spans_zero = (best > 0) != (other > 0);
    best.abs_diff(other) - u8::from(spans_zero)
}

/// A hole that the mover could sow. Each question that is answered about it narrows its bounds.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    pub after: Position,
    /// The shells that the turn adds to the tachi.
    pub gain: u8,
    /// The outcome and the turns.
    pub value: Bounds,
    /// The highest target with which the hole wins. It means nothing under `empty-row`.
    pub top: Bounds,
}

impl Candidate {
    /// The legal holes, in order.
    pub fn all(position: Position) -> Vec<Self> {
        let candidate = |hole| Self::new(position, hole);
        position.legal_holes().filter_map(candidate).collect()
    }

    fn new(position: Position, hole: Hole) -> Option<Self> {
        let player = position.mover()?;
        let after = position.play(hole).ok()?;
        let own = after.shells(Pit::Tachi(player));
        let other = after.shells(Pit::Tachi(player.other()));
        // With any higher target for the mover, the other would have reached theirs already.
        let highest = SHELLS.saturating_sub(other + 1);
        Some(Self {
            played: Move { player, hole },
            after,
            gain: own - position.shells(Pit::Tachi(player)),
            value: match after.winner() {
                Some(winner) if winner == player => Bounds::exactly(earlier(END)),
                Some(_) => Bounds::exactly(earlier(-END)),
                None => Bounds::UNKNOWN,
            },
            top: Bounds {
                low: own.min(highest).into(),
                high: highest.into(),
            },
        })
    }

    /// The mover's real target, unless the goal is `empty-row`.
    pub fn target(&self) -> Option<u8> {
        Some(self.after.lines()?[self.played.player])
    }

    /// The board that the turn leaves, seen by the other player, if the mover's target were `target`.
    pub fn reply_board(&self, target: Option<u8>) -> PackedBoard {
        let board = self.after.board_seen_by(self.played.player);
        with_head_starts(board, target.unwrap_or(HALF)).flipped()
    }

    pub fn wins_at_once(&self) -> bool {
        self.after.winner() == Some(self.played.player)
    }

    /// Records whether the hole would win if the mover needed `target`.
    pub fn learn_target(&mut self, target: Value, wins: bool) {
        let bound = if wins { target } else { target - 1 };
        self.top.learn(target, bound);
    }

    /// The outcome, if either the value or the top tells it.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(outcome) = self.value.outcome() {
            return Some(outcome);
        }
        let target = Value::from(self.target()?);
        self.top.reaches(target).map(Outcome::of)
    }

    /// The shells to spare plus one, or minus the shells short. It is never zero.
    pub fn margin(&self) -> Option<i8> {
        let spare = self.top.exact()? - Value::from(self.target()?);
        let margin = if spare >= 0 { spare + 1 } else { spare };
        Some(margin as i8)
    }

    /// What is proven, once the outcome is.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::Proven {
            outcome: self.outcome()?,
            turns: self.value.turns(),
            margin: self.margin(),
        })
    }
}
