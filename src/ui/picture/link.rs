//! Keeps the terminal's picture in step with the board, by sending the tiles that change.

use std::collections::BTreeMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Modifier;

use super::canvas::TILE;
use super::painter::ChangedTile;
use super::parallel::map_in_parallel;
use super::{Canvas, Painter, kitty, sixel};
use crate::ui::widgets::Drawn;
use crate::ui::widgets::board::is_picture_ground;

/// Xterm drops a sixel image that is wider or higher than 1,000 pixels.
const SIXEL_GROUP_PIXELS: u16 = 200;

/// A way to send pictures to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

impl Protocol {
    /// The cells that must come to a whole number of pixels. Kitty's protocol stretches a tile to
    /// fit its cells, and sixels are shown pixel for pixel.
    pub fn smallest_piece(self) -> Size {
        match self {
            Self::Kitty => TILE,
            Self::Sixel => Size::new(1, 1),
        }
    }
}

/// How a terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The pixels of a cell.
    pub cell: Size,
}

/// What to send after a frame's text.
#[derive(Debug, Default)]
pub struct Update {
    pub codes: String,
    /// Cells to write again after that, because mlterm blacks out text under clear sixels.
    pub text: Vec<(u16, u16, Cell)>,
}

/// The picture that the window needs, its painter, and what the terminal has of it.
#[derive(Default)]
pub struct PictureLink {
    protocol: Option<Protocol>,
    /// There is none if the window can have no picture.
    canvas: Option<Canvas>,
    painter: Option<Painter>,
    /// How the picture that is on the screen was sent.
    shown_by: Option<Protocol>,
}

impl PictureLink {
    /// Works out what picture a window of so many cells needs, and drops any other.
    pub fn fit(&mut self, window: Size, graphics: Option<Graphics>) {
        self.protocol = graphics.map(|graphics| graphics.protocol);
        self.canvas = graphics.and_then(|graphics| Canvas::fitting(window, graphics.cell));
        self.painter
            .take_if(|painter| Some(painter.canvas) != self.canvas);
    }

    /// What should be painted in the background.
    pub fn job(&self) -> Option<Canvas> {
        if self.is_ready() { None } else { self.canvas }
    }

    pub fn on_painter(&mut self, painter: Painter) {
        if Some(painter.canvas) == self.job() {
            self.painter = Some(painter);
        }
    }

    pub fn is_ready(&self) -> bool {
        self.painter.is_some()
    }

    /// Xterm forgets sixels while its window is hidden. Says whether they must be sent again.
    pub fn on_focus(&mut self) -> bool {
        let has_sixels = self.shown_by == Some(Protocol::Sixel);
        if has_sixels {
            self.erase();
        }
        has_sixels
    }

    /// Takes the picture off the screen. Sixels go by themselves when text is written over them.
    pub fn erase(&mut self) -> &'static str {
        if let Some(painter) = &mut self.painter {
            painter.forget();
        }
        match self.shown_by.take() {
            Some(Protocol::Kitty) => kitty::ERASE,
            Some(Protocol::Sixel) | None => "",
        }
    }

    /// What to send for a frame that has just been rendered.
    pub fn update(&mut self, drawn: &Drawn, buffer: &mut Buffer) -> Update {
        if let Some(protocol) = self.protocol
            && let Some(painter) = &mut self.painter
            && let Some((layout, view)) = &drawn.board
            && layout.area == painter.canvas.layout.area
        {
            self.shown_by = Some(protocol);
            let tiles = painter.update(view, buffer);
            return match protocol {
                Protocol::Kitty => kitty_tiles(painter, &tiles),
                Protocol::Sixel => sixel_tiles(painter, &tiles, buffer),
            };
        }
        Update {
            codes: self.erase().to_owned(),
            text: Vec::new(),
        }
    }
}

fn move_to(cells: Rect) -> String {
    format!("\x1b[{};{}H", cells.y + 1, cells.x + 1)
}

/// Each tile is an image of its own, which takes the place of the last.
fn kitty_tiles(painter: &Painter, tiles: &[ChangedTile]) -> Update {
    let codes = map_in_parallel(tiles, |tile| {
        let image = painter.paint(tile.cells);
        move_to(tile.cells) + &kitty::encode(tile.index + 1, &image, tile.cells.as_size())
    });
    Update {
        codes: codes.concat(),
        text: Vec::new(),
    }
}

fn sixel_tiles(painter: &Painter, tiles: &[ChangedTile], buffer: &Buffer) -> Update {
    let groups = group_tiles(painter.canvas, tiles);
    let codes = map_in_parallel(&groups, |&cells| {
        move_to(cells) + &sixel::encode(&painter.paint(cells))
    });
    Update {
        codes: codes.concat(),
        text: text_under(&groups, painter.canvas.layout.area, buffer),
    }
}

/// Every sixel image needs its own palette, so tiles that lie near each other are sent as one.
fn group_tiles(canvas: Canvas, tiles: &[ChangedTile]) -> Vec<Rect> {
    let board = canvas.layout.area;
    let columns = (SIXEL_GROUP_PIXELS / canvas.cell.width).max(1);
    let rows = (SIXEL_GROUP_PIXELS / canvas.cell.height).max(1);
    let mut groups = BTreeMap::new();
    for tile in tiles {
        let row = (tile.cells.y - board.y) / rows;
        let column = (tile.cells.x - board.x) / columns;
        let group = groups.entry((row, column)).or_insert(tile.cells);
        *group = group.union(tile.cells);
    }
    groups.into_values().collect()
}

/// The text on the board that some sixel images may have blacked out.
fn text_under(images: &[Rect], board: Rect, buffer: &Buffer) -> Vec<(u16, u16, Cell)> {
    if images.is_empty() {
        return Vec::new();
    }
    let mut blacked_out = buffer.clone();
    for cells in images {
        // The last band of six rows may reach into the next row of cells.
        let reached = cells.outer(Margin::new(0, 1)).intersection(board);
        for at in reached.positions() {
            if !is_picture_ground(&buffer[at]) {
                blacked_out[at].modifier.insert(Modifier::HIDDEN);
            }
        }
    }
    let differences = blacked_out.diff(buffer).into_iter();
    differences
        .map(|(x, y, cell)| (x, y, cell.clone()))
        .collect()
}
