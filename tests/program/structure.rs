//! The rules of `docs/architecture.md` that a test can keep.

use std::path::{Path, PathBuf};

/// From the bottom up. A module may use only those on the lines above its own.
const LEVELS: [&[&str]; 10] = [
    &["rules"],
    &["solver", "planning", "lessons"],
    &["model"],
    &["record", "history"],
    &["settings"],
    &["referee"],
    &["narrate"],
    &["plain", "ui"],
    &["host"],
    &["cli"],
];

/// Words, and the only parts of `src` that may use them.
const CONFINED: [(&[&str], &[&str]); 4] = [
    (
        &[
            "std::fs",
            "std::env",
            "std::process",
            "Instant::",
            "SystemTime",
            "chrono",
            "println!",
        ],
        &["host", "cli"],
    ),
    (&["crossterm"], &["host"]),
    (&["thread::", "std::thread"], &["host", "solver/threads.rs"]),
    (&["ratatui"], &["ui", "host"]),
];

fn modules() -> impl Iterator<Item = &'static str> {
    LEVELS.into_iter().flatten().copied()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The code of a module that is part of the program.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let root = root();
    let is_for_tests = |path: &PathBuf| {
        path.strip_prefix(&root).unwrap().iter().any(|part| {
            let name = part.to_string_lossy();
            name == "tests" || name == "fit.rs" || name.ends_with("tests.rs")
        })
    };
    let paths = files(&root.join(module))
        .into_iter()
        .filter(|path| path.exists() && !is_for_tests(path));
    let sources: Vec<_> = paths
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!sources.is_empty(), "{module} is missing");
    sources
}

/// The modules that some code names after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let is_not_in_name = |c: char| !c.is_alphanumeric() && c != '_';
    let mut used = Vec::new();
    for rest in code.split("crate::").skip(1) {
        match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((list, _)) => used.extend(list.split(',').map(str::trim)),
            None => used.extend(rest.split(is_not_in_name).next()),
        }
    }
    used
}

#[test]
fn every_module_has_its_level() {
    let declared = include_str!("../../src/lib.rs").lines();
    for module in declared.filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')) {
        assert!(
            module == "testing" || modules().any(|known| known == module),
            "{module}"
        );
    }
}

#[test]
fn imports_run_one_way() {
    for (level, modules) in LEVELS.iter().enumerate() {
        let below = LEVELS[..level].concat();
        for module in *modules {
            for (path, code) in sources(module) {
                for used in imports(&code) {
                    assert!(
                        used == *module || below.contains(&used),
                        "{path:?} uses {used}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_machine_threads_and_the_terminal_keep_to_their_modules() {
    for (path, code) in modules().flat_map(sources) {
        for (words, homes) in CONFINED {
            let is_at_home = homes.iter().any(|home| path.starts_with(root().join(home)));
            for word in words {
                assert!(is_at_home || !code.contains(word), "{path:?} uses {word}");
            }
        }
    }
}
