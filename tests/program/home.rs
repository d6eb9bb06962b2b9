//! A throwaway home folder, and runs of the binary in it.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_chonka");

/// A home folder that is removed with it.
pub struct Home(TempDir);

/// A run of plain mode that is still going, so that something else can happen meanwhile.
pub struct Conversation {
    child: Child,
    out: BufReader<ChildStdout>,
}

/// A run that has ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn data(name: &str) -> String {
    format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Spelled as the game would print it: `/` in the name becomes the system's separator.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name).components().collect()
    }

    pub fn variables(&self) -> [(&str, PathBuf); 2] {
        [
            ("HOME", self.path("")),
            ("XDG_DATA_HOME", self.path("data")),
        ]
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path("data/chonka"))
            .into_iter()
            .flatten();
        entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|found| found == "chonka"))
            .collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .envs(self.variables())
            .current_dir(self.path(""));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.feed(args, b"")
    }

    pub fn feed(&self, args: &[&str], input: &[u8]) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Plain mode, given these words as its [`lines`].
    pub fn plain(&self, flags: &[&str], words: &str) -> Run {
        self.feed(
            &[&["play", "--plain"], flags].concat(),
            lines(words).as_bytes(),
        )
    }

    pub fn converse(&self, args: &[&str]) -> Conversation {
        let mut child = self.command(args).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Conversation { child, out }
    }
}

/// Each word as a line. An underscore stands for a space within one.
fn lines(words: &str) -> String {
    words.replace(' ', "\n").replace('_', " ") + "\n"
}

impl Conversation {
    pub fn says(&mut self, words: &str) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(lines(words).as_bytes()).unwrap();
        self
    }

    /// Waits for a line that has this text.
    pub fn hears(&mut self, text: &str) -> &mut Self {
        let mut heard = (&mut self.out).lines().map_while(Result::ok);
        assert!(heard.any(|line| line.contains(text)), "no {text:?}");
        self
    }

    /// Ends the input, and waits for the program to leave.
    pub fn ends(&mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}

impl Run {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.code == Some(0) && self.out.contains(text),
            "no {text:?} in {:?}:\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn refuses(&self, code: i32, cause: &str) {
        assert!(
            self.code == Some(code) && self.err.contains(cause) && self.out.is_empty(),
            "no {cause:?} in {self:?}"
        );
        assert!(
            !self.err.contains(|c: char| c.is_control() && c != '\n'),
            "{self:?}"
        );
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.says("{").out).unwrap()
    }
}
