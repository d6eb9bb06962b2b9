//! The largest records that the program accepts, each made of one thing over and over.

use std::fs;

use tempfile::TempDir;

use super::GAME;
use super::process::{Run, run_command};

const LIMIT: usize = 4 << 20;

pub fn run() {
    let long_game = format!("[Game Chonka]\n{GAME}\n").repeat(4_999);
    let alternating =
        format!("[Game Chonka][North A]\n{GAME}\n[Game Chonka][North B]\n{GAME}\n").repeat(2_499);
    let tag = |number: usize| format!("[x{number:05x} b]");
    let tags: String = (0..LIMIT / 11).map(tag).collect();
    let data = TempDir::new().unwrap();
    // Each is a start, what is repeated up to the limit, and an end.
    for (name, start, filler, end) in [
        ("comments", "S6", "{a}", ""),
        ("variations", "S6", "(a)", ""),
        ("marks", "S6", " !", ""),
        ("open brackets", "S6", "(", ""),
        ("unknown tags", &tags, " ", "\nS6"),
        ("undone comments", "[Undone \"S6", "{a}", "\"]"),
        ("a title", "", "a ", "\n[Direction cw]"),
        ("blank lines", "S6", "\n", "N2"),
        ("games", &long_game, "{a}", ""),
        ("games of two pairs", &alternating, "{a}", ""),
    ] {
        let middle = filler.repeat((LIMIT - start.len() - end.len()) / filler.len());
        fs::write(data.path().join("large"), [start, &middle, end].concat()).unwrap();
        let Run { time, megabytes } = run_command(data.path(), "show large", "");
        println!("4 MiB of {name}: {time:.0?}, {megabytes:.0} MB");
    }
}
