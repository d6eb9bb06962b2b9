//! How a match chooses the finish lines of each of its games.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Handicap, Player, Position};

/// What the starter gives to make a game even.
pub const STARTER_GIVES: i8 = 5;
/// What a win costs its winner under `sliding`.
pub const SLIDE_STEP: i8 = 3;
/// Here the leader gives the most there is, whoever starts.
const MOST_SLIDE: i8 = Handicap::MOST as i8 + STARTER_GIVES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HandicapRule {
    #[default]
    None,
    /// The same in every game.
    Fixed(Handicap),
    /// Each game's starter gives.
    Even,
    /// As `Even`, and every win moves the lines against its winner.
    Sliding {
        /// The slide that these players' last match left: what South gives, or North if negative.
        carried: i8,
    },
}

impl HandicapRule {
    /// The rule that keeps a game's lines as they are.
    pub fn of(position: Position) -> Self {
        position.handicap().map_or(Self::None, Self::Fixed)
    }

    /// The same terms for two players who have changed seats.
    pub fn swapped(self) -> Self {
        match self {
            Self::Fixed(handicap) => {
                Handicap::new(handicap.giver().other(), handicap.shells()).map_or(self, Self::Fixed)
            }
            Self::Sliding { carried } => Self::Sliding {
                carried: carried.saturating_neg(),
            },
            Self::None | Self::Even => self,
        }
    }

    /// How far the lines have slid against South after these wins, if they slide at all.
    pub fn slide(self, winners: impl IntoIterator<Item = Player>) -> Option<i8> {
        let Self::Sliding { carried } = self else {
            return None;
        };
        let in_range = |slide: i8| slide.clamp(-MOST_SLIDE, MOST_SLIDE);
        let after_win = |slide, winner| in_range(slide + against(winner, SLIDE_STEP));
        Some(winners.into_iter().fold(in_range(carried), after_win))
    }

    /// The handicap of a game that follows these wins.
    pub fn for_game(
        self,
        starter: Player,
        winners: impl IntoIterator<Item = Player>,
    ) -> Option<Handicap> {
        let south_gives = match self {
            Self::None => return None,
            Self::Fixed(handicap) => return Some(handicap),
            Self::Even | Self::Sliding { .. } => {
                against(starter, STARTER_GIVES) + self.slide(winners).unwrap_or(0)
            }
        };
        let giver = if south_gives > 0 {
            Player::South
        } else {
            Player::North
        };
        Handicap::new(giver, south_gives.unsigned_abs().min(Handicap::MOST))
    }
}

/// What a player gives, counted as what South gives.
fn against(player: Player, shells: i8) -> i8 {
    match player {
        Player::South => shells,
        Player::North => -shells,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected none, even, sliding, south:N or north:N, with N from 1 to {}",
    Handicap::MOST
)]
pub struct UnknownHandicap;

impl FromStr for HandicapRule {
    type Err = UnknownHandicap;

    fn from_str(text: &str) -> Result<Self, UnknownHandicap> {
        match text.to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "even" => Ok(Self::Even),
            "sliding" => Ok(Self::Sliding { carried: 0 }),
            _ => text.parse().map(Self::Fixed).or(Err(UnknownHandicap)),
        }
    }
}

/// As `--handicap` takes it.
impl fmt::Display for HandicapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Even => f.write_str("even"),
            Self::Sliding { .. } => f.write_str("sliding"),
            Self::Fixed(handicap) => {
                let seat = handicap.giver().to_string().to_lowercase();
                write!(f, "{seat}:{}", handicap.shells())
            }
        }
    }
}
