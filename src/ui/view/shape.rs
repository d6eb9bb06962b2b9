//! Rounded shapes, and the block characters that best trace their edges.
//!
//! Points are measured in columns both ways, so a row is 2 high and a circle is round.

use ratatui::layout::{Position, Rect};

/// Which of a cell's 8 by 8 points something covers, row by row from the lowest bit.
pub type Mask = u64;

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> Mask {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

const LOWER: Mask = lower(4);
const LEFT: Mask = left(4);

/// The first `QUADRANTS` of these include the opposite of each.
const BLOCKS: [(&str, Mask); 26] = [
    (" ", 0),
    ("█", Mask::MAX),
    ("▄", LOWER),
    ("▀", !LOWER),
    ("▌", LEFT),
    ("▐", !LEFT),
    ("▖", LOWER & LEFT),
    ("▗", LOWER & !LEFT),
    ("▘", !LOWER & LEFT),
    ("▝", !LOWER & !LEFT),
    ("▙", LOWER | LEFT),
    ("▟", LOWER | !LEFT),
    ("▛", !LOWER | LEFT),
    ("▜", !LOWER | !LEFT),
    ("▁", lower(1)),
    ("▂", lower(2)),
    ("▃", lower(3)),
    ("▅", lower(5)),
    ("▆", lower(6)),
    ("▇", lower(7)),
    ("▏", left(1)),
    ("▎", left(2)),
    ("▍", left(3)),
    ("▋", left(5)),
    ("▊", left(6)),
    ("▉", left(7)),
];
const QUADRANTS: usize = 14;

/// The block nearest to a mask, and whether it is the block's background that stands for the mask.
pub fn nearest_block(mask: Mask) -> (&'static str, bool) {
    let choices = BLOCKS.iter().flat_map(|&(symbol, block)| {
        [(block ^ mask, symbol, false), (!block ^ mask, symbol, true)]
    });
    choices
        .min_by_key(|(errors, ..)| errors.count_ones())
        .map_or((" ", false), |(_, symbol, swapped)| (symbol, swapped))
}

/// For an edge against the terminal's own background, which cannot be used as ink.
pub fn nearest_quadrants(mask: Mask) -> &'static str {
    BLOCKS[..QUADRANTS]
        .iter()
        .min_by_key(|(_, block)| (block ^ mask).count_ones())
        .map_or(" ", |&(symbol, _)| symbol)
}

/// Whether a symbol is a block that covers most of its cell.
pub fn is_mostly_ink(symbol: &str) -> bool {
    symbol != " "
        && BLOCKS
            .iter()
            .any(|&(block, mask)| block == symbol && mask.count_ones() > 32)
}

/// The middle of a cell.
pub fn point(cell: Position) -> [f32; 2] {
    [f32::from(cell.x) + 0.5, f32::from(cell.y) * 2.0 + 1.0]
}

/// A rectangle with rounded corners: a circle, if they are round enough.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    centre: [f32; 2],
    half: [f32; 2],
    radius: [f32; 2],
}

impl Shape {
    pub fn new(area: Rect) -> Self {
        let half = [f32::from(area.width) / 2.0, f32::from(area.height)];
        Self {
            centre: [
                f32::from(area.x) + half[0],
                f32::from(area.y) * 2.0 + half[1],
            ],
            half,
            radius: [1.0; 2],
        }
    }

    /// With so much taken off each side, and off the top and the bottom.
    pub fn shrunk(self, sides: f32, ends: f32) -> Self {
        let half = [self.half[0] - sides, self.half[1] - ends];
        Self { half, ..self }
    }

    /// With so much taken off the bottom alone.
    pub fn raised(self, distance: f32) -> Self {
        let centre = [self.centre[0], self.centre[1] - distance / 2.0];
        Self {
            centre,
            ..self.shrunk(0.0, distance / 2.0)
        }
    }

    pub fn rounded(self, radius: f32) -> Self {
        let radius = [radius; 2];
        Self { radius, ..self }
    }

    pub fn round_ended(self) -> Self {
        self.rounded(self.half[0].min(self.half[1]))
    }

    /// An ellipse at a `roundness` of 1, and fuller in the corners below that.
    pub fn oval(self, roundness: f32) -> Self {
        let radius = self.half.map(|half| half * roundness);
        Self { radius, ..self }
    }

    /// Which way, and how far, a point lies up the shape's wall: a length of 0 is the flat middle,
    /// and 1 the edge.
    pub fn slope(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| {
            let radius = self.radius[axis].min(self.half[axis]);
            let flat = self.half[axis] - radius;
            let offset = point[axis] - self.centre[axis];
            (offset - offset.clamp(-flat, flat)) / radius
        })
    }

    fn contains(&self, point: [f32; 2]) -> bool {
        let [across, down] = self.slope(point);
        across * across + down * down <= 1.0
    }

    pub fn mask(&self, cell: Position) -> Mask {
        let [x, y] = point(cell);
        let corners = [[-0.5, -1.0], [0.5, -1.0], [-0.5, 1.0], [0.5, 1.0]];
        if corners
            .iter()
            .all(|[dx, dy]| self.contains([x + dx, y + dy]))
        {
            return Mask::MAX;
        }
        let nearest = [
            self.centre[0].clamp(x - 0.5, x + 0.5),
            self.centre[1].clamp(y - 1.0, y + 1.0),
        ];
        if !self.contains(nearest) {
            return 0;
        }
        (0..64_u8).fold(0, |mask, bit| {
            let (column, row) = (f32::from(bit % 8) - 3.5, f32::from(bit / 8) - 3.5);
            mask | Mask::from(self.contains([x + column / 8.0, y + row / 4.0])) << bit
        })
    }
}

/// The cell so far along the way from one to another, easing in and out.
pub fn between(from: Position, to: Position, progress: f32) -> Position {
    let share = progress * progress * (3.0 - 2.0 * progress);
    let (from, to) = (point(from), point(to));
    let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    Position::new(x as u16, (y / 2.0) as u16)
}
