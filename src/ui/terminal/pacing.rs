//! Keeps pictures from going out faster than the terminal reads them, or than a slow link should
//! be asked to carry them. It does no I/O, and is told the time.

use std::time::{Duration, Instant};

/// Asks what the terminal is. Every terminal answers, and in order, so the answer is also a
/// receipt for all that came before the question.
pub const RECEIPT_QUESTION: &str = "\x1b[c";
/// A receipt that takes longer is taken to be lost.
pub const PATIENCE: Duration = Duration::from_secs(5);
const BYTES_A_SECOND: f64 = 400_000.0;
/// Frames may run this far ahead of that rate, so that one after a quiet spell never waits.
const HEAD_START: Duration = Duration::from_millis(50);
/// Long enough that three previews at most fit in a second. A whole picture earns no more.
const LONGEST_PAUSE: Duration = Duration::from_millis(350);

/// Says when the next frame may be sent. At most one receipt is ever owed.
#[derive(Debug)]
pub struct Pacing {
    /// When to stop waiting for the receipt that is owed.
    receipt_deadline: Option<Instant>,
    /// Whether that receipt is for a picture. Frames do not wait for the answer to a mere question.
    is_picture_unread: bool,
    /// When all the pictures so far would have gone, at the steady rate.
    sent_by: Instant,
    /// A player is waiting to see what a key did, so the next frame ignores the rate.
    is_hurried: bool,
}

impl Pacing {
    pub fn new(now: Instant) -> Self {
        Self {
            receipt_deadline: None,
            is_picture_unread: false,
            sent_by: now,
            is_hurried: false,
        }
    }

    pub fn may_ask(&self) -> bool {
        self.receipt_deadline.is_none()
    }

    /// Notes that a receipt has been asked for, and how long it is worth waiting for.
    pub fn on_question(&mut self, deadline: Instant) {
        self.receipt_deadline = Some(deadline);
    }

    pub fn on_key(&mut self) {
        self.is_hurried = true;
    }

    pub fn on_frame(&mut self) {
        self.is_hurried = false;
    }

    pub fn on_picture(&mut self, bytes: usize, now: Instant) {
        let sending_time = Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND);
        let sent_by = self.sent_by.max(now) + sending_time;
        self.sent_by = sent_by.min(now + HEAD_START + LONGEST_PAUSE);
        self.is_picture_unread = true;
    }

    pub fn on_receipt(&mut self) {
        self.receipt_deadline = None;
        self.is_picture_unread = false;
    }

    /// When to stop waiting for an answer, if one is owed. That time may have passed.
    pub fn receipt_deadline(&self) -> Option<Instant> {
        self.receipt_deadline
    }

    /// How long the next frame must wait, unless a receipt comes first.
    pub fn delay(&self, now: Instant) -> Duration {
        let backlog = self.sent_by.saturating_duration_since(now);
        let for_rate = if self.is_hurried {
            Duration::ZERO
        } else {
            backlog.saturating_sub(HEAD_START)
        };
        match self.receipt_deadline {
            Some(deadline) if self.is_picture_unread => {
                for_rate.max(deadline.saturating_duration_since(now))
            }
            _ => for_rate,
        }
    }
}
