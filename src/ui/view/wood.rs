//! The board as a solid: a slab of wood with bowls carved in it, lit from the upper left.

use ratatui::layout::{Margin, Position, Rect};

use super::geometry::Geometry;
use super::pen::Pen;
use super::shape::{Shape, point};
use super::theme::{Colours, Paint};
use crate::rules::{Pit, Player};
use crate::ui::scene::Glow;

pub fn draw(board: &Geometry, glow: impl Fn(Pit) -> Option<Glow>, pen: &mut Pen) {
    draw_slab(board.area, board.scale.rim_rows, pen);
    for player in Player::BOTH {
        if let Some(row) = board.carving(player) {
            let teeth = "▲▼".repeat((board.middle().width / 2).into()) + "▲";
            pen.centre(row, &teeth, pen.look.ink(Paint::Carving));
        }
    }
    for pit in Pit::all() {
        let (area, shape) = (board.bowl(pit), board.bowl_shape(pit));
        if pen.look.colours == Colours::Rgb {
            draw_bowl(area, shape, glow(pit), pen);
        } else {
            draw_two_tone_bowl(area, shape, glow(pit), pen);
        }
    }
}

pub fn draw_slab(area: Rect, rim_rows: u16, pen: &mut Pen) {
    let (look, rim) = (pen.look, f32::from(rim_rows));
    let slab = Shape::new(area).rounded(2.0 + 1.5 * rim);
    let near_edge = Rect {
        y: area.bottom() - 3,
        height: 3,
        ..area
    };
    pen.fill(near_edge, slab, |_| look.colour(Paint::Edge));
    pen.fill(area, slab.raised(0.75 * rim), |cell| {
        look.wood(grain(Position::new(cell.x - area.x, cell.y - area.y)))
    });
    if rim_rows > 0 {
        let far_edge = Rect {
            height: 1,
            ..area.inner(Margin::new(1 + rim_rows, 0))
        };
        let glint = Shape::new(far_edge).raised(1.75).rounded(0.01);
        pen.fill(far_edge, glint, |_| look.colour(Paint::Bevel));
    }
}

/// Long streaks that wander a little, from -1 to 1.
fn grain(cell: Position) -> f32 {
    let [x, y] = point(cell);
    let wander = (x * 0.035 + y * 0.21).sin() * 1.6;
    (y * 1.13 + wander).sin() * 0.6 + (y * 0.37 - x * 0.02).sin() * 0.4
}

fn draw_bowl(area: Rect, shape: Shape, glow: Option<Glow>, pen: &mut Pen) {
    let look = pen.look;
    pen.fill(area, shape, |cell| {
        let [across, down] = shape.slope(point(cell));
        let steepness = (across * across + down * down).sqrt().min(1.0);
        let facing = 0.35 * across + 0.8 * down;
        look.hollow(
            glow,
            0.45 + 0.5 * facing * steepness - 0.15 * steepness * steepness,
        )
    });
}

/// The 256 colours have too few browns to shade with, so the bowl is one of them, and the light
/// on its near wall is a crescent of the next.
fn draw_two_tone_bowl(area: Rect, shape: Shape, glow: Option<Glow>, pen: &mut Pen) {
    let [shadow, lit] = [0.0, 1.0].map(|light| pen.look.hollow(glow, light));
    let depth = if area.width < 7 {
        0.0
    } else {
        0.8 + f32::from(area.width) / 16.0
    };
    let floor = shape.lowered(-depth);
    // A cell has two colours, and may need one for the wood, so it is all wall or all floor.
    pen.fill(area, shape, |cell| {
        let bowl = shape.mask(cell);
        let is_floor = 2 * (floor.mask(cell) & bowl).count_ones() > bowl.count_ones();
        if is_floor { shadow } else { lit }
    });
}
