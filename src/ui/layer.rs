//! What every screen is: a layer on a stack, of which the top one has the keyboard.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::Key;
use super::binding::Binding;
use super::command::Command;
use super::context::Context;
use super::scene::{Scene, Target};
use super::view;
use crate::solver::{Answer, Job};

/// Where a command leads.
pub enum Reply {
    Stay,
    /// Open the menu of this layer's bindings.
    Menu,
    Push(Box<dyn Layer>),
    Close,
    /// Close, and give the layer beneath this command.
    CloseWith(Command),
    /// Close every layer above the match.
    ToMatch,
    Copy(String),
}

impl Reply {
    pub fn push(layer: impl Layer + 'static) -> Self {
        Self::Push(Box::new(layer))
    }
}

/// How a layer lies on the one beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It shows a board, which it describes in [`Layer::scene`].
    Board,
    /// It fills the window with something else.
    Sheet,
    /// It covers only the middle.
    Popup,
}

/// `area` is always the window less its footer.
pub trait Layer {
    fn kind(&self) -> Kind;

    fn bindings(&self, context: &Context) -> Vec<Binding>;

    /// Acts on one of its bindings' commands, or on a click.
    fn handle(&mut self, command: Command, context: &mut Context) -> Reply;

    /// Whether a key that it does not bind closes it and goes to the layer beneath.
    fn passes_keys_on(&self) -> bool {
        false
    }

    /// Takes a key as text, and says whether it did.
    fn type_key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// Takes pasted text, and says whether it did.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    /// It is on top again, and the match may have changed meanwhile.
    fn on_return(&mut self, _context: &mut Context) {}

    fn scene(&self, _context: &Context) -> Option<Scene> {
        None
    }

    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        if let Some(scene) = self.scene(context) {
            view::draw(&scene, area, buffer, context.look);
        }
    }

    fn command_at(&self, context: &Context, area: Rect, point: Position) -> Option<Command> {
        Some(match view::target_at(&self.scene(context)?, area, point)? {
            Target::Pit(pit) => Command::Touch(pit),
            Target::Turn(turns) => Command::GoTo(turns),
            Target::Button(index) => Command::Button(index),
        })
    }

    /// Follows the mouse to what a click would give, and says whether the picture changed.
    fn hover(&mut self, _command: Command, _context: &Context) -> bool {
        false
    }

    /// The search that should be running. `may_sow` is false while shells move or the board is
    /// covered.
    fn job(&self, _context: &Context, _may_sow: bool) -> Option<Job> {
        None
    }

    /// Takes what the current job has found so far, or in all if `is_last`.
    fn on_answer(&mut self, _answer: Answer, _is_last: bool, _context: &mut Context) {}

    /// How long until it acts by itself, once no shells move.
    fn wake_after(&self) -> Option<Duration> {
        None
    }

    /// Lets time pass while no shells move, and says whether the picture changed.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> bool {
        false
    }
}
