//! Plain mode.

use crate::GAME;
use crate::home::Home;

#[test]
fn a_best_of_three_is_played_through() {
    let flags = [
        "--best-of",
        "3",
        "--south",
        "Ama\u{1b}]0;x\u{7}",
        "--north",
        "Bo",
    ];
    let run = Home::new().plain(
        &flags,
        &format!("ccw {GAME} rematch cw {GAME} rematch ccw {GAME}"),
    );
    run.says("Bo leads 1-0")
        .says("Level at 1-1")
        .says("Bo wins the match 2-1!")
        .says("has no shells to sow and passes.");
    assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_session_reads_well_and_a_bad_line_gets_another_try() {
    let run = Home::new().plain(&[], "sideways ccw help S6 S1 3 9 2 undo redo board quit 1");
    insta::assert_snapshot!(run.says("Chonka").out);
}

#[test]
fn a_hint_is_marked_in_the_record() {
    let home = Home::new();
    home.plain(
        &["--direction", "ccw"],
        &format!("{GAME} undo hint 4 record"),
    )
    .says("N4 wins at once.")
    .says("N4 {hint}");
}

#[test]
fn a_seed_repeats_a_game_against_the_computer() {
    let moves = "1 2 3 4 5 6 7 ".repeat(40);
    let play = |seed| {
        Home::new()
            .plain(
                &["--computer", "south", "--level", "easy", "--seed", seed],
                &moves,
            )
            .says(" wins ")
            .out
            .clone()
    };
    assert_eq!(play("5"), play("5"));
    assert_ne!(play("5"), play("6"));
}
