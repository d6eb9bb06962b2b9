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
    let errors = |block: Mask| (block ^ mask).count_ones();
    BLOCKS
        .iter()
        .min_by_key(|&&(_, block)| errors(block).min(errors(!block)))
        .map_or((" ", false), |&(symbol, block)| {
            (symbol, errors(block) > 32)
        })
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
        self.shrunk(0.0, distance / 2.0).lowered(-distance / 2.0)
    }

    pub fn lowered(self, distance: f32) -> Self {
        let centre = [self.centre[0], self.centre[1] + distance];
        Self { centre, ..self }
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

    /// Half the shape's width, so far above or below its middle.
    fn reach(&self, distance: f32) -> Option<f32> {
        let (across, down) = (
            self.radius[0].min(self.half[0]),
            self.radius[1].min(self.half[1]),
        );
        let climb = ((distance - (self.half[1] - down)) / down).max(0.0);
        (climb <= 1.0).then(|| self.half[0] - across * (1.0 - (1.0 - climb * climb).sqrt()))
    }

    pub fn mask(&self, cell: Position) -> Mask {
        let [x, y] = point(cell);
        let (x, y) = (x - self.centre[0], y - self.centre[1]);
        if self
            .reach(y.abs() + 1.0)
            .is_some_and(|reach| reach >= x.abs() + 0.5)
        {
            return Mask::MAX;
        }
        // The points of one row that lie to the left of an edge.
        let before = |edge: f32| (1_u64 << ((edge - x) * 8.0 + 4.5).clamp(0.0, 8.0) as u32) - 1;
        let mut mask: Mask = 0;
        for row in 0..8_u8 {
            if let Some(reach) = self.reach((y + (f32::from(row) - 3.5) / 4.0).abs()) {
                mask |= (before(reach) & !before(-reach)) << (8 * row);
            }
        }
        mask
    }
}

/// The cell so far along the way from one to another, easing in and out.
pub fn between(from: Position, to: Position, progress: f32) -> Position {
    let share = progress * progress * (3.0 - 2.0 * progress);
    let (from, to) = (point(from), point(to));
    let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    Position::new(x as u16, (y / 2.0) as u16)
}
