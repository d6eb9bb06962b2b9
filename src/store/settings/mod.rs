//! What the game remembers from one run to the next, in `settings.json`.

mod file;
mod stored;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

pub use file::SettingsFile;

use crate::game::{Name, Pair, Setup, Slide, Time};
use crate::rules::{ByPlayer, Player};

/// The saves tell of any pair who have played, so only the last few choices need be kept.
const MOST_SETUPS: usize = 4;
/// More than all the mistakes of the games that puzzles are taken from.
const MOST_TRIED_MISTAKES: usize = 100;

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
    /// This does the player's counting, so it is a help that has to be asked for.
    #[strum(to_string = "whole turn")]
    WholeTurn,
    #[default]
    #[serde(rename = "first-lap")]
    #[strum(to_string = "first handful")]
    FirstHandful,
    #[strum(to_string = "off")]
    Off,
}

impl Preview {
    pub const ALL: [Self; 3] = [Self::FirstHandful, Self::WholeTurn, Self::Off];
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

/// What goes with a named person from seat to seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub preview: Preview,
    pub puzzles: PuzzleProgress,
    /// Their own mistakes that they have had as puzzles, the latest last.
    pub mistakes: Vec<TriedMistake>,
}

/// A mistake from a person's own game, which they have had as a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TriedMistake {
    /// The position in which it was made.
    pub position: String,
    /// The day on which they last missed it. There is none once they have solved it.
    pub missed: Option<String>,
}

impl Person {
    /// Notes how a mistake went, in place of any earlier try.
    pub fn note_try(&mut self, tried: TriedMistake) {
        self.mistakes
            .retain(|earlier| earlier.position != tried.position);
        self.mistakes.push(tried);
        let excess = self.mistakes.len().saturating_sub(MOST_TRIED_MISTAKES);
        self.mistakes.drain(..excess);
    }
}

/// A set-up that the players chose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChosenSetup {
    setup: Setup,
    /// When they chose the number or the starter of a sliding head start. Without that, both follow
    /// from their games, and no copy is kept here.
    slide_chosen: Option<Time>,
}

impl ChosenSetup {
    /// `choice` is where the players have said that a sliding head start shall stand, if they have.
    pub fn new(setup: Setup, choice: Option<Slide>) -> Self {
        let choice = choice.filter(|_| setup.handicap.is_sliding());
        Self {
            setup: setup.following(choice),
            slide_chosen: choice.map(|slide| slide.since),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn choice(&self) -> Option<Slide> {
        self.slide_chosen.map(|since| self.setup.slide(since))
    }
}

/// All that the saves cannot tell.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    /// The previews of players who have given no name.
    guest_previews: ByPlayer<Preview>,
    /// By the key of each one's name.
    people: BTreeMap<String, Person>,
    /// The latest first, and at most one for each pair.
    setups: Vec<ChosenSetup>,
    /// The puzzles of whoever gives no name.
    pub puzzles: PuzzleProgress,
    /// The index of the lesson at which the tutorial was left.
    pub lesson: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            guest_previews: ByPlayer::default(),
            people: BTreeMap::new(),
            setups: vec![ChosenSetup::default()],
            puzzles: PuzzleProgress::default(),
            lesson: 0,
        }
    }
}

impl Settings {
    /// The preview of whoever has this seat.
    pub fn preview(&self, pair: &Pair, seat: Player) -> Preview {
        match pair[seat].name() {
            Some(name) => self.person(name).preview,
            None => self.guest_previews[seat],
        }
    }

    pub fn set_preview(&mut self, pair: &Pair, seat: Player, preview: Preview) {
        match pair[seat].name() {
            Some(name) => self.person_mut(name).preview = preview,
            None => self.guest_previews[seat] = preview,
        }
    }

    /// Guests who change seats take their previews with them.
    pub fn swap_guests(&mut self) {
        let ByPlayer { south, north } = &mut self.guest_previews;
        std::mem::swap(south, north);
    }

    pub fn person(&self, name: &Name) -> Person {
        self.people.get(name.key()).cloned().unwrap_or_default()
    }

    pub fn person_mut(&mut self, name: &Name) -> &mut Person {
        self.people.entry(name.key().to_owned()).or_default()
    }

    /// The set-up that the first screen offers.
    pub fn last_setup(&self) -> Setup {
        self.setups().next().cloned().unwrap_or_default()
    }

    /// The set-ups that were chosen lately, the latest first.
    pub fn setups(&self) -> impl Iterator<Item = &Setup> {
        self.setups.iter().map(ChosenSetup::setup)
    }

    /// Where these two last said that their sliding head start should stand.
    pub fn chosen_slide(&self, pair: &Pair) -> Option<Slide> {
        let chosen = &self.setups[self.place_of(pair)?];
        Some(chosen.choice()?.reseated(&chosen.setup.pair(), pair))
    }

    /// Makes a set-up the last one, in place of any that the same two had.
    pub fn remember(&mut self, chosen: ChosenSetup) {
        self.forget(&chosen.setup.pair());
        self.setups.insert(0, chosen);
        self.setups.truncate(MOST_SETUPS);
    }

    pub fn forget(&mut self, pair: &Pair) {
        if let Some(place) = self.place_of(pair) {
            self.setups.remove(place);
        }
    }

    /// Notes whose turn it is to start, so that two who take turns go on doing so in their next
    /// match. A sliding head start has its own starter.
    pub fn pass_the_start(&mut self, pair: &Pair, starter: Player) {
        if let Some(place) = self.place_of(pair) {
            let setup = &mut self.setups[place].setup;
            if !setup.handicap.is_sliding() {
                setup.starter = setup.pair().seat_of(pair, starter);
            }
        }
    }

    /// Corrects the name of one of a pair. What was theirs goes with them, unless the new name
    /// already has its own.
    pub fn rename(&mut self, pair: &Pair, seat: Player, name: &Name) {
        if !self.people.contains_key(name.key()) {
            *self.person_mut(name) = match pair[seat].name() {
                Some(old) => self.person(old),
                None => Person {
                    preview: self.guest_previews[seat],
                    ..Person::default()
                },
            };
        }
        if let Some(place) = self.place_of(pair) {
            let mut chosen = self.setups.remove(place);
            let seat = chosen.setup.pair().seat_of(pair, seat);
            chosen.setup.people[seat] = Some(name.clone());
            self.remember(chosen);
        }
    }

    fn place_of(&self, pair: &Pair) -> Option<usize> {
        self.setups()
            .position(|setup| setup.pair().is_same_two(pair))
    }
}
