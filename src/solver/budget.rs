//! Counting a search's work, and ending it early.

use std::time::{Duration, Instant};

/// Polled often from any search thread; true ends the search within a few milliseconds. The caller
/// folds deadlines and cancelling into it.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A [`Stop`] that turns true once `limit` has passed.
pub fn deadline(limit: Duration) -> impl Fn() -> bool + Sync {
    let start = Instant::now();
    move || start.elapsed() >= limit
}

/// Well under a millisecond of search.
const NODES_PER_POLL: u64 = 512;

/// The search was stopped, or ran out of nodes, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Halted;

/// Counts nodes: positions from which every hole was sown.
pub(super) struct NodeBudget<'a> {
    pub nodes: u64,
    limit: u64,
    next_poll: u64,
    stop: Stop<'a>,
}

impl<'a> NodeBudget<'a> {
    pub fn new(limit: u64, stop: Stop<'a>) -> Self {
        Self {
            nodes: 0,
            limit,
            next_poll: NODES_PER_POLL.min(limit),
            stop,
        }
    }

    /// Adds to the count. It fails once the limit is reached, or the caller has said stop.
    #[inline]
    pub fn count(&mut self, nodes: u64) -> Result<(), Halted> {
        self.nodes += nodes;
        if self.nodes >= self.next_poll {
            if self.nodes >= self.limit || (self.stop)() {
                return Err(Halted);
            }
            self.next_poll = (self.nodes + NODES_PER_POLL).min(self.limit);
        }
        Ok(())
    }
}
