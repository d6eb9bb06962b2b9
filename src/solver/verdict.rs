//! What is known about a hole.

use std::cmp::Reverse;

/// How the game ends for the mover, with best play by both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
}

impl Outcome {
    pub(super) fn of(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// What is known about a hole, for the player who would sow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The search has not looked at it yet.
    Unknown,
    /// Unproven: the mover's lead, roughly in shells, on looking `depth` turns ahead.
    Estimate { lead: i16, depth: u8 },
    /// The outcome is proven first, and the rest follows.
    Proven {
        outcome: Outcome,
        /// Those left in the game, this one included, when the winner hurries and the loser delays.
        turns: Option<u8>,
        /// The handicap that it would take to change the outcome: positive for a win, negative for
        /// a loss. There is none under `empty-row`.
        margin: Option<i8>,
    },
}

/// A verdict's place among the mover's choices. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Preference {
    Win { turns: u8 },
    Estimate { lead: Reverse<i16> },
    Loss { turns: Reverse<u8> },
    Unknown,
}

impl Verdict {
    /// Whether the hole is proven to win.
    pub fn is_win(self) -> bool {
        self.outcome() == Some(Outcome::Win)
    }

    /// Whether the hole is proven to lose.
    pub fn is_loss(self) -> bool {
        self.outcome() == Some(Outcome::Loss)
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Proven { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    pub fn turns(self) -> Option<u8> {
        match self {
            Self::Proven { turns, .. } => turns,
            _ => None,
        }
    }

    pub fn margin(self) -> Option<i8> {
        match self {
            Self::Proven { margin, .. } => margin,
            _ => None,
        }
    }

    /// Sorts the mover's best choice first, leaving margins aside. A loss of unknown length counts
    /// as the longest, since short ones are measured soonest.
    pub(super) fn preference(self) -> Preference {
        let turns = self.turns().unwrap_or(u8::MAX);
        match self {
            Self::Proven { .. } if self.is_win() => Preference::Win { turns },
            Self::Proven { .. } => Preference::Loss {
                turns: Reverse(turns),
            },
            Self::Estimate { lead, .. } => Preference::Estimate {
                lead: Reverse(lead),
            },
            Self::Unknown => Preference::Unknown,
        }
    }
}
