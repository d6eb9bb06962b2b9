//! What the board shows. The blocks and the picture both go by it.

use crate::coach::{Mark, Marks};
use crate::rules::{ByPlayer, Counts, Direction, Pit, Player, Position};
use crate::ui::theme::Glow;

/// A player who needs no more shells than this is said to be near to winning.
const NEARLY_THERE: u8 = 5;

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

    /// The shells that a player still needs, if they are few and the game goes on.
    pub fn to_go(&self, player: Player) -> Option<u8> {
        let is_over = self.mover.is_none() || self.plaque.is_some();
        let needed = self.targets?[player].saturating_sub(self.counts[Pit::Tachi(player)]);
        if is_over || needed == 0 || needed > NEARLY_THERE {
            return None;
        }
        Some(needed)
    }

    /// Where the last shell that the marks follow would fall: the turn's end, or else its relay.
    pub fn landing(&self) -> Option<Pit> {
        let marked = |wanted| self.marks.iter().rfind(|&&(_, mark)| mark == wanted);
        let &(pit, _) = marked(Mark::End).or(marked(Mark::Relay))?;
        Some(pit)
    }

    /// Whether the marked turn would capture the shells of this pit.
    pub fn is_at_stake(&self, pit: Pit) -> bool {
        self.marks.contains(&(pit, Mark::Pile))
    }

    /// Whether this is the hole that would be sown.
    pub fn is_chosen(&self, pit: Pit) -> bool {
        self.cursor == Some(pit) || self.marks.contains(&(pit, Mark::Start))
    }

    /// The light in a pit's bowl, if there is one. Of the marked pits only the landing is gold, so
    /// that the eye goes first to the bowl that the words name.
    pub fn glow(&self, pit: Pit) -> Option<Glow> {
        if let Some(&(_, glow)) = self.glows.iter().find(|&&(lit, _)| lit == pit) {
            Some(glow)
        } else if self.landing() == Some(pit) {
            Some(Glow::Prize)
        } else if self.is_chosen(pit) {
            Some(Glow::Of(pit.owner()))
        } else if self.marks.contains(&(pit, Mark::Open)) {
            self.mover.map(|mover| Glow::Of(mover.other()))
        } else {
            None
        }
    }
}
