//! How well the computer plays.

use std::str::FromStr;

use crate::rules::{NotationError, parse_word};

/// The computer's strength, from the weakest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words = Self::ALL.map(|level| (level.into(), level));
        parse_word(text, &words, "a level: easy, medium, hard or perfect")
    }
}
