//! Whatever is written can be read, and is the same match.

use fastrand::Rng;

use super::{SAVE, SAVED_HEADER, one, reloaded};
use crate::game::text::is_control_code;
use crate::game::{Change, Chosen, Match, Refusal, Setup, Stamp};
use crate::rules::{Direction, Move, Player};
use crate::solver::random_hole;
use crate::store::record::{read, write};
use crate::testing::{edits, opening};

const NAMES: [&str; 8] = [
    "Ama",
    "රාධිකා",
    "a \"b\" \\",
    "x”] [Y “z",
    "North",
    "{(",
    "Computer",
    "",
];
const TERMS: [&str; 5] = [
    "",
    "goal empty-row",
    "capture opponent-row; first north",
    "computer south; level hard",
    "best-of 3",
];
const HANDICAPS: [&str; 5] = ["none", "even", "north:40", "sliding", "sliding:south:7"];
const NOTES: [&str; 16] = [
    " !? $3",
    "$1 ??",
    "{a (b}",
    "{}",
    "{hint}",
    "{\"]\\ [Game \u{1b}}",
    "{a\n[Direction cw]}",
    "()",
    "( . )",
    "(!)",
    "((()))",
    "(wise)",
    "(N1 {)} (x))",
    "(S5 (S4 ()) {\\} N2)",
    "(a } b)",
    "(\"] [Id \\)",
];
const ODD_TAGS: [&str; 9] = [
    r#"[Event "a \"b\" \\"]"#,
    "[Site “O’Brien’s {(”]",
    "[my-own_tag 10]",
    "[Blank \"\u{202e}\"]",
    "[Date \"} ]\"]",
    "[TakenBack \"cw \"]",
    "[TakenBack \"(( {\"]",
    "[Undone \"1 () {a} (2)\"]",
    "[HintSeen yes]",
];

/// A set-up after some edits, for players who have never met.
fn edited(setup: &Setup, text: &str) -> Result<Setup, Refusal> {
    setup.edited(&edits(text), Player::North)
}

fn random_stamp(dice: &mut Rng) -> Stamp {
    Stamp {
        id: Some(dice.u64(..).to_string()),
        date: Some("25/12".into()),
        finished: dice.choice([None, Some(1_798_000_000_123_456)]).unwrap(),
        seed: 0,
    }
}

/// A match after random turns, undos, notes and changes of its terms.
fn random_match(dice: &mut Rng) -> Match {
    let south = dice.choice(NAMES).unwrap();
    let north = dice.choice(NAMES).unwrap();
    let terms = dice.choice(TERMS).unwrap();
    let text = format!("south {south}; north {north}; {terms}");
    let setup = edited(&Setup::default(), &text).unwrap();
    let mut match_ = setup.start(random_stamp(dice));
    for _ in 0..dice.usize(..120) {
        take_random_step(&mut match_, dice);
    }
    if dice.u8(..8) == 0 {
        match_.branch(0, 5)
    } else {
        match_
    }
}

/// Does something that a player might. What the match refuses changes nothing.
fn take_random_step(match_: &mut Match, dice: &mut Rng) {
    match dice.u8(..20) {
        0 => {
            for _ in 0..dice.u8(..12) {
                match_.undo().ok();
            }
        }
        1 => {
            match_.redo();
        }
        2 => {
            match_.resign(dice.choice(Player::BOTH).unwrap()).ok();
        }
        3 => match_.note_hint(),
        4 => change_handicap(match_, dice.choice(HANDICAPS).unwrap()),
        5 if !match_.game().entries().is_empty() => {
            let annotated = write(match_, None) + dice.choice(NOTES).unwrap();
            *match_ = one(&annotated);
        }
        6 => match_.next_starter = dice.choice(Player::BOTH),
        _ => play_on_at_random(match_, dice),
    }
}

fn change_handicap(match_: &mut Match, handicap: &str) {
    let setup = match_.setup(&Setup::default());
    if let Ok(setup) = edited(&setup, &format!("handicap {handicap}"))
        && let Ok(Change::Same(changed)) = match_.changed(
            &setup,
            Chosen {
                handicap: true,
                starter: true,
            },
        )
    {
        *match_ = changed;
    }
}

/// Sows a hole, or begins the next game if this one is over.
fn play_on_at_random(match_: &mut Match, dice: &mut Rng) {
    if match_.game().winner().is_some() {
        match_.begin_next_game(random_stamp(dice));
        return;
    }
    let directions = [Direction::Clockwise, Direction::Anticlockwise];
    match_.choose_direction(dice.choice(directions).unwrap());
    let hole = random_hole(match_.position(), dice).unwrap();
    match_.sow(hole).unwrap();
}

#[test]
fn any_match_survives_writing_and_reading() {
    for seed in 0..2000 {
        let match_ = random_match(&mut Rng::with_seed(seed));
        let text = write(&match_, None);
        assert!(
            one(&text) == match_,
            "seed {seed}:\n{text}\n{}",
            write(&one(&text), None)
        );
    }
}

/// A short game as someone might type it, with odd tags and notes.
fn random_record(dice: &mut Rng) -> String {
    let mut text = String::new();
    text += dice
        .choice(["", "{hint}\n", "\u{1b}\n", "A title {}\n"])
        .unwrap();
    text += "[Direction ccw]\n";
    for tag in ODD_TAGS {
        if dice.u8(..4) == 0 {
            text += tag;
        }
    }
    let mut position = opening();
    for _ in 0..dice.u8(..4) {
        let (Some(player), Some(hole)) = (position.mover(), random_hole(position, dice)) else {
            break;
        };
        position = position.play(hole).unwrap();
        text += &format!(" {}", Move { player, hole });
        for _ in 0..dice.u8(..4) {
            text += dice.choice(NOTES).unwrap();
        }
    }
    text
}

#[test]
fn every_save_of_a_typed_record_that_is_played_on_reads_back_as_the_same_match() {
    for seed in 0..600 {
        let mut dice = Rng::with_seed(seed);
        let typed = random_record(&mut dice);
        let mut match_ = one(&typed);
        for _ in 0..40 {
            assert_eq!(reloaded(&match_), match_, "seed {seed}:\n{typed}");
            // Undoing often makes the typed notes pass through every place that can hold them.
            if dice.u8(..3) == 0 {
                match_.undo().ok();
            } else {
                take_random_step(&mut match_, &mut dice);
            }
        }
    }
}

#[test]
fn any_bytes_give_a_match_that_can_be_saved_or_a_refusal_that_is_safe_to_print() {
    let mut dice = Rng::with_seed(1909);
    let mut samples = vec![SAVED_HEADER.to_owned(), String::new()];
    for _ in 0..40 {
        samples.push(write(&random_match(&mut dice), None));
    }
    let mut opened = 0;
    for _ in 0..30_000 {
        let mut bytes = dice.choice(&samples).unwrap().clone().into_bytes();
        for _ in 0..dice.u8(1..4) {
            damage(&mut bytes, &mut dice);
        }
        match read(&bytes, SAVE) {
            Err(error) => assert!(!error.to_string().contains(is_control_code), "{error:?}"),
            Ok(record) => {
                opened += 1;
                for saved in &record.matches {
                    assert_eq!(reloaded(&saved.match_), saved.match_);
                }
            }
        }
    }
    assert!(opened > 1000, "{opened}");
}

/// Replaces a few bytes with a piece of the grammar, a control code or any byte.
fn damage(bytes: &mut Vec<u8>, dice: &mut Rng) {
    let pieces = [
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "\"",
        "\\",
        "\n",
        "\r",
        "1",
        "6.",
        "1-0",
        "$",
        "!",
        "S6",
        "cw",
        "é",
        "\u{1b}",
        "\u{202e}",
        "\u{2028}",
        "[Id 1]",
        "South ",
        "[Format \"1\"]",
    ];
    let piece = if dice.u8(..10) == 0 {
        vec![dice.u8(..)]
    } else {
        dice.choice(pieces).unwrap().as_bytes().to_vec()
    };
    let start = dice.usize(..=bytes.len());
    let end = bytes.len().min(start + dice.usize(..4));
    bytes.splice(start..end, piece);
}
