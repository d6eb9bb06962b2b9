//! How a task stands, and what the board shows of it.

use super::{Practice, Task};
use crate::coach::counting::is_short;
use crate::coach::reason::route_marks;
use crate::coach::{Hint, Judgement, Lesson, Mark, Marks, Reason, Stage};
use crate::rules::Turn;

impl Practice {
    pub fn asks_for_a_hole(&self) -> bool {
        !matches!(
            self.task,
            Task::GoodTurn(_) | Task::Practise(_) | Task::Waiting(_)
        )
    }

    pub fn lesson_on_rules(&self) -> Option<&'static Lesson> {
        match self.task {
            Task::Lesson(lesson) if lesson.is_on_rules() => Some(lesson),
            _ => None,
        }
    }

    /// Whether the player has done what was asked. A retry asks nothing.
    pub fn is_solved(&self) -> bool {
        if matches!(self.task, Task::Retry) {
            false
        } else if self.lesson_on_rules().is_some() {
            // Such a lesson refuses a wrong hole, so any turn that has been tried is right.
            self.trial.tried().is_some()
        } else {
            self.trial.judgement().is_some_and(Judgement::is_accepted)
        }
    }

    /// The answer, if it is no secret.
    pub fn answer_on_show(&self) -> Option<&Hint> {
        match (&self.task, &self.trial.stage) {
            (Task::Waiting(_), _) => None,
            (Task::GoodTurn(_), _) | (_, Stage::Revealed) => self.trial.answer(),
            _ => None,
        }
    }

    /// The reply that punishes the turn on the board, if that is what the words are about.
    pub fn reply_on_show(&self) -> Option<Reason> {
        match (&self.task, &self.trial.stage) {
            (Task::Mistake(mistake), Stage::ShowingMistake) => Some(mistake.reason.clone()),
            (Task::Waiting(_), _) => None,
            (_, Stage::Tried) => {
                let question = self.trial.question()?;
                let tried = self.trial.tried()?;
                question.fault(&tried).filter(Reason::is_a_reply)
            }
            _ => None,
        }
    }

    /// The turn that the words are about, and that starts from the board as it stands.
    pub fn turn_on_show(&self) -> Option<Turn> {
        match self.reply_on_show() {
            Some(fault) => Some(fault.key_turn().clone()),
            None => Some(self.answer_on_show()?.turn_to_count().clone()),
        }
    }

    /// The turn on show, if it has few enough relays to be counted out a handful at a time.
    pub fn turn_to_count(&self) -> Option<Turn> {
        self.turn_on_show().filter(is_short)
    }

    /// The holes that the words are about now.
    pub fn marks(&self) -> Marks {
        if let Some(walkthrough) = &self.walkthrough {
            return walkthrough.marks();
        }
        let marks = match (&self.task, &self.trial.stage) {
            (Task::Lesson(lesson), Stage::Refused(turn)) => {
                Some(vec![(lesson.end_of(turn), Mark::End)])
            }
            (Task::Waiting(_), _) => None,
            (_, Stage::Clue) => self.trial.answer().map(Hint::clue_marks),
            _ => self.turn_on_show().as_ref().map(route_marks),
        };
        marks.unwrap_or_default()
    }
}
