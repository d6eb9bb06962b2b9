//! How many pixels a cell has. Tiles that are painted for the wrong size lie apart, or wipe out
//! their neighbours.

use ratatui::layout::Size;

use crate::ui::picture::Protocol;

/// Windows' own `ssh` reports this for every window.
const MADE_UP_PIXELS: Size = Size::new(640, 480);
/// Enough for a border, a scroll bar and a part of a cell.
const WIDEST_BORDER: u16 = 48;

/// The window's size, as the operating system gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub cells: Size,
    /// These are zero under WSL, and on a pseudo-terminal that a script has made.
    pub pixels: Size,
}

/// The sizes in pixels that the terminal itself has given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SizeAnswers {
    /// All the cells together, with no border.
    pub text: Option<Size>,
    pub cell: Option<Size>,
}

impl Window {
    /// The size to paint a cell, unless there is any doubt of it. There are no `answers` until the
    /// terminal has been asked, and has had its say.
    pub fn cell(self, protocol: Protocol, answers: Option<SizeAnswers>) -> Option<Size> {
        if self.cells.width == 0 || self.cells.height == 0 {
            return None;
        }
        if self.pixels == Size::ZERO || self.pixels == MADE_UP_PIXELS {
            return self.cell_from_answers(answers?);
        }
        self.cell_that_divides(protocol.smallest_piece())
            .or_else(|| self.cell_within_border(answers?))
    }

    /// Xterm.js rounds its answer for a cell, so that must add up to its answer for the whole.
    fn cell_from_answers(self, answers: SizeAnswers) -> Option<Size> {
        let cell = answers.cell?;
        let width = cell.width.checked_mul(self.cells.width)?;
        let height = cell.height.checked_mul(self.cells.height)?;
        if answers.text? == Size::new(width, height) {
            Some(cell)
        } else {
            None
        }
    }

    /// For a window in which each `piece` of so many cells has a whole number of pixels.
    fn cell_that_divides(self, piece: Size) -> Option<Size> {
        let divide = |pixels: u16, cells: u16, piece: u16| {
            let is_whole = (u32::from(pixels) * u32::from(piece)).is_multiple_of(cells.into());
            is_whole.then_some(pixels.div_ceil(cells))
        };
        let width = divide(self.pixels.width, self.cells.width, piece.width)?;
        let height = divide(self.pixels.height, self.cells.height, piece.height)?;
        Some(Size::new(width, height))
    }

    /// Pixels that are left over may be a border, or a fraction of a pixel in each cell.
    fn cell_within_border(self, answers: SizeAnswers) -> Option<Size> {
        let Size { width, height } = self.cells;
        let cell_of = |pixels: Size| Size::new(pixels.width / width, pixels.height / height);
        let cell = cell_of(self.pixels);
        let is_border = match answers.text {
            // Xterm.js, which has such fractions, says that its text fills the window.
            Some(text) => text != self.pixels && cell_of(text) == cell,
            // Xterm declines to answer, unless it is set up to.
            None => (self.pixels.width % width).max(self.pixels.height % height) <= WIDEST_BORDER,
        };
        is_border.then_some(cell)
    }
}
