//! What is known about a hole.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    /// Unproven: the mover's lead, roughly in shells, on looking `depth` turns ahead.
    Estimate {
        lead: i16,
        depth: u8,
    },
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

impl Verdict {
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
    pub(super) fn preference(self) -> (u8, i16) {
        let turns = self.turns().map_or(i16::MAX, i16::from);
        match self {
            Self::Proven {
                outcome: Outcome::Win,
                ..
            } => (0, turns),
            Self::Estimate { lead, .. } => (1, lead.saturating_neg()),
            Self::Proven { .. } => (2, -turns),
            Self::Unknown => (3, 0),
        }
    }
}
