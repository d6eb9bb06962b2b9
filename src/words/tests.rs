//! Whole games, hints, reviews and puzzles as they read.

use super::*;
use crate::coach::counting::turns;
use crate::coach::{Advice, Hint, PastGame, Practice, Theme};
use crate::rules::{ByPlayer, Player};
use crate::session::Start;
use crate::solver::{analyse, review};
use crate::testing::{GAME, Home, game_of};

fn names() -> Names {
    ByPlayer {
        south: "Mum".to_owned(),
        north: "Anna".to_owned(),
    }
}

fn review_of(moves: &str) -> Vec<String> {
    let past = PastGame::read(moves).unwrap();
    let found = review(&past.game().turns().collect::<Vec<_>>(), &|| false);
    let advice = Player::BOTH.map(|player| advice(&Advice::of(&found, player), &names()));
    [headline(&found, past.game(), &names()), advice.concat()].concat()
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
    let told = |turn: crate::rules::Turn| {
        let analysis = analyse(turn.before(), &|| false, &mut |_| {});
        hint(Hint::of(&analysis).as_ref(), &names()).join(" ")
    };
    let hints: Vec<_> = game_of(GAME).turns().map(told).collect();
    assert!(
        hints
            .iter()
            .all(|it| it.starts_with("Sow ") || it[2..].starts_with(" is your best chance"))
    );
    insta::assert_snapshot!(hints.join("\n"));
}

#[test]
fn a_reviews_headline_counts_how_often_the_win_changed_hands() {
    let moves = "cw S4 N1 S5 N2 S6 N7 S2 N4 S6 N7 S7 N5 S1 N2 S3 N6 S4 N4 S7 N7 S1 N2 S5 N2 S1 N5 S2 N7 S7 N4";
    let told = review_of(moves);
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

#[test]
fn each_theme_has_its_own_clue_and_a_wrong_try_is_told_why() {
    let home = Home::new();
    let (mut session, mut lines) = (home.start(Start::New, ""), Vec::new());
    for theme in Theme::ALL {
        let mut puzzle = Practice::puzzles(&mut session, Some(1), Some(theme));
        puzzle.on_answer(puzzle.job().unwrap().run(&|| false));
        let answer = puzzle.trial.answer().unwrap().clone();
        lines.extend([
            String::new(),
            answer.before().to_string(),
            practice(&puzzle, &seats()).join(" "),
        ]);
        for turn in [
            turns(answer.before()).find(|turn| *turn != answer).unwrap(),
            answer,
        ] {
            puzzle.sow(turn.played().hole, &mut session).unwrap();
            lines.push(practice(&puzzle, &seats()).join(" "));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
