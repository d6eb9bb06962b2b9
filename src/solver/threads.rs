//! The solver's second core. No other file of the solver starts a thread.
//!
//! Two threads share their tables, so each finds there what the other has proven. They do best on
//! different holes. When they are on the same one, and every turn of a node has to be searched,
//! each puts off any turn that the other is searching until it has tried the rest.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::budget::{Halted, Stop};
use super::table::rank;
use super::value::Value;
use crate::rules::board::PackedBoard;

/// Runs `here` on this thread and `there` on another. The second result is missing if that
/// thread could not start, or panicked.
pub(super) fn join<A, B: Send>(
    here: impl FnOnce() -> A,
    there: impl FnOnce() -> B + Send,
) -> (A, Option<B>) {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, there);
        (here(), other.ok().and_then(|other| other.join().ok()))
    })
}

/// An answer, and the nodes that it took.
type Attempt = (Result<Value, Halted>, u64);

/// Runs the same attempt on two threads. The first to end stops the other.
pub(super) fn race(stop: Stop, attempt: impl Fn(Stop) -> Attempt + Sync) -> Attempt {
    let ended = AtomicBool::new(false);
    let run = || {
        let should_stop = || ended.load(Relaxed) || stop();
        let result = attempt(&should_stop);
        ended.store(true, Relaxed);
        result
    };
    let ((answer, nodes), other) = join(run, run);
    let (other_answer, other_nodes) = other.unwrap_or((Err(Halted), 0));
    (answer.or(other_answer), nodes + other_nodes)
}

/// It is a prime, so that the boards spread evenly over the flags.
const FLAGS: usize = 4093;

/// The boards that a thread is searching now. Boards may share a flag: a mistake changes only the
/// order of the search.
pub(super) struct Claims([AtomicBool; FLAGS]);

/// Lets go of its board when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicBool);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicBool::new(false) }; FLAGS])
    }

    pub fn is_taken(&self, board: PackedBoard) -> bool {
        self.flag(board).load(Relaxed)
    }

    pub fn take(&self, board: PackedBoard) -> Claim<'_> {
        let flag = self.flag(board);
        flag.store(true, Relaxed);
        Claim(flag)
    }

    fn flag(&self, board: PackedBoard) -> &AtomicBool {
        &self.0[(rank(board) % FLAGS as u64) as usize]
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(false, Relaxed);
    }
}
