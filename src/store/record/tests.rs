//! The reader understands a game or refuses it, and any match survives being written and read.

use std::fs;

use fastrand::Rng;

use super::*;
use crate::game::{Change, Facts, Setup, Stamp};
use crate::rules::{Direction, Handicap, Player};
use crate::solver::random_hole;
use crate::testing::{GAME, data, edits};

const TYPED: &str = "11,2,11,1,10,1,2/1,2,10,10,0,1,10 5,21 N cw";
const SAVED_HEADER: &str = "[Game \"Chonka\"]\n[Format \"1\"]\n[South \"Ama\"]\n[North \"Bo\"]\n\
    [Direction \"ccw\"]\n[Capture \"either-row\"]\n[Goal \"half\"]\n[Result \"*\"]\n";

const SAVE: Options = Options {
    readings: Readings::ALL[0],
    only: None,
    is_save: true,
};

fn matches(text: &str) -> Vec<Match> {
    let record = read(text.as_bytes(), SAVE);
    let record = record.unwrap_or_else(|error| panic!("{error}\n{text}"));
    record
        .matches
        .into_iter()
        .map(|saved| saved.match_)
        .collect()
}

fn one(text: &str) -> Match {
    let [match_] = matches(text).try_into().unwrap();
    match_
}

fn refusal(text: &str) -> String {
    read(text.as_bytes(), SAVE).expect_err(text).to_string()
}

#[test]
fn every_sample_is_the_same_game_or_is_refused_with_its_line() {
    let clean = "1,1,1,1,1,1,0/1,1,0,0,0,0,0 41,49 S ccw";
    let mut files = 0;
    for (folder, position) in [("records", clean), ("records/typed", TYPED)] {
        for path in fs::read_dir(data(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let Ok(bytes) = fs::read(&path) else { continue };
            let is_bad = path
                .file_name()
                .unwrap()
                .to_string_lossy()
                .starts_with("refuse");
            match read(&bytes, SAVE) {
                Ok(record) => {
                    assert!(!is_bad && record.warnings.is_empty(), "{path:?}");
                    assert_eq!(record.matches[0].match_.position().to_string(), position);
                }
                Err(error) => {
                    let (line, quoted) = error.to_string()[5..]
                        .split_once(": `")
                        .map(|(line, rest)| {
                            (
                                line.parse::<usize>().unwrap(),
                                rest.chars().take(2).collect::<String>(),
                            )
                        })
                        .unwrap();
                    let text = String::from_utf8_lossy(&bytes);
                    assert!(
                        is_bad && text.lines().nth(line - 1).unwrap().contains(&quoted),
                        "{path:?}: {error}"
                    );
                }
            }
            files += 1;
        }
    }
    assert_eq!(files, 47);
}

#[test]
fn a_game_is_read_however_it_is_typed() {
    for text in [
        "cw N2 S6 N1 S4",
        "Clockwise: n2, s6, n1, s4.",
        "cw 1. N2 S6 2.N1 S4 *",
        "cw\r1... North 2\r2. South-6 {a\r[remark]} N1!? (N3 {or (so} S1) S4",
        "[First North] [direction “cw”]\n2 6 1 4",
        "[First \"N\"]\n{between the tags}\n[Direction 'cw']\n[Direction \"Clockwise\"]\n1. 2\n2. 6\n3. 1\n4. 4",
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
            "[Direction \"cw\"]\n[Direction \"ccw\"]",
            "line 1 says otherwise",
        ),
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
        .map(|it| {
            (
                it.names().south,
                it.score().wins.south,
                it.score().wins.north,
            )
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

#[test]
fn an_old_saves_tags_that_would_now_count_or_be_refused_become_comments() {
    let tags = "[Handicap \"South 6\"]\n[Starter \"North\"]\n[දිනය \"අද\"]\n[Id \"a\"]\n[Id \"b\"]\n[Event \"Poya\"]\n";
    let match_ = one(&format!("{SAVED_HEADER}{tags}S6"));
    let game = match_.game();
    assert_eq!(
        game.comments,
        ["Handicap: South 6", "Starter: North", "දිනය: අද", "Id: b"]
    );
    assert_eq!(game.other_tags, [("Event".to_owned(), "Poya".to_owned())]);
    assert_eq!(
        (game.start().handicap(), game.stamp.id.as_deref()),
        (None, Some("a"))
    );
    assert_eq!(one(&write(&match_, None)), match_);
    assert!(
        refusal(&format!(
            "{}{tags}S6",
            SAVED_HEADER.replace("\"1\"", "\"3\"")
        ))
        .contains("Starter")
    );
}

#[test]
fn a_sample_of_each_format_opens_whole() {
    let sample = |name| matches(&fs::read_to_string(data(name)).unwrap());
    let [first] = &sample("format-1.chonka")[..] else {
        panic!()
    };
    assert_eq!(
        (first.names().south.as_str(), first.best_of),
        ("Ama \"Ace\"", Some(3))
    );
    assert!(first.game_at(0).entries()[2].is_hinted && first.game().undone().len() == 2);

    let [against_computer, against_bo] = &sample("format-2.chonka")[..] else {
        panic!()
    };
    let notes = write(against_computer, None);
    assert!(
        notes.contains("S6! N2 {hint} (N4 S6) S7 $2 {too hasty}")
            && notes.contains("[ComputerReplaces \"Bo\"]")
    );
    assert_eq!(against_bo.game().rule().to_string(), "sliding:north:11");

    let [sliding] = &sample("format-2-with-ids.chonka")[..] else {
        panic!()
    };
    assert_eq!(
        sliding.slide().unwrap().1.handicap(Player::South),
        Handicap::new(Player::South, 2)
    );

    let text = fs::read_to_string(data("format-3.chonka"))
        .unwrap()
        .replace('\r', "");
    let saved = read(text.as_bytes(), SAVE).unwrap().matches.remove(0);
    assert_eq!(write(&saved.match_, saved.played), text);
}

/// A match after random turns, undos, notes and changes of its terms.
fn random_match(dice: &mut Rng) -> Match {
    let names = [
        "Ama",
        "රාධිකා",
        "a \"b\" \\",
        "x”] [Y “z",
        "North",
        "{(",
        "Computer",
        "",
    ];
    let terms = [
        "",
        "goal empty-row",
        "capture opponent-row; first north",
        "computer south; level hard",
        "best-of 3",
    ];
    let rules = ["none", "even", "north:40", "sliding", "sliding:south:7"];
    let facts = Facts {
        slide_of: &|_| None,
        last_slide: &|| None,
        drawn: Player::North,
    };
    let text = format!(
        "south {}; north {}; {}",
        dice.choice(names).unwrap(),
        dice.choice(names).unwrap(),
        dice.choice(terms).unwrap()
    );
    let stamp = |dice: &mut Rng| Stamp {
        id: Some(dice.u64(..).to_string()),
        date: Some("25/12".into()),
        finished: dice.bool().then_some(1_798_000_000_123_456),
        seed: 0,
    };
    let mut match_ = Setup::default()
        .edited(&edits(&text), &facts)
        .unwrap()
        .start(stamp(dice));
    for _ in 0..dice.usize(..120) {
        match (dice.u8(..20), match_.game().winner()) {
            (0, _) => (0..dice.u8(..12)).for_each(|_| drop(match_.undo())),
            (1, _) => drop(match_.redo()),
            (2, _) => drop(match_.resign(Player::BOTH[dice.usize(..2)])),
            (3, _) => match_.note_hint(),
            (4, _) => {
                let rule = edits(&format!("handicap {}", dice.choice(rules).unwrap()));
                let changed = match_
                    .setup(&Setup::default())
                    .edited(&rule, &facts)
                    .and_then(|it| match_.changed(&it, true));
                if let Ok(Change::Same(changed)) = changed {
                    match_ = changed;
                }
            }
            (5, _) if !match_.game().entries().is_empty() => {
                match_ = one(&(write(&match_, None)
                    + dice
                        .choice([" !? $3", "{a (b}", "(N1 {)} (x))", "$1 ??"])
                        .unwrap()));
            }
            (_, Some(_)) => match_.begin_next_game(stamp(dice)),
            (_, None) => {
                match_.choose_direction(
                    [Direction::Clockwise, Direction::Anticlockwise][dice.usize(..2)],
                );
                match_
                    .sow(random_hole(match_.position(), dice).unwrap())
                    .unwrap();
            }
        }
    }
    if dice.u8(..8) == 0 {
        match_.branch(0, 5)
    } else {
        match_
    }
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

#[test]
fn any_bytes_give_a_match_that_can_be_saved_or_a_refusal_that_is_safe_to_print() {
    let mut dice = Rng::with_seed(1909);
    let pieces: Vec<_> = "[|]|{|}|(|)|\"|\\|\n|\r|1|6.|1-0|$|!|S6|cw|é|\u{1b}|\u{202e}|\u{2028}|[Id 1]|South |[Format \"1\"]".split('|').collect();
    let samples: Vec<_> = (0..40)
        .map(|_| write(&random_match(&mut dice), None))
        .chain([SAVED_HEADER.to_owned(), String::new()])
        .collect();
    let mut opened = 0;
    for _ in 0..30_000 {
        let mut bytes = dice.choice(&samples).unwrap().clone().into_bytes();
        for _ in 0..dice.u8(1..4) {
            let (at, noise) = (dice.usize(..=bytes.len()), [dice.u8(..)]);
            let piece = if dice.u8(..10) == 0 {
                &noise
            } else {
                dice.choice(&pieces).unwrap().as_bytes()
            };
            bytes.splice(
                at..bytes.len().min(at + dice.usize(..4)),
                piece.iter().copied(),
            );
        }
        match read(&bytes, SAVE) {
            Err(error) => assert!(
                !error
                    .to_string()
                    .contains(crate::game::text::is_control_code),
                "{error:?}"
            ),
            Ok(record) => {
                opened += 1;
                for text in record
                    .matches
                    .iter()
                    .map(|saved| write(&saved.match_, None))
                {
                    assert_eq!(write(&one(&text), None), text);
                }
            }
        }
    }
    assert!(opened > 1000, "{opened}");
}
