//! Reads the terminal, on a thread that does nothing else.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::{Arc, Mutex};
use std::time::Instant;

use crossterm::event::Event;

#[cfg(unix)]
pub use self::unix::read_input;
#[cfg(windows)]
pub use self::windows::read_input;
use super::survey::Reply;

/// Something that a player did, or that the terminal said.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Input {
    Event(Event),
    Reply(Reply),
}

/// Tells the input thread until when an answer is expected, so that it is patient with one that
/// comes in pieces.
#[derive(Clone, Debug, Default)]
pub struct AnswerDeadline(Arc<Mutex<Option<Instant>>>);

impl AnswerDeadline {
    pub fn set(&self, deadline: Option<Instant>) {
        if let Ok(mut shared) = self.0.lock() {
            *shared = deadline;
        }
    }

    #[cfg(unix)]
    fn is_answer_due(&self) -> bool {
        let deadline = self.0.lock().ok().and_then(|shared| *shared);
        deadline.is_some_and(|deadline| Instant::now() < deadline)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_answer_is_due_only_until_its_deadline() {
        let deadline = AnswerDeadline::default();
        assert!(!deadline.is_answer_due());
        deadline.set(Some(Instant::now() + Duration::from_secs(3600)));
        assert!(deadline.is_answer_due());
        deadline.set(Some(Instant::now()));
        assert!(!deadline.is_answer_due());
    }
}
