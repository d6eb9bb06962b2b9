//! The exact search: does the mover's value reach a threshold?
//!
//! A "yes" needs one turn that reaches it, and a "no" needs every turn to fail. Guesses at the
//! *size* of those two proofs (see `order`) decide only how to search, and in what order.

use super::budget::{Halted, NodeBudget};
use super::endgame::{ENDGAME_SHELLS, EndgameSearch, EndgameTable};
use super::greedy::GreedySearch;
use super::node::{Children, Node, turns_of};
use super::order::MoveOrder;
use super::shallow::ShallowSearch;
use super::table::{Table, TableKey};
use super::threads::Claims;
use super::value::{ANY_WIN, END, Value, earlier, later};
use crate::rules::Goal;
use crate::rules::board::{PackedBoard, ROW, TACHI, bits};

/// A "no" that is smaller than this is tried with the greedy search first.
const GREEDY_BELOW: f32 = 6.0;
/// A proof that is smaller than this is not looked for in the table. Few positions come up twice,
/// and a fetch from memory takes as long as a node.
const TABLE_FROM: f32 = 6.0;
/// A "no" that is smaller than this is so sure that every turn will be searched, in any order.
const UNORDERED_BELOW: f32 = 7.0;
/// A "no" that is larger than this is worth sharing between two threads.
const SHARED_ABOVE: f32 = 6.0;
/// A turn is worth looking ahead from if its proof is no more than this above the smallest.
const LIKELY_WITHIN: f32 = 3.0;

/// A turn to search.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// Its place among the children.
    child: usize,
    /// The size of a "yes" through it.
    size: f32,
}

/// One thread's search.
pub(super) struct Proof<'a> {
    pub move_order: MoveOrder<'a>,
    pub table: &'a Table,
    pub endgames: &'a EndgameTable,
    pub budget: NodeBudget<'a>,
    pub claims: &'a Claims,
}

impl Proof<'_> {
    /// A lower bound on the mover's value if it reaches `threshold`, and else an upper bound below
    /// `threshold`.
    pub fn bound(&mut self, board: PackedBoard, threshold: Value) -> Result<Value, Halted> {
        let readings = self.move_order.readings;
        let node = Node {
            board: &board,
            turns: &turns_of(board, readings.capture),
        };
        if node.wins_at_once(readings.goal) {
            return Ok(END - 1);
        }
        self.search(node, threshold, self.move_order.guess(node, 1 - threshold))
    }

    /// As [`Self::bound`], for a mover who cannot win at once.
    fn search(&mut self, node: Node, threshold: Value, size_of_no: f32) -> Result<Value, Halted> {
        let readings = self.move_order.readings;
        if node.must_pass() {
            return Ok(-self.bound(node.board.flipped(), 1 - threshold)?);
        }
        if let Some(answer) = self.search_small(node, threshold, size_of_no)? {
            return Ok(answer);
        }

        let before = self.budget.nodes;
        let mut children = Children::default();
        children.fill(node, readings);
        self.budget.count(children.iter().len() as u64)?;
        let mut best = 1 - END;
        let mut branches = [Branch::default(); ROW];
        let mut count = 0;
        let mut smallest = size_of_no;
        for (child, reply) in children.iter().enumerate() {
            if reply.wins_at_once(readings.goal) {
                best = 2 - END;
                continue;
            }
            let size = if size_of_no < UNORDERED_BELOW {
                self.move_order.no_proof
            } else {
                self.move_order.network.guess(reply, later(threshold)) - self.saving(node, reply)
            };
            smallest = smallest.min(size);
            branches[count] = Branch { child, size };
            count += 1;
        }

        let mut key = None;
        if smallest >= TABLE_FROM {
            key = Some(TableKey::of(*node.board, readings.goal));
        }
        if let Some(answer) = key.and_then(|key| self.table.get(key, threshold)) {
            return Ok(answer);
        }
        let branches = &mut branches[..count];
        self.sort(branches, node, &children, later(threshold), size_of_no)?;
        best = best.max(self.best_branch(branches, &children, threshold, size_of_no)?);
        if let Some(key) = key {
            let nodes = self.budget.nodes - before;
            self.table.put(key, threshold, best, nodes);
        }
        Ok(best)
    }

    /// Searches the turns in order until one reaches `threshold`, and gives the best bound.
    #[inline]
    fn best_branch(
        &mut self,
        branches: &mut [Branch],
        children: &Children,
        threshold: Value,
        size_of_no: f32,
    ) -> Result<Value, Halted> {
        let board = |branch: Branch| *children.get(branch.child).board;
        let expects_no = branches.first().is_some_and(|yes| size_of_no < yes.size);
        let is_shared = expects_no && size_of_no > SHARED_ABOVE;
        let mut best = 1 - END;
        for next in 0..branches.len() {
            // A turn that the other thread has claimed is left for last.
            let mut _claim = None;
            if is_shared {
                if self.claims.is_taken(board(branches[next])) {
                    branches[next..].rotate_left(1);
                }
                _claim = Some(self.claims.take(board(branches[next])));
            }
            let Branch { child, size } = branches[next];
            let reply = self.search(children.get(child), later(1 - threshold), size)?;
            best = best.max(-earlier(reply));
            if best >= threshold {
                break;
            }
        }
        Ok(best)
    }

    /// The answer, if the tree is so small that a simpler search finds it sooner.
    #[inline]
    fn search_small(
        &mut self,
        node: Node,
        threshold: Value,
        size_of_no: f32,
    ) -> Result<Option<Value>, Halted> {
        let readings = self.move_order.readings;
        if ShallowSearch::is_near(threshold) {
            let mut shallow = ShallowSearch { readings, nodes: 0 };
            let turns = bits(node.board.occupied()).map(|slot| node.turns[slot]);
            let best = shallow.best_of(turns, threshold);
            self.budget.count(shallow.nodes)?;
            return Ok(Some(best));
        }
        match readings.goal {
            Goal::Half if size_of_no < GREEDY_BELOW => {
                let mut greedy = GreedySearch {
                    capture: readings.capture,
                    nodes: 0,
                };
                let bound = greedy.prove_loss(node).filter(|&bound| bound < threshold);
                self.budget.count(greedy.nodes)?;
                Ok(bound)
            }
            Goal::EmptyRow if node.board.shells_in_holes() <= ENDGAME_SHELLS => {
                let bound = self.endgame_bound(*node.board)?;
                // Knowing the winner does not settle a question about how soon they win.
                let is_settled = (bound > 0) == (bound >= threshold);
                Ok(if is_settled { Some(bound) } else { None })
            }
            _ => Ok(None),
        }
    }

    /// A bound that tells who wins. Counting the turns asks for it many times, so it is kept.
    fn endgame_bound(&mut self, board: PackedBoard) -> Result<Value, Halted> {
        let key = TableKey::of(board, Goal::EmptyRow);
        if let Some(bound) = self.table.get(key, ANY_WIN) {
            return Ok(bound);
        }
        let before = self.budget.nodes;
        let mut endgame = EndgameSearch {
            capture: self.move_order.readings.capture,
            endgames: self.endgames,
            budget: &mut self.budget,
        };
        let bound = endgame.bound(board)?;
        self.table
            .put(key, ANY_WIN, bound, self.budget.nodes - before);
        Ok(bound)
    }

    /// Puts the smallest proof first. Where much depends on it, the likely turns are guessed again
    /// by looking ahead.
    #[inline]
    fn sort(
        &mut self,
        branches: &mut [Branch],
        node: Node,
        children: &Children,
        threshold: Value,
        size_of_no: f32,
    ) -> Result<(), Halted> {
        let by_size = |a: &Branch, b: &Branch| a.size.total_cmp(&b.size);
        branches.sort_unstable_by(by_size);
        let [first, second, ..] = *branches else {
            return Ok(());
        };
        let is_likely = |branch: &Branch| branch.size < first.size + LIKELY_WITHIN;
        let mut nodes = 0;
        if first.size.min(size_of_no) > self.move_order.look_ahead_above && is_likely(&second) {
            for branch in branches.iter_mut().filter(|branch| is_likely(branch)) {
                let reply = children.get(branch.child);
                let size = self.move_order.look_ahead(reply, threshold, &mut nodes);
                branch.size = size - self.saving(node, reply);
            }
            branches.sort_unstable_by(by_size);
        }
        self.budget.count(nodes)
    }

    /// What the shells gained between two nodes take off the size of a proof.
    #[inline]
    fn saving(&self, node: Node, reply: Node) -> f32 {
        let gain = reply.board.flipped().get(TACHI) - node.board.get(TACHI);
        self.move_order.saving_per_shell * f32::from(gain)
    }
}
