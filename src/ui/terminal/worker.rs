//! Long work, such as a search, on a thread beside the event loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

/// Runs one job of type `J` at a time in the background, and sends the messages of type `M` that
/// it makes. With no job there is no thread.
#[derive(Debug)]
pub struct Worker<J, M> {
    work: fn(J, &Outbox<M>),
    job: Option<J>,
    /// That of the job that was started last.
    outbox: Arc<Outbox<M>>,
    thread: Option<JoinHandle<()>>,
}

/// Where a job sends what it finds, as often as it likes, and learns that it is no longer wanted.
#[derive(Debug)]
pub struct Outbox<M> {
    sender: Sender<M>,
    is_cancelled: AtomicBool,
}

impl<M> Outbox<M> {
    fn new(sender: Sender<M>) -> Arc<Self> {
        Arc::new(Self {
            sender,
            is_cancelled: AtomicBool::new(false),
        })
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// A job that has been cancelled is not heard.
    pub fn send(&self, message: M) {
        if !self.is_cancelled() {
            self.sender.send(message).ok();
        }
    }
}

impl<J: Clone + PartialEq + Send + 'static, M: Send + 'static> Worker<J, M> {
    pub fn new(sender: Sender<M>, work: fn(J, &Outbox<M>)) -> Self {
        Self {
            work,
            job: None,
            outbox: Outbox::new(sender),
            thread: None,
        }
    }

    /// Makes `wanted` the running job, unless it is already, and cancels any other.
    pub fn set_job(&mut self, wanted: Option<J>) {
        if wanted == self.job {
            return;
        }
        self.outbox.is_cancelled.store(true, Ordering::Relaxed);
        self.job.clone_from(&wanted);
        let Some(job) = wanted else { return };

        self.outbox = Outbox::new(self.outbox.sender.clone());
        let outbox = Arc::clone(&self.outbox);
        let previous = self.thread.take();
        let work = self.work;
        self.thread = Some(thread::spawn(move || {
            // Waiting here, and not in the event loop, keeps to one search's memory without
            // delaying a key.
            if let Some(previous) = previous {
                previous.join().ok();
            }
            if !outbox.is_cancelled() {
                work(job, &outbox);
            }
        }));
    }

    /// Notes that a job has given its last answer, so that asking for it again runs it again.
    pub fn finished(&mut self, job: &J) {
        self.job.take_if(|running| running == job);
    }
}
