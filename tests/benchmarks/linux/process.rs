//! Runs the program, on a pseudo-terminal or through pipes. Memory and processor time are read
//! from `/proc`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const BINARY: &str = env!("CARGO_BIN_EXE_chonka");
const FRAME_END: &str = "\x1b[?2026l";
const QUESTION: &str = "\x1b[c";
/// A cell of a 12-point font.
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 19;
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A kind of terminal, and how it answers.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    answer: &'static str,
}

pub const BLOCKS: Kind = Kind {
    name: "blocks",
    answer: "\x1b[?65;1c",
};
pub const KITTY: Kind = Kind {
    name: "kitty",
    answer: "\x1b_Gi=31;OK\x1b\\\x1b[?62;c",
};
pub const SIXEL: Kind = Kind {
    name: "sixel",
    answer: "\x1b[?63;4c",
};

/// One frame that the game has sent.
pub struct Frame {
    pub bytes: usize,
    /// When its last byte came.
    pub at: Instant,
}

/// The game on a terminal that reads at once, and answers each question.
pub struct Game {
    child: Box<dyn Child + Send + Sync>,
    _terminal: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    frames: Receiver<Frame>,
    pub began: Instant,
}

impl Game {
    pub fn start(data: &Path, (cols, rows): (u16, u16), kind: Kind, args: &str) -> Self {
        let size = PtySize {
            cols,
            rows,
            pixel_width: cols * CELL_WIDTH,
            pixel_height: rows * CELL_HEIGHT,
        };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        command.cwd(data);
        command.env_clear();
        command.env("XDG_DATA_HOME", data);
        command.env("COLORTERM", "truecolor");

        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let answerer = Arc::clone(&keyboard);
        let mut source = pair.master.try_clone_reader().unwrap();
        let (sender, frames) = channel();
        thread::spawn(move || {
            let mut unread = Vec::new();
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = source.read(&mut bytes) {
                unread.extend(&bytes[..count]);
                if !unread.ends_with(FRAME_END.as_bytes()) {
                    continue;
                }
                sender
                    .send(Frame {
                        bytes: unread.len(),
                        at: Instant::now(),
                    })
                    .ok();
                if String::from_utf8_lossy(&unread).contains(QUESTION) {
                    let mut keyboard = answerer.lock().unwrap();
                    keyboard.write_all(kind.answer.as_bytes()).ok();
                }
                unread.clear();
            }
        });
        Self {
            began: Instant::now(),
            child: pair.slave.spawn_command(command).unwrap(),
            _terminal: pair.master,
            keyboard,
            frames,
        }
    }

    pub fn types(&self, keys: &str) {
        let mut keyboard = self.keyboard.lock().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Each frame, until none has come for so many milliseconds.
    pub fn frames(&self, quiet: u64) -> Vec<Frame> {
        let next = || self.frames.recv_timeout(Duration::from_millis(quiet)).ok();
        std::iter::from_fn(next).collect()
    }

    pub fn next_frame(&self) -> Frame {
        self.frames.recv_timeout(PATIENCE).unwrap()
    }

    /// The time from a key to the end of its frame.
    pub fn press(&self, key: &str) -> Duration {
        let pressed = Instant::now();
        self.types(key);
        let time = self.next_frame().at - pressed;
        self.frames(100);
        time
    }

    /// In ticks, which are usually hundredths of a second.
    pub fn processor_time(&self) -> u64 {
        let path = format!("/proc/{}/stat", self.child.process_id().unwrap());
        let stat = fs::read_to_string(path).unwrap();
        let user_and_system = stat.split(' ').skip(13).take(2);
        user_and_system.flat_map(str::parse::<u64>).sum()
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(self.child.process_id().unwrap()).unwrap()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    let kilobytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// What one run of a command took.
pub struct Run {
    pub time: Duration,
    pub megabytes: f64,
}

/// Runs a command that prints, with some lines of input.
pub fn run_command(data: &Path, args: &str, input: &str) -> Run {
    let began = Instant::now();
    let mut child = Command::new(BINARY)
        .args(args.split_whitespace())
        .env("XDG_DATA_HOME", data)
        .current_dir(data)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let mut megabytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        megabytes = peak_megabytes(child.id()).unwrap_or(megabytes);
        thread::sleep(Duration::from_millis(1));
    }
    let time = began.elapsed();
    assert_ne!(
        child.wait().unwrap().code(),
        Some(2),
        "`{args}` is no command"
    );
    Run { time, megabytes }
}
