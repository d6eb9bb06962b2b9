//! The binary on a pseudo-terminal, and the screen that a terminal would show.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The numbers of the left button and of a move, in a report from the mouse.
pub const CLICK: u8 = 0;
pub const MOVE: u8 = 35;

/// The questions that the game may ask.
pub const KITTY_QUESTION: &str = "a=q,t=d,f=24;AAAA\x1b\\";
pub const ATTRIBUTES_QUESTION: &str = "\x1b[c";

/// What a terminal answers to each question that it knows.
pub type Answers = &'static [(&'static str, &'static str)];
pub const KITTY: Answers = &[
    (KITTY_QUESTION, "\x1b_Gi=31;OK\x1b\\"),
    (ATTRIBUTES_QUESTION, "\x1b[?62;c"),
];
pub const SIXEL: Answers = &[
    ("\x1b[?1;1;0S", "\x1b[?1;0;1024S"),
    (ATTRIBUTES_QUESTION, "\x1b[?63;1;2;4;6;22c"),
];
pub const TEXT_ONLY: Answers = &[(ATTRIBUTES_QUESTION, "\x1b[?65;1;9c")];

/// A program on a pseudo-terminal, with the test as its keyboard and its screen.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    /// The pixels of a cell, or zeros if the terminal does not say.
    pub cell: (u16, u16),
    parser: Arc<Mutex<vt100::Parser>>,
    output: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

fn size(cols: u16, rows: u16, (width, height): (u16, u16)) -> PtySize {
    PtySize {
        cols,
        rows,
        pixel_width: cols * width,
        pixel_height: rows * height,
    }
}

pub fn command(home: &Home, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.path(""));
    for (name, value) in home.variables() {
        command.env(name, value);
    }
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for name in [
        "NO_COLOR",
        "COLORTERM",
        "WT_SESSION",
        "CHONKA_LOOK",
        "TMUX",
        "STY",
        "ZELLIJ",
    ] {
        command.env_remove(name);
    }
    command
}

#[track_caller]
pub fn wait_for<T>(what: impl Fn() -> String, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {}", what());
        thread::sleep(Duration::from_millis(2));
    }
}

impl Terminal {
    /// Starts the game, and waits for its first frame.
    pub fn open(home: &Home, args: &[&str]) -> Self {
        let mut terminal = Self::start(command(home, BINARY, args));
        terminal.sees("? help");
        terminal
    }

    /// A terminal with no pictures, which gives no size in pixels.
    pub fn start(command: CommandBuilder) -> Self {
        Self::start_with(command, size(80, 24, (0, 0)), TEXT_ONLY)
    }

    pub fn answering(command: CommandBuilder, answers: Answers) -> Self {
        Self::start_with(command, size(80, 24, (9, 19)), answers)
    }

    pub fn start_with(command: CommandBuilder, size: PtySize, answers: Answers) -> Self {
        let pair = native_pty_system().openpty(size).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(
            cells(size.rows),
            cells(size.cols),
            0,
        )));
        let output = Arc::new(Mutex::new(Vec::new()));
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let mut source = pair.master.try_clone_reader().unwrap();
        let readers_parser = Arc::clone(&parser);
        let readers_output = Arc::clone(&output);
        // Answers go by a thread of their own, since a full keyboard must not stop the reading.
        let (replies, to_send) = std::sync::mpsc::channel::<&str>();
        let answerer = Arc::clone(&keyboard);
        thread::spawn(move || {
            for reply in to_send {
                answerer.lock().unwrap().write_all(reply.as_bytes()).ok();
            }
        });
        let reader = thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = source.read(&mut bytes) {
                let mut output = readers_output.lock().unwrap();
                for &byte in &bytes[..count] {
                    output.push(byte);
                    for (question, answer) in answers {
                        if output.ends_with(question.as_bytes()) {
                            replies.send(answer).ok();
                        }
                    }
                }
                readers_parser.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self {
            child,
            keyboard,
            cell: (size.pixel_width / size.cols, size.pixel_height / size.rows),
            master: pair.master,
            parser,
            output,
            reader,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    /// All that the game has sent, with its escape codes.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    #[track_caller]
    pub fn types(&mut self, keys: &str) -> &mut Self {
        // Nobody would read the keys, and writing them could block for ever.
        if let Some(status) = self.child.try_wait().unwrap() {
            panic!("{status}, with:\n{}", self.screen().contents());
        }
        self.keyboard
            .lock()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Waits until the game has sent something so many times.
    #[track_caller]
    pub fn gets(&mut self, codes: &str, times: usize) -> &mut Self {
        wait_for(
            || format!("{codes:?} {times} times"),
            || (self.output().matches(codes).count() >= times).then_some(()),
        );
        self
    }

    /// Sends a report of the mouse, with this button's number, from where some text is shown.
    #[track_caller]
    pub fn mouse_on(&mut self, text: &str, button: u8) -> &mut Self {
        let screen = self.sees(text).screen();
        for (row, line) in screen.rows(0, u16::MAX).enumerate() {
            if let Some((before, _)) = line.split_once(text) {
                let column = before.chars().count();
                return self.types(&format!("\x1b[<{button};{};{}M", column + 1, row + 1));
            }
        }
        panic!("{text:?} has left the screen");
    }

    /// Presses each digit.
    pub fn sows(&mut self, holes: &str) -> &mut Self {
        self.types(&holes.replace(' ', ""))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        wait_for(
            || format!("{text:?} in:\n{}", self.screen().contents()),
            || self.screen().contents().contains(text).then_some(()),
        );
        self
    }

    /// Waits until the turn with this number is told, which puts the one before it in the log.
    #[track_caller]
    pub fn sees_turn(&mut self, number: usize) -> &mut Self {
        let earlier = format!("{}. ", number - 1);
        let is_row = |line: &str| {
            line.contains(" gained ") && (number == 1 || line.trim_start().starts_with(&earlier))
        };
        wait_for(
            || format!("turn {number} in:\n{}", self.screen().contents()),
            || self.screen().contents().lines().any(is_row).then_some(()),
        );
        self
    }

    /// Waits until the game has the terminal, and has sent nothing for half a second.
    pub fn settles(&mut self) -> &mut Self {
        let length = || self.output.lock().unwrap().len();
        loop {
            let before = length();
            thread::sleep(Duration::from_millis(500));
            let has_exited = self.reader.is_finished();
            if has_exited || (length() == before && self.screen().alternate_screen()) {
                return self;
            }
        }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(cells(rows), cells(cols));
        self.master.resize(size(cols, rows, self.cell)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let is_cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        is_cooked
            && !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
    }

    /// Waits for the exit, and for all that was written before it.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let status = wait_for(|| "the exit".to_owned(), || self.child.try_wait().unwrap());
        wait_for(
            || "the end of the output".to_owned(),
            || self.reader.is_finished().then_some(()),
        );
        status.exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}
