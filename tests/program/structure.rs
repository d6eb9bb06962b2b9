//! Imports point one way, down the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The folders of `src`, from the top of that table to its bottom.
fn folders() -> Vec<&'static str> {
    let page = include_str!("../../docs/architecture.md");
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| Folder"));
    rows.take_while(|line| line.starts_with('|'))
        .filter_map(|row| row.split('`').nth(1))
        .collect()
}

fn source(folder: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "src", folder].iter().collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

/// Each Rust file under a folder, tests aside, with its code.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in entries(folder).filter(|path| path.file_stem().unwrap() != "tests") {
        if path.is_dir() {
            found.extend(files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().to_owned();
            found.push((path, code));
        }
    }
    found
}

#[test]
fn the_table_lists_every_folder() {
    let mut listed: Vec<_> = folders().into_iter().map(source).collect();
    let mut found: Vec<_> = entries(&source("")).filter(|path| path.is_dir()).collect();
    listed.sort();
    found.sort();
    assert_eq!(listed, found);
}

#[test]
fn a_folder_uses_only_itself_and_those_below_it() {
    let folders = folders();
    for (index, folder) in folders.iter().enumerate() {
        for (path, code) in files(&source(folder)) {
            for used in code.split("crate::").skip(1) {
                let is_below = folders[index..].iter().any(|below| used.starts_with(below));
                assert!(is_below, "{path:?} uses crate::{:.20}", used);
            }
        }
    }
}

#[test]
fn the_rules_and_the_game_are_pure() {
    let impure = [
        "std::fs",
        "std::io",
        "std::env",
        "std::time",
        "chrono",
        "fastrand",
    ];
    for (path, code) in [files(&source("rules")), files(&source("game"))].concat() {
        for name in impure {
            assert!(!code.contains(name), "{path:?} uses {name}");
        }
    }
}
