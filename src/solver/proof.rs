//! The exact search: does the mover's score reach a bar?

use super::guide::Guide;
use super::horizon::Horizon;
use super::meter::{Halted, Meter};
use super::node::{Children, Node, turns_of};
use super::score::{END, Score, earlier, later};
use super::table::{Key, Table};
use crate::rules::board::{Board, ROW, bits};

/// Before a proof that costs more than this, the likely turns are worth a closer look.
const STUDY_ABOVE: f32 = 9.5;
/// A turn is likely if it costs no more than this above the cheapest.
const LIKELY_WITHIN: f32 = 3.5;

/// One thread's search.
pub(super) struct Proof<'a> {
    pub guide: Guide<'a>,
    pub table: &'a Table,
    pub meter: Meter<'a>,
    /// Where every turn has to be refuted, a helper starts from the other end, and the two threads
    /// meet through the table.
    pub is_helper: bool,
}

impl Proof<'_> {
    /// A lower bound on the mover's score if it reaches `bar`, and else an upper bound below `bar`.
    pub fn test(&mut self, board: Board, bar: Score) -> Result<Score, Halted> {
        let readings = self.guide.readings;
        let node = Node {
            board: &board,
            turns: &turns_of(board, readings.capture),
        };
        if node.wins_at_once(readings.goal) {
            return Ok(END - 1);
        }
        self.search(node, bar, self.guide.glance(node, 1 - bar))
    }

    /// As [`Self::test`], for a mover who cannot win at once. `refutation` is the guessed cost of
    /// proving that the mover falls short.
    fn search(&mut self, node: Node, bar: Score, refutation: f32) -> Result<Score, Halted> {
        let readings = self.guide.readings;
        if node.must_pass() {
            return Ok(-self.test(node.board.flipped(), 1 - bar)?);
        } else if Horizon::is_near(bar) {
            let mut horizon = Horizon { readings, nodes: 0 };
            let best = horizon.best_of(
                bits(node.board.occupied()).map(|slot| node.turns[slot]),
                bar,
            );
            return self.meter.count(horizon.nodes).map(|()| best);
        }
        let key = Key::of(*node.board, readings.goal);
        let mut bounds = self.table.get(key);
        if let Some(answer) = bounds.answer(bar) {
            return Ok(answer);
        }

        let before = self.meter.nodes;
        let mut children = Children::default();
        children.fill(node, readings);
        let (mut best, mut order, mut count) = (1 - END, [(0.0, 0); ROW], 0);
        for (index, child) in children.iter().enumerate() {
            if child.wins_at_once(readings.goal) {
                best = 2 - END;
            } else {
                order[count] = (self.guide.network.guess(child, later(bar)), index);
                count += 1;
            }
        }
        let order = &mut order[..count];
        self.arrange(order, &children, later(bar), refutation)?;
        for &(cost, index) in &*order {
            best = best.max(-earlier(self.search(
                children.get(index),
                later(1 - bar),
                cost,
            )?));
            if best >= bar {
                break;
            }
        }
        bounds.learn(bar, best);
        self.table.put(key, bounds, self.meter.nodes - before);
        Ok(best)
    }

    /// Puts children, each given by its cost and index, in the order to search them in.
    #[inline]
    fn arrange(
        &mut self,
        order: &mut [(f32, usize)],
        children: &Children,
        bar: Score,
        refutation: f32,
    ) -> Result<(), Halted> {
        let sort = |order: &mut [(f32, usize)]| order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut nodes = children.iter().len() as u64;
        sort(order);
        if let [(cheapest, _), (next, _), ..] = *order {
            let is_likely = |cost: f32| cost < cheapest + LIKELY_WITHIN;
            if cheapest.min(refutation) > STUDY_ABOVE && is_likely(next) {
                for (cost, index) in order.iter_mut().filter(|(cost, _)| is_likely(*cost)) {
                    *cost = self.guide.study(children.get(*index), bar, &mut nodes);
                }
                sort(order);
            }
            if self.is_helper && refutation < order[0].0 {
                order.reverse();
            }
        }
        self.meter.count(nodes)
    }
}
