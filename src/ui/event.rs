//! All that passes between the face and its host.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use crate::series::Snapshot;
use crate::settings::Settings;
use crate::solver::{Answer, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Enter,
    Escape,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Click(Position),
    Hover(Position),
    Paste(String),
    Resize(Size),
    /// Time has passed while the face was waiting for it to.
    Elapsed(Duration),
    /// What the solver knows so far, or all that it will know if `last`.
    Answer {
        job: Job,
        answer: Answer,
        last: bool,
    },
    /// How the latest save went.
    Saved {
        warning: Option<String>,
    },
}

/// To be done in order, so that a turn is saved before it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Draw,
    /// Forget what is on the screen, and draw all of it.
    Repaint,
    Save(Snapshot),
    SaveSettings(Settings),
    Suspend,
    Exit(u8),
}
