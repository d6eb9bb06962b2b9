//! A turn tried again, one player's review, puzzles and the tutorial.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::{Handled, Kind, STAY, Screen, Transition, open};
use crate::coach::{Answer, Course, Job, Practice, Stage, Task};
use crate::rules::{Hole, Move, Position, Turn};
use crate::ui::command::{Binding, Command};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

pub struct PracticeScreen {
    practice: Practice,
    cursor: Cursor,
}

/// What Enter does, once there is nothing to sow on the board as it stands.
#[derive(Clone, Copy, PartialEq)]
enum Onward {
    TryAgain,
    Next,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            cursor: Cursor::default(),
        }
    }

    /// Opens on a try that has been made already.
    pub fn trying(mut practice: Practice, hole: Hole, cx: &mut Context) -> Handled {
        let turn = practice.sow(hole, &mut cx.session)?;
        cx.animate(turn);
        open(Self::new(practice))
    }

    /// Opens on best play by both sides, from this hole or else from the best.
    pub fn watching(mut practice: Practice, first: Option<Hole>, cx: &mut Context) -> Handled {
        let turn = practice.watch(first, &mut cx.session)?;
        cx.watch(turn);
        open(Self::new(practice))
    }

    fn onward(&self) -> Option<Onward> {
        let (practice, trial) = (&self.practice, &self.practice.trial);
        let is_at_rest = *trial.stage() == Stage::Tried || trial.game().winner().is_some();
        if !practice.asks_for_a_hole() || (is_at_rest && practice.is_solved()) {
            Some(Onward::Next)
        } else {
            is_at_rest.then_some(Onward::TryAgain)
        }
    }

    /// The turn that the words are about: one to count, or else the last that was played here.
    fn turn_to_watch(&self) -> Option<Turn> {
        let trial = &self.practice.trial;
        let last_played = trial.tried().and(trial.game().last_turn());
        self.practice.turn_to_count().or(last_played)
    }

    /// The hole that is lit, and that Enter would sow.
    fn pointed(&self) -> Option<Move> {
        let own = self.cursor.on(self.practice.trial.game().position());
        let own = own.filter(|_| self.practice.asks_for_a_hole());
        own.or(self.practice.answer_on_show().map(Turn::played))
    }
}

impl Screen for PracticeScreen {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn position(&self, _: &Context) -> Position {
        self.practice.trial.start()
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        let (practice, trial) = (&self.practice, &self.practice.trial);
        let is_asking = self.onward().is_none() && trial.is_players_turn();
        let (asks, is_solved) = (practice.asks_for_a_hole(), practice.is_solved());
        let (has_tried, is_over) = (trial.tried().is_some(), trial.game().winner().is_some());
        let has_next = !matches!(practice.course, Course::Single);
        let mut bindings = vec![match (self.onward(), &practice.task) {
            (Some(Onward::Next), Task::Practise(_)) => Confirm.in_footer("puzzles"),
            (Some(Onward::Next), _) => Confirm.in_footer("next"),
            (Some(Onward::TryAgain), Task::Mistake(_)) => Confirm.in_footer("find a better hole"),
            (Some(Onward::TryAgain), _) => Confirm.in_footer("try again"),
            (None, _) => Confirm.unlisted(),
        }];
        bindings.extend(Cursor::bindings(is_asking, "point"));
        bindings.extend([
            match self.turn_to_watch() {
                Some(turn) => Again.in_footer(format!("watch {}", turn.played())),
                None => Again.unlisted(),
            },
            Hint.in_footer("answer").when(asks && !is_solved),
            Next.offered("skip", is_asking).when(has_next),
            Undo.offered("take back", *trial.stage() == Stage::PlayingOn),
            Previous.unlisted(),
            Back.in_footer("leave"),
        ]);
        if asks && !matches!(practice.task, Task::Lesson(_)) {
            let can_go_on = has_tried && !is_over;
            bindings.extend([
                BestPlay
                    .offered("watch best play", is_solved)
                    .when(!is_over),
                PlayOn.in_menu("play on against best play").when(can_go_on),
                TakeOver.in_menu("keep as a saved match").when(has_tried),
            ]);
        }
        bindings
    }

    fn handle(&mut self, mut command: Command, cx: &mut Context) -> Handled {
        if let (Command::Confirm, None, Some(pointed)) = (command, self.onward(), self.pointed()) {
            command = Command::Sow(pointed.hole);
        }
        let onward = self.onward();
        let to_watch = self.turn_to_watch();
        let practice = &mut self.practice;
        match (command, onward) {
            (Command::Back, _) => return Ok(Transition::Close),
            (Command::Confirm, Some(Onward::TryAgain)) => practice.trial.restart(),
            (Command::Confirm, Some(Onward::Next)) | (Command::Next, _) => {
                if !practice.next(&mut cx.session) {
                    cx.tell(words::farewell(practice));
                    return Ok(Transition::Close);
                }
            }
            (Command::Again, _) => cx.watch(to_watch),
            (Command::Hint, _) => {
                practice.reveal(&mut cx.session)?;
                self.cursor = Cursor::default();
            }
            (Command::Undo | Command::Previous, _) => practice.undo()?,
            (Command::PlayOn, _) => practice.trial.play_on()?,
            (Command::BestPlay, _) => {
                let first = practice.watch(None, &mut cx.session)?;
                cx.watch(first);
            }
            (Command::TakeOver, _) => {
                return cx.act(practice.trial.keep()?).map(|_| Transition::ToMatch);
            }
            _ => {
                if let Some(hole) = self.cursor.handle(command, practice.trial.choosing_from()) {
                    let turn = practice.sow(hole, &mut cx.session)?;
                    cx.animate(turn);
                }
            }
        }
        STAY
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        let trial = &self.practice.trial;
        match command {
            Command::Touch(pit) if pit.owner() == trial.player() => {
                self.cursor.point(pit, trial.choosing_from())
            }
            _ => false,
        }
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.practice.job()
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) {
        match (self.practice.on_answer(answer), self.practice.trial.stage()) {
            (turn, Stage::Watching) => cx.watch(turn),
            (turn, _) => cx.animate(turn),
        }
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (practice, trial) = (&self.practice, &self.practice.trial);
        let (game, names) = (trial.game(), sentence_names(&trial.names()));
        let mut tabletop = Tabletop::new(game.position(), trial.names(), cx.look);
        tabletop.title = words::practice_title(practice);
        tabletop.message = match (trial.stage(), game.last_turn()) {
            (Stage::PlayingOn, Some(turn)) => vec![Part::plain(&words::turn(&turn, &names))],
            _ => Part::sentences(words::practice(practice, &names)),
        };
        tabletop.board.cursor = self.pointed().map(|it| it.pit());
        tabletop.board.marks = practice.marks();
        tabletop.board.plaque = words::game_result(game.position(), None, &names);
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
