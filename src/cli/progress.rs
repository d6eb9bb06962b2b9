//! One line on a terminal that rewrites itself while a long search runs, and then goes.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::host::deadline;

/// An answer that comes sooner needs no progress line.
const QUIET_TIME: Duration = Duration::from_millis(300);

pub struct Progress {
    is_due: Box<dyn Fn() -> bool>,
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        Self {
            is_due: Box::new(deadline(io::stderr().is_terminal().then_some(QUIET_TIME))),
            width: 0,
        }
    }

    pub fn show(&mut self, text: &str) {
        if (self.is_due)() {
            self.width = self.width.max(text.len());
            write!(io::stderr(), "\r{text:0$}", self.width).ok();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            write!(io::stderr(), "\r{:1$}\r", "", self.width).ok();
        }
    }
}
