//! The full-screen face. It has no clock, file or thread: [`App`] turns each [`Event`] into
//! [`Effect`]s, its screens describe a `Scene`, and `view` draws that.

mod animation;
mod app;
mod cursor;
mod event;
mod keys;
mod legacy;
mod scene;
mod screens;
mod stage;
mod view;

pub use app::App;
pub use event::{Effect, Event, Key};
pub use view::{Colours, Look};
