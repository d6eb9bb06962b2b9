//! The series of puzzles: which comes next, and the streak.

use chrono::Local;
use fastrand::Rng;

use super::{PuzzleRequest, Theme};
use crate::session::Session;
use crate::store::PuzzleProgress;

/// An endless run of puzzles, and the player's place in it.
#[derive(Clone, Debug)]
pub struct Series {
    /// A series with a seed is the same for everyone, and its progress is not stored. Without one,
    /// it is the series of the day on which it began.
    seed: Option<u64>,
    day: String,
    /// Without one, the themes take turns.
    theme: Option<Theme>,
    /// The current puzzle's number, from 1.
    pub number: u32,
    /// The puzzles solved at the first try since the last one that was not. Where it is stored,
    /// this is only for show: another window may have changed it since.
    pub streak: u32,
    attempt: Attempt,
}

/// How far the current puzzle has got. Only the first thing that settles it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attempt {
    Unaided,
    AfterClue,
    Settled,
}

impl Series {
    /// Today's puzzles from where they were left, or those of a seed from their start.
    pub fn new(stored: &PuzzleProgress, seed: Option<u64>, theme: Option<Theme>) -> Self {
        let mut series = Self {
            seed,
            day: Local::now().date_naive().to_string(),
            theme,
            number: 1,
            streak: 0,
            attempt: Attempt::Unaided,
        };
        if seed.is_none() {
            series.streak = stored.streak;
            if stored.day == series.day {
                series.number = stored.done.saturating_add(1);
            }
        }
        series
    }

    /// The search for the current puzzle.
    pub(super) fn request(&self) -> PuzzleRequest {
        let date = self.day.replace('-', "").parse().unwrap_or_default();
        let in_turn = Theme::ALL[(self.number as usize - 1) % Theme::ALL.len()];
        // Each series starts far from the others, and low enough for any number to be added.
        let start = Rng::with_seed(self.seed.unwrap_or(date)).u64(..u64::MAX / 2);
        PuzzleRequest {
            seed: start + u64::from(self.number),
            theme: self.theme.unwrap_or(in_turn),
            streak: self.streak,
        }
    }

    /// The current puzzle and all that follow, as they would come if each were solved.
    pub fn if_each_is_solved(mut self) -> impl Iterator<Item = PuzzleRequest> {
        std::iter::repeat_with(move || {
            let request = self.request();
            self.number = self.number.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            request
        })
    }

    /// Passing a puzzle by ends the streak.
    pub(super) fn move_on(&mut self, session: &mut Session) {
        self.settle(false, session);
        self.number = self.number.saturating_add(1);
        self.attempt = Attempt::Unaided;
    }

    /// A puzzle that is solved after a clue neither adds to the streak nor ends it.
    pub(super) fn note_clue(&mut self) {
        if self.attempt == Attempt::Unaided {
            self.attempt = Attempt::AfterClue;
        }
    }

    pub(super) fn settle(&mut self, is_right: bool, session: &mut Session) {
        let attempt = std::mem::replace(&mut self.attempt, Attempt::Settled);
        if attempt == Attempt::Settled {
            return;
        }
        let next_streak = |streak: u32| {
            if !is_right {
                0
            } else if attempt == Attempt::AfterClue {
                streak
            } else {
                streak.saturating_add(1)
            }
        };
        if self.seed.is_some() {
            self.streak = next_streak(self.streak);
            return;
        }
        session.change_settings(|settings| {
            settings.puzzles = PuzzleProgress {
                day: self.day.clone(),
                done: self.number,
                streak: next_streak(settings.puzzles.streak),
            };
        });
        self.streak = session.settings().puzzles.streak;
    }
}
