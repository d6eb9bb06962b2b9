//! The board as a drawing in lines, for terminals without blocks or browns.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::geometry::Geometry;
use super::pen::Pen;
use super::theme::{Look, Paint};
use crate::rules::{Pit, Player};
use crate::ui::scene::Glow;

/// The corners from the upper left, row by row, then a level and an upright line.
type Strokes = [&'static str; 6];

const LIGHT: Strokes = ["╭", "╮", "╰", "╯", "─", "│"];
const HEAVY: Strokes = ["┏", "┓", "┗", "┛", "━", "┃"];

pub fn draw(board: &Geometry, glow: impl Fn(Pit) -> Option<Glow>, pen: &mut Pen) {
    let quiet = pen.look.on_board(Paint::Line);
    // In ASCII one more line would only crowd the tachi.
    if board.scale.pitch >= 8 && !board.scale.is_compact() && !pen.look.ascii {
        draw_edge(board.area, pen);
    }
    for pit in Pit::all() {
        let (strokes, style) = match glow(pit) {
            None => (LIGHT, quiet),
            Some(Glow::Of(player)) => (HEAVY, pen.look.on_board(Paint::Pale(player)).bold()),
            Some(Glow::Prize) => (HEAVY, pen.look.on_board(Paint::Prize).bold()),
        };
        if board.scale.is_compact() && matches!(pit, Pit::Hole(..)) {
            draw_brackets(board.numeral(pit), glow(pit).is_some(), style, pen);
        } else if board.scale.is_compact() {
            frame(board.bowl(pit), strokes, style, pen);
        } else {
            frame(rim(board, pit, pen.look), strokes, style, pen);
        }
    }
}

pub fn draw_edge(area: Rect, pen: &mut Pen) {
    frame(area, LIGHT, pen.look.on_board(Paint::Line), pen);
}

/// The line round a bowl. It runs through the pit's name, and through a numeral of one row, to
/// leave the shells their room.
pub fn rim(board: &Geometry, pit: Pit, look: Look) -> Rect {
    let mut rim = board.bowl(pit).union(board.label(pit));
    match pit {
        Pit::Hole(..) if board.scale.numeral_rows > 1 && !look.ascii => {}
        _ => {
            rim.y -= u16::from(pit.owner() == Player::South);
            rim.height += 1;
        }
    }
    // Bowls whose cells touch would have their lines side by side.
    rim.inner(Margin::new(
        u16::from(board.scale.pitch % 2 == 1 && board.scale.pitch > 9),
        0,
    ))
}

fn draw_brackets(area: Rect, glows: bool, style: Style, pen: &mut Pen) {
    let [open, close] = if glows { ["[", "]"] } else { ["(", ")"] };
    // Two digits need a column more than the narrowest bowl has between its brackets.
    let left = area.x - u16::from(area.width < 4);
    pen.write(Position::new(left, area.y), open, style);
    pen.write(Position::new(area.right() - 1, area.y), close, style);
}

fn frame(area: Rect, strokes: Strokes, style: Style, pen: &mut Pen) {
    let [
        top_left,
        top_right,
        bottom_left,
        bottom_right,
        level,
        upright,
    ] = strokes;
    let line = level.repeat((area.width - 2).into());
    let (left, right) = (area.left(), area.right() - 1);
    for y in area.top() + 1..area.bottom() - 1 {
        pen.write(Position::new(left, y), upright, style);
        pen.write(Position::new(right, y), upright, style);
    }
    let ends = [
        (area.top(), top_left, top_right),
        (area.bottom() - 1, bottom_left, bottom_right),
    ];
    for (y, start, end) in ends {
        pen.write(
            Position::new(left, y),
            &format!("{start}{line}{end}"),
            style,
        );
    }
}
