//! What is written on the board about turns.
//!
//! The past is in pale words inside the bowls. The future is outside them: figures beside the
//! holes' names, and bright tags on the rim.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::geometry::Geometry;
use super::heap::Place;
use super::pen::Pen;
use super::text::width;
use super::theme::{Look, Paint};
use crate::rules::{Hole, Pit, Player};
use crate::solver::{Outcome, Verdict};
use crate::ui::scene::{BoardScene, Note, Route, Scene, Stop};

/// Writes what the last turn did at a pit, in a row of its bowl that has no shells.
pub fn draw_past(shown: &BoardScene, pit: Pit, places: &[Place], board: &Geometry, pen: &mut Pen) {
    let Some(past) = shown.past.as_ref().filter(|_| !board.scale.is_compact()) else {
        return;
    };
    let bowl = board.bowl(pit);
    let lines = match past.taken.iter().find(|&&(from, _)| from == pit) {
        Some((_, shells)) if bowl.width < 9 => vec!["took".to_owned(), shells.to_string()],
        Some((_, shells)) => vec![format!("took {shells}")],
        None if past.played.pit() == pit => vec!["began".to_owned()],
        None => return,
    };
    let shells = &places[..places.len().min(shown.counts[pit].into())];
    let free_rows = bowl
        .inner(Margin::new(0, 1))
        .rows()
        .filter(|row| !shells.iter().any(|place| place.area.intersects(*row)));
    let off_centre = |row: &Rect| (2 * row.y + 1).abs_diff(2 * bowl.y + bowl.height);
    if let Some(row) = free_rows.min_by_key(off_centre) {
        let style = pen.look.on_board(Paint::Pale(past.played.player));
        for (line, y) in lines.iter().zip(row.y..) {
            pen.centre(Rect { y, ..row }, line, style);
        }
    }
}

/// Names each hole, with its note.
pub fn draw_labels(scene: &Scene, board: &Geometry, pen: &mut Pen) {
    let (shown, look) = (&scene.board, pen.look);
    for player in Player::BOTH {
        let is_up = scene.status.is_some_and(|(seat, _)| seat == player);
        for pit in Hole::ALL.map(|hole| Pit::Hole(player, hole)) {
            let style = if shown.cursor == Some(pit) {
                look.patch(Paint::Player(player))
            } else if is_up {
                look.on_board(Paint::Numeral).bold()
            } else {
                look.on_board(Paint::Faint)
            };
            let note = shown.notes.iter().find(|&&(noted, _)| noted == pit);
            match note.and_then(|&(_, note)| describe(note, look)) {
                Some(note) => draw_noted_label(pit, style, note, board, pen),
                None if shown.cursor == Some(pit) => {
                    pen.centre(board.label(pit), &format!(" {pit} "), style);
                }
                None => pen.centre(board.label(pit), &pit.to_string(), style),
            }
        }
        draw_legend(shown, player, board, pen);
    }
}

fn draw_noted_label(
    pit: Pit,
    style: Style,
    note: (String, Style),
    board: &Geometry,
    pen: &mut Pen,
) {
    let (mut area, name, (note, note_style)) = (board.label(pit), pit.to_string(), note);
    let both = width(&name) + 1 + width(&note);
    if board.scale.is_compact() {
        pen.centre(area, &name, style);
        area.y = match pit.owner() {
            Player::North => area.y + 1,
            Player::South => area.y - 1,
        };
        pen.centre(area, &note, note_style);
    } else if both <= area.width {
        let x = area.x + (area.width - both) / 2;
        pen.centre(area, &" ".repeat(both.into()), Style::new());
        pen.write(Position::new(x, area.y), &name, style);
        pen.write(
            Position::new(x + both - width(&note), area.y),
            &note,
            note_style,
        );
    } else {
        pen.centre(area, &note, note_style);
    }
}

/// Says what a row's notes are, at the end of the row where no tachi is named.
fn draw_legend(shown: &BoardScene, player: Player, board: &Geometry, pen: &mut Pen) {
    let word = match shown.notes.iter().find(|(pit, _)| pit.owner() == player) {
        Some((_, Note::Gain(_))) => "gain",
        Some(_) if shown.lines.is_some() && !board.scale.is_compact() => "margin",
        _ => return,
    };
    let area = Rect {
        y: board.label(Pit::Tachi(player)).y,
        ..board.label(Pit::Tachi(player.other()))
    };
    // It points along the row, or it would seem to name the tachi beside it.
    let gap = if area.width > width(word) + 1 {
        " "
    } else {
        ""
    };
    let legend = if board.direction.runs_right(player) {
        format!("{word}{gap}►")
    } else {
        format!("◄{gap}{word}")
    };
    pen.centre(area, &legend, pen.look.on_board(Paint::Gain));
}

fn describe(note: Note, look: Look) -> Option<(String, Style)> {
    let (words, wins, best) = match note {
        Note::Gain(gain) => return Some((format!("+{gain}"), look.on_board(Paint::Gain).bold())),
        Note::Margin { margin, best } => (format!("{margin:+}"), margin > 0, best),
        Note::Verdict { verdict, best } => match verdict {
            Verdict::Unknown => return None,
            Verdict::Estimate { lead, .. } => {
                return Some((format!("{lead:+}?"), look.on_board(Paint::Numeral)));
            }
            Verdict::Proven { outcome, .. } => match (verdict.margin(), outcome) {
                (Some(margin), _) => return describe(Note::Margin { margin, best }, look),
                (None, Outcome::Win) => ("win".to_owned(), true, best),
                (None, Outcome::Loss) => ("loss".to_owned(), false, best),
            },
        },
    };
    let style = match (wins, look.is_carved()) {
        (true, _) => look.patch(Paint::Win),
        (false, true) => look.patch(Paint::Loss),
        (false, false) => look.on_board(Paint::Shell),
    };
    Some((if best { words + "★" } else { words }, style))
}

pub fn draw_route(route: &Route, board: &Geometry, pen: &mut Pen) {
    for pit in Pit::all() {
        let stops: Vec<Stop> = route
            .stops
            .iter()
            .filter_map(|&(at, stop)| (at == pit).then_some(stop))
            .collect();
        let paint = match stops.last() {
            None => continue,
            Some(Stop::Take(_) | Stop::End) => Paint::Prize,
            Some(_) if pen.look.is_carved() => Paint::Pale(route.player),
            Some(_) => Paint::Player(route.player),
        };
        let area = board.tag(pit);
        pen.centre(area, &tag(&stops, area.width), pen.look.patch(paint));
    }
}

/// The fullest account of a pit's stops that fits.
fn tag(stops: &[Stop], room: u16) -> String {
    let mut laps = Vec::new();
    let mut endings = Vec::new();
    for &stop in stops {
        match stop {
            Stop::Lap(number) => laps.push(number),
            // It is the only tag on the board, so it may be wider than its hole.
            Stop::Relay => return " relay ".to_owned(),
            Stop::End => endings = vec!["end".to_owned()],
            Stop::Take(shells) => endings = vec![format!("take {shells}"), format!("+{shells}")],
        }
    }
    let numbers: Vec<String> = laps.iter().map(usize::to_string).collect();
    let all = numbers.join(",");
    let mut choices = match (laps.as_slice(), endings.first()) {
        // The cursor already shows where the first lap is lifted.
        ([] | [1], Some(_)) | ([], None) => Vec::new(),
        (_, Some(ending)) => vec![
            format!("lap {all}, {ending}"),
            format!("lap {all}, take"),
            format!("{all}, {ending}"),
            format!("{all},take"),
        ],
        (&[only], None) => vec![format!("lap {only}"), ordinal(only), all],
        ([first, ..], None) => vec![format!("lap {all}"), all, format!("{first}…")],
    };
    choices.append(&mut endings);
    match choices.into_iter().find(|words| width(words) <= room) {
        Some(words) if width(&words) + 2 <= room => format!(" {words} "),
        words => words.unwrap_or_default(),
    }
}

/// On the smallest board a bare number would look like a count of shells.
fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
