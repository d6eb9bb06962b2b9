//! Handicaps: changing the shells that each player needs. They are our addition to the recorded game.

use super::{HALF, Player};

/// The giver needs 49 plus `shells` to win, and the other player needs 49 less `shells`.
///
/// ```
/// use chonka::rules::{Handicap, Player};
///
/// let handicap: Handicap = "south:6".parse()?;
/// assert_eq!((handicap.line(Player::South), handicap.line(Player::North)), (55, 43));
/// assert_eq!(handicap.to_string(), "South 6");
/// # Ok::<(), chonka::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handicap {
    giver: Player,
    shells: u8,
}

impl Handicap {
    /// The most shells that a player can give.
    pub const MOST: u8 = 40;

    /// The handicap in which `giver` needs `shells` more, if that is from 1 to [`Self::MOST`].
    pub const fn new(giver: Player, shells: u8) -> Option<Self> {
        if matches!(shells, 1..=Self::MOST) {
            Some(Self { giver, shells })
        } else {
            None
        }
    }

    /// The player who needs more.
    pub const fn giver(self) -> Player {
        self.giver
    }

    /// How far each player's target is from 49.
    pub const fn shells(self) -> u8 {
        self.shells
    }

    /// A player's target: the shells that they need to win.
    pub fn line(self, player: Player) -> u8 {
        if player == self.giver {
            HALF + self.shells
        } else {
            HALF - self.shells
        }
    }
}
