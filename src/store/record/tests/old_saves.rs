//! What an earlier release saved opens whole.

use std::fs;

use super::{SAVE, SAVED_HEADER, matches, moves, one, refusal, reloaded};
use crate::game::Match;
use crate::rules::{Handicap, Player};
use crate::store::record::{Options, read, write};
use crate::testing::data;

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

/// A save of this Format that holds some more tags.
fn save(format: u8, tags: &str) -> String {
    let header = SAVED_HEADER.replace("\"1\"", &format!("\"{format}\""));
    format!("{header}{tags}\nS6")
}

#[test]
fn a_save_that_took_back_an_empty_variation_opens() {
    let tags = "[TakenBack \"ccw \"]\n[TakenBack \"cw .\"]\n[TakenBack \"cw N2\"]";
    let match_ = one(&save(3, tags));
    assert_eq!(moves(&match_), "S6");
    let lines: Vec<_> = match_.game().variations(0).collect();
    assert_eq!(lines, ["ccw", "cw .", "cw N2"]);
    assert_eq!(reloaded(&match_), match_);
}

#[test]
fn tags_that_any_release_kept_and_this_one_refuses_become_comments_in_a_save() {
    let tags = "[HeadStart \"10\"]\n[Event \"a\"]\n[event \"b\"]\n[NextFirst \"Ama\"]\n\
        [HintSeenAfterUndone \"twice\"]";
    for format in 1..=3 {
        let match_ = one(&save(format, tags));
        let comments = match_.game().comments.join("; ");
        let expected = "HeadStart: 10; NextFirst: Ama; HintSeenAfterUndone: twice; event: b";
        assert_eq!(comments, expected);
        assert_eq!(match_.game().other_tags, [("Event".into(), "a".into())]);
        assert_eq!(reloaded(&match_), match_);
    }
    let typed = save(3, "[HeadStart \"10\"]");
    assert!(read(typed.as_bytes(), Options::default()).is_err());
    assert!(refusal("[Format 3] [HeadStart 10] S6").contains("HeadStart"));
}

#[test]
fn a_repeated_term_of_the_game_is_refused_even_in_a_save() {
    for format in 1..=3 {
        let message = refusal(&save(format, "[South \"Ama\"]"));
        assert!(message.contains("line 3 has this tag"), "{message}");
    }
}

#[test]
fn a_name_that_is_too_long_for_today_is_cut_and_kept_whole_in_a_comment() {
    let longest = "é".repeat(100);
    let named = |name: &str| one(&save(1, "").replace("Ama", name));
    assert!(named(&longest).game().comments.is_empty());
    let cut = named(&format!("{longest}x"));
    assert_eq!(cut.names().south, longest);
    assert_eq!(cut.game().comments, [format!("South: {longest}x")]);
}

#[test]
fn the_last_game_of_an_old_match_says_whether_all_of_it_was_explored() {
    let explored = "[MatchOrigin \"explored\"]";
    for (earlier, later, expected) in [
        ("[BestOf 3]", "[BestOf 3]", vec![false]),
        ("[BestOf 5]", "[BestOf 3]", vec![true, false]),
        ("", "", vec![true, false]),
    ] {
        let text = save(2, earlier) + "\n" + &save(2, &format!("{later}{explored}{explored}"));
        let rated: Vec<_> = matches(&text).iter().map(Match::is_rated).collect();
        assert_eq!(rated, expected, "{text}");
    }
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
        sliding
            .slide_after(sliding.game_at(0))
            .unwrap()
            .rule
            .handicap(Player::South),
        Handicap::new(Player::South, 2)
    );

    let text = fs::read_to_string(data("format-3.chonka"))
        .unwrap()
        .replace('\r', "");
    let saved = read(text.as_bytes(), SAVE).unwrap().matches.remove(0);
    assert_eq!(write(&saved.match_, saved.played), text);
}
