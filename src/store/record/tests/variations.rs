//! Following a variation, and keeping one when the game is given another start.

use super::{notation, one, reloaded};
use crate::rules::Direction;
use crate::store::record::follow_variation;

/// To copy the notes for each of many variations would take time by the square of their number.
#[test]
fn a_variation_copies_the_turns_before_it_and_none_of_their_notes() {
    let match_ = one("[Id 1] [Event a] [HandicapRule sliding] {b} S6! {hint} {c} (S5) N2 S7");
    let line = follow_variation(match_.game(), 1, "{early} N1 {late} S7 N9 S7 S7");
    assert_eq!(notation(&line), "S6 {hint} N1 {late} S7");
    assert!(line.comments.is_empty() && line.other_tags.is_empty());
    assert_eq!(line.stamp.id, None);
    assert!(line.rule().is_sliding());
}

#[test]
fn a_variation_of_the_first_turn_may_have_its_own_direction_and_starter() {
    let line = follow_variation(one("S6").game(), 0, "cw N2 S6");
    assert_eq!(line.position(), one("cw N2 S6").position());
}

#[test]
fn another_direction_keeps_every_variation_that_is_not_empty() {
    let mut match_ = one("S6 () (.) (S5)");
    while match_.undo().is_ok() {}
    match_.choose_direction(Direction::Clockwise);
    let saved = reloaded(&match_);
    let lines: Vec<_> = saved.game().variations(0).collect();
    assert_eq!(lines, ["ccw .", "ccw S5"]);
    assert!(saved.has_history());
    assert_eq!(saved.game().variations(1).count(), 0);
}
