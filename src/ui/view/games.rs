//! The games of a match, as a table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::regions::centred;
use super::text::{fitted_names, width};
use super::theme::Look;
use crate::rules::{ByPlayer, Player};
use crate::ui::scene::{GameRow, Tone};

const NUMBER_WIDTH: u16 = 4;
const CAPTURE: &str = "best capture";
const RESIGNED: &str = "resigned";

pub fn draw(
    rows: &[GameRow],
    names: &ByPlayer<String>,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) {
    if area.height < 2 {
        return;
    }
    let spacing = if area.width >= 50 { 3 } else { 2 };
    let fixed = NUMBER_WIDTH + width(CAPTURE) + 3 * spacing;
    let names = fitted_names(names, area.width.saturating_sub(fixed) / 2);
    let score = width(&names.south)
        .max(width(&names.north))
        .max(width(RESIGNED));
    let captured = |row: &GameRow| row.best_capture.map(|(_, shells)| shells);
    let best = rows.iter().filter_map(captured).max();

    let quiet = look.style(Tone::Quiet);
    let [south, north] = Player::BOTH
        .map(|player| Line::styled(&*names[player], look.style(Tone::Of(player))).right_aligned());
    let header = Row::new([
        Line::styled("game", quiet),
        south,
        north,
        Line::styled(CAPTURE, quiet).right_aligned(),
    ]);
    let first = rows.len().saturating_sub(usize::from(area.height) - 1);
    let body = rows[first..].iter().map(|row| {
        let [south, north] = Player::BOTH.map(|player| match row.tachi[player] {
            _ if player == row.winner && row.resigned => {
                Line::styled("★ won", look.style(Tone::Of(player)))
            }
            shells if player == row.winner => {
                Line::styled(format!("★ {shells:>2}"), look.style(Tone::Of(player)))
            }
            _ if row.resigned => RESIGNED.into(),
            shells => shells.to_string().into(),
        });
        let tone = if captured(row) == best {
            Tone::Alert
        } else {
            Tone::Plain
        };
        let capture = match row.best_capture {
            Some((played, shells)) => {
                Line::styled(format!("{shells} by {played}"), look.style(tone))
            }
            None => Line::default(),
        };
        Row::new([row.number.to_string().into(), south, north, capture].map(Line::right_aligned))
    });
    Table::new(body, [NUMBER_WIDTH, score, score, width(CAPTURE)])
        .header(header)
        .column_spacing(spacing)
        .render(centred(area, fixed + 2 * score), buffer);
}
