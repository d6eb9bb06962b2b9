//! The words that say what part each marked pit plays in a turn.

use ratatui::buffer::Buffer;

use super::Board;
use crate::coach::Mark;
use crate::rules::{Pit, Player};
use crate::ui::text::width;
use crate::ui::theme::Paint;

/// A word stands beside its pit, and points at it. Where another word has that place already, it
/// joins the hole's name instead.
pub fn render(board: &Board, buf: &mut Buffer) {
    let layout = &board.layout;
    let mut told = Vec::new();
    let mut taken = Vec::new();
    for &(pit, mark) in &board.view.marks {
        let Some((word, paint)) = word_for(board, pit, mark) else {
            continue;
        };
        // A long turn may relay from one hole twice.
        if told.contains(&(pit, mark)) {
            continue;
        }
        told.push((pit, mark));

        let style = board.look.patch(paint);
        let sign = layout.sign(pit);
        let label = layout.label(pit);
        if !taken.contains(&sign) {
            let text = fitted(pointer_from_sign(pit), word, layout.pitch);
            board.write_tag(sign, &text, style, buf);
            taken.push(sign);
        } else if !taken.contains(&label) && board.view.cost(pit).is_none() {
            let text = fitted(&format!("{pit} "), word, layout.pitch);
            board.write_tag(label, &text, style, buf);
            taken.push(label);
        }
    }
}

fn word_for(board: &Board, pit: Pit, mark: Mark) -> Option<(&'static str, Paint)> {
    let mover = board.view.mover.unwrap_or(Player::South);
    match mark {
        Mark::Start => Some(("start", Paint::Pale(pit.owner()))),
        Mark::Relay if board.view.landing() == Some(pit) => Some(("relay", Paint::Prize)),
        Mark::Relay => Some(("relay", Paint::Shell)),
        Mark::End => Some(("end", Paint::Prize)),
        Mark::Open => Some(("open", Paint::Pale(mover.other()))),
        // It faces the end, and its gold shells and count say the rest.
        Mark::Pile => None,
    }
}

/// A tachi's sign is at its far end, so it points the way that its owner's holes' signs do.
fn pointer_from_sign(pit: Pit) -> &'static str {
    match pit.owner() {
        Player::North => "▲",
        Player::South => "▼",
    }
}

/// A word after its prefix, or only its first letter if so many columns are too few.
fn fitted(prefix: &str, word: &str, room: u16) -> String {
    let whole = format!("{prefix}{word}");
    if width(&whole) <= room {
        whole
    } else {
        format!("{prefix}{word:.1}")
    }
}
