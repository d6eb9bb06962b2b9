//! What the referee reports, in words.

use super::{count, direction, moves, tried};
use crate::referee::{Attempt, Notice, Trial, Undone};
use crate::rules::Turn;
use crate::solver::Puzzle;

pub const EXPLORING: &str = "This is now a match of its own.";
pub const RESTORED: &str = "The match is back in the list.";

pub fn resign_question(name: &str) -> String {
    format!("Does {name} give up this game?")
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::SetAside(turns) => {
            format!(
                "Set aside in the saved matches: {}.",
                count(*turns, "undone turn")
            )
        }
        Notice::ComputerChose(chosen) => {
            format!("The computer starts, and chooses {}.", direction(*chosen))
        }
        Notice::StarterDrawn(name) => format!("The draw says that {name} starts."),
        Notice::HandicapFromNextGame => "The finish lines change from the next game.".to_owned(),
        Notice::NothingToResume => "There is no unfinished match, so this one is new.".to_owned(),
        Notice::FlagIgnored(flag, why) => format!("{flag} does not apply. {why}"),
        Notice::File(text) => text.clone(),
    }
}

pub fn undone(undone: &Undone) -> String {
    match undone {
        Undone::Turns(turns) => format!("Took back {}.", moves(turns)),
        Undone::Resignation => "Took back the resignation.".to_owned(),
        Undone::Direction => "Back to the choice of direction.".to_owned(),
        Undone::NewGame => "Back to the game before.".to_owned(),
        Undone::NewMatch => "Back to the match before.".to_owned(),
    }
}

pub fn redone(turns: &[Turn]) -> String {
    let played: Vec<_> = turns.iter().map(Turn::played).collect();
    format!("Played {} again.", moves(&played))
}

/// What the latest hole of a trial cost, once that is known.
pub fn judgement(trial: &Trial) -> Option<String> {
    trial
        .judgement()
        .map(|(analysis, hole)| tried(analysis, hole))
}

pub fn puzzle_task(attempt: &Attempt) -> String {
    let source = if attempt.puzzle.own_turn.is_some() {
        "From one of your own games. "
    } else {
        ""
    };
    format!("{source}Find {}'s best hole.", attempt.trial.player())
}

/// How the latest hole of a puzzle was judged. A miss does not give the answer away.
pub fn puzzle_verdict(attempt: &Attempt) -> Option<String> {
    let verdict = match attempt.trial.game().entries() {
        [_] if attempt.is_solved() => "Right! ",
        [_] => "There is a better hole. ",
        _ => "",
    };
    Some(verdict.to_owned() + &judgement(&attempt.trial)?)
}

pub fn puzzle_answer(puzzle: &Puzzle) -> String {
    tried(&puzzle.analysis, puzzle.best)
}
