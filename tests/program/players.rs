//! Whose match it is, as the command line and plain mode see it.

mod counting;
mod progress;
mod remembering;

use std::fs;

use crate::home::{Home, Run};

const AMA_AND_BO: [&str; 4] = ["--south", "Ama", "--north", "Bo"];

/// Plain mode for Ama and Bo, where each `WIN` is a game that South wins, and each `LOSE` North.
fn ama_and_bo(home: &Home, flags: &[&str], words: &str) -> Run {
    let words = words
        .replace("WIN", "ccw resign_north yes")
        .replace("LOSE", "ccw resign_south yes");
    home.plain(&[&AMA_AND_BO, flags].concat(), &words)
}

fn saved(home: &Home) -> Vec<String> {
    home.saves().iter().flat_map(fs::read_to_string).collect()
}

/// Each saved match, the latest first: `Ama v Bo 1-0 finished`.
fn listed(home: &Home) -> Vec<String> {
    let all = home.run(&["games", "--json"]).json();
    let row = |found: &serde_json::Value| {
        let players = format!("{} v {}", found["south"], found["north"]);
        let score = format!("{}-{}", found["score"]["south"], found["score"]["north"]);
        format!("{players} {score} {}", found["state"]).replace('"', "")
    };
    all["matches"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn whoever_comes_in_during_a_game_wins_nothing_and_the_match_is_kept() {
    let home = Home::new();
    ama_and_bo(&home, &[], "ccw 6 set_north_Cy resign_south yes standings")
        .says("counts for nobody")
        .says("There is no standing");
    assert_eq!(
        listed(&home),
        ["Ama v Cy 0-1 explored", "Ama v Bo 0-0 unfinished"]
    );
}

#[test]
fn a_level_that_is_raised_during_a_game_is_in_no_standing() {
    let words = "ccw 6 set_level_hard resign yes standings";
    Home::new()
        .plain(&["--level", "easy"], words)
        .says("There is no standing");
}

#[test]
fn a_guests_win_goes_to_nobody_else() {
    let home = Home::new();
    let words = "LOSE rematch set_north LOSE rematch set_north_Bo WIN standings";
    let run = ama_and_bo(&home, &["--best-of", "3"], words);
    run.says("Ama and Bo are level at 1-1");
    assert!(!run.out.contains("wins the match"), "{}", run.out);
}

#[test]
fn set_seats_a_newcomer_and_rename_corrects_a_name() {
    let after = |words: &str| {
        let home = Home::new();
        ama_and_bo(&home, &[], &format!("WIN rematch {words}"));
        listed(&home)
    };
    assert_eq!(
        after("rename_ama_Cy_Perera"),
        ["Cy Perera v Bo 1-0 unfinished"]
    );
    assert_eq!(after("rename_south_Bo"), ["Ama v Bo 1-0 unfinished"]);
    assert_eq!(
        after("set_north_Cy LOSE rename_north_Bo rename_north_Cy"),
        ["Ama v Cy 0-1 finished", "Ama v Bo 1-0 unfinished"]
    );
}

#[test]
fn each_player_keeps_their_seat_and_their_wins_when_the_names_come_the_other_way_round() {
    for (resume, answer) in [(&[][..], "yes"), (&["--resume"], "board")] {
        let home = Home::new();
        ama_and_bo(&home, &["--best-of", "3"], "WIN rematch ccw 2");
        let flags = &[&["--south", "Bo", "--north", "Ama"], resume].concat();
        home.plain(flags, &format!("{answer} 1 resign yes"))
            .says("Ama wins the match 2-0");
    }
}

#[test]
fn new_names_never_rename_a_saved_match_and_a_command_that_fails_writes_nothing() {
    let home = Home::new();
    home.plain(&AMA_AND_BO, "ccw 6");
    let before = saved(&home);
    for answer in ["yes", "open_1"] {
        home.plain(&["--south", "Cal", "--north", "Dee"], answer)
            .says("Ama v Bo");
    }
    let no_terminal = home.run(&["play", "--resume", "--south", "Zed", "--computer", "north"]);
    no_terminal.refuses(1, "--plain");
    assert_eq!(saved(&home), before);
}

#[test]
fn a_game_counts_once_in_the_standings_however_it_was_copied() {
    let home = Home::new();
    for _ in 0..2 {
        ama_and_bo(&home, &["--new"], "ccw 6 resign yes");
    }
    let original = home.saves().remove(0);
    fs::copy(&original, home.path("data/chonka/copy.chonka")).unwrap();
    fs::copy(&original, home.path("brought.chonka")).unwrap();
    for _ in 0..2 {
        home.plain(&["brought.chonka"], "rematch ccw 6");
    }
    home.plain(&["--new"], "standings")
        .says("Ama leads Bo 2-0. Ama won 2 of the last 2 games.");
}

#[test]
fn the_last_set_up_is_offered_again_and_reset_leaves_it() {
    let home = Home::new();
    ama_and_bo(
        &home,
        &["--best-of", "1", "--handicap", "sliding:north:10"],
        "LOSE",
    );
    home.plain(&[], "reset")
        .says("best of 1, head start of 13 for Ama.")
        .says("Ama needs 36 shells, and Bo needs 62.")
        .says("best of 1, no head start.");
    home.plain(&["--level", "medium"], "ccw resign yes");
    home.plain(&[], "").says("Ama v Computer (medium)");
}

#[test]
fn resume_answers_only_the_offer_to_resume() {
    let home = Home::new();
    home.plain(&[], "ccw 6");
    let before = saved(&home);
    home.plain(&[], "resume resign resume delete_1 resume")
        .says("North to sow");
    assert_eq!(saved(&home), before);
}

#[test]
fn either_player_can_resign_by_seat_or_by_name() {
    for who in ["south", "ama"] {
        let run = Home::new().plain(&AMA_AND_BO, &format!("ccw 6 resign_Zed resign_{who} yes"));
        run.says("\"Zed\" is not playing").says("Ama resigned");
    }
}

#[test]
fn a_long_list_has_a_way_to_the_rest() {
    let home = Home::new();
    home.plain(&AMA_AND_BO, &"ccw 6 new ".repeat(25));
    let run = home.plain(&["--new"], "matches_Ama more more");
    run.says("Type more for the other 5.")
        .says("25. Ama v Bo")
        .says("There is no more.");
}

#[test]
fn a_folder_that_cannot_be_used_is_named_and_every_unsaved_match_prints() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    fs::write(
        home.path("data/chonka"),
        "a file where the folder should be",
    )
    .unwrap();
    let run = home.plain(&[], "matches ccw 6 new undo 2 new cw 3");
    run.says("The saved matches cannot be read");
    let records: Vec<_> = run.out.split("[Game ").skip(1).collect();
    assert!(matches!(records[..], [one, two] if one.contains("S6 N2\n") && two.contains("S3\n")));
    assert!(!run.out.contains("match is saved"));
}

#[test]
fn leaving_in_the_middle_of_a_match_says_how_to_carry_on() {
    let home = Home::new();
    let last_line = |flags: &[&str], words| {
        let out = home.plain(flags, words).out;
        out.lines().last().unwrap().to_owned()
    };
    assert!(!last_line(&[], "ccw quit").contains("saved"));
    assert_eq!(
        last_line(&[], "ccw 6 quit"),
        "Your match is saved. To carry on, run: chonka"
    );
    assert!(!last_line(&["--new"], "ccw 6 resign yes").contains("saved"));
    home.plain(&["--new"], "ccw 5");
    assert!(last_line(&["3"], "quit").contains("run: chonka play \""));
}

#[test]
fn a_remembered_player_never_faces_themselves() {
    let home = Home::new();
    ama_and_bo(&home, &[], "WIN");
    home.plain(&["--new", "--south", "Bo"], "").says("Bo v Ama");
    home.plain(&["--south", "Bo", "--north", "BO"], "")
        .refuses(2, "one name");
}

#[test]
fn a_row_is_the_match_that_was_heard_as_it_stands_now() {
    let words = "ccw 6 matches resign_north yes rematch WIN delete_1";
    let run = ama_and_bo(&Home::new(), &[], words);
    run.says("Delete Ama v Bo, 2-0, finished");
}

#[test]
fn a_deletion_does_not_renumber_the_rows_under_a_script() {
    let home = Home::new();
    home.plain(&[], "ccw 1 new ccw 2 new ccw 3");
    home.plain(&["--new"], "delete_1 yes delete_2 yes");
    assert!(matches!(&saved(&home)[..], [only] if only.contains("S1")));
}

#[test]
fn a_remembered_computer_waits_and_its_opening_alone_voids_no_game() {
    let home = Home::new();
    home.plain(&["--level", "easy"], "ccw resign yes");
    home.plain(&[], "")
        .says("Computer starts. Which direction?");
    assert_eq!(listed(&home), ["South v Computer 0-1 finished"]);
    home.plain(&[], "ccw set_level_medium resign yes standings")
        .says("Computer (medium) leads South 1-0");
}

#[test]
fn a_slide_follows_from_the_last_game_that_two_finished_whatever_is_played_since() {
    let home = Home::new();
    let sliding = ["--new", "--handicap", "sliding"];
    ama_and_bo(&home, &sliding, "WIN");
    ama_and_bo(&home, &sliding, "WIN rematch WIN rematch WIN");
    home.plain(&["2"], "rename_south_AMA rematch ccw 6");
    ama_and_bo(&home, &sliding, "").says("head start of 12 for Bo");
    home.plain(&["--new"], "set_south set_north ccw resign yes");
    home.plain(&["--new"], "set_south_Ama set_north_Bo")
        .says("Bo needs 37 shells");
}

#[test]
fn a_match_cannot_be_cut_to_a_length_that_is_already_won() {
    let words = "WIN rematch WIN rematch set_best-of_3";
    ama_and_bo(&Home::new(), &["--best-of", "5"], words).says("already in game 3");
}

#[test]
fn matches_that_shared_a_file_keep_their_order_when_they_are_parted() {
    let home = Home::new();
    let game = |north| format!("[Game Chonka]\n[North {north}]\nS6\n");
    let record = ["A", "B", "C", "D", "E", "F"].map(game).concat();
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    fs::write(
        home.path("data/chonka/2020-01-01-120000-0000.chonka"),
        record,
    )
    .unwrap();
    let before = listed(&home);
    home.plain(&["1"], "2");
    assert_eq!((listed(&home), home.saves().len()), (before, 6));
}

#[test]
fn a_deletion_that_fails_leaves_the_match_in_hand() {
    let home = Home::new();
    home.plain(&[], "ccw 6");
    fs::write(home.path("data/chonka/deleted"), "").unwrap();
    home.plain(&["--resume"], "delete_1 yes 2")
        .says("deleted: ")
        .says("North gained 2 with N2");
}
