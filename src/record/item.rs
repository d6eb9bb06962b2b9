//! What the first pass finds in the text, for the second to build games from.

use super::RecordError;
use super::tag::Tag;
use crate::model::Names;
use crate::rules::{Hole, Player};

/// An item, and the number of its line.
pub type Located = (Item, usize);

#[derive(Clone, Debug)]
pub enum Item {
    Tag(Box<Tag>),
    /// `Game 2`, or `Ama v Bo, game 2.`
    Heading(usize, Option<Box<Names>>),
    Prose(Box<Prose>),
    /// The headings of a table of moves.
    Table,
    /// The `Best line:` before the solver's moves.
    Suggestion,
    /// Who sent the next move to a chat.
    Speaker(String),
    /// `S6`, or a bare `6` for whoever is to move.
    Move(Option<Player>, Hole),
    /// `12.`
    Number(usize),
    /// A number too high for a hole that starts a line of moves. It may count the rows.
    Count(usize),
    /// The dots of `1... 6`, which stand for South's half of a pair.
    Dots,
    /// The next move is a bare hole, alone on its line and not at its start.
    Indent,
    Pass,
    /// `North to sow`.
    Mover(Player),
    /// `!?` or `$2`.
    Mark(String),
    Comment(String),
    Variation(String),
    /// An undo of so many turns, in a transcript.
    TookBack(usize),
    /// A resignation in a printout, or the undoing of one.
    Resigned(Option<Player>),
    Figures(Figures),
}

impl From<Tag> for Item {
    fn from(tag: Tag) -> Self {
        Self::Tag(Box::new(tag))
    }
}

/// A title, a signature or a remark: words that say nothing that we know of about the game.
#[derive(Clone, Debug)]
pub struct Prose {
    pub text: String,
    /// It may say who starts, so the moves must say that for themselves.
    pub may_name_starter: bool,
    /// It is set off as a remark, so it may stand between moves.
    pub is_remark: bool,
}

impl Prose {
    pub fn not_a_move(&self, line: usize) -> RecordError {
        let first_word = self.text.split(' ').next().unwrap_or_default();
        not_a_move(first_word, line)
    }
}

pub fn not_a_move(text: &str, line: usize) -> RecordError {
    let text = super::text::excerpt(text);
    RecordError::new(
        line,
        format!("{text}: not a move such as S6, N2 or 6 (remarks go in {{braces}})"),
    )
}

/// What a printout says of the game so far, which its moves must bear out.
#[derive(Clone, Copy, Debug)]
pub enum Figures {
    /// A player's seven holes, and then their tachi.
    Side(Player, [u8; 8]),
    Tachi(Player, u8),
    /// What the last turn brought to its player's tachi.
    Banked(u8),
}
