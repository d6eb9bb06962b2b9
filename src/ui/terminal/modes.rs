//! Taking the terminal over and giving it back.
//!
//! Ratatui's own helpers print when the terminal is dead, which aborts, and leave the mouse on.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use crossterm::clipboard::CopyToClipboard;
use crossterm::{cursor, event, execute, style, terminal};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Undoes the keypad's application mode, in which its keys send codes that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";
const SIZE_TRIES: u32 = 100;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// Refuses a terminal that cannot show the board. If a record is piped in, keys come from the tty.
pub fn check_terminal(record_on_stdin: bool) -> Result<()> {
    let cause = if !io::stdout().is_terminal() {
        "standard output is not a terminal"
    } else if !record_on_stdin && !io::stdin().is_terminal() {
        "standard input is not a terminal"
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        "TERM is dumb"
    } else if !gets_a_size() {
        "the terminal does not say what size it is"
    } else {
        return Ok(());
    };
    bail!("{cause}, so the board cannot be drawn; `chonka play --plain` plays in lines of text")
}

/// Zellij starts a pane's program a moment before it gives the pane a size.
fn gets_a_size() -> bool {
    for _ in 0..SIZE_TRIES {
        match terminal::size() {
            Ok((0, _) | (_, 0)) => std::thread::sleep(BETWEEN_TRIES),
            _ => return true,
        }
    }
    false
}

/// Switches to raw mode and the alternate screen, and turns on the reports that the game uses.
pub fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    // After a stop from outside, crossterm believes that raw mode is still on when it is not.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    // The look has weighed NO_COLOR against the flags, and crossterm must not apply it again.
    style::force_color_output(true);
    let mut out = io::stdout();
    execute!(out, terminal::EnterAlternateScreen, cursor::Hide)?;
    // Without wrapping, a name that is wider than we measured cannot spill onto the board.
    execute!(out, terminal::DisableLineWrap, style::Print(NUMERIC_KEYPAD))?;
    // The game plays without these, and old Windows consoles refuse them.
    execute!(out, event::EnableMouseCapture).ok();
    execute!(out, event::EnableBracketedPaste).ok();
    execute!(out, event::EnableFocusChange).ok();
    Ok(())
}

pub fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// A report that is on its way when the game ends would reach the shell, so these stop first.
pub fn stop_reports() {
    execute!(io::stdout(), event::DisableFocusChange).ok();
    execute!(io::stdout(), event::DisableMouseCapture).ok();
}

/// Each part is tried whatever became of the last, and a dead terminal is no error.
pub fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        stop_reports();
        execute!(out, event::DisableBracketedPaste).ok();
        execute!(out, terminal::EndSynchronizedUpdate).ok();
        execute!(out, terminal::EnableLineWrap).ok();
        execute!(out, terminal::LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Works over SSH too (OSC 52). A terminal that cannot copy ignores this, and does not tell us.
pub fn copy_to_clipboard(text: &str) {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)).ok();
}

/// Makes a panic on any thread give the terminal back before its message, then call `after`.
pub fn give_back_on_panic(after: impl Fn() + Send + Sync + 'static) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        give_back();
        print(info);
        after();
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back_before_its_message() {
        const IS_COPY: &str = "CHONKA_TEST_PANICS";
        if std::env::var_os(IS_COPY).is_some() {
            give_back_on_panic(|| std::process::exit(101));
            take().unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().ok();
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args([
            "--nocapture",
            "a_panic_on_any_thread_gives_the_terminal_back",
        ]);
        command.env(IS_COPY, "1");
        command.env("RUST_BACKTRACE", "0");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut output)
            .ok();
        assert_eq!(child.wait().unwrap().exit_code(), 101);

        let output = String::from_utf8_lossy(&output);
        let (before, _) = output.split_once("on purpose").unwrap();
        let switches = [
            ("?1049h", "?1049l"),
            ("?25l", "?25h"),
            ("?1000h", "?1000l"),
            ("?2004h", "?2004l"),
            ("?7l", "?7h"),
        ];
        for (taken, given) in switches {
            assert!(
                before.find(taken).unwrap() < before.rfind(given).unwrap(),
                "{taken}"
            );
        }
        let flags = format!("{:?}", pair.master.get_termios().unwrap().local_flags);
        assert!(flags.contains("ICANON"), "{flags}");
    }
}
