//! A verdict for every hole of a position.

use super::Verdict;
use crate::rules::{Hole, Move, Position};

/// What is known about a position so far, whether the search goes on or has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// The legal holes, in order.
    pub holes: Vec<(Hole, Verdict)>,
    /// The [best](Self::best) hole and the rest of the game, when the winner hurries and the loser
    /// delays. It is empty until the turns are proven.
    pub line: Vec<Move>,
    /// The positions searched.
    pub nodes: u64,
}

impl Analysis {
    /// The hole with the best margin, once that is known. Among equals, and until then, it is the
    /// fastest proven win, or else the best estimate, or else the longest loss.
    pub fn best(&self) -> Option<(Hole, Verdict)> {
        let margin = self.best_margin();
        let has_best_margin = |verdict: Verdict| margin.is_none() || verdict.margin() == margin;
        let holes = self.holes.iter().copied();
        holes
            .filter(|&(_, verdict)| verdict != Verdict::Unknown && has_best_margin(verdict))
            .min_by_key(|(_, verdict)| verdict.preference())
    }

    /// The best hole's margin, once no hole that lacks one could be better.
    pub fn best_margin(&self) -> Option<i8> {
        let best = self.verdicts().filter_map(Verdict::margin).max()?;
        let could_be_better = |verdict: Verdict| {
            let is_ruled_out = best > 0 && verdict.is_loss();
            verdict.margin().is_none() && !is_ruled_out
        };
        if self.verdicts().any(could_be_better) {
            return None;
        }
        Some(best)
    }

    /// The verdicts of the legal holes, in order.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.holes.iter().map(|&(_, verdict)| verdict)
    }

    /// What is known about a hole, if it is legal.
    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        let found = self.holes.iter().find(|&&(legal, _)| legal == hole);
        found.map(|&(_, verdict)| verdict)
    }

    /// Whether a hole with this verdict is as good as any, and better than some.
    pub fn is_best(&self, verdict: Verdict) -> bool {
        let is_best = |verdict: Verdict| match self.best_margin() {
            Some(margin) => verdict.margin() == Some(margin),
            None => self.best().is_some_and(|(_, best)| best == verdict),
        };
        is_best(verdict) && !self.verdicts().all(is_best)
    }

    /// Whether it is proven who wins: one hole wins, or all lose.
    pub fn is_decided(&self) -> bool {
        self.verdicts().any(Verdict::is_win) || self.has_every_outcome()
    }

    pub fn has_every_outcome(&self) -> bool {
        self.verdicts().all(|verdict| verdict.outcome().is_some())
    }

    pub fn has_every_margin(&self) -> bool {
        self.verdicts().all(|verdict| verdict.margin().is_some())
    }

    /// Whether every hole is proven, with its turns and, where there are any, its margin.
    pub fn is_complete(&self) -> bool {
        let has_turns = self.verdicts().all(|verdict| verdict.turns().is_some());
        has_turns && (self.has_every_margin() || !self.position.has_targets())
    }
}
