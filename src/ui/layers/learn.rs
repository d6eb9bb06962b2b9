//! The tutorial: a lesson's task, the player's move, and what came of it.

use crate::lessons::{FAREWELL, LESSONS, Lesson};
use crate::model::Game;
use crate::narrate;
use crate::rules::{Hole, Turn};
use crate::ui::binding::{Binding, help_and_quit, key, unlisted};
use crate::ui::command::Command;
use crate::ui::context::Context;
use crate::ui::cursor::Cursor;
use crate::ui::layer::{Kind, Layer, Reply};
use crate::ui::scene::{Panel, Scene, Tone};
use crate::ui::{playback, view};

pub struct Learn {
    index: usize,
    /// Has one turn once the lesson is done.
    game: Game,
    cursor: Cursor,
    /// The turn that was last tried in vain.
    missed: Option<Turn>,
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

    fn go_to(&mut self, index: usize, context: &mut Context) -> Reply {
        context.playback.stop();
        if index == LESSONS.len() {
            context.tell(FAREWELL);
            return Reply::Close;
        }
        *self = Self::at(index);
        Reply::Stay
    }

    fn attempt(&mut self, hole: Hole, context: &mut Context) {
        let Ok(turn) = self.game.position().trace(hole) else {
            return;
        };
        if let Some(reason) = self.lesson().objection(&turn) {
            self.missed = Some(turn);
            context.tell(reason + " Try again.");
        } else if let Ok(turn) = self.game.play(hole) {
            context.animate(turn);
        }
    }

    fn show_answer(&mut self, context: &mut Context) {
        if let Some(turn) = self.lesson().solution().filter(|_| !self.is_done()) {
            self.cursor.point(turn.played().pit(), turn.before());
            context.tell(format!("Try {}.", turn.played()));
        }
    }

    fn texts(&self) -> [(Tone, String); 2] {
        let lesson = self.lesson();
        let (main, more) = match self.index {
            _ if self.is_done() => (lesson.outcome.to_owned(), lesson.moral),
            0 => (
                format!("{} Press 1, or click it.", lesson.task),
                lesson.advice,
            ),
            _ => (lesson.task.to_owned(), lesson.advice),
        };
        let mut texts = [(Tone::Strong, main), (Tone::Plain, more.to_owned())];
        texts.rotate_left(self.reads_on.into());
        texts
    }
}

impl Layer for Learn {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        use Command::*;
        let is_done = self.is_done();
        let is_cut = self
            .scene(context)
            .is_some_and(|scene| view::is_message_cut(&scene, context.area()));
        let onward = if self.index + 1 == LESSONS.len() {
            "play"
        } else {
            "next"
        };
        let mut bindings = vec![
            unlisted(&[Down]).footer_if(is_cut && !self.reads_on, "more"),
            unlisted(&[Up]).footer_if(is_cut && self.reads_on, "less"),
            key(&[Confirm], "Sow the chosen hole, or go on").footer_if(is_done, onward),
        ];
        bindings.extend(Cursor::bindings(!is_done));
        bindings.extend([
            key(&[Hint], "Show the right hole").footer_if(!is_done, "hint"),
            playback::again(is_done).footer("again"),
            key(&[Undo], "Start this lesson again"),
            key(&[Previous, Next], "The lesson before, or after").footer("lesson"),
            key(&[Back], "Leave the tutorial for a game").footer("leave"),
        ]);
        bindings.extend(help_and_quit(!context.is_narrow()));
        context.playback.around(bindings)
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        let mut scene = context.scene(&self.game, self.game.entries().len(), narrate::seats());
        scene.title = vec![
            format!("lesson {} of {}", self.index + 1, LESSONS.len()),
            self.lesson().title.to_owned(),
        ];
        scene.panel = Panel::None;
        if context.is_moving() {
            return Some(scene);
        }
        scene.message.extend(self.texts());
        match self.game.last_turn() {
            Some(turn) => scene.board.show_last_turn(&turn),
            None => {
                scene.board.cursor = self
                    .cursor
                    .choice(self.game.start())
                    .map(|choice| choice.pit())
            }
        }
        // A miss is shown on the board as well as told.
        if let Some(turn) = &self.missed {
            scene.board.show_first_lap(turn);
        }
        Some(scene)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        use Command::*;
        (self.missed, self.reads_on) = (None, command == Down);
        match command {
            _ if context.control_playback(command) => {}
            Back => return Reply::Close,
            Undo => return self.go_to(self.index, context),
            Previous => return self.go_to(self.index.saturating_sub(1), context),
            Next => return self.go_to(self.index + 1, context),
            Confirm if self.is_done() => return self.go_to(self.index + 1, context),
            Again | Step | Pause => context.watch(self.game.last_turn(), command != Again),
            Hint => self.show_answer(context),
            Sow(_) | Touch(_) if self.is_done() => {
                context.tell(format!("This lesson is done: {Confirm} goes on."))
            }
            _ => match self.cursor.handle(command, self.game.start()) {
                Some(Ok(hole)) => self.attempt(hole, context),
                Some(Err(why)) => context.tell(why),
                None => {}
            },
        }
        Reply::Stay
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        let has_moved = !self.is_done() && self.cursor.hover(command, self.game.start());
        self.missed.take_if(|_| has_moved);
        has_moved
    }
}
