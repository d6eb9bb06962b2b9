//! All that each command says, word for word.

use crate::home::Home;

const PAIR: [&str; 4] = ["--south", "Ama", "--north", "Bo"];
/// Ama wins in nine turns, after Bo has left a pile open.
const SHORT_GAME: &str = "3 2 4 6 1 1 6 1 3";

/// What plain mode says to some commands, after it has said all that it has to say to those before.
fn reply(before: &str, commands: &str) -> String {
    let said = |words: &str| Home::new().plain(&PAIR, words).out;
    let without_farewell =
        |text: String| text.replace("Your match is saved. To carry on, run: chonka\n", "");
    let earlier = without_farewell(said(before));
    let all = without_farewell(said(&format!("{before} {commands}")));
    all.strip_prefix(&earlier).unwrap().to_owned()
}

#[test]
fn the_help_lists_every_command_of_a_match_a_puzzle_and_a_lesson() {
    insta::assert_snapshot!(reply("ccw", "help learn help back try_1 6 try_1 help"));
}

#[test]
fn planning_a_turn_tells_as_much_as_is_asked_for() {
    let commands = "handful_6 handful_N1 handful_4 preview more preview_N1 more preview_6 last clue hint more more";
    insta::assert_snapshot!(reply("ccw 6 2", commands));
}

#[test]
fn a_game_is_retold_taken_over_and_followed_into_a_variation() {
    let commands = "undo undo 3 replay variation_8 variation_1 replay_game_2 replay takeover_3 board undo undo";
    insta::assert_snapshot!(reply(&format!("ccw {SHORT_GAME}"), commands));
}

#[test]
fn the_set_up_is_listed_and_changed_and_says_what_it_refuses() {
    let commands = "options swap set_level_hard set_computer_north set_level_hard options set_computer_none \
        set_best-of_3 set_handicap_even set_goal_empty-row set_speed rename rename_north_Cy ccw 6 \
        set_first_north set_handicap_north:4 resume yes redo rematch position_7 ccw";
    insta::assert_snapshot!(reply("board", commands));
}

#[test]
fn a_match_ends_and_leads_to_the_standings_a_page_and_the_next_match() {
    let commands = "6 hint rematch cw 2 undo undo undo redo standings standings_Zed progress progress_Zed players";
    insta::assert_snapshot!(reply(&format!("ccw {SHORT_GAME}"), commands));
}

#[test]
fn the_commands_print_a_position_a_proof_and_a_review() {
    let home = Home::new();
    let moves = "S3 N2 S4 N6 S1 N1";
    let printed = [
        home.run(&["show", "--moves", moves, "--handicap", "south:3"])
            .out,
        home.run(&["solve", "--moves", moves]).out,
        home.feed(&["review", "-"], SHORT_GAME.as_bytes()).out,
        home.run(&["rules"]).out,
    ];
    insta::assert_snapshot!(printed.join("\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let run = Home::new()
        .command(&["play", "--plain"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
}
