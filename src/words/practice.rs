//! A retry, a review's task, a puzzle or a lesson in words: what is asked, and how a try went.

use super::reasons::{clue, danger, hint, look_at, merit, pile, reply, walkthrough};
use super::review::{good_turn, mistake, no_mistake, practise};
use super::{count, turn as turn_told};
use crate::coach::counting::{loses, relays, still_needed, wins};
use crate::coach::{
    Aim, Course, Flaw, Job, Judgement, LESSONS, Lesson, Practice, Question, Reason, Stage, Task,
};
use crate::game::Names;
use crate::rules::{Ending, Pit, Turn};

const WORKING: &str = "Working it out...";

/// The parts of a heading, the most needed first.
pub fn practice_title(practice: &Practice) -> Vec<String> {
    let turn = |index: usize| format!("turn {}", index + 1);
    let among = |noun, index: usize, all| format!("{noun} {} of {all}", index + 1);
    match (practice.course(), practice.task()) {
        (Course::Review { advice, place, .. }, Task::Mistake(found)) => vec![
            among("mistake", *place, advice.mistakes.len()),
            turn(found.index),
            "easiest first".to_owned(),
        ],
        (Course::AwaitingReview { .. }, _) => vec!["review".to_owned()],
        (_, Task::GoodTurn(good)) => vec!["well played".to_owned(), turn(good.index)],
        (_, Task::Practise(_)) => vec!["one thing to practise".to_owned()],
        (Course::Puzzles(series), task) => {
            let mut parts = vec![
                format!("puzzle {}", series.number),
                format!("streak {}", series.streak),
            ];
            if let Task::Mistake(_) = task {
                parts.push("from your own game".to_owned());
            }
            parts
        }
        (Course::Lessons(index), Task::Lesson(lesson)) => {
            vec![among("lesson", *index, LESSONS.len()), lesson.title.into()]
        }
        _ => vec!["what if".to_owned(), "nothing is saved".to_owned()],
    }
}

/// What the player needs to know now, the main sentence first.
pub fn practice(practice: &Practice, names: &Names) -> Vec<String> {
    if let Some(picture) = practice.walkthrough() {
        return vec![walkthrough(picture, names)];
    }
    match (practice.task(), practice.trial().stage()) {
        (Task::Waiting(_), _) | (_, Stage::Asking) => task(practice, names),
        (Task::Mistake(found), Stage::ShowingMistake) => vec![mistake(found, names)],
        (Task::Lesson(lesson), Stage::Refused(turn)) => {
            vec![objection(lesson, turn), lesson.task.to_owned()]
        }
        (Task::Lesson(lesson), Stage::Tried) if practice.is_solved() => {
            vec![lesson.outcome.to_owned(), lesson.moral.to_owned()]
        }
        (_, Stage::Tried) => result_of_try(practice, names),
        (_, Stage::Clue | Stage::Revealed) => help(practice, names),
        (_, Stage::Watching) => vec!["This is how it would go, if both played their best.".into()],
        (_, Stage::PlayingOn | Stage::ShowingMistake | Stage::Refused(_)) => Vec::new(),
    }
}

/// What the player is asked to do, however far they have got.
pub fn task(practice: &Practice, names: &Names) -> Vec<String> {
    let trial = practice.trial();
    let asked = || trial.question().map(|question| ask(question, names));
    let mut sentences = match practice.task() {
        Task::Retry => {
            let name = &names[trial.player()];
            vec![format!("Sow any hole for {name}, and see how good it is.")]
        }
        Task::Mistake(found) if found.reason.is_a_reply() => {
            let board = format!("This is the board before {}.", found.played.played());
            [asked().unwrap_or_default(), vec![board]].concat()
        }
        Task::Mistake(found) => [vec![mistake(found, names)], asked().unwrap_or_default()].concat(),
        Task::Puzzle => asked().unwrap_or_default(),
        Task::Lesson(lesson) => vec![lesson.task.to_owned(), lesson.advice.to_owned()],
        Task::GoodTurn(good) => good_turn(good, names),
        Task::Practise(theme) => vec![practise(*theme).into(), "Puzzles can train that.".into()],
        Task::Waiting(Job::Review(_)) => vec!["Proving which turns were mistakes...".to_owned()],
        Task::Waiting(_) => vec!["Finding a puzzle...".to_owned()],
    };
    if let Course::Review {
        advice, place: 0, ..
    } = practice.course()
    {
        sentences.extend(no_mistake(advice).map(str::to_owned));
    }
    sentences
}

/// A question's aim, in the words that a try is held to.
fn ask(question: &Question, names: &Names) -> Vec<String> {
    let answer = &question.answer.turn;
    let other = &names[answer.played().player.other()];
    let length = match relays(answer) {
        0 => "The turn to find has no relay.".to_owned(),
        1 => "The turn to find has one relay.".to_owned(),
        many => format!("The turn to find has {many} relays."),
    };
    match (question.aim, &question.answer.reason) {
        (Aim::Gain(shells), _) => {
            vec![format!("Find a hole that gains {shells} or more."), length]
        }
        (Aim::WinAtOnce, _) => {
            let mut sentences = vec!["Find a hole that wins at once.".to_owned()];
            let needed = still_needed(answer.before()).map(|shells| count(shells, "more shell"));
            sentences.push(match needed {
                Some(needed) => format!("You need {needed}. {length}"),
                None => length,
            });
            sentences
        }
        (Aim::StopWin, _) => vec![format!(
            "Find a hole after which {other} cannot win at once."
        )],
        (Aim::Save(_), Some(Reason::Saved { threat, .. })) => vec![
            format!("Stop {other} capturing the {}.", pile(threat)),
            "Take care to leave nothing else open.".to_owned(),
        ],
        (Aim::Save(pit), _) => {
            vec![format!(
                "Find a hole after which {other} cannot capture a pile in {pit}."
            )]
        }
        (_, Some(Reason::LeftOpen { turn: bait, reply })) => vec![
            "Find the one hole that wins in the end.".to_owned(),
            format!(
                "{} would gain {}, but then {other} could gain {}.",
                bait.played(),
                bait.banked(),
                reply.turn.banked()
            ),
        ],
        _ => vec!["Find the best hole.".to_owned()],
    }
}

/// A clue, or the answer.
fn help(practice: &Practice, names: &Names) -> Vec<String> {
    let trial = practice.trial();
    let is_clue = *trial.stage() == Stage::Clue;
    let answer = match trial.answer() {
        None if trial.is_searching() => return vec![WORKING.to_owned()],
        answer => answer,
    };
    match (answer, practice.lesson_on_rules()) {
        (Some(answer), Some(lesson)) if is_clue => {
            vec![look_at(&answer.turn), lesson.task.to_owned()]
        }
        (Some(answer), Some(lesson)) => {
            vec![
                format!("Try {}.", answer.turn.played()),
                lesson.advice.to_owned(),
            ]
        }
        _ if is_clue => clue(answer, names),
        (Some(answer), None) if !matches!(practice.task(), Task::Retry) => {
            let played = answer.turn.played();
            let mut sentences = vec![format!("The answer is {played}."), merit(answer, names)];
            sentences.extend(danger(&answer.turn, names));
            sentences
        }
        _ => hint(answer, names),
    }
}

fn result_of_try(practice: &Practice, names: &Names) -> Vec<String> {
    let trial = practice.trial();
    let Some(turn) = trial.tried() else {
        return Vec::new();
    };
    let played = turn.played();
    let told = turn_told(&turn, names);
    match trial.question() {
        _ if wins(&turn) => vec![format!("Right, {played} wins the game."), told],
        _ if loses(&turn) => vec![format!("Not {played}: it empties the other row.")],
        Some(question) => judgement(question, &turn, names),
        None if trial.is_searching() => vec![told, WORKING.to_owned()],
        None => vec![
            told,
            "How good it is could not be proven in time.".to_owned(),
        ],
    }
}

fn judgement(question: &Question, turn: &Turn, names: &Names) -> Vec<String> {
    let played = turn.played();
    let answer = question.answer.turn.played();
    let fault = question.fault(turn);
    let mut sentences = match question.judgement(turn) {
        Judgement::Right => vec![format!("Right. {}", achievement(question, turn, names))],
        Judgement::RightAnotherWay => vec![
            format!("Right. No hole does better than {played} in the long run."),
            format!("The task had {answer} in mind."),
        ],
        Judgement::NearlyBest => vec![format!("Good. {played} is nearly as good as {answer}.")],
        Judgement::Flawed(flaw) => {
            let objection = match flaw {
                Flaw::AllowsWin => "it would lose the game",
                Flaw::GivesAwayWin => "it would lose in the long run, and another hole wins",
                Flaw::NoBetter => "in the long run it is no better than the turn that was played",
            };
            let mut sentences = vec![format!("{played} does what was asked, but {objection}.")];
            let left_open = fault.filter(Reason::is_a_reply);
            sentences.extend(left_open.map(|fault| format!("It lets {}.", reply(&fault, names))));
            return sentences;
        }
        Judgement::Missed => {
            let why = shortfall(question, turn, fault.as_ref(), names);
            return vec![format!("Not {played}: {why}.")];
        }
    };
    sentences.extend(danger(turn, names));
    sentences
}

/// What a right turn did.
fn achievement(question: &Question, turn: &Turn, names: &Names) -> String {
    let played = turn.played();
    let other = &names[played.player.other()];
    match question.aim {
        Aim::StopWin => format!("After {played}, {other} cannot win at once."),
        Aim::Save(pit) => format!("After {played}, {other} cannot capture a pile in {pit}."),
        _ => turn_told(turn, names),
    }
}

/// How a turn falls short of what was asked, to follow `Not S3:`.
fn shortfall(question: &Question, turn: &Turn, fault: Option<&Reason>, names: &Names) -> String {
    let gain = turn.banked();
    match (question.aim, fault) {
        (Aim::Gain(_), _) => format!("it gains only {gain}"),
        (Aim::WinAtOnce, _) => "it does not win at once".to_owned(),
        (_, Some(fault)) if fault.is_a_reply() => format!("it lets {}", reply(fault, names)),
        (_, Some(Reason::Capture(missed))) => {
            let more = missed.turn.banked();
            format!("it gains {gain}, and another hole gains {more}")
        }
        (_, Some(Reason::Win(_))) => "another hole wins at once".to_owned(),
        _ if question.is_win_given_away_by(turn) => {
            "it loses in the long run, and another hole wins".to_owned()
        }
        _ => "another hole does better in the long run".to_owned(),
    }
}

/// Why a turn is not what a lesson on the rules asks for.
fn objection(lesson: &Lesson, turn: &Turn) -> String {
    let played = turn.played();
    let last = lesson.end_of(turn);
    let why = match lesson.aim {
        Aim::EndInTachi(_) => format!("end in {last}, not in your tachi"),
        Aim::Pass => "leave North some shells to sow".to_owned(),
        Aim::WinAtOnce => {
            let tachi = turn.after().shells(Pit::Tachi(played.player));
            format!("bring your tachi only to {tachi}")
        }
        _ if turn.ending() == Ending::Tachi => "end in your tachi".to_owned(),
        Aim::Relay => format!("end in {last}, which is empty"),
        Aim::CaptureFrom(row) if last.owner() != row => {
            format!("end in {last}, not in {row}'s row")
        }
        _ => format!("end in {last}, with nothing opposite"),
    };
    format!("{played} would {why}. Try again.")
}

/// What is said after the last task of a course.
pub fn farewell(practice: &Practice) -> &'static str {
    match practice.course() {
        Course::Lessons(_) => "You know the game. Good luck!",
        _ => "Nothing was saved.",
    }
}
