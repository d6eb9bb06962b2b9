//! Text that could mean two games is refused, and its clear neighbours are not.

use super::{SAVE, moves, one, refusal};
use crate::rules::Player;
use crate::store::record::{Options, read};
use crate::testing::GAME;

#[test]
fn a_score_cannot_decide_an_open_game_that_north_started() {
    for text in [
        "[North \"Ben\"] [South \"Ann\"] [Termination \"resigned\"] N2 S6 1-0",
        "[Termination resigned] N2 S6 0–1",
        "[Termination resigned] [Result 1-0] N2",
        "[Termination resigned] [Result 0-1] [First North]",
        "N2 S6 1-0",
    ] {
        let message = refusal(text);
        assert!(message.contains("[Result \"North\"]"), "{message}");
    }
}

#[test]
fn a_score_agrees_with_either_winner_of_a_game_that_north_started() {
    for score in ["1-0", "0-1"] {
        let resigned = format!("[Result North] [Termination resigned] N2 S6 {score}");
        assert_eq!(one(&resigned).game().winner(), Some(Player::North));

        // This is the usual game with the rows exchanged, so South wins it.
        for played_out in [
            format!("[First North] cw {GAME} {score}"),
            format!("[First North] [Result {score}] cw {GAME}"),
        ] {
            assert_eq!(one(&played_out).game().winner(), Some(Player::South));
        }
    }
}

#[test]
fn a_score_gives_souths_figure_first_where_south_started() {
    let winner = |text| one(text).game().winner().unwrap();
    assert_eq!(winner("[Termination resigned] S6 1—0"), Player::South);
    assert_eq!(
        winner("[Termination resigned] [Result 0-1] S6"),
        Player::North
    );
    assert!(refusal(&format!("{GAME} 1-0")).contains("North won"));
    let both = "[Result North] [Termination resigned] S6 1-0";
    assert!(refusal(both).contains("line 1 says otherwise"));
}

#[test]
fn a_colon_or_a_dash_between_bare_holes_could_be_a_score() {
    for (text, quoted) in [
        ("1: 6, 2: 2", "`1: 6, 2: 2`"),
        ("6:2:7", "`6:2:7`"),
        ("6-2:7", "`2:7`"),
        ("1 - 6, 2 - 2", "`1 - 6, 2 - 2`"),
        ("6 2 2-1", "`2-1`"),
        ("S6 N2 2-1", "`2-1`"),
        ("S6 N2 2–1", "`2–1`"),
        ("S6 N2 2 — 1", "`2 — 1`"),
        ("S6 N2 2:1", "`2:1`"),
        ("S6 N2 ２：１", "`２：１`"),
        ("S6 N2 2 - {to} 1", "`2 - {to} 1`"),
    ] {
        let message = refusal(text);
        let says_why = message.contains("could be a score");
        assert!(says_why && message.contains(quoted), "{text}: {message}");
    }
}

#[test]
fn dashes_may_join_all_the_moves_and_a_colon_may_stand_elsewhere() {
    for text in [
        "6-2-7",
        "6 – 2 — 7",
        "- 6\n- 2\n- 7",
        "S6-2-7",
        "S6-N2 S7",
        "S6: N2: 7",
        "ccw: 6 2 7 --",
    ] {
        assert_eq!(moves(&one(text)), "S6 N2 S7", "{text}");
    }
}

#[test]
fn a_head_start_tag_is_refused_whatever_its_value() {
    for tag in [
        "[HeadStart \"10\"]",
        "[head-start Ann]",
        "[HEAD_START \"South 10\"]",
    ] {
        let message = refusal(&format!("{tag} S6"));
        assert!(message.contains("[Handicap \"South 6\"]"), "{message}");
    }
    assert_eq!(moves(&one("[HeadStart \"\"] [Round \"10\"] S6")), "S6");
}

#[test]
fn a_tag_that_comes_twice_above_the_moves_is_refused() {
    for (first, second) in [
        ("[South \"Ann\"]", "[South \"Ann\"]"),
        ("[South \"Ann\"]", "[south \"Cy\"]"),
        ("[Result \"*\"]", "[Result \"*\"]"),
        ("[Time-Control \"1\"]", "[timecontrol \"2\"]"),
    ] {
        let text = format!("{first}\n[Direction \"cw\"]\n\n{second}\nS6");
        let second_game = Options {
            only: Some(1),
            ..SAVE
        };
        for options in [SAVE, second_game] {
            let message = read(text.as_bytes(), options).unwrap_err().to_string();
            let expected = format!("line 4: `{second}`: line 1 has this tag");
            assert!(message.starts_with(&expected), "{message}");
        }
    }
    assert_eq!(one("[South \"\"] [South Ann] S6").names().south, "Ann");
}

#[test]
fn a_game_tag_that_comes_twice_begins_another_game() {
    let match_ = one("[Game Chonka] [Direction cw]\n\n[Game Chonka] S6");
    assert_eq!(match_.game_number(), 2);
    assert_eq!(match_.position(), one("ccw S6").position());
}
