//! The solver's second core. No other file of the solver starts a thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::budget::{Halted, Stop};
use super::value::Value;

/// An answer, and the nodes that it took.
type Attempt = (Result<Value, Halted>, u64);

/// Runs `attempt` here and, with `true`, on a helper thread. The first to end stops the other.
pub(super) fn race(stop: Stop, attempt: impl Fn(Stop, bool) -> Attempt + Sync) -> Attempt {
    let ended = AtomicBool::new(false);
    let run = |is_helper| {
        let attempt = attempt(&|| ended.load(Relaxed) || stop(), is_helper);
        ended.store(true, Relaxed);
        attempt
    };
    thread::scope(|scope| {
        // If the system has no thread to give, this one does it all.
        let helper = thread::Builder::new().spawn_scoped(scope, || run(true));
        let (answer, nodes) = run(false);
        let (helped, more) = helper
            .ok()
            .and_then(|helper| helper.join().ok())
            .unwrap_or((Err(Halted), 0));
        (answer.or(helped), nodes + more)
    })
}
