//! What lies in a hollow: its cowries and their number.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::{hollow_radius, rounded_span};
use super::theme::Paint;
use crate::rules::{HALF, Pit, Player};

/// A place for shells fills up: one cowrie, then two small ones, then heaps.
const WIDE_PLACE: [&str; 4] = ["◖◗", "●●", "◉●", "◉◉"];
const NARROW_PLACE: [&str; 2] = ["●", "◉"];

/// Three rows of three cells for each digit.
const BIG_DIGITS: [[&str; 10]; 3] = [
    [
        "┏━┓",
        "╺┓ ",
        "╺━┓",
        "╺━┓",
        "╻ ╻",
        "┏━╸",
        "┏━╸",
        "╺━┓",
        "┏━┓",
        "┏━┓",
    ],
    [
        "┃ ┃",
        " ┃ ",
        "┏━┛",
        " ━┫",
        "┗━┫",
        "┗━┓",
        "┣━┓",
        "  ┃",
        "┣━┫",
        "┗━┫",
    ],
    [
        "┗━┛",
        "╺┻╸",
        "┗━╸",
        "╺━┛",
        "  ╹",
        "╺━┛",
        "┗━┛",
        "  ╹",
        "┗━┛",
        "╺━┛",
    ],
];

/// `racing` says that the tachi count towards a goal.
pub fn draw(pit: Pit, shells: u8, hollow: Rect, racing: bool, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let mut rows = floor_rows(hollow, theme.is_carved());
    let numeral = if shells == 0 {
        theme.ink(Paint::Quiet)
    } else {
        theme.on_board(Paint::Numeral).bold()
    };
    // Rows are taken from the front: the lane's side of a hole, and the owner's side of a tachi.
    let is_tachi = matches!(pit, Pit::Tachi(_));
    if (pit.owner() == Player::North) != is_tachi {
        rows.reverse();
    }
    let mut lines = Vec::new();
    // A large zero on its own looks like a missing character.
    if is_tachi && hollow.width >= 10 && shells > 0 && !theme.look.ascii {
        let digits = |row: [&str; 10]| {
            shells
                .to_string()
                .bytes()
                .map(|digit| row[usize::from(digit - b'0')])
                .collect::<String>()
        };
        lines.extend(BIG_DIGITS.map(|row| (digits(row), numeral)));
    } else {
        lines.push((shells.to_string(), numeral));
    }
    if is_tachi {
        let goal = if hollow.width >= 10 {
            format!("of {HALF}")
        } else {
            format!("/{HALF}")
        };
        lines.extend(
            (racing && rows.iter().all(|row| row.width >= 3))
                .then(|| (goal, theme.on_board(Paint::Wood))),
        );
        if pit.owner() == Player::South {
            lines.reverse();
        }
        // The very end of a large tachi is too narrow for its number.
        if hollow.width >= 10 && theme.is_carved() {
            rows.remove(0);
        }
    } else if !theme.is_carved() && hollow.height > 2 {
        // A drawn hole has its number set into its wall.
        let y = if pit.owner() == Player::North {
            hollow.bottom() - 1
        } else {
            hollow.y
        };
        rows.insert(
            0,
            Rect {
                y,
                height: 1,
                ..hollow
            },
        );
        if hollow.width >= 6 {
            lines[0].0 = format!(" {shells} ");
        }
    }
    let heap = rows.split_off(lines.len().min(rows.len()));
    for ((text, style), row) in lines.iter().zip(rows) {
        canvas.centre(row, text, *style);
    }
    draw_heap(
        &heap,
        shells,
        is_tachi,
        theme.on_board(Paint::Shell),
        canvas,
    );
}

/// The whole cells of a hollow's floor, row by row.
fn floor_rows(hollow: Rect, carved: bool) -> Vec<Rect> {
    if !carved {
        let wall = u16::from(hollow.height > 2);
        return hollow.inner(Margin::new(wall, wall)).rows().collect();
    }
    let (size, radius) = (hollow.as_size(), hollow_radius(hollow.as_size()));
    let row = |y: u16| {
        let [upper, lower] =
            [2 * y, 2 * y + 1].map(|half_row| rounded_span(size, radius, half_row).0);
        let inset = upper
            .max(lower)
            .div_ceil(2)
            .max(u16::from(hollow.width >= 8));
        Rect::new(hollow.x + inset, hollow.y + y, hollow.width - 2 * inset, 1)
    };
    (0..hollow.height).map(row).collect()
}

/// Shells keep their places as more arrive. A hole fills from its middle, a tachi from its front.
fn draw_heap(rows: &[Rect], shells: u8, from_the_front: bool, style: Style, canvas: &mut Canvas) {
    let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let wide = widest >= 6 && !canvas.theme.look.ascii;
    let fills: &[&str] = if wide { &WIDE_PLACE } else { &NARROW_PLACE };
    let size = 1 + u16::from(wide);
    let spaced = places(rows, size, size + 1, from_the_front);
    let places = if widest >= 8 && spaced.len() >= shells.into() {
        spaced
    } else {
        places(rows, size, size, from_the_front)
    };
    for (index, &(x, y)) in places.iter().enumerate().take(shells.into()) {
        let layers = (usize::from(shells) - 1 - index) / places.len();
        canvas.put(x, y, fills[layers.min(fills.len() - 1)], style);
    }
}

fn places(rows: &[Rect], size: u16, pitch: u16, from_the_front: bool) -> Vec<(u16, u16)> {
    let mut places = Vec::new();
    for (depth, row) in rows.iter().enumerate() {
        let mut count = (row.width + pitch - size) / pitch;
        // Spaced rows are staggered like bricks.
        count -= u16::from(pitch > size && count > 2 && usize::from(count) % 2 == depth % 2);
        let left = row.x + (row.width + pitch - size - count * pitch) / 2;
        let rise = if from_the_front {
            8 * depth
        } else {
            2 * (2 * depth + 1).abs_diff(rows.len())
        };
        for x in (0..count).map(|place| left + place * pitch) {
            let run = usize::from((2 * x + size).abs_diff(2 * row.x + row.width));
            places.push((rise * rise + run * run, x, row.y));
        }
    }
    places.sort_by_key(|&(distance, ..)| distance);
    places.into_iter().map(|(_, x, y)| (x, y)).collect()
}
