//! The names of the tags that mean something.

/// Starts the name of an unknown tag that, in Format 2, would be taken for a known one.
pub const KEPT_PREFIX: &str = "Kept-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The key of that name, in any case, with or without spaces and hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let letters = name.replace([' ', '-', '_'], "");
        let found = NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(&letters));
        found.map(|&(key, _)| key)
    }
}

pub fn needs_kept_prefix(name: &str, _value: &str) -> bool {
    name.starts_with(KEPT_PREFIX) || Key::named(name).is_some()
}
