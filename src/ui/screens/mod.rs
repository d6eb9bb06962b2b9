//! The three screens that show a board, and the two sheets that can cover one.

mod help;
mod learn;
mod lessons;
mod options;
mod play;
mod play_scene;
mod replay;
mod replay_scene;

use std::fmt::Debug;
use std::time::Duration;

pub use help::{Help, HelpReply};
pub use learn::Learn;
#[cfg(test)]
pub use lessons::{Aim, LESSONS};
pub use options::Options;
pub use play::Play;
pub use replay::Replay;

use super::keys::Command;
use super::legacy::scene::Scene;
use super::stage::Stage;
use crate::model::Game;
use crate::rules::Pit;
use crate::solver::{Answer, Job};

/// Where a command leads.
#[derive(Debug)]
pub enum Next {
    Stay,
    /// The command means nothing on this screen.
    Unused,
    Options,
    Visit(Box<dyn Screen>),
    /// Back to the match.
    Match,
    /// To a new match with so many turns of this game.
    TakeOver(Box<Game>, usize),
}

pub trait Screen: Debug {
    fn scene(&self, stage: &Stage) -> Scene;

    /// The commands to list in the help, besides those of every screen.
    fn commands(&self) -> &'static [Command];

    fn obey(&mut self, command: Command, stage: &mut Stage) -> Next;

    /// Follows the mouse, and says whether the picture changed.
    fn hover(&mut self, _pit: Pit) -> bool {
        false
    }

    /// `may_move` is false while shells move or the board is hidden.
    fn job(&self, _may_move: bool) -> Option<Job> {
        None
    }

    /// Takes an answer to the current job.
    fn hear(&mut self, _answer: Answer, _last: bool, _stage: &mut Stage) {}

    /// How long until the screen acts by itself, once no shells move.
    fn wake_after(&self, _stage: &Stage) -> Option<Duration> {
        None
    }

    /// Lets time pass while no shells move, and says whether the picture changed.
    fn advance(&mut self, _elapsed: Duration, _stage: &mut Stage) -> bool {
        false
    }
}
