//! The board as a solid of coloured blocks: a slab of wood with bowls in it, lit from the upper
//! left.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::shape::{Shape, point};
use super::{Board, BoardLayout};
use crate::rules::Pit;
use crate::ui::theme::Paint;

/// The block that covers each set of a cell's quarters, as [`Shape::quarters`] numbers them.
const QUARTERS: [&str; 16] = [
    " ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█",
];
/// The blocks that fill so many eighths of a cell, from the bottom.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn render(board: &Board, buf: &mut Buffer) {
    let layout = &board.layout;
    let look = board.look;
    let area = layout.area;
    let (radius, thickness) = match layout.rim_rows {
        0 => (2.0, 0.0),
        1 => (3.5, 0.75),
        _ => (5.0, 1.5),
    };
    let slab = Shape::new(area, radius);
    let near_edge = Rect::new(area.x, area.bottom() - 3, area.width, 3);
    fill(near_edge, slab, buf, |_| look.colour(Paint::Edge));
    let wood = |at: Position| look.wood(grain(Position::new(at.x - area.x, at.y - area.y)));
    fill(area, slab.raised(thickness), buf, wood);

    for pit in Pit::all() {
        // With no shell to see falling, the bowl under the hand lights up.
        let hand = board.view.hand.filter(|hand| hand.from == pit);
        let glow = board.view.glow(pit).or(hand.map(|hand| hand.glow));
        let shape = bowl_shape(layout, pit);
        fill(layout.bowl(pit), shape, buf, |at| {
            let [across, down] = shape.slope(point(at));
            let steepness = across.hypot(down).min(1.0);
            let facing_lamp = 0.35 * across + 0.8 * down;
            let light = 0.45 + 0.5 * facing_lamp * steepness - 0.15 * steepness * steepness;
            look.hollow(glow, light)
        });
    }
}

pub fn bowl_shape(layout: &BoardLayout, pit: Pit) -> Shape {
    // At an odd pitch the bowls' cells touch, so the wood between them is half a cell of each.
    let gap = f32::from(layout.pitch % 2) / 2.0 + f32::from(layout.pitch / 16) * 0.4;
    let bowl = layout.bowl(pit);
    let (radius, ends) = match (pit, layout.is_compact()) {
        (Pit::Hole(..), true) => (0.5, 1.5),
        (Pit::Tachi(_), true) => (1.5, 0.0),
        (_, false) => (f32::from(bowl.width) / 2.0, 0.25),
    };
    Shape::new(bowl, radius).shrunk(gap, ends)
}

/// Long streaks that wander a little, from -1 to 1.
fn grain(cell: Position) -> f32 {
    let [x, y] = point(cell);
    let wander = (x * 0.035 + y * 0.21).sin() * 1.6;
    (y * 1.13 + wander).sin() * 0.6 + (y * 0.37 - x * 0.02).sin() * 0.4
}

/// Paints the part of a shape that lies in `area`, over what is there.
fn fill(area: Rect, shape: Shape, buf: &mut Buffer, colour_at: impl Fn(Position) -> Color) {
    for at in area.positions() {
        let cell = &mut buf[at];
        let colour = colour_at(at);
        let under = paper(cell);
        // Eighths trace the top and the bottom of a shape best, and quarters its sides.
        let [across, down] = shape.slope(point(at));
        let eighths = (down.abs() > across.abs()).then(|| shape.eighths(at));
        let (block, ink, paper) = match (QUARTERS[shape.quarters(at)], eighths) {
            (" ", None | Some(0)) => continue,
            ("█", None | Some(8)) => (" ", Color::Reset, colour),
            (_, Some(filled)) if down < 0.0 => (EIGHTHS[filled], colour, under),
            // No block hangs from the top, and the terminal's own background cannot be ink.
            (_, Some(filled)) if under != Color::Reset => (EIGHTHS[8 - filled], under, colour),
            (block, _) => (block, colour, under),
        };
        cell.set_symbol(block).set_fg(ink).set_bg(paper);
    }
}

/// The colour that most of a cell shows.
pub fn paper(cell: &Cell) -> Color {
    if "▛▜▙▟▅▆▇█".contains(cell.symbol()) {
        cell.fg
    } else {
        cell.bg
    }
}
