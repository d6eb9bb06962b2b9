//! The solver's second core. No other file of the solver starts a thread.
//!
//! Both threads search the same question from the top. Where every turn has to be searched, each
//! leaves the turn that the other is in for last, and by then finds its answer in the table.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::budget::{Halted, Stop};
use super::value::Value;
use crate::rules::board::PackedBoard;

/// An answer, and the nodes that it took.
type Attempt = (Result<Value, Halted>, u64);

/// Runs `attempt` here and on a helper thread. The first to end stops the other.
pub(super) fn race(stop: Stop, attempt: impl Fn(Stop, &Claims) -> Attempt + Sync) -> Attempt {
    let (ended, claims) = (
        AtomicBool::new(false),
        Claims([const { AtomicBool::new(false) }; FLAGS]),
    );
    let run = || {
        let attempt = attempt(&|| ended.load(Relaxed) || stop(), &claims);
        ended.store(true, Relaxed);
        attempt
    };
    thread::scope(|scope| {
        // If the system has no thread to give, this one does it all.
        let helper = thread::Builder::new().spawn_scoped(scope, run);
        let (answer, nodes) = run();
        let (helped, more) = helper
            .ok()
            .and_then(|helper| helper.join().ok())
            .unwrap_or((Err(Halted), 0));
        (answer.or(helped), nodes + more)
    })
}

const FLAGS: usize = 4093;

/// The boards that a thread is searching now. Boards may share a flag: a mistake changes only the
/// order of the search.
pub(super) struct Claims([AtomicBool; FLAGS]);

/// Lets go of its board when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicBool);

impl Claims {
    pub fn is_taken(&self, board: PackedBoard) -> bool {
        self.flag(board).load(Relaxed)
    }

    pub fn take(&self, board: PackedBoard) -> Claim<'_> {
        self.flag(board).store(true, Relaxed);
        Claim(self.flag(board))
    }

    fn flag(&self, board: PackedBoard) -> &AtomicBool {
        let hash = (0..16).fold(0_usize, |hash, slot| {
            hash.wrapping_mul(31).wrapping_add(board.get(slot).into())
        });
        &self.0[hash % FLAGS]
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(false, Relaxed);
    }
}
