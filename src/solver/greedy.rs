//! A cheap proof for a player who is far ahead: that gaining the most shells each turn wins.
//!
//! Most of any proof is made of such small trees, after a bad turn by the loser. Here they need no
//! network and no table. If greed does not win soon, nothing is learned, and the full search runs.

use super::node::{Children, Node, need, turns_of};
use super::value::{END, Value, earlier};
use crate::rules::board::{ROW, TACHI};
use crate::rules::{Capture, Goal, Readings};

/// An attempt is given up after this many nodes.
const MOST_NODES: u64 = 200;

/// One attempt at a greedy proof under the goal `half`, and the nodes that it has taken.
pub(super) struct GreedySearch {
    pub capture: Capture,
    pub nodes: u64,
}

impl GreedySearch {
    fn readings(&self) -> Readings {
        Readings {
            capture: self.capture,
            goal: Goal::Half,
        }
    }

    /// An upper bound on the value of a mover who cannot win at once, if they are shown to lose.
    ///
    /// A pass is counted as a turn here. That can only overstate how long the loser lasts.
    pub fn prove_loss(&mut self, node: Node) -> Option<Value> {
        let mut children = Children::default();
        // Most lines end with the winner a shell or two short, and those need not be sown.
        children.fill_where(node, self.readings(), |board| {
            board.sure_gain() < need(board)
        });
        self.nodes += children.iter().len() as u64;
        let mut best = 2 - END;
        for child in children.iter() {
            if !child.wins_at_once(Goal::Half) {
                best = best.max(-earlier(self.prove_win(child)?));
            }
        }
        Some(best)
    }

    /// A lower bound on the value of a mover who cannot win at once, if they are shown to win.
    fn prove_win(&mut self, node: Node) -> Option<Value> {
        let mut appeals: [_; ROW] = std::array::from_fn(|slot| appeal(node, slot));
        while self.nodes < MOST_NODES {
            let slot = (0..ROW).max_by_key(|&slot| appeals[slot])?;
            if appeals[slot] == 0 {
                break;
            }
            appeals[slot] = 0;
            let board = node.turns[slot].flipped();
            let child = Node {
                board: &board,
                turns: &turns_of(board, self.capture),
            };
            self.nodes += 1;
            if !child.wins_at_once(Goal::Half)
                && let Some(value) = self.prove_loss(child)
            {
                return Some(-earlier(value));
            }
        }
        None
    }
}

/// How good a turn looks, or zero for an empty slot. The shells that it gains count most. It also
/// helps to leave few replies to answer, and to keep the holes near the tachi for easy gains later.
fn appeal(node: Node, slot: usize) -> u32 {
    let after = node.turns[slot];
    let replies = u32::from(after.flipped().occupied_holes());
    let appeal = 4 * u32::from(after.get(TACHI)) + 2 * (ROW as u32 - replies) + (ROW - slot) as u32;
    // The turn from an empty slot changes nothing, so the first one serves as a pass.
    let is_playable = node.board.occupied().max(1) >> slot & 1 == 1;
    if is_playable { appeal } else { 0 }
}
