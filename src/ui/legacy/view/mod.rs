//! Draws a scene at any size, and says what lies under the mouse.

mod bars;
mod board;
mod canvas;
mod chart;
mod geometry;
mod layout;
mod outline;
mod sheet;
mod shells;
mod story;
mod text;
mod theme;
mod wood;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use sheet::{KEY_COLUMN, sheet_room};
pub use text::{board_names, wrap};
pub use theme::Look;

use super::scene::{Scene, Sheet, Tone};
use crate::rules::Pit;
use crate::ui::keys::Command;
use canvas::Canvas;
use layout::Layout;

const SMALLEST: Size = Size::new(40, 12);

/// Everything that is on show.
#[derive(Debug)]
pub struct Frame<'a> {
    pub scene: Scene,
    pub sheet: Option<Sheet>,
    /// Why the match is not being saved.
    pub warning: Option<&'a str>,
    pub look: Look,
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn draw(frame: &Frame, buffer: &mut Buffer) {
    compose(frame, &mut Canvas::new(buffer, frame.look));
}

/// Found by drawing, so that what can be clicked is always where it is seen.
pub fn command_at(frame: &Frame, size: Size, point: Position) -> Option<Command> {
    let mut buffer = Buffer::empty(size.into());
    let mut canvas = Canvas::new(&mut buffer, frame.look);
    compose(frame, &mut canvas);
    canvas.command_at(point)
}

/// Cheap enough for every movement of the mouse.
pub fn pit_at(scene: &Scene, size: Size, point: Position) -> Option<Pit> {
    let board = Layout::new(scene, size)?.board;
    Pit::all().find(|&pit| board.target(pit).contains(point))
}

fn compose(frame: &Frame, canvas: &mut Canvas) {
    let (scene, size) = (&frame.scene, canvas.area().as_size());
    match (Layout::new(scene, size), &frame.sheet) {
        (None, _) => ask_for_room(canvas),
        (Some(_), Some(sheet)) => sheet::draw(sheet, canvas),
        (Some(layout), None) => {
            board::draw(&scene.board, layout.board, canvas);
            bars::draw(scene, frame.warning, &layout, canvas);
            story::draw(scene, &layout, canvas);
            if let (Some(chart), Some(area)) = (&scene.chart, layout.chart) {
                chart::draw(chart, area, canvas);
            }
        }
    }
}

fn ask_for_room(canvas: &mut Canvas) {
    let area = canvas.area();
    let (need, have) = (SMALLEST, area.as_size());
    let text = format!(
        "Chonka needs {}x{}; this window is {}x{}. Enlarge it, or q quits.",
        need.width, need.height, have.width, have.height
    );
    let lines = wrap(&text, area.width);
    let top = area.height.saturating_sub(lines.len() as u16) / 2;
    for (line, row) in lines.iter().zip(area.rows().skip(top.into())) {
        canvas.centre(
            Rect { height: 1, ..row },
            line,
            canvas.theme.tone(Tone::Strong),
        );
    }
}
