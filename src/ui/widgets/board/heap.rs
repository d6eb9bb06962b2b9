//! The shells in a bowl, as characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::pile::{self, Place, Shell};
use super::shape::point;
use super::{Board, blocks, glyph, lines};
use crate::rules::Pit;
use crate::ui::Symbols;
use crate::ui::text::width;
use crate::ui::theme::Paint;

/// From this pitch a board is large, and each shell has two columns.
const LARGE_FROM: u16 = 15;

impl Board<'_> {
    /// Whether a shell is two characters, with a slit between them like a cowry's.
    pub(super) fn has_wide_shells(&self) -> bool {
        self.layout.pitch >= LARGE_FROM
            && self.look.is_carved()
            && self.look.symbols == Symbols::Unicode
    }

    fn shell_symbol(&self) -> &'static str {
        if self.has_wide_shells() {
            "◖◗"
        } else {
            "●"
        }
    }
}

/// Draws as many shells as the bowl has places for. The count beside it tells the rest.
pub fn render(board: &Board, pit: Pit, buf: &mut Buffer) {
    let count = board.view.counts[pit];
    if board.layout.is_compact() || count == 0 {
        return;
    }
    let is_on_gold = board.is_on_gold(pit);
    let is_at_stake = board.view.is_at_stake(pit);
    let (grid, shells) = lay_out(board, pit, count.into());
    for shell in shells {
        let paint = if is_on_gold {
            Paint::OnGold
        } else if is_at_stake {
            Paint::Prize
        } else if shell.is_buried {
            Paint::BuriedShell
        } else {
            Paint::Shell
        };
        if let Some(cells) = grid.cells(shell.place) {
            board.write(cells, board.shell_symbol(), board.look.on_board(paint), buf);
        }
    }
}

/// Where in the window each place of a bowl is.
#[derive(Clone, Copy)]
struct Grid {
    /// The cells of a shell in the middle of the bowl.
    middle: Rect,
    columns_apart: i32,
    rows_apart: i32,
}

impl Grid {
    /// The cells that a shell in some place would cover, unless that is off the screen.
    fn cells(self, place: Place) -> Option<Rect> {
        let x = i32::from(self.middle.x) + self.columns_apart * place.across;
        let y = i32::from(self.middle.y) + self.rows_apart * place.down;
        Some(Rect {
            x: x.try_into().ok()?,
            y: y.try_into().ok()?,
            ..self.middle
        })
    }
}

/// On a large board a pile has a clear row between its rows, for as long as the bowl has room.
fn lay_out(board: &Board, pit: Pit, count: usize) -> (Grid, Vec<Shell>) {
    let layout = &board.layout;
    let bowl = layout.bowl(pit);
    let columns = width(board.shell_symbol());
    let left = layout.column(pit) - columns / 2;
    let step = if layout.pitch >= LARGE_FROM { 2 } else { 1 };
    let mut grid = Grid {
        middle: Rect::new(left, bowl.y + bowl.height / 2, columns, 1),
        columns_apart: step,
        rows_apart: step,
    };
    let mut shells = pile::arrange(count, &floor(board, pit, grid));
    if grid.rows_apart > 1 && shells.iter().any(|shell| shell.is_buried) {
        grid.rows_apart = 1;
        shells = pile::arrange(count, &floor(board, pit, grid));
    }
    (grid, shells)
}

/// The places where a whole shell lies clear of the rim.
fn floor(board: &Board, pit: Pit, grid: Grid) -> Vec<Place> {
    let layout = &board.layout;
    let outline = blocks::bowl_shape(board, pit);
    let clearance = f32::from(layout.pitch.min(LARGE_FROM)) / 14.0;
    let carved_floor = outline.shrunk(clearance, clearance);
    let drawn_floor = lines::floor(layout, pit);
    let is_on_floor = |cell| {
        if board.look.is_carved() {
            carved_floor.contains(point(cell)) && glyph::is_whole(outline.dots(cell))
        } else {
            drawn_floor.contains(cell)
        }
    };

    let bowl = layout.bowl(pit);
    let half_width = i32::from(bowl.width / 2);
    let half_height = i32::from(bowl.height / 2);
    let mut places = Vec::new();
    for down in -half_height..=half_height {
        for across in -half_width..=half_width {
            let place = Place { across, down };
            if grid
                .cells(place)
                .is_some_and(|cells| cells.positions().all(is_on_floor))
            {
                places.push(place);
            }
        }
    }
    places
}
