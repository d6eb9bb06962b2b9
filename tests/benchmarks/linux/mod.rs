//! The measurements, in three parts. `cargo bench -- waits` runs only the part with that name.

mod frames;
mod process;
mod records;
mod waits;

use std::fs;

use tempfile::TempDir;

const GAME: &str = "S1 N2 S2 N5 S1 N7 S6 N4 S7 N7 S3 N7 S4 N7 S6 N5 S1 N1 S1 N7 N4";

pub fn run() {
    let arguments = std::env::args().skip(1);
    let wanted: Vec<String> = arguments.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 3] = [
        ("frames", frames::run),
        ("waits", waits::run),
        ("records", records::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}

/// A data folder with so many saves, of three games each.
fn folder_with(saves: usize) -> TempDir {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("chonka");
    fs::create_dir(&folder).unwrap();
    for number in 0..saves {
        let north = number % 50;
        let tags = format!("[Game \"Chonka\"]\n[South \"Ama\"]\n[North \"Player {north}\"]");
        let games = [0, 1, 2].map(|game| format!("{tags}\n[Id \"{number}-{game}\"]\n\n{GAME}\n"));
        let name = format!("2026-01-01-120000-{number:04x}.chonka");
        fs::write(folder.join(name), games.join("\n")).unwrap();
    }
    data
}
