//! The screens. Each is a type that implements [`Screen`], and `review.rs` is a short example.

mod clipboard;
mod cursor;
mod help;
mod matches;
mod menu;
mod play;
mod practice;
mod progress;
mod replay;
mod review;
mod setup;

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use help::Help;
pub use matches::Matches;
pub use play::Play;
pub use practice::PracticeScreen;
pub use progress::ProgressScreen;
pub use replay::Replay;
pub use review::ReviewScreen;
pub use setup::SetupForm;

use super::app::Effect;
use super::command::{Binding, Command};
use super::context::Context;
use super::widgets::Drawn;
use crate::coach::{Answer, Job};
use crate::game::Refusal;
use crate::rules::Position;

/// How much of the window a screen takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Fills the window, and has a board on which turns are animated.
    Board,
    /// Fills the window.
    Page,
    /// Lies over the screen beneath it.
    Popup,
}

/// What a screen wants done after a command.
pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Closes, and gives the screen beneath a command.
    CloseWith(Command),
    /// Closes every screen above the match.
    ToMatch,
    Effect(Effect),
}

/// A refusal is shown to the players as a notice.
pub type Handled = Result<Transition, Refusal>;

pub const STAY: Handled = Ok(Transition::Stay);

pub fn open(screen: impl Screen + 'static) -> Handled {
    Ok(Transition::Open(Box::new(screen)))
}

/// One screen in the app's stack. The top one gets every command, and says what becomes of it. Only
/// the first four methods need be written.
pub trait Screen {
    fn kind(&self) -> Kind;

    /// The commands that it takes now, in the order of the footer and the menu.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    /// Acts on one of its bindings, or on a command from the mouse or from a pop-up.
    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled;

    /// Draws itself, and notes in `drawn` what can be clicked. It may change how far a list has
    /// scrolled, and nothing else.
    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn);

    /// The position whose rules the help should give.
    fn position(&self, cx: &Context) -> Position {
        cx.match_().position()
    }

    /// Sees each key before the bindings do, and says whether it took it.
    fn type_key(&mut self, _key: KeyEvent, _cx: &mut Context) -> bool {
        false
    }

    /// Unless a screen has a field to type in, a paste is a game or a position.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Handled {
        match self.kind() {
            Kind::Board => clipboard::open_pasted(text, cx),
            Kind::Page | Kind::Popup => STAY,
        }
    }

    /// The mouse is over what would give this command. Says whether that changed anything.
    fn hover(&mut self, _command: Command, _cx: &Context) -> bool {
        false
    }

    /// The search that it is waiting for.
    fn job(&self, _cx: &Context) -> Option<Job> {
        None
    }

    /// Takes what that search has found.
    fn on_answer(&mut self, _answer: Answer, _cx: &mut Context) {}

    /// How long until it wants [`Self::advance`]. A screen that is still wants nothing.
    fn wake_after(&self) -> Option<Duration> {
        None
    }

    /// Lets time pass.
    fn advance(&mut self, _elapsed: Duration, _cx: &mut Context) {}

    /// The players are quitting. A screen that holds work of theirs hands it in.
    fn before_exit(&mut self, _cx: &mut Context) {}
}
