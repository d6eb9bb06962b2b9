//! The bottom line: the keys that matter now, each of which can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Drawn;
use crate::ui::Look;
use crate::ui::command::{Binding, Command, Place};
use crate::ui::theme::Tone;

const GAP: u16 = 2;
const WIDE: u16 = 60;

/// Lists those of a screen's bindings that belong in the footer.
pub struct Footer<'a> {
    pub bindings: &'a [Binding],
    pub look: Look,
}

impl Footer<'_> {
    /// The way out and the help stand at the right, and the rest from the left while there is room.
    pub fn render(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let margin = if area.width >= WIDE { 1 } else { 0 };
        let mut room = area.inner(Margin::new(margin, 0));
        let listed = self
            .bindings
            .iter()
            .filter(|binding| binding.place == Place::Footer);
        let is_fixed =
            |binding: &&Binding| matches!(binding.command, Command::Back | Command::Help);
        let (mut fixed, rest): (Vec<_>, Vec<_>) = listed.partition(is_fixed);
        // The menu leads to everything, so in a narrow window the help gives way to the screen's keys.
        fixed.retain(|binding| binding.command != Command::Help || area.width >= WIDE);
        for binding in fixed.into_iter().rev().chain(rest) {
            let key = Span::styled(binding.command.to_string(), self.look.style(Tone::Alert));
            let line = Line::from_iter([key, " ".into(), binding.label.clone().into()]);
            let width = line.width() as u16;
            if width > room.width {
                continue;
            }
            let mut place = Rect { width, ..room };
            if is_fixed(&binding) {
                place.x = room.right() - width;
            } else {
                room.x += width + GAP;
            }
            room.width = room.width.saturating_sub(width + GAP);
            line.render(place, buf);

            let first_arrow = (Rect { width: 1, ..place }, binding.command);
            match binding.command {
                // This one stands for all seven holes, which can be clicked themselves.
                Command::Sow(_) => {}
                Command::Left => drawn.targets.extend([(place, Command::Right), first_arrow]),
                Command::Up => drawn.targets.extend([(place, Command::Down), first_arrow]),
                command => drawn.targets.push((place, command)),
            }
        }
    }
}
