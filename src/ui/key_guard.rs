//! One press, one action: tells a deliberate press from a key that is held down or bounces.
//!
//! A terminal reports no releases, so only timing can tell. A held key comes once, again after the
//! keyboard's delay, and then in a quick stream. That second one looks just like a new press until
//! the third follows it, so it alone is held back for a moment.

use std::time::Duration;

use super::command::Command;

/// The same key again within this time is a bounce, or part of a held key's stream.
const REPEAT: Duration = Duration::from_millis(200);
/// Keyboards begin to repeat after 0.25 to 1 second.
const LONGEST_DELAY: Duration = Duration::from_millis(1100);
/// Longer than the gaps in a held key's stream, and too short to feel slow.
const WAIT_FOR_STREAM: Duration = Duration::from_millis(120);

#[derive(Debug, Default)]
pub struct KeyGuard {
    last: Option<(Command, Duration)>,
    /// A press that may be the first repeat, and how much longer it waits.
    held_back: Option<(Command, Duration)>,
}

impl KeyGuard {
    /// Notes a press, and gives the commands to act on now. Only a `guarded` one is ever doubted.
    pub fn press(&mut self, command: Command, now: Duration, guarded: bool) -> Vec<Command> {
        let same = self
            .last
            .replace((command, now))
            .filter(|&(last, _)| last == command);
        let since_same = same.map(|(_, then)| now.saturating_sub(then));
        let held_back = self.held_back.take().map(|(command, _)| command);
        // A mouse button does not repeat, but a double click is as bad as a bounce.
        let can_repeat = !matches!(command, Command::Touch(_) | Command::Button(_));
        match since_same {
            Some(gap) if guarded && gap < REPEAT => Vec::new(),
            Some(gap) if guarded && can_repeat && gap < LONGEST_DELAY => {
                self.held_back = Some((command, WAIT_FOR_STREAM));
                Vec::new()
            }
            _ => held_back.into_iter().chain([command]).collect(),
        }
    }

    /// Some other key came, so the next press cannot be a repeat.
    pub fn interrupt(&mut self) {
        self.last = None;
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.held_back.map(|(_, wait)| wait)
    }

    /// Lets time pass, and gives a press that has turned out to be deliberate.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Command> {
        let (_, wait) = self.held_back.as_mut()?;
        *wait = wait.saturating_sub(elapsed);
        self.held_back
            .take_if(|(_, wait)| wait.is_zero())
            .map(|(command, _)| command)
    }
}
