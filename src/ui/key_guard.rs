//! One press, one action: tells a deliberate press from a key that is held down or bounces, and a
//! click from the second half of a double click.
//!
//! Most terminals report no releases, so only timing can tell. A held key comes once, again after
//! the keyboard's delay, and then in a quick stream. That second one looks just like a new press
//! until the third follows it, so the same key twice running always waits for a moment.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::command::Command;

/// The same key again within this time is a bounce, or part of a held key's stream.
const REPEAT: Duration = Duration::from_millis(200);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// Longer than the gaps in a held key's stream, and too short to feel slow.
const WAIT_FOR_STREAM: Duration = Duration::from_millis(120);

/// What was done, not what it meant: the first press may well change what the second would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(KeyCode),
    Click(Position),
}

/// Remembers the last press, so that it can judge the next.
#[derive(Debug, Default)]
pub struct KeyGuard {
    last: Option<(Press, Duration)>,
    /// How long before the last press the same one came, if nothing came between.
    gap: Option<Duration>,
    /// A press that may be the first repeat, and how much longer it waits.
    held_back: Option<(Command, Duration)>,
}

impl KeyGuard {
    /// Hears of every key and click. Any other press shows that one held back was deliberate, so
    /// that one is given back.
    pub fn note(&mut self, press: Press, now: Duration) -> Option<Command> {
        self.gap = match self.last.replace((press, now)) {
            Some((last, then)) if last == press => Some(now.saturating_sub(then)),
            _ => None,
        };
        let (held_back, _) = self.held_back.take()?;
        let is_stream = self.gap.is_some_and(|gap| gap < REPEAT);
        if is_stream { None } else { Some(held_back) }
    }

    /// Whether the command that the last press gave may be acted on at once.
    pub fn lets_through(&mut self, command: Command) -> bool {
        let Some(gap) = self.gap else {
            return true;
        };
        if let Some((Press::Click(_), _)) = self.last {
            return gap >= DOUBLE_CLICK;
        }
        if gap >= REPEAT {
            self.held_back = Some((command, WAIT_FOR_STREAM));
        }
        false
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.held_back.map(|(_, wait)| wait)
    }

    /// Lets time pass, and gives a press that has turned out to be deliberate.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Command> {
        let (command, wait) = self.held_back.take()?;
        if wait > elapsed {
            self.held_back = Some((command, wait - elapsed));
            return None;
        }
        Some(command)
    }
}
