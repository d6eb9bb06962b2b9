//! The courses: how each begins, and which task comes before or after another.

use super::Practice;
use crate::coach::Puzzler;
use crate::coach::series::Source;
use crate::coach::trial::Key;
use crate::coach::{
    Advice, GoodTurn, Hint, Job, LESSONS, Lesson, Mistake, PastGame, Puzzle, Series, Stage, Theme,
    Trial,
};
use crate::game::Refusal;
use crate::rules::Player;
use crate::session::Session;
use crate::solver::Review;

/// Where the tasks come from, and how far through them the player is.
#[derive(Clone, Debug)]
pub enum Course {
    /// One task, with nothing after it.
    Single,
    /// One player's review, which begins once the game is proven.
    AwaitingReview {
        past: Box<PastGame>,
        player: Player,
    },
    /// One player's advice on a game, and how many of its tasks are behind them.
    Review {
        past: Box<PastGame>,
        advice: Box<Advice>,
        place: usize,
    },
    Puzzles(Box<Series>),
    /// The tutorial, at the lesson with this index.
    Lessons(usize),
}

/// What is in front of the player. The last three have nothing to sow.
#[derive(Clone, Debug)]
pub enum Task {
    /// Any position of a game.
    Retry,
    Mistake(Box<Mistake>),
    Puzzle,
    Lesson(&'static Lesson),
    GoodTurn(Box<GoodTurn>),
    /// The end of a review: a kind of puzzle to go on to.
    Practise(Theme),
    /// The next task depends on this search.
    Waiting(Job),
}

impl Practice {
    /// A game after so many turns, for its mover to try.
    pub fn retry(past: &PastGame, turns: usize) -> Result<Self, Refusal> {
        if past.game().position_after(turns).mover().is_none() {
            return Err(Refusal::NothingToPlayOn);
        }
        let trial = trial_in(past, turns, Key::Searching(None));
        Ok(Self::new(Course::Single, Task::Retry, trial))
    }

    /// One player's mistakes, then a turn that they played well, and then a thing to practise.
    pub fn review(past: PastGame, review: &Review, player: Player) -> Self {
        Self::in_review(&past, &Advice::of(review, player), 0)
    }

    /// The same, for a game that is still being proven.
    pub fn review_when_proven(past: PastGame, player: Player) -> Self {
        let task = Task::Waiting(past.review_job());
        let trial = trial_at_end(&past);
        let past = Box::new(past);
        Self::new(Course::AwaitingReview { past, player }, task, trial)
    }

    /// Someone's puzzles for today, or those of a seed.
    pub fn puzzles(session: &Session, puzzler: Puzzler, theme: Option<Theme>) -> Self {
        let series = Series::new(puzzler, theme, session.settings(), &session.library);
        // This board is on show until the first puzzle is found.
        let trial = Trial::at(LESSONS[0].start(), Key::Unproven(None));
        let mut practice = Self::new(Course::Puzzles(Box::new(series)), Task::Puzzle, trial);
        practice.set_puzzle();
        practice
    }

    /// Sets the puzzle that the series has come to, or waits for the search that it needs.
    pub(super) fn set_puzzle(&mut self) {
        let Course::Puzzles(series) = &mut self.course else {
            return;
        };
        match series.current() {
            Source::Own(past, mistake) => {
                *self = Self::at_mistake(self.course.clone(), &past, &mistake);
            }
            Source::Search(job) => self.task = Task::Waiting(job),
        }
    }

    /// The tutorial, at the lesson where it was left.
    pub fn resume_tutorial(session: &Session) -> Self {
        Self::tutorial(session.settings().lesson)
    }

    /// The tutorial, at the lesson with this index, or at the first if there is none.
    pub(in crate::coach) fn tutorial(index: usize) -> Self {
        let index = if index < LESSONS.len() { index } else { 0 };
        let lesson = &LESSONS[index];
        let key = match lesson.question() {
            Some(question) => Key::asking(question),
            None => Key::Unproven(lesson.solution().map(|turn| Hint {
                turn,
                reason: None,
                outcome: None,
            })),
        };
        let trial = Trial::at(lesson.start(), key);
        Self::new(Course::Lessons(index), Task::Lesson(lesson), trial)
    }

    pub(super) fn at_puzzle(course: Course, puzzle: Box<Puzzle>) -> Self {
        let position = puzzle.question.answer.turn.before();
        let trial = Trial::at(position, Key::asking(puzzle.question));
        Self::new(course, Task::Puzzle, trial)
    }

    /// A mistake of this game, as a task of any course.
    fn at_mistake(course: Course, past: &PastGame, mistake: &Mistake) -> Self {
        let key = Key::asking(mistake.question.clone());
        let mut trial = trial_in(past, mistake.index, key);
        // What a turn left open can be counted only on the board that it left.
        if mistake.reason.is_a_reply() && trial.sow(mistake.played.played().hole).is_ok() {
            trial.stage = Stage::ShowingMistake;
        }
        Self::new(course, Task::Mistake(Box::new(mistake.clone())), trial)
    }

    fn in_review(past: &PastGame, advice: &Advice, place: usize) -> Self {
        let course = Course::Review {
            past: Box::new(past.clone()),
            advice: Box::new(advice.clone()),
            place,
        };
        if let Some(mistake) = advice.mistakes.get(place) {
            return Self::at_mistake(course, past, mistake);
        }
        match &advice.good_turn {
            Some(good) if place == advice.mistakes.len() => {
                let trial = trial_in(past, good.index, Key::Unproven(Some(good.choice.clone())));
                Self::new(course, Task::GoodTurn(Box::new(good.clone())), trial)
            }
            _ => Self::new(course, Task::Practise(advice.theme), trial_at_end(past)),
        }
    }

    /// Goes on to the next task, and says whether there was one.
    pub(super) fn go_forward(&mut self, session: &mut Session) -> bool {
        match (&mut self.course, &self.task) {
            (_, Task::Waiting(_)) => {}
            (_, &Task::Practise(theme)) => {
                let puzzler = self
                    .reviewed_person()
                    .map_or(Puzzler::Guest, Puzzler::Person);
                *self = Self::puzzles(session, puzzler, Some(theme));
            }
            (Course::Puzzles(series), _) => {
                series.move_on(session);
                self.set_puzzle();
            }
            (
                Course::Review {
                    past,
                    advice,
                    place,
                },
                _,
            ) => {
                *self = Self::in_review(past, advice, *place + 1);
            }
            (&mut Course::Lessons(index), _) if index + 1 < LESSONS.len() => {
                self.go_to_lesson(index + 1, session);
            }
            (Course::Lessons(_), _) => {
                session.change_settings(|settings| settings.lesson = 0);
                return false;
            }
            (Course::Single | Course::AwaitingReview { .. }, _) => return false,
        }
        true
    }

    pub(super) fn has_task_before(&self) -> bool {
        matches!(
            self.course,
            Course::Lessons(1..) | Course::Review { place: 1.., .. }
        )
    }

    /// Goes to the task before, if there is one.
    pub(super) fn go_back(&mut self, session: &mut Session) {
        match &self.course {
            &Course::Lessons(index @ 1..) => self.go_to_lesson(index - 1, session),
            Course::Review {
                past,
                advice,
                place: place @ 1..,
            } => *self = Self::in_review(past, advice, place - 1),
            _ => {}
        }
    }

    fn go_to_lesson(&mut self, index: usize, session: &mut Session) {
        session.change_settings(|settings| settings.lesson = index);
        *self = Self::tutorial(index);
    }
}

fn trial_in(past: &PastGame, turns: usize, key: Key) -> Trial {
    Trial::new(past.game().cut_to(turns), past.pair(), key)
}

/// The last board of a game, to look at.
fn trial_at_end(past: &PastGame) -> Trial {
    Trial::new(past.game().clone(), past.pair(), Key::Unproven(None))
}
