//! The mouse, as events for the app.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::app::Event;
use crate::ui::command::Command;
use crate::ui::widgets::Drawn;

/// What the mouse has done to the frame that was last drawn, if anything.
pub fn event_for(mouse: MouseEvent, drawn: &Drawn) -> Option<Event> {
    let cell = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Event::Click(cell, drawn.command_at(cell)?))
        }
        MouseEventKind::Moved => Some(Event::Hover(drawn.command_at(cell)?)),
        MouseEventKind::ScrollUp => Some(Event::Wheel(Command::Up)),
        MouseEventKind::ScrollDown => Some(Event::Wheel(Command::Down)),
        _ => None,
    }
}
