//! The exact search for a threshold that only a few turns can decide. So small a tree is searched
//! faster than it could be ordered or looked up.

use super::node::FINISH;
use super::value::{END, Value, earlier, later};
use crate::rules::board::{AfterTurn, PackedBoard};
use crate::rules::{Goal, Readings};

/// The most turns that a near threshold allows.
const TURNS: Value = 7;

/// One such search, and the nodes that it has taken.
pub(super) struct ShallowSearch {
    pub readings: Readings,
    pub nodes: u64,
}

impl ShallowSearch {
    pub fn is_near(threshold: Value) -> bool {
        END - threshold.abs() <= TURNS
    }

    /// Given the board after each of the mover's turns: a lower bound on the mover's value if it
    /// reaches `threshold`, and else an upper bound below `threshold`.
    #[inline]
    pub fn best_of(&mut self, turns: impl Iterator<Item = PackedBoard>, threshold: Value) -> Value {
        let mut best = 1 - END;
        for after in turns {
            best = best.max(match after.after_turn(self.readings.goal, FINISH) {
                AfterTurn::MoverWon => END - 1,
                AfterTurn::MoverLost => 1 - END,
                AfterTurn::OtherPasses => earlier(self.bound(after, later(threshold))),
                AfterTurn::OtherMoves => {
                    -earlier(self.bound(after.flipped(), later(1 - threshold)))
                }
            });
            if best >= threshold {
                break;
            }
        }
        best
    }

    /// Answers without sowing where no turn could change the answer.
    #[inline(always)]
    fn bound(&mut self, board: PackedBoard, threshold: Value) -> Value {
        // Only by emptying the other row can a player lose on their own turn.
        let worst = if self.readings.goal == Goal::Half {
            2 - END
        } else {
            1 - END
        };
        if threshold >= END {
            END - 1
        } else if threshold <= worst {
            worst
        } else {
            self.expand(board, threshold)
        }
    }

    #[inline(never)]
    fn expand(&mut self, board: PackedBoard, threshold: Value) -> Value {
        self.nodes += 1;
        self.best_of(board.turns(self.readings.capture), threshold)
    }
}
