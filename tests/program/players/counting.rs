//! A game counts once, and only if it was played for.

use std::fs;

use super::{AMA_AND_BO, ama_and_bo, listed};
use crate::home::Home;

const RESIGNED: &str =
    "[Game Chonka] [South Ama] [North Bo] [Result South] [Termination resigned]\n";

/// A home in which Ama has won one game, and the text of its save.
fn after_one_win() -> (Home, String) {
    let home = Home::new();
    ama_and_bo(&home, &[], "ccw 6 resign_north yes");
    let save = fs::read_to_string(&home.saves()[0]).unwrap();
    (home, save)
}

/// Each standing, without the players' recent form.
fn standings(home: &Home) -> Vec<String> {
    let run = home.plain(&["--new"], "standings");
    let lines = run
        .out
        .lines()
        .filter(|line| line.contains(" leads ") || line.contains(" level at "));
    lines
        .map(|line| line.split('.').next().unwrap().to_owned())
        .collect()
}

fn bring(home: &Home, name: &str, text: &str) {
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    fs::write(home.path(name), text).unwrap();
}

#[test]
fn a_game_that_two_windows_finish_differently_counts_as_it_was_last_played() {
    let home = Home::new();
    ama_and_bo(&home, &[], "ccw 6");
    let mut first = home.converse(&["play", "--plain", "1"]);
    first.hears("Which hole?");
    let mut second = home.converse(&["play", "--plain", "1"]);
    second.hears("this is a copy");
    first.says("2 resign_north yes").ends();
    second.says("resign_south yes").ends();
    assert_eq!(standings(&home), ["Bo leads Ama 1-0"]);
}

#[test]
fn a_copy_that_is_finished_another_way_takes_the_games_place() {
    let (home, save) = after_one_win();
    bring(&home, "g.chonka", &save);
    home.plain(&["g.chonka"], "undo 2 resign_south yes");
    assert_eq!(standings(&home), ["Bo leads Ama 1-0"]);
}

#[test]
fn a_copy_that_is_left_unfinished_takes_no_win_away() {
    let (home, save) = after_one_win();
    bring(&home, "g.chonka", &save);
    home.plain(&["g.chonka"], "undo 2");
    assert_eq!(standings(&home), ["Ama leads Bo 1-0"]);
}

#[test]
fn a_typed_game_with_no_id_stays_one_game_when_it_is_corrected_in_a_copy() {
    for (script, standing) in [
        ("rename_north_Ben", "Ama leads Ben 1-0"),
        ("undo resign_south yes", "Bo leads Ama 1-0"),
    ] {
        let home = Home::new();
        bring(&home, "data/chonka/club.chonka", &format!("{RESIGNED}S6\n"));
        home.plain(&["1"], script);
        assert_eq!(standings(&home), [standing]);
    }
}

#[test]
fn a_copy_with_another_date_is_the_same_game() {
    let (home, save) = after_one_win();
    bring(
        &home,
        "data/chonka/x.chonka",
        &save.replace("[Date \"", "[Date \"1 Jan "),
    );
    assert_eq!(standings(&home), ["Ama leads Bo 1-0"]);
}

#[test]
fn a_save_whose_moves_are_edited_during_play_is_kept_and_counts_once() {
    let home = Home::new();
    let mut window = home.converse(&[&["play", "--plain"], &AMA_AND_BO[..]].concat());
    window.says("ccw 6 resign_north yes").hears("Type rematch");
    let path = home.saves().remove(0);
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace("S6", "S5"),
    )
    .unwrap();
    window.ends();
    assert_eq!(home.saves().len(), 2);
    assert_eq!(standings(&home), ["Ama leads Bo 1-0"]);
}

#[test]
fn a_game_whose_player_is_renamed_in_a_copy_is_in_one_standing() {
    let (home, save) = after_one_win();
    bring(&home, "g.chonka", &save);
    home.plain(&["g.chonka"], "rename_north_Benny");
    assert_eq!(standings(&home), ["Ama leads Benny 1-0"]);
}

#[test]
fn a_game_with_no_id_is_the_same_wherever_it_stands_in_its_file() {
    let home = Home::new();
    bring(
        &home,
        "data/chonka/both.chonka",
        &format!("{RESIGNED}S6\n{RESIGNED}S5\n"),
    );
    bring(&home, "data/chonka/one.chonka", &format!("{RESIGNED}S5\n"));
    assert_eq!(standings(&home), ["Ama leads Bo 2-0"]);
}

#[test]
fn a_game_from_a_position_counts_for_nobody_and_moves_no_head_start() {
    let home = Home::new();
    let position = "0,0,0,0,0,0,1/1,0,0,0,0,0,0 48,48 S ccw";
    ama_and_bo(
        &home,
        &["--handicap", "sliding", "--position", position],
        "7 standings",
    )
    .says("counts for nobody")
    .says("There is no standing");
    home.plain(
        &["--new"],
        &format!("position_{} 7", position.replace(' ', "_")),
    )
    .says("Ama wins");
    bring(
        &home,
        "data/chonka/typed.chonka",
        &format!("[South Ama] [North Bo] [Position \"{position}\"] S7"),
    );
    assert_eq!(listed(&home), ["Ama v Bo 1-0 explored"; 3]);
    ama_and_bo(&home, &["--new", "--handicap", "sliding"], "").says("no head start yet");
}

#[test]
fn a_file_with_several_pairs_says_so_when_it_is_opened() {
    let home = Home::new();
    bring(
        &home,
        "club.chonka",
        "[South Ann]\n1. S6 N2\n[South Cy]\n1. S5\n",
    );
    home.plain(&["club.chonka"], "")
        .says("the last of 2 matches")
        .says("--game")
        .says("Cy v North");
}

#[test]
fn a_brought_file_survives_byte_for_byte_when_one_of_its_matches_is_deleted() {
    let home = Home::new();
    let typed = "[South \"Ann\"]\n1. S6 N2\n[South \"Cy\"]\n1. S5\n";
    bring(&home, "data/chonka/club.chonka", typed);
    let before = listed(&home);
    home.plain(&[], "delete_1 yes");
    assert_eq!(listed(&home), before[1..]);
    home.plain(&[], "restore");
    assert_eq!(listed(&home), before);
    let kept = home.path("data/chonka/deleted/originals/1-club.chonka");
    assert_eq!(fs::read_to_string(kept).unwrap(), typed);
}

#[test]
fn a_hidden_file_is_passed_over() {
    let home = Home::new();
    bring(&home, "data/chonka/._club.chonka", "\0\u{5}\u{16}\u{7}");
    assert_eq!(listed(&home), [""; 0]);
}
