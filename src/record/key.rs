//! The names of the tags that mean something.

use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Game,
    Format,
    Date,
    South,
    North,
    Direction,
    Capture,
    Goal,
    Result,
    BestOf,
    Position,
    First,
    Computer,
    Undone,
    HintSeen,
    Handicap,
    Termination,
    ComputerReplaces,
    Choosing,
    HandicapRule,
    MatchOrigin,
    NextSouth,
    NextNorth,
    NextComputer,
}

const NAMES: [(Key, &str); 24] = [
    (Key::Game, "Game"),
    (Key::Format, "Format"),
    (Key::Date, "Date"),
    (Key::South, "South"),
    (Key::North, "North"),
    (Key::Direction, "Direction"),
    (Key::Capture, "Capture"),
    (Key::Goal, "Goal"),
    (Key::Result, "Result"),
    (Key::BestOf, "BestOf"),
    (Key::Position, "Position"),
    (Key::First, "First"),
    (Key::Computer, "Computer"),
    (Key::Undone, "Undone"),
    (Key::HintSeen, "HintSeen"),
    (Key::Handicap, "Handicap"),
    (Key::Termination, "Termination"),
    (Key::ComputerReplaces, "ComputerReplaces"),
    (Key::Choosing, "Choosing"),
    (Key::HandicapRule, "HandicapRule"),
    (Key::MatchOrigin, "MatchOrigin"),
    (Key::NextSouth, "NextSouth"),
    (Key::NextNorth, "NextNorth"),
    (Key::NextComputer, "NextComputer"),
];

impl Key {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(key, _)| key)
    }

    /// The key of that name, in any case, with or without spaces and hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let letters = name.replace([' ', '-', '_'], "");
        Self::all().find(|key| key.name().eq_ignore_ascii_case(&letters))
    }

    /// The tag that names a seat's player.
    pub fn of_seat(seat: Player) -> Self {
        match seat {
            Player::South => Self::South,
            Player::North => Self::North,
        }
    }
}
