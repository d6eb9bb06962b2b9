//! Plain mode.

mod transcripts;

use serde_json::{Value, json};

use crate::GAME;
use crate::home::Home;

#[test]
fn a_best_of_three_is_played_through() {
    let flags = [
        "--best-of",
        "3",
        "--south",
        "Ama\u{1b}]0;x\u{7}",
        "--north",
        "Bo",
    ];
    let run = Home::new().plain(
        &flags,
        &format!("ccw {GAME} rematch cw {GAME} rematch ccw {GAME}"),
    );
    run.says("Bo leads 1-0")
        .says("level at 1-1")
        .says("Bo wins the match 2-1.")
        .says("has no shells to sow and passes.");
    assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_session_reads_well_and_a_bad_line_gets_another_try() {
    let run = Home::new().plain(&[], "sideways ccw help S6 S1 3 9 2 undo redo board quit 1");
    insta::assert_snapshot!(run.says("Chonka").out);
}

#[test]
fn a_hint_is_marked_in_the_record() {
    let home = Home::new();
    home.plain(
        &["--direction", "ccw"],
        &format!("{GAME} undo hint 4 record"),
    )
    .says("Sow N4. It wins the game.")
    .says("N4 {hint}");
}

#[test]
fn a_seed_repeats_a_game_against_the_computer() {
    let moves = "1 2 3 4 5 6 7 ".repeat(40);
    let play = |seed| {
        Home::new()
            .plain(
                &["--computer", "south", "--level", "easy", "--seed", seed],
                &moves,
            )
            .says(" wins ")
            .out
            .split("It is saved in")
            .next()
            .map(str::to_owned)
    };
    assert_eq!(play("5"), play("5"));
    assert_ne!(play("5"), play("6"));
}

#[test]
fn planning_resigning_and_options_have_words() {
    let lines = "set_south_Ama set_north_Ama set_north_Bo swap set_level_hard set_handicap_9 set_colour \
                 set_best-of_3 options ccw ６ last preview preview_4 preview_S1 preview_N3 preview_9 \
                 resign no resign 2 resign yes 1 undo";
    insta::assert_snapshot!(Home::new().plain(&[], lines).says("Chonka").out);
}

#[test]
fn a_review_leads_to_trying_a_turn_again_and_saves_only_what_is_kept() {
    let home = Home::new();
    home.plain(
        &["--direction", "ccw"],
        &format!("{GAME} rematch review more try_1 4 undo 6 play back"),
    )
    .says("In the long run that cost 14 shells. S6 would have kept the win.")
    .says("Not S4: ")
    .says("Right. South gained 10 with S6")
    .says("Best play gained");
    assert_eq!(home.saves().len(), 1);
    home.plain(&["--resume"], "try_22 try_3 4 keep record")
        .says("a turn, from 1 to 21")
        .says("S1 N2 S4");
    assert_eq!(home.saves().len(), 2);
}

#[test]
fn saved_matches_are_listed_replayed_opened_deleted_and_restored() {
    let home = Home::new();
    home.plain(&["--south", "Ama", "--north", "Bo"], &format!("ccw {GAME}"));
    home.plain(&["--north", "Cy"], "ccw 6 2");
    home.plain(
        &["--new"],
        "matches matches_bo replay_2 record_1 open_9 delete_2 no resume_1 3",
    )
    .says("1. Ama v Cy, 0-0, unfinished")
    .says("2. Ama v Bo, 0-1, finished")
    .says("21. Bo gained 3 with N4")
    .says("\nS6 N2\n")
    .says("Add the number of a saved match.")
    .says("Ama gained 2 with S3");
    assert_eq!(home.saves().len(), 2);
    home.plain(&["--new"], "delete_2 yes").says("is deleted.");
    assert_eq!(home.saves().len(), 1);
    home.plain(&["--new", "--north", "Bo"], "restore standings")
        .says("Bo leads Ama 1-0.");
}

#[test]
fn the_tutorial_and_the_rules_read_aloud() {
    let home = Home::new();
    let run = home.feed(
        &["learn", "--plain"],
        format!("3\nhint\n1\nrules\n{}", "next\n".repeat(10)).as_bytes(),
    );
    run.says("not in your tachi. Try again.")
        .says("Try S1.")
        .says("Lesson 2 of 11")
        .says("congkak")
        .says("You know the game.")
        .says("Which direction?");
    assert!(!run.out.contains("N1 N2") && home.saves().is_empty());
}

#[test]
fn a_seed_repeats_its_puzzles_and_the_answer_solves_them() {
    let home = Home::new();
    let puzzle =
        |seed, lines: &str| home.feed(&["puzzle", "--plain", "--seed", seed], lines.as_bytes());
    let told = puzzle("3", "answer\n")
        .says("Puzzle 1, streak 0")
        .out
        .clone();
    let (_, answer) = told.split_once("The answer is ").unwrap();
    puzzle("3", &format!("{}\nnext\n", &answer[..2]))
        .says("Right. ")
        .says("Puzzle 2, streak 1");
    assert_ne!(puzzle("4", "answer\n").out, told);
    assert!(home.saves().is_empty());
}

#[test]
fn a_clue_says_where_to_look_and_leaves_the_streak_as_it_is() {
    let home = Home::new();
    let holes = holes_of(
        &home
            .run(&["puzzle", "--json", "--count", "2", "--seed", "3"])
            .json(),
    );
    let typed = format!("{}\nnext\nclue\n{}\nnext\n", holes[0], holes[1]);
    let run = home.feed(&["puzzle", "--plain", "--seed", "3"], typed.as_bytes());
    run.says("You can win on this turn. Look ")
        .says("Puzzle 3, streak 1.");
    assert!(!run.out.contains("The answer is"));
}

fn holes_of(json: &Value) -> Vec<u64> {
    let puzzles = json["puzzles"].as_array().unwrap();
    puzzles
        .iter()
        .map(|puzzle| puzzle["hole"].as_u64().unwrap())
        .collect()
}

#[test]
fn the_puzzles_in_json_are_those_that_come_next_and_nothing_is_stored() {
    let home = Home::new();
    let sheet = home.run(&["puzzle", "--json", "--count", "5"]).json();
    assert!(!home.path("data").exists());
    assert_eq!(sheet["puzzles"][4]["theme"], "bait");
    let holes = holes_of(&sheet);
    let typed: String = holes[..4]
        .iter()
        .map(|hole| format!("{hole}\nnext\n"))
        .collect();
    home.feed(&["puzzle", "--plain"], typed.as_bytes())
        .says("Puzzle 5, streak 4.");

    let next = home.run(&["puzzle", "--json"]).json();
    assert_eq!(next["puzzles"], json!([sheet["puzzles"][4]]));
    let position = next["puzzles"][0]["position"].as_str().unwrap();
    let solved = home
        .run(&["solve", "--json", "--position", position])
        .json();
    let winners = solved["holes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|hole| hole["result"] == "win");
    assert!(winners.map(|hole| &hole["hole"]).eq([&json!(holes[4])]));

    home.run(&["puzzle", "--count", "2"]).refuses(2, "--json");
    home.run(&["puzzle", "--json", "--count", "0"])
        .refuses(2, "--count");
}

#[test]
fn the_advice_in_json_is_what_a_try_accepts() {
    let home = Home::new();
    let record = "[Position \"2,2,0,3,0,7,2/5,1,11,1,0,17,4 21,22 S cw\"] S6";
    std::fs::write(home.path("game.chonka"), record).unwrap();
    let review = home.run(&["review", "game.chonka", "--json"]).json();
    let mistake = json!({ "turn": 1, "theme": "relay", "better": 1, "right": [1] });
    let expected = json!({
        "south": { "mistakes": [mistake], "praised": null },
        "north": { "mistakes": [], "praised": null },
    });
    assert_eq!(review["advice"], expected);
    home.plain(&["game.chonka"], "try_south 2 1 back try_north")
        .says("Not S2: ")
        .says("Right. South gained 14 with S1")
        .says("There was no mistake");
}

#[test]
fn telling_the_board_changes_nothing_in_a_puzzle() {
    let home = Home::new();
    let arguments = ["puzzle", "--plain", "--seed", "3", "--theme", "bait"];
    let each_hole = (1..=7).map(|hole| format!("{hole}\nboard\nkeep\n"));
    let runs = each_hole.map(|typed| home.feed(&arguments, typed.as_bytes()));
    let wrong_tries: Vec<_> = runs
        .filter(|run| run.out.contains(": it lets North"))
        .collect();
    assert!(!wrong_tries.is_empty());
    assert!(
        wrong_tries
            .iter()
            .all(|run| !run.out.contains("Sow a hole first"))
    );
}

#[test]
fn the_tutorial_goes_on_from_where_it_was_left() {
    let home = Home::new();
    home.feed(&["learn", "--plain"], b"next\nnext\nback\nlearn\nnext\n")
        .says("Lesson 4 of");
    home.feed(&["learn", "--plain"], b"").says("Lesson 4 of");
}

#[test]
fn typed_games_of_several_pairs_are_all_within_reach() {
    let replay = "replay_[Game_Chonka]_[South_Ann]_[Game_Chonka]_[South_Cy]_S5";
    let home = Home::new();
    home.plain(&[], replay)
        .says("That holds 2 games")
        .says("Cy gained");
    home.plain(&[], &format!("{replay}_game_1"))
        .says("Ann v North");
    home.plain(&[], &format!("{replay}_game_3"))
        .says("from 1 to 2");
}

#[test]
fn a_question_is_asked_again_after_a_slip_but_not_after_a_hole() {
    Home::new()
        .plain(&[], "ccw 6 resign yse yes")
        .says("\"yse\" is not yes or no.")
        .says("North resigned");
    Home::new()
        .plain(&[], "ccw 6 resign 2 yes")
        .says("with N2")
        .says("not a yes-or-no question");
}

#[test]
fn a_deleted_row_says_so_until_it_is_restored() {
    let typed = "ccw 6 new matches delete_1 yes open_1 restore open_1";
    Home::new()
        .plain(&[], typed)
        .says("That match has been deleted")
        .says("after 1 turn");
}

#[test]
fn a_wrong_answer_to_a_puzzle_is_told_why_and_gets_another_try() {
    let typed = b"2\n5\nclue\nanswer\nmore\nwatch\nnext\n";
    let run = Home::new().feed(
        &["puzzle", "--plain", "--seed", "3", "--theme", "save"],
        typed,
    );
    insta::assert_snapshot!(run.says("Puzzle 2, streak 0.").out);
}

#[test]
fn a_review_is_a_few_lines_and_leads_to_the_mistakes() {
    let typed = format!(
        "ccw {} review try 1 7 next more 6 next next next next back review more",
        crate::GAME
    );
    let out = Home::new().plain(&["--south", "Ama"], &typed).out;
    let heard = &out[out.find("The game turned").unwrap()..];
    insta::assert_snapshot!(heard);
}

#[test]
fn more_never_speaks_of_a_position_that_has_been_left() {
    for typed in ["hint undo more", "preview 2 more"] {
        let run = Home::new().plain(&[], &format!("ccw 6 {typed}"));
        run.says("There is no more.");
    }
}

#[test]
fn a_game_without_a_turn_has_nothing_to_review_or_try() {
    for typed in ["review_game_2", "replay_game_2 try_1"] {
        let run = Home::new().plain(&[], &format!("ccw 6 resign yes rematch {typed}"));
        run.says("There is no turn to look back on yet.");
    }
}

#[test]
fn the_turn_that_a_review_names_can_be_tried() {
    let flags = ["--position", "1,0,1,2,0,0,1/0,1,2,1,2,0,1 43,43 S ccw"];
    Home::new()
        .plain(&flags, "4 2 3 3 5 2 7 5 4 review")
        .says("The game turned on turn 1")
        .says("To go back to that turn, type try 1.");
}

#[test]
fn a_turn_that_empties_the_other_row_is_said_to_lose() {
    let from = |position, typed| {
        Home::new().plain(&["--goal", "empty-row", "--position", position], typed)
    };
    from(
        "1,0,0,0,0,1,0/0,3,0,0,0,0,0 46,47 S ccw",
        "preview_1 1 review try_1 1",
    )
    .says("and lose the game.\n")
    .says("Not S1: it empties the other row.");
    from("2,1,0,0,0,0,0/0,0,3,0,0,0,0 46,46 S ccw", "hint").says("North then wins at once.");
}

#[test]
fn a_game_under_other_readings_begins_by_stating_them() {
    let flags = ["--goal", "empty-row", "--capture", "opponent-row"];
    Home::new()
        .plain(&flags, "ccw")
        .says("The first with an empty row wins; if both rows empty at once")
        .says("only if it is the opponent's");
}
