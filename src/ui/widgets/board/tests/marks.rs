//! What is lit and what is said on the board, when a hole is previewed or the end is near.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::super::{BoardView, Hand, lines};
use super::{draw, layout_in, opening_view, pit, text_in};
use crate::coach::Mark;
use crate::rules::{Pit, Player};
use crate::ui::tests::{CARVED, MONO};
use crate::ui::theme::{Glow, Paint};

const SOUTH: Glow = Glow::Of(Player::South);
const NORTH: Glow = Glow::Of(Player::North);

fn marked(marks: &[(&str, Mark)]) -> BoardView {
    let mut view = opening_view();
    view.marks = marks
        .iter()
        .map(|&(name, mark)| (pit(name), mark))
        .collect();
    view
}

fn lights(view: &BoardView) -> Vec<(String, Glow)> {
    let light = |pit: Pit| Some((pit.to_string(), view.glow(pit)?));
    let mut lights: Vec<_> = Pit::all().filter_map(light).collect();
    lights.sort_by_key(|(name, _)| name.clone());
    lights
}

fn middle_of(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + area.height / 2)
}

fn is_on_patch(buffer: &Buffer, area: Rect, paint: Paint) -> bool {
    buffer[middle_of(area)].bg == CARVED.colour(paint)
}

#[test]
fn the_bowl_where_the_turn_ends_is_the_only_gold_one() {
    let view = marked(&[
        ("N7", Mark::End),
        ("S7", Mark::Pile),
        ("S1", Mark::Start),
        ("S3", Mark::Relay),
        ("S5", Mark::Open),
    ]);
    let expected = [("N7", Glow::Prize), ("S1", SOUTH), ("S5", NORTH)];
    assert_eq!(
        lights(&view),
        expected.map(|(name, glow)| (name.to_owned(), glow))
    );

    let layout = layout_in(120, 40);
    let buffer = draw(&view, layout, CARVED);
    assert!(is_on_patch(&buffer, layout.sign(pit("N7")), Paint::Prize));
    assert!(is_on_patch(&buffer, layout.sign(pit("S3")), Paint::Shell));
    assert!(is_on_patch(
        &buffer,
        layout.sign(pit("S5")),
        Paint::Pale(Player::North)
    ));
    assert!(is_on_patch(
        &buffer,
        layout.label(pit("S5")),
        Paint::Player(Player::North)
    ));
}

#[test]
fn where_only_the_first_handful_is_shown_its_relay_is_gold() {
    let mut view = marked(&[("N2", Mark::Relay)]);
    view.cursor = Some(pit("S6"));
    assert_eq!(
        lights(&view),
        [("N2".to_owned(), Glow::Prize), ("S6".to_owned(), SOUTH)]
    );

    let layout = layout_in(80, 24);
    let buffer = draw(&view, layout, CARVED);
    assert!(is_on_patch(&buffer, layout.sign(pit("N2")), Paint::Prize));
    let shell = &buffer[middle_of(layout.bowl(pit("N2")))];
    assert_eq!(shell.fg, CARVED.colour(Paint::OnGold));
    assert_eq!(shell.bg, CARVED.hollow(Some(Glow::Prize), 1.0));
}

#[test]
fn a_turn_that_ends_where_it_began_has_a_gold_bowl_under_its_players_name() {
    let mut view = marked(&[("S6", Mark::End)]);
    view.cursor = Some(pit("S6"));
    assert_eq!(view.glow(pit("S6")), Some(Glow::Prize));
    let layout = layout_in(80, 24);
    let buffer = draw(&view, layout, CARVED);
    assert!(is_on_patch(
        &buffer,
        layout.label(pit("S6")),
        Paint::Player(Player::South)
    ));
}

#[test]
fn a_pile_that_would_be_captured_has_gold_shells_and_a_gold_count() {
    let layout = layout_in(80, 24);
    let buffer = draw(&marked(&[("S7", Mark::Pile)]), layout, CARVED);
    for (name, is_gold) in [("S7", true), ("S6", false)] {
        let shell = &buffer[middle_of(layout.bowl(pit(name)))];
        assert_eq!(shell.fg == CARVED.colour(Paint::Prize), is_gold);
        assert_eq!(
            is_on_patch(&buffer, layout.count(pit(name)), Paint::Prize),
            is_gold
        );
    }
}

#[test]
fn without_colour_only_the_landing_has_a_bright_floor() {
    let mut view = marked(&[("N2", Mark::Relay)]);
    view.cursor = Some(pit("S6"));
    for layout in [layout_in(80, 24), layout_in(40, 12)] {
        let buffer = draw(&view, layout, MONO);
        let is_bright = |at| buffer[at].modifier.contains(Modifier::REVERSED);
        assert!(lines::floor(&layout, pit("N2")).positions().all(is_bright));
        assert!(!lines::floor(&layout, pit("S6")).positions().any(is_bright));
    }
}

#[test]
fn of_two_marks_that_share_the_lane_the_second_joins_its_holes_name() {
    let view = marked(&[("N3", Mark::End), ("S3", Mark::Open), ("S3", Mark::Relay)]);
    let layout = layout_in(80, 24);
    let buffer = draw(&view, layout, CARVED);
    assert_eq!(text_in(&buffer, layout.sign(pit("N3"))), "▲end");
    assert_eq!(text_in(&buffer, layout.label(pit("S3"))), "S3 open");

    let narrow = layout_in(60, 20);
    assert_eq!(
        text_in(&draw(&view, narrow, CARVED), narrow.label(pit("S3"))),
        "S3 o"
    );
}

#[test]
fn a_mark_is_told_once_and_never_hides_a_cost() {
    let layout = layout_in(80, 24);
    let twice = marked(&[("S3", Mark::Relay), ("S3", Mark::Relay)]);
    assert_eq!(
        text_in(&draw(&twice, layout, CARVED), layout.label(pit("S3"))),
        "S3"
    );

    let mut costly = marked(&[("N3", Mark::End), ("S3", Mark::Open)]);
    costly.costs = vec![(pit("S3"), 4)];
    assert_eq!(
        text_in(&draw(&costly, layout, CARVED), layout.label(pit("S3"))),
        "S3 -4"
    );
}

#[test]
fn the_word_for_a_tachi_points_at_it_from_outside() {
    let layout = layout_in(80, 24);
    for (player, word) in [(Player::South, "▼end"), (Player::North, "▲end")] {
        let tachi = Pit::Tachi(player);
        let mut view = opening_view();
        view.marks = vec![(tachi, Mark::End)];
        let sign = layout.sign(tachi);
        assert_eq!(text_in(&draw(&view, layout, CARVED), sign), word);
        assert!(!sign.intersects(layout.bowl(tachi)));
        assert!(!sign.intersects(layout.count(tachi)));
    }
}

#[test]
fn the_bowl_under_the_hand_is_lit_in_its_colour() {
    let mut view = opening_view();
    view.hand = Some(Hand {
        glow: NORTH,
        shells: 3,
        from: pit("S2"),
        to: pit("S3"),
        progress: 0.0,
    });
    let layout = layout_in(80, 24);
    let buffer = draw(&view, layout, CARVED);
    let floor = |name| buffer[middle_of(layout.bowl(pit(name)))].bg;
    assert_eq!(floor("S2"), CARVED.hollow(Some(NORTH), 1.0));
    assert_eq!(floor("S3"), CARVED.hollow(None, 1.0));
}

#[test]
fn the_movers_holes_have_bolder_names_and_an_empty_hole_a_fainter_count() {
    let mut view = opening_view();
    view.counts[pit("S1")] = 0;
    view.costs = vec![(pit("S3"), 0), (pit("S4"), 2)];
    let layout = layout_in(80, 24);
    let buffer = draw(&view, layout, CARVED);
    for (area, paint) in [
        (layout.label(pit("S2")), Paint::Numeral),
        (layout.label(pit("N2")), Paint::Faint),
        (layout.label(pit("S4")), Paint::Cost),
        (layout.count(pit("S2")), Paint::Numeral),
        (layout.count(pit("S1")), Paint::Faint),
    ] {
        assert_eq!(
            buffer[middle_of(area)].fg,
            CARVED.colour(paint),
            "{paint:?}"
        );
    }
    assert!(is_on_patch(&buffer, layout.label(pit("S3")), Paint::Win));
}

#[test]
fn a_player_is_near_to_winning_within_five_shells_while_the_game_goes_on() {
    let mut view = opening_view();
    for (shells, to_go) in [
        (43, None),
        (44, Some(5)),
        (49, None),
        (60, None),
        (48, Some(1)),
    ] {
        view.counts[Pit::Tachi(Player::North)] = shells;
        assert_eq!(view.to_go(Player::North), to_go);
        assert_eq!(view.to_go(Player::South), None);
    }
    let won = BoardView {
        mover: None,
        ..view.clone()
    };
    let resigned = BoardView {
        plaque: Some("South wins".to_owned()),
        ..view.clone()
    };
    let without_targets = BoardView {
        targets: None,
        ..view
    };
    for view in [won, resigned, without_targets] {
        assert_eq!(view.to_go(Player::North), None);
    }
}

#[test]
fn the_smallest_board_has_the_race_in_its_tachi() {
    let mut view = opening_view();
    view.counts[Pit::Tachi(Player::South)] = 45;
    view.counts[Pit::Tachi(Player::North)] = 20;
    let layout = layout_in(40, 12);
    let buffer = draw(&view, layout, CARVED);
    for (player, shells, is_near) in [(Player::South, "45", true), (Player::North, "20", false)] {
        let rows: Vec<_> = layout.bowl(Pit::Tachi(player)).rows().collect();
        let read = [1, 2, 3].map(|row| text_in(&buffer, rows[row]));
        assert_eq!(read, [shells, "of", "49"]);
        assert_eq!(is_on_patch(&buffer, rows[3], Paint::Prize), is_near);
    }
}
