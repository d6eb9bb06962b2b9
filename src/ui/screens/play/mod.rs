//! The match itself: the offer to resume, the choice of direction, the turns and the ending.

mod bindings;
mod view;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::menu::Menu;
use super::{Handled, Kind, PracticeScreen, STAY, Screen, Transition, open};
use crate::coach::{Answer, Hint, Job, PastGame, Practice};
use crate::game::{Edit, Match, MatchResult, Phase, Refusal};
use crate::rules::{Direction, Player, Position};
use crate::session::{Action, Outcome};
use crate::solver::Level;
use crate::store::{Preview, Speed, record};
use crate::ui::animation::FRAME;
use crate::ui::app::Effect;
use crate::ui::command::{Binding, Command, cycle};
use crate::ui::context::Context;
use crate::ui::widgets::Drawn;

/// A result stays for this long, so that a key meant for the last turn cannot skip it.
const RESULT_HOLD: Duration = Duration::from_secs(1);
const CELEBRATION: Duration = Duration::from_millis(2500);
const DIRECTIONS: [Direction; 2] = [Direction::Anticlockwise, Direction::Clockwise];
const EASY_COMPUTER: [Edit; 2] = [
    Edit::Computer(Some(Player::North)),
    Edit::Level(Level::Easy),
];

#[derive(Default)]
pub struct Play {
    /// Which of the two buttons Enter would choose, once the players have pointed at one.
    button: Option<usize>,
    cursor: Cursor,
    /// A hint belongs to one position, so it cannot outlive its turn.
    hint: Option<(Position, HintState)>,
    /// How much longer the result is held, and how much longer the confetti falls.
    hold: Duration,
    celebration: Duration,
}

enum HintState {
    Searching,
    Found(Option<Box<Hint>>),
}

impl Play {
    fn hint(&self, cx: &Context) -> Option<&HintState> {
        let (position, state) = self.hint.as_ref()?;
        (*position == cx.match_().position() && cx.match_().game().is_hint_seen).then_some(state)
    }

    fn found_hint(&self, cx: &Context) -> Option<&Hint> {
        match self.hint(cx)? {
            HintState::Found(hint) => hint.as_deref(),
            HintState::Searching => None,
        }
    }

    /// The direction on show while the starter chooses.
    fn direction(&self, cx: &Context) -> Direction {
        let so_far = cx.match_().position().direction();
        self.button.map_or(so_far, |button| DIRECTIONS[button])
    }

    fn perform(&mut self, action: Action, cx: &mut Context) -> Handled {
        let outcome = cx.act(action)?;
        let match_ = cx.match_();
        *self = Self {
            button: self.button.filter(|_| outcome == Outcome::Changed),
            ..Self::default()
        };
        let is_play = matches!(outcome, Outcome::Sown(_) | Outcome::Resigned);
        if is_play && match_.game().winner().is_some() && cx.speed() != Speed::Instant {
            self.hold = RESULT_HOLD;
            if let Some(MatchResult::Won(seat)) = match_.score().result()
                && !match_.pair().is_computer(seat)
            {
                self.celebration = CELEBRATION;
            }
        }
        match outcome {
            Outcome::Sown(turn) => cx.animate(Some(turn)),
            Outcome::Hinted => self.hint = Some((match_.position(), HintState::Searching)),
            _ => {}
        }
        STAY
    }

    /// A key or a click that is about the board, or about the buttons under it.
    fn choose(&mut self, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        self.hover(command, cx);
        let (is_offer, position) = (cx.session.is_offering(), cx.match_().position());
        let direction = Action::ChooseDirection(self.direction(cx));
        match (cx.match_().phase(), command) {
            (_, Left | Right) if has_buttons(cx) => self.button = Some((command == Right).into()),
            (_, Confirm | Choose(_)) if is_offer => {
                let answers = [Action::Resume, Action::NewMatch];
                return self.perform(answers[self.button.unwrap_or(0)].clone(), cx);
            }
            _ if is_offer => return Err(Refusal::OfferIsOpen),
            (Phase::Direction(_), Confirm | Choose(_)) => return self.perform(direction, cx),
            // Choosing a hole at once settles the direction that is on show.
            (Phase::Direction(_), Sow(_) | Touch(_)) => {
                if let Some(hole) = self.cursor.handle(command, position) {
                    cx.act(direction)?;
                    return self.perform(Action::Sow(hole), cx);
                }
            }
            (Phase::Turn(_), _) => {
                cx.match_().sower()?;
                match self.cursor.handle(command, position) {
                    Some(hole) => return self.perform(Action::Sow(hole), cx),
                    None => self.hint = None,
                }
            }
            (Phase::Won(_), _) if !self.hold.is_zero() => {}
            (Phase::Won(_), Confirm) => return self.perform(Action::Rematch, cx),
            (Phase::Won(_), Sow(_) | Touch(_)) => return Err(Refusal::GameOver),
            _ => {}
        }
        STAY
    }
}

impl Screen for Play {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        bindings::of(self, cx)
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        self.celebration = Duration::ZERO;
        let hinted = self.found_hint(cx).map(|hint| hint.turn.clone());
        match command {
            Command::Yes => self.perform(Action::Resume, cx),
            Command::Undo => self.perform(Action::Undo, cx),
            Command::Redo => self.perform(Action::Redo, cx),
            Command::Hint => self.perform(Action::Hint, cx),
            Command::NewMatch => self.perform(Action::NewMatch, cx),
            Command::Resigns(player) => self.perform(Action::Resign(player), cx),
            Command::SwapSeats => self.perform(Action::SetUp(vec![Edit::SwapSeats]), cx),
            Command::DrawStarter => self.perform(Action::SetUp(vec![Edit::DrawStarter]), cx),
            Command::Opponent => match cx.session.setup().is_level_game_for_two() {
                true => self.perform(Action::SetUp(EASY_COMPUTER.into()), cx),
                false => self.perform(Action::SetUp(Edit::RESET.into()), cx),
            },

            Command::Back => open(Menu::of(self.bindings(cx))),
            Command::BestPlay => {
                let trial = Practice::retry(&PastGame::current(cx.match_()), usize::MAX)?;
                let first = hinted.map(|turn| turn.played().hole);
                PracticeScreen::watching(trial, first, cx)
            }

            Command::Copy => copy_game(cx),
            Command::Preview => change_preview(cx),
            Command::Again => {
                cx.watch(hinted.or(cx.match_().game().last_turn()));
                STAY
            }
            Command::Touch(_) | Command::Choose(_) => self.choose(command, cx),
            _ if command.is_navigation() => self.choose(command, cx),
            _ => bindings::open_screen(command, cx),
        }
    }

    fn hover(&mut self, command: Command, cx: &Context) -> bool {
        match command {
            Command::Choose(button @ ..2) if has_buttons(cx) => {
                self.button.replace(button) != Some(button)
            }
            // The mouse crosses other holes on its way to the one that a hint names.
            Command::Touch(pit) if cx.session.allows(&Action::Hint) && self.hint(cx).is_none() => {
                self.cursor.point(pit, cx.match_().position())
            }
            _ => false,
        }
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        match self.hint(cx) {
            Some(HintState::Searching) => Some(Job::Analyse(cx.match_().position())),
            _ => Job::for_computer(&cx.session),
        }
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Analysis(analysis) => {
                let hint = Hint::of(&analysis);
                if let Some(pit) = hint.as_ref().map(|hint| hint.turn.played().pit()) {
                    self.cursor.point(pit, analysis.position);
                }
                self.hint = Some((analysis.position, HintState::Found(hint.map(Box::new))));
            }
            Answer::Move(Some(hole)) => {
                // Before the first turn, the notices are those of the start, which nobody has read.
                if cx.match_().game().has_history() {
                    cx.notices.clear();
                }
                self.perform(Action::ComputerSows(hole), cx).ok();
            }
            _ => {}
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        let frame = (!self.celebration.is_zero()).then_some(FRAME);
        frame.or(Some(self.hold).filter(|hold| !hold.is_zero()))
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) {
        self.hold = self.hold.saturating_sub(elapsed);
        self.celebration = self.celebration.saturating_sub(elapsed);
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        cx.overlay(view::of(self, cx)).render(area, buf, drawn);
    }
}

fn has_buttons(cx: &Context) -> bool {
    cx.session.is_offering() || cx.match_().sower() == Err(Refusal::NoDirectionYet)
}

fn copy_game(cx: &mut Context) -> Handled {
    let match_ = cx.match_();
    let game = Match::new(match_.pair(), match_.game().clone(), match_.is_rated());
    cx.tell("The game is sent to the clipboard. Paste it into Chonka to replay it.");
    Ok(Transition::Effect(Effect::Copy(record::write(&game, None))))
}

fn change_preview(cx: &mut Context) -> Handled {
    let player = cx.match_().at_keyboard();
    let next = cycle(&Preview::ALL, &cx.session.settings().previews[player], true);
    cx.session.change_settings(|it| it.previews[player] = next);
    cx.tell(format!("{}'s preview: {next}.", cx.names()[player]));
    STAY
}
