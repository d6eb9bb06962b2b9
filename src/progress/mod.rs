//! What a person has learnt, and what comes next for them. All of it is read from the saves.
//!
//! - `skills` counts the chances that a player had in a game, and those that they took.
//! - `ladder` finds their place on the way up against the computer.
//! - `page` puts the two together with their record against each opponent.
//! - `model_player` plays as people of known skill would, so that all this can be measured.

mod ladder;
mod model_player;
mod page;
mod skills;
#[cfg(test)]
mod tests;

pub use ladder::{RUNGS, Rung};
pub use model_player::ModelPlayer;
pub use page::{NextStep, Progress, Record};
pub use skills::{Chances, Form, Skill, Trend};
