//! The board as a picture, on terminals that can show one.
//!
//! Ratatui draws as usual, and leaves the board blank but for its words and figures. The
//! [`Painter`] paints wood and shells in small tiles, and only those that have changed are sent. A
//! tile is clear wherever its cell holds anything but blank board.

mod canvas;
mod cowry;
mod grain;
mod heap;
mod kitty;
mod light;
mod link;
mod painter;
mod parallel;
mod sixel;
mod sprite;
#[cfg(test)]
mod tests;
mod wood;

use std::ops::Range;

use ratatui::layout::Rect;

pub use canvas::Canvas;
pub use link::{Graphics, PictureLink, Protocol, Update};
pub use painter::Painter;
pub use sixel::SIXEL_COLOURS;

type Rgb = [u8; 3];
/// Red, green, blue and opacity.
type Rgba = [u8; 4];

/// A rectangle of pixels, row by row.
#[derive(Clone, Debug, PartialEq)]
struct Image {
    width: usize,
    height: usize,
    pixels: Vec<Rgba>,
}

impl Image {
    fn from_fn(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> Rgba) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Where one row of a rectangle lies among the pixels.
    fn span(&self, row: Rect) -> Range<usize> {
        let start = usize::from(row.y) * self.width + usize::from(row.x);
        start..start + usize::from(row.width)
    }

    fn row(&self, row: Rect) -> &[Rgba] {
        &self.pixels[self.span(row)]
    }

    fn row_mut(&mut self, row: Rect) -> &mut [Rgba] {
        let span = self.span(row);
        &mut self.pixels[span]
    }

    fn crop(&self, area: Rect) -> Self {
        let rows: Vec<&[Rgba]> = area.rows().map(|row| self.row(row)).collect();
        Self {
            width: area.width.into(),
            height: area.height.into(),
            pixels: rows.concat(),
        }
    }
}

/// The place of a rectangle inside another that holds it, counted from that one's corner.
fn within(outer: Rect, inner: Rect) -> Rect {
    Rect {
        x: inner.x - outer.x,
        y: inner.y - outer.y,
        ..inner
    }
}
