//! The full screen.
//!
//! How a key becomes a frame:
//! 1. `terminal` reads the key, and hands it to the [`app::App`] as an event.
//! 2. A screen with a field to type in may take the key. Otherwise the app finds it among the
//!    [`command::Binding`]s of the top screen, which gives a [`command::Command`].
//! 3. The `key_guard` drops a key that is only held down, and a turn in motion takes its own keys.
//! 4. The screen, one of `screens`, handles the command. It changes itself, or gives an action to
//!    the session in the [`context::Context`] that all screens share.
//! 5. `terminal` renders the app, which renders its screens, which render `widgets`. Rendering
//!    also notes what can be clicked.
//! 6. Where the terminal shows pictures, `picture` paints the board that was rendered.
//! 7. `terminal` starts any search that the top screen wants, and sleeps until there is an event.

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
