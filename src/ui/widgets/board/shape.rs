//! Rounded shapes, laid over the grid of cells.
//!
//! Points are measured in columns both ways, so a row is 2 high and a circle is round.

use ratatui::layout::{Position, Rect};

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

    /// Which way, and how far, a point lies up the shape's wall: a length of 0 is the flat middle,
    /// and 1 the edge.
    pub fn slope(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| {
            let radius = self.radius.min(self.half[axis]);
            let flat = self.half[axis] - radius;
            let offset = point[axis] - self.centre[axis];
            (offset - offset.clamp(-flat, flat)) / radius
        })
    }

    pub fn contains(&self, point: [f32; 2]) -> bool {
        let [across, down] = self.slope(point);
        across * across + down * down < 1.0
    }

    /// How many eighths of a cell's height it covers, down the cell's middle.
    pub fn eighths(&self, cell: Position) -> usize {
        let [x, y] = point(cell);
        let is_covered = |row: &u8| self.contains([x, y + (f32::from(*row) - 3.5) / 4.0]);
        (0..8).filter(is_covered).count()
    }

    /// The quarters of a cell that it covers, as bits, from the upper left to the lower right.
    pub fn quarters(&self, cell: Position) -> usize {
        let [x, y] = point(cell);
        let middles = [[-0.25, -0.5], [0.25, -0.5], [-0.25, 0.5], [0.25, 0.5]];
        let covered = middles.map(|[across, down]| self.contains([x + across, y + down]));
        (0..4).map(|bit| usize::from(covered[bit]) << bit).sum()
    }
}
