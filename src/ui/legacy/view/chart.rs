//! The review's chart. North's tachi grows up and South's down from a strip that says who held the win.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::theme::Paint;
use crate::rules::{HALF, Player};
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{Chart, Column, Tone};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const GUTTER: u16 = 12;
const WIDEST_COLUMN: u16 = 5;

/// In a single row there is only the strip.
pub fn draw(chart: &Chart, area: Rect, canvas: &mut Canvas) {
    let bar_rows = area.height.saturating_sub(2) / 2;
    let (strip_y, axis_y) = (area.y + bar_rows, area.y + 2 * bar_rows + 1);
    let gutter = if area.width >= 60 { GUTTER } else { 4 };
    let room = area.width - gutter;
    let pitch = (room / chart.columns.len() as u16).clamp(1, WIDEST_COLUMN);
    let shown = chart.columns.len().min((room / pitch).into());
    let first = chart
        .current
        .saturating_sub(shown / 2)
        .min(chart.columns.len() - shown);
    let left = area.x + (room - shown as u16 * pitch) / 2;

    let is_roomy = gutter == GUTTER;
    let mut label = |y: u16, long: &str, short: &str, tone: Tone| {
        canvas.put(
            left,
            y,
            if is_roomy { long } else { short },
            canvas.theme.tone(tone),
        )
    };
    label(strip_y, "win held by", "win", Tone::Plain);
    if bar_rows > 0 {
        label(area.y, "North tachi", "N", Tone::Of(Player::North));
        label(axis_y - 1, "South tachi", "S", Tone::Of(Player::South));
        label(axis_y, "turn", "", Tone::Quiet);
    }
    for (turn, column) in chart.columns.iter().enumerate().skip(first).take(shown) {
        let place = Rect::new(
            left + gutter + (turn - first) as u16 * pitch,
            strip_y,
            pitch,
            1,
        );
        canvas.button(
            Rect {
                y: area.y,
                height: area.height,
                ..place
            },
            Command::GoTo(turn),
        );
        draw_holder(
            column,
            place,
            bar_rows == 0 && turn == chart.current,
            canvas,
        );
        if bar_rows > 0 {
            Player::BOTH
                .into_iter()
                .for_each(|player| draw_bar(player, column.tachi[player], place, bar_rows, canvas));
            if turn % if pitch >= 3 { 1 } else { 5 } == 0 {
                canvas.put(
                    place.x + pitch.saturating_sub(2) / 2,
                    axis_y,
                    &turn.to_string(),
                    canvas.theme.tone(Tone::Quiet),
                );
            }
        }
    }
    if bar_rows > 0 {
        let x =
            left + gutter + (chart.current - first) as u16 * pitch + pitch.saturating_sub(2) / 2;
        canvas.put(
            x,
            axis_y,
            if pitch >= 2 { "▲ " } else { "▲" },
            canvas.theme.tone(Tone::Alert),
        );
    }
}

fn draw_holder(column: &Column, place: Rect, is_pointed_at: bool, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let letter = column.holder.map_or('?', Player::letter);
    let text = match place.width {
        _ if is_pointed_at => "▼".to_owned(),
        2.. if column.slip => format!("{letter}!"),
        _ => letter.to_string(),
    };
    let style = column.holder.map_or(theme.tone(Tone::Quiet), |holder| {
        theme.chip(Paint::Lit(holder))
    });
    let indent = " ".repeat(usize::from(place.width.saturating_sub(2) / 2));
    canvas.put(
        place.x,
        place.y,
        &format!("{:1$}", indent + &text, place.width.into()),
        style,
    );
}

fn draw_bar(player: Player, shells: u8, strip: Rect, rows: u16, canvas: &mut Canvas) {
    let eighths = (u16::from(shells.min(HALF)) * rows * 8).div_ceil(HALF.into());
    let thickness = usize::from(strip.width - u16::from(strip.width >= 3));
    let ink = canvas.theme.ink(Paint::Player(player));
    for row in 0..eighths.div_ceil(8) {
        let filled = usize::from((eighths - 8 * row).min(8));
        // Blocks only grow upwards, so a hanging one is the reverse of the gap under it.
        let (y, symbol, style): (u16, &str, Style) = match player {
            Player::North => (strip.y - 1 - row, EIGHTHS[filled], ink),
            Player::South if canvas.theme.look.ascii => {
                (strip.y + 1 + row, if filled >= 4 { "#" } else { "\"" }, ink)
            }
            Player::South => (strip.y + 1 + row, EIGHTHS[8 - filled], ink.reversed()),
        };
        canvas.put(strip.x, y, &symbol.repeat(thickness), style);
    }
}
