//! Where the shells lie in a bowl.
//!
//! A bowl has a fixed list of places and a count fills the first so many, so no shell moves when
//! another lands. Places with space round them come first; a larger heap then fills the gaps.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::geometry::Geometry;
use super::pen::Pen;
use super::shape::{Shape, point};
use super::theme::{Look, Paint};
use super::{figures, outline};
use crate::rules::{Pit, Player};

/// From this pitch a shell is painted in blocks, since one character would be lost in the bowl.
const LARGE_FROM: u16 = 19;
const LARGE: Size = Size::new(3, 2);
/// How many of a cell's 64 points must be in the bowl for a shell to lie there.
const LEAST_COVER: u32 = 52;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub area: Rect,
    /// In a gap between others.
    pub is_buried: bool,
}

/// The rows of a tachi that show its count: those at the far end from its owner's name.
pub fn tachi_figure(board: &Geometry, player: Player) -> Rect {
    let bowl = board.bowl(Pit::Tachi(player));
    let is_tall = board.scale.pitch >= 8 && !board.scale.is_compact();
    let height = if is_tall { figures::TALL } else { 1 };
    let depth = (bowl.width / 6).max(1);
    let y = match player {
        Player::North => bowl.bottom() - depth - height,
        Player::South => bowl.top() + depth,
    };
    Rect { y, height, ..bowl }
}

/// A pit's places, in the order that they fill.
pub fn places(board: &Geometry, pit: Pit, look: Look) -> Vec<Place> {
    if board.scale.is_compact() {
        return Vec::new();
    }
    let (shape, mut room) = (board.bowl_shape(pit), board.bowl(pit));
    if !look.is_carved() {
        room = outline::rim(board, pit).inner(Margin::new(1, 1));
    }
    let mut origin = Shape::new(room).centre;
    if let Pit::Tachi(player) = pit {
        let figure = tachi_figure(board, player);
        let (top, bottom) = match player {
            Player::North => (room.top(), figure.top()),
            Player::South => (figure.bottom(), room.bottom()),
        };
        (room.y, room.height) = (top, bottom - top);
        origin[1] = 2.0 * f32::from(if player == Player::North { top } else { bottom });
    }
    let holds = |cell| !look.is_carved() || shape.mask(cell).count_ones() >= LEAST_COVER;
    let size = if look.is_carved() && board.scale.pitch >= LARGE_FROM {
        LARGE
    } else {
        Size::new(1, 1)
    };
    let mut places = lattice(room, origin, size);
    places.retain(|place| {
        place
            .area
            .positions()
            .all(|cell| room.contains(cell) && holds(cell))
    });
    places.sort_by_cached_key(|place| {
        let [x, y] = Shape::new(place.area).centre;
        let (across, down) = (x - origin[0], y - origin[1]);
        // Rows count for a little more than columns, so that few shells lie side by side.
        let distance = across * across + 1.1 * down * down;
        (place.is_buried, (distance * 16.0) as u32)
    });
    places
}

/// Staggered rows of places about a point, and the gaps between them.
fn lattice(room: Rect, origin: [f32; 2], size: Size) -> Vec<Place> {
    let (step, rise) = (size.width.div_ceil(2), f32::from(size.height));
    let mut places = Vec::new();
    for corner in room.positions() {
        let area = Rect::from((corner, size));
        let [x, y] = Shape::new(area).centre;
        let columns = (x - origin[0]).abs() / f32::from(step);
        let rows = (y - origin[1]).abs() / 2.0 / rise;
        // Large shells overlap in a heap, so their gaps are between the rows.
        let is_between_rows = size.height > 1 && rows.fract() > 0.25;
        let is_off_beat = (columns as u16 + rows as u16) % 2 == 1;
        if columns.fract() < 0.25 && !(is_between_rows && !is_off_beat) {
            let is_buried = is_between_rows || is_off_beat;
            if size.height == 1 || is_between_rows || !is_off_beat {
                places.push(Place { area, is_buried });
            }
        }
    }
    places
}

/// Draws as many shells as there are places for.
pub fn draw(places: &[Place], shells: u8, pen: &mut Pen) {
    // The last are drawn first, so that the shells on top stay whole.
    for place in places.iter().take(shells.into()).rev() {
        let paint = if place.is_buried {
            Paint::BuriedShell
        } else {
            Paint::Shell
        };
        draw_shell(place.area, paint, pen);
    }
}

pub fn draw_shell(area: Rect, paint: Paint, pen: &mut Pen) {
    if area.as_size() == LARGE {
        let colour = pen.look.colour(paint);
        pen.fill(area, Shape::new(area).shrunk(0.0, 0.75).oval(), |_| colour);
    } else {
        pen.write(area.as_position(), "●", pen.look.on_board(paint));
    }
}

/// The cell so far along the way from one to another, easing in and out.
pub fn between(from: Position, to: Position, progress: f32) -> Position {
    let share = progress * progress * (3.0 - 2.0 * progress);
    let (from, to) = (point(from), point(to));
    let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    Position::new(x as u16, (y / 2.0) as u16)
}
