//! A turn tried again, one player's review, puzzles and the tutorial.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::menu::Menu;
use super::{Handled, Kind, ProgressScreen, STAY, Screen, Transition, open};
use crate::coach::{Answer, Course, Job, Practice, PracticeAction, PracticeOutcome, Stage, Task};
use crate::rules::{Hole, Move, Position, Turn};
use crate::ui::command::{Binding, Command};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

/// Turns keys into the actions of a [`Practice`], and draws it.
pub struct PracticeScreen {
    practice: Practice,
    cursor: Cursor,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            cursor: Cursor::default(),
        }
    }

    /// Opens on a try that has been made already.
    pub fn trying(practice: Practice, hole: Hole, cx: &mut Context) -> Handled {
        Self::open_with(practice, PracticeAction::Sow(hole), cx)
    }

    /// Opens on best play by both sides, from this hole or else from the best.
    pub fn watching(practice: Practice, first: Option<Hole>, cx: &mut Context) -> Handled {
        Self::open_with(practice, PracticeAction::Watch(first), cx)
    }

    fn open_with(practice: Practice, action: PracticeAction, cx: &mut Context) -> Handled {
        let mut screen = Self::new(practice);
        screen.perform(action, cx)?;
        open(screen)
    }

    fn perform(&mut self, action: PracticeAction, cx: &mut Context) -> Handled {
        match self.practice.apply(action, &mut cx.session)? {
            PracticeOutcome::Sown(turn) => self.show(Some(turn), cx),
            PracticeOutcome::Changed | PracticeOutcome::NewTask => self.cursor = Cursor::default(),
            PracticeOutcome::TakenBack => {}
            PracticeOutcome::Finished => {
                cx.tell(words::farewell(&self.practice));
                return Ok(Transition::Close);
            }
            PracticeOutcome::Kept(action) => {
                cx.act(action)?;
                return Ok(Transition::ToMatch);
            }
        }
        STAY
    }

    /// Best play is shown at any speed, because the player asked to see it.
    fn show(&self, turn: Option<Turn>, cx: &mut Context) {
        if *self.practice.trial().stage() == Stage::Watching {
            cx.watch(turn);
        } else {
            cx.animate(turn);
        }
    }

    /// What Enter does, once there is nothing to sow on the board as it stands.
    fn onward(&self) -> Option<PracticeAction> {
        let trial = self.practice.trial();
        let is_at_rest = matches!(trial.stage(), Stage::Tried | Stage::ShowingMistake)
            || trial.game().winner().is_some();
        if !self.practice.asks_for_a_hole() || (is_at_rest && self.practice.is_solved()) {
            Some(PracticeAction::Next)
        } else if is_at_rest {
            Some(PracticeAction::TryAgain)
        } else {
            None
        }
    }

    /// With no hole lit and nothing to go on to, Enter only lights a hole.
    fn on_enter(&self) -> Option<PracticeAction> {
        let sow = self
            .pointed()
            .map(|pointed| PracticeAction::Sow(pointed.hole));
        self.onward().or(sow)
    }

    /// The turn to watch, if there is none to count: the one that the words are about, or else the
    /// last that was played here.
    fn turn_to_watch(&self) -> Option<Turn> {
        let trial = self.practice.trial();
        let last_played = trial.tried().and(trial.game().last_turn());
        self.practice.turn_on_show().or(last_played)
    }

    /// The hole that is lit, and that Enter would sow.
    fn pointed(&self) -> Option<Move> {
        let own = self.cursor.on(self.practice.trial().game().position());
        let own = own.filter(|_| self.practice.asks_for_a_hole());
        let answer = self.practice.answer_on_show();
        own.or(answer.map(|hint| hint.turn.played()))
    }

    fn confirm_binding(&self) -> Binding {
        let label = match (self.onward(), self.practice.task()) {
            (None, _) | (_, Task::Waiting(_)) => return Command::Confirm.unlisted(),
            (Some(PracticeAction::Next), Task::Practise(_)) => "puzzles",
            (Some(PracticeAction::Next), _) => "next",
            _ if *self.practice.trial().stage() == Stage::ShowingMistake => "find a better hole",
            _ => "try again",
        };
        Command::Confirm.in_footer(label)
    }

    fn again_binding(&self) -> Binding {
        let practice = &self.practice;
        let label = match (practice.walkthrough(), practice.turn_to_count()) {
            (Some(picture), _) if picture.handful().is_some() => "count on".to_owned(),
            (Some(_), _) => "put the shells back".to_owned(),
            (None, Some(turn)) => format!("count {}", turn.played()),
            (None, None) => match self.turn_to_watch() {
                Some(turn) => format!("watch {}", turn.played()),
                None => return Command::Again.unlisted(),
            },
        };
        Command::Again.in_footer(label)
    }
}

impl Screen for PracticeScreen {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn position(&self, _: &Context) -> Position {
        self.practice.trial().start()
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        let practice = &self.practice;
        let stage = practice.trial().stage();
        let is_asking = self.onward().is_none() && practice.trial().is_players_turn();
        let wants_hint =
            practice.asks_for_a_hole() && !practice.is_solved() && *stage != Stage::Revealed;
        let hint = match practice.next_hint() {
            PracticeAction::Clue => "clue",
            _ => "answer",
        };
        let has_next = !matches!(practice.course(), Course::Single);

        let has_page = matches!(practice.task(), Task::Practise(_));

        let mut bindings = vec![
            Leave.in_menu("back"),
            Progress.in_menu("your progress").when(has_page),
            self.confirm_binding(),
        ];
        bindings.extend(Cursor::bindings(is_asking, "point"));
        bindings.extend([
            self.again_binding(),
            Hint.in_footer(hint).when(wants_hint),
            Next.offered("skip", is_asking).when(has_next),
            Undo.offered("take back", *stage == Stage::PlayingOn)
                .when(practice.trial().tried().is_some()),
            Previous
                .in_menu("the one before")
                .when(practice.allows(PracticeAction::Previous)),
            Back.in_footer("menu"),
        ]);
        if !matches!(practice.course(), Course::Lessons(_)) {
            bindings.extend([
                BestPlay
                    .in_menu("watch best play")
                    .when(practice.allows(PracticeAction::Watch(None))),
                PlayOn
                    .in_menu("play on against best play")
                    .when(practice.allows(PracticeAction::PlayOn)),
                TakeOver
                    .in_menu("keep as a saved match")
                    .when(practice.allows(PracticeAction::Keep)),
            ]);
        }
        bindings
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        if command == Command::Confirm
            && let Some(action) = self.on_enter()
        {
            return self.perform(action, cx);
        }
        let action = match command {
            Command::Back => return open(Menu::of(self.bindings(cx))),
            Command::Leave => return Ok(Transition::Close),
            Command::Progress => {
                return ProgressScreen::open_for(self.practice.reviewed_person(), cx);
            }
            Command::Again if !self.practice.allows(PracticeAction::Count) => {
                cx.watch(self.turn_to_watch());
                return STAY;
            }
            Command::Again => PracticeAction::Count,
            Command::Hint => self.practice.next_hint(),
            Command::Undo => PracticeAction::Undo,
            Command::Previous => PracticeAction::Previous,
            Command::Next => PracticeAction::Next,
            Command::PlayOn => PracticeAction::PlayOn,
            Command::BestPlay => PracticeAction::Watch(None),
            Command::TakeOver => PracticeAction::Keep,
            _ => {
                let position = self.practice.trial().choosing_from();
                match self.cursor.handle(command, position) {
                    Some(hole) => PracticeAction::Sow(hole),
                    None => return STAY,
                }
            }
        };
        self.perform(action, cx)
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        let trial = self.practice.trial();
        match command {
            Command::Touch(pit) if pit.owner() == trial.player() => {
                self.cursor.point(pit, trial.choosing_from())
            }
            _ => false,
        }
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.practice.job().or_else(|| self.practice.job_ahead())
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) {
        let turn = self.practice.on_answer(answer);
        self.show(turn, cx);
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let practice = &self.practice;
        let trial = practice.trial();
        let position = trial.game().position();
        let names = sentence_names(&trial.names());
        let mut tabletop = Tabletop::new(position, trial.names(), cx.look);
        tabletop.title = words::practice_title(practice);
        tabletop.message = match (trial.stage(), trial.game().last_turn()) {
            (Stage::PlayingOn, Some(turn)) => vec![Part::plain(&words::turn(&turn, &names))],
            _ => Part::sentences(words::practice(practice, &names)),
        };
        if let Task::Practise(_) = practice.task() {
            let link = Part::Link(words::SEE_YOUR_PAGE.to_owned(), Command::Progress);
            tabletop.message.extend([Part::Gap, link]);
        }
        tabletop.board.marks = practice.marks();
        if let Some(picture) = practice.walkthrough() {
            let player = picture.turn().played().player;
            tabletop.board.counts = picture.counts();
            tabletop.board.mover = Some(player);
            tabletop.status = Some((player, "would sow"));
        } else {
            tabletop.board.cursor = self.pointed().map(Move::pit);
            tabletop.board.plaque = words::game_result(position, None, &names);
        }
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
