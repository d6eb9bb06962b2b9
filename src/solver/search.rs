//! The tables and the allowance of nodes that all the proofs of one request share.

use std::sync::{Arc, PoisonError, RwLock};

use super::budget::{Halted, NodeBudget, Stop};
use super::candidate::Candidate;
use super::endgame::EndgameTable;
use super::estimate::score;
use super::order::MoveOrder;
use super::proof::Proof;
use super::table::Table;
use super::threads::{Claims, race};
use super::value::Value;
use crate::rules::Readings;
use crate::rules::board::PackedBoard;

/// A smaller proof is over before a second thread could help.
const SOLO_NODES: u64 = 2000;

/// Enough for nearly any one question under the default readings, and about a tenth of a second.
pub(super) const FIRST_ALLOWANCE: u64 = 1 << 20;

/// The nodes of search after which larger tables pay. Until then small ones are quicker, because
/// they stay in the processor's cache.
const GROWTHS_AT: [u64; 3] = [1 << 22, 1 << 24, 1 << 26];

/// Whether every position is solved in a moment. Under the other readings an early one can take
/// minutes, so each question is given only so many nodes.
pub(super) fn is_quick_to_solve(readings: Readings) -> bool {
    readings == Readings::default()
}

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

/// What the threads share. They read and write it at once, and lock each other out only to grow it.
struct Shared {
    table: Table,
    endgames: EndgameTable,
    claims: Claims,
    /// How many times the tables have grown.
    growths: usize,
}

impl Shared {
    /// The count of nodes at which the tables grow next.
    fn outgrown_at(&self) -> u64 {
        GROWTHS_AT.get(self.growths).copied().unwrap_or(u64::MAX)
    }
}

/// Runs proofs and estimates. What it has proven holds for one pair of readings, and for any
/// handicap.
pub(super) struct Solver<'a> {
    readings: Readings,
    shared: Arc<RwLock<Shared>>,
    cores: Cores,
    stop: Stop<'a>,
    nodes: u64,
    limit: u64,
}

impl<'a> Solver<'a> {
    pub fn new(readings: Readings, cores: Cores, stop: Stop<'a>) -> Self {
        Self {
            readings,
            shared: Arc::new(RwLock::new(Shared {
                table: Table::new(),
                endgames: EndgameTable::new(readings.goal),
                claims: Claims::new(),
                growths: 0,
            })),
            cores,
            stop,
            nodes: 0,
            limit: u64::MAX,
        }
    }

    /// A solver for the second core, if that may be used. It proves things into the same tables.
    pub fn helper(&self) -> Option<Self> {
        if self.cores == Cores::One {
            return None;
        }
        Some(Self {
            shared: Arc::clone(&self.shared),
            cores: Cores::One,
            ..*self
        })
    }

    pub fn set_stop(&mut self, stop: Stop<'a>) {
        self.stop = stop;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lets the searches from here on spend this many nodes between them.
    pub fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Counts work that was done elsewhere against the allowance.
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Whether the caller has said stop.
    pub fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// Whether the allowance is spent, or the caller has said stop.
    pub fn is_halted(&self) -> bool {
        self.nodes >= self.limit || self.is_stopped()
    }

    /// For an unfinished game, on a board with head starts: a lower bound on the viewer's value if
    /// it reaches `threshold`, and else an upper bound below `threshold`.
    pub fn bound(&mut self, board: PackedBoard, threshold: Value) -> Result<Value, Halted> {
        let began = self.nodes;
        while !self.is_halted() {
            let shared = self.shared.read().unwrap_or_else(PoisonError::into_inner);
            let outgrown_at = shared.outgrown_at();
            if self.nodes >= outgrown_at {
                // Growing takes the lock for writing.
                drop(shared);
                self.grow_tables()?;
                continue;
            }
            let allowance = self.limit.min(outgrown_at) - self.nodes;
            let attempt = |nodes, stop: Stop| {
                let mut proof = Proof {
                    move_order: MoveOrder::new(self.readings),
                    table: &shared.table,
                    endgames: &shared.endgames,
                    claims: &shared.claims,
                    budget: NodeBudget::new(nodes, stop),
                };
                (proof.bound(board, threshold), proof.budget.nodes)
            };
            let has_helper = Arc::strong_count(&self.shared) > 1;
            let (answer, nodes) = if self.cores == Cores::One || has_helper {
                attempt(allowance, self.stop)
            } else if self.nodes - began < SOLO_NODES {
                attempt(allowance.min(SOLO_NODES), self.stop)
            } else {
                race(self.stop, |stop| attempt(allowance.div_ceil(2), stop))
            };
            self.nodes += nodes;
            if answer.is_ok() {
                return answer;
            }
        }
        Err(Halted)
    }

    fn grow_tables(&self) -> Result<(), Halted> {
        let mut shared = self.shared.write().unwrap_or_else(PoisonError::into_inner);
        // The other thread may have grown them while this one waited.
        if self.nodes >= shared.outgrown_at() {
            shared.table.grow(self.stop)?;
            shared.endgames.grow();
            shared.growths += 1;
        }
        Ok(())
    }

    /// The [`score`] of a hole, paid for from the allowance.
    pub fn estimate(&mut self, candidate: &Candidate, depth: u8) -> Result<i32, Halted> {
        let mut budget = NodeBudget::new(self.limit.saturating_sub(self.nodes), self.stop);
        let score = score(candidate, depth, &mut budget);
        self.nodes += budget.nodes;
        score
    }
}
