//! What a screen has to show, with nothing about where or in which colours.

use crate::rules::{Action, ByPlayer, Counts, Direction, Move, Pit, Player, Readings};
use crate::solver::Verdict;
use crate::ui::keys::Command;

#[derive(Clone, Debug)]
pub struct Scene {
    /// The header's parts, the most needed first.
    pub title: Vec<String>,
    /// The settings worth a corner of the header.
    pub corner: String,
    pub seats: ByPlayer<Seat>,
    pub board: Board,
    /// A small window cuts this from the end.
    pub message: Vec<Paragraph>,
    /// The last turn in words, to lead the message where the log has no room.
    pub recap: Option<String>,
    /// The way to the rest of the message, to lead the footer if that is cut.
    pub read_on: Option<Prompt>,
    pub log: Option<Vec<LogLine>>,
    pub chart: Option<Chart>,
    pub footer: Vec<Prompt>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub name: String,
    /// `to sow`, `wins`. Only one seat has one at a time.
    pub status: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub counts: Counts,
    pub direction: Direction,
    pub readings: Readings,
    pub mover: Option<Player>,
    pub cursor: Option<Pit>,
    pub hand: Option<Hand>,
    /// If a pit has several, the first shows.
    pub notes: Vec<(Pit, Note)>,
    pub marks: Vec<(Pit, Mark)>,
    /// Words for the middle of the board.
    pub plaque: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub player: Player,
    pub pit: Pit,
    pub shells: u8,
    pub action: Action,
}

/// Something about a turn that has not been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Verdict {
        verdict: Verdict,
        best: bool,
    },
    /// The first lap ends here, with this to follow.
    Lands(&'static str),
    /// The pit would hold this many after the turn.
    Becomes(u8),
    /// The hole that lost a won game.
    Slip,
}

/// Something about the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    End,
    Taken,
}

#[derive(Clone, Debug)]
pub enum Paragraph {
    Text(Tone, String),
    /// The two directions as buttons, with this one chosen.
    Directions(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Quiet,
    Alert,
    Of(Player),
}

#[derive(Clone, Debug)]
pub struct LogLine {
    pub played: Move,
    pub banked: u8,
    pub text: String,
    pub slip: bool,
}

#[derive(Clone, Debug)]
pub struct Chart {
    /// The start, then each turn.
    pub columns: Vec<Column>,
    pub current: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub tachi: ByPlayer<u8>,
    pub holder: Option<Player>,
    pub slip: bool,
}

/// Keys, and a word or two for what they do here.
pub type Prompt = (&'static [Command], &'static str);

/// A page that covers the scene: the help or the options.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub title: &'static str,
    pub rows: Vec<Row>,
    /// The first row on show, or as near as the rows allow.
    pub scroll: usize,
    /// Stays under the rows.
    pub caption: Option<String>,
    pub footer: Vec<Prompt>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Text(Tone, String),
    /// With no commands, the rest of a meaning that took more than one row.
    Keys(&'static [Command], String),
    Field {
        label: &'static str,
        value: String,
        selected: bool,
        typing: bool,
        locked: bool,
    },
}

impl Scene {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message.push(Paragraph::Text(tone, text.into()));
    }
}
