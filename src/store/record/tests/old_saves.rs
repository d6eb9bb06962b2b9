//! What an earlier release saved opens whole.

use std::fs;

use super::{SAVE, SAVED_HEADER, matches, one, refusal};
use crate::rules::{Handicap, Player};
use crate::store::record::{read, write};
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
