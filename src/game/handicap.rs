//! The handicap of one game, and how the next game's follows from it.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Handicap, NotationError, Player};

/// What the starter gives to make a game even.
pub const STARTER_GIVES: u8 = 5;
/// What a win costs its winner under `sliding`.
pub const SLIDE_STEP: u8 = 3;

/// How each game of a match gets its handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandicapRule {
    /// The same in every game.
    Fixed(Option<Handicap>),
    /// Each game's starter gives.
    Even,
    /// This in one game. Its winner then needs more in the next.
    Sliding(Option<Handicap>),
}

impl HandicapRule {
    pub const NONE: Self = Self::Fixed(None);

    pub fn is_sliding(self) -> bool {
        matches!(self, Self::Sliding(_))
    }

    /// The handicap of a game that this player starts.
    pub fn handicap(self, starter: Player) -> Option<Handicap> {
        match self {
            Self::Fixed(handicap) | Self::Sliding(handicap) => handicap,
            Self::Even => Handicap::new(starter, STARTER_GIVES),
        }
    }

    /// The rule of the next game, once this player has won.
    pub fn after(self, winner: Player) -> Self {
        let Self::Sliding(handicap) = self else {
            return self;
        };
        // What the winner gave, which is negative if they were given a head start.
        let given = match handicap {
            None => 0,
            Some(handicap) if handicap.giver() == winner => i16::from(handicap.shells()),
            Some(handicap) => -i16::from(handicap.shells()),
        };
        let gives = given + i16::from(SLIDE_STEP);
        let giver = if gives > 0 { winner } else { winner.other() };
        let shells = (gives.unsigned_abs() as u8).min(Handicap::MOST);
        Self::Sliding(Handicap::new(giver, shells))
    }

    /// The same terms for two players who have changed seats.
    pub fn swapped(self) -> Self {
        let swap = |old: Handicap| Handicap::new(old.giver().other(), old.shells());
        match self {
            Self::Fixed(handicap) => Self::Fixed(handicap.and_then(swap)),
            Self::Sliding(handicap) => Self::Sliding(handicap.and_then(swap)),
            Self::Even => Self::Even,
        }
    }
}

impl Default for HandicapRule {
    fn default() -> Self {
        Self::NONE
    }
}

impl FromStr for HandicapRule {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let word = text.trim().to_lowercase();
        let expected = "a handicap: none, even, sliding, south:N, north:N, sliding:south:N or \
            sliding:north:N, with N from 1 to 40";
        let handicap = |part: &str| part.parse().map_err(|_| NotationError::new(text, expected));
        if let Some(first) = word.strip_prefix("sliding:") {
            return Ok(Self::Sliding(Some(handicap(first)?)));
        }
        match word.as_str() {
            "none" => Ok(Self::NONE),
            "even" => Ok(Self::Even),
            "sliding" => Ok(Self::Sliding(None)),
            fixed => Ok(Self::Fixed(Some(handicap(fixed)?))),
        }
    }
}

/// As `--handicap` takes it.
impl fmt::Display for HandicapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |given: Handicap| format!("{}:{}", given.giver(), given.shells()).to_lowercase();
        match *self {
            Self::Fixed(None) => f.write_str("none"),
            Self::Fixed(Some(handicap)) => f.write_str(&word(handicap)),
            Self::Even => f.write_str("even"),
            Self::Sliding(None) => f.write_str("sliding"),
            Self::Sliding(Some(handicap)) => write!(f, "sliding:{}", word(handicap)),
        }
    }
}
