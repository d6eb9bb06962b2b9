//! Chonka, the Sri Lankan mancala, for two players at one terminal.
//!
//! The [`rules`] are a library; the rest of the crate is the `chonka` program.

mod record;
pub mod rules;
mod solver;
#[cfg(test)]
mod testing;
