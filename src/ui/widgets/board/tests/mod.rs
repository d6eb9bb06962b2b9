//! The board alone, on a buffer.

mod marks;
mod piles;
mod surfaces;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::{Board, BoardLayout, BoardView};
use crate::rules::{Direction, Move, Pit};
use crate::testing::opening;
use crate::ui::tests::CARVED;
use crate::ui::{Colours, Look};

const TRUE_COLOUR: Look = Look {
    colours: Colours::Rgb,
    ..CARVED
};

fn pit(name: &str) -> Pit {
    name.parse::<Move>().unwrap().pit()
}

fn opening_view() -> BoardView {
    BoardView::of(opening())
}

/// The board for a window of some size, in the corner of the buffer.
fn layout_in(width: u16, height: u16) -> BoardLayout {
    BoardLayout::fitting(Size::new(width, height - 4), Direction::Anticlockwise)
}

/// The board of every pitch from 6 up, which are all those that show shells.
fn every_pitch() -> Vec<BoardLayout> {
    let mut layouts: Vec<_> = (60..=240).map(|width| layout_in(width, 80)).collect();
    layouts.dedup_by_key(|layout| layout.pitch);
    assert_eq!(layouts.len(), 20);
    layouts
}

fn draw(view: &BoardView, layout: BoardLayout, look: Look) -> Buffer {
    let mut buffer = Buffer::empty(layout.area);
    Board { view, layout, look }.render(layout.area, &mut buffer);
    buffer
}

/// The letters and figures in one row.
fn text_in(buffer: &Buffer, row: Rect) -> String {
    let text: String = row.positions().map(|at| buffer[at].symbol()).collect();
    text.trim().to_owned()
}
