//! The series of puzzles: which comes next, and the streak.

use super::{Job, PuzzleRequest, Theme};
use crate::session::Session;
use crate::store::PuzzleProgress;

#[derive(Clone, Debug)]
pub struct Series {
    /// A series with a seed is the same for everyone, and its progress is not stored.
    seed: Option<u64>,
    /// Without one, the themes take turns.
    theme: Option<Theme>,
    /// The current puzzle's number, from 1.
    pub number: u32,
    /// The puzzles solved at the first try since the last one that was not.
    pub streak: u32,
    /// The current puzzle has had its effect on the streak.
    is_counted: bool,
}

impl Series {
    /// Today's puzzles from where they were left, or those of a seed from their start.
    pub(super) fn new(session: &Session, seed: Option<u64>, theme: Option<Theme>) -> Self {
        let stored = session.settings().puzzles.clone();
        let stored = Some(stored).filter(|_| seed.is_none()).unwrap_or_default();
        let is_todays = stored.day == session.today();
        Self {
            seed,
            theme,
            number: if is_todays { stored.done } else { 0 },
            streak: stored.streak,
            is_counted: true,
        }
    }

    /// Moves on, and gives the search for the next puzzle. Passing one by ends the streak.
    pub(super) fn next(&mut self, session: &mut Session) -> Job {
        self.count(false, session);
        (self.number, self.is_counted) = (self.number.saturating_add(1), false);
        let date = session.today().replace('-', "").parse().ok();
        let seed = fastrand::Rng::with_seed(self.seed.or(date).unwrap_or_default()).u64(..);
        let in_turn = Theme::ALL[(self.number as usize - 1) % Theme::ALL.len()];
        Job::Puzzle(PuzzleRequest {
            seed: seed ^ u64::from(self.number),
            theme: self.theme.unwrap_or(in_turn),
            streak: self.streak,
        })
    }

    /// Only the first thing that the player does about a puzzle counts.
    pub(super) fn count(&mut self, is_right: bool, session: &mut Session) {
        if std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        let longer = self.streak.saturating_add(1);
        self.streak = if is_right { longer } else { 0 };
        if self.seed.is_none() {
            let progress = PuzzleProgress {
                day: session.today(),
                done: self.number,
                streak: self.streak,
            };
            session.change_settings(|settings| settings.puzzles = progress);
        }
    }
}
