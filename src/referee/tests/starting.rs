//! The offer to resume, and the flags.

use super::*;
use crate::rules::{ByPlayer, Capture, Direction, Goal, Readings};

fn launched(shelf: &Shelf, start: Start, wishes: Wishes) -> Referee {
    shelf.launch(Launch {
        wishes,
        ..launch(start)
    })
}

fn with_unfinished_match() -> Shelf {
    let (shelf, mut referee) = set_up([]);
    sow(&mut referee, "6 2");
    shelf
}

#[test]
fn an_offer_must_be_answered_and_undo_takes_a_no_back() {
    let mut referee = with_unfinished_match().start(Start::Ask);
    assert_eq!(
        referee.apply(Action::Sow("1".parse().unwrap())),
        Err(Refusal::OfferIsOpen)
    );
    act(&mut referee, [Action::NewMatch]);
    assert_eq!(referee.phase(), Phase::Direction(South));
    undo(&mut referee, 1);
    assert_eq!((referee.phase(), turns(&referee)), (Phase::Turn(South), 2));
}

#[test]
fn flags_apply_to_a_resumed_match_or_a_notice_says_why_not() {
    let wishes = Wishes {
        names: ByPlayer {
            south: Some("Ama".to_owned()),
            north: None,
        },
        best_of: Some(5),
        direction: Some(Direction::Clockwise),
        first: Some(Starter::Seat(North)),
        ..Wishes::default()
    };
    for start in [Start::Resume, Start::Ask] {
        let shelf = with_unfinished_match();
        let mut referee = launched(&shelf, start, wishes.clone());
        referee.apply(Action::Resume).ok();
        let saved = &shelf.matches()[0];
        assert_eq!(
            (saved.seats().name(South), saved.setup.best_of),
            ("Ama", Some(5))
        );
        assert_eq!(
            referee.take_notices(),
            [
                Notice::FlagIgnored("--first", Refusal::MatchHasBegun),
                Notice::FlagIgnored("--direction", Refusal::DirectionIsFixed)
            ]
        );
    }
}

#[test]
fn a_match_asked_for_by_name_is_refused_on_other_readings() {
    let wishes = Wishes {
        goal: Some(Goal::EmptyRow),
        ..Wishes::default()
    };
    let refusal = Referee::launch(
        Box::new(with_unfinished_match()),
        Launch {
            wishes,
            ..launch(Start::Resume)
        },
    );
    assert_eq!(
        refusal.err(),
        Some(Refusal::Flag(
            "--goal",
            Box::new(Refusal::ReadingsAreFixed(Readings::default()))
        ))
    );
}

#[test]
fn options_stay_open_before_the_first_turn_from_a_position() {
    let text = "9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw";
    let position = Position::parse(text, Readings::default()).unwrap();
    let mut referee = Shelf::default().start(Start::Position(position));
    change(
        &mut referee,
        [
            Change::Capture(Capture::OpponentRow),
            Change::Starter(Starter::Seat(North)),
        ],
    );
    assert_eq!(referee.position().to_string(), text.replace('S', "N"));
    assert_eq!(referee.position().readings().capture, Capture::OpponentRow);
}

#[test]
fn a_draw_for_the_start_falls_both_ways_and_a_seed_repeats_it() {
    let starter = |seed| {
        let wishes = Wishes {
            first: Some(Starter::Random),
            seed: Some(seed),
            ..Wishes::default()
        };
        launched(&Shelf::default(), Start::New, wishes).phase()
    };
    let norths = (0..100)
        .filter(|&seed| starter(seed) == Phase::Direction(North))
        .count();
    assert!((35..=65).contains(&norths), "{norths}");
    assert!((0..20).all(|seed| starter(seed) == starter(seed)));
}

#[test]
fn flags_leave_undone_turns_alone() {
    let shelf = with_unfinished_match();
    undo(&mut shelf.start(Start::Resume), 3);
    let saved = shelf.records();
    let wishes = Wishes {
        capture: Some(Capture::OpponentRow),
        first: Some(Starter::Seat(North)),
        direction: Some(Direction::Clockwise),
        ..Wishes::default()
    };
    let mut referee = launched(&shelf, Start::Ask, wishes);
    act(&mut referee, [Action::Resume]);
    assert_eq!((referee.take_notices().len(), shelf.records()), (3, saved));
}

#[test]
fn flags_follow_the_players_to_another_match_chosen_at_the_offer() {
    let shelf = Shelf::default();
    let older = shelf.add("[Computer \"North easy 1\"]\nS6 N2");
    shelf.add("S1");
    let mut wishes = Wishes {
        computer: Some(South),
        ..Wishes::default()
    };
    wishes.names.north = Some("Bo".to_owned());
    let mut referee = launched(&shelf, Start::Ask, wishes);
    act(&mut referee, [Action::Open(older)]);
    assert_eq!(
        [referee.names().south, referee.names().north],
        ["Computer", "Bo"]
    );
}
