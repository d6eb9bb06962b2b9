//! A hint, in two stages: a clue that points at the pile or the danger, and then the hole.

use super::judge::Judge;
use super::reason::{Mark, Marks, Reason, ending_marks, route_marks};
use crate::rules::Turn;
use crate::solver::{Analysis, Outcome};

/// What to sow, what that does, and what is proven of the outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub turn: Turn,
    pub reason: Option<Reason>,
    /// There is none while the hint is only an estimate.
    pub outcome: Option<Outcome>,
}

impl Hint {
    /// There is none until something is known.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        Self::from_judge(&Judge::of_analysis(analysis))
    }

    pub(super) fn from_judge(judge: &Judge) -> Option<Self> {
        let turn = judge.best()?;
        Some(Self::new(turn.clone(), Reason::in_favour_of(turn), judge))
    }

    pub(super) fn new(turn: Turn, reason: Option<Reason>, judge: &Judge) -> Self {
        Self {
            outcome: judge.verdict(&turn).outcome(),
            turn,
            reason,
        }
    }

    /// The holes that the clue points at. They never mark where the turn starts.
    pub fn clue_marks(&self) -> Marks {
        match &self.reason {
            Some(Reason::Saved { threat, .. }) => route_marks(&threat.turn),
            Some(Reason::LeftOpen { reply, .. }) => vec![(reply.pile, Mark::Open)],
            Some(Reason::AllowsWin { .. }) => Marks::new(),
            Some(Reason::Win(_) | Reason::Capture(_)) | None => ending_marks(&self.turn),
        }
    }

    /// The holes to mark once the hole is named.
    pub fn marks(&self) -> Marks {
        route_marks(self.turn_to_count())
    }

    /// The turn that shows the point on the board as it stands: a threat, or else the hint itself.
    pub fn turn_to_count(&self) -> &Turn {
        match &self.reason {
            Some(Reason::Saved { threat, .. }) => &threat.turn,
            _ => &self.turn,
        }
    }
}
