//! Chonka, the Sri Lankan mancala, for two players at one terminal.
//!
//! The [`rules`] are a library; the rest of the crate is the `chonka` program, behind [`run`].

mod cli;
mod history;
mod host;
mod model;
mod narrate;
mod plain;
mod record;
pub mod rules;
mod series;
mod settings;
mod solver;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
