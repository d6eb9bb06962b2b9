//! What the board shows. The blocks and the picture both go by it.

use crate::coach::{Mark, Marks};
use crate::rules::{ByPlayer, Counts, Direction, Pit, Player, Position};
use crate::ui::theme::Glow;

/// The board at one moment, with everything that is lit, marked or moving on it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub counts: Counts,
    pub direction: Direction,
    pub targets: Option<ByPlayer<u8>>,
    /// Whose holes have their names lit.
    pub mover: Option<Player>,
    /// The hole that is pointed at.
    pub cursor: Option<Pit>,
    pub marks: Marks,
    /// Bowls that are lit with no word beside them.
    pub glows: Vec<(Pit, Glow)>,
    /// What each hole would cost, in a review.
    pub costs: Vec<(Pit, u8)>,
    pub hand: Option<Hand>,
    /// The result, across the middle of the board.
    pub plaque: Option<String>,
}

/// The shells that are being carried along the lane, from one pit to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// Its player's colour while it sows, and gold while it carries a capture.
    pub glow: Glow,
    pub shells: u8,
    pub from: Pit,
    pub to: Pit,
    /// How far it is from the one to the other, from 0 to 1.
    pub progress: f32,
}

impl BoardView {
    pub fn of(position: Position) -> Self {
        Self {
            counts: position.counts(),
            direction: position.direction(),
            targets: position.lines(),
            mover: position.mover(),
            cursor: None,
            marks: Marks::new(),
            glows: Vec::new(),
            costs: Vec::new(),
            hand: None,
            plaque: None,
        }
    }

    /// What a review says that a hole would cost.
    pub fn cost(&self, hole: Pit) -> Option<u8> {
        let found = self.costs.iter().find(|&&(pit, _)| pit == hole);
        found.map(|&(_, cost)| cost)
    }

    /// The light in a pit's bowl, if there is one.
    pub fn glow(&self, pit: Pit) -> Option<Glow> {
        if let Some(&(_, glow)) = self.glows.iter().find(|&&(lit, _)| lit == pit) {
            return Some(glow);
        } else if self.cursor == Some(pit) {
            return Some(Glow::Of(pit.owner()));
        }
        self.marks.iter().find_map(|&(marked, mark)| match mark {
            _ if marked != pit => None,
            Mark::Start => Some(Glow::Of(pit.owner())),
            Mark::Pile => Some(Glow::Prize),
            Mark::End if matches!(pit, Pit::Tachi(_)) => Some(Glow::Prize),
            Mark::Open => self.mover.map(|mover| Glow::Of(mover.other())),
            Mark::End | Mark::Relay => None,
        })
    }
}
