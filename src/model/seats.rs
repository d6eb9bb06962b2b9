//! Who plays.

use crate::rules::{ByPlayer, Player};
use crate::solver::Level;

/// What to call each player.
pub type Names = ByPlayer<String>;

/// A seat that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub seat: Player,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    /// Someone without a name has their seat's. The person whose seat the computer has taken
    /// stays here, to come back when it leaves.
    pub people: Names,
    pub computer: Option<Computer>,
}

impl Default for Seats {
    fn default() -> Self {
        Self {
            people: ByPlayer::from_fn(|player| player.to_string()),
            computer: None,
        }
    }
}

impl Seats {
    pub fn is_computer(&self, player: Player) -> bool {
        self.computer
            .is_some_and(|computer| computer.seat == player)
    }

    /// Who sits in a seat, as a record names them.
    pub fn name(&self, player: Player) -> &str {
        if self.is_computer(player) {
            "Computer"
        } else {
            &self.people[player]
        }
    }

    /// The person in a seat, if they have given a name.
    pub fn named(&self, player: Player) -> Option<&str> {
        let name = &self.people[player];
        (!self.is_computer(player) && *name != player.to_string()).then_some(name)
    }

    /// Each player in the other's seat. Someone without a name takes the new seat's.
    pub fn swapped(&self) -> Self {
        let arriving = |seat: Player| match &self.people[seat.other()] {
            name if *name == seat.other().to_string() => seat.to_string(),
            name => name.clone(),
        };
        Self {
            people: ByPlayer::from_fn(arriving),
            computer: self.computer.map(|computer| Computer {
                seat: computer.seat.other(),
                ..computer
            }),
        }
    }

    /// Names that can be told apart: namesakes get their seats as well.
    pub fn names(&self) -> Names {
        let [south, north] = Player::BOTH.map(|player| self.name(player).to_lowercase());
        ByPlayer::from_fn(|player| {
            if south == north {
                format!("{} ({player})", self.name(player))
            } else {
                self.name(player).to_owned()
            }
        })
    }
}
