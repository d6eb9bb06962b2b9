//! A turn tried again, a game's mistakes, puzzles and the tutorial.

use super::commands::{InPractice, LESSON, PRACTICE};
use super::telling::{board_of, which_hole};
use super::{Plain, Reply, Result, read_hole};
use crate::coach::{Course, Practice, Stage, Task};
use crate::rules::Turn;
use crate::words;

fn question(practice: &Practice) -> String {
    let trial = &practice.trial;
    let question = match trial.stage() {
        _ if matches!(practice.task, Task::Practise(_)) => "Type next for those puzzles, or back.",
        _ if !practice.asks_for_a_hole() => "Type next, or back.",
        _ if trial.game().winner().is_some() => "Type undo, next, keep or back.",
        Stage::Tried if practice.is_solved() => "Type next, watch to hear it played out, or back.",
        _ => &which_hole(trial.choosing_from(), &trial.names()),
    };
    question.to_owned()
}

impl Plain {
    pub(super) fn practise_and_return(&mut self, practice: Practice) -> Result {
        self.practise(practice)?;
        self.describe();
        Ok(())
    }

    /// Goes through a course until it ends or the player leaves it.
    pub(super) fn practise(&mut self, mut practice: Practice) -> Result {
        if matches!(practice.course, Course::Single | Course::Review(..)) {
            self.say("Nothing is saved unless you type keep; back returns to the match.");
        }
        self.set_task(&mut practice)?;
        while !matches!(practice.task, Task::Searching(_)) {
            let is_over = self.practise_one_line(&mut practice);
            if self.recover(is_over)? == Some(true) {
                break;
            }
        }
        Ok(())
    }

    /// Asks one question, acts on the reply, and says whether that ends the course.
    fn practise_one_line(&mut self, practice: &mut Practice) -> Result<bool> {
        let is_tutorial = matches!(practice.task, Task::Lesson(_));
        let commands = if is_tutorial { &LESSON } else { &PRACTICE };
        let command = match self.ask(&question(practice), commands)? {
            Reply::Command(command, _) => command,
            Reply::Other(line) => {
                let hole = read_hole(&line, practice.trial.choosing_from())?;
                let sown = practice.sow(hole, &mut self.session)?;
                self.report(practice, sown)?;
                if !is_tutorial {
                    return Ok(false);
                } else if !practice.is_solved() {
                    // A lesson has no playing on, so `undo` still means the lesson before.
                    practice.trial.restart();
                    return Ok(false);
                }
                InPractice::Next
            }
        };
        match command {
            InPractice::Back => return Ok(true),
            InPractice::Board => self.tell_task(practice),
            InPractice::Answer => {
                practice.reveal(&mut self.session)?;
                self.report(practice, None)?;
            }
            InPractice::Watch => {
                let first = practice.watch(None, &mut self.session)?;
                self.report(practice, first)?;
            }
            InPractice::Play => {
                practice.trial.play_on()?;
                self.report(practice, None)?;
            }
            InPractice::Undo => {
                practice.undo()?;
                self.tell_task(practice);
            }
            InPractice::Next if practice.next(&mut self.session) => self.set_task(practice)?,
            InPractice::Next => {
                self.say(words::farewell(practice));
                return Ok(true);
            }
            InPractice::Keep => return self.act(practice.trial.keep()?).map(|_| true),
        }
        Ok(false)
    }

    fn set_task(&mut self, practice: &mut Practice) -> Result {
        if let Task::Searching(Some(search)) = practice.task.clone() {
            practice.on_answer(self.think(&search)?);
        }
        self.tell_task(practice);
        Ok(())
    }

    fn tell_task(&mut self, practice: &mut Practice) {
        let names = practice.trial.names();
        self.say(words::capitalised(&words::practice_title(practice).join(", ")) + ".");
        if matches!(practice.task, Task::Searching(_) | Task::Practise(_)) {
            return self.say_together(words::practice(practice, &names));
        }
        self.say_each(words::conditions(practice.trial.start()));
        // A mistake that left something open is first told with the board that it left.
        if let (Stage::Tried, Some(reason)) = (practice.trial.stage(), practice.reason()) {
            self.say_together(words::practice(practice, &names));
            self.say_each(words::rows(reason.key_turn().before(), &names));
            practice.trial.restart();
        }
        self.say_together(words::practice(practice, &names));
        self.say_each(words::rows(practice.trial.choosing_from(), &names));
    }

    /// Tells the turn that a command played, the turns of best play after it, and how things stand.
    fn report(&mut self, practice: &mut Practice, mut turn: Option<Turn>) -> Result {
        let names = practice.trial.names();
        let plays_on = matches!(practice.trial.stage(), Stage::PlayingOn | Stage::Watching);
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
            self.say_each(board_of(practice.trial.game(), &names));
        }
        self.say_together(words::practice(practice, &names));
        if let Some(turn) = practice.turn_to_count() {
            let board = words::rows(turn.before(), &names).into_iter();
            let what = format!("that board, and each handful of {}", turn.played());
            self.offer_more(&what, board.chain(words::handfuls(&turn)));
        }
        Ok(())
    }
}
