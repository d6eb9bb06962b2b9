//! All that a player can do in practice, and when.

use super::{Course, Practice};
use crate::coach::{Stage, Walkthrough};
use crate::game::Refusal;
use crate::rules::{Hole, Turn};
use crate::session::{Action, Session};

/// What a face asks of a [`Practice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Sow(Hole),
    /// Puts the board back, for another try.
    TryAgain,
    /// Points at the pile or the danger.
    Clue,
    /// Names the hole.
    Answer,
    /// Shows the next handful of the turn that the words are about.
    Count,
    /// Lets best play finish the game for both sides: from the hole that was tried, or else from
    /// this one, or else from the answer.
    Watch(Option<Hole>),
    /// Goes on from the hole that was tried, against best play.
    PlayOn,
    /// Takes back the player's last turn. Before there is one, it goes to the task before.
    Undo,
    Previous,
    Next,
    /// Makes a saved match of what has been tried.
    Keep,
}

/// What came of a [`PracticeAction`], for the face to show.
#[derive(Debug)]
pub enum PracticeOutcome {
    /// The task is the same, and its board or its words have changed.
    Changed,
    Sown(Turn),
    /// A turn has been taken back, or the board put back.
    TakenBack,
    NewTask,
    /// That was the last task.
    Finished,
    /// Practice is over, and the face must put this to the session.
    Kept(Action),
}

impl Practice {
    /// Says why an action cannot be done now. A hole may still be refused for being empty.
    fn check(&self, action: PracticeAction) -> Result<(), Refusal> {
        use PracticeAction::*;
        let has_tried = self.trial.tried().is_some();
        let is_done = self.is_solved() && self.trial.stage == Stage::Tried;
        let is_over = self.trial.game().winner().is_some();
        match action {
            Sow(_) | TryAgain | Clue | Answer | Watch(_) if !self.asks_for_a_hole() => {
                Err(Refusal::NothingToTry)
            }
            Sow(_) if is_done => Err(Refusal::NothingToTry),
            Count if self.turn_to_count().is_none() => Err(Refusal::NothingTried),
            PlayOn | Keep if !has_tried || !self.asks_for_a_hole() => Err(Refusal::NothingTried),
            PlayOn | Watch(_) if is_over => Err(Refusal::GameOver),
            Undo if !has_tried && !self.has_task_before() => Err(Refusal::NothingToUndo),
            Previous if !self.has_task_before() => Err(Refusal::NothingToUndo),
            _ => Ok(()),
        }
    }

    pub fn allows(&self, action: PracticeAction) -> bool {
        self.check(action).is_ok()
    }

    /// What one key for hints does now: the clue first, and then the answer.
    pub fn next_hint(&self) -> PracticeAction {
        if self.has_had_clue {
            PracticeAction::Answer
        } else {
            PracticeAction::Clue
        }
    }

    /// The session is where the streak and the tutorial's place are kept.
    pub fn apply(
        &mut self,
        action: PracticeAction,
        session: &mut Session,
    ) -> Result<PracticeOutcome, Refusal> {
        use PracticeAction::*;
        self.check(action)?;
        let walkthrough = self.walkthrough.take();
        match action {
            Sow(hole) => return self.sow(hole, session),
            Watch(first) => return self.watch(first, session),
            Clue => self.give_clue(),
            Answer => {
                self.settle_puzzle(false, session);
                self.trial.restart(Stage::Revealed);
                self.has_had_clue = true;
            }
            Count => {
                self.walkthrough = match walkthrough {
                    Some(walkthrough) => walkthrough.next(),
                    None => self.turn_to_count().map(Walkthrough::new),
                };
            }
            PlayOn => self.trial.stage = Stage::PlayingOn,
            TryAgain => {
                self.trial.restart(Stage::Asking);
                return Ok(PracticeOutcome::TakenBack);
            }
            Undo if self.trial.tried().is_some() => {
                self.trial.undo();
                return Ok(PracticeOutcome::TakenBack);
            }
            Undo | Previous => {
                self.go_back(session);
                return Ok(PracticeOutcome::NewTask);
            }
            Next => {
                if self.go_forward(session) {
                    return Ok(PracticeOutcome::NewTask);
                }
                return Ok(PracticeOutcome::Finished);
            }
            Keep => return Ok(PracticeOutcome::Kept(self.trial.keep())),
        }
        Ok(PracticeOutcome::Changed)
    }

    fn sow(&mut self, hole: Hole, session: &mut Session) -> Result<PracticeOutcome, Refusal> {
        let turn = self.trial.trace(hole)?;
        if let Some(lesson) = self.lesson_on_rules()
            && !lesson.aim.is_seen_in(&turn)
        {
            self.trial.restart(Stage::Refused(turn));
            return Ok(PracticeOutcome::Changed);
        }
        self.trial.sow(hole)?;
        self.settle_puzzle(self.is_solved(), session);
        Ok(PracticeOutcome::Sown(turn))
    }

    fn give_clue(&mut self) {
        if let Course::Puzzles(series) = &mut self.course {
            series.note_clue();
        }
        self.trial.restart(Stage::Clue);
        self.has_had_clue = true;
    }

    fn watch(
        &mut self,
        first: Option<Hole>,
        session: &mut Session,
    ) -> Result<PracticeOutcome, Refusal> {
        self.settle_puzzle(false, session);
        let answer = self.trial.answer().map(|hint| hint.turn.played().hole);
        let outcome = match first.or(answer) {
            Some(hole) if self.trial.tried().is_none() => {
                PracticeOutcome::Sown(self.trial.sow(hole)?)
            }
            _ => PracticeOutcome::Changed,
        };
        self.trial.stage = Stage::Watching;
        Ok(outcome)
    }

    fn settle_puzzle(&mut self, is_right: bool, session: &mut Session) {
        if let Course::Puzzles(series) = &mut self.course {
            series.settle(is_right, session);
        }
    }
}
