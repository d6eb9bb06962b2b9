//! Records as people pass them round, through the commands that read them.

use std::fs;

use crate::GAME;
use crate::home::{Home, data};

/// Each `same-*` sample in a folder gives this position in silence, and each `refuse-*` a message.
fn check_samples(folder: &str, position: &str) {
    let home = Home::new();
    let mut checked = 0;
    for entry in fs::read_dir(data(folder)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let run = home.run(&["show", path.to_str().unwrap(), "--json"]);
        if name.starts_with("same-") {
            assert_eq!(run.json()["position"], position, "{name}");
            assert_eq!(run.err, "", "{name}");
            checked += 1;
        } else if name.starts_with("refuse-") {
            run.refuses(1, &format!("{name}: line "));
            checked += 1;
        }
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn a_record_is_the_same_game_however_it_was_saved_or_else_is_refused() {
    let clean = Home::new().run(&["show", &data("records/clean.chonka"), "--json"]);
    assert_eq!(clean.json()["winner"], "north");
    check_samples("records", clean.json()["position"].as_str().unwrap());
}

#[test]
fn a_typed_record_is_understood_or_refused() {
    check_samples(
        "records/typed",
        "11,2,11,1,10,1,2/1,2,10,10,0,1,10 5,21 N cw",
    );
}

#[test]
fn a_chat_is_refused_with_the_line_the_text_and_what_would_do() {
    let run = Home::new().feed(&["show", "-"], b"cw N2\nNimal: your turn\nS6");
    run.refuses(1, "line 2: `Nimal: your turn`");
    run.refuses(1, "cw N2 S6 N1");
}

#[test]
fn the_moves_flag_has_the_same_grammar() {
    let home = Home::new();
    let show = |moves| home.run(&["show", "--moves", moves, "--json"]);
    assert_eq!(show("1. s6, North 2 {fine}").json(), show("S6 N2").json());
    show("S6 N2 ; North gives 10 shells").refuses(1, "`North gives 10 shells`");
}

#[test]
fn a_bad_game_does_not_shut_out_the_others() {
    let home = Home::new();
    let record = format!("[Game Chonka]\n{GAME}\n[Game Chonka]\nS6 N3\n[Game Chonka]\nS6");
    let show = |game| home.feed(&["show", "-", "--game", game], record.as_bytes());
    show("1").says("North wins 49-41");
    show("2").refuses(1, "line 4: `N3`");
    show("3").says("North to sow");
}

#[test]
fn stale_undone_turns_are_dropped_with_a_word() {
    let run = Home::new().feed(&["show", "-"], b"[Undone \"S7\"]\nS6");
    assert!(run.says("North to sow").err.contains("cannot be redone"));
}

#[test]
fn a_file_alone_is_played_on_and_a_mistyped_command_gets_a_suggestion() {
    let home = Home::new();
    for name in ["anna.chonka", "anna"] {
        fs::write(home.path(name), "[North \"Anna\"] S6").unwrap();
        home.run(&[name, "--plain"]).says("Anna (North) to sow");
    }
    home.run(&["missing.chonka"]).refuses(1, "missing.chonka: ");
    home.run(&["reveiw"]).refuses(2, "'review'");
}

#[test]
fn plain_mode_replays_typed_moves_and_leaves_the_match_alone() {
    let home = Home::new();
    home.plain(&[], "ccw 6 replay_cw_N2_S6_N1 replay_hello record")
        .says("3. North gained")
        .says("`hello`: this is not a move")
        .says("\nS6\n");
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn no_text_from_a_file_or_its_name_reaches_the_terminal_as_a_control_code() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    let settings = r#"{"level": "\u001b]0;x\u0007\u2028"}"#;
    fs::write(home.path("data/chonka/settings.json"), settings).unwrap();
    let told = home.plain(&[], "quit").says("is not a level").out.clone()
        + &home.run(&["show", "a\u{2028}b"]).err
        + &home.run(&["show", "--goal", "a\u{2028}b"]).err;
    assert!(!told.contains(['\u{1b}', '\u{7}', '\u{2028}']), "{told}");
}

#[test]
fn a_match_that_would_pass_the_limit_is_printed_instead_of_saved() {
    let home = Home::new();
    let comment = "a".repeat((4 << 20) - 20);
    fs::write(home.path("full.chonka"), format!("S6 {{{comment}}}")).unwrap();
    let run = home.feed(&["play", "--plain", "full.chonka"], b"2\n");
    assert!(run.err.contains("4 MiB") && home.saves().is_empty());
    let printed = &run.out[run.out.find("[Game \"Chonka\"]").unwrap()..];
    let shortened = printed.replace(&comment, "a");
    assert!(shortened.len() < 1000);
    let shown = home.feed(&["show", "-"], shortened.as_bytes());
    shown.says("9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw");
}

#[test]
fn text_that_would_give_another_game_than_was_meant_is_refused() {
    for (record, quoted) in [
        ("clockwise\n[Direction ccw]\nS6", "`clockwise`"),
        ("Ama: 6 2 7\n[Direction ccw]", "`Ama: 6 2 7`"),
        ("S6 N2 S7 2-1", "`2-1`"),
        ("S6 N2 7.", "`7.`"),
        ("[Directoin \"Clockwise.\"]\nS6", "Directoin"),
        ("[South A]\nS6\n[North B]\nN2", "[North \"B\"]"),
    ] {
        Home::new()
            .feed(&["show", "-"], record.as_bytes())
            .refuses(1, quoted);
    }
}

/// Format 1 had no handicaps, and kept the tag without heeding it.
#[test]
fn a_handicap_counts_in_a_typed_record_of_format_1_but_not_in_a_save() {
    let home = Home::new();
    let record = "[Game Chonka][Format 1][South A][North B][Direction ccw][Capture either-row]\
        [Goal half][Result *][Handicap \"South 6\"]\nS6";
    for (name, target) in [("typed.chonka", 55), ("2020-01-01-120000-0000.chonka", 49)] {
        fs::write(home.path(name), record).unwrap();
        assert_eq!(
            home.run(&["show", name, "--json"]).json()["lines"]["south"],
            target
        );
    }
}

#[test]
fn a_slide_that_was_chosen_for_the_next_game_of_an_old_save_is_kept() {
    let home = Home::new();
    let record = "[Game Chonka][Format 2][South A][North B][Direction ccw][Capture either-row]\
        [Goal half][Result South][Termination resigned][HandicapRule \"sliding +17\"]";
    fs::write(home.path("old.chonka"), record).unwrap();
    home.plain(&["old.chonka"], "rematch")
        .says("B needs 29 shells");
}

const TWO_PAIRS: &str = "[South Ann] [North Ben] S6 N2\n[South Cy] [North Di] S5\n";

#[test]
fn a_file_of_several_matches_says_which_game_was_taken_and_how_to_name_another() {
    let home = Home::new();
    let run = |args: &[&str]| home.feed(args, TWO_PAIRS.as_bytes());
    let last = run(&["show", "-", "--json"]);
    let note = "holds 2 matches. This is game 2 of 2, Cy v Di. Use --game N for another.";
    assert!(last.err.contains(note), "{}", last.err);
    assert_eq!(
        last.json(),
        run(&["show", "-", "--json", "--game", "2"]).json()
    );
    assert_eq!(run(&["show", "-", "--game", "1"]).err, "");
    run(&["show", "-", "--game", "3"]).refuses(1, "no game 3, because the record has only 2");
    let one_match = b"[Game Chonka] S6\n[Game Chonka] S5";
    assert_eq!(home.feed(&["show", "-"], one_match).err, "");
}

#[test]
fn a_review_takes_the_last_game_that_has_a_turn_in_any_match_of_the_file() {
    let ending = "[Position \"0,0,0,0,0,0,1/1,0,0,0,0,0,0 48,48 S ccw\"] S7";
    let record = format!("[Game Chonka] [South Ann] {ending}\n[Game Chonka] [South Cy]");
    let run = Home::new().feed(&["review", "-", "--json"], record.as_bytes());
    assert_eq!(run.json()["game"], 1);
    assert!(run.err.contains("game 1 of 2, Ann v North"), "{}", run.err);
}

#[test]
fn a_game_that_is_begun_again_after_an_empty_variation_is_saved_whole() {
    let home = Home::new();
    fs::write(home.path("g.chonka"), "S6 ()").unwrap();
    home.plain(&["g.chonka"], "undo undo cw 6 quit");
    let listed = home.run(&["games", "--json"]).json();
    assert_eq!(listed["matches"][0]["state"], "unfinished");
}

#[test]
fn an_unknown_tag_is_refused_if_its_value_is_any_kind_of_rule() {
    let show = |value: &str| {
        let record = format!("[Rule \"{value}\"] S6");
        Home::new().feed(&["show", "-"], record.as_bytes())
    };
    let position = "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw";
    let rules = ["cw", "North", "opponent-row", "empty-row", "sliding"];
    for value in rules.into_iter().chain([position]) {
        show(value).refuses(1, "its value looks like a rule");
    }
    assert_eq!(show("no peeking").code, Some(0));
}
