//! Looking back, trying a turn again, and puzzles.

use super::*;
use crate::rules::Hole;
use crate::solver::Job;

fn run(job: Option<Job>) -> crate::solver::Answer {
    job.expect("a job").run(&|| false, &mut |_| {})
}

#[test]
fn the_game_in_hand_gets_no_review_or_trial_until_it_is_over() {
    let mut referee = played(GAME);
    act(&mut referee, [Action::Rematch]);
    assert!(referee.can_review() && referee.look_back(None).unwrap().review_job().is_ok());
    sow(&mut referee, "6 2");
    let mut lookback = referee.look_back(None).unwrap();
    assert!(!referee.can_review());
    assert_eq!(lookback.review_job(), Err(Refusal::NoReviewYet));
    assert_eq!(lookback.trial(1).err(), Some(Refusal::NoReviewYet));
    lookback.index = 0;
    assert!(lookback.review_job().is_ok());
}

#[test]
fn a_trial_is_judged_plays_on_when_asked_and_is_saved_only_if_kept() {
    let (shelf, mut referee) = set_up([]);
    sow(&mut referee, GAME);
    let mut trial = referee.look_back(None).unwrap().trial(12).unwrap();
    let hole = trial.game().position().legal_holes().next().unwrap();
    trial.sow(hole).unwrap();
    assert_eq!(trial.on_answer(run(trial.job())), None);
    assert!(trial.judgement().unwrap().0.cost(hole).is_some());
    assert_eq!((trial.is_paused(), trial.job()), (true, None));
    trial.play_on();
    assert_eq!(
        trial.on_answer(run(trial.job())).unwrap().played().player,
        North
    );
    assert_eq!(shelf.records().len(), 1);

    act(&mut referee, [trial.keep().unwrap()]);
    let kept = &shelf.matches()[1];
    assert_eq!(
        (kept.origin, kept.game.entries().len()),
        (Origin::Explored, 14)
    );
    assert!(kept.seats().is_computer(North));
    trial.undo().unwrap();
    assert_eq!(
        (trial.game().entries().len(), trial.undo()),
        (12, Err(Refusal::NothingToUndo))
    );
}

/// Finds the current puzzle, and gives its right hole and a wrong one.
fn holes(puzzles: &mut Puzzles) -> (Hole, Hole) {
    puzzles.on_answer(run(puzzles.job()));
    let puzzle = &puzzles.current.as_ref().unwrap().puzzle;
    (
        puzzle.best,
        puzzle
            .position
            .legal_holes()
            .find(|&hole| hole != puzzle.best)
            .unwrap(),
    )
}

#[test]
fn only_a_first_try_without_the_answer_keeps_a_streak() {
    let (_, mut referee) = set_up([]);
    let mut puzzles = referee.puzzles(Some(1));
    let mut streaks = Vec::new();
    for way in [
        "right", "right", "wrong", "right", "revealed", "right", "passed",
    ] {
        let (right, wrong) = holes(&mut puzzles);
        if way == "wrong" {
            puzzles.sow(wrong).unwrap();
            puzzles.current.as_mut().unwrap().trial.undo().unwrap();
        } else if way == "revealed" {
            puzzles.reveal();
        }
        if way != "passed" {
            puzzles.sow(right).unwrap();
        }
        puzzles.next(&referee);
        streaks.push(puzzles.streak);
    }
    assert_eq!(streaks, [1, 2, 0, 1, 0, 1, 0]);
}

#[test]
fn finished_games_come_back_as_puzzles_unless_a_seed_is_given() {
    let mut referee = played(GAME);
    for (seed, own_turns) in [(None, 21), (Some(5), 0)] {
        let mut puzzles = referee.puzzles(seed);
        referee.wait_for_history(None);
        puzzles.next(&referee);
        assert!(matches!(puzzles.job(), Some(Job::Puzzle { own, .. }) if own.len() == own_turns));
    }
}
