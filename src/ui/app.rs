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
use super::motion;
use super::screens::{Handled, Help, Kind, Play, PracticeScreen, Replay, Screen, Transition, open};
use super::text::paragraph;
use super::widgets::{Drawn, Footer, SMALLEST_WINDOW, fits_within};
use crate::coach::{Answer, Job, PastGame, Practice};
use crate::game::text::is_control_code;
use crate::session::Session;

/// What a shell reports for a program that Ctrl-C or Ctrl-\ has ended.
const INTERRUPT_EXIT: u8 = 130;
const QUIT_SIGNAL_EXIT: u8 = 131;

/// The first screen. A match waits beneath each of the others.
pub enum Opening {
    Match,
    Practice(Box<Practice>),
    Replay(Box<PastGame>),
}

/// Something that has happened, which the app must act on.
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

/// The whole of the full screen, apart from the terminal itself. [`App::update`] takes each event
/// and [`App::render`] draws each frame, so tests can drive it with no terminal at all.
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
        Self {
            context: Context::new(session, look),
            screens,
            guard: if is_scripted {
                None
            } else {
                Some(KeyGuard::default())
            },
            effects: Vec::new(),
        }
    }

    /// Acts on an event. `now` is when it happened, from any fixed moment.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        let is_too_small = !fits_within(SMALLEST_WINDOW, self.context.size);
        match event {
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
                self.on_control_key(key.code);
                return std::mem::take(&mut self.effects);
            }
            Event::Resize(size) => self.context.size = size,
            Event::Look(look) => self.context.look = look,
            Event::Key(key) if is_too_small && Command::Quit.given_by(key).is_some() => {
                self.exit(0);
            }
            _ if is_too_small => return Vec::new(),
            Event::Key(key) => self.on_key(key, now),
            Event::Click(at, command) => {
                self.tell_guard(Press::Click(at), now);
                self.handle_unless_held(command);
            }
            Event::Hover(command) => {
                let (screen, cx) = self.top_mut();
                if cx.is_moving() || !screen.hover(command, cx) {
                    return Vec::new();
                }
            }
            Event::Wheel(command) => {
                // In the match the same keys point at a row or open a list, as no wheel should.
                let is_bound = self
                    .bindings()
                    .iter()
                    .any(|binding| binding.command == command);
                if is_bound && self.screens.len() > 1 {
                    self.handle(command);
                }
            }
            Event::Paste(text) => {
                let (screen, cx) = self.top_mut();
                cx.notices.clear();
                let transition = screen.paste(&text, cx);
                self.transition(transition);
            }
            Event::Elapsed(elapsed) => self.advance(elapsed),
            Event::Answer(job, answer) => {
                if self.job() == Some(job) {
                    let (screen, cx) = self.top_mut();
                    screen.on_answer(*answer, cx);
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
        if !self.is_watched() || self.context.animation.is_some() {
            return None;
        }
        self.top().job(&self.context)
    }

    /// The top screen's keys, after those of a turn in motion and before those of every screen.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        use Command::*;
        let kind = self.top().kind();
        let mut bindings = self.top().bindings(&self.context);
        if self.is_watched() && self.context.is_moving() {
            for binding in bindings
                .iter_mut()
                .filter(|binding| binding.command != Back)
            {
                binding.place = Place::Unlisted;
            }
            bindings.splice(..0, motion::bindings(&self.context));
        }
        if kind == Kind::Board {
            bindings.extend([Slower, Faster, Skip, More].map(Command::unlisted));
        }
        bindings.push(Help.in_footer("help").when(kind != Kind::Popup));
        bindings.push(Quit.unlisted());
        bindings
    }

    /// These work on every screen. Ctrl-\ arrives as Ctrl-4 on Windows.
    fn on_control_key(&mut self, code: KeyCode) {
        match code.as_char() {
            Some('c') => self.exit(INTERRUPT_EXIT),
            Some('\\' | '4') => self.exit(QUIT_SIGNAL_EXIT),
            Some('z') => self.effects.push(Effect::Suspend),
            Some('l') => self.effects.push(Effect::Repaint),
            _ => {}
        }
    }

    fn on_key(&mut self, key: KeyEvent, now: Duration) {
        self.tell_guard(Press::Key(key.code), now);
        let (screen, cx) = self.top_mut();
        if screen.type_key(key, cx) {
            return;
        }
        let bindings = self.bindings();
        match bindings
            .iter()
            .find_map(|binding| binding.command.given_by(key))
        {
            Some(command) => self.handle_unless_held(command),
            None => self.context.notices = vec![unbound_key(key)],
        }
    }

    /// Another press may show that one which the guard held back was deliberate.
    fn tell_guard(&mut self, press: Press, now: Duration) {
        if let Some(guard) = &mut self.guard
            && let Some(held_back) = guard.note(press, now)
        {
            self.handle(held_back);
        }
    }

    fn handle_unless_held(&mut self, command: Command) {
        if let Some(guard) = &mut self.guard
            && command.commits()
            && !guard.lets_through(command)
        {
            return;
        }
        self.handle(command);
    }

    fn handle(&mut self, command: Command) {
        if command == Command::More {
            self.context.page += 1;
            return;
        }
        if self.is_watched() && motion::takes(command, &mut self.context) {
            return;
        }
        let is_match = self.screens.len() == 1;
        let (screen, cx) = self.top_mut();
        cx.page = 0;
        cx.notices.clear();
        let transition = match command {
            Command::Quit => return self.exit(0),
            Command::Help if screen.kind() != Kind::Popup => open(Help::keys(
                &screen.bindings(cx),
                is_match,
                screen.position(cx),
            )),
            _ => screen.handle(command, cx),
        };
        self.transition(transition);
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
        if self.screens.len() > 1 {
            self.screens.pop();
        }
    }

    fn exit(&mut self, code: u8) {
        for screen in &mut self.screens {
            screen.before_exit(&mut self.context);
        }
        self.effects.push(Effect::Exit(code));
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_watched() {
            let (screen, cx) = self.top_mut();
            let speed = cx.speed();
            match &mut cx.animation {
                Some(animation) => animation.advance(elapsed, speed),
                None => screen.advance(elapsed, cx),
            }
            cx.animation.take_if(|animation| animation.is_over());
        }
        if let Some(guard) = &mut self.guard
            && let Some(deliberate) = guard.advance(elapsed)
        {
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

    /// The top screen, and the context that each of its methods takes.
    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let top = self.screens.len() - 1;
        (&mut *self.screens[top], &mut self.context)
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

fn unbound_key(key: KeyEvent) -> String {
    let letter = typed(key).filter(|&letter| !is_control_code(letter));
    let name = match letter {
        Some(letter) => format!("The key {letter}"),
        None => "That key".to_owned(),
    };
    let advice = match letter {
        // Without Shift, the number keys of French and Czech keyboards type these.
        Some(letter) if "&é\"'(èěščřžý".contains(letter) => "Hold Shift, or use the arrows",
        Some(letter) if !letter.is_ascii() => "Use the arrows, Enter and Esc",
        _ => &format!("Press {} for the menu", Command::Back),
    };
    format!("{name} does nothing here. {advice}.")
}
