//! A retry, a review's task, a puzzle or a lesson in words: what is asked, and how a try went.

use super::reasons::{how, merit, pile, safety, what_is_left};
use super::review::{NO_MISTAKE, good_turn, mistake, practise};
use super::turns::after_relays;
use super::{count, turn as turn_told};
use crate::coach::counting::{loses, still_needed, wins};
use crate::coach::{
    Aim, Course, Judgement, LESSONS, Lesson, Mistake, PileCapture, Practice, Puzzle, Reason, Stage,
    Task,
};
use crate::game::Names;
use crate::rules::{Ending, Pit, Turn};

const WORKING: &str = "Working it out...";
const UNPROVEN: &str = "The best hole could not be proven in time.";

/// The parts of a heading, the most needed first.
pub fn practice_title(practice: &Practice) -> Vec<String> {
    let turn = |index: usize| format!("turn {}", index + 1);
    let among = |noun, index: usize, all| format!("{noun} {} of {all}", index + 1);
    match (&practice.course, &practice.task) {
        (Course::Review(subject, place), Task::Mistake(found)) => {
            let mistakes = subject.1.mistakes.len();
            let order = "easiest first".to_owned();
            vec![among("mistake", *place, mistakes), turn(found.index), order]
        }
        (_, Task::GoodTurn(good)) => vec!["well played".to_owned(), turn(good.index)],
        (_, Task::Practise(_)) => vec!["one thing to practise".to_owned()],
        (Course::Puzzles(series), _) => vec![
            format!("puzzle {}", series.number),
            format!("streak {}", series.streak),
        ],
        (Course::Lessons(index), Task::Lesson(lesson)) => {
            vec![among("lesson", *index, LESSONS.len()), lesson.title.into()]
        }
        _ => vec!["what if".to_owned(), "nothing is saved".to_owned()],
    }
}

/// What the player needs to know now, the main sentence first.
pub fn practice(practice: &Practice, names: &Names) -> Vec<String> {
    let trial = &practice.trial;
    match (trial.stage(), &practice.task, trial.tried()) {
        (Stage::Asking, ..) | (_, Task::Searching(_), _) => task(practice, names),
        (Stage::Refused(turn), Task::Lesson(lesson), _) => {
            vec![objection(lesson, turn), lesson.task.to_owned()]
        }
        (Stage::Tried, Task::Lesson(lesson), _) if practice.is_solved() => {
            vec![lesson.outcome.to_owned(), lesson.moral.to_owned()]
        }
        (Stage::Tried, _, Some(turn)) => judgement(practice, &turn, names),
        (Stage::Revealed, ..) => answer(practice, names),
        (Stage::Watching, ..) => vec!["This is how it would go, if both played their best.".into()],
        _ => Vec::new(),
    }
}

fn task(practice: &Practice, names: &Names) -> Vec<String> {
    let name = &names[practice.trial.player()];
    let mut sentences = match &practice.task {
        Task::Retry => vec![format!("Sow any hole for {name}, and see how good it is.")],
        Task::Mistake(found) => find_better(found, names),
        Task::GoodTurn(good) => good_turn(good, names),
        Task::Practise(theme) => vec![practise(*theme).into(), "Puzzles can train that.".into()],
        Task::Searching(Some(_)) => vec!["Finding a puzzle...".to_owned()],
        Task::Searching(None) => vec!["No puzzle could be found.".to_owned()],
        Task::Puzzle(puzzle) => clue(puzzle, names),
        Task::Lesson(lesson) => vec![lesson.task.to_owned(), lesson.advice.to_owned()],
    };
    if matches!(practice.course, Course::Review(_, 0)) && !practice.asks_for_a_hole() {
        sentences.push(NO_MISTAKE.to_owned());
    }
    sentences
}

/// Asks for the hole that captures or wins, and says how far it has to be followed.
fn which_hole(reason: &Reason) -> String {
    let aim = reason.capture().map_or("wins", |_| "captures them");
    match reason.relays() {
        0 => format!("Which hole {aim}, without a relay?"),
        _ => format!("Which hole {aim}{}?", after_relays(reason.key_turn())),
    }
}

fn find_better(found: &Mistake, names: &Names) -> Vec<String> {
    let (played, gain) = (found.played.played(), found.reason.key_turn().banked());
    let other = &names[played.player.other()];
    let task = match found.reason {
        Reason::LeftOpen { .. } => format!("Find a hole that leaves {other} less than {gain}."),
        Reason::AllowsWin { .. } => format!("Find a hole after which {other} cannot win at once."),
        _ => return vec![mistake(found, names), which_hole(&found.reason)],
    };
    vec![task, format!("This is the board before {played}.")]
}

fn clue(Puzzle { answer, reason }: &Puzzle, names: &Names) -> Vec<String> {
    let other = &names[answer.played().player.other()];
    match reason {
        Reason::Capture(it) => vec![format!("Capture the {}.", pile(it)), which_hole(reason)],
        Reason::Saved { threat, .. } => {
            let PileCapture { shells, pile, .. } = threat;
            let task = format!("Stop {other} capturing the {shells} shells in {pile}");
            vec![
                task + ", and leave as little as you can.",
                how(reason, names),
            ]
        }
        Reason::LeftOpen { turn, .. } | Reason::AllowsWin { turn, .. } => {
            let (bait, gain) = (turn.played(), turn.banked());
            let warning = format!("{bait} would gain {gain}, but it leaves {other} even more.");
            vec![
                warning,
                "Refuse the bait. Which hole does better?".to_owned(),
            ]
        }
        Reason::Win(turn) => {
            let needed = count(still_needed(turn.before()).unwrap_or(0), "more shell");
            vec![format!("You need {needed} to win."), which_hole(reason)]
        }
    }
}

fn judgement(practice: &Practice, turn: &Turn, names: &Names) -> Vec<String> {
    let (played, gain, told) = (turn.played(), turn.banked(), turn_told(turn, names));
    let safety = safety(turn, names);
    let not = |why: &str| format!("Not {played}: it gains {gain}, {why}.");
    match (practice.trial.judgement(), &practice.task) {
        (None, _) => vec![WORKING.to_owned()],
        (Some(Judgement::Unproven), _) => vec![told, UNPROVEN.to_owned()],
        _ if wins(turn) => vec![format!("Right, {played} wins the game."), told],
        _ if loses(turn) => vec![format!("Not {played}: it empties the other row.")],
        (Some(Judgement::Right), _) => vec![format!("Right. {told}"), safety],
        (Some(Judgement::Good(answer)), _) => {
            let (hole, most) = (answer.played(), answer.banked());
            let other = format!("Another good hole is {hole}, which gains {most}.");
            vec![format!("Good. {played} gains {gain}."), safety, other]
        }
        (Some(Judgement::Wrong(reason)), task) => match (reason.as_deref(), task) {
            (Some(fault), Task::Mistake(found)) if found.played == *turn && fault.is_a_reply() => {
                vec![mistake(found, names), how(&found.reason, names)]
            }
            (Some(fault), _) if fault.is_a_reply() => {
                let left = what_is_left(fault, "but leaves", names);
                vec![not(&left), how(fault, names)]
            }
            (Some(Reason::Capture(it)), _) => {
                vec![not(&format!("and another hole gains {}", it.turn.banked()))]
            }
            (Some(_), _) => vec![not("and another hole wins at once")],
            (None, Task::Mistake(_)) => vec![not("but is not what was asked for"), safety],
            (None, _) => vec![not("and another hole does better in the long run"), safety],
        },
    }
}

fn answer(practice: &Practice, names: &Names) -> Vec<String> {
    match (practice.trial.answer(), &practice.task) {
        (None, _) if practice.job().is_some() => vec![WORKING.to_owned()],
        (None, _) => vec![UNPROVEN.to_owned()],
        (Some(turn), Task::Lesson(lesson)) if lesson.is_about_rules() => {
            vec![format!("Try {}.", turn.played()), lesson.advice.to_owned()]
        }
        (Some(turn), _) => {
            let lead = format!("The answer is {}.", turn.played());
            merit(lead, turn, practice.reason_for_answer().as_ref(), names)
        }
    }
}

/// Why a turn is not what a lesson on the rules asks for.
fn objection(lesson: &Lesson, turn: &Turn) -> String {
    let (played, last) = (turn.played(), lesson.end_of(turn));
    let tachi = turn.after().shells(Pit::Tachi(played.player));
    let why = match lesson.aim {
        Aim::Tachi(_) => format!("end in {last}, not in your tachi"),
        Aim::Pass => "leave North some shells to sow".to_owned(),
        Aim::Win | Aim::OnlyWin(_) => format!("bring your tachi only to {tachi}"),
        _ if turn.ending() == Ending::Tachi => "end in your tachi".to_owned(),
        Aim::Relay => format!("end in {last}, which is empty"),
        Aim::Capture(row) if last.owner() != row => format!("end in {last}, not in {row}'s row"),
        Aim::Capture(_) => format!("end in {last}, with nothing opposite"),
    };
    format!("{played} would {why}. Try again.")
}

/// What is said after the last task of a course.
pub fn farewell(practice: &Practice) -> &'static str {
    match practice.course {
        Course::Lessons(_) => "You know the game. Good luck!",
        _ => "Nothing was saved.",
    }
}
