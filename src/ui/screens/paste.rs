//! What a paste on a board opens: a position to play from, or a game to replay.

use super::{Handled, Replay, Transition, open};
use crate::ui::context::Context;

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
