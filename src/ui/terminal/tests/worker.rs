//! Jobs in the background. Each test waits for messages, and never for a time.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::ui::terminal::worker::{Outbox, Worker};

/// A job that runs until it is cancelled.
const ENDLESS: &str = "endless";

fn work(job: &'static str, outbox: &Outbox<String>) {
    outbox.send(format!("{job} so far"));
    while job == ENDLESS && !outbox.is_cancelled() {
        std::thread::sleep(Duration::from_millis(1));
    }
    outbox.send(format!("{job} done"));
}

/// Only a hang takes this long.
#[track_caller]
fn next(messages: &Receiver<String>) -> String {
    messages.recv_timeout(Duration::from_secs(30)).unwrap()
}

#[test]
fn an_unwanted_search_is_cancelled_and_heard_no_more() {
    let (sender, messages) = channel();
    let mut worker = Worker::new(sender, work);
    worker.set_job(Some(ENDLESS));
    assert_eq!(next(&messages), "endless so far");
    // A job starts only when the one before it has ended.
    worker.set_job(Some("short"));
    assert_eq!(next(&messages), "short so far");
    assert_eq!(next(&messages), "short done");
}

#[test]
fn with_no_job_wanted_the_thread_ends() {
    let (sender, messages) = channel();
    let mut worker = Worker::new(sender, work);
    worker.set_job(Some(ENDLESS));
    next(&messages);
    worker.set_job(None);
    drop(worker);
    let end = messages.recv_timeout(Duration::from_secs(30));
    assert_eq!(end, Err(std::sync::mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_job_runs_again_only_after_it_has_finished() {
    let (sender, messages) = channel();
    let mut worker = Worker::new(sender, work);
    worker.set_job(Some("short"));
    next(&messages);
    next(&messages);
    worker.finished(&"another");
    worker.set_job(Some("short"));
    worker.finished(&"short");
    worker.set_job(Some("short"));
    drop(worker);
    let rest: Vec<String> = messages.iter().collect();
    assert_eq!(rest, ["short so far", "short done"]);
}
