//! Words and names on the screen: fitting them to their room.

use ratatui::widgets::{Paragraph, Wrap};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::rules::ByPlayer;

const NAME_IN_SENTENCE: u16 = 14;

/// The vowel signs of Bengali, Oriya, Tamil, Kannada, Malayalam and Sinhala that ratatui counts as
/// no width, and most terminals as one column.
const WIDE_SIGNS: &str = "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\
    \u{cca}\u{ccb}\u{cd5}\u{cd6}\u{d3e}\u{d57}\u{dcf}\u{ddf}";

/// The most columns that a terminal is likely to give the text.
pub fn width(text: &str) -> u16 {
    let one_by_one: usize = text
        .chars()
        .map(|c| c.width().unwrap_or(0) + usize::from(!c.is_ascii() && WIDE_SIGNS.contains(c)))
        .sum();
    one_by_one.max(text.width()).try_into().unwrap_or(u16::MAX)
}

/// Terminals disagree on the width of Indic scripts, and of emoji that are joined together.
pub fn is_disputed(text: &str) -> bool {
    text.chars()
        .any(|c| matches!(c, '\u{900}'..='\u{dff}' | '\u{200d}'))
}

/// Some terminals reorder the whole line round such letters.
fn runs_right_to_left(text: &str) -> bool {
    text.chars().any(
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    )
}

pub fn paragraph(text: String) -> Paragraph<'static> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

pub fn wrap(text: &str, room: u16) -> Vec<String> {
    // Textwrap counts as ratatui does, so each line keeps room for what it overlooks.
    let overlooked = usize::from(width(text)).saturating_sub(display_width(text));
    let options = Options::new(usize::from(room).saturating_sub(overlooked).max(1))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// Wraps into lines of about one length, which looks better when they are centred.
pub fn wrap_evenly(text: &str, room: u16) -> Vec<String> {
    let lines = wrap(text, room);
    if !(2..=3).contains(&lines.len()) {
        return lines;
    }
    (width(text) / lines.len() as u16..room)
        .map(|width| wrap(text, width))
        .find(|narrower| narrower.len() == lines.len())
        .unwrap_or(lines)
}

/// The text, or as much of its start as fits before an ellipsis.
pub fn shorten(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let starts = text.grapheme_indices(true).map(|(end, _)| &text[..end]);
    let longest = starts.take_while(|start| width(start) < room).last();
    longest.map_or_else(String::new, |start| format!("{}…", start.trim_end()))
}

/// Names that fit in so many columns, can share a line with other words, and differ.
pub fn fitted_names(names: &ByPlayer<String>, room: u16) -> ByPlayer<String> {
    let fitted = ByPlayer::from_fn(|seat| {
        if runs_right_to_left(&names[seat]) {
            shorten(&seat.to_string(), room)
        } else {
            shorten(&names[seat], room)
        }
    });
    if fitted.south != fitted.north {
        return fitted;
    }
    ByPlayer::from_fn(|seat| {
        if room >= 8 {
            format!("{} ({})", shorten(&fitted[seat], room - 4), seat.letter())
        } else {
            shorten(&seat.to_string(), room)
        }
    })
}

pub fn sentence_names(names: &ByPlayer<String>) -> ByPlayer<String> {
    fitted_names(names, NAME_IN_SENTENCE)
}
