//! Who plays.

use std::fmt;
use std::ops::Index;

use unicode_segmentation::UnicodeSegmentation;

use super::text::{clean, comparable};
use crate::rules::{ByPlayer, Player};
use crate::solver::Level;

pub const MAX_NAME_CHARS: usize = 100;

/// What to call each player.
pub type Names = ByPlayer<String>;

/// A person's name: one line that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    spelling: String,
    comparable: String,
}

impl Name {
    /// The name that some text gives to whoever has this seat. A blank gives none, and nor does
    /// the seat's own name, which is what a guest is called.
    pub fn new(seat: Player, text: &str) -> Option<Self> {
        let spelling = whole_letters(&clean(text), MAX_NAME_CHARS)
            .trim_end()
            .to_owned();
        if spelling.is_empty() || spelling == seat.to_string() {
            return None;
        }
        Some(Self {
            comparable: comparable(&spelling),
            spelling,
        })
    }

    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The same for every spelling of one person's name.
    pub fn key(&self) -> &str {
        &self.comparable
    }

    /// Whether both are one person's, whatever their letter case and the encoding of their accents.
    pub fn is(&self, other: &Self) -> bool {
        self.comparable == other.comparable
    }
}

/// As much of some text as fits in so many characters, without parting a letter from its accents.
fn whole_letters(text: &str, mut room: usize) -> &str {
    for (start, letter) in text.grapheme_indices(true) {
        match room.checked_sub(letter.chars().count()) {
            Some(rest) => room = rest,
            None => return &text[..start],
        }
    }
    text
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

/// One of the two who play a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Contestant {
    Person(Name),
    #[default]
    Guest,
    Computer(Level),
}

/// How a contestant is known again in another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Identity<'a> {
    Person(&'a str),
    Guest,
    Computer(Level),
}

impl Contestant {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => Some(name),
            Self::Guest | Self::Computer(_) => None,
        }
    }

    /// Whether this is the person who has that name.
    pub fn is_named(&self, name: &Name) -> bool {
        self.name().is_some_and(|own| own.is(name))
    }

    pub fn identity(&self) -> Identity<'_> {
        match self {
            Self::Person(name) => Identity::Person(&name.comparable),
            Self::Guest => Identity::Guest,
            Self::Computer(level) => Identity::Computer(*level),
        }
    }
}

/// Two contestants in their seats. At most one is the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair(ByPlayer<Contestant>);

impl Pair {
    /// The computer takes the place of whoever is named for its seat.
    pub fn new(people: &ByPlayer<Option<Name>>, computer: Option<(Player, Level)>) -> Self {
        Self(ByPlayer::from_fn(|seat| match (computer, &people[seat]) {
            (Some((taken, level)), _) if taken == seat => Contestant::Computer(level),
            (_, Some(name)) => Contestant::Person(name.clone()),
            (_, None) => Contestant::Guest,
        }))
    }

    /// Equal for the same two contestants, in whichever seats. This is the only definition of
    /// "the same two".
    pub fn identity(&self) -> [Identity<'_>; 2] {
        let mut both = Player::BOTH.map(|seat| self[seat].identity());
        both.sort_unstable();
        both
    }

    pub fn is_same_two(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// Whether the same two also have the same seats.
    pub fn sits_as(&self, other: &Self) -> bool {
        self.is_same_two(other) && self.0.south.identity() == other.0.south.identity()
    }

    /// The seat that someone has here, given the seat that they have among the same two in `other`.
    pub fn seat_of(&self, other: &Self, seat: Player) -> Player {
        if self.sits_as(other) {
            seat
        } else {
            seat.other()
        }
    }

    /// The seat of the person who has this name, if they are one of the two.
    pub fn seat_named(&self, name: &Name) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&seat| self[seat].is_named(name))
    }

    pub fn swapped(&self) -> Self {
        let computer = self.computer().map(|(seat, level)| (seat.other(), level));
        Self::new(&swapped_names(&self.people()), computer)
    }

    pub fn people(&self) -> ByPlayer<Option<Name>> {
        ByPlayer::from_fn(|seat| self[seat].name().cloned())
    }

    pub fn computer(&self) -> Option<(Player, Level)> {
        Player::BOTH.into_iter().find_map(|seat| match self[seat] {
            Contestant::Computer(level) => Some((seat, level)),
            _ => None,
        })
    }

    pub fn is_computer(&self, seat: Player) -> bool {
        matches!(self[seat], Contestant::Computer(_))
    }

    /// Whether they are two named people, and can be told apart.
    fn are_both_named(&self) -> bool {
        matches!(self.identity(), [Identity::Person(one), Identity::Person(other)] if one != other)
    }

    /// Whether their games add up from match to match. A guest might be anyone, which matters
    /// little against the computer.
    pub fn has_standing(&self) -> bool {
        self.are_both_named() || self.computer().is_some()
    }

    /// Whether they are known again in another match, so that a sliding head start can be theirs.
    pub fn is_known(&self) -> bool {
        self.has_standing() && !self.identity().contains(&Identity::Guest)
    }

    /// Who sits in a seat, as a record names them.
    pub fn name(&self, seat: Player) -> String {
        match &self[seat] {
            Contestant::Person(name) => name.to_string(),
            Contestant::Guest => seat.to_string(),
            Contestant::Computer(_) => "Computer".to_owned(),
        }
    }

    /// Names that can be told apart. A record may hold namesakes, who get their seats as well.
    pub fn names(&self) -> Names {
        let names = ByPlayer::from_fn(|seat| self.name(seat));
        if comparable(&names.south) == comparable(&names.north) {
            ByPlayer::from_fn(|seat| format!("{} ({seat})", names[seat]))
        } else {
            names
        }
    }
}

impl Index<Player> for Pair {
    type Output = Contestant;

    fn index(&self, seat: Player) -> &Contestant {
        &self.0[seat]
    }
}

/// Each name in the other seat.
pub(super) fn swapped_names(people: &ByPlayer<Option<Name>>) -> ByPlayer<Option<Name>> {
    ByPlayer::from_fn(|seat| Name::new(seat, people[seat.other()].as_ref()?.as_str()))
}
