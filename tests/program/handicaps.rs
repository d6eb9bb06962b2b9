//! A sliding match in both faces, through a kill.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use chonka::rules::{Direction, Player, Position, Readings};

use crate::home::Home;

const FLAGS: [&str; 10] = [
    "--handicap",
    "sliding:south:10",
    "--best-of",
    "3",
    "--south",
    "Ama",
    "--north",
    "Bo",
    "--speed",
    "instant",
];

/// The handicaps of the match below: Ama wins the first game and the third, and Bo the second.
const HANDICAPS: [&str; 3] = ["South 10", "South 13", "South 10"];

/// The holes of a game in which `winner` takes all that they can, and the other as little.
fn holes(starter: Player, handicap: &str, winner: Player) -> Vec<String> {
    let start = Position::start(starter, Direction::Anticlockwise, Readings::default());
    let mut position = start.with_handicap(handicap.parse().ok()).unwrap();
    let mut holes = Vec::new();
    while let Some(mover) = position.mover() {
        let turns = position.legal_holes().flat_map(|hole| position.trace(hole));
        let sign = if mover == winner { 1 } else { -1 };
        let turn = turns
            .max_by_key(|turn| sign * i16::from(turn.banked()))
            .unwrap();
        holes.push(turn.played().hole.to_string());
        position = turn.after();
    }
    assert_eq!(position.winner(), Some(winner));
    holes
}

fn games() -> [Vec<String>; 3] {
    let winners = [Player::South, Player::North, Player::South];
    [0, 1, 2].map(|game| holes(Player::South, HANDICAPS[game], winners[game]))
}

fn check_record(home: &Home) {
    let record = fs::read_to_string(&home.saves()[0]).unwrap();
    let values = |tag: &str| -> Vec<&str> {
        let lines = record.lines().filter_map(|line| line.strip_prefix(tag));
        lines.map(|rest| rest.trim_end_matches("\"]")).collect()
    };
    assert_eq!(values("[Handicap \""), HANDICAPS);
    assert_eq!(values("[Format \""), ["3"; 3]);
    assert_eq!(values("[Result \""), ["South", "North", "South"]);
}

#[cfg(unix)]
#[test]
fn a_sliding_match_on_the_screen_survives_a_kill() {
    use crate::terminal::Terminal;
    use rustix::process::Signal;

    let home = Home::new();
    let [first, second, third] = games();
    let mut terminal = Terminal::open(&home, &[&["play"], &FLAGS[..]].concat());
    terminal
        .sees("0 of 59")
        .sees("0 of 39")
        .types(&first.concat());
    terminal
        .sees("grows from 10 to 13")
        .types("\r")
        .types(&second[..2].concat());
    terminal.sees_turn(2).signal(Signal::KILL).exit_code();

    let mut terminal = Terminal::open(&home, &["--speed", "instant"]);
    terminal
        .sees("Resume")
        .sees(" of 62")
        .types("\r")
        .types(&second[2..].concat());
    terminal
        .sees("level at 1-1")
        .types("\r")
        .types(&third.concat())
        .sees("Ama wins the match 2-1");
    check_record(&home);
}

#[test]
fn a_sliding_match_in_plain_mode_survives_a_kill_and_the_next_carries_on_from_it() {
    let home = Home::new();
    let [first, second, third] = games();
    let mut child = home
        .command(&[&["play", "--plain"], &FLAGS[..]].concat())
        .spawn()
        .unwrap();
    let lines = format!(
        "ccw {} rematch ccw {} ",
        first.join(" "),
        second[..2].join(" ")
    );
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(lines.replace(' ', "\n").as_bytes())
        .unwrap();
    let told = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map_while(Result::ok);
    assert!(
        told.filter(|line| line.contains(" gained "))
            .nth(first.len() + 1)
            .is_some()
    );
    child.kill().unwrap();
    child.wait().unwrap();

    home.plain(
        &[],
        &format!(
            "yes {} rematch ccw {}",
            second[2..].join(" "),
            third.join(" ")
        ),
    )
    .says("Bo needs 36 shells, and Ama needs 62.")
    .says("Ama wins the match 2-1.");
    check_record(&home);
    home.plain(
        &["--handicap", "sliding", "--south", "Bo", "--north", "Ama"],
        "",
    )
    .says("Bo needs 36 shells, and Ama needs 62.");
}

#[test]
fn a_handicap_that_cannot_be_is_bad_usage() {
    let home = Home::new();
    home.plain(&["--handicap", "even", "--goal", "empty-row"], "")
        .refuses(2, "--goal empty-row");
    for value in ["south:0", "north:41", "5"] {
        home.plain(&["--handicap", value], "")
            .refuses(2, "from 1 to 40");
    }
}
