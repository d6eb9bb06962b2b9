//! Guesses at which turn has the smallest proof. They order the search, and never decide an answer.
//!
//! The *prover* is the player who is to be shown to reach a threshold. Their proof holds one good
//! turn wherever they move, and an answer to every turn of the opponent. Its *size* is the base-2
//! logarithm of the nodes in that tree. Every threshold here is the prover's.

use super::network::Network;
use super::node::{Children, Node};
use super::value::{END, Value, later};
use crate::rules::{Capture, Goal, Readings};

/// The network, and the settings that suit it under one pair of readings.
#[derive(Clone, Copy)]
pub(super) struct MoveOrder<'a> {
    pub readings: Readings,
    pub network: &'a Network,
    /// The size of a proof that does not exist. It is a little above the largest proofs that are
    /// common under the readings. Any higher, and the network would spend its few weights on
    /// telling wins from losses, and not on telling small proofs from large ones.
    pub no_proof: f32,
    /// How much smaller a proof is taken to be for each shell that its first turn gains. All large
    /// proofs look alike to the network, so this is what chooses among them.
    pub saving_per_shell: f32,
    /// Before a proof that is larger than this, looking ahead pays for itself.
    pub look_ahead_above: f32,
}

impl MoveOrder<'_> {
    pub fn new(readings: Readings) -> Self {
        let usual = Self {
            readings,
            network: Network::fitted(readings),
            no_proof: 16.0,
            saving_per_shell: 0.1,
            look_ahead_above: 9.5,
        };
        match (readings.goal, readings.capture) {
            (Goal::Half, Capture::EitherRow) => usual,
            (Goal::Half, Capture::OpponentRow) => Self {
                no_proof: 24.0,
                ..usual
            },
            (Goal::EmptyRow, _) => Self {
                no_proof: 24.0,
                saving_per_shell: 0.3,
                look_ahead_above: 12.0,
                ..usual
            },
        }
    }

    /// The size for a node in which the opponent is next, straight from the network.
    #[inline]
    pub fn guess(self, node: Node, threshold: Value) -> f32 {
        self.known_size(node, false, threshold)
            .unwrap_or_else(|| self.network.guess(node, threshold))
    }

    /// As [`Self::guess`], after looking one turn of each player's further. Adds to `nodes`.
    pub fn look_ahead(self, node: Node, threshold: Value, nodes: &mut u64) -> f32 {
        if let Some(size) = self.known_size(node, false, threshold) {
            return size;
        }
        let mut children = Children::default();
        children.fill(node, self.readings);
        *nodes += children.iter().len() as u64;
        let below: f32 = children
            .iter()
            .map(|child| self.smallest(child, later(threshold), nodes).exp2())
            .sum();
        (1.0 + below).log2().min(self.no_proof)
    }

    /// The size for a node in which the prover is next, and takes the turn with the smallest proof.
    pub fn smallest(self, node: Node, threshold: Value, nodes: &mut u64) -> f32 {
        if let Some(size) = self.known_size(node, true, threshold) {
            return size;
        }
        let mut children = Children::default();
        children.fill(node, self.readings);
        *nodes += children.iter().len() as u64;
        children
            .iter()
            .map(|child| self.guess(child, later(threshold)))
            .fold(self.no_proof, f32::min)
    }

    /// The size, if no guess is needed: someone wins at once, or the threshold's turns have run out.
    /// A prover with a negative threshold has only to last that long, and any other to win by then.
    #[inline]
    fn known_size(self, node: Node, prover_is_next: bool, threshold: Value) -> Option<f32> {
        let turns_left = END - threshold.abs();
        let must_only_last = threshold < 0;
        let succeeds = if turns_left > 0 && node.wins_at_once(self.readings.goal) {
            prover_is_next
        } else if turns_left <= 1 + i32::from(must_only_last) {
            must_only_last
        } else {
            return None;
        };
        Some(if succeeds { 0.0 } else { self.no_proof })
    }
}
