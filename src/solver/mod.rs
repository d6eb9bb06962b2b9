//! Proven verdicts and margins, computer players, reviews and puzzles.
//!
//! From the top down:
//! - The rest of the program calls [`analyse`], [`advise`], [`review()`], [`decide`],
//!   [`best_play`] and [`only_winner`].
//! - Each of them asks `questions` about its legal holes, the `Candidate`s. It asks them of one
//!   `Solver`, which owns the tables and counts the *nodes*: the positions that it has searched.
//! - Every question comes down to yes-or-no searches, each a `Proof`. `order` and `network` choose
//!   which turn it tries first, and `shallow`, `greedy` and `endgame` take over where the tree is
//!   small.
//! - What cannot be proven in time gets an `estimate`.

mod analysis;
mod analyst;
mod beginner;
mod budget;
mod candidate;
mod endgame;
mod estimate;
mod greedy;
mod level;
mod network;
mod node;
mod order;
mod player;
mod proof;
mod puzzle;
mod questions;
mod review;
mod reviewer;
mod search;
mod shallow;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod traps;
mod value;
mod verdict;

pub use analysis::Analysis;
pub use analyst::{advise, analyse, analyse_on_one_core};
pub use beginner::{counted_gain, random_hole};
pub use budget::{Stop, deadline};
pub use level::Level;
pub use player::{Decision, best_play, choose, decide};
pub use puzzle::{only_winner, with_shells_moved};
pub use review::{LEAST_MISTAKE, Review, TurnReview};
pub use reviewer::{review, review_with_progress};
pub use verdict::{Outcome, Verdict};
