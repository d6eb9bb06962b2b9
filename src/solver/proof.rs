//! The exact search: does the mover's value reach a threshold?

use super::budget::{Halted, NodeBudget};
use super::node::{Children, Node, turns_of};
use super::order::MoveOrder;
use super::shallow::ShallowSearch;
use super::table::{Key, Table};
use super::value::{END, Value, earlier, later};
use crate::rules::board::{PackedBoard, ROW, bits};

/// Before a proof that costs more than this, the likely turns are worth a closer look.
const STUDY_ABOVE: f32 = 9.5;
/// A turn is likely if it costs no more than this above the cheapest.
const LIKELY_WITHIN: f32 = 3.5;

/// One thread's search.
pub(super) struct Proof<'a> {
    pub move_order: MoveOrder<'a>,
    pub table: &'a Table,
    pub budget: NodeBudget<'a>,
    /// Where every turn has to be refuted, a helper starts from the other end, and the two threads
    /// meet through the table.
    pub is_helper: bool,
}

impl Proof<'_> {
    /// A lower bound on the mover's value if it reaches `threshold`, and else an upper bound below `threshold`.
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

    /// As [`Self::test`], for a mover who cannot win at once. `refutation` is the guessed cost of
    /// proving that the mover falls short.
    fn search(&mut self, node: Node, threshold: Value, refutation: f32) -> Result<Value, Halted> {
        let readings = self.move_order.readings;
        if node.must_pass() {
            return Ok(-self.test(node.board.flipped(), 1 - threshold)?);
        } else if ShallowSearch::is_near(threshold) {
            let mut shallow = ShallowSearch { readings, nodes: 0 };
            let best = shallow.best_of(
                bits(node.board.occupied()).map(|slot| node.turns[slot]),
                threshold,
            );
            return self.budget.count(shallow.nodes).map(|()| best);
        }
        let key = Key::of(*node.board, readings.goal);
        if let Some(answer) = self.table.get(key, threshold) {
            return Ok(answer);
        }

        let before = self.budget.nodes;
        let mut children = Children::default();
        children.fill(node, readings);
        let (mut best, mut order, mut count) = (1 - END, [(0.0, 0); ROW], 0);
        for (index, child) in children.iter().enumerate() {
            if child.wins_at_once(readings.goal) {
                best = 2 - END;
            } else {
                order[count] = (
                    self.move_order.network.guess(child, later(threshold)),
                    index,
                );
                count += 1;
            }
        }
        let order = &mut order[..count];
        self.arrange(order, &children, later(threshold), refutation)?;
        for &(cost, index) in &*order {
            best = best.max(-earlier(self.search(
                children.get(index),
                later(1 - threshold),
                cost,
            )?));
            if best >= threshold {
                break;
            }
        }
        self.table
            .put(key, threshold, best, self.budget.nodes - before);
        Ok(best)
    }

    /// Puts children, each given by its cost and index, in the order to search them in.
    #[inline]
    fn arrange(
        &mut self,
        order: &mut [(f32, usize)],
        children: &Children,
        threshold: Value,
        refutation: f32,
    ) -> Result<(), Halted> {
        let sort = |order: &mut [(f32, usize)]| order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut nodes = children.iter().len() as u64;
        sort(order);
        if let [(cheapest, _), (next, _), ..] = *order {
            let is_likely = |cost: f32| cost < cheapest + LIKELY_WITHIN;
            if cheapest.min(refutation) > STUDY_ABOVE && is_likely(next) {
                for (cost, index) in order.iter_mut().filter(|(cost, _)| is_likely(*cost)) {
                    *cost = self
                        .move_order
                        .study(children.get(*index), threshold, &mut nodes);
                }
                sort(order);
            }
            if self.is_helper && refutation < order[0].0 {
                order.reverse();
            }
        }
        self.budget.count(nodes)
    }
}
