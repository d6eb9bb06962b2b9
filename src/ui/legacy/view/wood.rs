//! The board as a solid: a plank and its hollows, shaped in quarters of a cell.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::geometry::{Geometry, hollow_radius, rounded_span};
use super::theme::Paint;
use crate::rules::Pit;

/// Indexed by which quarters are inked: top left is 1, top right 2, bottom left 4, bottom right 8.
const QUARTERS: [&str; 16] = [
    " ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█",
];

/// What shows in each quarter of each cell of an area. `None` is the terminal's background.
struct Raster {
    area: Rect,
    quarters: Vec<Option<Paint>>,
}

impl Raster {
    /// Fills a rounded shape, moved down by some half rows.
    fn fill(&mut self, shape: Rect, radius: f32, down: u16, paint: Paint) {
        let width = 2 * usize::from(self.area.width);
        for row in 0..2 * shape.height {
            let (from, to) = rounded_span(shape.as_size(), radius, row);
            let start = usize::from(2 * (shape.y - self.area.y) + row + down) * width
                + 2 * usize::from(shape.x - self.area.x);
            if let Some(quarters) = self
                .quarters
                .get_mut(start + usize::from(from)..start + usize::from(to))
            {
                quarters.fill(Some(paint));
            }
        }
    }

    fn cell(&self, at: Position) -> [Option<Paint>; 4] {
        let width = 2 * usize::from(self.area.width);
        let first =
            2 * usize::from(at.y - self.area.y) * width + 2 * usize::from(at.x - self.area.x);
        [first, first + 1, first + width, first + width + 1].map(|index| self.quarters[index])
    }
}

pub fn draw(geometry: Geometry, floor: impl Fn(Pit) -> Paint, canvas: &mut Canvas) {
    let area = geometry.area;
    let mut raster = Raster {
        area,
        quarters: vec![None; 4 * area.area() as usize],
    };
    let edge = geometry.scale.edge;
    let radius = f32::from(2 + edge * edge);
    if edge == 0 {
        raster.fill(area, radius, 0, Paint::Wood);
    } else {
        // The top face is drawn over a copy of itself that lies lower, and shows as the thickness.
        let face = Rect {
            height: area.height - 1,
            ..area
        };
        raster.fill(face, radius, 2, Paint::Edge);
        raster.fill(face, radius, 1, Paint::Wood);
    }
    for pit in Pit::all() {
        let hollow = geometry.hollow(pit);
        raster.fill(hollow, hollow_radius(hollow.as_size()), 0, floor(pit));
    }
    for at in area.positions() {
        draw_cell(raster.cell(at), at, canvas);
    }
    if edge >= 2 {
        // A large board has room for a border of chip carving.
        let border = "▴▾".repeat(usize::from(area.width) / 2 - 6) + "▴";
        for y in [area.y + 1, area.bottom() - 2] {
            canvas.centre(Rect { y, ..area }, &border, canvas.theme.ink(Paint::Edge));
        }
    }
}

/// A cell has two colours. The background must be the terminal's own wherever that shows at all.
fn draw_cell(quarters: [Option<Paint>; 4], at: Position, canvas: &mut Canvas) {
    // Some fonts leave a seam round a block, which shows least against the commoner colour.
    let rank = |paint: &Option<Paint>| {
        (
            paint.is_none(),
            quarters.iter().filter(|&other| other == paint).count(),
            *paint != Some(Paint::Wood),
        )
    };
    let paper = quarters.into_iter().max_by_key(rank).flatten();
    let ink = quarters
        .into_iter()
        .rfind(|&paint| paint != paper)
        .flatten();
    let shape: usize = quarters
        .iter()
        .enumerate()
        .map(|(index, &paint)| usize::from(paint != paper) << index)
        .sum();
    let colour = |paint: Option<Paint>| match paint {
        Some(Paint::Wood) => canvas.theme.wood(grain(at)),
        paint => paint.map_or(Color::Reset, |paint| canvas.theme.colour(paint)),
    };
    canvas.put(
        at.x,
        at.y,
        QUARTERS[shape],
        Style::new().fg(colour(ink)).bg(colour(paper)),
    );
}

/// How light the wood is, from -1 to 1: long waves along the plank, out of step from row to row.
fn grain(at: Position) -> f32 {
    let (x, y) = (f32::from(at.x), f32::from(at.y));
    0.6 * (x * 0.06 + y * 2.4).sin() + 0.4 * (x * 0.13 + y * y * 0.9).sin()
}
