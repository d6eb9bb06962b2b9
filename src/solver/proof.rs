//! The exact search: does the mover's value reach a threshold?
//!
//! A "yes" needs one turn that reaches it, and a "no" needs every turn to fail. A *cost* is a guess
//! at the size of such a proof (see `order`), and decides only how and in what order to look.

use super::budget::{Halted, NodeBudget};
use super::greedy::GreedySearch;
use super::node::{Children, Node, turns_of};
use super::order::MoveOrder;
use super::shallow::ShallowSearch;
use super::table::{Key, Table};
use super::threads::Claims;
use super::value::{END, Value, earlier, later};
use crate::rules::Goal;
use crate::rules::board::{PackedBoard, ROW, bits};

/// A "no" that costs less than this is tried with the greedy search first.
const GREEDY_BELOW: f32 = 4.5;
/// A "no" that costs less than this is so sure that every turn will be searched, in any order.
const UNORDERED_BELOW: f32 = 7.0;
/// A "no" that costs more than this is worth sharing between two threads.
const SHARED_ABOVE: f32 = 6.0;
/// Before a proof that costs more than this, the likely turns are worth a closer look.
const STUDY_ABOVE: f32 = 9.5;
/// A turn is likely if it costs no more than this above the cheapest.
const LIKELY_WITHIN: f32 = 3.5;

/// A turn to search: the cost of a "yes" through it, and its place among the children.
type Branch = (f32, usize);

/// One thread's search.
pub(super) struct Proof<'a> {
    pub move_order: MoveOrder<'a>,
    pub table: &'a Table,
    pub budget: NodeBudget<'a>,
    /// Present when another thread is on the same question.
    pub claims: Option<&'a Claims>,
}

impl Proof<'_> {
    /// A lower bound on the mover's value if it reaches `threshold`, and else an upper bound below
    /// `threshold`.
    pub fn test(&mut self, board: PackedBoard, threshold: Value) -> Result<Value, Halted> {
        let readings = self.move_order.readings;
        let node = Node {
            board: &board,
            turns: &turns_of(board, readings.capture),
        };
        if node.wins_at_once(readings.goal) {
            return Ok(END - 1);
        }
        self.search(node, threshold, self.move_order.glance(node, 1 - threshold))
    }

    /// As [`Self::test`], for a mover who cannot win at once.
    fn search(&mut self, node: Node, threshold: Value, cost_of_no: f32) -> Result<Value, Halted> {
        let readings = self.move_order.readings;
        if node.must_pass() {
            return Ok(-self.test(node.board.flipped(), 1 - threshold)?);
        } else if let Some(answer) = self.search_small(node, threshold, cost_of_no)? {
            return Ok(answer);
        }
        let key = Key::of(*node.board, readings.goal);
        if let Some(answer) = self.table.get(key, threshold) {
            return Ok(answer);
        }

        let before = self.budget.nodes;
        let mut children = Children::default();
        children.fill(node, readings);
        self.budget.count(children.iter().len() as u64)?;
        let (mut best, mut branches, mut count) = (1 - END, [(0.0, 0); ROW], 0);
        for (place, child) in children.iter().enumerate() {
            if child.wins_at_once(readings.goal) {
                best = 2 - END;
                continue;
            }
            let cost = if cost_of_no < UNORDERED_BELOW {
                self.move_order.failure()
            } else {
                self.move_order.network.guess(child, later(threshold))
            };
            branches[count] = (cost, place);
            count += 1;
        }
        let branches = &mut branches[..count];
        self.arrange(branches, &children, later(threshold), cost_of_no)?;

        let expects_no = branches.first().is_some_and(|first| cost_of_no < first.0);
        let claims = self
            .claims
            .filter(|_| expects_no && cost_of_no > SHARED_ABOVE);
        for next in 0..count {
            let board = |(_, place): Branch| *children.get(place).board;
            if claims.is_some_and(|claims| claims.is_taken(board(branches[next]))) {
                branches[next..].rotate_left(1);
            }
            let _claim = claims.map(|claims| claims.take(board(branches[next])));
            let (cost, place) = branches[next];
            let reply = self.search(children.get(place), later(1 - threshold), cost)?;
            best = best.max(-earlier(reply));
            if best >= threshold {
                break;
            }
        }
        self.table
            .put(key, threshold, best, self.budget.nodes - before);
        Ok(best)
    }

    /// The answer, if the tree is so small that a simpler search finds it sooner.
    #[inline]
    fn search_small(
        &mut self,
        node: Node,
        threshold: Value,
        cost_of_no: f32,
    ) -> Result<Option<Value>, Halted> {
        let readings = self.move_order.readings;
        if ShallowSearch::is_near(threshold) {
            let mut shallow = ShallowSearch { readings, nodes: 0 };
            let turns = bits(node.board.occupied()).map(|slot| node.turns[slot]);
            let best = shallow.best_of(turns, threshold);
            self.budget.count(shallow.nodes).map(|()| Some(best))
        } else if cost_of_no < GREEDY_BELOW && readings.goal == Goal::Half {
            let mut greedy = GreedySearch { readings, nodes: 0 };
            let bound = greedy.refute(node).filter(|&bound| bound < threshold);
            self.budget.count(greedy.nodes).map(|()| bound)
        } else {
            Ok(None)
        }
    }

    /// Puts the cheapest branch first.
    #[inline]
    fn arrange(
        &mut self,
        branches: &mut [Branch],
        children: &Children,
        threshold: Value,
        cost_of_no: f32,
    ) -> Result<(), Halted> {
        let sort = |branches: &mut [Branch]| branches.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        sort(branches);
        let [(cheapest, _), (second, _), ..] = *branches else {
            return Ok(());
        };
        let is_likely = |cost: f32| cost < cheapest + LIKELY_WITHIN;
        let mut nodes = 0;
        if cheapest.min(cost_of_no) > STUDY_ABOVE && is_likely(second) {
            for (cost, place) in branches.iter_mut().filter(|(cost, _)| is_likely(*cost)) {
                *cost = self
                    .move_order
                    .study(children.get(*place), threshold, &mut nodes);
            }
            sort(branches);
        }
        self.budget.count(nodes)
    }
}
