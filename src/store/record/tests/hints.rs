//! A hinted turn keeps its mark, whatever is undone, redone or saved on the way.

use super::{moves, one, reloaded};
use crate::game::Match;

/// The moves after some steps from `S6 N2`. They must be the same if every step is saved and read.
fn after(steps: &str) -> String {
    let mut unsaved = one("S6 N2");
    let mut saved = unsaved.clone();
    for step in steps.split(' ') {
        take_step(&mut unsaved, step);
        take_step(&mut saved, step);
        saved = reloaded(&saved);
        assert_eq!(saved, unsaved, "{steps}");
    }
    moves(&unsaved)
}

fn take_step(match_: &mut Match, step: &str) {
    match step {
        "hint" => match_.note_hint(),
        "undo" => assert!(match_.undo().is_ok()),
        "redo" => assert!(!match_.redo().is_empty()),
        hole => assert!(match_.sow(hole.parse().unwrap()).is_ok()),
    }
}

#[test]
fn a_hint_is_not_unseen_by_going_back_and_returning() {
    for steps in [
        "hint undo redo 7",
        "hint undo 2 7",
        "hint undo undo redo redo 7",
        "hint undo redo undo redo 7",
        "hint 7 undo undo redo redo",
        "hint 5 undo 7",
        "7 undo hint undo redo redo",
    ] {
        assert_eq!(after(steps), "S6 N2 S7 {hint}", "{steps}");
    }
}

#[test]
fn a_hint_marks_only_the_position_that_it_was_for() {
    assert_eq!(after("hint undo 1 7"), "S6 N1 S7");
    assert_eq!(after("hint undo redo 7 1"), "S6 N2 S7 {hint} N1");
    assert_eq!(after("undo redo 7"), "S6 N2 S7");

    let mut match_ = one("[HintSeenAfterUndone yes] S6 N2");
    for step in ["undo", "redo", "7"] {
        take_step(&mut match_, step);
    }
    assert_eq!(moves(&match_), "S6 N2 S7");
}

#[test]
fn a_copy_of_a_game_has_seen_a_hint_only_if_it_ends_where_the_hint_was_given() {
    let game = one("[HintSeen yes] S6 N2").game().clone();
    assert_eq!(game.cut_to(2), game);
    assert_eq!(&game.cut_to(1), one("S6").game());
}
