//! Copying a game, and opening whatever is pasted on a board.

use std::path::PathBuf;

use super::{Handled, Replay, Transition, open};
use crate::coach::PastGame;
use crate::game::Match;
use crate::store::record;
use crate::ui::app::Effect;
use crate::ui::context::Context;
use crate::words;

/// Sends one game to the clipboard, as a record of its own. `file` is where it is saved.
pub fn copy_game(past: &PastGame, file: Option<PathBuf>, cx: &mut Context) -> Handled {
    let alone = Match::new(past.pair(), past.game().clone(), past.match_.is_rated());
    cx.tell(words::copied(file.as_deref()));
    Ok(Transition::Effect(Effect::Copy(record::write(
        &alone, None,
    ))))
}

/// A position is played from, and a record is replayed.
pub fn open_pasted(text: &str, cx: &mut Context) -> Handled {
    if looks_like_position(text) {
        cx.act(cx.session.play_from(text)?)?;
        cx.animation = None;
        return Ok(Transition::ToMatch);
    }
    let replay = Replay::pasted(text)?;
    cx.pasted = Some(text.to_owned());
    cx.animation = None;
    open(replay)
}

/// A position begins with two rows of counts, with a stroke between. One that is mistyped must be
/// refused as a position, and not as a record.
fn looks_like_position(text: &str) -> bool {
    let Some((row, _)) = text.split_once('/') else {
        return false;
    };
    let is_of_a_row = |sign: char| sign.is_ascii_digit() || sign == ',' || sign.is_whitespace();
    row.contains(',') && row.chars().all(is_of_a_row)
}
