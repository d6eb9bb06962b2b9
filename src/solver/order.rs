//! Guesses at which turn has the smallest proof. They order the search, and never decide an answer.
//!
//! The *prover* is the player who is to be shown to reach a threshold. Their proof holds one good
//! turn wherever they move, and an answer to every turn of the opponent. Its *cost* is the base-2
//! logarithm of the nodes in that tree. Every threshold here is the prover's.

use super::network::Network;
use super::node::{Children, Node};
use super::value::{END, Value, later};
use crate::rules::Readings;

#[derive(Clone, Copy)]
pub(super) struct MoveOrder<'a> {
    pub readings: Readings,
    pub network: &'a Network,
}

impl MoveOrder<'_> {
    pub fn fitted(readings: Readings) -> Self {
        Self {
            readings,
            network: Network::fitted(readings),
        }
    }

    /// The cost of a node in which the opponent is next, straight from the network.
    #[inline]
    pub fn glance(self, node: Node, threshold: Value) -> f32 {
        self.settled(node, false, threshold)
            .unwrap_or_else(|| self.network.guess(node, threshold))
    }

    /// As [`Self::glance`], after looking one turn of each player's further. Adds to `nodes`.
    pub fn study(self, node: Node, threshold: Value, nodes: &mut u64) -> f32 {
        self.settled(node, false, threshold).unwrap_or_else(|| {
            let mut children = Children::default();
            children.fill(node, self.readings);
            *nodes += children.iter().len() as u64;
            let size: f32 = children
                .iter()
                .map(|child| self.cheapest_turn(child, later(threshold), nodes).exp2())
                .sum();
            (1.0 + size).log2().min(self.failure())
        })
    }

    /// The cost of a node in which the prover is next.
    pub fn cheapest_turn(self, node: Node, threshold: Value, nodes: &mut u64) -> f32 {
        self.settled(node, true, threshold).unwrap_or_else(|| {
            let mut children = Children::default();
            children.fill(node, self.readings);
            *nodes += children.iter().len() as u64;
            children
                .iter()
                .map(|child| self.glance(child, later(threshold)))
                .fold(self.failure(), f32::min)
        })
    }

    /// The cost of a proof that does not exist. It is set a little above the largest proofs that
    /// are common under the readings. Any higher, and the network would spend its few weights on
    /// telling wins from losses, and not on telling small proofs from large ones.
    #[inline]
    pub fn failure(self) -> f32 {
        if self.readings == Readings::default() {
            17.0
        } else {
            24.0
        }
    }

    /// The cost, if no guess is needed: someone wins at once, or the threshold's turns have run out.
    /// A prover with a negative threshold has only to last that long, and any other to win by then.
    #[inline]
    fn settled(self, node: Node, prover_is_next: bool, threshold: Value) -> Option<f32> {
        let (turns_left, must_only_last) = (END - threshold.abs(), threshold < 0);
        let succeeds = if turns_left > 0 && node.wins_at_once(self.readings.goal) {
            Some(prover_is_next)
        } else {
            (turns_left <= 1 + i32::from(must_only_last)).then_some(must_only_last)
        };
        succeeds.map(|succeeds| if succeeds { 0.0 } else { self.failure() })
    }
}
