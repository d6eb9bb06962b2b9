//! The settings as JSON, and back.

use std::collections::BTreeMap;
use std::str::FromStr;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};

use super::{ChosenSetup, Person, Preview, PuzzleProgress, Settings, Speed};
use crate::game::text::comparable;
use crate::game::{HandicapRule, Name, Pair, Setup, Time, parse_best_of};
use crate::rules::{ByPlayer, Goal, NotationError, Player, Readings};
use crate::store::listing::is_past;

/// The file's keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Stored {
    speed: Speed,
    preview: Preview,
    /// Without it, `preview` serves both seats.
    north_preview: Option<Preview>,
    #[serde(flatten)]
    last_setup: StoredSetup,
    earlier_setups: Vec<StoredSetup>,
    puzzles: PuzzleProgress,
    lesson: usize,
    /// A file without it is from a release in which a preview belonged to a seat.
    people: Option<BTreeMap<String, Person>>,
}

/// These keys hold what the flags of the same names take.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct StoredSetup {
    south: String,
    north: String,
    computer: Option<String>,
    level: Option<String>,
    handicap: Option<String>,
    best_of: Option<u32>,
    first: Option<String>,
    capture: Option<String>,
    goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slide_chosen: Option<String>,
}

impl Settings {
    /// The error says what is wrong with the text.
    pub(super) fn from_json(text: &str) -> Result<Self, String> {
        let stored: Stored = serde_json::from_str(text).map_err(|error| error.to_string())?;
        stored.parse().map_err(|error| error.to_string())
    }

    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(&Stored::of(self))? + "\n")
    }
}

impl Stored {
    fn of(settings: &Settings) -> Self {
        let last = settings.setups.first().cloned().unwrap_or_default();
        Self {
            speed: settings.speed,
            preview: settings.guest_previews.south,
            north_preview: Some(settings.guest_previews.north),
            last_setup: StoredSetup::of(&last),
            earlier_setups: settings
                .setups
                .iter()
                .skip(1)
                .map(StoredSetup::of)
                .collect(),
            puzzles: settings.puzzles.clone(),
            lesson: settings.lesson,
            people: Some(settings.people.clone()),
        }
    }

    fn parse(self) -> Result<Settings, NotationError> {
        let mut settings = Settings {
            speed: self.speed,
            puzzles: self.puzzles,
            lesson: self.lesson,
            setups: Vec::new(),
            ..Settings::default()
        };
        for stored in [self.last_setup]
            .into_iter()
            .chain(self.earlier_setups)
            .rev()
        {
            settings.remember(stored.parse()?);
        }
        let mut seated = Pair::default();
        match self.people {
            Some(people) => {
                for (name, person) in people {
                    settings.people.insert(comparable(&name), person);
                }
            }
            // Each seat's preview goes to whoever last sat there.
            None => seated = Pair::new(&settings.last_setup().people, None),
        }
        let north_preview = self.north_preview.unwrap_or(self.preview);
        settings.set_preview(&seated, Player::South, self.preview);
        settings.set_preview(&seated, Player::North, north_preview);
        Ok(settings)
    }
}

impl StoredSetup {
    fn of(chosen: &ChosenSetup) -> Self {
        let setup = &chosen.setup;
        let people = Pair::new(&setup.people, None);
        let word = |value: &dyn ToString| Some(value.to_string().to_lowercase());
        let chosen_at = chosen
            .slide_chosen
            .and_then(DateTime::from_timestamp_micros);
        Self {
            south: people.name(Player::South),
            north: people.name(Player::North),
            computer: setup.computer.and_then(|seat| word(&seat)),
            level: word(&setup.level),
            handicap: word(&setup.handicap),
            best_of: setup.best_of,
            first: word(&setup.starter),
            capture: word(&setup.readings.capture),
            goal: word(&setup.readings.goal),
            slide_chosen: chosen_at.map(|time| time.to_rfc3339_opts(SecondsFormat::Micros, true)),
        }
    }

    fn parse(self) -> Result<ChosenSetup, NotationError> {
        let readings = Readings {
            capture: parse_if_given(self.capture)?.unwrap_or_default(),
            goal: parse_if_given(self.goal)?.unwrap_or_default(),
        };
        let handicap = match parse_if_given(self.handicap)? {
            Some(rule) if readings.goal == Goal::Half => rule,
            _ => HandicapRule::NONE,
        };
        let best_of = match self.best_of {
            Some(games) => parse_best_of(&games.to_string())?,
            None => None,
        };
        let setup = Setup {
            people: ByPlayer {
                south: Name::new(Player::South, &self.south),
                north: Name::new(Player::North, &self.north),
            },
            computer: parse_if_given(self.computer)?,
            level: parse_if_given(self.level)?.unwrap_or_default(),
            handicap,
            best_of,
            starter: parse_if_given(self.first)?.unwrap_or(Player::South),
            readings,
        };
        let chosen_at = match (self.slide_chosen, handicap) {
            (Some(text), _) => Some(parse_time(&text)?),
            // A number with no time gives way to any game that the two have finished.
            (None, HandicapRule::Sliding(Some(_))) => Some(0),
            (None, _) => None,
        };
        let choice = chosen_at.map(|since| setup.slide(since));
        Ok(ChosenSetup::new(setup, choice))
    }
}

fn parse_if_given<T: FromStr>(text: Option<String>) -> Result<Option<T>, T::Err> {
    text.map(|text| text.parse()).transpose()
}

/// A time in the future is not believed, because no game could follow it.
fn parse_time(text: &str) -> Result<Time, NotationError> {
    let refusal = NotationError::new(text, "a time such as 2026-12-25T18:30:00Z");
    let time: DateTime<Utc> = text.parse().map_err(|_| refusal)?;
    Ok(if is_past(time) {
        time.timestamp_micros()
    } else {
        0
    })
}
