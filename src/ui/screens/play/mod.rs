//! The match itself: the offer to resume, the choice of direction, the turns and the ending.

mod bindings;
mod hinting;
mod menus;
mod view;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::hinting::Hinting;
use super::clipboard::copy_game;
use super::cursor::Cursor;
use super::menu::Menu;
use super::{
    Handled, Help, Kind, Matches, PracticeScreen, ProgressScreen, Replay, ReviewScreen, STAY,
    Screen, SetupForm, open,
};
use crate::coach::{Answer, Job, PastGame, Practice, Puzzler};
use crate::game::{Edit, MatchResult, Name, Phase, Refusal, Setup};
use crate::rules::{Direction, Player};
use crate::session::{Action, Outcome};
use crate::store::{Preview, Speed};
use crate::ui::animation::FRAME;
use crate::ui::command::{Binding, Command};
use crate::ui::context::Context;
use crate::ui::widgets::Drawn;
use crate::words;

/// A result stays for this long, so that a key meant for the last turn cannot skip it.
const RESULT_HOLD: Duration = Duration::from_secs(1);
const CELEBRATION: Duration = Duration::from_millis(2500);
const DIRECTIONS: [Direction; 2] = [Direction::Anticlockwise, Direction::Clockwise];

/// The screen at the bottom of the stack. The match is the session's, so this holds only what the
/// players are pointing at or waiting for.
#[derive(Default)]
pub struct Play {
    /// Which of the two buttons Enter would choose, once the players have pointed at one.
    button: Option<usize>,
    cursor: Cursor,
    hinting: Hinting,
    /// The set-ups in the list of players, as it was last opened.
    on_offer: Vec<Setup>,
    /// How much longer the result is held.
    hold: Duration,
    /// How much longer the confetti falls.
    celebration: Duration,
}

impl Screen for Play {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        bindings::of(self, cx)
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        self.celebration = Duration::ZERO;
        match command {
            // What these mean depends on what the match is waiting for.
            Sow(_) | Touch(_) | Confirm | Choose(_) | Left | Right | Up | Down | First | Last => {
                match cx.match_().phase() {
                    _ if cx.session.is_offering() => self.answer_offer(command, cx),
                    Phase::Direction(_) => self.choose_direction(command, cx),
                    Phase::Turn(_) => self.point_or_sow(command, cx),
                    Phase::Won(_) => self.go_on(command, cx),
                }
            }

            Undo => self.perform(Action::Undo, cx),
            Redo => self.perform(Action::Redo, cx),
            Hint => self.ask_for_hint(cx),
            Resigns(player) => self.perform(Action::Resign(player), cx),
            NewMatch => self.perform(Action::NewMatch, cx),
            SwapSeats => self.perform(Action::SetUp(vec![Edit::SwapSeats]), cx),
            DrawStarter => self.perform(Action::SetUp(vec![Edit::DrawStarter]), cx),
            SwitchTo(index) => match self.on_offer.get(index) {
                Some(setup) => self.perform(Action::SwitchTo(Box::new(setup.clone())), cx),
                None => STAY,
            },

            Again => self.watch_again(cx),
            BestPlay => self.watch_best_play(cx),
            Copy => copy_game(&PastGame::current(cx.match_()), cx.session.file(), cx),
            Back => open(Menu::of(self.bindings(cx))),
            Players => self.offer_players(cx),
            _ => open_screen(command, cx),
        }
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        cx.overlay(view::of(self, cx)).render(area, buf, drawn);
    }

    fn hover(&mut self, command: Command, cx: &Context) -> bool {
        match command {
            Command::Choose(button @ ..2) if has_buttons(cx) => {
                self.button.replace(button) != Some(button)
            }
            // The mouse crosses other holes on its way to the one that a hint names.
            Command::Touch(_) if self.hinting.turn(cx).is_some() => false,
            Command::Touch(pit) if may_point_at(pit.owner(), cx) => {
                self.cursor.point(pit, cx.match_().position())
            }
            _ => false,
        }
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        self.hinting
            .job(cx)
            .or_else(|| Job::computers_decision(&cx.session))
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Answer::Decision(Some(decision)) = answer {
            // Before the first turn, the notices are those of the start, which nobody has read.
            if cx.match_().game().has_history() {
                cx.notices.clear();
            }
            self.perform(Action::ComputerSows(decision.hole), cx).ok();
            if decision.is_guess {
                cx.tell(words::COMPUTER_GUESSED);
            }
            return;
        }
        self.hinting.on_answer(&answer);
        self.point_at_hint(cx);
    }

    fn wake_after(&self) -> Option<Duration> {
        if !self.celebration.is_zero() {
            Some(FRAME)
        } else if !self.hold.is_zero() {
            Some(self.hold)
        } else {
            None
        }
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) {
        self.hold = self.hold.saturating_sub(elapsed);
        self.celebration = self.celebration.saturating_sub(elapsed);
    }
}

impl Play {
    /// Changes the match. Whatever was pointed at belonged to the match as it was.
    fn perform(&mut self, action: Action, cx: &mut Context) -> Handled {
        let outcome = cx.act(action)?;
        let button = if outcome == Outcome::Changed {
            self.button
        } else {
            None
        };
        *self = Self {
            button,
            ..Self::default()
        };
        if matches!(outcome, Outcome::Sown(_) | Outcome::Resigned) {
            self.mark_the_ending(cx);
        }
        if let Outcome::Sown(turn) = outcome {
            cx.animate(Some(turn));
        }
        STAY
    }

    /// Holds the result of a game that has just ended, and celebrates if a person has won the match.
    fn mark_the_ending(&mut self, cx: &Context) {
        let match_ = cx.match_();
        if match_.game().winner().is_none() || cx.speed() == Speed::Instant {
            return;
        }
        self.hold = RESULT_HOLD;
        if let Some(MatchResult::Won(seat)) = match_.score().result()
            && !match_.pair().is_computer(seat)
        {
            self.celebration = CELEBRATION;
        }
    }

    /// Moves between the two buttons, and says whether the command chooses the one that is lit.
    fn presses_button(&mut self, command: Command) -> bool {
        match command {
            Command::Left => self.button = Some(0),
            Command::Right => self.button = Some(1),
            Command::Choose(button @ ..2) => self.button = Some(button),
            _ => {}
        }
        matches!(command, Command::Confirm | Command::Choose(_))
    }

    fn answer_offer(&mut self, command: Command, cx: &mut Context) -> Handled {
        if self.presses_button(command) {
            let action = if self.button == Some(1) {
                Action::NewMatch
            } else {
                Action::Resume
            };
            return self.perform(action, cx);
        }
        match command {
            Command::Left | Command::Right => STAY,
            _ => Err(Refusal::OfferIsOpen),
        }
    }

    fn choose_direction(&mut self, command: Command, cx: &mut Context) -> Handled {
        let is_pressed = self.presses_button(command);
        let choice = Action::ChooseDirection(self.direction(cx));
        match command {
            _ if is_pressed => self.perform(choice, cx),
            Command::Up | Command::Down if bindings::is_new(cx) => self.offer_players(cx),
            // Choosing a hole at once settles the direction that is on show.
            Command::Sow(_) | Command::Touch(_) => {
                let Some(hole) = self.cursor.handle(command, cx.match_().position()) else {
                    return STAY;
                };
                cx.act(choice)?;
                self.perform(Action::Sow(hole), cx)
            }
            _ => STAY,
        }
    }

    /// The direction on show while the starter chooses.
    fn direction(&self, cx: &Context) -> Direction {
        match self.button {
            Some(button) => DIRECTIONS[button],
            None => cx.match_().position().direction(),
        }
    }

    fn point_or_sow(&mut self, command: Command, cx: &mut Context) -> Handled {
        let mover = cx.match_().sower()?;
        let row = match command {
            Command::Up => Player::North,
            Command::Down => Player::South,
            Command::Touch(pit) => pit.owner(),
            _ => mover,
        };
        if !may_point_at(row, cx) {
            if let Command::Touch(_) = command {
                cx.tell(format!("It is {}'s turn.", cx.names()[mover]));
            }
            return STAY;
        }
        match self.cursor.handle(command, cx.match_().position()) {
            Some(hole) => self.perform(Action::Sow(hole), cx),
            None => {
                self.hinting.on_pointing();
                STAY
            }
        }
    }

    fn go_on(&mut self, command: Command, cx: &mut Context) -> Handled {
        match command {
            _ if !self.hold.is_zero() => STAY,
            Command::Confirm => self.perform(Action::Rematch, cx),
            Command::Sow(_) | Command::Touch(_) => Err(Refusal::GameOver),
            _ => STAY,
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) -> Handled {
        cx.act(Action::Hint)?;
        self.cursor = Cursor::default();
        self.hinting.ask(cx);
        self.point_at_hint(cx);
        STAY
    }

    /// Once a hint has named a hole, Enter sows it.
    fn point_at_hint(&mut self, cx: &Context) {
        if let Some(turn) = self.hinting.turn(cx) {
            self.cursor.point(turn.played().pit(), turn.before());
        }
    }

    /// Shows the turn that a hint is about, or else the last one that was played.
    fn watch_again(&mut self, cx: &mut Context) -> Handled {
        if self.hinting.count_on(cx) {
            return STAY;
        }
        let hinted = self.hinting.turn(cx).cloned();
        let turn = hinted.or_else(|| cx.match_().game().last_turn());
        cx.watch(Some(turn.ok_or(Refusal::NothingPlayed)?));
        STAY
    }

    fn watch_best_play(&self, cx: &mut Context) -> Handled {
        let trial = Practice::retry(&PastGame::current(cx.match_()), usize::MAX)?;
        let first = self.hinting.turn(cx).map(|turn| turn.played().hole);
        PracticeScreen::watching(trial, first, cx)
    }

    fn offer_players(&mut self, cx: &mut Context) -> Handled {
        cx.session.library.refresh();
        self.on_offer = cx.session.recent_setups();
        open(menus::players(&self.on_offer))
    }
}

fn has_buttons(cx: &Context) -> bool {
    cx.session.is_offering() || cx.match_().sower() == Err(Refusal::NoDirectionYet)
}

/// The other row tells of threats, so only a player who has that help can point at it.
fn may_point_at(row: Player, cx: &Context) -> bool {
    match cx.match_().sower() {
        Ok(_) if cx.session.is_offering() => false,
        Ok(mover) => row == mover || cx.session.preview(mover) == Preview::WholeTurn,
        Err(_) => false,
    }
}

fn open_screen(command: Command, cx: &mut Context) -> Handled {
    match command {
        Command::Learn => open(menus::learn()),
        Command::Resign => open(menus::who_resigns(cx)?),
        Command::Rules => open(Help::new("The rules", words::rulebook())),
        Command::SetUp if cx.session.is_offering() => Err(Refusal::OfferIsOpen),
        Command::SetUp => open(SetupForm::new(cx)),
        Command::Matches => open(Matches::new(cx)),
        Command::Review => open(ReviewScreen::new(PastGame::latest(cx.match_())?)),
        Command::Replay => match PastGame::latest(cx.match_()) {
            Ok(game) => open(Replay::new(game)),
            Err(_) => replay_pasted(cx),
        },
        Command::ReplayPasted => replay_pasted(cx),
        Command::Tutorial => open(PracticeScreen::new(Practice::resume_tutorial(&cx.session))),
        Command::Puzzles => ask_whose("Whose puzzles?", Command::PuzzlesOf, cx),
        Command::Progress => ask_whose("Whose progress?", Command::ProgressOf, cx),
        Command::PuzzlesOf(place) => {
            let puzzler = person_at(place, cx).map_or(Puzzler::Guest, Puzzler::Person);
            open(PracticeScreen::new(Practice::puzzles(
                &cx.session,
                puzzler,
                None,
            )))
        }
        Command::ProgressOf(place) => ProgressScreen::open_for(person_at(place, cx), cx),
        _ => STAY,
    }
}

/// There is nothing to ask until someone has given a name.
fn ask_whose(
    title: &'static str,
    reply: fn(Option<usize>) -> Command,
    cx: &mut Context,
) -> Handled {
    cx.session.library.refresh();
    match &cx.session.people()[..] {
        [] => open_screen(reply(None), cx),
        people => open(menus::whose(title, people, reply)),
    }
}

fn person_at(place: Option<usize>, cx: &Context) -> Option<Name> {
    cx.session.people().into_iter().nth(place?)
}

fn replay_pasted(cx: &Context) -> Handled {
    let text = cx.pasted.as_ref().ok_or(Refusal::NothingPlayed)?;
    open(Replay::pasted(text)?)
}
