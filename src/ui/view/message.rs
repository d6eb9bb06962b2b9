//! The words under the board, and the buttons among them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::text::{shorten, width, wrap, wrap_evenly};
use super::theme::Look;
use crate::ui::scene::{Scene, Tone};

/// The rows that the whole message takes at a width.
pub fn height(scene: &Scene, width: u16) -> u16 {
    let words: usize = scene
        .message
        .iter()
        .map(|(_, text)| wrap(text, width).len())
        .sum();
    let rows = words + usize::from(!scene.buttons.is_empty());
    rows.try_into().unwrap_or(u16::MAX)
}

pub fn draw(scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) {
    let buttons = button_areas(scene, area);
    let rows: Vec<Rect> = area
        .rows()
        .filter(|row| buttons.first().is_none_or(|button| button.y != row.y))
        .collect();
    let mut rows = rows.as_slice();
    for (index, (tone, text)) in scene.message.iter().enumerate() {
        let mut lines = wrap_evenly(text, area.width);
        if lines.len() > rows.len() {
            // Half a sentence is better than none only if it is the most needed one.
            if index > 0 && rows.len() < 2 {
                break;
            }
            lines = wrap(text, area.width);
            let rest = lines.split_off(rows.len().saturating_sub(1)).join(" ");
            lines.push(shorten(&rest, area.width));
        }
        for (line, &row) in lines.iter().zip(rows) {
            // Centred by our own measure, which leaves room for Sinhala and Tamil vowels.
            let indent = row.width.saturating_sub(width(line)) / 2;
            let (x, width) = (row.x + indent, width(line).min(row.width));
            Line::styled(line, look.style(*tone)).render(Rect { x, width, ..row }, buffer);
        }
        rows = rows.get(lines.len()..).unwrap_or_default();
    }
    for (button, area) in scene.buttons.iter().zip(buttons) {
        let line = if button.chosen {
            Line::styled(format!("► {}", button.label), look.selected())
        } else {
            Line::styled(format!("  {}", button.label), look.style(Tone::Plain))
        };
        line.centered().render(area, buffer);
    }
}

pub fn button_at(scene: &Scene, area: Rect, point: Position) -> Option<usize> {
    let areas = button_areas(scene, area);
    areas.iter().position(|button| button.contains(point))
}

fn button_areas(scene: &Scene, area: Rect) -> Vec<Rect> {
    let first = scene.message.first();
    let above = first.map_or(0, |(_, text)| wrap(text, area.width).len());
    let Some(row) = area.rows().take(above + 1).last() else {
        return Vec::new();
    };
    let widths = scene
        .buttons
        .iter()
        .map(|button| Constraint::Length(width(&button.label) + 4));
    let layout = Layout::horizontal(widths).flex(Flex::Center).spacing(2);
    layout.split(row).to_vec()
}
