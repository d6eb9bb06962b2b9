//! Signals and job control. Windows has only Ctrl-C and Ctrl-Break.

#[cfg(unix)]
pub use self::unix::{
    is_in_background, stop_process_group, watch_signals, watch_signals_and_stops,
};
#[cfg(windows)]
pub use self::windows::{
    is_in_background, stop_process_group, watch_signals, watch_signals as watch_signals_and_stops,
};

/// The exit code that a shell reports for a program that SIGHUP has ended.
pub const HANG_UP_EXIT: u8 = 129;

/// What the operating system asks of the game, or tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Signal {
    /// End with this exit code.
    Exit(u8),
    /// Do as for Ctrl-Z.
    Stop,
    Continued,
    Resized,
}

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::io;

    use rustix::process::{self, getpgrp, getsid};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;

    use super::Signal;

    const WATCHED: [c_int; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH, SIGXFSZ];

    /// Reports signals from a thread of its own. The system still stops the program when asked.
    pub fn watch_signals(report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        watch(Signals::new(WATCHED)?, report);
        Ok(())
    }

    /// The same, for a program that has a terminal to give back before it stops.
    pub fn watch_signals_and_stops(report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let signals = Signals::new(WATCHED)?;
        signals.add_signal(SIGTSTP)?;
        watch(signals, report);
        Ok(())
    }

    fn watch(mut signals: Signals, report: impl Fn(Signal) + Send + 'static) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => report(Signal::Stop),
                    SIGCONT => report(Signal::Continued),
                    SIGWINCH => report(Signal::Resized),
                    // Caught so that a limit on file size is a failed save, not the game's end.
                    SIGXFSZ => {}
                    _ => report(Signal::Exit(128 + signal as u8)),
                }
            }
        });
    }

    /// Does what Ctrl-Z would, and returns once the game goes on. The whole group stops, or a
    /// wrapper script would keep the shell waiting.
    pub fn stop_process_group() {
        // A shell gives each job a group of its own. In the session's first group, the game has
        // no shell that could bring it back.
        let has_shell = getsid(None).is_ok_and(|session| session != getpgrp());
        if has_shell {
            process::kill_current_process_group(process::Signal::STOP).ok();
        }
    }

    /// Whether a shell has the terminal. Touching it then would stop the game, even one that is
    /// being killed.
    pub fn is_in_background() -> bool {
        rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp())
    }
}

#[cfg(windows)]
mod windows {
    use std::io;

    use super::Signal;

    /// Ctrl-C and Ctrl-Break end the game with the exit code that Ctrl-C has on Unix.
    pub fn watch_signals(report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        ctrlc::set_handler(move || report(Signal::Exit(130))).map_err(io::Error::other)
    }

    pub fn stop_process_group() {}

    pub fn is_in_background() -> bool {
        false
    }
}
