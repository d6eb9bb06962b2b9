//! The exact search: does the mover's score reach a bar?

use super::meter::{Halted, Meter};
use super::order::lead;
use super::score::{END, Score, earlier, later};
use super::table::{Key, Table};
use crate::rules::Readings;
use crate::rules::board::{Board, Next, ROW};

/// One thread's search.
pub(super) struct Proof<'a> {
    pub readings: Readings,
    pub table: &'a Table,
    pub meter: Meter<'a>,
}

impl Proof<'_> {
    /// A lower bound on the mover's score if it reaches `bar`, and else an upper bound below `bar`.
    pub fn test(&mut self, board: Board, bar: Score) -> Result<Score, Halted> {
        if bar >= END {
            return Ok(END - 1);
        } else if bar <= 1 - END {
            return Ok(1 - END);
        }
        let Readings { capture, goal } = self.readings;
        let key = Key::of(board, goal);
        let mut bounds = self.table.get(key);
        if let Some(answer) = bounds.answer(bar) {
            return Ok(answer);
        }
        let before = self.meter.nodes;
        self.meter.count(1)?;
        let mut children = [(0, board, false); ROW];
        let mut count = 0;
        for after in board.turns(capture) {
            children[count] = match after.next(goal) {
                Next::MoverWon => return Ok(END - 1),
                Next::MoverLost => continue,
                Next::OtherPasses => (i32::MIN, after, true),
                Next::OtherMoves => {
                    let other = after.flipped();
                    let replies = other.turns(capture).map(|reply| lead(reply, goal));
                    (replies.max().unwrap_or(0), other, false)
                }
            };
            count += 1;
        }
        children[..count].sort_by_key(|child| child.0);
        let mut best = 1 - END;
        for &(_, child, again) in &children[..count] {
            best = best.max(earlier(if again {
                self.test(child, later(bar))?
            } else {
                -self.test(child, later(1 - bar))?
            }));
            if best >= bar {
                break;
            }
        }
        bounds.learn(bar, best);
        self.table.put(key, bounds, self.meter.nodes - before);
        Ok(best)
    }
}
