//! Places on the board, and the shells in them.

use std::ops::{Index, IndexMut};

use super::{ByPlayer, Player};

/// A hole's number: 1 to 7 from left to right in both rows, so equal numbers face each other.
///
/// ```
/// use chonka::rules::Hole;
///
/// assert_eq!(Hole::new(6).map(Hole::number), Some(6));
/// assert_eq!(Hole::new(8), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// Holes 1 to 7.
    pub const ALL: [Self; 7] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    /// The hole with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=7) {
            Some(Self(number))
        } else {
            None
        }
    }

    /// From 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The hole's place in [`Hole::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// A player lifting one of their holes, written `S6` or `N2`.
///
/// ```
/// use chonka::rules::{Move, Player};
///
/// let played: Move = "n2".parse()?;
/// assert_eq!((played.player, played.hole.number()), (Player::North, 2));
/// assert_eq!(played.to_string(), "N2");
/// # Ok::<(), chonka::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who sows.
    pub player: Player,
    /// The hole of their row that they lift.
    pub hole: Hole,
}

impl Move {
    /// Where the move starts.
    pub const fn pit(self) -> Pit {
        Pit::Hole(self.player, self.hole)
    }
}

/// Any of the sixteen places that hold shells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pit {
    /// A hole in a player's row.
    Hole(Player, Hole),
    /// A player's store.
    Tachi(Player),
}

impl Pit {
    /// South's holes and tachi, then North's.
    pub fn all() -> impl Iterator<Item = Self> {
        Player::BOTH.into_iter().flat_map(|player| {
            let holes = Hole::ALL.map(|hole| Self::Hole(player, hole));
            holes.into_iter().chain([Self::Tachi(player)])
        })
    }

    /// The player whose hole or tachi this is.
    pub const fn owner(self) -> Player {
        match self {
            Self::Hole(player, _) | Self::Tachi(player) => player,
        }
    }
}

/// The shells in each pit, indexed by [`Pit`]. In the middle of a turn the rest are in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    rows: ByPlayer<[u8; 7]>,
    tachi: ByPlayer<u8>,
}

impl Counts {
    /// A player's holes, from 1 to 7.
    pub fn row(&self, player: Player) -> [u8; 7] {
        self.rows[player]
    }
}

impl Index<Pit> for Counts {
    type Output = u8;

    fn index(&self, pit: Pit) -> &u8 {
        match pit {
            Pit::Hole(player, hole) => &self.rows[player][hole.index()],
            Pit::Tachi(player) => &self.tachi[player],
        }
    }
}

impl IndexMut<Pit> for Counts {
    fn index_mut(&mut self, pit: Pit) -> &mut u8 {
        match pit {
            Pit::Hole(player, hole) => &mut self.rows[player][hole.index()],
            Pit::Tachi(player) => &mut self.tachi[player],
        }
    }
}
