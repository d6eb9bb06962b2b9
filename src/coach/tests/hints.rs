//! Hints, and the searches that answer before they end.

use std::time::Duration;

use super::*;
use crate::rules::{Goal, Pit, Player};
use crate::solver::Outcome;
use crate::testing::{GAME, game_of};
use crate::words;

/// Every answer that a job gives, the final one last.
fn answers(job: &Job, quiet: Duration) -> Vec<Answer> {
    let mut answers = Vec::new();
    let last = job.run_reporting_after(quiet, NEVER, &mut |answer| answers.push(answer));
    answers.push(last);
    answers
}

fn is_final(answer: &Answer) -> bool {
    match *answer {
        Answer::Verdicts { is_final, .. } | Answer::Review { is_final, .. } => is_final,
        _ => panic!("{answer:?}"),
    }
}

fn hint_in(answer: &Answer) -> Hint {
    let Answer::Verdicts { analysis, .. } = answer else {
        panic!("{answer:?}");
    };
    Hint::of(analysis).unwrap()
}

fn middle_game() -> Position {
    game_of(GAME).position_after(6)
}

#[test]
fn only_the_last_answer_of_a_search_is_final_and_none_comes_before_it_is_due() {
    let turns = game_of(GAME).turns().skip(12).collect();
    for job in [
        Job::Hint(middle_game()),
        Job::Judge(middle_game()),
        Job::Review(turns),
    ] {
        let mut all = answers(&job, Duration::ZERO);
        assert!(is_final(&all.pop().unwrap()));
        assert!(!all.is_empty() && !all.iter().any(is_final));
        assert_eq!(answers(&job, Duration::MAX).len(), 1);
    }
}

#[test]
fn a_hint_is_called_an_estimate_until_it_is_proven() {
    let all = answers(&Job::Hint(middle_game()), Duration::ZERO);
    for stage in [words::clue, words::hint] {
        let said = |answer| stage(Some(&hint_in(answer)), &words::seats()).join(" ");
        assert!(said(&all[0]).contains("an estimate"));
        assert!(!said(all.last().unwrap()).contains("an estimate"));
    }
}

#[test]
fn a_hint_stops_searching_once_it_knows_what_it_will_say() {
    let Answer::Verdicts { analysis, .. } = Job::Hint(game_of("6 2").position()).run(NEVER) else {
        panic!("a hint is answered with verdicts");
    };
    assert!(analysis.best_margin().is_some() && !analysis.is_complete());
}

#[test]
fn without_margins_a_hint_names_a_hole_that_is_proven_to_win() {
    let readings = Readings {
        goal: Goal::EmptyRow,
        ..Readings::default()
    };
    let board = Position::parse("0,0,0,0,0,1,1/1,2,0,1,0,1,2 45,44 S ccw", readings).unwrap();
    assert_eq!(
        hint_in(&Job::Hint(board).run(NEVER)).outcome,
        Some(Outcome::Win)
    );
}

#[test]
fn a_clue_points_at_the_pile_and_only_the_hint_marks_the_hole() {
    let hint = hint_in(&Job::Hint(LESSONS[8].start()).run(NEVER));
    let [s3, n3, s7] = [(Player::South, 3), (Player::North, 3), (Player::South, 7)]
        .map(|(player, number)| Pit::Hole(player, hole(number)));
    assert_eq!(
        words::clue(Some(&hint), &words::seats()),
        ["Look for a way to capture the pile of 5 in S3."]
    );
    assert_eq!(hint.clue_marks(), [(n3, Mark::End), (s3, Mark::Pile)]);
    assert_eq!(
        hint.marks(),
        [(n3, Mark::End), (s3, Mark::Pile), (s7, Mark::Start)]
    );
}

#[test]
fn a_clue_points_at_the_danger_when_the_best_hole_saves_a_pile() {
    let hint = hint_in(&Job::Hint(LESSONS[10].start()).run(NEVER));
    let clue = words::clue(Some(&hint), &words::seats());
    assert_eq!(clue[0], "Look at what North could capture with N6.");
    assert!(
        hint.clue_marks()
            .contains(&(Pit::Hole(Player::North, hole(6)), Mark::Start))
    );
}
