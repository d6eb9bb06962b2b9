//! Chonka, the Sri Lankan mancala, for two players at one terminal.
//!
//! The [`rules`] are a library; the rest of the crate is the `chonka` program, behind [`run`].

mod cli;
mod history;
mod host;
mod lessons;
mod model;
mod narrate;
mod plain;
mod planning;
mod record;
mod referee;
pub mod rules;
mod settings;
mod solver;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
