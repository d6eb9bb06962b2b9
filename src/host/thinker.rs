//! Runs the solver, on this thread or beside it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::solver::{Answer, Job};

/// A test that turns true once `limit` has passed.
pub fn deadline(limit: Option<Duration>) -> impl Fn() -> bool + Sync {
    let start = Instant::now();
    move || limit.is_some_and(|limit| start.elapsed() >= limit)
}

/// Waits for a job's answer.
pub fn think(job: &Job) -> Answer {
    job.run(&deadline(job.time_limit()), &mut |_| {})
}

/// Runs one job at a time in the background. With no job there is no thread.
#[derive(Debug, Default)]
pub struct Thinker {
    job: Option<Job>,
    cancelled: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Thinker {
    /// Makes `wanted` the running job. `report` gets each answer, and whether it is the last.
    pub fn pursue(
        &mut self,
        wanted: Option<Job>,
        report: impl Fn(&Job, Answer, bool) + Send + 'static,
    ) {
        if wanted == self.job {
            return;
        }
        self.cancelled.store(true, Ordering::Relaxed);
        self.job.clone_from(&wanted);
        let Some(job) = wanted else { return };
        self.cancelled = Arc::default();
        let (cancelled, previous) = (Arc::clone(&self.cancelled), self.thread.take());
        self.thread = Some(thread::spawn(move || {
            // Waiting here, not on the UI thread, keeps to one search's memory without delaying a key.
            previous.map(JoinHandle::join);
            let is_cancelled = || cancelled.load(Ordering::Relaxed);
            let report = |answer, last| {
                if !is_cancelled() {
                    report(&job, answer, last);
                }
            };
            let out_of_time = deadline(job.time_limit());
            if !is_cancelled() {
                report(
                    job.run(&|| is_cancelled() || out_of_time(), &mut |answer| {
                        report(answer, false)
                    }),
                    true,
                );
            }
        }));
    }

    /// Notes that a job has given its last answer, so that asking for it again runs it again.
    pub fn finished(&mut self, job: &Job) {
        self.job.take_if(|running| running == job);
    }
}
