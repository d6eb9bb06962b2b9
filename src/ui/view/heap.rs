//! Where the shells lie in a bowl.
//!
//! A bowl has a fixed list of places and a count fills the first so many, so no shell moves when
//! another lands. Places with space round them come first; a larger heap then fills the gaps.

use ratatui::layout::{Margin, Position, Rect};

use super::geometry::Geometry;
use super::outline;
use super::pen::Pen;
use super::shape::Shape;
use super::theme::{Look, Paint};
use crate::rules::{Pit, Player};

/// From this pitch a shell is two columns wide, and from the next it has a clear row on each side.
const WIDE_FROM: u16 = 15;
const AIRY_FROM: u16 = 19;
/// How many of a cell's 64 points must be in the bowl for a shell to lie there.
const LEAST_COVER: u32 = 52;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub area: Rect,
    pub layer: Layer,
}

/// The kinds of place, in the order that they fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Clear,
    AgainstWall,
    BetweenRows,
    Gap,
}

/// A pit's places, in the order that they fill.
pub fn places(board: &Geometry, pit: Pit, look: Look) -> Vec<Place> {
    if board.scale.is_compact() {
        return Vec::new();
    }
    let (room, origin) = floor(board, pit, look);
    let pitch = board.scale.pitch;
    let width = 1 + u16::from(pitch >= WIDE_FROM && !look.ascii);
    let (step, rise) = (
        1 + u16::from(pitch >= WIDE_FROM),
        1 + u16::from(pitch >= AIRY_FROM),
    );
    let bowl = board.bowl_shape(pit);
    let lies_in = |shape: Shape, area: Rect| {
        let is_covered = |cell| shape.mask(cell).count_ones() >= LEAST_COVER;
        !look.is_carved() || area.positions().all(is_covered)
    };

    let mut places = Vec::new();
    for cell in room.positions() {
        let area = Rect::new(cell.x, cell.y, width, 1);
        let (across, down) = (cell.x.abs_diff(origin.x), cell.y.abs_diff(origin.y));
        if across % step != 0 || area.right() > room.right() || !lies_in(bowl, area) {
            continue;
        }
        let layer = match (down % rise, (across / step + down / rise) % 2) {
            (0, 0) if lies_in(bowl.shrunk(0.6, f32::from(pitch / 10)), area) => Layer::Clear,
            (0, 0) => Layer::AgainstWall,
            (1, _) if across / step % 2 == 1 => Layer::BetweenRows,
            _ => Layer::Gap,
        };
        // A row is two columns high. Of two places equally far out, the lower fills first.
        let distance = across.pow(2) + (2 * down).pow(2);
        places.push(((layer, distance, u16::MAX - cell.y), Place { area, layer }));
    }
    places.sort_by_key(|&(order, _)| order);
    places.into_iter().map(|(_, place)| place).collect()
}

/// The cells that shells may take, and the one round which they gather.
fn floor(board: &Geometry, pit: Pit, look: Look) -> (Rect, Position) {
    let mut room = if look.is_carved() {
        board.bowl(pit)
    } else {
        outline::rim(board, pit, look).inner(Margin::new(1, 1))
    };
    let inset = room.width / 8;
    let y = match pit {
        Pit::Hole(..) => room.y + room.height / 2,
        Pit::Tachi(Player::North) => {
            room.height = board.numeral(pit).top() - room.y;
            room.y + inset
        }
        Pit::Tachi(Player::South) => {
            let top = board.numeral(pit).bottom();
            (room.y, room.height) = (top, room.bottom() - top);
            room.bottom() - 1 - inset
        }
    };
    (room, Position::new(board.column(pit), y))
}

/// Draws as many shells as there are places for.
pub fn draw(places: &[Place], shells: u8, pen: &mut Pen) {
    for place in places.iter().take(shells.into()) {
        let paint = match place.layer {
            Layer::Clear | Layer::AgainstWall => Paint::Shell,
            Layer::BetweenRows | Layer::Gap => Paint::BuriedShell,
        };
        draw_shell(place.area, paint, pen);
    }
}

pub fn draw_shell(area: Rect, paint: Paint, pen: &mut Pen) {
    let mark = if area.width > 1 { "◖◗" } else { "●" };
    pen.write(area.as_position(), mark, pen.look.on_board(paint));
}
