use proptest::prelude::*;

use super::*;
use crate::rules::{Direction, Player, Position, Readings};
use crate::solver::Level;
use crate::testing::{property_config, random_hole};

const CLEAN: &str = include_str!("../../tests/data/records/clean.chonka");
const AFTER_S6_N2: &str = "9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw";

fn games(text: impl AsRef<[u8]>) -> Vec<Game> {
    let bytes = text.as_ref();
    read(bytes, Readings::default())
        .unwrap_or_else(|error| panic!("{}: {error}", String::from_utf8_lossy(bytes)))
}

fn game(text: impl AsRef<[u8]>) -> Game {
    let [game] = games(text).try_into().expect("one game");
    game
}

#[test]
fn the_clean_record_is_what_we_write() {
    assert_eq!(write(&games(CLEAN)), CLEAN);
}

#[test]
fn the_format_1_sample_opens_whole() {
    let sample = include_str!("../../tests/data/format-1.chonka");
    let [first, second] = games(sample).try_into().unwrap();
    assert_eq!(
        (first.name(Player::South), first.position().winner()),
        ("Ama \"Ace\"", Some(Player::North))
    );
    assert_eq!(
        first.unknown_tags,
        [("Event".to_owned(), "Poya day".to_owned())]
    );
    assert_eq!(
        second.computer,
        Some(Computer {
            seat: Player::North,
            level: Level::Hard,
            seed: 43
        })
    );
    assert_eq!(
        (second.best_of, second.undone().len(), second.hint_seen),
        (Some(3), 2, true)
    );
    assert_eq!(write(&[first, second]), sample);
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in [
        "S6 N2",
        "s6 n2",
        "6 2",
        "6,2",
        "6; 2;",
        "S6N2",
        "1.S6 N2",
        "1. S6 2. N2",
        "1.6 2",
        "1) s6, n2.",
        "1. S6 1... N2",
        "S6\u{a0}N2",
        "S6\tN2 *",
        "S6\rN2\r",
        "S6\u{2028}N2",
        "Ｓ６，Ｎ２",
        "S6{a\n[b]\n}N2",
        "\u{feff}\n\nS6\u{200b}\n\nN2\u{1a}",
        "Friday game\n6 2",
        "```text\nS6 N2\n```",
        "[Result *] S6 N2",
        "25 December, game 1\n=====\n[Game Chonka]\nS6 N2",
        "Game 1\n[Game Chonka]\nS6 N2",
        "2026\n[Format 1]\n6 2",
    ] {
        assert_eq!(game(text).position().to_string(), AFTER_S6_N2, "{text:?}");
    }
}

#[test]
fn tags_are_read_as_people_type_them() {
    for tag in [
        "[Direction \"cw\"]",
        "[direction clockwise]",
        "[DIRECTION “Clockwise”]",
        "[ Direction\t'CW' ]",
        "[Direction\u{a0}\"cw”]",
        "[Direction: cw]",
        "[Direction=\"clock-wise\"]",
        "[South \"a\"][Direction cw]",
    ] {
        assert_eq!(game(tag).start().direction(), Direction::Clockwise, "{tag}");
    }
    assert_eq!(
        game("[Direction Counter-Clockwise]").start().direction(),
        Direction::Anticlockwise
    );
    assert_eq!(game("[Best of 5]").best_of, Some(5));
    assert_eq!(game("[South O'Brien]").names.south, "O'Brien");
    assert_eq!(
        game("[South \"Ama \"Ace\" P\"]").names.south,
        "Ama \"Ace\" P"
    );
    assert_eq!(game("[South \"\"] 6").names.south, "South");
    assert_eq!(
        game("[Date 1st Duruthu, '27]").date.as_deref(),
        Some("1st Duruthu, '27")
    );
}

#[test]
fn every_encoding_gives_the_same_names() {
    let text = "[South “Zoë”]\r\nS6 N2";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(to_bytes)
            .collect()
    };
    let files = [
        text.into(),
        b"[South \x93Zo\xeb\x94]\r\nS6\xa0N2".to_vec(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
    ];
    for file in files {
        let game = game(file);
        assert_eq!(
            (
                game.names.south.as_str(),
                game.position().to_string().as_str()
            ),
            ("Zoë", AFTER_S6_N2)
        );
    }
}

#[test]
fn the_computer_leaves_no_name_in_its_seat() {
    for text in ["[Computer North]", "[North Computer] [Computer North]"] {
        let mut game = game(text);
        assert_eq!(games(write([&game])), [game.clone()]);
        game.computer = None;
        assert_eq!(game.name(Player::North), "North");
    }
}

#[test]
fn the_first_letter_says_who_starts() {
    assert_eq!(game("1. N2").start().mover(), Some(Player::North));
    assert_eq!(game("6 N2").start().mover(), Some(Player::South));
}

#[test]
fn titles_comments_and_unknown_tags_survive_a_rewrite() {
    let text = write(&games(format!(
        "Friday\n[Site \"Galle [fort]\"]\nS6 {{ouch}} N2\n\nGame 2\n{CLEAN}"
    )));
    for kept in [
        "{Friday} S6 {ouch} N2",
        "[Site \"Galle [fort]\"]",
        "{Game 2} S1",
    ] {
        assert!(text.contains(kept), "{kept} in {text}");
    }
}

#[test]
fn control_and_bidi_characters_are_stripped_and_joiners_kept() {
    let game = game("[South \"\u{1b}[31mA\u{202e}b\u{9b}\"]\n[North ශ්\u{200d}රී]\n{x\u{7}y} 6");
    assert_eq!(
        (game.names.south.as_str(), game.names.north.as_str()),
        ("[31mAb", "ශ්\u{200d}රී")
    );
    assert_eq!(game.comments, ["xy"]);
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_line_text_and_cause() {
    let finished = format!("{CLEAN}S1");
    let cases: &[(&[u8], &str)] = &[
        (b"\nS6\r\nN3", "line 3: N3: North's hole 3 is empty"),
        (b"S6 S2", "line 1: S2: it is North's turn"),
        (b"S6 N8", "line 1: N8: not a move"),
        (b"S6 N22", "line 1: N22: not a move"),
        (b"627", "line 1: 627: not a move"),
        (b"S6\n\x1b[2J", "line 2: \\u{1b}"),
        (b"X6 N2\nS7", "line 1: X6: not a move"),
        (b"S9\nN2", "line 1: S9: not a move"),
        (b"6 2 x\n[Game Chonka]", "line 1: x: not a move"),
        (b"S6\nN9 S8\n[Game Chonka]", "line 2: N9: not a move"),
        (b"S6\nthen we had tea\nN2", "line 2: then: not a move"),
        (
            b"[Game Chonka]\nDirection cw\n[Goal half]\nS6",
            "line 2: Direction: not a move",
        ),
        (
            b"Direction \"cw\"]\n[Goal half]\nS6",
            "line 1: Direction: not a move",
        ),
        (b"hello", "line 1: hello: not a move"),
        (b"1. 2. 3.", "line 1: 1.: a move number with no move"),
        (b"6 2 2.", "line 1: 2.: a move number with no move"),
        (
            b"1. S6 N2\n4. S7",
            "line 2: 4.: this move number is out of order",
        ),
        (b"S6 {oops\nN2", "line 1: {oops N2: the comment lacks"),
        (
            b"S6 {oops N2 {fine} S7",
            "line 1: {oops N2: the comment lacks",
        ),
        (
            b"6 2\n[Direction cw]",
            "line 2: tags with no moves below them",
        ),
        (
            b"[Direction cw]\n[Direction ccw]",
            "line 2: [Direction \"ccw\"]: line 1 gives this tag another value",
        ),
        (b"[Direction left]", "\"left\" is not a direction"),
        (
            b"[South \"Ama] [Direction \"cw\"]",
            "lacks its closing quote",
        ),
        (b"[South Ama [Direction cw]", "lacks its closing ]"),
        (b"[Game Chess]", "not a record of Chonka"),
        (
            b"[Goal new]\n[Format 2]\n<new>",
            "line 2: [Format \"2\"]: Format 2 is newer",
        ),
        (b"[Result South] S6", "the moves do not finish the game"),
        (b"[BestOf 0]", "from 1 to 999 games"),
        (b"[First North] S6", "S6: it is North's turn"),
        (
            b"[Undone N3] S6",
            "[Undone \"N3\"]: N3: North's hole 3 is empty",
        ),
        (
            b"[Direction cw][Position 7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw]",
            "names the other direction",
        ),
        (
            finished.as_bytes(),
            "line 12: S1: the game is over: North has won",
        ),
        (b" \n", "there is no game here"),
        (b"S6 N2 S7 N1\n\0", "line 2: a NUL byte"),
        (
            b"\xef\xbb\xbfS6\n\xff",
            "line 2: the text is not valid UTF-8",
        ),
    ];
    for (text, expected) in cases {
        let message = read(text, Readings::default())
            .map(|games| write(&games))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(expected),
            "{}: {message}",
            String::from_utf8_lossy(text)
        );
    }
}

fn text() -> impl Strategy<Value = String> {
    "[a-c \"'“”\\[\\]\\\\ශ\u{200d}\u{200b};.1]{1,8}".prop_map(|text| format!("x{}", clean(&text)))
}

prop_compose! {
    fn any_game()(seed in any::<u64>(), texts in prop::array::uniform5(text())) -> Game {
        let mut random = fastrand::Rng::with_seed(seed);
        let direction = if random.bool() { Direction::Clockwise } else { Direction::Anticlockwise };
        let mut start = Position::start(Player::BOTH[random.usize(..2)], direction, Readings::ALL[random.usize(..4)]);
        if random.bool() {
            start = start.play(random_hole(start, &mut random).unwrap()).unwrap();
        }
        let mut game = Game::new(start);
        let [south, north, date, tag, comment] = texts;
        for _ in 0..random.usize(..40) {
            let Some(hole) = random_hole(game.position(), &mut random) else { break };
            game.hint_seen = random.u8(..8) == 0;
            game.play(hole).unwrap();
            game.last_entry_mut().unwrap().comments.extend((random.u8(..8) == 0).then(|| comment.clone()));
        }
        game.rewind(random.usize(..40));
        (game.names.south, game.names.north, game.date) = (south, north, Some(date));
        (game.unknown_tags, game.comments) = (vec![("Event".into(), tag)], vec![comment]);
        (game.best_of, game.hint_seen) = (random.bool().then(|| random.u32(1..10)), random.bool());
        game
    }
}

proptest! {
    #![proptest_config(property_config(1000))]

    #[test]
    fn matches_round_trip(written in prop::collection::vec(any_game(), 1..4)) {
        prop_assert_eq!(games(write(&written)), written);
    }

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        text in "(\\[|\\]|\"|\\{|\\}|\\\\|\n| |S|N|[1-7]|\\.|South|Undone|Game Chonka|hint|x|é){0,24}"
    ) {
        match read(text.as_bytes(), Readings::default()) {
            Ok(first) => prop_assert_eq!(games(write(&first)), first),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
