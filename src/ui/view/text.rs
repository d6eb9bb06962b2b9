//! Fits words and names to the room that they have.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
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

/// A word, or as much of a long one as fills a line, with the spaces after it.
#[derive(Debug)]
struct Word<'a>(&'a str);

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        width(self.0.trim_end_matches(' ')).into()
    }

    fn whitespace_width(&self) -> f64 {
        (self.0.len() - self.0.trim_end_matches(' ').len()) as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut words = Vec::new();
        for mut word in paragraph.split_inclusive(' ') {
            while let Some(start) = start_within(word.trim_end(), width) {
                words.push(Word(start));
                word = &word[start.len()..];
            }
            words.push(Word(word));
        }
        for line in wrap_first_fit(&words, &[width.into()]) {
            let line: String = line.iter().map(|word| word.0).collect();
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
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

/// If the text is too long, as much of it as fits, and never less than one letter.
fn start_within(text: &str, room: u16) -> Option<&str> {
    let mut used = 0_u16;
    let (end, _) = text.grapheme_indices(true).find(|&(index, letter)| {
        used = used.saturating_add(width(letter));
        used > room && index > 0
    })?;
    Some(&text[..end])
}

/// The text, or as much of its start as fits before an ellipsis.
pub fn shorten(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let start = start_within(text, room.saturating_sub(1)).filter(|start| width(start) < room);
    match start {
        Some(start) => format!("{}…", start.trim_end()),
        None => "…".repeat(room.min(1).into()),
    }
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
