//! A page in a frame, with the rows that fit and the keys that apply.

use ratatui::layout::{Margin, Rect, Size};

use super::SMALLEST;
use super::bars::{draw_footer, draw_keys};
use super::canvas::Canvas;
use super::outline::{LIGHT, frame};
use super::text::{shorten, tail, wrap};
use super::theme::Paint;
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{Row, Sheet, Tone};

/// The width that the names of keys and fields have.
pub const KEY_COLUMN: u16 = 10;
const WIDEST: u16 = 80;
const CAPTION_ROWS: u16 = 2;

fn outer(size: Size) -> Rect {
    let width = size.width.min(WIDEST);
    Rect::new(
        (size.width - width) / 2,
        0,
        width,
        size.height.saturating_sub(1),
    )
}

fn inner(outer: Rect) -> Rect {
    outer.inner(Margin::new(if outer.width >= 60 { 3 } else { 2 }, 1))
}

/// The room for a sheet's rows. A window that is too small to show them counts as the smallest.
pub fn sheet_room(size: Size, with_caption: bool) -> Size {
    let room = inner(outer(Size::new(
        size.width.max(SMALLEST.width),
        size.height.max(SMALLEST.height),
    )));
    Size::new(
        room.width,
        room.height
            .saturating_sub(if with_caption { CAPTION_ROWS } else { 0 }),
    )
}

pub fn draw(sheet: &Sheet, canvas: &mut Canvas) {
    let (size, theme) = (canvas.area().as_size(), canvas.theme);
    let page = usize::from(sheet_room(size, sheet.caption.is_some()).height);
    let mut outer = outer(size);
    // A short sheet gets a frame of its own size, and a blank row above and below its rows.
    let spare = page.saturating_sub(sheet.rows.len()) as u16;
    let padding = u16::from(spare >= 2);
    (outer.y, outer.height) = (
        (spare - 2 * padding) / 2,
        outer.height - (spare - 2 * padding),
    );
    let room = inner(outer);

    frame(outer, LIGHT, theme.ink(Paint::Wood), canvas);
    canvas.centre(
        outer,
        &format!(" {} ", sheet.title),
        theme.tone(Tone::Alert),
    );
    let scroll = sheet.scroll.min(sheet.rows.len().saturating_sub(page));
    for ((index, row), area) in sheet
        .rows
        .iter()
        .enumerate()
        .skip(scroll)
        .take(page)
        .zip(room.rows().skip(padding.into()))
    {
        draw_row(row, index, area, canvas);
    }
    let more = [
        (scroll > 0, outer.y, " ↑ more ", Command::PageUp),
        (
            scroll + page < sheet.rows.len(),
            outer.bottom() - 1,
            " ↓ more ",
            Command::PageDown,
        ),
    ];
    for (_, y, text, command) in more.into_iter().filter(|&(applies, ..)| applies) {
        canvas.put_button(
            outer.right() - 10,
            y,
            text,
            theme.tone(Tone::Alert),
            command,
        );
    }
    let caption = sheet
        .caption
        .iter()
        .flat_map(|caption| wrap(caption, room.width));
    for (line, y) in caption.zip(room.bottom() - CAPTION_ROWS..room.bottom()) {
        canvas.put(room.x, y, &line, theme.tone(Tone::Quiet));
    }
    draw_footer(
        &sheet.footer,
        false,
        Rect::new(room.x, outer.bottom(), room.width, 1),
        canvas,
    );
}

fn draw_row(row: &Row, index: usize, area: Rect, canvas: &mut Canvas) {
    let (theme, after_keys) = (canvas.theme, area.x + KEY_COLUMN);
    match *row {
        Row::Text(tone, ref text) => drop(canvas.put(area.x, area.y, text, theme.tone(tone))),
        Row::Keys(commands, ref meaning) => {
            draw_keys(commands, area.x, area.y, canvas);
            match commands.last() {
                Some(&command) => canvas.put_button(
                    after_keys,
                    area.y,
                    meaning,
                    theme.tone(Tone::Plain),
                    command,
                ),
                None => canvas.put(after_keys, area.y, meaning, theme.tone(Tone::Plain)),
            };
        }
        Row::Field {
            label,
            ref value,
            selected,
            typing,
            locked,
        } => {
            canvas.button(area, Command::Option(index));
            let tone = if locked { Tone::Quiet } else { Tone::Plain };
            canvas.put(
                area.x,
                area.y,
                label,
                theme.tone(if selected { Tone::Alert } else { tone }),
            );
            let room = area.width - KEY_COLUMN - 4;
            match (selected, typing) {
                (_, true) => canvas.put(
                    after_keys,
                    area.y,
                    &format!("  {}▏ ", tail(value, room)),
                    theme.chip(Paint::Hollow),
                ),
                (true, _) => canvas.put(
                    after_keys,
                    area.y,
                    &format!("► {} ", shorten(value, room)),
                    theme.chip(Paint::Edge),
                ),
                _ => canvas.put(
                    after_keys + 2,
                    area.y,
                    &shorten(value, room),
                    theme.tone(tone),
                ),
            };
        }
    }
}
