//! Input on Unix, where a terminal sends bytes.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};

use super::{AnswerDeadline, Input};
use crate::ui::terminal::decoder::Decoder;
use crate::ui::terminal::signals::is_in_background;

const RETRY_AFTER: Duration = Duration::from_millis(5);

/// Reports input until the terminal closes.
pub fn read_input(
    _is_scripted: bool,
    deadline: &AnswerDeadline,
    report: impl Fn(Input),
) -> io::Result<()> {
    let mut terminal = open_terminal()?;
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let mut waited_for = [pollfd {
            fd: terminal.as_raw_fd(),
            events: POLLIN,
            revents: 0,
        }];
        let patience = decoder.patience(deadline.is_answer_due());
        let inputs = match poll(&mut waited_for, patience) {
            Ok(0) => decoder.on_silence(deadline.is_answer_due()),
            Ok(_) if !is_in_background() => match terminal.read(&mut bytes) {
                Ok(0) => return Ok(()),
                Ok(count) => decoder.read(&bytes[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            },
            // A signal ends the wait early, and keys that a shell is waiting for are not ours.
            _ => {
                std::thread::sleep(RETRY_AFTER);
                continue;
            }
        };
        inputs.into_iter().for_each(&report);
    }
}

/// If a record was piped in, the keys come from the terminal itself.
fn open_terminal() -> io::Result<File> {
    if io::stdin().is_terminal() {
        Ok(File::from(io::stdin().as_fd().try_clone_to_owned()?))
    } else {
        File::open("/dev/tty")
    }
}
