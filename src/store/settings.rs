//! What the game remembers from one run to the next, in `settings.json`.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::files::{StoreError, is_read_only, read_if_there};
use super::folder::Folder;
use crate::game::{Name, Pair, Setup, parse_best_of};
use crate::rules::{ByPlayer, Goal, NotationError, Player, Readings};

const FILE: &str = "settings.json";

/// The pace at which a turn is shown.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn slower(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }

    pub fn faster(self) -> Self {
        *Self::ALL.get(self as usize + 1).unwrap_or(&self)
    }
}

/// How much of a turn is shown before it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
pub enum Preview {
    #[default]
    #[strum(to_string = "whole turn")]
    WholeTurn,
    #[serde(rename = "first-lap")]
    #[strum(to_string = "first handful")]
    FirstHandful,
    #[strum(to_string = "off")]
    Off,
}

impl Preview {
    pub const ALL: [Self; 3] = [Self::WholeTurn, Self::FirstHandful, Self::Off];
}

/// How far the players have got with the daily puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    /// The date of the last puzzle, or empty if there has been none.
    pub day: String,
    /// How many of that day's puzzles are behind them.
    pub done: u32,
    /// It carries on from day to day.
    pub streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    pub previews: ByPlayer<Preview>,
    /// The last set-up, with the head start where it stood.
    pub setup: Setup,
    pub puzzles: PuzzleProgress,
    /// The index of the lesson at which the tutorial was left.
    pub lesson: usize,
}

/// The file's keys. Those of the set-up hold what the flags of the same names take.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Stored {
    speed: Speed,
    preview: Preview,
    /// Without it, `preview` serves both players.
    north_preview: Option<Preview>,
    south: String,
    north: String,
    computer: Option<String>,
    level: Option<String>,
    handicap: Option<String>,
    best_of: Option<u32>,
    first: Option<String>,
    capture: Option<String>,
    goal: Option<String>,
    puzzles: PuzzleProgress,
    lesson: usize,
}

impl Settings {
    /// The settings, or the defaults if none have been saved.
    pub fn read(folder: &Folder) -> Result<Self, StoreError> {
        let path = folder.path(FILE);
        let damaged = |cause: &dyn std::fmt::Display| StoreError::new(&path, cause);
        let Some(bytes) = read_if_there(&path).map_err(|it| StoreError::io(&path, &it))? else {
            return Ok(Self::default());
        };
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        if has_errors {
            return Err(damaged(&"this is not UTF-8 text"));
        }
        let stored: Stored = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        stored.parse().map_err(|error| damaged(&error))
    }

    /// Changes the file as it is now, so that another window's changes are kept. A file that does
    /// not parse is left as it is.
    pub fn update(folder: &Folder, change: impl Fn(&mut Self)) -> io::Result<()> {
        if is_read_only(&folder.path(FILE)) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        folder.update_shared(FILE, || {
            let mut settings = Self::read(folder).map_err(io::Error::other)?;
            change(&mut settings);
            Ok(serde_json::to_string_pretty(&Stored::of(settings))? + "\n")
        })
    }
}

impl Stored {
    fn of(settings: Settings) -> Self {
        let setup = settings.setup;
        let people = Pair::new(&setup.people, None);
        let word = |value: &dyn ToString| Some(value.to_string().to_lowercase());
        Self {
            speed: settings.speed,
            preview: settings.previews.south,
            north_preview: Some(settings.previews.north),
            south: people.name(Player::South),
            north: people.name(Player::North),
            computer: setup.computer.and_then(|seat| word(&seat)),
            level: word(&setup.level),
            handicap: word(&setup.handicap),
            best_of: setup.best_of,
            first: word(&setup.starter),
            capture: word(&setup.readings.capture),
            goal: word(&setup.readings.goal),
            puzzles: settings.puzzles,
            lesson: settings.lesson,
        }
    }

    fn parse(self) -> Result<Settings, NotationError> {
        fn value<T: std::str::FromStr>(text: Option<String>) -> Result<Option<T>, T::Err> {
            text.map(|text| text.parse()).transpose()
        }
        let readings = Readings {
            capture: value(self.capture)?.unwrap_or_default(),
            goal: value(self.goal)?.unwrap_or_default(),
        };
        let handicap = value(self.handicap)?.filter(|_| readings.goal == Goal::Half);
        let best_of = self.best_of.map(|games| parse_best_of(&games.to_string()));
        let setup = Setup {
            people: ByPlayer {
                south: Name::new(Player::South, &self.south),
                north: Name::new(Player::North, &self.north),
            },
            computer: value(self.computer)?,
            level: value(self.level)?.unwrap_or_default(),
            handicap: handicap.unwrap_or_default(),
            best_of: best_of.unwrap_or(Ok(None))?,
            starter: value(self.first)?.unwrap_or(Player::South),
            readings,
        };
        let previews = ByPlayer {
            south: self.preview,
            north: self.north_preview.unwrap_or(self.preview),
        };
        Ok(Settings {
            speed: self.speed,
            previews,
            setup,
            puzzles: self.puzzles,
            lesson: self.lesson,
        })
    }
}
