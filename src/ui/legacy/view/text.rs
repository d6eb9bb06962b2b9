//! Fits words and names to the room that they have.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::model::Game;
use crate::narrate::{Names, seats};
use crate::rules::ByPlayer;

const NAME_IN_SENTENCE: u16 = 14;

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    wrap_under(text, width, 0, 0)
}

/// Wraps into lines of about one length, which looks better when they are centred.
pub fn wrap_evenly(text: &str, room: u16) -> Vec<String> {
    let lines = wrap(text, room);
    if !(2..=3).contains(&lines.len()) {
        return lines;
    }
    let even = width(text) / lines.len() as u16;
    (even..room)
        .map(|width| wrap(text, width))
        .find(|narrower| narrower.len() == lines.len())
        .unwrap_or(lines)
}

/// Wraps with one indent for the first line and another for the rest.
pub fn wrap_under(text: &str, width: u16, first: usize, rest: usize) -> Vec<String> {
    let (first, rest) = (" ".repeat(first), " ".repeat(rest));
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(&first)
        .subsequent_indent(&rest);
    textwrap::wrap(text, options)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// The text, or as much of its start as fits before an ellipsis.
pub fn shorten(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let fitting = text.graphemes(true).scan(0_u16, |used, grapheme| {
        *used = used.saturating_add(width(grapheme));
        (*used < room).then_some(grapheme)
    });
    fitting.chain((room > 0).then_some("…")).collect()
}

/// As much of the end of the text as fits.
pub fn tail(text: &str, room: u16) -> &str {
    text.grapheme_indices(true)
        .map(|(start, _)| &text[start..])
        .find(|rest| width(rest) <= room)
        .unwrap_or_default()
}

/// Terminals disagree on the width of Indic scripts, emoji and the like, and on the order of
/// right-to-left ones, so such a name would shift whatever shares its line.
pub fn has_agreed_width(name: &str) -> bool {
    name.chars().all(|c| matches!(c, ' '..='\u{58f}' | '\u{1e00}'..='\u{1fff}' | '\u{2010}'..='\u{2027}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}'))
}

/// Names that can share a line with anything, and be told apart: cut to fit, or else the seats'.
pub fn safe_names(names: ByPlayer<&str>, room: u16) -> Names {
    let safe = Names::from_fn(|seat| {
        if has_agreed_width(names[seat]) {
            shorten(names[seat], room)
        } else {
            seat.to_string()
        }
    });
    if safe.south == safe.north {
        seats()
    } else {
        safe
    }
}

/// The names for sentences and for the board. Each seat's own line has the name itself.
pub fn board_names(game: &Game) -> Names {
    let seats = game.played_by.clone().unwrap_or_default();
    safe_names(
        ByPlayer::from_fn(|player| seats.name(player)),
        NAME_IN_SENTENCE,
    )
}
