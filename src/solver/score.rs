//! Outcome and distance as one number, so that every question is "is the score at least this?".

use super::Outcome;

/// For the mover: `END - turns` for a win and its negative for a loss. No game is long enough for
/// a score to come near zero.
pub(super) type Score = i32;

/// The score of a game that is already won.
pub(super) const END: Score = 127;
/// A bar that every win reaches and no loss does.
pub(super) const ANY_WIN: Score = 2;

/// The same ending, seen from one turn earlier.
pub(super) fn earlier(score: Score) -> Score {
    score - score.signum()
}

/// The same ending, seen from one turn later.
pub(super) fn later(score: Score) -> Score {
    score + score.signum()
}

/// What is proven about a score: it lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub low: Score,
    pub high: Score,
}

impl Bounds {
    pub const UNKNOWN: Self = Self {
        low: -END,
        high: END,
    };

    /// Takes in a search's answer: a lower bound if it reaches `bar`, and else an upper one.
    pub fn learn(&mut self, bar: Score, answer: Score) {
        if answer >= bar {
            self.low = self.low.max(answer);
        } else {
            self.high = self.high.min(answer);
        }
    }

    /// The answer to a search for `bar`, if these bounds already give it.
    pub fn answer(self, bar: Score) -> Option<Score> {
        if self.low >= bar {
            Some(self.low)
        } else {
            (self.high < bar).then_some(self.high)
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        let score = self.answer(ANY_WIN)?;
        Some(if score > 0 {
            Outcome::Win
        } else {
            Outcome::Loss
        })
    }

    pub fn exact(self) -> Option<Score> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn turns(self) -> Option<u8> {
        self.exact().map(|score| (END - score.abs()) as u8)
    }

    /// The bar to try next: the outcome first, then whether the winner can be any faster.
    pub fn next_bar(self) -> Score {
        match self.outcome() {
            None => ANY_WIN,
            Some(Outcome::Win) => self.low + 1,
            Some(Outcome::Loss) => self.high,
        }
    }
}
