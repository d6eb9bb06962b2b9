//! What the layers without a board share: a frame, rows that scroll, and a line of typed text.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Key;
use super::command::Command;
use super::scene::Tone;
use super::view::{Look, wrap};
use crate::record::{MAX_NAME_CHARS, is_control_code};

/// The border, and a space within it on each side.
const FRAME: Margin = Margin::new(2, 1);

/// A frame in the middle of the window.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    outside: Rect,
    pub inside: Rect,
}

impl Sheet {
    /// With room inside for `wanted`, or as much as the window has.
    pub fn new(area: Rect, wanted: Size) -> Self {
        let outside = area.centered(
            Constraint::Max(wanted.width.saturating_add(2 * FRAME.horizontal)),
            Constraint::Max(wanted.height.saturating_add(2 * FRAME.vertical)),
        );
        Self {
            outside,
            inside: outside.inner(FRAME),
        }
    }

    pub fn contains(self, point: Position) -> bool {
        self.outside.contains(point)
    }

    /// `note` goes in the lower border.
    pub fn draw(self, title: &str, note: &str, buffer: &mut Buffer, look: Look) {
        let padded = |text: &str, tone| match text {
            "" => Span::raw(""),
            text => Span::styled(format!(" {text} "), look.style(tone)),
        };
        Clear.render(self.outside, buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(look.style(Tone::Quiet))
            .title(padded(title, Tone::Alert))
            .title_bottom(Line::from(padded(note, Tone::Quiet)).right_aligned())
            .render(self.outside, buffer);
    }
}

/// Paragraphs wrapped to a width.
pub fn wrapped<'a>(
    texts: impl IntoIterator<Item = (Tone, String)>,
    width: u16,
    look: Look,
) -> Text<'a> {
    let lines = texts.into_iter().flat_map(|(tone, text)| {
        let lines = wrap(&text, width).into_iter();
        lines.map(move |line| Line::styled(line, look.style(tone)))
    });
    lines.collect()
}

/// The rows of a list that are on show, with the selected one as near the middle as it can be.
pub fn rows_in_view(selected: usize, rows: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let first = selected
        .saturating_sub(height / 2)
        .min(rows.saturating_sub(height));
    first..rows.min(first + height)
}

/// A note for the border of a list that has more rows than it shows.
pub fn more(in_view: &Range<usize>, rows: usize) -> &'static str {
    match (in_view.start > 0, in_view.end < rows) {
        (false, false) => "",
        (true, false) => "↑ more",
        (false, true) => "↓ more",
        (true, true) => "↑ ↓ more",
    }
}

/// A click on one of the rows in view.
pub fn row_at(in_view: Range<usize>, area: Rect, point: Position) -> Option<Command> {
    let offset = point
        .y
        .checked_sub(area.y)
        .filter(|_| area.contains(point))?;
    in_view.into_iter().nth(offset.into()).map(Command::Row)
}

/// The row that a command selects. The arrows go round from the last row to the first.
pub fn select(command: Command, selected: usize, rows: usize, page: u16) -> usize {
    let last = rows.saturating_sub(1);
    match command {
        Command::Up => selected.checked_sub(1).unwrap_or(last),
        Command::Down if selected >= last => 0,
        Command::Down => selected + 1,
        Command::PageUp => selected.saturating_sub(page.into()),
        Command::PageDown => selected + usize::from(page),
        Command::First => 0,
        Command::Last => last,
        Command::Row(row) => row,
        _ => selected,
    }
    .min(last)
}

/// The next or the previous of some values, round and round. From outside them: the first.
pub fn turned<T: Clone + PartialEq>(values: &[T], current: &T, forward: bool) -> Option<T> {
    let index = match values.iter().position(|value| value == current) {
        Some(index) if forward => index + 1,
        Some(index) => index + values.len() - 1,
        None => 0,
    };
    values.get(index % values.len().max(1)).cloned()
}

/// A name that is being typed.
#[derive(Clone, Debug, Default)]
pub struct Draft(pub String);

impl Draft {
    /// Takes a key that edits text, and says whether it was one.
    pub fn type_key(&mut self, key: Key) -> bool {
        match key {
            Key::Char(letter) => self.paste(&letter.to_string()),
            Key::Backspace => {
                let last = self.0.grapheme_indices(true).next_back();
                self.0.truncate(last.map_or(0, |(start, _)| start));
            }
            Key::Control('u') => self.0.clear(),
            _ => return false,
        }
        true
    }

    pub fn paste(&mut self, text: &str) {
        let spaced = text
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c });
        let room = MAX_NAME_CHARS.saturating_sub(self.0.chars().count());
        self.0
            .extend(spaced.filter(|&c| !is_control_code(c)).take(room));
    }

    /// As much of its end as fits, and a mark where the next letter goes.
    pub fn shown(&self, room: u16) -> String {
        let mut tails = self
            .0
            .grapheme_indices(true)
            .map(|(start, _)| &self.0[start..]);
        let tail = tails.find(|tail| tail.width() < room.into());
        format!("{}_", tail.unwrap_or_default())
    }
}
