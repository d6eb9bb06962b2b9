//! The exact search for a bar that only a few turns can decide. So small a tree is searched faster
//! than it could be ordered or looked up.

use super::score::{END, Score, earlier, later};
use crate::rules::board::{Board, Next};
use crate::rules::{Goal, Readings};

const TURNS: Score = 7;

pub(super) struct Horizon {
    pub readings: Readings,
    pub nodes: u64,
}

impl Horizon {
    pub fn is_near(bar: Score) -> bool {
        END - bar.abs() <= TURNS
    }

    /// Given the board after each of the mover's turns: a lower bound on the mover's score if it
    /// reaches `bar`, and else an upper bound below `bar`.
    #[inline]
    pub fn best_of(&mut self, turns: impl Iterator<Item = Board>, bar: Score) -> Score {
        let mut best = 1 - END;
        for after in turns {
            best = best.max(match after.next(self.readings.goal, crate::rules::HALF) {
                Next::MoverWon => END - 1,
                Next::MoverLost => 1 - END,
                Next::OtherPasses => earlier(self.test(after, later(bar))),
                Next::OtherMoves => -earlier(self.test(after.flipped(), later(1 - bar))),
            });
            if best >= bar {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn test(&mut self, board: Board, bar: Score) -> Score {
        // Only by emptying the other row can a player lose on their own turn.
        let worst = if self.readings.goal == Goal::Half {
            2 - END
        } else {
            1 - END
        };
        match bar {
            END.. => END - 1,
            _ if bar <= worst => worst,
            _ => self.expand(board, bar),
        }
    }

    #[inline(never)]
    fn expand(&mut self, board: Board, bar: Score) -> Score {
        self.nodes += 1;
        self.best_of(board.turns(self.readings.capture), bar)
    }
}
