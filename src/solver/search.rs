//! One table and one allowance of nodes, serving all the proofs of a request.

use super::budget::{Halted, NodeBudget, Stop};
use super::estimate::worth;
use super::order::MoveOrder;
use super::proof::Proof;
use super::table::Table;
use super::threads::{Claims, race};
use super::value::Value;
use crate::rules::board::PackedBoard;
use crate::rules::{Hole, Position, Readings};

/// A smaller proof is over before a second thread could help.
const SOLO_NODES: u64 = 2000;

/// Enough for nearly any one question under the default readings.
pub(super) const FIRST_ALLOWANCE: u64 = 1 << 20;

/// Nodes for each open question, round after round, so that a hard one cannot starve the rest.
/// The table keeps what an unfinished attempt has proven.
pub(super) fn allowances() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_ALLOWANCE), |nodes: &u64| nodes.checked_mul(2))
}

/// Whether a search may use a second core. Answers are the same; the node count is repeatable
/// only on one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cores {
    One,
    Two,
}

/// It serves one pair of readings, and any handicap.
pub(super) struct Solver<'a> {
    readings: Readings,
    table: Table,
    cores: Cores,
    stop: Stop<'a>,
    nodes: u64,
    limit: u64,
}

impl<'a> Solver<'a> {
    pub fn new(readings: Readings, cores: Cores, stop: Stop<'a>) -> Self {
        Self {
            readings,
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

    /// Charges work that was done elsewhere to the allowance.
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Whether the allowance is spent, or the caller has said stop.
    pub fn is_halted(&self) -> bool {
        self.nodes >= self.limit || (self.stop)()
    }

    /// For an unfinished game, on a board with head starts: a lower bound on the viewer's value if
    /// it reaches `threshold`, and else an upper bound below `threshold`.
    pub fn test(&mut self, board: PackedBoard, threshold: Value) -> Result<Value, Halted> {
        let began = self.nodes;
        while !self.is_halted() {
            let outgrown_at = self.table.outgrown_at().unwrap_or(u64::MAX);
            if self.nodes >= outgrown_at {
                self.table.grow(self.stop)?;
                continue;
            }
            let allowance = self.limit.min(outgrown_at) - self.nodes;
            let attempt = |nodes, stop: Stop, claims: Option<&Claims>| {
                let mut proof = Proof {
                    move_order: MoveOrder::fitted(self.readings),
                    table: &self.table,
                    budget: NodeBudget::new(nodes, stop),
                    claims,
                };
                (proof.test(board, threshold), proof.budget.nodes)
            };
            let (answer, nodes) = match self.cores {
                Cores::One => attempt(allowance, self.stop, None),
                Cores::Two if self.nodes - began < SOLO_NODES => {
                    attempt(allowance.min(SOLO_NODES), self.stop, None)
                }
                Cores::Two => race(self.stop, |stop, claims| {
                    attempt(allowance.div_ceil(2), stop, Some(claims))
                }),
            };
            self.nodes += nodes;
            if answer.is_ok() {
                return answer;
            }
        }
        Err(Halted)
    }

    /// The [`worth`] of a hole, paid for from the allowance.
    pub fn estimate(&mut self, position: Position, hole: Hole, depth: u8) -> Result<i32, Halted> {
        let mut budget = NodeBudget::new(self.limit.saturating_sub(self.nodes), self.stop);
        let worth = worth(position, hole, depth, &mut budget);
        self.nodes += budget.nodes;
        worth
    }
}
