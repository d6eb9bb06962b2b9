//! Signals and job control. Only Unix has them; elsewhere these do nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// End with this exit code.
    Exit(u8),
    Suspend,
    Continued,
}

#[cfg(unix)]
pub use unix::{stop_process_group, watch, watch_hang_up};

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal};
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Signal;

    fn exit_for(signal: i32) -> Signal {
        Signal::Exit(128 + signal as u8)
    }

    /// Reports signals from a thread of its own. Without `job_control`, Ctrl-Z keeps its default.
    pub fn watch(job_control: bool, report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let extra = if job_control {
            &[SIGTSTP, SIGCONT][..]
        } else {
            &[]
        };
        let mut signals = Signals::new(
            [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ]
                .iter()
                .chain(extra),
        )?;
        thread::spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => report(Signal::Suspend),
                    SIGCONT => report(Signal::Continued),
                    // Caught so that a limit on file size is a failed save, not the end of the game.
                    SIGXFSZ => {}
                    _ => report(exit_for(signal)),
                }
            }
        });
        Ok(())
    }

    /// Reports a closed terminal even when no SIGHUP comes. Crossterm would spin on it for ever.
    pub fn watch_hang_up(report: impl Fn(Signal) + Send + 'static) {
        thread::spawn(move || {
            let terminal = io::stdout();
            loop {
                // Asking for no events blocks until a hang-up, so an idle game never wakes.
                poll(&mut [PollFd::new(&terminal, PollFlags::empty())], None).ok();
                if !terminal.is_terminal() {
                    return report(exit_for(SIGHUP));
                }
                // Some systems cannot poll a terminal, and return at once.
                thread::sleep(Duration::from_millis(200));
            }
        });
    }

    /// Returns after `fg`. The whole group stops, or `cargo run` would keep the shell waiting.
    pub fn stop_process_group() {
        rustix::process::kill_current_process_group(rustix::process::Signal::STOP).ok();
    }
}

#[cfg(not(unix))]
pub fn watch(_job_control: bool, _report: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_hang_up(_report: impl Fn(Signal) + Send + 'static) {}

#[cfg(not(unix))]
pub fn stop_process_group() {}
