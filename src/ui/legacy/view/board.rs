//! The board and all that is written on it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::text::width;
use super::theme::Paint;
use super::{outline, shells, wood};
use crate::rules::{Action, Goal, Hole, Pit, Player};
use crate::solver::{Outcome, Verdict};
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{Board, Hand, Mark, Note};

pub fn draw(board: &Board, geometry: Geometry, canvas: &mut Canvas) {
    let floor = |pit: Pit| match board.hand {
        Some(hand) if hand.pit == pit => Paint::Lit(hand.player),
        _ if board.cursor == Some(pit) => Paint::Lit(pit.owner()),
        _ if board
            .notes
            .iter()
            .any(|&(noted, note)| noted == pit && matches!(note, Note::Lands(_))) =>
        {
            Paint::Target
        }
        _ => Paint::Hollow,
    };
    if canvas.theme.is_carved() {
        wood::draw(geometry, floor, canvas);
    } else {
        outline::draw(geometry, floor, canvas);
    }
    draw_arrows(board, geometry, canvas);
    for pit in Pit::all() {
        shells::draw(
            pit,
            board.counts[pit],
            geometry.hollow(pit),
            board.readings.goal == Goal::Half,
            canvas,
        );
        draw_label(board, pit, geometry, canvas);
        draw_note(board, pit, geometry, canvas);
        canvas.button(geometry.target(pit), Command::Touch(pit));
    }
    if let Some(hand) = board.hand {
        draw_hand(hand, geometry, canvas);
    }
    if let (Some(words), Some(middle)) = (&board.plaque, geometry.middle()) {
        canvas.centre(
            middle,
            &format!("  {words}  "),
            canvas.theme.chip(Paint::Hollow),
        );
    }
}

/// An arrow in each gap of each lane, the last of them pointing at the tachi.
fn draw_arrows(board: &Board, geometry: Geometry, canvas: &mut Canvas) {
    for (player, hole) in Player::BOTH
        .into_iter()
        .flat_map(|player| Hole::ALL.map(|hole| (player, hole)))
    {
        let lane = geometry.note(Pit::Hole(player, hole));
        let (x, arrow) = if board.direction.runs_right(player) {
            (lane.right() - 1, "►")
        } else {
            (lane.x, "◄")
        };
        canvas.put(x, lane.y, arrow, canvas.theme.on_board(Paint::Burnt));
    }
}

fn draw_label(board: &Board, pit: Pit, geometry: Geometry, canvas: &mut Canvas) {
    let (place, theme) = (geometry.label(pit), canvas.theme);
    let is_roomy = place.width >= if matches!(pit, Pit::Tachi(_)) { 10 } else { 8 };
    let (text, style) = match pit {
        Pit::Tachi(player) => (player.to_string(), theme.chip(Paint::Player(player))),
        Pit::Hole(player, _) if board.cursor == Some(pit) => {
            (pit.to_string(), theme.chip(Paint::Player(player)))
        }
        Pit::Hole(player, _) if board.mover == Some(player) => {
            (pit.to_string(), theme.on_board(Paint::Burnt).bold())
        }
        Pit::Hole(..) => (pit.to_string(), theme.on_board(Paint::Burnt)),
    };
    let text = if is_roomy { format!(" {text} ") } else { text };
    // In the smallest holes a label leans left, and leaves a cell for its mark.
    let drawn = canvas.centre(place, &text, style);
    let symbols: String = marks(board, pit)
        .rev()
        .take(if is_roomy { 2 } else { 1 })
        .map(|mark| ["○", "◆", "×"][mark as usize])
        .collect();
    if matches!(pit, Pit::Hole(..)) {
        canvas.put(
            drawn.right(),
            drawn.y,
            &symbols,
            theme.on_board(Paint::Burnt).bold(),
        );
    }
}

fn marks(board: &Board, pit: Pit) -> impl DoubleEndedIterator<Item = Mark> {
    board
        .marks
        .iter()
        .filter(move |&&(marked, _)| marked == pit)
        .map(|&(_, mark)| mark)
}

/// Writes the first wording that fits between two arrows.
fn put_fitting(wordings: &[String], place: Rect, style: Style, canvas: &mut Canvas) {
    let room = place.width - 2;
    if let Some(text) = wordings.iter().find(|text| width(text) <= room) {
        let padded = if width(text) + 2 <= room {
            format!(" {text} ")
        } else {
            text.clone()
        };
        canvas.centre(
            Rect {
                x: place.x + 1,
                width: room,
                ..place
            },
            &padded,
            style,
        );
    }
}

fn draw_note(board: &Board, pit: Pit, geometry: Geometry, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let note = board
        .notes
        .iter()
        .find(|&&(noted, _)| noted == pit)
        .map(|&(_, note)| note);
    let (wordings, style) = match (note, marks(board, pit).next_back()) {
        (Some(Note::Verdict { verdict, best }), _) => {
            let style = match verdict.outcome() {
                Some(Outcome::Win) => theme.chip(Paint::Win),
                Some(Outcome::Loss) if theme.is_carved() => theme.chip(Paint::Loss),
                _ => theme.on_board(Paint::Burnt),
            };
            (verdict_wordings(verdict, best), style)
        }
        (Some(Note::Lands(sequel)), _) => (
            vec![sequel.to_owned(), pointer(pit).to_owned()],
            theme.chip(Paint::Target),
        ),
        (Some(Note::Becomes(shells)), _) => (vec![format!("={shells}")], theme.chip(Paint::Target)),
        (Some(Note::Slip), _) => (
            vec!["slip".to_owned(), "!".to_owned()],
            theme.chip(Paint::Loss),
        ),
        (None, Some(mark)) if board.hand.is_none() => {
            let word = ["start", "end", "taken"][mark as usize];
            // A tachi's label leaves no room for a mark.
            let wordings = match pit {
                Pit::Tachi(_) => vec!["◆ end".to_owned(), "◆".to_owned()],
                Pit::Hole(..) if geometry.scale.hole.width >= 6 => vec![word.to_owned()],
                Pit::Hole(..) => Vec::new(),
            };
            (wordings, theme.on_board(Paint::Burnt).bold())
        }
        _ => return,
    };
    put_fitting(&wordings, geometry.note(pit), style, canvas);
}

fn verdict_wordings(verdict: Verdict, best: bool) -> Vec<String> {
    let (long, short) = match verdict {
        Verdict::Unknown => ("?".to_owned(), "?".to_owned()),
        Verdict::Estimate { lead, .. } => (format!("est {lead:+}"), format!("~{lead:+}")),
        Verdict::Proven { outcome, turns, .. } => {
            let (word, letter) = if outcome == Outcome::Win {
                ("win", "W")
            } else {
                ("lose", "L")
            };
            turns.map_or((word.to_owned(), letter.to_owned()), |turns| {
                (format!("{word} {turns}"), format!("{letter}{turns}"))
            })
        }
    };
    let star = if best { "★" } else { "" };
    let turns = verdict
        .turns()
        .filter(|_| best)
        .map(|turns| format!("★{turns}"));
    let starred = [
        format!("{star}{long}"),
        format!("{star}{}", long.replace(' ', "")),
        format!("{star}{short}"),
    ];
    starred
        .into_iter()
        .chain(turns)
        .chain([short, "~".to_owned()])
        .collect()
}

/// Points from a pit's note at the pit.
fn pointer(pit: Pit) -> &'static str {
    if pit.owner() == Player::South {
        "▼"
    } else {
        "▲"
    }
}

fn draw_hand(hand: Hand, geometry: Geometry, canvas: &mut Canvas) {
    let Hand {
        player,
        pit,
        shells,
        action,
    } = hand;
    let style = canvas.theme.chip(Paint::Player(player));
    let wordings = match shells {
        0 => vec![pointer(pit).to_owned()],
        _ => vec![
            format!("{} {shells}", pointer(pit)),
            format!("{}{shells}", pointer(pit)),
        ],
    };
    put_fitting(&wordings, geometry.note(pit), style, canvas);
    let Some(middle) = geometry.middle() else {
        return;
    };
    let word = match action {
        Action::Relay => "relay! ",
        Action::Capture | Action::Bank => "capture! ",
        Action::Lift | Action::Drop => "",
    };
    // The shells in hand travel along the middle of the board, as near to the pit as they can.
    let held = format!(
        " {word}{}{} ",
        "◖◗".repeat(shells.min(7).into()),
        if shells > 7 { "…" } else { "" }
    );
    if shells > 0 {
        let hollow = geometry.hollow(pit);
        let x = (hollow.x + hollow.width / 2)
            .saturating_sub(width(&held) / 2)
            .min(middle.right() - width(&held))
            .max(middle.x);
        canvas.put(x, middle.y, &held, canvas.theme.chip(Paint::Lit(player)));
    }
}
