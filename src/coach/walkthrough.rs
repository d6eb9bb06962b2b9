//! A turn counted out on the board, one handful at a time.

use super::reason::{Mark, Marks, ending_marks};
use crate::rules::{Action, Counts, Lap, Turn};

/// A turn, and how far it has been counted. Each handful is shown before it is lifted, so that the
/// player can count along, and the last picture is the board that the turn leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    turn: Turn,
    handfuls_sown: usize,
}

impl Walkthrough {
    pub fn new(turn: Turn) -> Self {
        Self {
            turn,
            handfuls_sown: 0,
        }
    }

    /// Every picture of a turn, in order.
    pub fn all(turn: Turn) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::new(turn)), Self::next)
    }

    /// The next picture, unless this is the last.
    pub fn next(&self) -> Option<Self> {
        self.handful()?;
        Some(Self {
            turn: self.turn.clone(),
            handfuls_sown: self.handfuls_sown + 1,
        })
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The handful to count now. There is none in the last picture.
    pub fn handful(&self) -> Option<Lap> {
        self.turn.laps().get(self.handfuls_sown).copied()
    }

    /// Whether a relay follows the handful to count now.
    pub fn has_relay(&self) -> bool {
        self.handfuls_sown + 1 < self.turn.laps().len()
    }

    pub fn counts(&self) -> Counts {
        if self.handfuls_sown == 0 {
            return self.turn.before().counts();
        }
        let steps = self.turn.steps();
        let mut before_relays = steps
            .windows(2)
            .filter(|pair| pair[1].action == Action::Relay);
        match before_relays.nth(self.handfuls_sown - 1) {
            Some(pair) => pair[0].counts,
            None => self.turn.after().counts(),
        }
    }

    pub fn marks(&self) -> Marks {
        let Some(handful) = self.handful() else {
            return Marks::new();
        };
        let mut marks = if self.has_relay() {
            vec![(handful.last, Mark::Relay)]
        } else {
            ending_marks(&self.turn)
        };
        marks.push((handful.from, Mark::Start));
        marks
    }
}
