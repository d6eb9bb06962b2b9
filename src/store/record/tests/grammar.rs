//! What the reader understands, and what it refuses.

use std::fs;
use std::path::Path;

use super::{SAVE, matches, one, refusal};
use crate::rules::Player;
use crate::store::record::{MAX_BYTES, Options, read, write};
use crate::testing::{GAME, data};

/// Where `cw N2 S6 N1 S4` leads.
const TYPED: &str = "11,2,11,1,10,1,2/1,2,10,10,0,1,10 5,21 N cw";

#[test]
fn every_sample_is_the_same_game_or_is_refused_with_its_line() {
    let clean = "1,1,1,1,1,1,0/1,1,0,0,0,0,0 41,49 S ccw";
    let mut files = 0;
    for (folder, position) in [("records", clean), ("records/typed", TYPED)] {
        for entry in fs::read_dir(data(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                check_sample(&path, position);
                files += 1;
            }
        }
    }
    assert_eq!(files, 47);
}

fn check_sample(path: &Path, position: &str) {
    let bytes = fs::read(path).unwrap();
    let name = path.file_name().unwrap().to_string_lossy();
    if name.starts_with("refuse") {
        let message = read(&bytes, SAVE).expect_err(&name).to_string();
        let place = message.strip_prefix("line ").unwrap();
        let (number, quote) = place.split_once(": `").unwrap();
        let number: usize = number.parse().unwrap();
        let start_of_quote: String = quote.chars().take(2).collect();
        let text = String::from_utf8_lossy(&bytes);
        let line = text.lines().nth(number - 1).unwrap();
        assert!(line.contains(&start_of_quote), "{name}: {message}");
    } else {
        let record = read(&bytes, SAVE).expect(&name);
        assert!(record.warnings.is_empty(), "{name}");
        assert_eq!(record.matches[0].match_.position().to_string(), position);
    }
}

#[test]
fn a_game_is_read_however_it_is_typed() {
    for text in [
        "cw N2 S6 N1 S4",
        "Clockwise: n2, s6, n1, s4.",
        "[Direction cw] [First North]\n[Game Chonka] 2 6 1 4",
        "cw 1. N2 S6 2.N1 S4 *",
        "cw\r1... North 2\r2. South-6 {a\r[remark]} N1!? (N3 {or (so} S1) S4",
        "[First North] [direction “cw”]\n2 6 1 4",
        "[First \"N\"]\n{between the tags}\n[Direction 'Clockwise']\n1. 2\n2. 6\n3. 1\n4. 4",
        "{South was late}\n[Direction \"cw\"]\n**N2** 6 1 4",
        "\u{feff}ｃｗ　Ｎ２，Ｓ６，Ｎ１，Ｓ４\u{1a}",
    ] {
        assert_eq!(one(text).position().to_string(), TYPED, "{text}");
    }
    assert_eq!(one("anti-clockwise S6").position(), one("6").position());
    assert_eq!(
        one(&format!("{GAME} 0-1 {{well played}}")).game().winner(),
        Some(Player::North)
    );
}

#[test]
fn whatever_might_be_misread_is_refused_with_its_cure() {
    for (text, cure) in [
        ("", "cw N2 S6 N1"),
        ("{only a remark}", "cw N2 S6 N1"),
        ("[25/12, 18:00] Nimal: S6", "cw N2 S6 N1"),
        ("S6 N2 🔄", "put it in braces"),
        ("6 2 7.", "Give every move its letter"),
        ("6. 2. 7.", "Give every move its letter"),
        ("6.2", "Give every move its letter"),
        ("1 S6 2 N2", "Give every move its letter"),
        ("6 2 7\n[Direction \"cw\"]", "title might be meant to count"),
        ("(clockwise) S2 N6", "must follow a move"),
        ("S6 N2 cw", "one direction"),
        ("[Direction \"ccw\"]\ncw S6", "one direction"),
        ("[Event \"x\"]\nS6 N2\n[Direction \"cw\"]", "Move this up"),
        ("[Event \"x\"]\nS6\n[good move]\nN2", "Move this up"),
        ("[Direction \"cw\"]\n[N2 S6]", "not a tag"),
        (
            "[Handicp \"South 6\"]",
            "Name it Direction, First, Handicap",
        ),
        (
            "[Postion \"7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 N cw\"]",
            "looks like a rule",
        ),
        (
            "[Termination \"Ama won by resignation\"]",
            "is not the word \"resigned\"",
        ),
        ("[Termination \"resigned\"]\nS6", "Add a Result"),
        ("S6 N2 1-0", "add [Termination \"resigned\"]"),
        ("S6 N2 1/2-1/2", "cannot be drawn"),
        ("[Result \"1/2-1/2\"] S6 N2", "cannot be drawn"),
        ("S6 {never closed\nN2", "End it with }"),
        ("S6 (N2", "End it with )"),
        ("S\x006\x00", "as UTF-8"),
        (&format!("{GAME} 1"), "the game is over"),
        (&format!("[South \"{}\"]", "x".repeat(101)), "Shorten it"),
        (&"[Game \"Chonka\"]\n".repeat(5001), "at most 5000 games"),
        (&" ".repeat(MAX_BYTES + 1), "larger than 4 MiB"),
    ] {
        assert!(refusal(text).contains(cure), "{}", refusal(text));
    }
}

#[test]
fn one_bad_game_shuts_out_no_other() {
    for bad in [
        "S6 S2",
        "S6 {open",
        "S6 (open",
        "[Direction sideways up]\nS6",
        "Good game!",
    ] {
        let text = format!(
            "[Game \"Chonka\"]\nS1\n[Game \"Chonka\"]\n{bad}\n[Game \"Chonka\"]\ncw N2 S6 N1 S4"
        );
        let game = |index| {
            read(
                text.as_bytes(),
                Options {
                    only: Some(index),
                    ..SAVE
                },
            )
        };
        assert!(
            refusal(&text).starts_with("line 4") && game(0).is_ok() && game(1).is_err(),
            "{bad}"
        );
        assert_eq!(
            game(2).unwrap().matches[0].match_.position().to_string(),
            TYPED
        );
    }
}

#[test]
fn only_stale_undone_turns_are_dropped_and_that_is_said() {
    let record = read(b"[Undone \"S6\"]\nS6", SAVE).unwrap();
    assert!(record.warnings[0].to_string().contains("cannot be redone"));
    assert_eq!(one("[Undone \"N2 {why} S7\"]\nS6").game().undone().len(), 2);
}

#[test]
fn the_next_starter_and_the_end_of_any_game_are_saved() {
    let mut match_ = one(&format!("[FinishedAt 2026-12-25T18:30:00Z] {GAME}"));
    match_.next_starter = Some(Player::North);
    let text = write(&match_, None);
    assert!(text.contains("[NextFirst \"North\"]"), "{text}");
    assert!(text.contains("[FinishedAt \"2026-12-25T18:30:00.000000Z\"]"));
    assert_eq!(one(&text), match_);
}

#[test]
fn a_file_holds_one_match_for_each_run_of_games_by_the_same_two() {
    let game =
        |south, north| format!("[Game \"Chonka\"]\n[South {south}]\n[North {north}]\n{GAME}\n");
    let text = [
        game("Ama", "Bo"),
        game("bo", "AMA"),
        game("Ama", "Cy"),
        game("Ama", "Bo"),
    ]
    .concat();
    let found = matches(&text);
    let scores: Vec<_> = found
        .iter()
        .map(|match_| {
            let wins = match_.score().wins;
            (match_.names().south, wins.south, wins.north)
        })
        .collect();
    assert_eq!(
        scores,
        [
            ("Bo".into(), 1, 1),
            ("Ama".into(), 0, 1),
            ("Ama".into(), 0, 1)
        ]
    );
    assert_eq!(one(&write(&found[0], None)), found[0]);
}
