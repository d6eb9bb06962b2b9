//! The words under and beside the board: the message and the log of turns.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::layout::Layout;
use super::text::{shorten, width, wrap, wrap_evenly, wrap_under};
use super::theme::Paint;
use crate::narrate;
use crate::rules::Direction;
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{LogLine, Paragraph, Scene, Tone};

/// The rows that the message has before the log may start, so that the log does not jump about.
const MESSAGE_ROWS: u16 = 2;
/// `12. S6 +10 `
const LOG_PREFIX: usize = 11;
const LOG_INDENT: usize = 4;

/// Whether the message needs more rows than it has.
pub fn is_cut(scene: &Scene, layout: &Layout) -> bool {
    let rows = |paragraph: &Paragraph| match paragraph {
        Paragraph::Text(_, text) => wrap(text, layout.text.width).len(),
        Paragraph::Directions(_) => 1,
    };
    scene.message.iter().map(rows).sum::<usize>() > layout.text.height.into()
}

pub fn draw(scene: &Scene, layout: &Layout, canvas: &mut Canvas) {
    let area = layout.text;
    let log_is_below = layout.side_log.is_none() && area.height >= MESSAGE_ROWS + 2;
    let recap = scene
        .recap
        .clone()
        .filter(|_| !log_is_below)
        .map(|recap| Paragraph::Text(Tone::Strong, recap));
    let used = draw_message(recap.iter().chain(&scene.message), area, canvas);
    let Some(log) = &scene.log else { return };
    if let Some(side) = layout.side_log {
        canvas.put(side.x, side.y, "Turns", canvas.theme.tone(Tone::Alert));
        canvas.put(
            side.x + 6,
            side.y,
            &"─".repeat(usize::from(side.width) - 6),
            canvas.theme.tone(Tone::Quiet),
        );
        if log.is_empty() {
            canvas.put(
                side.x,
                side.y + 1,
                "None yet.",
                canvas.theme.tone(Tone::Quiet),
            );
        }
        draw_log(
            log,
            Rect {
                y: side.y + 1,
                height: side.height - 1,
                ..side
            },
            canvas,
        );
    } else if log_is_below {
        let skipped = used.max(MESSAGE_ROWS);
        draw_log(
            log,
            Rect {
                y: area.y + skipped,
                height: area.height - skipped,
                ..area
            },
            canvas,
        );
    }
}

/// Returns the rows used. After the first, a paragraph that would be cut is left out.
fn draw_message<'a>(
    paragraphs: impl Iterator<Item = &'a Paragraph>,
    area: Rect,
    canvas: &mut Canvas,
) -> u16 {
    let mut y = area.y;
    for paragraph in paragraphs {
        let room = usize::from(area.bottom() - y);
        match paragraph {
            _ if room == 0 => break,
            Paragraph::Directions(chosen) => {
                draw_directions(*chosen, Rect { y, ..area }, canvas);
                y += 1;
            }
            Paragraph::Text(tone, text) => {
                let mut lines = wrap_evenly(text, area.width);
                if lines.len() > room {
                    if y > area.y {
                        break;
                    }
                    lines = wrap(text, area.width);
                    let rest = lines.split_off(room - 1).join(" ");
                    lines.push(rest);
                }
                for line in lines {
                    canvas.centre(Rect { y, ..area }, &line, canvas.theme.tone(*tone));
                    y += 1;
                }
            }
        }
    }
    y - area.y
}

fn draw_directions(chosen: Direction, area: Rect, canvas: &mut Canvas) {
    let buttons = [Direction::Anticlockwise, Direction::Clockwise].map(|direction| {
        let name = narrate::direction(direction);
        (
            direction,
            if direction == chosen {
                format!(" [{name}] ")
            } else {
                format!("  {name}  ")
            },
        )
    });
    let mut x =
        area.x + (area.width - buttons.iter().map(|(_, text)| width(text)).sum::<u16>()) / 2;
    for (direction, text) in buttons {
        let style = if direction == chosen {
            canvas.theme.chip(Paint::Edge)
        } else {
            canvas.theme.tone(Tone::Plain)
        };
        x = canvas.put_button(x, area.y, &text, style, Command::Choose(direction));
    }
}

/// The latest turns that fit whole, with the last standing out.
fn draw_log(log: &[LogLine], area: Rect, canvas: &mut Canvas) {
    let mut rows = 0;
    let mut shown = Vec::new();
    for (index, line) in log.iter().enumerate().rev() {
        let text = format!("{}{}", line.text, if line.slip { " (slip)" } else { "" });
        let mut lines = wrap_under(&text, area.width, LOG_PREFIX, LOG_INDENT);
        if rows + lines.len() > area.height.into() {
            if rows > 0 || area.is_empty() {
                break;
            }
            lines = vec![shorten(&(" ".repeat(LOG_PREFIX) + &text), area.width)];
        }
        rows += lines.len();
        shown.push((index, line, lines));
    }
    let (theme, mut y) = (canvas.theme, area.y);
    for (index, line, lines) in shown.into_iter().rev() {
        let tone = match line.slip {
            true => Tone::Alert,
            false if index + 1 == log.len() => Tone::Plain,
            false => Tone::Quiet,
        };
        let place = Rect {
            y,
            height: lines.len() as u16,
            ..area
        };
        for (text, row) in lines.iter().zip(place.rows()) {
            let words = text.trim_start();
            canvas.put(
                row.x + width(text) - width(words),
                row.y,
                words,
                theme.tone(tone),
            );
        }
        let x = canvas.put(
            area.x,
            y,
            &format!("{:>2}. ", index + 1),
            theme.tone(Tone::Quiet),
        );
        canvas.put(
            x,
            y,
            &format!("{} {:>+3}", line.played, line.banked),
            theme.tone(Tone::Of(line.played.player)),
        );
        canvas.button(place, Command::GoTo(index + 1));
        y = place.bottom();
    }
}
