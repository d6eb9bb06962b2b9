//! The match on its own, with no folder behind it.

use super::*;
use crate::rules::Player::{North, South};
use crate::rules::{Direction, Handicap};
use crate::testing::{GAME, edits, game_of};

fn setup(text: &str) -> Setup {
    Setup::default().edited(&edits(text), North).unwrap()
}

fn played(text: &str, holes: &str) -> Match {
    let mut match_ = setup(text).start(Stamp::default());
    match_.choose_direction(Direction::Anticlockwise);
    for hole in holes.split_whitespace() {
        match_.sow(hole.parse().unwrap()).unwrap();
    }
    match_
}

#[test]
fn a_win_moves_a_sliding_handicap_by_three_and_never_past_forty() {
    let after = |rule: &str, winner| {
        rule.parse::<HandicapRule>()
            .unwrap()
            .after(winner)
            .to_string()
    };
    assert_eq!(after("sliding", South), "sliding:south:3");
    assert_eq!(after("sliding:south:10", South), "sliding:south:13");
    assert_eq!(after("sliding:south:10", North), "sliding:south:7");
    assert_eq!(after("sliding:south:3", North), "sliding");
    assert_eq!(after("sliding:south:1", North), "sliding:north:2");
    assert_eq!(after("sliding:north:39", North), "sliding:north:40");
    assert_eq!(after("sliding:north:40", South), "sliding:north:37");
    assert_eq!(
        (after("even", South), after("south:6", South)),
        ("even".into(), "south:6".into())
    );
}

#[test]
fn the_head_start_that_is_chosen_is_played_whoever_starts() {
    for first in ["south", "north"] {
        let match_ = played(&format!("handicap sliding:south:10; first {first}"), "");
        assert_eq!(match_.position().handicap(), Handicap::new(South, 10));
    }
}

#[test]
fn the_same_two_are_known_in_either_seat_and_in_any_spelling() {
    let pair = |text| setup(text).pair();
    let ama_and_zoe = pair("south Ama; north Zoë");
    assert!(ama_and_zoe.sits_as(&pair("south AMA; north Zoe\u{308}")));
    assert!(ama_and_zoe.is_same_two(&pair("south zoë; north ama")));
    assert!(!ama_and_zoe.sits_as(&pair("south Zoë; north Ama")));
    assert!(!ama_and_zoe.is_same_two(&pair("south Ama")));
    let easy = pair("computer north; level easy");
    assert!(!easy.is_same_two(&pair("computer north; level hard")));
    assert!(!easy.is_same_two(&pair("north Computer")));
}

#[test]
fn other_contestants_get_a_copy_in_mid_game_and_a_new_match_between_games() {
    let mid_game = played("south Ama; north Bo", "6");
    let over = played("south Ama; north Bo", GAME);
    for other in [
        "south Ama; north Cy",
        "south Ama",
        "south Ama; computer north",
    ] {
        let Ok(Change::Copy(copy)) = mid_game.changed(&setup(other), Chosen::default()) else {
            panic!("{other}");
        };
        assert!(!copy.is_rated() && copy.position() == mid_game.position());
        assert!(matches!(
            over.changed(&setup(other), Chosen::default()),
            Ok(Change::New)
        ));
    }
}

#[test]
fn a_guest_is_named_by_the_set_up_only_until_a_game_is_finished() {
    let named = setup("south Ama");
    let Ok(Change::Same(match_)) = played("", "6").changed(&named, Chosen::default()) else {
        panic!("the guest was not named");
    };
    assert_eq!(match_.names().south, "Ama");
    assert!(matches!(
        played("", GAME).changed(&named, Chosen::default()),
        Ok(Change::New)
    ));
}

#[test]
fn a_correction_covers_the_match_and_cannot_give_both_seats_one_name() {
    let mut match_ = played("south Ama; north Bo", GAME);
    match_.begin_next_game(Stamp::default());
    assert_eq!(match_.rename(South, "BO"), Err(Refusal::SameName));
    assert_eq!(match_.rename(South, " "), Err(Refusal::NoName));
    match_.rename(North, "Beau").unwrap();
    assert_eq!(match_.pair_at(0).name(North), "Beau");
    assert_eq!(
        played("computer north", "").rename(North, "Hal"),
        Err(Refusal::ComputerHasSeat)
    );
}

#[test]
fn naming_the_other_seats_player_swaps_the_seats_and_the_head_start() {
    let swapped = setup("south Ama; north Bo; handicap south:9; south bo");
    assert_eq!(swapped, setup("south bo; north Ama; handicap north:9"));
}

#[test]
fn undone_turns_that_would_be_missed_become_variations_of_the_new_move() {
    let mut game = game_of(GAME);
    game.rewind(2);
    game.play("6".parse().unwrap()).unwrap();
    let line = "S2 N5 S1 N7 S6 N4 S7 N7 S3 N7 S4 N7 S6 N5 S1 N1 S1 N7 N4";
    assert_eq!(game.variations(2).collect::<Vec<_>>(), [line]);

    // A short take-back is not kept, but it does not take the earlier variation with it.
    game.rewind(2);
    game.play("5".parse().unwrap()).unwrap();
    assert_eq!(game.variations(2).collect::<Vec<_>>(), [line]);
}

#[test]
fn one_undone_turn_is_kept_as_a_variation_if_someone_wrote_a_note_on_it() {
    let mut game = game_of("6");
    game.last_entry_mut()
        .unwrap()
        .comments
        .push("bold".to_owned());
    game.rewind(0);
    game.play("5".parse().unwrap()).unwrap();
    assert_eq!(game.variations(0).collect::<Vec<_>>(), ["S6 {bold}"]);
}

#[test]
fn whoever_gave_the_computer_their_seat_waits_for_it_unless_they_have_taken_the_other() {
    let waiting = |usual: &str| {
        let people = played("south Ama; computer north", "")
            .setup(&setup(usual))
            .people;
        people.north.map(|name| name.to_string())
    };
    assert_eq!(waiting("north Bo"), Some("Bo".to_owned()));
    assert_eq!(waiting("north Ama"), None);
}

#[test]
fn a_game_that_is_undone_to_its_start_survives_another_direction() {
    let mut match_ = played("", GAME);
    while match_.undo().is_ok() {}
    match_.choose_direction(Direction::Clockwise);
    assert!(
        match_
            .game()
            .variations(0)
            .next()
            .unwrap()
            .starts_with("ccw S1 N2 S2")
    );
}

#[test]
fn undoing_the_start_of_a_game_keeps_a_head_start_that_was_chosen_for_it() {
    let mut match_ = played("handicap sliding", GAME);
    match_.next_handicap = "sliding:south:20".parse().ok();
    match_.begin_next_game(Stamp::default());
    assert_eq!(match_.undo(), Ok(Undone::NewGame));
    match_.begin_next_game(Stamp::default());
    assert_eq!(match_.position().handicap(), Handicap::new(South, 20));
}

#[test]
fn under_sliding_the_same_player_starts_and_under_any_other_rule_they_take_turns() {
    for (rule, next) in [
        ("sliding", North),
        ("none", South),
        ("even", South),
        ("south:6", South),
    ] {
        for loser in [South, North] {
            let mut match_ = played(&format!("first north; handicap {rule}"), "6");
            match_.resign(loser).unwrap();
            match_.begin_next_game(Stamp::default());
            assert_eq!(match_.phase(), Phase::Direction(next), "{rule}");
        }
    }
}

#[test]
fn only_under_sliding_may_the_players_say_who_starts_a_later_game() {
    let chosen = Chosen {
        handicap: false,
        starter: true,
    };
    let sliding = played("handicap sliding", "6");
    let Ok(Change::Same(mut match_)) =
        sliding.changed(&setup("handicap sliding; first north"), chosen)
    else {
        panic!("the match did not go on");
    };
    match_.resign(North).unwrap();
    match_.begin_next_game(Stamp::default());
    assert_eq!(match_.phase(), Phase::Direction(North));
    assert_eq!(match_.position().handicap(), Handicap::new(South, 3));
    assert_eq!(match_.undo(), Ok(Undone::NewGame));
    assert_eq!(match_.setup(&Setup::default()).starter, North);

    let refused = played("", "6").changed(&setup("first north"), chosen);
    assert_eq!(refused.unwrap_err(), Refusal::MatchHasBegun);
}

#[test]
fn the_start_is_offered_only_to_someone_who_has_just_been_given_a_sliding_head_start() {
    let offer = |before: &str, text: &str| {
        let after = setup(before).edited(&edits(text), North).unwrap();
        after.start_to_offer(&setup(before), &edits(text))
    };
    assert_eq!(offer("", "handicap sliding:south:10"), Some(North));
    assert_eq!(offer("", "handicap sliding:north:10"), None);
    assert_eq!(offer("", "handicap south:10"), None);
    assert_eq!(offer("", "handicap sliding:south:10; first south"), None);
    assert_eq!(
        offer("handicap sliding:south:9", "handicap sliding:south:10"),
        None
    );
}

#[test]
fn a_match_of_an_even_length_can_be_drawn_and_an_open_score_never_ends() {
    let result = |winners: &[_], best_of| Score::of(winners.iter().copied(), best_of).result();
    assert_eq!(result(&[South, North], Some(2)), Some(MatchResult::Drawn));
    assert_eq!(result(&[South], Some(2)), None);
    assert_eq!(result(&[South, North], Some(3)), None);
    assert_eq!(
        result(&[North, North], Some(3)),
        Some(MatchResult::Won(North))
    );
    assert_eq!(result(&[North; 9], None), None);
}

#[test]
fn a_name_is_one_safe_line_of_whole_letters() {
    let name = |text: &str| Name::new(South, text).map(|name| name.to_string());
    assert_eq!(name(" A\u{1b}[2J\u{202e}\u{2028}ma ").unwrap(), "A[2J ma");
    assert_eq!(
        name(&format!("x{}", "e\u{301}".repeat(80)))
            .unwrap()
            .chars()
            .count(),
        99
    );
    assert_eq!((name("South"), name("\u{7}")), (None, None));
    assert_eq!(text::spell_out("a\u{2028}b"), "a\\u{2028}b");
}
