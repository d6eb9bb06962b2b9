//! Outcome and turns as one number, so that every question is "is the value at least this?".

use super::Outcome;

/// For the mover: `END - turns` for a win and its negative for a loss. No game is long enough for
/// a value to come near zero.
pub(super) type Value = i32;

/// The value of a game that is already won.
pub(super) const END: Value = 127;
/// A threshold that every win reaches and no loss does.
pub(super) const ANY_WIN: Value = 2;

/// The same ending, seen from one turn earlier.
pub(super) fn earlier(value: Value) -> Value {
    value - value.signum()
}

/// The same ending, seen from one turn later.
pub(super) fn later(value: Value) -> Value {
    value + value.signum()
}

/// What is proven about a number: it lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub low: Value,
    pub high: Value,
}

impl Bounds {
    pub const UNKNOWN: Self = Self {
        low: -END,
        high: END,
    };

    pub fn exactly(value: Value) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    /// Records a search's answer: a lower bound if it reaches `threshold`, and else an upper one.
    pub fn learn(&mut self, threshold: Value, answer: Value) {
        if answer >= threshold {
            self.low = self.low.max(answer);
        } else {
            self.high = self.high.min(answer);
        }
    }

    /// Whether the number is at least `threshold`, if these bounds tell.
    pub fn reaches(self, threshold: Value) -> Option<bool> {
        if self.low >= threshold {
            Some(true)
        } else if self.high < threshold {
            Some(false)
        } else {
            None
        }
    }

    /// The number, once the bounds have met.
    pub fn exact(self) -> Option<Value> {
        if self.low == self.high {
            Some(self.low)
        } else {
            None
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.reaches(ANY_WIN).map(Outcome::of)
    }

    pub fn turns(self) -> Option<u8> {
        self.exact().map(|value| (END - value.abs()) as u8)
    }

    /// The threshold to try next: the outcome first, then whether the winner can be any faster.
    pub fn next_threshold(self) -> Value {
        match self.outcome() {
            None => ANY_WIN,
            Some(Outcome::Win) => self.low + 1,
            Some(Outcome::Loss) => self.high,
        }
    }
}
