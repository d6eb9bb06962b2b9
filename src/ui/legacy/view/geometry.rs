//! The sizes of board, and where each part of one lies.

use ratatui::layout::{Position, Rect, Size};

use crate::rules::{Direction, Pit, Player};

/// One size of board, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub hole: Size,
    gap: u16,
    tachi: u16,
    /// The wood beyond each tachi.
    end: u16,
    /// The rows beyond each line of labels.
    pub edge: u16,
    /// The rows between the two rows of holes.
    lanes: u16,
    /// The fewest rows of text that this size may leave under it.
    pub text: u16,
}

/// The largest first.
pub const SCALES: [Scale; 8] = [
    Scale {
        hole: Size::new(16, 9),
        gap: 2,
        tachi: 18,
        end: 5,
        edge: 2,
        lanes: 5,
        text: 8,
    },
    Scale {
        hole: Size::new(12, 7),
        gap: 1,
        tachi: 12,
        end: 4,
        edge: 2,
        lanes: 5,
        text: 6,
    },
    Scale {
        hole: Size::new(10, 5),
        gap: 1,
        tachi: 10,
        end: 3,
        edge: 1,
        lanes: 3,
        text: 5,
    },
    // For a window that has height to spare, but little width beside the log.
    Scale {
        hole: Size::new(8, 6),
        gap: 1,
        tachi: 10,
        end: 2,
        edge: 2,
        lanes: 5,
        text: 5,
    },
    Scale {
        hole: Size::new(8, 4),
        gap: 1,
        tachi: 6,
        end: 2,
        edge: 1,
        lanes: 3,
        text: 5,
    },
    Scale {
        hole: Size::new(6, 3),
        gap: 1,
        tachi: 6,
        end: 2,
        edge: 0,
        lanes: 2,
        text: 3,
    },
    Scale {
        hole: Size::new(4, 3),
        gap: 1,
        tachi: 6,
        end: 1,
        edge: 0,
        lanes: 2,
        text: 3,
    },
    Scale {
        hole: Size::new(3, 2),
        gap: 1,
        tachi: 4,
        end: 1,
        edge: 0,
        lanes: 2,
        text: 2,
    },
];

impl Scale {
    pub fn size(self) -> Size {
        Size::new(
            2 * (self.end + self.tachi) + 7 * self.hole.width + 8 * self.gap,
            2 * (self.edge + 1 + self.hole.height) + self.lanes,
        )
    }
}

/// A board in its place on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub scale: Scale,
    pub area: Rect,
    direction: Direction,
}

impl Geometry {
    pub fn new(scale: Scale, corner: Position, direction: Direction) -> Self {
        Self {
            scale,
            area: (corner, scale.size()).into(),
            direction,
        }
    }

    pub fn hollow(self, pit: Pit) -> Rect {
        let Scale {
            hole,
            gap,
            tachi,
            end,
            edge,
            lanes,
            ..
        } = self.scale;
        let top = self.area.y + edge + 1;
        match pit {
            Pit::Hole(player, which) => {
                let x = self.area.x + end + tachi + gap + which.index() as u16 * (hole.width + gap);
                Rect::new(
                    x,
                    if player == Player::North {
                        top
                    } else {
                        top + hole.height + lanes
                    },
                    hole.width,
                    hole.height,
                )
            }
            Pit::Tachi(player) => {
                let x = if self.direction.runs_right(player) {
                    self.area.right() - end - tachi
                } else {
                    self.area.x + end
                };
                Rect::new(x, top, tachi, 2 * hole.height + lanes)
            }
        }
    }

    /// The row on the owner's side of a pit. It may use the gaps to either side.
    pub fn label(self, pit: Pit) -> Rect {
        self.beside(pit, pit.owner())
    }

    /// The row on the other side of a pit: in the lane, for a hole.
    pub fn note(self, pit: Pit) -> Rect {
        self.beside(pit, pit.owner().other())
    }

    fn beside(self, pit: Pit, side: Player) -> Rect {
        let hollow = self.hollow(pit);
        Rect::new(
            hollow.x - 1,
            if side == Player::North {
                hollow.y - 1
            } else {
                hollow.bottom()
            },
            hollow.width + 2,
            1,
        )
    }

    /// The row between the lanes, on a board that has one.
    pub fn middle(self) -> Option<Rect> {
        let Scale {
            tachi, end, lanes, ..
        } = self.scale;
        let inset = end + tachi + 1;
        (lanes > 2).then(|| {
            Rect::new(
                self.area.x + inset,
                self.area.y + self.area.height / 2,
                self.area.width - 2 * inset,
                1,
            )
        })
    }

    /// Where a click means this pit.
    pub fn target(self, pit: Pit) -> Rect {
        let hollow = self.hollow(pit);
        hollow.union(Rect {
            x: hollow.x,
            width: hollow.width,
            ..self.label(pit)
        })
    }
}

/// The first and one past the last of a row of a rounded shape, in half cells. `half_row` counts
/// half cells too. A cell is twice as tall as it is wide, and `radius` is in cell widths.
pub fn rounded_span(size: Size, radius: f32, half_row: u16) -> (u16, u16) {
    /// Between an ellipse, at 2, and a rectangle.
    const SQUARENESS: f32 = 2.6;
    let from_edge = f32::from(half_row.min((2 * size.height).saturating_sub(half_row + 1))) + 0.5;
    let radius_down = radius.min(f32::from(size.height));
    let rise = (1.0 - from_edge / radius_down).max(0.0);
    let inset = (2.0 * radius * (1.0 - (1.0 - rise.powf(SQUARENESS)).powf(1.0 / SQUARENESS)))
        .round() as u16;
    (inset, (2 * size.width).saturating_sub(inset))
}

/// How round a hollow is. The smallest have no room for curves.
pub fn hollow_radius(size: Size) -> f32 {
    if size.width <= 3 {
        0.0
    } else {
        f32::from(size.width) / 2.0
    }
}
