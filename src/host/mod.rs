//! All that touches the machine: the terminal, signals, the clock, files and threads.

mod autosave;
mod clipboard;
mod console;
mod files;
mod input;
mod look;
mod screen;
mod signals;
mod store;
mod terminal;
mod thinker;

pub use autosave::Autosave;
pub use clipboard::copy_to_clipboard;
pub use console::run_plain;
pub use files::{is_stdin, load, printable, spell_out};
pub use look::{Overrides, detect_look};
pub use screen::run_ui;
pub use store::Store;
pub use terminal::check_terminal;
pub use thinker::{deadline, think};

pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}
