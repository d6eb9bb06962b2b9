//! Previews, hints, the review, puzzles and lessons: all that helps a player to get better.
//!
//! The skill of Chonka is counting: where a handful ends, then the relays, then what is left open.
//! The solver says which hole is better, and the coach says why, in terms that can be counted.
//!
//! - `judge` holds what is proven about each hole. Every verdict on a hole comes from it.
//! - `reason` finds what a player could point at on the board, and `walkthrough` counts it out.
//! - `question` is what a player is asked, together with the test of their answer. `review`,
//!   `puzzle` and `lessons` each make questions.
//! - `practice` leads a player through them, under either face.

pub mod counting;
mod hint;
mod job;
mod judge;
mod lessons;
mod own_mistakes;
mod past_game;
mod practice;
mod preview;
mod puzzle;
mod question;
mod rating;
mod reason;
mod review;
mod series;
#[cfg(test)]
mod tests;
mod trial;
mod walkthrough;

pub use counting::PileCapture;
pub use hint::Hint;
pub use job::{Answer, Job};
pub use judge::Flaw;
pub use lessons::{LESSONS, Lesson};
pub use past_game::PastGame;
pub use practice::{Course, Practice, PracticeAction, PracticeOutcome, Task};
pub use preview::Forecast;
pub use puzzle::{Puzzle, PuzzleRequest, Theme};
pub use question::{Aim, Judgement, Question};
pub use rating::Rating;
pub use reason::{Mark, Marks, Reason, Rescue};
pub use review::{Advice, GoodTurn, Mistake};
pub use series::{Puzzler, Series};
pub use trial::{Stage, Trial};
pub use walkthrough::Walkthrough;
