//! One table and one allowance of nodes, serving all the proofs of a request.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::estimate::worth;
use super::guide::Guide;
use super::meter::{Halted, Meter, Stop};
use super::network::Network;
use super::proof::Proof;
use super::score::{Bounds, END, Score, earlier, later};
use super::table::Table;
use crate::rules::{Hole, Move, Position};

/// A smaller proof is over before a second thread could help.
const SOLO_NODES: u64 = 2000;

type Attempt = (Result<Score, Halted>, u64);

/// Nodes for each open question, round after round, so that a hard one cannot starve the rest.
/// The table keeps what an unfinished attempt has proven.
pub(super) fn allowances() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(1 << 20), |nodes: &u64| nodes.checked_mul(2))
}

/// A legal hole, and what is proven about it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    pub after: Position,
    pub bounds: Bounds,
}

impl Candidate {
    pub fn all(position: Position) -> Vec<Self> {
        let candidate = |hole: Hole| {
            let player = position.mover()?;
            Some(Self {
                played: Move { player, hole },
                after: position.play(hole).ok()?,
                bounds: Bounds::UNKNOWN,
            })
        };
        position.legal_holes().filter_map(candidate).collect()
    }
}

/// Whether a search may use a second core. Answers are the same; the node count is repeatable
/// only on one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cores {
    One,
    Two,
}

pub(super) struct Solver<'a> {
    table: Table,
    cores: Cores,
    stop: Stop<'a>,
    nodes: u64,
    limit: u64,
}

impl<'a> Solver<'a> {
    pub fn new(cores: Cores, stop: Stop<'a>) -> Self {
        Self {
            table: Table::new(),
            cores,
            stop,
            nodes: 0,
            limit: u64::MAX,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lets the searches from here on spend this many nodes between them.
    pub fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// A lower bound on the score of an unfinished game if it reaches `bar`, else an upper bound.
    pub fn test(&mut self, position: Position, bar: Score) -> Result<Score, Halted> {
        let began = self.nodes;
        while self.nodes < self.limit && !(self.stop)() {
            let outgrown_at = self.table.outgrown_at().unwrap_or(u64::MAX);
            if self.nodes >= outgrown_at {
                self.table.grow(self.stop)?;
                continue;
            }
            let allowance = self.limit.min(outgrown_at) - self.nodes;
            let (answer, nodes) = if self.cores == Cores::Two && self.nodes - began >= SOLO_NODES {
                self.attempt_together(position, bar, allowance)
            } else {
                let solo = if self.cores == Cores::Two {
                    SOLO_NODES
                } else {
                    u64::MAX
                };
                self.attempt(
                    position,
                    bar,
                    Meter::new(allowance.min(solo), self.stop),
                    false,
                )
            };
            self.nodes += nodes;
            if answer.is_ok() {
                return answer;
            }
        }
        Err(Halted)
    }

    /// The answer, and the nodes that it took.
    fn attempt(&self, position: Position, bar: Score, meter: Meter, is_helper: bool) -> Attempt {
        let readings = position.readings();
        let guide = Guide {
            readings,
            network: Network::fitted(readings),
        };
        let mut proof = Proof {
            guide,
            table: &self.table,
            meter,
            is_helper,
        };
        (proof.test(position.board(), bar), proof.meter.nodes)
    }

    /// Two threads on one question. The first to end stops the other.
    fn attempt_together(&self, position: Position, bar: Score, allowance: u64) -> Attempt {
        let ended = AtomicBool::new(false);
        let stop = || ended.load(Relaxed) || (self.stop)();
        let attempt = |is_helper| {
            let attempt = self.attempt(
                position,
                bar,
                Meter::new(allowance.div_ceil(2), &stop),
                is_helper,
            );
            ended.store(true, Relaxed);
            attempt
        };
        thread::scope(|scope| {
            // If the system has no thread to give, this one does it all.
            let helper = thread::Builder::new().spawn_scoped(scope, || attempt(true));
            let (answer, nodes) = attempt(false);
            let (helped, more) = helper
                .ok()
                .and_then(|helper| helper.join().ok())
                .unwrap_or((Err(Halted), 0));
            (answer.or(helped), nodes + more)
        })
    }

    /// As [`Self::test`], for the score of playing one hole.
    fn test_turn(&mut self, candidate: &Candidate, bar: Score) -> Result<Score, Halted> {
        let Candidate { played, after, .. } = *candidate;
        Ok(earlier(match after.mover() {
            Some(next) if next == played.player => self.test(after, later(bar))?,
            Some(_) => -self.test(after, later(1 - bar))?,
            None if after.winner() == Some(played.player) => END,
            None => -END,
        }))
    }

    /// Narrows a hole's bounds until `wanted` finds something in them.
    pub fn prove<T>(
        &mut self,
        candidate: &mut Candidate,
        wanted: fn(Bounds) -> Option<T>,
    ) -> Result<T, Halted> {
        loop {
            if let Some(found) = wanted(candidate.bounds) {
                return Ok(found);
            }
            let bar = candidate.bounds.next_bar();
            let answer = self.test_turn(candidate, bar)?;
            if candidate.after.winner().is_some() {
                candidate.bounds = Bounds {
                    low: answer,
                    high: answer,
                };
            } else {
                candidate.bounds.learn(bar, answer);
            }
        }
    }

    /// The exact score of an unfinished game.
    pub fn score(&mut self, position: Position) -> Result<Score, Halted> {
        let mut bounds = Bounds::UNKNOWN;
        loop {
            if let Some(score) = bounds.exact() {
                return Ok(score);
            }
            let bar = bounds.next_bar();
            bounds.learn(bar, self.test(position, bar)?);
        }
    }

    /// The first of the candidates that is worth `score`.
    pub fn first_worth(
        &mut self,
        score: Score,
        candidates: &[Candidate],
    ) -> Result<Option<Candidate>, Halted> {
        for candidate in candidates {
            if self.test_turn(candidate, score)? >= score {
                return Ok(Some(*candidate));
            }
        }
        Ok(None)
    }

    /// Best play to the end of the game, starting with `first`.
    pub fn line(&mut self, mut first: Candidate) -> Result<Vec<Move>, Halted> {
        let mut score = self.prove(&mut first, Bounds::exact)?;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(Candidate { played, after, .. }) = next {
            line.push(played);
            let again = after.mover() == Some(played.player);
            score = later(if again { score } else { -score });
            let mut candidates = Candidate::all(after);
            // The likeliest first: ruling a hole out can cost as much as a proof.
            candidates.sort_by_cached_key(|candidate| {
                Reverse(self.estimate(after, candidate.played.hole, 2).ok())
            });
            next = self.first_worth(score, &candidates)?;
        }
        Ok(line)
    }

    /// The [`worth`] of a hole, paid for from the allowance.
    pub fn estimate(&mut self, position: Position, hole: Hole, depth: u8) -> Result<i32, Halted> {
        let mut meter = Meter::new(self.limit.saturating_sub(self.nodes), self.stop);
        let worth = worth(position, hole, depth, &mut meter);
        self.nodes += meter.nodes;
        worth
    }
}
