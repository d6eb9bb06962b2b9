//! The full screen.
//!
//! `docs/architecture.md` follows one key press to one frame. In short, `terminal` runs the loop,
//! `app` turns each event into a `command` for the top one of the `screens`, and the screens draw
//! themselves with `widgets`. Where the terminal shows pictures, `picture` paints the board.

mod animation;
mod app;
mod command;
mod context;
mod finish;
mod key_guard;
mod look;
mod motion;
mod name_field;
mod picture;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;

pub use app::Opening;
pub use look::{Colours, Look, Overrides, Symbols};
pub use terminal::{Signal, check_terminal, run, watch_signals};
