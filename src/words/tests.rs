//! Whole games, hints, reviews and puzzles as they read.

use super::*;
use crate::coach::{Advice, Answer, Hint, Job, PastGame, Practice, PracticeAction, Puzzler, Theme};
use crate::rules::{ByPlayer, Player};
use crate::session::{Session, Start};
use crate::solver::Review;
use crate::testing::{GAME, Home, game_of};

/// A game in which the win changes hands many times.
const CLOSE_GAME: &str =
    "cw S4 N1 S5 N2 S6 N7 S2 N4 S6 N7 S7 N5 S1 N2 S3 N6 S4 N4 S7 N7 S1 N2 S5 N2 S1 N5 S2 N7 S7 N4";

fn names() -> Names {
    ByPlayer {
        south: "Mum".to_owned(),
        north: "Anna".to_owned(),
    }
}

fn reviewed(moves: &str) -> (PastGame, Review) {
    let past = PastGame::read_all(moves).unwrap().remove(0);
    let Answer::Review { review, .. } = past.review_job().run(&|| false) else {
        panic!("a review is answered with one");
    };
    (past, review)
}

fn review_of(moves: &str) -> Vec<String> {
    let (past, review) = reviewed(moves);
    let advice = Player::BOTH.map(|player| advice(&Advice::of(&review, player), &names()));
    [headline(&review, past.game(), &names()), advice.concat()].concat()
}

#[test]
fn a_game_is_told_turn_by_turn() {
    let told: Vec<_> = game_of(GAME)
        .turns()
        .flat_map(|turn| played(&turn, false, &names()))
        .collect();
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_hint_says_what_to_sow_before_who_can_win() {
    let mut lines = Vec::new();
    for turn in game_of(GAME).turns() {
        let Answer::Verdicts { analysis, .. } = Job::Hint(turn.before()).run(&|| false) else {
            panic!("a hint is answered with verdicts");
        };
        let found = Hint::of(&analysis);
        let said = hint(found.as_ref(), &names()).join(" ");
        assert!(said.starts_with("Sow ") || said[2..].starts_with(" is your best chance"));
        lines.extend([
            clue(found.as_ref(), &names()).join(" "),
            format!("  {said}"),
        ]);
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_reviews_headline_counts_how_often_the_win_changed_hands() {
    let told = review_of(CLOSE_GAME);
    assert_eq!(
        told[..2],
        [
            "The win changed hands 11 times.",
            "Mum let it go for the last time on turn 17."
        ]
    );
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_headline_is_true_of_a_game_that_was_resigned_or_is_not_over() {
    let resigned = review_of("[Result North]\n[Termination resigned]\nS6");
    assert_eq!(
        resigned[1],
        "With best play, Mum could always win. But Mum resigned."
    );
    assert!(review_of("S6")[1].ends_with(" The game is not over."));
}

/// What is said at each step: the task, the clue, every hole in turn, the answer and its counting.
fn transcript(mut task: Practice, session: &mut Session) -> Vec<String> {
    let board = task.trial().start();
    let said = |task: &Practice| practice(task, &names()).join(" ");
    let mut lines = vec![String::new(), board.to_string(), said(&task)];
    let mut actions = vec![PracticeAction::TryAgain, PracticeAction::Clue];
    for hole in board.legal_holes() {
        actions.extend([PracticeAction::Sow(hole), PracticeAction::Undo]);
    }
    actions.extend([
        PracticeAction::Answer,
        PracticeAction::Count,
        PracticeAction::Count,
    ]);
    for action in actions {
        if task.apply(action, session).is_ok() && action != PracticeAction::Undo {
            lines.push(said(&task));
        }
    }
    lines.dedup();
    lines
}

#[test]
fn each_theme_of_puzzle_has_a_task_a_clue_and_words_for_every_try() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let mut lines = Vec::new();
    for theme in Theme::ALL {
        let mut puzzle = Practice::puzzles(&session, Puzzler::Seed(1), Some(theme));
        puzzle.on_answer(puzzle.job().unwrap().run(&|| false));
        lines.extend(transcript(puzzle, &mut session));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn each_mistake_has_a_task_a_clue_and_words_for_every_try() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let mut lines = Vec::new();
    let mistakes = [
        ("1,5,0,6,3,2,4/0,4,0,3,2,19,0 26,23 S cw", "S7"),
        ("5,1,0,1,0,0,4/0,1,3,2,0,0,5 38,38 S ccw", "S2"),
        ("5,2,0,0,3,0,1/0,1,2,0,0,8,0 40,36 S ccw", "S2"),
        ("1,0,0,8,0,3,2/2,0,0,0,0,2,0 40,40 S ccw", "S1"),
        ("4,3,0,6,0,1,0/5,0,1,0,0,9,3 33,33 S ccw", "S1"),
    ];
    for (position, played) in mistakes {
        let (past, review) = reviewed(&format!("[Position \"{position}\"] {played}"));
        let course = Practice::review(past, &review, Player::South);
        lines.extend(transcript(course, &mut session));
        lines.push(turn_cost(&review, 0, &names()).join(" "));
        lines.extend(advice(&Advice::of(&review, Player::South), &names()));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn every_hole_of_a_turn_that_is_tried_again_is_told_how_good_it_is() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let past = PastGame::read_all(GAME).unwrap().remove(0);
    let mut lines = Vec::new();
    for turns in [5, 8, 11] {
        let mut retry = Practice::retry(&past, turns).unwrap();
        retry.on_answer(retry.job().unwrap().run(&|| false));
        lines.extend(transcript(retry, &mut session));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn an_estimate_says_which_side_it_favours() {
    let told =
        [-1, 0, 2].map(|lead| super::verdict(crate::solver::Verdict::Estimate { lead, depth: 4 }));
    assert!(told[0].ends_with("ends 1 shell behind"));
    assert!(told[1].ends_with("ends 0 shells ahead"));
    assert!(told[2].ends_with("ends 2 shells ahead"));
}
