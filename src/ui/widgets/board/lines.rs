//! The board as a drawing in lines, for terminals without blocks or browns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Board, BoardLayout};
use crate::rules::Pit;
use crate::ui::theme::{Glow, Paint};

pub fn render(board: &Board, buf: &mut Buffer) {
    let layout = &board.layout;
    let look = board.look;
    let outline = |border, style: Style| Block::bordered().border_type(border).border_style(style);
    let wood = look.on_board(Paint::Line);
    // In ASCII one more line would only crowd the tachi.
    if layout.pitch >= 8 && layout.rim_rows > 0 && !look.is_ascii() {
        outline(BorderType::Rounded, wood).render(layout.area, buf);
    }
    for pit in Pit::all() {
        let glow = board.light(pit);
        let lit = glow.map(|glow| match glow {
            Glow::Of(player) => Paint::Pale(player),
            Glow::Prize => Paint::Prize,
        });
        let (border, [open, close], style) = match lit {
            None => (BorderType::Rounded, ["(", ")"], wood),
            Some(paint) => (BorderType::Thick, ["[", "]"], look.on_board(paint).bold()),
        };
        if layout.is_compact() && matches!(pit, Pit::Hole(..)) {
            let area = layout.count(pit);
            // Two digits need a column more than the narrowest bowl has between its brackets.
            buf.set_string(area.x - u16::from(area.width < 4), area.y, open, style);
            buf.set_string(area.right() - 1, area.y, close, style);
        } else {
            outline(border, style).render(rim(layout, pit), buf);
        }
        // A thick line alone would not tell this bowl from the one that is pointed at.
        if glow == Some(Glow::Prize) {
            buf.set_style(floor(layout, pit), look.on_board(Paint::OnGold));
        }
    }
}

/// The cells within the line round a bowl.
pub fn floor(layout: &BoardLayout, pit: Pit) -> Rect {
    rim(layout, pit).inner(Margin::new(1, 1))
}

/// The line round a bowl. It runs through a hole's name and its count, to leave the shells their
/// room.
fn rim(layout: &BoardLayout, pit: Pit) -> Rect {
    let taller = Margin::new(0, u16::from(!layout.is_compact()));
    // Bowls whose cells touch would have their lines side by side.
    let narrower = Margin::new(u16::from(layout.pitch % 2 == 1 && layout.pitch > 9), 0);
    layout.bowl(pit).outer(taller).inner(narrower)
}
