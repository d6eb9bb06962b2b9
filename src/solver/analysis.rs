//! A verdict for every hole of a position.

use super::meter::Halted;
use super::score::Bounds;
use super::search::{Candidate, Cores, Solver, allowances};
use super::{Outcome, Stop, Verdict, estimate};
use crate::rules::{Hole, Move, Position};

/// Nodes for the first estimates: too few to delay a proof.
const FIRST_GLANCE: u64 = 300;
/// While a hole resists proof, its estimate gets one node for this many that the proof gets.
const PROOF_NODES_PER_ESTIMATE_NODE: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// The legal holes, in order.
    pub holes: Vec<(Hole, Verdict)>,
    /// Best play to the end, once the distances are proven.
    pub line: Vec<Move>,
    /// The positions searched.
    pub nodes: u64,
}

impl Analysis {
    /// The fastest proven win, else any proven win, else the best estimate, else the longest loss.
    pub fn best(&self) -> Option<(Hole, Verdict)> {
        let known = self
            .holes
            .iter()
            .filter(|(_, verdict)| *verdict != Verdict::Unknown);
        known
            .min_by_key(|(_, verdict)| verdict.preference())
            .copied()
    }

    /// Whether a hole with this verdict is as good as any, and better than some.
    pub fn is_best(&self, verdict: Verdict) -> bool {
        self.best().is_some_and(|(_, best)| best == verdict)
            && self.holes.iter().any(|&(_, other)| other != verdict)
    }

    /// Whether every hole is proven, with its turns.
    pub fn is_complete(&self) -> bool {
        self.holes
            .iter()
            .all(|(_, verdict)| verdict.turns().is_some())
    }
}

/// Proves outcomes first and distances after, until all are known or `stop` says so. `progress`
/// hears of each thing learned, on the calling thread.
pub fn analyse(position: Position, stop: Stop, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
    Analyst::new(position, Solver::new(Cores::Two, stop), progress).run(stop)
}

/// The nodes of a whole analysis on one core: a fingerprint of the search.
pub(crate) fn count_nodes(position: Position) -> u64 {
    let solver = Solver::new(Cores::One, &|| false);
    Analyst::new(position, solver, &mut |_| {})
        .run(&|| false)
        .nodes
}

pub(super) struct Analyst<'a> {
    pub analysis: Analysis,
    candidates: Vec<Candidate>,
    solver: Solver<'a>,
    progress: &'a mut dyn FnMut(&Analysis),
}

impl<'a> Analyst<'a> {
    pub fn new(
        position: Position,
        solver: Solver<'a>,
        progress: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        let holes = position.legal_holes().map(|hole| (hole, Verdict::Unknown));
        Self {
            analysis: Analysis {
                position,
                holes: holes.collect(),
                line: Vec::new(),
                nodes: 0,
            },
            candidates: Candidate::all(position),
            solver,
            progress,
        }
    }

    fn run(mut self, stop: Stop) -> Analysis {
        self.deepen_estimates(FIRST_GLANCE);
        for nodes in allowances() {
            if self.analysis.is_complete() || stop() {
                break;
            }
            self.round(nodes);
        }
        if self.analysis.is_complete() {
            self.find_line();
        }
        self.analysis.nodes = self.solver.nodes();
        self.analysis
    }

    /// Gives each open question up to `nodes`. Distances wait for the outcomes, except on a share
    /// of the nodes, since some outcome may be out of reach for good.
    pub fn round(&mut self, nodes: u64) {
        for index in 0..self.candidates.len() {
            self.prove(index, nodes, Bounds::outcome);
        }
        let share = nodes / PROOF_NODES_PER_ESTIMATE_NODE;
        self.deepen_estimates(share);
        let proven: Vec<_> = (0..self.candidates.len())
            .filter(|&index| self.outcome(index).is_some())
            .collect();
        let nodes = if proven.len() == self.candidates.len() {
            nodes
        } else {
            share
        };
        for index in proven {
            self.prove(index, nodes, Bounds::turns);
        }
    }

    fn outcome(&self, index: usize) -> Option<Outcome> {
        self.analysis.holes[index].1.outcome()
    }

    fn prove<T>(&mut self, index: usize, nodes: u64, wanted: fn(Bounds) -> Option<T>) {
        self.solver.allow(nodes);
        let candidate = &mut self.candidates[index];
        if self.solver.prove(candidate, wanted).is_ok()
            && let Some(outcome) = candidate.bounds.outcome()
        {
            let turns = candidate.bounds.turns();
            self.learn(index, Verdict::Proven { outcome, turns });
        }
    }

    /// Looks ever further ahead from the unproven holes, on about `nodes` for each.
    fn deepen_estimates(&mut self, nodes: u64) {
        let open = (0..self.candidates.len()).filter(|&index| self.outcome(index).is_none());
        self.solver.allow(nodes.saturating_mul(open.count() as u64));
        while let Ok(true) = self.deepen_once() {}
    }

    /// Deepens all estimates or none, because leads compare only at equal depths. False if no
    /// hole needs one.
    fn deepen_once(&mut self) -> Result<bool, Halted> {
        let mut holes = self.analysis.holes.clone();
        for (hole, verdict) in &mut holes {
            let depth = match *verdict {
                Verdict::Unknown => 2,
                // Even depths give both players as many turns, which keeps the lead steady.
                Verdict::Estimate { depth, .. } => depth + 2,
                Verdict::Proven { .. } => continue,
            };
            let worth = self.solver.estimate(self.analysis.position, *hole, depth)?;
            *verdict = estimate::verdict(worth, depth);
        }
        let deepened = holes != self.analysis.holes;
        if deepened {
            self.analysis.holes = holes;
            self.report();
        }
        Ok(deepened)
    }

    fn find_line(&mut self) {
        let best = self.analysis.best().map(|(hole, _)| hole);
        let first = self
            .candidates
            .iter()
            .find(|first| Some(first.played.hole) == best);
        self.solver.allow(u64::MAX);
        if let Some(&first) = first
            && let Ok(line) = self.solver.line(first)
        {
            self.analysis.line = line;
            self.report();
        }
    }

    fn learn(&mut self, index: usize, verdict: Verdict) {
        if std::mem::replace(&mut self.analysis.holes[index].1, verdict) != verdict {
            self.report();
        }
    }

    fn report(&mut self) {
        self.analysis.nodes = self.solver.nodes();
        (self.progress)(&self.analysis);
    }
}
