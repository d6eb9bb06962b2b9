//! Each person's page and puzzles, from the command line and in plain mode.

use std::fs;

use serde_json::{Value, json};

use super::ama_and_bo;
use crate::GAME;
use crate::home::Home;

/// Ama's only turn misses a capture.
const SHORT_GAME: &str = "ccw 1 4 resign_south yes";

fn puzzles(home: &Home, flags: &[&str]) -> Vec<Value> {
    let found = home
        .run(&[&["puzzle", "--json", "--count", "2"], flags].concat())
        .json();
    found["puzzles"].as_array().unwrap().clone()
}

fn solve_as_ama(home: &Home, words: &str) -> crate::home::Run {
    let lines = words.replace(' ', "\n") + "\n";
    home.feed(&["puzzle", "--plain", "--player", "ama"], lines.as_bytes())
}

/// Makes all that is stored about puzzles a thing of the past.
fn let_a_day_pass(home: &Home) {
    let path = home.path("data/chonka/settings.json");
    let text = fs::read_to_string(&path).unwrap();
    let settings: Value = serde_json::from_str(&text).unwrap();
    let today = settings["people"]["AMA"]["puzzles"]["day"]
        .as_str()
        .unwrap();
    fs::write(path, text.replace(today, "2020-01-01")).unwrap();
}

#[test]
fn progress_prints_each_page_and_its_json_has_the_three_counts() {
    let home = Home::new();
    home.run(&["progress"]).says("Give your name");
    for _ in 0..6 {
        ama_and_bo(&home, &["--new"], &format!("ccw {GAME}"));
    }
    let page = home.run(&["progress", "bo"]);
    page.says("Bo, after 6 games.")
        .says("Won 6, lost 0 against Ama.");
    home.plain(&["--new"], "progress_Bo challenge_Bo challenge_Zed")
        .says(&page.out)
        .says("Bo v Computer (easy)")
        .says("\"Zed\" is not a player");
    home.run(&["progress", "Zed"]).says("Nobody called Zed");

    let players = home.run(&["progress", "--json"]).json()["players"].clone();
    assert_eq!(
        [&players[0]["name"], &players[0]["games"]],
        [&json!("Ama"), &json!(6)]
    );
    for skill in ["handful", "relays", "left_open"] {
        let count =
            |span: &str, key: &str| players[0]["skills"][skill][span][key].as_u64().unwrap();
        assert!(count("before", "chances") > 0, "{skill}");
        assert_eq!(count("recent", "chances"), 5 * count("before", "chances"));
        assert_eq!(count("recent", "taken"), 5 * count("before", "taken"));
    }
}

#[test]
fn each_person_has_their_own_streak_and_a_guest_the_one_that_was_stored() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    fs::write(
        home.path("data/chonka/settings.json"),
        r#"{"puzzles": {"streak": 5}}"#,
    )
    .unwrap();
    let hole = puzzles(&home, &["--player", "Ama"])[0]["hole"].to_string();
    solve_as_ama(&home, &format!("{hole} next"))
        .says("Puzzle 1, streak 0")
        .says("Puzzle 2, streak 1");
    home.feed(&["puzzle", "--plain"], b"")
        .says("Puzzle 1, streak 5");
    ama_and_bo(&home, &[], "rename_south_Amali puzzle_relay_Amali").says("Puzzle 2, streak 1");
}

#[test]
fn every_second_puzzle_is_an_own_mistake_which_comes_back_only_if_it_was_missed() {
    let home = Home::new();
    ama_and_bo(&home, &[], SHORT_GAME);
    let opening = "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw";
    let own = puzzles(&home, &["--player", "Ama"]).remove(1);
    assert_eq!(own["position"], opening);
    assert_eq!(
        puzzles(&home, &["--player", "Ama", "--seed", "1"]),
        puzzles(&home, &["--seed", "1"])
    );
    assert_ne!(puzzles(&home, &[])[1]["position"], opening);
    let is_set = || {
        puzzles(&home, &["--player", "Ama"])
            .iter()
            .any(|puzzle| puzzle["position"] == opening)
    };

    solve_as_ama(&home, "next answer").says("Puzzle 2, streak 0, from your own game.");
    assert!(!is_set());
    // It comes back even once its game is no longer one of the last five.
    ama_and_bo(&home, &["--new"], &"WIN rematch ".repeat(5));
    let_a_day_pass(&home);
    assert!(is_set());

    solve_as_ama(&home, &format!("next {}", own["hole"])).says("from your own game");
    let_a_day_pass(&home);
    assert!(!is_set());
}
