//! The parts that screens are made of. Each renders to a `Buffer`, and knows nothing of a session.
//! Those that can be clicked also take a [`Drawn`], and note in it where they are.

pub mod board;
mod chart;
mod confetti;
mod footer;
mod message;
mod popup;
mod score_bar;
mod tabletop;
#[cfg(test)]
mod tests;

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

pub use board::{BoardLayout, BoardView, Hand};
pub use footer::Footer;
pub use message::{Message, Part};
pub use popup::Popup;
pub use tabletop::{Tabletop, board_layout};

use super::command::Command;

pub const SMALLEST_WINDOW: Size = Size::new(40, 12);

pub fn fits_within(inner: Size, outer: Size) -> bool {
    inner.width <= outer.width && inner.height <= outer.height
}

/// What a frame holds besides its cells. Clicks are resolved from it, so what can be clicked is
/// always where it is seen.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    pub targets: Vec<(Rect, Command)>,
    /// The board, for the picture of it.
    pub board: Option<(BoardLayout, BoardView)>,
    /// Some words did not fit.
    pub has_more: bool,
}

impl Drawn {
    pub fn command_at(&self, point: Position) -> Option<Command> {
        let target = self.targets.iter().rfind(|(area, _)| area.contains(point));
        target.map(|&(_, command)| command)
    }

    /// Gives each row of a list the command for its item. `items` begins with the one at the top.
    pub fn add_rows(&mut self, area: Rect, items: Range<usize>, command: fn(usize) -> Command) {
        self.targets.extend(area.rows().zip(items.map(command)));
    }
}

/// Scrolls a list back if it would leave rows blank, as it would once the window has grown.
pub fn keep_full(offset: &mut usize, items: usize, area: Rect) {
    *offset = (*offset).min(items.saturating_sub(area.height.into()));
}
