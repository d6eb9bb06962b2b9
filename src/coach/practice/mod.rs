//! Play that belongs to no match: a turn tried again, a review, puzzles and lessons.
//!
//! Each is a [`Course`] of [`Task`]s, and each task has a [`Trial`]. A face changes a [`Practice`]
//! only by giving it a [`PracticeAction`], so the flow is the same under both. Nothing is saved
//! unless the players keep it.

mod action;
mod course;
mod showing;

pub use action::{PracticeAction, PracticeOutcome};
pub use course::{Course, Task};

use super::{Answer, Job, PastGame, Trial, Walkthrough};
use crate::game::Name;
use crate::rules::Turn;

/// A player's place in a course.
#[derive(Clone, Debug)]
pub struct Practice {
    course: Course,
    task: Task,
    trial: Trial,
    /// The next hint for this task names the hole.
    has_had_clue: bool,
    /// The turn that is being counted out, until the next action of another kind.
    walkthrough: Option<Walkthrough>,
}

impl Practice {
    fn new(course: Course, task: Task, trial: Trial) -> Self {
        Self {
            course,
            task,
            trial,
            has_had_clue: false,
            walkthrough: None,
        }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_ref()
    }

    /// The search that it is waiting for.
    pub fn job(&self) -> Option<Job> {
        match &self.task {
            Task::Waiting(job) => Some(job.clone()),
            _ => self.trial.job(),
        }
    }

    /// A search that a later task will need, for a face that can run it while the player thinks.
    pub fn job_ahead(&self) -> Option<Job> {
        match &self.course {
            Course::Puzzles(series) => series.job_ahead(),
            _ => None,
        }
    }

    /// The person whose review this is, if they have given a name.
    pub fn reviewed_person(&self) -> Option<Name> {
        match &self.course {
            Course::Review { past, advice, .. } => past.pair()[advice.player].name().cloned(),
            _ => None,
        }
    }

    /// Takes what [`Self::job`] has found, and gives the turn that this plays, if it plays one.
    pub fn on_answer(&mut self, answer: Answer) -> Option<Turn> {
        match (answer, &mut self.course) {
            (Answer::Review { review, is_final }, Course::Puzzles(series)) => {
                if is_final {
                    series.take_review(&review);
                    if let Task::Waiting(_) = self.task {
                        self.set_puzzle();
                    }
                }
            }
            (Answer::Puzzle(Some(puzzle)), _) => {
                *self = Self::at_puzzle(self.course.clone(), puzzle)
            }
            (Answer::Review { review, is_final }, Course::AwaitingReview { past, player }) => {
                if is_final {
                    *self = Self::review(PastGame::clone(past), &review, *player);
                }
            }
            (answer, _) => return self.trial.on_answer(answer),
        }
        None
    }
}
