//! A turn tried again, a game's mistakes, puzzles and the tutorial.

use super::commands::Commands;
use super::telling::{board_of, which_hole};
use super::{Plain, Reply, Result, read_hole, refused};
use crate::coach::{Course, Practice, PracticeAction, PracticeOutcome, Stage, Task, Walkthrough};
use crate::rules::Turn;
use crate::words;

/// A command while practising.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InPractice {
    Board,
    Back,
    Progress,
    Do(PracticeAction),
}

#[rustfmt::skip]
const PRACTICE: Commands<InPractice> = Commands(&[
    (InPractice::Board, &["board"], "", "tell the board again"),
    (InPractice::Do(PracticeAction::Clue), &["clue"], "", "say where to look; in a puzzle, the streak stays as it is"),
    (InPractice::Do(PracticeAction::Answer), &["hint", "answer", "i"], "", "give the answer; in a puzzle, that ends the streak"),
    (InPractice::Do(PracticeAction::Watch(None)), &["watch"], "", "hear best play by both, to the end"),
    (InPractice::Do(PracticeAction::PlayOn), &["play"], "", "play on against best play"),
    (InPractice::Do(PracticeAction::Undo), &["undo", "u"], "", "take back your turn"),
    (InPractice::Do(PracticeAction::Next), &["next"], "", "the next puzzle or mistake"),
    (InPractice::Do(PracticeAction::Keep), &["keep"], "", "save this as a match, and play on in it"),
    (InPractice::Progress, &["progress"], "", "leave a review for that player's page"),
    (InPractice::Back, &["back"], "", "go back, saving nothing"),
]);

#[rustfmt::skip]
const LESSON: Commands<InPractice> = Commands(&[
    (InPractice::Board, &["board"], "", "tell the board again"),
    (InPractice::Do(PracticeAction::Clue), &["clue"], "", "say where to look"),
    (InPractice::Do(PracticeAction::Answer), &["hint", "answer", "i"], "", "name the right hole"),
    (InPractice::Do(PracticeAction::Next), &["next"], "", "the next lesson"),
    (InPractice::Do(PracticeAction::Previous), &["undo", "u", "previous"], "", "the lesson before"),
    (InPractice::Back, &["back"], "", "leave the tutorial for a game"),
]);

/// Whether to ask another question.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    GoOn,
    Leave,
}

fn question(practice: &Practice) -> String {
    let trial = practice.trial();
    if matches!(practice.task(), Task::Practise(_)) {
        "Type next for those puzzles, progress for your page, or back.".to_owned()
    } else if !practice.asks_for_a_hole() {
        "Type next, or back.".to_owned()
    } else if trial.game().winner().is_some() {
        "Type undo, next, keep or back.".to_owned()
    } else if *trial.stage() == Stage::Tried && practice.is_solved() {
        "Type next, watch to hear it played out, or back.".to_owned()
    } else {
        which_hole(trial.choosing_from(), &trial.names())
    }
}

impl Plain {
    pub(super) fn practise_and_return(&mut self, practice: Practice) -> Result {
        self.practise(practice)?;
        self.describe();
        Ok(())
    }

    /// Goes through a course until it ends or the player leaves it.
    pub(super) fn practise(&mut self, mut practice: Practice) -> Result {
        if matches!(practice.course(), Course::Single | Course::Review { .. }) {
            self.say("Nothing is saved unless you type keep; back returns to the match.");
        }
        self.set_task(&mut practice)?;
        loop {
            let flow = self.practise_one_line(&mut practice);
            if self.recover(flow)? == Some(Flow::Leave) {
                return Ok(());
            }
        }
    }

    /// Asks one question, and acts on the reply.
    fn practise_one_line(&mut self, practice: &mut Practice) -> Result<Flow> {
        let is_tutorial = matches!(practice.course(), Course::Lessons(_));
        let commands = if is_tutorial { &LESSON } else { &PRACTICE };
        match self.ask(&question(practice), commands)? {
            Reply::Command(InPractice::Back, _) => Ok(Flow::Leave),
            Reply::Command(InPractice::Progress, _) => {
                let name = practice.reviewed_person().map(|name| name.to_string());
                let is_guest = name.is_none() && matches!(practice.course(), Course::Review { .. });
                if is_guest {
                    return Err(refused(words::GUEST_HAS_NO_PAGE));
                }
                self.tell_progress(&name.unwrap_or_default())?;
                Ok(Flow::Leave)
            }
            Reply::Command(InPractice::Board, _) => {
                self.tell_title(practice);
                self.tell_task(practice);
                Ok(Flow::GoOn)
            }
            Reply::Command(InPractice::Do(action), _) => self.act_in(practice, action),
            Reply::Other(line) => {
                let hole = read_hole(&line, practice.trial().choosing_from())?;
                let flow = self.act_in(practice, PracticeAction::Sow(hole))?;
                // A lesson that is solved has been read out, so there is nothing to stay for.
                if is_tutorial && practice.is_solved() {
                    return self.act_in(practice, PracticeAction::Next);
                }
                Ok(flow)
            }
        }
    }

    /// Puts an action to the practice, and tells what came of it.
    fn act_in(&mut self, practice: &mut Practice, action: PracticeAction) -> Result<Flow> {
        let outcome = practice.apply(action, &mut self.session)?;
        // What `more` would have told is about a board that has been left.
        self.untold.clear();
        match outcome {
            PracticeOutcome::Changed => self.report(practice, None)?,
            PracticeOutcome::Sown(turn) => self.report(practice, Some(turn))?,
            PracticeOutcome::TakenBack => self.tell_task(practice),
            PracticeOutcome::NewTask => self.set_task(practice)?,
            PracticeOutcome::Finished => {
                self.say(words::farewell(practice));
                return Ok(Flow::Leave);
            }
            PracticeOutcome::Kept(action) => {
                self.act(action)?;
                return Ok(Flow::Leave);
            }
        }
        Ok(Flow::GoOn)
    }

    fn set_task(&mut self, practice: &mut Practice) -> Result {
        while let Task::Waiting(search) = practice.task() {
            let answer = self.think(search)?;
            practice.on_answer(answer);
        }
        self.tell_title(practice);
        let to_count = practice.turn_on_show();
        // A mistake that left something open is first told with the board that it left.
        if *practice.trial().stage() == Stage::ShowingMistake {
            let names = practice.trial().names();
            self.say_together(words::practice(practice, &names));
            self.say_each(words::rows(practice.trial().game().position(), &names));
            practice.apply(PracticeAction::TryAgain, &mut self.session)?;
        }
        self.tell_task(practice);
        self.offer_counting(practice, to_count);
        Ok(())
    }

    fn tell_title(&mut self, practice: &Practice) {
        let title = words::practice_title(practice).join(", ");
        self.say(words::capitalised(&title) + ".");
    }

    /// What is asked, and the board from which a hole would be sown.
    fn tell_task(&mut self, practice: &Practice) {
        let trial = practice.trial();
        let names = trial.names();
        let has_board = !matches!(practice.task(), Task::Practise(_));
        if has_board {
            self.say_each(words::conditions(trial.start()));
        }
        if *trial.stage() != Stage::PlayingOn {
            self.say_together(words::task(practice, &names));
        }
        if has_board {
            self.say_each(words::rows(trial.choosing_from(), &names));
        }
    }

    /// Tells the turn that an action played, the turns of best play after it, and how things stand.
    fn report(&mut self, practice: &mut Practice, mut turn: Option<Turn>) -> Result {
        let names = practice.trial().names();
        let plays_on = matches!(practice.trial().stage(), Stage::PlayingOn | Stage::Watching);
        loop {
            match turn {
                Some(turn) if plays_on => self.say_each(words::played(&turn, false, &names)),
                Some(turn) => self.say_each(words::handfuls(&turn)),
                None => {}
            }
            let Some(job) = practice.job() else { break };
            turn = practice.on_answer(self.think(&job)?);
        }
        if plays_on {
            self.say_each(board_of(practice.trial().game(), &names));
        }
        self.say_together(words::practice(practice, &names));
        self.offer_counting(practice, practice.turn_on_show());
        Ok(())
    }

    /// Keeps a turn's board, and each of its handfuls, for `more`.
    fn offer_counting(&mut self, practice: &Practice, turn: Option<Turn>) {
        let Some(turn) = turn else { return };
        let names = practice.trial().names();
        let what = format!("each handful of {}", turn.played());
        let board = words::rows(turn.before(), &names);
        let handfuls = Walkthrough::all(turn).map(|picture| words::walkthrough(&picture, &names));
        self.offer_more(&what, board.into_iter().chain(handfuls));
    }
}
