//! Where the board's cells, bowls and tiles lie in the picture.

use ratatui::layout::{Rect, Size};

use super::light::Point;
use super::wood::Bowl;
use crate::rules::{Hole, Pit, Player};
use crate::ui::widgets::{BoardLayout, SMALLEST_WINDOW, board_layout, fits_within};

/// A tile, in cells. A shell that lands changes only a few.
pub const TILE: Size = Size::new(4, 2);
/// Shells cannot be told apart in smaller cells.
const SMALLEST_CELL: Size = Size::new(4, 8);
/// A larger picture takes too much memory.
const LARGEST_PICTURE: Size = Size::new(5000, 2400);
/// A hole's radius, as a share of the distance from one to the next.
const HOLE_SIZE: f32 = 0.43;
/// A tachi's radius, in radii of a hole.
const TACHI_SIZE: f32 = 1.18;

/// What a picture is painted for: a board, and the pixels of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub layout: BoardLayout,
    pub cell: Size,
}

impl Canvas {
    /// The canvas for a window of so many cells, unless it is too small or too large for one.
    pub fn fitting(window: Size, cell: Size) -> Option<Self> {
        if !fits_within(SMALLEST_WINDOW, window) || !fits_within(SMALLEST_CELL, cell) {
            return None;
        }
        let layout = board_layout(window);
        let width = layout.area.width.checked_mul(cell.width)?;
        let height = layout.area.height.checked_mul(cell.height)?;
        if layout.rim_rows == 0 || !fits_within(Size::new(width, height), LARGEST_PICTURE) {
            return None;
        }
        Some(Self { layout, cell })
    }

    /// The pixels of some cells.
    pub fn pixels(&self, cells: Rect) -> Rect {
        let Size { width, height } = self.cell;
        let left = (cells.x - self.layout.area.x) * width;
        let top = (cells.y - self.layout.area.y) * height;
        Rect::new(left, top, cells.width * width, cells.height * height)
    }

    pub fn middle(&self, cells: Rect) -> Point {
        let pixels = self.pixels(cells);
        let x = f32::from(pixels.left() + pixels.right()) / 2.0;
        let y = f32::from(pixels.top() + pixels.bottom()) / 2.0;
        [x, y]
    }

    pub fn hole_radius(&self) -> f32 {
        let hole = self.layout.bowl(Pit::Hole(Player::South, Hole::ALL[0]));
        let pitch = f32::from(self.layout.pitch * self.cell.width);
        HOLE_SIZE * pitch.min(1.06 * f32::from(self.pixels(hole).height))
    }

    pub fn bowl(&self, pit: Pit) -> Bowl {
        let cells = self.layout.bowl(pit);
        let mut radius = self.hole_radius();
        let mut reach = 0.0;
        if let Pit::Tachi(_) = pit {
            let room = self.pixels(cells);
            radius = (TACHI_SIZE * radius).min(0.46 * f32::from(room.width));
            reach = (f32::from(room.height) / 2.0 - 1.15 * radius).max(0.0);
        }
        Bowl {
            middle: self.middle(cells),
            radius,
            reach,
        }
    }

    /// The cells of each tile, row by row.
    pub fn tiles(&self) -> Vec<Rect> {
        let area = self.layout.area;
        let mut tiles = Vec::new();
        for y in (area.top()..area.bottom()).step_by(TILE.height.into()) {
            for x in (area.left()..area.right()).step_by(TILE.width.into()) {
                tiles.push(Rect::new(x, y, TILE.width, TILE.height).intersection(area));
            }
        }
        tiles
    }
}
