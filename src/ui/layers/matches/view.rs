//! The list of matches as a table, over a small picture of the chosen one's board.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::Matches;
use crate::history::Summary;
use crate::narrate;
use crate::record::clean;
use crate::ui::command::Command;
use crate::ui::context::Context;
use crate::ui::scene::Tone;
use crate::ui::sheet::{self, Sheet};
use crate::ui::view::{THUMBNAIL, draw_thumbnail, sentence_names};

const WIDTH: u16 = 88;
const FEWEST_ROWS: usize = 6;
const MOST_ROWS: usize = 24;
/// From this width every column fits.
const WIDE: u16 = 70;
/// Below this height the picture gives way to the rows.
const TALL: u16 = 14;

struct Parts {
    sheet: Sheet,
    filter: Rect,
    list: Rect,
    picture: Rect,
    caption: Rect,
}

/// The list keeps its height while a filter narrows it.
fn parts(context: &Context, area: Rect) -> Parts {
    let rows = context
        .referee
        .history()
        .matches
        .len()
        .clamp(FEWEST_ROWS, MOST_ROWS);
    let sheet = Sheet::new(area, Size::new(WIDTH, rows as u16 + 3 + THUMBNAIL.height));
    let has_picture = sheet.inside.height >= TALL && sheet.inside.width >= WIDE;
    let (picture, gap) = if has_picture {
        (THUMBNAIL, 1)
    } else {
        (Size::new(0, 2), 0)
    };
    let rows = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(picture.height),
    ];
    let [filter, list, below] = Layout::vertical(rows).spacing(gap).areas(sheet.inside);
    let columns = [Constraint::Length(picture.width), Constraint::Fill(1)];
    let [picture, caption] = Layout::horizontal(columns).spacing(2 * gap).areas(below);
    Parts {
        sheet,
        filter,
        list,
        picture,
        caption,
    }
}

pub fn page(context: &Context) -> u16 {
    parts(context, context.area()).list.height
}

fn in_view(matches: &Matches, rows: usize, list: Rect) -> Range<usize> {
    sheet::rows_in_view(matches.selected(rows), rows, list.height)
}

pub fn draw(matches: &Matches, context: &Context, area: Rect, buffer: &mut Buffer) {
    let (look, parts, rows) = (context.look, parts(context, area), matches.rows(context));
    let history = context.referee.history();
    let count = match rows.len() {
        _ if !history.complete => "reading...".to_owned(),
        0 => String::new(),
        rows => format!("{} of {rows}", matches.selected(rows) + 1),
    };
    parts.sheet.draw("Saved matches", &count, buffer, look);
    filter_line(matches, context, parts.filter.width).render(parts.filter, buffer);

    let is_wide = parts.list.width >= WIDE;
    let number_width = history.matches.len().to_string().len() as u16 + 1;
    // Names go last: terminals disagree on the width of some scripts, which shifts all that follows.
    let widths: &[u16] = if is_wide {
        &[number_width, 16, 10, 5]
    } else {
        &[11, 3]
    };
    let widths = widths
        .iter()
        .map(|&width| Constraint::Length(width))
        .chain([Constraint::Fill(1)]);
    let table = in_view(matches, rows.len(), parts.list).map(|index| {
        let is_selected = index == matches.selected(rows.len());
        row(rows[index], is_wide).style(if is_selected {
            look.selected()
        } else {
            Style::new()
        })
    });
    Table::new(table, widths)
        .column_spacing(1 + u16::from(is_wide))
        .render(parts.list, buffer);

    let chosen = matches.chosen(context);
    if let Some(details) = chosen.and_then(|summary| summary.details.as_ref())
        && !parts.picture.is_empty()
    {
        draw_thumbnail(details.position, parts.picture, buffer, look);
    }
    let mut caption: Vec<_> = context
        .notices
        .iter()
        .map(|notice| (Tone::Alert, notice.clone()))
        .collect();
    match chosen {
        // A narrow row has no room for the state, or for long names.
        Some(summary) if !is_wide => caption.push((Tone::Plain, narrate::summary(summary) + ".")),
        Some(summary) => {
            let about = summary.details.as_ref().map(narrate::latest_game);
            caption.extend(about.map(|about| (Tone::Plain, about)));
            let file = summary.path.file_name().unwrap_or_default();
            caption.push((Tone::Quiet, clean(&file.to_string_lossy())));
        }
        None if !history.complete => {}
        None if history.matches.is_empty() => {
            caption.push((
                Tone::Plain,
                "There are none. A match saves itself from its first turn.".to_owned(),
            ));
        }
        None => caption.push((Tone::Plain, "Nobody of that name has played.".to_owned())),
    }
    let area = if chosen.is_some() {
        parts.caption
    } else {
        parts.list
    };
    sheet::wrapped(caption, area.width, look).render(area, buffer);
}

fn filter_line(matches: &Matches, context: &Context, width: u16) -> Line<'static> {
    let (look, room) = (context.look, width.saturating_sub(9));
    match matches.filter.0.as_str() {
        _ if matches.is_typing => Line::styled(
            format!("Player: {}", matches.filter.shown(room)),
            look.style(Tone::Strong),
        ),
        "" => Line::styled(
            format!("Every player ({} finds one)", Command::Find),
            look.style(Tone::Quiet),
        ),
        name => Line::styled(format!("Player: {name}"), look.style(Tone::Strong)),
    }
}

fn row((number, summary): (usize, &Summary), is_wide: bool) -> Row<'static> {
    let (score, players) = summary
        .details
        .as_ref()
        .map_or(Default::default(), |details| {
            let (wins, names) = (details.score.wins, sentence_names(&details.seats.names()));
            let level = details
                .seats
                .computer
                .map(|computer| format!(" ({})", computer.level));
            let players = format!(
                "{} v {}{}",
                names.south,
                names.north,
                level.unwrap_or_default()
            );
            (format!("{}-{}", wins.south, wins.north), players)
        });
    if is_wide {
        let number = Line::from(number.to_string()).right_aligned();
        let rest = [
            summary.played.clone(),
            summary.state().to_owned(),
            score,
            players,
        ];
        Row::new([number].into_iter().chain(rest.map(Line::from)))
    } else {
        let without_year = summary.played.split_once('-').map_or("", |(_, rest)| rest);
        Row::new([without_year.to_owned(), score, players])
    }
}

pub fn command_at(
    matches: &Matches,
    context: &Context,
    area: Rect,
    point: Position,
) -> Option<Command> {
    let parts = parts(context, area);
    // A mouse cannot type a name, so it steps through them.
    let on_filter = parts.filter.contains(point).then_some(Command::Right);
    let rows = in_view(matches, matches.rows(context).len(), parts.list);
    sheet::row_at(rows, parts.list, point).or(on_filter)
}
