//! A verdict for every hole of a position.

use super::budget::Halted;
use super::candidate::{Candidate, cost};
use super::search::{Cores, FIRST_ALLOWANCE, Solver, allowances};
use super::{Outcome, Stop, Verdict, estimate};
use crate::rules::{Hole, Move, Position};

/// Nodes for the first estimates: too few to delay a proof.
const FIRST_GLANCE: u64 = 300;
/// While a hole resists proof, lesser questions get one node for this many that the proof gets.
const PROOF_NODES_PER_SPARE_NODE: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// The legal holes, in order.
    pub holes: Vec<(Hole, Verdict)>,
    /// The rest of the game when the winner hurries and the loser delays, once the turns are proven.
    pub line: Vec<Move>,
    /// The positions searched.
    pub nodes: u64,
}

impl Analysis {
    /// The best margin, once that is known, and then the fastest win or the longest loss. Until
    /// then: the fastest proven win, else the best estimate, else the longest loss.
    pub fn best(&self) -> Option<(Hole, Verdict)> {
        let margin = self.best_margin();
        self.fastest_of(|verdict| margin.is_none() || verdict.margin() == margin)
    }

    fn fastest_of(&self, counts: impl Fn(Verdict) -> bool) -> Option<(Hole, Verdict)> {
        let holes = self.holes.iter().copied();
        holes
            .filter(|&(_, verdict)| verdict != Verdict::Unknown && counts(verdict))
            .min_by_key(|(_, verdict)| verdict.preference())
    }

    /// The best hole's margin, once no hole that lacks one could be better.
    pub fn best_margin(&self) -> Option<i8> {
        let verdicts = || self.holes.iter().map(|&(_, verdict)| verdict);
        let best = verdicts().filter_map(Verdict::margin).max()?;
        let is_ruled_out = |verdict: Verdict| best > 0 && verdict.outcome() == Some(Outcome::Loss);
        verdicts()
            .all(|verdict| verdict.margin().is_some() || is_ruled_out(verdict))
            .then_some(best)
    }

    /// What is known about a hole, if it is legal.
    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        let found = self.holes.iter().find(|&&(legal, _)| legal == hole);
        found.map(|&(_, verdict)| verdict)
    }

    /// The shells that a hole gives away, against the best hole.
    pub fn cost(&self, hole: Hole) -> Option<u8> {
        Some(cost(self.best_margin()?, self.verdict(hole)?.margin()?))
    }

    /// Whether a hole with this verdict is as good as any, and better than some.
    pub fn is_best(&self, verdict: Verdict) -> bool {
        let is_best = |verdict: Verdict| match self.best_margin() {
            Some(margin) => verdict.margin() == Some(margin),
            None => self.best().is_some_and(|(_, best)| best == verdict),
        };
        is_best(verdict) && !self.holes.iter().all(|&(_, other)| is_best(other))
    }

    /// Whether every hole is proven, with its turns and, where there are any, its margin.
    pub fn is_complete(&self) -> bool {
        let has_margins = self.position.lines().is_some();
        self.holes.iter().all(|(_, verdict)| {
            verdict.turns().is_some() && verdict.margin().is_some() == has_margins
        })
    }
}

/// Proves outcomes first, then margins and turns, until all are known or `stop` says so.
/// `progress` hears of each thing learned, on the calling thread.
pub fn analyse(position: Position, stop: Stop, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
    let mut solver = Solver::new(position.readings(), Cores::Two, stop);
    Analyst::new(position, &mut solver, progress).run(stop)
}

/// The nodes of a whole analysis on one core: a fingerprint of the search.
pub(crate) fn count_nodes(position: Position) -> u64 {
    let mut solver = Solver::new(position.readings(), Cores::One, &|| false);
    Analyst::new(position, &mut solver, &mut |_| {})
        .run(&|| false)
        .nodes
}

pub(super) struct Analyst<'a, 'b> {
    pub analysis: Analysis,
    candidates: Vec<Candidate>,
    solver: &'a mut Solver<'b>,
    progress: &'a mut dyn FnMut(&Analysis),
}

impl<'a, 'b> Analyst<'a, 'b> {
    pub fn new(
        position: Position,
        solver: &'a mut Solver<'b>,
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
            let nodes = self.prove_outcomes(nodes);
            if self.analysis.position.lines().is_some() {
                // Hard margins take longer than hard turns, so they wait until the line is found.
                let waits = self.analysis.line.is_empty();
                let nodes = if waits {
                    nodes.min(FIRST_ALLOWANCE)
                } else {
                    nodes
                };
                self.refine(nodes, Solver::top);
            }
            self.refine(nodes, Solver::value);
            self.find_line();
        }
        self.analysis.nodes = self.solver.nodes();
        self.analysis
    }

    /// Gives each unproven hole up to `nodes`, and estimates those that resist. Returns the nodes
    /// that each lesser question may have: fewer while an outcome is open, but some, since that
    /// outcome may be out of reach for good.
    pub fn prove_outcomes(&mut self, nodes: u64) -> u64 {
        for index in 0..self.candidates.len() {
            self.ask(index, nodes, Solver::outcome);
        }
        if self.candidates.iter().all(|hole| hole.outcome().is_some()) {
            return nodes;
        }
        let spare = nodes / PROOF_NODES_PER_SPARE_NODE;
        self.deepen_estimates(spare);
        spare
    }

    /// Asks more of each hole whose outcome is proven, on up to `nodes` for each.
    pub fn refine<T>(&mut self, nodes: u64, question: Question<'b, T>) {
        for index in 0..self.candidates.len() {
            if self.analysis.holes[index].1.outcome().is_some() {
                self.ask(index, nodes, question);
            }
        }
    }

    fn ask<T>(&mut self, index: usize, nodes: u64, question: Question<'b, T>) {
        self.solver.allow(nodes);
        let candidate = &mut self.candidates[index];
        if question(self.solver, candidate).is_ok()
            && let Some(verdict) = candidate.verdict()
            && verdict != self.analysis.holes[index].1
        {
            self.analysis.holes[index].1 = verdict;
            self.report();
        }
    }

    /// Looks ever further ahead from the unproven holes, on about `nodes` for each.
    fn deepen_estimates(&mut self, nodes: u64) {
        let holes = self.analysis.holes.iter();
        let open = holes.filter(|(_, verdict)| verdict.outcome().is_none());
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

    /// Finds the line as soon as every hole has its turns.
    fn find_line(&mut self) {
        let Analysis { holes, line, .. } = &self.analysis;
        if !line.is_empty() || holes.iter().any(|(_, verdict)| verdict.turns().is_none()) {
            return;
        }
        let fastest = self.analysis.fastest_of(|_| true).map(|(hole, _)| hole);
        let is_fastest = |first: &&Candidate| Some(first.played.hole) == fastest;
        self.solver.allow(u64::MAX);
        if let Some(&first) = self.candidates.iter().find(is_fastest)
            && let Ok(line) = self.solver.line(first)
        {
            self.analysis.line = line;
            self.report();
        }
    }

    fn report(&mut self) {
        self.analysis.nodes = self.solver.nodes();
        (self.progress)(&self.analysis);
    }
}

/// A method of the solver that proves something about a hole.
type Question<'a, T> = fn(&mut Solver<'a>, &mut Candidate) -> Result<T, Halted>;
