//! Proving an [`Analysis`]: every outcome first, then the margins, the turns and the line.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::budget::Halted;
use super::candidate::Candidate;
use super::search::{Cores, FIRST_ALLOWANCE, Solver, allowances, is_quick_to_solve};
use super::threads::join;
use super::{Analysis, Stop, Verdict, estimate};
use crate::rules::Position;

/// Nodes for the first estimates: too few to delay a proof.
const FIRST_ESTIMATE_NODES: u64 = 300;
/// Nodes for work that is done while someone waits for a first or a last word: a few milliseconds
/// for each hole.
const BRIEF_NODES: u64 = 1 << 14;
/// While an outcome is open, each margin or count of turns gets only this many nodes in a round.
/// It gets some, because that outcome may be out of reach for good.
const DETAIL_NODES: u64 = 1 << 17;

/// Something to prove about a hole.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Outcome,
    Margin,
    Turns,
}

impl Question {
    /// Whether it is unanswered, and ready to be asked. The others wait for the outcome.
    fn is_open(self, verdict: Verdict) -> bool {
        match (self, verdict) {
            (Self::Outcome, _) => verdict.outcome().is_none(),
            (Self::Margin, Verdict::Proven { margin, .. }) => margin.is_none(),
            (Self::Turns, Verdict::Proven { turns, .. }) => turns.is_none(),
            _ => false,
        }
    }

    /// Spends up to `nodes`, and tells whether that was enough. The candidate keeps the answer.
    fn ask(self, solver: &mut Solver, candidate: &mut Candidate, nodes: u64) -> bool {
        solver.allow(nodes);
        match self {
            Self::Outcome => solver.outcome(candidate).is_ok(),
            Self::Margin => solver.top(candidate).is_ok(),
            Self::Turns => solver.value(candidate).is_ok(),
        }
    }
}

/// Proves outcomes first, then margins and turns, until all are known or `stop` says so.
/// `progress` hears of each thing learned, and of the nodes while a proof lasts, on the calling
/// thread.
pub fn analyse(position: Position, stop: Stop, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
    let mut solver = Solver::new(position.readings(), Cores::Two, stop);
    Analyst::new(position, &mut solver, progress).run()
}

/// As [`analyse`], for a hint. Where there are no margins, no winning hole is better than another,
/// so this ends soon after the position [is decided](Analysis::is_decided).
pub fn advise(position: Position, stop: Stop, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
    if position.has_targets() {
        return analyse(position, stop, progress);
    }
    let is_decided = AtomicBool::new(false);
    let is_over = || is_decided.load(Relaxed) || stop();
    let mut solver = Solver::new(position.readings(), Cores::Two, &is_over);
    let mut watch = |known: &Analysis| {
        is_decided.store(known.is_decided(), Relaxed);
        progress(known);
    };
    let mut analyst = Analyst::new(position, &mut solver, &mut watch);
    analyst.run();
    let Analyst {
        analysis,
        candidates,
        ..
    } = analyst;

    // Near the end of a game the rest takes no time, and it tells which win is the fastest.
    solver.set_stop(stop);
    let mut analyst = Analyst {
        analysis,
        candidates,
        solver: &mut solver,
        progress,
    };
    analyst.prove(Question::Outcome, BRIEF_NODES);
    analyst.prove(Question::Turns, BRIEF_NODES);
    analyst.analysis
}

/// As [`analyse`], but always with the same line and the same count of nodes.
pub fn analyse_on_one_core(position: Position, stop: Stop) -> Analysis {
    let mut solver = Solver::new(position.readings(), Cores::One, stop);
    Analyst::new(position, &mut solver, &mut |_| {}).run()
}

/// An analysis in progress.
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

    fn run(&mut self) -> Analysis {
        self.deepen_estimates(FIRST_ESTIMATE_NODES);
        if !is_quick_to_solve(self.analysis.position.readings()) {
            // A proof may be long in coming, so the estimates must be worth showing meanwhile.
            self.deepen_estimates(BRIEF_NODES);
        }
        for nodes in allowances() {
            if self.analysis.is_complete() || self.solver.is_stopped() {
                break;
            }
            let nodes = self.prove_outcomes(nodes);
            if self.analysis.position.has_targets() {
                self.prove(Question::Margin, nodes);
            }
            self.prove(Question::Turns, nodes);
            self.find_line();
        }
        self.report();
        self.analysis.clone()
    }

    /// Gives each unproven hole up to `nodes`, and estimates those that resist. Returns the nodes
    /// that each margin or count of turns may then have.
    pub fn prove_outcomes(&mut self, nodes: u64) -> u64 {
        self.prove(Question::Outcome, nodes);
        if self.analysis.has_every_outcome() {
            return nodes;
        }
        self.deepen_estimates(DETAIL_NODES);
        DETAIL_NODES
    }

    /// Gives each hole up to `nodes` for a question. The holes take turns, so that a hard one does
    /// not hold up the news of the others.
    pub fn prove(&mut self, question: Question, nodes: u64) {
        for _ in 0..nodes.div_ceil(FIRST_ALLOWANCE) {
            let open = self.open_holes(question);
            if open.is_empty() || self.solver.is_stopped() {
                return;
            }
            self.ask_each(&open, question, nodes.min(FIRST_ALLOWANCE));
        }
    }

    /// The indexes of the holes for which a question is open.
    fn open_holes(&self, question: Question) -> Vec<usize> {
        let verdicts = self.analysis.verdicts().enumerate();
        verdicts
            .filter(|&(_, verdict)| question.is_open(verdict))
            .map(|(index, _)| index)
            .collect()
    }

    /// Asks about each of these holes once. A helper starts from the other end, so that its
    /// answers are in the table by the time that this thread comes to them.
    fn ask_each(&mut self, indexes: &[usize], question: Question, nodes: u64) {
        let mut copies = self.candidates.clone();
        let helper = self.solver.helper().filter(|_| indexes.len() > 1);
        let mut ask_all = || {
            for &index in indexes {
                let candidate = &mut self.candidates[index];
                if question.ask(self.solver, candidate, nodes)
                    && let Some(verdict) = candidate.verdict()
                {
                    self.analysis.holes[index].1 = verdict;
                }
                self.report();
            }
        };
        let Some(mut helper) = helper else {
            return ask_all();
        };
        let ((), helped) = join(ask_all, move || {
            let before = helper.nodes();
            for &index in indexes.iter().rev() {
                question.ask(&mut helper, &mut copies[index], nodes);
            }
            helper.nodes() - before
        });
        self.solver.spend(helped.unwrap_or(0));
    }

    /// Looks ever further ahead from the unproven holes, on about `nodes` for each.
    fn deepen_estimates(&mut self, nodes: u64) {
        let open = self.open_holes(Question::Outcome).len();
        self.solver.allow(nodes.saturating_mul(open as u64));
        while let Ok(true) = self.deepen_once() {}
    }

    /// Deepens all estimates or none, because leads compare only at equal depths. False if no
    /// hole needs one.
    fn deepen_once(&mut self) -> Result<bool, Halted> {
        let mut holes = self.analysis.holes.clone();
        for ((_, verdict), candidate) in holes.iter_mut().zip(&self.candidates) {
            let depth = match *verdict {
                Verdict::Unknown => 2,
                // Even depths give both players as many turns, which keeps the lead steady.
                Verdict::Estimate { depth, .. } => depth + 2,
                Verdict::Proven { .. } => continue,
            };
            let score = self.solver.estimate(candidate, depth)?;
            *verdict = estimate::verdict(score, depth);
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
        let lacks_turns = |verdict: Verdict| verdict.turns().is_none();
        if !self.analysis.line.is_empty() || self.analysis.verdicts().any(lacks_turns) {
            return;
        }
        let best = self.analysis.best().map(|(hole, _)| hole);
        let is_best = |first: &&Candidate| Some(first.played.hole) == best;
        self.solver.allow(u64::MAX);
        if let Some(&first) = self.candidates.iter().find(is_best)
            && let Ok(line) = self.solver.line(first)
        {
            self.analysis.line = line;
            self.report();
        }
    }

    fn report(&mut self) {
        // A margin that is proven after the line can make another hole the best.
        let first = self.analysis.line.first().map(|first| first.hole);
        if first != self.analysis.best().map(|(hole, _)| hole) {
            self.analysis.line.clear();
        }
        self.analysis.nodes = self.solver.nodes();
        (self.progress)(&self.analysis);
    }
}
