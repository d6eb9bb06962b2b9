//! A buffer that cannot be written out of bounds, keeps to ASCII when asked, and remembers what
//! was drawn to be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::text::{shorten, width};
use super::theme::{Look, Theme};
use crate::ui::keys::Command;

/// Each of the game's own symbols, grouped by its stand-in.
const ASCII: [(&str, char); 19] = [
    ("●○", 'o'),
    ("◉", '@'),
    ("◖", '('),
    ("◗", ')'),
    ("◆★", '*'),
    ("×", 'x'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("►→", '>'),
    ("◄←", '<'),
    ("─·", '-'),
    ("│", '|'),
    ("╭╮", '.'),
    ("╰╯", '\''),
    ("━", '='),
    ("┃┏┓┗┛█▇▆▅▄▀", '#'),
    ("▃▂▁", '_'),
    ("…", '~'),
    ("▏", '_'),
];

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    buttons: Vec<(Rect, Command)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self {
            buffer,
            theme: Theme { look },
            buttons: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Writes over whatever colours the style leaves unset, and returns the column after the text.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.area().contains(Position { x, y }) {
            return x;
        }
        let stand_in = |c: char| {
            ASCII
                .iter()
                .find(|(symbols, _)| symbols.contains(c))
                .map_or(c, |&(_, plain)| plain)
        };
        let plain: Option<String> = (self.theme.look.ascii && !text.is_ascii())
            .then(|| text.chars().map(stand_in).collect());
        self.buffer
            .set_stringn(x, y, plain.as_deref().unwrap_or(text), usize::MAX, style)
            .0
    }

    /// Writes in the middle of an area's first row, and returns where.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let text = shorten(text, area.width);
        let place = Rect::new(
            area.x + area.width.saturating_sub(width(&text)) / 2,
            area.y,
            width(&text),
            1,
        );
        self.put(place.x, place.y, &text, style);
        place
    }

    pub fn button(&mut self, area: Rect, command: Command) {
        self.buttons.push((area, command));
    }

    /// Writes text that can be clicked, and returns the column after it.
    pub fn put_button(
        &mut self,
        x: u16,
        y: u16,
        text: &str,
        style: Style,
        command: Command,
    ) -> u16 {
        // One name stands for all seven digits, and clicking it must not sow one of them.
        if !matches!(command, Command::Sow(_)) {
            self.button(Rect::new(x, y, width(text), 1), command);
        }
        self.put(x, y, text, style)
    }

    pub fn command_at(&self, point: Position) -> Option<Command> {
        self.buttons
            .iter()
            .rfind(|(area, _)| area.contains(point))
            .map(|&(_, command)| command)
    }
}
