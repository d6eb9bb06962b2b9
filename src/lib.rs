//! Chonka, the Sri Lankan mancala, for two players at one terminal.
//!
//! The [`rules`] are a library; the rest of the crate is the `chonka` program, behind [`run`].

mod cli;
mod coach;
mod game;
mod plain;
mod progress;
pub mod rules;
mod session;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod words;

pub use cli::run;
