//! `show`, `solve` and `review`: targets, margins and costs.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::GAME;
use crate::home::Home;

/// South has 50 shells, so only a handicap keeps the game going.
const PAST_HALF: &str = "1,0,2,0,0,3,1/0,2,0,1,0,0,1 50,37 N ccw";

/// One key of each item of a list.
fn column(list: &Value, key: &str) -> Value {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[key].clone()).collect()
}

#[test]
fn solve_proves_the_opening() {
    let solved = Home::new()
        .run(&["solve", "--json", "--time", "200"])
        .json();
    let holes = |key| column(&solved["holes"], key);
    assert_eq!(
        holes("result"),
        json!(["loss", "win", "win", "win", "win", "win", "loss"])
    );
    assert_eq!(holes("turns"), json!([16, 19, 19, 23, 19, 15, 12]));
    assert_eq!(holes("margin"), json!([-8, 4, 5, 2, 5, 7, -8]));
    assert_eq!(solved["line"].as_array().unwrap().len(), 15);
}

#[test]
fn the_line_begins_with_the_best_hole_though_another_lasts_longer() {
    let home = Home::new();
    let run = home.run(&["solve", "--moves", "S6", "--time", "200"]);
    run.says("* N4 ").says("line: N4 S");
}

#[test]
fn a_long_search_tells_each_verdict_while_it_runs() {
    // The verdicts of this position come soon, and its turns take far longer.
    let position = "0,4,0,3,2,7,0/0,3,21,6,4,7,2 27,12 N cw";
    let home = Home::new();
    let mut command = home.command(&["solve", "--goal", "empty-row", "--time", "200"]);
    let mut child = command.args(["--position", position]).spawn().unwrap();
    let news = BufReader::new(child.stderr.take().unwrap()).lines();
    let news: Vec<_> = news.take(6).flatten().collect();
    child.kill().unwrap();
    child.wait().unwrap();
    for verdict in [
        "N2 wins", "N3 loses", "N4 wins", "N5 loses", "N6 loses", "N7 loses",
    ] {
        assert!(news.iter().any(|line| line.contains(verdict)), "{news:?}");
    }
}

#[test]
fn what_is_not_proven_in_time_is_called_so() {
    let home = Home::new();
    let hard = ["solve", "--capture", "opponent-row", "--time", "0"];
    home.run(&hard).says("is unproven").says("Time ran out");
    let hole = &home.run(&[&hard[..], &["--json"]].concat()).json()["holes"][0];
    assert_eq!(
        json!([hole["result"], hole["turns"], hole["margin"]]),
        json!(["unknown", null, null])
    );
}

#[test]
fn an_unproven_hole_has_an_estimate_and_a_proven_one_has_none() {
    let home = Home::new();
    let first_hole = |args: &[&str]| {
        let solved = home.run(&[&["solve", "--json"], args].concat()).json();
        solved["holes"][0].clone()
    };
    assert!(first_hole(&["--goal", "empty-row", "--time", "0"])["estimate"].is_i64());
    let proven = first_hole(&["--position", PAST_HALF, "--handicap", "south:6"]);
    assert!(proven["margin"].is_i64() && proven["estimate"].is_null());
}

#[test]
fn only_margins_come_with_a_warning_that_they_are_not_the_score() {
    let home = Home::new();
    let solve = ["solve", "--position", PAST_HALF];
    home.run(&[&solve[..], &["--handicap", "south:6"]].concat())
        .says("not the final score");
    let parkers = home.run(&[&solve[..], &["--goal", "empty-row"]].concat());
    parkers.says("Best line:");
    assert!(!parkers.out.contains("final score") && !parkers.out.contains("Time ran out"));
}

#[test]
fn a_handicap_changes_the_targets_of_any_input() {
    let home = Home::new();
    let show = |args: &[&str]| home.run(&[&["show", "--json"], args].concat()).json();
    let lines = json!({"south": 55, "north": 43});
    assert_eq!(
        show(&["--handicap", "south:6", "--moves", "N2"])["lines"],
        lines
    );
    assert_eq!(show(&["--goal", "empty-row"])["lines"], json!(null));
    assert_eq!(show(&["--position", PAST_HALF])["winner"], "south");
    let going_on = show(&["--position", PAST_HALF, "--handicap", "south:6"]);
    assert_eq!(
        json!([going_on["winner"], going_on["legal"]]),
        json!([null, [2, 4, 7]])
    );

    std::fs::write(home.path("given"), "[Handicap \"South 6\"]\nS6 N2").unwrap();
    assert_eq!(show(&["given"])["lines"], lines);
    assert_eq!(
        show(&["given", "--capture", "opponent-row"])["lines"],
        lines
    );
    assert_eq!(
        show(&["given", "--handicap", "north:1"])["lines"]["north"],
        50
    );
    assert_eq!(show(&["given", "--handicap", "none"])["lines"]["north"], 49);
    home.run(&["show", "given", "--goal", "empty-row"])
        .refuses(1, "empty-row");
}

#[test]
fn a_handicap_that_cannot_apply_is_bad_usage() {
    let home = Home::new();
    for command in ["show", "solve"] {
        home.run(&[command, "--handicap", "south:6", "--goal", "empty-row"])
            .refuses(2, "--goal empty-row");
        for handicap in ["south:0", "north:41", "even", "6"] {
            home.run(&[command, "--handicap", handicap])
                .refuses(2, "such as south:6");
        }
    }
}

#[test]
fn a_handicap_shifts_every_margin() {
    let home = Home::new();
    let moves = "1 2 2 5 1 7 6 4";
    let tops = |handicap, line: i64| -> Vec<i64> {
        let args = ["solve", "--json", "--moves", moves, "--handicap", handicap];
        let margins = column(&home.run(&args).json()["holes"], "margin");
        let margins = margins.as_array().unwrap().iter().flat_map(Value::as_i64);
        margins
            .map(|margin| line + margin - i64::from(margin > 0))
            .collect()
    };
    assert!(tops("none", 49).len() > 1);
    assert_eq!(tops("none", 49), tops("north:9", 40));
}

#[test]
fn a_review_gives_every_turn_its_cost_in_text_and_json() {
    let home = Home::new();
    let review = home
        .feed(&["review", "-", "--json"], GAME.as_bytes())
        .json();
    let first = &review["turns"][0];
    assert_eq!(
        json!([
            first["margin"],
            first["cost"],
            first["best"],
            first["holder"]
        ]),
        json!([-8, 14, "S6", "north"])
    );
    assert_eq!(
        review["slips"][0]["better"][0],
        json!({"hole": 6, "turns": 15})
    );
    let text = home.feed(&["review", "-"], GAME.as_bytes());
    text.says("The game turned on turn 1, when South sowed S1.")
        .says("For South:")
        .says("6 shells to spare")
        .says("8 shells short");
    assert_eq!(
        review["players"]["south"],
        json!({"costliest": [1, 5, 3], "best_find": 13})
    );
    assert!(
        text.out.lines().all(|line| line.len() <= 80),
        "{}",
        text.out
    );
}

#[test]
fn a_resigned_game_is_won_by_the_other_player() {
    let home = Home::new();
    let record = format!(
        "[Result \"South\"]\n[Termination \"resigned\"]\n[Handicap \"South 6\"]\n[Position \"{PAST_HALF}\"]\nN2"
    );
    std::fs::write(home.path("resigned"), record).unwrap();
    for command in ["show", "review"] {
        assert_eq!(
            home.run(&[command, "resigned", "--json"]).json()["winner"],
            "south"
        );
        home.run(&[command, "resigned"]).says("North resigned");
    }
}
