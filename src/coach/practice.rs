//! Play that belongs to no match: a turn tried again, a review, puzzles and lessons.
//!
//! Each is a [`Course`] of [`Task`]s, and each task has a [`Trial`], so one state machine serves
//! them all under both faces. Nothing is saved unless the players keep it.

use super::reason::{Mark, Marks, ending_marks};
use super::series::Series;
use super::trial::Key;
use super::{
    Advice, Answer, GoodTurn, Job, Judgement, LESSONS, Lesson, Mistake, PastGame, Puzzle, Reason,
    Stage, Theme, Trial,
};
use crate::game::Refusal;
use crate::rules::{Hole, Player, Turn};
use crate::session::Session;
use crate::solver::Review;

#[derive(Clone, Debug)]
pub struct Practice {
    pub course: Course,
    pub task: Task,
    pub trial: Trial,
}

#[derive(Clone, Debug)]
pub enum Course {
    /// One task, with nothing after it.
    Single,
    /// A game with one player's advice, and how many of its tasks are behind them.
    Review(Box<(PastGame, Advice)>, usize),
    Puzzles(Series),
    /// The tutorial, at the lesson with this index.
    Lessons(usize),
}

#[derive(Clone, Debug)]
pub enum Task {
    /// Any position of a game.
    Retry,
    Mistake(Box<Mistake>),
    /// There is nothing to sow in these two, which end a review.
    GoodTurn(Box<GoodTurn>),
    Practise(Theme),
    /// The search for a puzzle, or `None` if it has found none.
    Searching(Option<Job>),
    Puzzle(Box<Puzzle>),
    Lesson(&'static Lesson),
}

impl Practice {
    /// A game after so many turns, for its mover to try.
    pub fn retry(past: &PastGame, turns: usize) -> Result<Self, Refusal> {
        if past.game().position_after(turns).mover().is_none() {
            return Err(Refusal::NothingToPlayOn);
        }
        Ok(Self {
            course: Course::Single,
            task: Task::Retry,
            trial: Trial::new(past.game().cut_to(turns), past.pair(), Key::Unsearched),
        })
    }

    pub fn review(past: PastGame, review: &Review, player: Player) -> Self {
        Self::review_at(Box::new((past, Advice::of(review, player))), 0)
    }

    fn review_at(subject: Box<(PastGame, Advice)>, place: usize) -> Self {
        let (past, advice) = &*subject;
        let trial_at = |turns, key| Trial::new(past.game().cut_to(turns), past.pair(), key);
        let (task, trial) = match (advice.mistakes.get(place), &advice.good_turn) {
            (Some(mistake), _) => {
                let key = Key::Known(mistake.better.clone(), mistake.good_holes.clone());
                let mut trial = trial_at(mistake.index, key);
                // What a turn left open can be counted only on the board that it left.
                if mistake.reason.key_turn().before() != trial.start() {
                    trial.sow(mistake.played.played().hole).ok();
                }
                (Task::Mistake(Box::new(mistake.clone())), trial)
            }
            (None, Some(good)) if place == advice.mistakes.len() => {
                let trial = trial_at(good.index, Key::only(good.turn.clone()));
                (Task::GoodTurn(Box::new(good.clone())), trial)
            }
            _ => (
                Task::Practise(advice.theme),
                trial_at(usize::MAX, Key::Unproven),
            ),
        };
        Self {
            course: Course::Review(subject, place),
            task,
            trial,
        }
    }

    pub fn puzzles(session: &mut Session, seed: Option<u64>, theme: Option<Theme>) -> Self {
        let mut series = Series::new(session, seed, theme);
        Self {
            task: Task::Searching(Some(series.next(session))),
            course: Course::Puzzles(series),
            // This board is on show until the first puzzle is found.
            trial: Trial::at(LESSONS[0].start(), Key::Unproven),
        }
    }

    pub fn tutorial(index: usize) -> Self {
        let lesson = &LESSONS[index];
        let key = lesson.solution().map_or(Key::Unproven, Key::only);
        Self {
            course: Course::Lessons(index),
            task: Task::Lesson(lesson),
            trial: Trial::at(lesson.start(), key),
        }
    }

    /// Whether the task asks for a hole.
    pub fn asks_for_a_hole(&self) -> bool {
        use Task::*;
        !matches!(self.task, GoodTurn(_) | Practise(_) | Searching(_))
    }

    /// Whether the player has done what was asked. A retry asks nothing.
    pub fn is_solved(&self) -> bool {
        match (&self.task, self.trial.judgement()) {
            (Task::Retry, _) => false,
            (Task::Lesson(lesson), _) => self.trial.tried().is_some_and(|it| lesson.accepts(&it)),
            (_, judgement) => matches!(judgement, Some(Judgement::Right | Judgement::Good(_))),
        }
    }

    /// Why the answer is the answer.
    pub fn reason_for_answer(&self) -> Option<Reason> {
        match &self.task {
            Task::Puzzle(puzzle) => Some(puzzle.reason.clone()),
            Task::Mistake(mistake) => Some(mistake.reason.clone()),
            Task::GoodTurn(good) => good.reason.clone(),
            Task::Lesson(lesson) if lesson.is_about_rules() => None,
            _ => Reason::in_favour_of(self.trial.answer()?),
        }
    }

    /// The answer, if it is no secret.
    pub fn answer_on_show(&self) -> Option<&Turn> {
        let is_shown = self.trial.stage == Stage::Revealed || !self.asks_for_a_hole();
        self.trial.answer().filter(|_| is_shown)
    }

    /// The reason that the words are about now, if it can be followed on the board as it stands.
    pub fn reason(&self) -> Option<Reason> {
        match (&self.trial.stage, self.trial.judgement()) {
            (Stage::Tried, Some(Judgement::Wrong(Some(it)))) if it.is_a_reply() => Some(*it),
            _ if self.answer_on_show().is_none() => None,
            _ => self.reason_for_answer().filter(|it| !it.is_a_reply()),
        }
    }

    /// The turn that the words ask the player to count: a reason's, or else the answer.
    pub fn turn_to_count(&self) -> Option<Turn> {
        let key_turn = self.reason().map(|reason| reason.key_turn().clone());
        key_turn.or_else(|| self.answer_on_show().cloned())
    }

    /// The holes that the words are about now.
    pub fn marks(&self) -> Marks {
        match (&self.trial.stage, &self.task, self.reason()) {
            (Stage::Refused(turn), Task::Lesson(it), _) => vec![(it.end_of(turn), Mark::End)],
            (Stage::Asking, Task::Puzzle(puzzle), _) => puzzle.reason.clue_marks(),
            (Stage::Asking, Task::Mistake(mistake), _) => mistake.reason.clue_marks(),
            (.., Some(reason)) => reason.marks_on(self.trial.game().position()),
            (.., None) => self.answer_on_show().map(ending_marks).unwrap_or_default(),
        }
    }

    /// Gives the turn, unless a lesson on the rules turns it down.
    pub fn sow(&mut self, hole: Hole, session: &mut Session) -> Result<Option<Turn>, Refusal> {
        if !self.asks_for_a_hole() || (self.is_solved() && self.trial.stage == Stage::Tried) {
            return Err(Refusal::NothingToTry);
        }
        let turn = self.trial.trace(hole)?;
        if let Task::Lesson(lesson) = self.task
            && lesson.is_about_rules()
            && !lesson.accepts(&turn)
        {
            self.trial.stage = Stage::Refused(turn);
            return Ok(None);
        }
        self.trial.sow(hole)?;
        self.count(self.is_solved(), session);
        Ok(Some(turn))
    }

    fn count(&mut self, is_right: bool, session: &mut Session) {
        if let (Course::Puzzles(series), Task::Puzzle(_)) = (&mut self.course, &self.task) {
            series.count(is_right, session);
        }
    }

    pub fn reveal(&mut self, session: &mut Session) -> Result<(), Refusal> {
        if !self.asks_for_a_hole() {
            return Err(Refusal::NothingToTry);
        }
        self.count(false, session);
        self.trial.restart();
        self.trial.stage = Stage::Revealed;
        Ok(())
    }

    /// Lets best play finish the game for both sides, from the hole that was tried, or else from
    /// `first` or the answer. It gives the turn that this plays at once, if there is one.
    pub fn watch(
        &mut self,
        first: Option<Hole>,
        session: &mut Session,
    ) -> Result<Option<Turn>, Refusal> {
        if !self.asks_for_a_hole() {
            return Err(Refusal::NothingToTry);
        }
        self.count(false, session);
        let first = first.or(self.trial.answer().map(|turn| turn.played().hole));
        let first = first.filter(|_| self.trial.tried().is_none());
        let turn = first.map(|hole| self.trial.sow(hole)).transpose()?;
        self.trial.stage = Stage::Watching;
        Ok(turn)
    }

    /// Takes back the player's last turn. Before there is one, it goes to the task before.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self.course.clone() {
            _ if self.trial.tried().is_some() => return self.trial.undo(),
            Course::Lessons(index @ 1..) => *self = Self::tutorial(index - 1),
            Course::Review(subject, place @ 1..) => *self = Self::review_at(subject, place - 1),
            _ => return Err(Refusal::NothingToUndo),
        }
        Ok(())
    }

    /// Goes on to the next task, and says whether there was one.
    pub fn next(&mut self, session: &mut Session) -> bool {
        match (&mut self.course, &self.task) {
            (_, Task::Searching(Some(_))) => {}
            (_, &Task::Practise(theme)) => *self = Self::puzzles(session, None, Some(theme)),
            (Course::Puzzles(series), _) => self.task = Task::Searching(Some(series.next(session))),
            (Course::Review(subject, place), _) => {
                *self = Self::review_at(subject.clone(), *place + 1)
            }
            (&mut Course::Lessons(index), _) if index + 1 < LESSONS.len() => {
                *self = Self::tutorial(index + 1)
            }
            _ => return false,
        }
        true
    }

    pub fn job(&self) -> Option<Job> {
        match &self.task {
            Task::Searching(search) => search.clone(),
            _ => self.trial.job(),
        }
    }

    /// Takes what [`Self::job`] has found, and gives the turn that this plays, if it plays one.
    pub fn on_answer(&mut self, answer: Answer) -> Option<Turn> {
        match answer {
            Answer::Puzzle(Some(puzzle)) => {
                self.trial = Trial::at(puzzle.answer.before(), Key::only(puzzle.answer.clone()));
                self.task = Task::Puzzle(puzzle);
            }
            Answer::Puzzle(None) => self.task = Task::Searching(None),
            answer => return self.trial.on_answer(answer),
        }
        None
    }
}
