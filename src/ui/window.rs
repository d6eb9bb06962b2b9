//! Puts a frame together: the layers, the footer and the warning that must be on every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::command::Command;
use super::context::Context;
use super::layer::{Kind, Layer};
use super::scene::Tone;
use super::{footer, sheet, view};

pub fn footer_row(context: &Context) -> Rect {
    Rect::new(0, context.area().bottom(), context.size.width, 1)
}

/// `layers` goes from the bottom of the stack to its top.
pub fn draw(layers: &[&dyn Layer], context: &Context, buffer: &mut Buffer) {
    let look = context.look;
    // The window may have changed size since the last event.
    let is_current = buffer.area.as_size() == context.size;
    match layers.last() {
        Some(top) if is_current && view::fits(context.size) => {
            let lowest = layers.iter().rposition(|layer| layer.kind() != Kind::Popup);
            for layer in &layers[lowest.unwrap_or(0)..] {
                match (top.kind() == Kind::Popup).then(|| layer.scene(context)) {
                    Some(Some(scene)) => view::draw(&scene.bare(), context.area(), buffer, look),
                    _ => layer.draw(context, context.area(), buffer),
                }
            }
            footer::draw(&top.bindings(context), footer_row(context), buffer, look);
        }
        _ if is_current => ask_for_room(context, buffer),
        _ => {}
    }
    if let (Some(failure), Some(row)) = (context.referee.save_failure(), buffer.area.rows().next())
    {
        Clear.render(row, buffer);
        let text = view::shorten(failure, row.width);
        Line::styled(text, look.style(Tone::Alert).reversed())
            .centered()
            .render(row, buffer);
    }
    view::finish(buffer, look);
}

fn ask_for_room(context: &Context, buffer: &mut Buffer) {
    let (need, have) = (view::SMALLEST, context.size);
    let text = format!(
        "Chonka needs {}x{}; this window is {}x{}. Enlarge it, or {} quits.",
        need.width,
        need.height,
        have.width,
        have.height,
        Command::Quit
    );
    let text = sheet::wrapped([(Tone::Strong, text)], have.width, context.look).centered();
    let area = buffer
        .area
        .centered_vertically(Constraint::Max(text.height() as u16));
    text.render(area, buffer);
}
