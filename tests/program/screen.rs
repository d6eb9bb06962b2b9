//! Playing on a terminal.

use fastrand::Rng;

use crate::GAME;
use crate::home::{BINARY, Home, data};
use crate::terminal::{Answers, CLICK, KITTY, MOVE, SIXEL, TEXT_ONLY, Terminal, command, wait_for};

const INSTANT: [&str; 3] = ["play", "--speed", "instant"];
const RIGHT: &str = "\x1b[C";

/// Waits until the only save ends with these turns.
#[track_caller]
pub fn wait_for_turns(home: &Home, turns: &str) {
    let record = || {
        let save = home.saves().pop()?;
        std::fs::read_to_string(save).ok()
    };
    wait_for(
        || format!("{turns} in {:?}", record()),
        || record().filter(|record| record.ends_with(&format!("\n{turns}\n"))),
    );
}

#[test]
fn a_whole_game_is_played_anticlockwise_with_each_animation_skipped() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    terminal
        .sees("Which way")
        .types("\r")
        .sows(&(GAME.replace(' ', "s") + "s"));
    terminal.sees("North wins 49-41").types("q");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn a_whole_game_is_played_clockwise() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &INSTANT);
    terminal
        .types("\x1b[C")
        .types("\r")
        .sows(&mirrored(GAME))
        .sees("North wins 49-41");
}

#[test]
fn a_best_of_three_is_played_through_with_a_quit_in_the_middle_and_reviewed() {
    let home = Home::new();
    let mut terminal = Terminal::open(
        &home,
        &[
            &INSTANT[..],
            &["--best-of", "3", "--south", "Ama", "--north", "Bo"],
        ]
        .concat(),
    );
    terminal
        .sows(GAME)
        .sees("Bo leads 1-0")
        .types("\r")
        .sees("Bo starts")
        .types(RIGHT)
        .sows(&GAME[..10])
        .types("q");
    assert_eq!(terminal.exit_code(), 0);

    let mut terminal = Terminal::open(&home, &INSTANT);
    terminal
        .sees("Ama v Bo, game 2 of 3, after 5 turns")
        .types("\r")
        .sows(&GAME[10..])
        .sees("level at 1-1");
    terminal
        .types("\r")
        .sows(GAME)
        .sees("Bo wins the match 2-1")
        .types("e")
        .sees("Bo could always win");
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn an_animation_runs_to_its_end_and_the_computer_replies() {
    let home = Home::new();
    // Each player has one short turn to take, and North's leaves South to move.
    let position = "1,0,0,0,0,0,3/0,0,0,0,0,0,1 46,47 S ccw";
    let flags = [
        "--position",
        position,
        "--computer",
        "north",
        "--speed",
        "fast",
    ];
    let mut terminal = Terminal::open(&home, &[&["play"], &flags[..]].concat());
    terminal.types("1");
    wait_for_turns(&home, "S1 N7");
}

#[test]
fn clicks_sow_and_pastes_and_broken_mouse_reports_do_not() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[&INSTANT[..], &["--direction", "ccw"]].concat());
    terminal
        .types("\x1b[200~123q\x1b[201~")
        .types("\x1b[<0;0;0M\x1b[MC\x001")
        .types(&"#".repeat(3000))
        .mouse_on("S6", CLICK);
    wait_for_turns(&home, "S6");
}

#[test]
fn moving_the_mouse_over_a_hole_points_at_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[&INSTANT[..], &["--direction", "ccw"]].concat());
    terminal.mouse_on("S6", MOVE).types("\r");
    wait_for_turns(&home, "S6");
}

#[test]
fn the_window_can_change_size_at_any_moment() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--speed", "slow"]);
    terminal
        .types("3p")
        .sees("go on")
        .resize(30, 8)
        .sees("too small")
        .resize(160, 48)
        .sees("go on");
    terminal
        .resize(40, 12)
        .sees("South sowing")
        .types("s")
        .sees("North to sow");
}

#[test]
fn no_color_sets_no_colour() {
    let home = Home::new();
    let mut command = command(&home, BINARY, &[]);
    command.env("NO_COLOR", "1");
    let screen = Terminal::start(command).sees("? help").screen();
    let cells = || {
        (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .flat_map(|(row, column)| screen.cell(row, column))
    };
    assert!(
        cells().all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(cells().any(vt100::Cell::inverse));
}

#[test]
fn learn_and_replay_open_from_the_command_line() {
    let home = Home::new();
    Terminal::open(&home, &["learn"])
        .sees("lesson 1 of")
        .types("1s\r")
        .sees("lesson 2 of");
    let piped = format!(
        "'{BINARY}' replay - --game 1 < '{}'",
        data("format-1.chonka")
    );
    Terminal::start(command(&home, "sh", &["-c", &piped]))
        .sees("turn 1 of 21")
        .types(RIGHT)
        .sees("turn 2 of 21");
    assert!(home.saves().is_empty());
}

#[test]
fn a_held_key_does_not_sow_from_the_first_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    // All at once, so that no pause of a busy machine can make them look deliberate.
    terminal.types(&"\r".repeat(40)).types("?").sees("Help");
    assert!(home.saves().is_empty());
}

#[test]
fn a_saved_match_is_found_in_the_game_and_its_record_sent_to_the_clipboard() {
    let home = Home::new();
    home.plain(&["--south", "Ama"], "ccw 6 2");
    let mut terminal = Terminal::open(&home, &["play", "--new", "--speed", "instant"]);
    terminal
        .types("m")
        .sees("Ama has 10")
        .types(RIGHT)
        .mouse_on("Copy this match", CLICK)
        .gets("\x1b]52;c;", 1);
    terminal.types("\r").sees_turn(2).types("3").sees_turn(3);
    assert_eq!(home.saves().len(), 1);
}

/// Random keys, clicks, pastes and resizes, while the disk comes and goes.
fn stress(events: u32, answers: Answers) {
    let home = Home::new();
    let mut dice = Rng::with_seed(events.into());
    // Now and then the keys choose Quit in the menu, so the game is started again.
    let script = r#"while :; do "$0" play --speed instant || exit; done"#;
    let mut terminal = Terminal::answering(command(&home, "sh", &["-c", script, BINARY]), answers);
    terminal.sees("? help").types("6").sees_turn(1);
    let pastes = ["cw N2 S6", "q\x07\n", "", "[South \"අමා\"] 1 2", GAME];
    let keys: Vec<&str> = "1 2 3 4 5 6 7 1 2 3 4 5 6 7 \r \r \x1b[A \x1b[B \x1b[C \x1b[D \x1b[H \x1b[F \x1b[27u \x1b[27u s s p . + - a u r i i w e f < > o t ? m y n \x1b[3~ /".split(' ').collect();
    let locks = home.path("data/chonka/locks");
    let blocked = home.path("data/chonka/blocked");
    for _ in 0..events {
        match dice.u16(..1000) {
            0..5 => _ = terminal.resize(dice.u16(30..200), dice.u16(8..60)),
            5 if locks.is_dir() => {
                drop(std::fs::rename(&locks, &blocked).and_then(|()| std::fs::write(&locks, "")))
            }
            6 => {
                drop(std::fs::remove_file(&locks).and_then(|()| std::fs::rename(&blocked, &locks)))
            }
            7..100 => {
                let column = dice.u16(1..120);
                let row = dice.u16(1..40);
                terminal.types(&format!("\x1b[<0;{column};{row}M"));
            }
            120..130 => {
                let text = dice.choice(pastes).unwrap();
                terminal.types(&format!("\x1b[200~{text}\x1b[201~"));
            }
            100..120 => std::thread::sleep(std::time::Duration::from_millis(dice.u64(..20))),
            _ => _ = terminal.types(keys[dice.usize(..keys.len())]),
        }
    }
    assert_eq!(terminal.settles().types("\x03").exit_code(), 130);
    assert!(terminal.is_restored() && !home.saves().is_empty());
    assert_eq!(home.run(&["games"]).err, "");
}

#[test]
fn a_few_thousand_random_events_break_nothing() {
    stress(3000, TEXT_ONLY);
    stress(1500, KITTY);
    stress(1000, SIXEL);
}

#[test]
#[ignore = "the shorter run covers the same ground"]
fn a_hundred_thousand_random_events_break_nothing() {
    stress(100_000, TEXT_ONLY);
}

#[test]
#[ignore = "the shorter run covers the same ground"]
fn a_hundred_thousand_random_events_break_no_picture() {
    stress(50_000, KITTY);
    stress(50_000, SIXEL);
}

/// The same game with the board's left and right exchanged.
fn mirrored(holes: &str) -> String {
    let mirror = |character: char| match character.to_digit(10) {
        Some(hole) => char::from_digit(8 - hole, 10).unwrap(),
        None => character,
    };
    holes.chars().map(mirror).collect()
}
