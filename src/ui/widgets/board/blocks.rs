//! The board as a solid of coloured blocks: a slab of wood with bowls in it, lit from above.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::Board;
use super::glyph::{self, EIGHTHS};
use super::shape::{Shape, point};
use crate::rules::Pit;
use crate::ui::Look;
use crate::ui::theme::Paint;

pub fn render(board: &Board, buf: &mut Buffer) {
    render_slab(board, buf);
    for pit in Pit::all() {
        render_bowl(board, pit, buf);
    }
}

fn render_slab(board: &Board, buf: &mut Buffer) {
    let look = board.look;
    let area = board.layout.area;
    let (radius, thickness) = match board.layout.rim_rows {
        0 => (1.5, 0.0),
        1 => (3.5, 0.75),
        _ => (6.0, 1.25),
    };
    let slab = Shape::new(area, radius);
    if board.layout.rim_rows > 0 {
        let near_edge = Rect::new(area.x, area.bottom() - 3, area.width, 3);
        fill(near_edge, slab, buf, |_| look.colour(Paint::Edge));
    }

    let face = slab.raised(thickness);
    for at in area.positions() {
        let dots = face.dots(at);
        let on_board = Position::new(at.x - area.x, at.y - area.y);
        let wood = Streaks::in_cell(look, on_board);
        let cell = &mut buf[at];
        glyph::paint(cell, dots, wood.upper);
        if !glyph::is_whole(dots) {
            continue;
        }
        if at.y == area.y && board.layout.rim_rows > 0 {
            let shine = look.colour(Paint::Shine);
            cell.set_symbol(EIGHTHS[7])
                .set_fg(look.wood(0))
                .set_bg(shine);
        } else if wood.lower != wood.upper {
            cell.set_symbol(EIGHTHS[wood.lower_eighths])
                .set_fg(wood.lower);
        }
    }
}

/// The grain of the wood within one cell: one streak above, and the same or the next below.
struct Streaks {
    upper: Color,
    lower: Color,
    lower_eighths: usize,
}

impl Streaks {
    /// The streaks run along the board, and wander a little. Each is taller than a cell.
    fn in_cell(look: Look, cell: Position) -> Self {
        let [x, y] = point(cell);
        let streak_at = |y: f32| {
            let wander = 1.6 * (0.05 * x + 0.21 * y).sin() + 0.5 * (0.12 * x - 0.13 * y).sin();
            (y + wander + 3.0) / 3.0
        };
        let top = streak_at(y - 1.0);
        let bottom = streak_at(y + 1.0);
        let lower_share = bottom.fract() / (bottom - top);
        Self {
            upper: look.wood(top as usize),
            lower: look.wood(bottom as usize),
            lower_eighths: ((8.0 * lower_share).round() as usize).clamp(1, 7),
        }
    }
}

fn render_bowl(board: &Board, pit: Pit, buf: &mut Buffer) {
    let area = board.layout.bowl(pit);
    let glow = board.light(pit);
    // The light changes only from row to row. Shading each cell would show the cells.
    fill(area, bowl_shape(board, pit), buf, |at| {
        let depth = f32::from(at.y - area.y) / f32::from(area.height - 1);
        board.look.hollow(glow, depth.sqrt())
    });
}

/// The outline of a pit's bowl, which is centred on the shells that lie in it.
pub fn bowl_shape(board: &Board, pit: Pit) -> Shape {
    let layout = &board.layout;
    let mut area = layout.bowl(pit);
    // At an odd pitch the bowls' cells touch, so the wood between them is half a cell of each.
    let mut gap = f32::from(layout.pitch % 2) / 2.0;
    if layout.is_compact() {
        return match pit {
            Pit::Hole(..) => Shape::new(area, 0.5).shrunk(gap, 1.5),
            Pit::Tachi(_) => Shape::new(area, 1.5).shrunk(gap, 0.0),
        };
    }
    if board.has_wide_shells() {
        // A shell of two columns can lie in the middle only of an even number of them.
        area.width -= 1;
        gap = 0.0;
    }
    if let Pit::Tachi(_) = pit {
        // It keeps clear of its count, and of the arrow that points into it.
        let radius = f32::from(area.width) / 2.0 - 0.9;
        return Shape::new(area, radius).shrunk(0.5, 0.5);
    }
    let circle = f32::from(area.width) / 2.0 - gap;
    // The smallest bowls are a little square, to have room for three rows of shells.
    let (radius, ends) = match area.height {
        3 => (circle - 0.7, 0.0),
        4 => (circle - 0.3, 0.0),
        _ => (circle, 0.25),
    };
    let shape = Shape::new(area, radius).shrunk(gap, ends);
    if area.height.is_multiple_of(2) {
        // A pile needs a middle row, so the bowl gives up some of its top one.
        shape.lowered(1.0 - 2.0 * ends)
    } else {
        shape
    }
}

/// Paints the part of a shape that lies in `area`, over what is there.
fn fill(area: Rect, shape: Shape, buf: &mut Buffer, colour_at: impl Fn(Position) -> Color) {
    for at in area.positions() {
        glyph::paint(&mut buf[at], shape.dots(at), colour_at(at));
    }
}
