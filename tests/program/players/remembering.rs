//! What the next match is offered: its players, its terms and its sliding head start.

use std::fs;

use super::ama_and_bo;
use crate::home::Home;

/// What South needs in the match that a script leaves on the board.
fn south_needs(script: &str) -> String {
    let run = ama_and_bo(
        &Home::new(),
        &["--handicap", "sliding"],
        &format!("{script} ccw 1 record"),
    );
    let handicap = run
        .out
        .lines()
        .rev()
        .take_while(|line| !line.starts_with("[Game "));
    let mut values = handicap.filter_map(|line| line.strip_prefix("[Handicap \""));
    match values
        .next()
        .map(|value| value.trim_end_matches("\"]").split_once(' ').unwrap())
    {
        Some(("South", shells)) => format!("49 + {shells}"),
        Some((_, shells)) => format!("49 - {shells}"),
        None => "49".to_owned(),
    }
}

#[test]
fn a_new_match_takes_its_head_start_from_the_pairs_last_finished_game() {
    for (script, needs) in [
        ("ccw 6 new WIN open_2 new", "49 + 3"),
        ("WIN new WIN open_2 new", "49 + 6"),
        ("WIN new WIN open_2 rematch", "49 + 6"),
        ("WIN new WIN new delete_1 yes new", "49 + 3"),
        ("WIN new WIN new delete_1 yes", "49 + 3"),
        ("WIN new WIN new delete_1 yes restore", "49 + 6"),
        ("WIN set_north_Bne ccw 6 rename_north_Bo new", "49 + 3"),
        ("WIN rematch LOSE set_north LOSE set_north_Bo", "49"),
        (
            "WIN set_north_Cy LOSE new LOSE open_2 set_north_Bo",
            "49 + 3",
        ),
        ("LOSE set_north_Cy", "49"),
    ] {
        assert_eq!(south_needs(script), needs, "{script}");
    }
}

#[test]
fn stepping_back_and_forth_in_an_old_game_does_not_make_it_the_last() {
    let script = format!(
        "ccw {} new WIN new WIN new open_3 undo redo new",
        crate::GAME
    );
    assert_eq!(south_needs(&script), "49 + 3");
}

#[test]
fn the_players_are_told_when_a_deletion_moves_their_head_start() {
    ama_and_bo(
        &Home::new(),
        &["--handicap", "sliding"],
        "WIN new delete_1 yes restore",
    )
    .says("Nobody has a head start now.")
    .says("Now Bo needs 46 shells, and Ama needs 52.");
}

#[test]
fn a_person_and_a_level_of_the_computer_are_a_pair() {
    let home = Home::new();
    let against = |level, script| {
        let flags = [
            "--new",
            "--south",
            "Ann",
            "--level",
            level,
            "--handicap",
            "sliding",
        ];
        home.plain(&flags, script)
    };
    against("hard", "ccw resign yes");
    against("hard", "").says("head start of 3 for Ann");
    against("easy", "").says("no head start yet");
}

#[test]
fn a_record_that_is_opened_does_not_become_the_last_set_up() {
    let home = Home::new();
    ama_and_bo(&home, &["--handicap", "north:8"], "ccw 6");
    fs::write(
        home.path("g.chonka"),
        "[South Cy] [North Di] [Capture opponent-row] S6",
    )
    .unwrap();
    home.plain(&["g.chonka"], "2").says("Di gained");
    home.plain(&["--new"], "")
        .says("Ama v Bo")
        .says("Two players, head start of 8 for Ama.");
}

#[test]
fn reset_brings_back_the_default_readings() {
    for edit in ["set_capture_opponent-row", "set_goal_empty-row"] {
        let run = Home::new().plain(&[], &format!("{edit} reset"));
        let last_setup = run
            .out
            .lines()
            .rfind(|line| line.starts_with("Two players"));
        assert_eq!(last_setup, Some("Two players, no head start."));
    }
}

#[test]
fn a_match_is_offered_before_the_copy_that_a_newcomer_went_on_in() {
    let home = Home::new();
    ama_and_bo(&home, &[], "ccw 6 set_north_Cy");
    home.plain(&[], "").says("Resume Ama v Bo");
}

#[test]
fn plain_mode_goes_back_to_a_recent_pair_and_offers_the_start_with_a_head_start() {
    let home = Home::new();
    ama_and_bo(
        &home,
        &[],
        "set_handicap_sliding:south:10 players players_2",
    )
    .says("To let Bo start every game too, type set first north.")
    .says("2. Bo v Computer (easy).")
    .says("Against the computer (easy)");
    home.plain(&[], "players_9 players players_1")
        .says("Add a number from the list.")
        .says("1. Ama v Bo, head start of 10 for Bo.")
        .says("Bo needs 39 shells, and Ama needs 59.");
}

#[test]
fn plain_mode_tells_a_first_handful_alone_and_suggests_a_head_start_after_a_run() {
    let run = ama_and_bo(
        &Home::new(),
        &[],
        "ccw handful_6 resign_north yes rematch WIN rematch WIN",
    );
    run.says("S6 would end in N3, and relay the shells there.");
    assert_eq!(
        run.out
            .matches("A head start for Bo would make it closer.")
            .count(),
        1
    );
}
