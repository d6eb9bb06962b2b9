//! What the game remembers from one run to the next.

use serde::{Deserialize, Serialize};

use crate::record::{Game, clean};
use crate::rules::{ByPlayer, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }
}

/// How much of a turn is shown before it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preview {
    Off,
    #[default]
    FirstLap,
    WholeTurn,
}

impl Preview {
    pub const ALL: [Self; 3] = [Self::Off, Self::FirstLap, Self::WholeTurn];

    pub fn name(self) -> &'static str {
        ["off", "first lap", "whole turn"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    pub preview: Preview,
    south: String,
    north: String,
}

impl Settings {
    /// The last names used. The file is anyone's to edit, so they are cleaned on the way out.
    pub fn names(&self) -> ByPlayer<String> {
        ByPlayer {
            south: clean(&self.south),
            north: clean(&self.north),
        }
    }

    /// Takes the names of the people playing, and says whether they are news.
    pub fn remember_names(&mut self, game: &Game) -> bool {
        let mut changed = false;
        for (player, name) in [
            (Player::South, &mut self.south),
            (Player::North, &mut self.north),
        ] {
            if !game.is_computer(player) && *name != game.names[player] {
                name.clone_from(&game.names[player]);
                changed = true;
            }
        }
        changed
    }
}
