//! The tutorial: a lesson's task, the player's move, and what came of it.

use super::lessons::{LESSONS, Lesson};
use super::{Next, Screen};
use crate::model::Game;
use crate::rules::{Hole, Pit};
use crate::settings;
use crate::ui::cursor::Cursor;
use crate::ui::keys::{Command, SOW};
use crate::ui::legacy::scene::{Scene, Tone};
use crate::ui::stage::{Stage, preview};

#[derive(Debug)]
pub struct Learn {
    index: usize,
    /// Has one turn once the lesson is done.
    game: Game,
    cursor: Cursor,
    /// The hole that was last tried in vain.
    missed: Option<Hole>,
    /// The second of the two texts comes first, for a window that has room for only one.
    reads_on: bool,
}

impl Default for Learn {
    fn default() -> Self {
        Self::at(0)
    }
}

impl Learn {
    fn at(index: usize) -> Self {
        Self {
            index,
            game: Game::new(LESSONS[index].start()),
            cursor: Cursor::default(),
            missed: None,
            reads_on: false,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn is_done(&self) -> bool {
        self.game.has_history()
    }

    fn go_to(&mut self, index: usize, stage: &mut Stage) -> Next {
        stage.stop();
        if index == LESSONS.len() {
            stage.tell("You know the game. Good luck!");
            return Next::Match;
        }
        *self = Self::at(index);
        Next::Stay
    }

    fn attempt(&mut self, hole: Hole, stage: &mut Stage) {
        let Ok(turn) = self.game.position().trace(hole) else {
            return;
        };
        if let Some(reason) = self.lesson().objection(&turn) {
            self.missed = Some(hole);
            stage.tell(reason + " Try again.");
        } else if let Ok(turn) = self.game.play(hole) {
            stage.animate(turn);
        }
    }

    fn say(&self, main: &str, more: &str, scene: &mut Scene) {
        let mut texts = [(Tone::Strong, main), (Tone::Plain, more)];
        texts.rotate_left(self.reads_on.into());
        texts
            .into_iter()
            .for_each(|(tone, text)| scene.say(tone, text));
        scene.read_on = Some(if self.reads_on {
            (&[Command::Up], "less")
        } else {
            (&[Command::Down], "more")
        });
    }

    fn show_answer(&mut self, stage: &mut Stage) {
        if let Some(turn) = self.lesson().solution().filter(|_| !self.is_done()) {
            self.cursor.point(turn.played().pit(), turn.before());
            stage.tell(format!("Try {}.", turn.played()));
        }
    }
}

impl Screen for Learn {
    fn scene(&self, stage: &Stage) -> Scene {
        use Command::*;
        let (lesson, position) = (self.lesson(), self.game.position());
        let mut scene = stage.scene(&self.game, self.game.entries().len());
        scene.title = vec![
            format!("lesson {} of {}", self.index + 1, LESSONS.len()),
            lesson.title.to_owned(),
        ];
        (scene.log, scene.recap) = (None, None);
        if stage.is_moving() {
            return scene;
        }
        if self.is_done() {
            self.say(lesson.outcome, lesson.moral, &mut scene);
            let is_last = self.index + 1 == LESSONS.len();
            scene.footer = vec![
                (
                    &[Confirm],
                    if is_last {
                        "play a game"
                    } else {
                        "next lesson"
                    },
                ),
                (&[Again], "again"),
                (&[Undo], "undo"),
                (&[Back], "leave"),
            ];
            return scene;
        }
        scene.board.cursor = self
            .cursor
            .hole(position)
            .zip(position.mover())
            .map(|(hole, player)| Pit::Hole(player, hole));
        // A miss is shown on the board as well as told.
        if let Some(turn) = self.missed.and_then(|hole| position.trace(hole).ok()) {
            preview(&turn, settings::Preview::FirstLap, &mut scene.board);
        }
        self.say(lesson.task, lesson.advice, &mut scene);
        scene.footer = vec![
            (&[SOW], "sow"),
            (&[Hint], "hint"),
            (&[Back], "leave"),
            (&[PreviousGame, NextGame], "lesson"),
        ];
        scene
    }

    fn commands(&self) -> &'static [Command] {
        use Command::*;
        &[SOW, Left, Confirm, Undo, Hint, PreviousGame, Back]
    }

    fn obey(&mut self, command: Command, stage: &mut Stage) -> Next {
        use Command::*;
        (self.missed, self.reads_on) = (None, command == Down);
        match command {
            Up | Down => {}
            _ if stage.control(command) => {}
            Back => return Next::Match,
            Undo => return self.go_to(self.index, stage),
            PreviousGame => return self.go_to(self.index.saturating_sub(1), stage),
            NextGame => return self.go_to(self.index + 1, stage),
            Confirm if self.is_done() => return self.go_to(self.index + 1, stage),
            Again | Step | Pause => stage.watch(self.game.turn(0), command != Again),
            Hint => self.show_answer(stage),
            Sow(_) | Touch(_) if self.is_done() => {
                stage.tell("This lesson is done: Enter goes on.")
            }
            Left | Right | First | Last | Confirm | Sow(_) | Touch(_) => {
                match self.cursor.obey(command, self.game.start()) {
                    Some(Ok(hole)) => self.attempt(hole, stage),
                    Some(Err(refusal)) => stage.tell(refusal),
                    None => {}
                }
            }
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn hover(&mut self, pit: Pit) -> bool {
        !self.is_done() && self.cursor.point(pit, self.game.start())
    }
}
