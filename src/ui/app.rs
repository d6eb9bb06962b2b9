//! The stack of screens: turns each event into a command for the top one, and renders them all.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::Look;
use super::command::{Binding, Command, Place, typed};
use super::context::Context;
use super::finish::finish;
use super::key_guard::{KeyGuard, Press};
use super::screens::{Handled, Help, Kind, Play, PracticeScreen, Replay, Screen, Transition, open};
use super::text::paragraph;
use super::widgets::{Drawn, Footer, SMALLEST_WINDOW, fits_within};
use crate::coach::{Answer, Job, PastGame, Practice};
use crate::game::text::is_control_code;
use crate::session::Session;
use crate::store::Speed;

/// What a shell reports for a program that Ctrl-C or Ctrl-\ has ended.
const INTERRUPT_EXIT: u8 = 130;
const QUIT_SIGNAL_EXIT: u8 = 131;

/// The first screen. A match waits beneath each of the others.
pub enum Opening {
    Match,
    Practice(Box<Practice>),
    Replay(Box<PastGame>),
}

#[derive(Debug)]
pub enum Event {
    Key(KeyEvent),
    /// A click at this cell, where the last frame had drawn this command.
    Click(Position, Command),
    Hover(Command),
    Wheel(Command),
    Paste(String),
    Resize(Size),
    Look(Look),
    /// Time reaches the screens as an event, so that tests never wait.
    Elapsed(Duration),
    Answer(Job, Box<Answer>),
}

/// What the app needs the terminal to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Draw,
    /// Clears the screen first.
    Repaint,
    Copy(String),
    Suspend,
    Exit(u8),
}

pub struct App {
    pub(super) context: Context,
    /// From the bottom of the stack, which is the match and never closes, to its top.
    screens: Vec<Box<dyn Screen>>,
    /// There is none for a script, which means every key that it sends.
    guard: Option<KeyGuard>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(session: Session, opening: Opening, look: Look, is_scripted: bool) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Play::default())];
        match opening {
            Opening::Match => {}
            Opening::Practice(practice) => screens.push(Box::new(PracticeScreen::new(*practice))),
            Opening::Replay(past_game) => screens.push(Box::new(Replay::new(*past_game))),
        }
        let guard = (!is_scripted).then(KeyGuard::default);
        Self {
            context: Context::new(session, look),
            screens,
            guard,
            effects: Vec::new(),
        }
    }

    /// `now` is when the event happened, from any fixed moment.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        let (top, cx) = (self.screens.len() - 1, &mut self.context);
        let is_too_small = !fits_within(SMALLEST_WINDOW, cx.size);
        match event {
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
                return Vec::from_iter(control_key(key.code));
            }
            Event::Resize(size) => cx.size = size,
            Event::Look(look) => cx.look = look,
            Event::Key(key) if is_too_small && Command::Quit.given_by(key).is_some() => {
                return vec![Effect::Exit(0)];
            }
            _ if is_too_small => return Vec::new(),
            Event::Key(key) => self.on_key(key, now),
            Event::Click(at, command) => {
                self.tell_guard(Press::Click(at), now);
                self.handle_unless_held(command);
            }
            Event::Hover(command) => {
                if cx.is_moving() || !self.screens[top].hover(command, cx) {
                    return Vec::new();
                }
            }
            Event::Wheel(command) => {
                if self.bindings().iter().any(|it| it.command == command) {
                    self.handle(command);
                }
            }
            Event::Paste(text) => {
                cx.notices.clear();
                let transition = self.screens[top].paste(&text, cx);
                self.transition(transition);
            }
            Event::Elapsed(elapsed) => self.advance(elapsed),
            Event::Answer(job, answer) => {
                if self.job() == Some(job) {
                    self.screens[top].on_answer(*answer, &mut self.context);
                }
            }
        }
        self.effects.push(Effect::Draw);
        std::mem::take(&mut self.effects)
    }

    /// How long until time alone changes anything.
    pub fn wake_after(&self) -> Option<Duration> {
        let picture = match &self.context.animation {
            _ if !self.is_watched() => None,
            Some(animation) => animation.wake_after(self.context.speed()),
            None => self.top().wake_after(),
        };
        let guard = self.guard.as_ref().and_then(KeyGuard::wake_after);
        picture.into_iter().chain(guard).min()
    }

    /// The search that should be running. Its answer may be a turn, which must wait for the last.
    pub fn job(&self) -> Option<Job> {
        let is_ready = self.is_watched() && self.context.animation.is_none();
        is_ready.then(|| self.top().job(&self.context)).flatten()
    }

    /// The top screen's keys, after those of a turn in motion and before those of every screen.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        use Command::*;
        let (cx, kind) = (&self.context, self.top().kind());
        let mut bindings = self.top().bindings(cx);
        if self.is_watched() && cx.is_moving() {
            for binding in bindings.iter_mut().filter(|it| it.command != Back) {
                binding.place = Place::Unlisted;
            }
            let is_paused = cx.animation.as_ref().is_some_and(|it| it.is_paused);
            let controls = [
                Skip.in_footer("skip"),
                Pause.in_footer(if is_paused { "go on" } else { "pause" }),
                Step.in_footer("step"),
                Slower.in_footer("slower"),
                Faster.in_footer("faster"),
            ];
            bindings.splice(..0, controls);
        }
        if kind == Kind::Board {
            bindings.extend([Slower, Faster, Skip, More].map(Command::unlisted));
        }
        bindings.push(Help.in_footer("help").when(kind != Kind::Popup));
        bindings.push(Quit.unlisted());
        bindings
    }

    fn on_key(&mut self, key: KeyEvent, now: Duration) {
        self.tell_guard(Press::Key(key.code), now);
        let top = self.screens.len() - 1;
        if self.screens[top].type_key(key, &mut self.context) {
            return;
        }
        let bindings = self.bindings();
        match bindings.iter().find_map(|it| it.command.given_by(key)) {
            Some(command) => self.handle_unless_held(command),
            None => self.context.notices = vec![unbound_key(key)],
        }
    }

    /// Another press may show that one which the guard held back was deliberate.
    fn tell_guard(&mut self, press: Press, now: Duration) {
        if let Some(held_back) = self.guard.as_mut().and_then(|guard| guard.note(press, now)) {
            self.handle(held_back);
        }
    }

    fn handle_unless_held(&mut self, command: Command) {
        let guard = self.guard.as_mut().filter(|_| command.commits());
        if guard.is_none_or(|guard| guard.lets_through(command)) {
            self.handle(command);
        }
    }

    fn handle(&mut self, command: Command) {
        if command == Command::More {
            self.context.page += 1;
            return;
        } else if self.is_watched() && self.control_animation(command) {
            return;
        }
        let (top, cx) = (self.screens.len() - 1, &mut self.context);
        let screen = &mut self.screens[top];
        (cx.page, cx.notices) = (0, Vec::new());
        let transition = match command {
            Command::Quit => Ok(Transition::Effect(Effect::Exit(0))),
            Command::Help if screen.kind() != Kind::Popup => open(Help::keys(
                &screen.bindings(cx),
                top == 0,
                screen.position(cx),
            )),
            _ => screen.handle(command, cx),
        };
        self.transition(transition);
    }

    /// Says whether the command is dealt with. Any that is not ends the animation.
    fn control_animation(&mut self, command: Command) -> bool {
        use Command::*;
        let cx = &mut self.context;
        match (command, cx.is_moving(), &mut cx.animation) {
            (Slower | Faster, ..) => {
                let speed = match command {
                    Faster => cx.speed().faster(),
                    _ => cx.speed().slower(),
                };
                cx.session.change_settings(|it| it.speed = speed);
                cx.notices = vec![format!("The speed is {speed}.")];
                cx.animation.take_if(|_| speed == Speed::Instant);
            }
            (Pause, true, Some(animation)) => animation.is_paused ^= true,
            (Step, true, Some(animation)) => {
                animation.step();
                cx.animation.take_if(|it| it.is_over());
            }
            (Skip, ..) => cx.animation = None,
            // These are about a board that is not on show yet.
            (Sow(_) | Touch(_) | Choose(_) | Confirm | Hint, true, _) => {}
            (Back | Help, ..) => return false,
            _ => {
                cx.animation = None;
                return false;
            }
        }
        true
    }

    fn transition(&mut self, transition: Handled) {
        match transition {
            Err(refusal) => self.context.tell(refusal),
            Ok(Transition::Stay) => {}
            Ok(Transition::Open(screen)) => self.screens.push(screen),
            Ok(Transition::Close) => self.close(),
            Ok(Transition::CloseWith(command)) => {
                self.close();
                self.handle(command);
            }
            Ok(Transition::ToMatch) => {
                while self.screens.len() > 1 {
                    self.close();
                }
            }
            Ok(Transition::Effect(effect)) => self.effects.push(effect),
        }
    }

    fn close(&mut self) {
        if self.top().kind() == Kind::Board {
            self.context.animation = None;
        }
        self.screens.truncate((self.screens.len() - 1).max(1));
    }

    fn advance(&mut self, elapsed: Duration) {
        let (is_watched, top, cx) = (self.is_watched(), self.screens.len() - 1, &mut self.context);
        match (cx.speed(), &mut cx.animation) {
            _ if !is_watched => {}
            (speed, Some(animation)) => animation.advance(elapsed, speed),
            (_, None) => self.screens[top].advance(elapsed, cx),
        }
        cx.animation.take_if(|it| it.is_over());
        if let Some(deliberate) = self.guard.as_mut().and_then(|guard| guard.advance(elapsed)) {
            self.handle(deliberate);
        }
    }

    /// Whether the players can see a whole board. Nothing moves while they cannot.
    fn is_watched(&self) -> bool {
        self.top().kind() == Kind::Board && fits_within(SMALLEST_WINDOW, self.context.size)
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    /// Draws a frame, and gives what it holds besides its cells.
    pub fn render(&mut self, area: Rect, buf: &mut Buffer) -> Drawn {
        let mut drawn = Drawn::default();
        if !fits_within(SMALLEST_WINDOW, area.as_size()) {
            let text =
                format!("The window is too small. It needs {SMALLEST_WINDOW}. Press q to quit.");
            paragraph(text).render(area, buf);
            return drawn;
        }
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]);
        let [body, footer] = rows.areas(area);
        let fills_window = |screen: &dyn Screen| screen.kind() != Kind::Popup;
        let lowest_seen = self
            .screens
            .iter()
            .rposition(|screen| fills_window(&**screen));
        for screen in &mut self.screens[lowest_seen.unwrap_or(0)..] {
            // Only the top screen takes clicks.
            drawn.targets.clear();
            drawn.has_more = false;
            screen.render(&self.context, body, buf, &mut drawn);
        }

        let look = self.context.look;
        let mut bindings = self.bindings();
        if drawn.has_more {
            bindings.insert(0, Command::More.in_footer("more"));
        }
        let bindings = &bindings;
        Footer { bindings, look }.render(footer, buf, &mut drawn);
        finish(buf, look);
        drawn
    }
}

/// These work on every screen. Ctrl-\ arrives as Ctrl-4 on Windows.
fn control_key(code: KeyCode) -> Option<Effect> {
    Some(match code.as_char()? {
        'c' => Effect::Exit(INTERRUPT_EXIT),
        '\\' | '4' => Effect::Exit(QUIT_SIGNAL_EXIT),
        'z' => Effect::Suspend,
        'l' => Effect::Repaint,
        _ => return None,
    })
}

fn unbound_key(key: KeyEvent) -> String {
    let letter = typed(key).filter(|&letter| !is_control_code(letter));
    let name = letter.map_or("That key".to_owned(), |letter| format!("The key {letter}"));
    let advice = match letter {
        // Without Shift, the number keys of French and Czech keyboards type these.
        Some(letter) if "&é\"'(èěščřžý".contains(letter) => "Hold Shift, or use the arrows",
        Some(letter) if !letter.is_ascii() => "Use the arrows, Enter and Esc",
        _ => &format!("Press {} for help", Command::Help),
    };
    format!("{name} does nothing here. {advice}.")
}
