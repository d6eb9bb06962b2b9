//! The turns so far, as a table whose figures add up.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::regions::centred;
use super::text::width;
use super::theme::Look;
use crate::rules::{ByPlayer, Ending, Pit};
use crate::ui::scene::{LogRow, Tone};

const HEADINGS: [&str; 9] = [
    "turn", "player", "hole", "laps", "to tachi", "captured", "gain", "total", "",
];
/// The columns that a narrow window keeps: the hole, and the sum.
const NEEDED: [usize; 5] = [2, 4, 5, 6, 7];
const FIGURES: [usize; 5] = [0, 3, 4, 6, 7];
const SPACING: u16 = 2;
const WIDEST: u16 = 78;

/// The index of the first turn in view.
fn first_shown(rows: &[LogRow], area: Rect) -> usize {
    rows.len()
        .saturating_sub(area.height.saturating_sub(1).into())
}

pub fn draw(
    rows: &[LogRow],
    names: &ByPlayer<String>,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) {
    let first = first_shown(rows, area);
    if first == rows.len() {
        return;
    }
    let name = width(&names.south).max(width(&names.north)).max(6);
    let widths = [4, name, 4, 4, 8, 10, 4, 5, 10];
    let span = |columns: &[usize]| {
        columns
            .iter()
            .map(|&column| widths[column] + SPACING)
            .sum::<u16>()
            - SPACING
    };
    let mut columns: Vec<usize> = (0..HEADINGS.len()).collect();
    if span(&columns) > area.width {
        columns.retain(|&column| column != 1 && column != 3);
    }
    if span(&columns) > area.width {
        columns = NEEDED.into();
    }
    let pick = |cells: [Line<'static>; 9]| {
        Row::new(columns.iter().map(|&column| {
            if FIGURES.contains(&column) {
                cells[column].clone().right_aligned()
            } else {
                cells[column].clone()
            }
        }))
    };
    let body = rows.iter().enumerate().skip(first).map(|(index, row)| {
        let is_latest = index + 1 == rows.len();
        let tone = if is_latest { Tone::Plain } else { Tone::Quiet };
        pick(cells(row, index + 1, names, look)).style(look.style(tone))
    });
    // The remarks are mostly blank, so the table is centred without them where there is room.
    let remarks = if columns.len() > NEEDED.len() {
        widths[8] + SPACING
    } else {
        0
    };
    let mut place = centred(area, span(&columns));
    place.x = (place.x + remarks / 2).min(area.right() - place.width);
    Table::new(body, columns.iter().map(|&column| widths[column]))
        .header(pick(HEADINGS.map(Line::from)).style(look.style(Tone::Quiet)))
        .column_spacing(SPACING)
        .render(place, buffer);
}

fn cells(row: &LogRow, number: usize, names: &ByPlayer<String>, look: Look) -> [Line<'static>; 9] {
    let (turn, played) = (&row.turn, row.turn.played());
    let (captured, place) = match turn.ending() {
        Ending::Tachi => (0, String::new()),
        Ending::Capture { shells, .. } => (shells, format!(" at {}", turn.last_pit())),
    };
    let remark = match (row.hinted, turn.passer()) {
        (true, Some(_)) => "hint, pass".to_owned(),
        (false, Some(passer)) => format!("{} passes", passer.letter()),
        (true, None) => "hint".to_owned(),
        (false, None) => String::new(),
    };
    let own = look.style(Tone::Of(played.player));
    [
        number.to_string().into(),
        Line::styled(names[played.player].clone(), own.not_bold()),
        Line::styled(played.to_string(), own),
        turn.laps().len().to_string().into(),
        (turn.banked() - captured).to_string().into(),
        format!("+ {captured:>2}{place}").into(),
        format!("= {:>2}", turn.banked()).into(),
        Line::styled(
            turn.after().shells(Pit::Tachi(played.player)).to_string(),
            own,
        ),
        remark.into(),
    ]
}

pub fn turn_at(rows: &[LogRow], area: Rect, point: Position) -> Option<usize> {
    let turn = first_shown(rows, area) + usize::from(point.y - area.y);
    let is_on_row = point.y > area.y && centred(area, WIDEST).contains(point);
    (is_on_row && turn <= rows.len()).then_some(turn)
}
