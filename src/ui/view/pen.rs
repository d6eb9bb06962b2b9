//! Writes and paints on the board, cell by cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::shape::{Mask, Shape, is_mostly_ink, nearest_block, nearest_quadrants};
use super::text::width;
use super::theme::Look;

/// Nothing that it draws falls outside its area.
pub struct Pen<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub look: Look,
}

/// The colour that most of a cell shows.
fn ground(cell: &Cell) -> Color {
    if is_mostly_ink(cell.symbol()) {
        cell.fg
    } else {
        cell.bg
    }
}

impl<'a> Pen<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, look: Look) -> Self {
        let area = area.intersection(buffer.area);
        Self { buffer, area, look }
    }

    /// Writes on the wood that is there, unless the style has a background.
    pub fn write(&mut self, at: Position, text: &str, style: Style) {
        if !self.area.contains(at) {
            return;
        }
        let room = width(text).min(self.area.right() - at.x);
        for x in at.x..at.x + room {
            let cell = &mut self.buffer[(x, at.y)];
            let ground = ground(cell);
            cell.reset();
            cell.set_bg(ground).set_style(style);
        }
        self.buffer
            .set_stringn(at.x, at.y, text, room.into(), style);
    }

    /// Writes in the middle of an area's first row, and spills evenly if the text is wider.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        let x = (2 * area.x + area.width).saturating_sub(width(text)) / 2;
        self.write(Position::new(x.max(self.area.x), area.y), text, style);
    }

    /// Paints the part of a shape that lies in `area`, over what is there.
    pub fn fill(&mut self, area: Rect, shape: Shape, colour_at: impl Fn(Position) -> Color) {
        for at in area.intersection(self.area).positions() {
            match shape.mask(at) {
                0 => {}
                mask => paint(&mut self.buffer[at], mask, colour_at(at)),
            }
        }
    }
}

fn paint(cell: &mut Cell, mask: Mask, colour: Color) {
    if mask == Mask::MAX {
        cell.reset();
        cell.set_bg(colour);
    } else if cell.bg != Color::Reset {
        let under = ground(cell);
        let (symbol, swapped) = nearest_block(mask);
        let (ink, paper) = if swapped {
            (under, colour)
        } else {
            (colour, under)
        };
        cell.reset();
        cell.set_symbol(symbol).set_fg(ink).set_bg(paper);
    } else if cell.symbol() == " " {
        match nearest_quadrants(mask) {
            " " => {}
            "█" => paint(cell, Mask::MAX, colour),
            symbol => drop(cell.set_symbol(symbol).set_fg(colour)),
        }
    } else if nearest_quadrants(mask) == cell.symbol() {
        // A cell at a corner of the board has only one colour to give.
        cell.set_fg(colour);
    }
}
