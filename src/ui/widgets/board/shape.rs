//! Rounded shapes, laid over the grid of cells.
//!
//! Points are measured in columns both ways, so a row is 2 high and a circle is round.

use ratatui::layout::{Position, Rect};

use super::glyph::Dots;

/// The middle of a cell.
pub fn point(cell: Position) -> [f32; 2] {
    [f32::from(cell.x) + 0.5, f32::from(cell.y) * 2.0 + 1.0]
}

/// A rectangle with rounded corners: a circle, if they are round enough.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    centre: [f32; 2],
    /// Half the width, and half the height.
    half: [f32; 2],
    radius: f32,
}

impl Shape {
    pub fn new(area: Rect, radius: f32) -> Self {
        let half = [f32::from(area.width) / 2.0, f32::from(area.height)];
        let left = f32::from(area.x);
        let top = f32::from(area.y) * 2.0;
        Self {
            centre: [left + half[0], top + half[1]],
            half,
            radius,
        }
    }

    /// With so much taken off each side, and off the top and the bottom.
    pub fn shrunk(mut self, sides: f32, ends: f32) -> Self {
        self.half = [self.half[0] - sides, self.half[1] - ends];
        self
    }

    /// With so much taken off the bottom alone.
    pub fn raised(mut self, distance: f32) -> Self {
        self.centre[1] -= distance / 2.0;
        self.shrunk(0.0, distance / 2.0)
    }

    /// With so much taken off the top alone.
    pub fn lowered(mut self, distance: f32) -> Self {
        self.centre[1] += distance / 2.0;
        self.shrunk(0.0, distance / 2.0)
    }

    pub fn contains(&self, point: [f32; 2]) -> bool {
        // How far the point lies into the curve of a corner, where 1 is the edge.
        let [across, down] = [0, 1].map(|axis| {
            let radius = self.radius.min(self.half[axis]);
            let straight = self.half[axis] - radius;
            let offset = (point[axis] - self.centre[axis]).abs();
            (offset - straight).max(0.0) / radius
        });
        across * across + down * down < 1.0
    }

    /// The part of a cell that it covers.
    pub fn dots(&self, cell: Position) -> Dots {
        let [x, y] = point(cell);
        let covers = |column: u8, row: u8| {
            let across = (f32::from(column) - 3.5) / 8.0;
            let down = (f32::from(row) - 3.5) / 4.0;
            self.contains([x + across, y + down])
        };
        // Most cells are wholly inside, and the shape has no dents, so their corners settle it.
        if covers(0, 0) && covers(7, 0) && covers(0, 7) && covers(7, 7) {
            return Dots::MAX;
        }
        let mut dots = 0;
        for row in 0..8 {
            for column in 0..8 {
                dots = (dots << 1) + Dots::from(covers(column, row));
            }
        }
        dots
    }
}
