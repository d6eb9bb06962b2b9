//! The keys and the menu of the match: in each phase, what can be done, the likeliest first.

use super::Play;
use crate::game::{Phase, Undone};
use crate::session::Action;
use crate::ui::command::Binding;
use crate::ui::command::Command::*;
use crate::ui::context::Context;
use crate::ui::screens::cursor::Cursor;

/// In the order of the footer and the menu.
pub fn of(play: &Play, cx: &Context) -> Vec<Binding> {
    let mut bindings = match cx.match_().phase() {
        _ if cx.session.is_offering() => vec![Confirm.in_footer("choose"), Left.in_footer("move")],
        Phase::Direction(_) => vec![Confirm.in_footer("begin"), Left.in_footer("direction")],
        Phase::Turn(_) => turn(play, cx),
        Phase::Won(_) => ending(play, cx),
    };
    if is_new(cx) {
        bindings.extend(before_the_match(cx));
    } else {
        bindings.extend(looking_back(play, cx));
    }
    bindings.extend([
        ReplayPasted
            .in_menu("replay the pasted game")
            .when(cx.pasted.is_some()),
        Matches.in_menu("saved matches").when(!cx.is_first_visit),
        Learn.in_menu("learn and practise"),
        Quit.in_menu("quit"),
        Back.in_footer("menu"),
    ]);
    // These keys always answer, if only to say why they do nothing now.
    bindings.extend(Cursor::bindings(false, ""));
    let always = [
        Confirm, Up, Down, Undo, Redo, Hint, Again, Replay, Review, SetUp, Tutorial,
    ];
    bindings.extend(always.map(|command| command.unlisted()));
    bindings
}

/// Whether the players can still change anything about the match, and lose nothing by it.
pub fn is_new(cx: &Context) -> bool {
    !cx.session.is_offering() && !cx.match_().has_history() && cx.ending.is_none()
}

fn turn(play: &Play, cx: &Context) -> Vec<Binding> {
    let can_sow = cx.match_().sower().is_ok();
    let mut bindings = Vec::from(Cursor::bindings(can_sow, "point"));
    if !is_new(cx) {
        bindings.push(Undo.in_footer("undo").when(is_undo_worth_listing(cx)));
    }
    bindings.push(
        Redo.in_footer("redo")
            .when(cx.session.allows(&Action::Redo)),
    );
    bindings.extend(play.hinting.bindings(cx));
    bindings
}

fn ending(play: &Play, cx: &Context) -> Vec<Binding> {
    let next = if cx.match_().can_go_on() {
        "next game"
    } else {
        "new match"
    };
    vec![
        Confirm.in_footer(next).when(play.hold.is_zero()),
        Review
            .in_footer("review")
            .when(cx.match_().last_played().is_some()),
        Progress.in_menu("progress"),
        Undo.in_menu("undo").when(is_undo_worth_listing(cx)),
    ]
}

/// Going back to the choice of direction is allowed, but nobody looks for it.
fn is_undo_worth_listing(cx: &Context) -> bool {
    cx.session.allows(&Action::Undo) && cx.match_().undoable() != Some(Undone::Direction)
}

fn before_the_match(cx: &Context) -> Vec<Binding> {
    let is_choosing = matches!(cx.match_().phase(), Phase::Direction(_));
    vec![
        Up.in_footer("players").when(is_choosing),
        Players.in_menu("other players"),
        SetUp.offered("set-up", is_choosing),
        SwapSeats.in_menu("swap seats"),
        DrawStarter.in_menu("toss to start"),
        Undo.in_menu("back to the last match")
            .when(is_undo_worth_listing(cx)),
    ]
}

fn looking_back(play: &Play, cx: &Context) -> Vec<Binding> {
    let match_ = cx.match_();
    let is_offer = cx.session.is_offering();
    let has_turn = !match_.game().entries().is_empty();
    let is_under_way = has_turn && cx.ending.is_none();
    let is_between_games = !has_turn && cx.ending.is_none() && !is_offer;
    let can_resign = cx.session.allows(&Action::Resign(match_.at_keyboard()));
    let has_played = match_.last_played().is_some();
    vec![
        Review
            .in_menu("review the last game")
            .when(is_between_games && has_played),
        Again
            .in_menu("watch again")
            .when(is_under_way && play.hinting.turn(cx).is_none()),
        Replay.in_menu("replay").when(has_played),
        Copy.in_menu("copy the game").when(has_turn),
        Resign.in_menu("resign").when(is_under_way && can_resign),
        SetUp.in_menu("set-up").when(!is_offer),
        NewMatch.in_menu("new match"),
    ]
}
