//! The rules of `docs/architecture.md` that a test can keep.

use std::path::{Path, PathBuf};

/// Each module, and those that it may use.
const IMPORTS: [(&str, &str); 12] = [
    ("rules", ""),
    ("solver", "rules"),
    ("model", "rules solver"),
    ("history", "rules solver model"),
    ("record", "rules solver model"),
    ("settings", "rules model record"),
    ("series", "rules solver model record settings"),
    ("narrate", "rules solver model record series"),
    ("plain", "rules solver model record settings series narrate"),
    ("ui", "rules solver model record settings series narrate"),
    (
        "host",
        "rules solver model history record settings series plain ui",
    ),
    (
        "cli",
        "rules solver model history record settings series narrate plain ui host",
    ),
];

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
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_for_tests = |path: &PathBuf| {
        path.strip_prefix(&root).unwrap().iter().any(|part| {
            ["tests", "tests.rs", "fit.rs"]
                .iter()
                .any(|name| part == *name)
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

#[test]
fn imports_run_one_way() {
    for (module, allowed) in IMPORTS {
        for (path, code) in sources(module) {
            for used in code
                .split("crate::")
                .skip(1)
                .filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next())
            {
                assert!(
                    used == module || allowed.split_whitespace().any(|name| name == used),
                    "{path:?} uses {used}"
                );
            }
        }
    }
}

#[test]
fn only_the_host_and_the_commands_touch_the_machine() {
    for (module, _) in IMPORTS
        .into_iter()
        .filter(|(module, _)| !["host", "cli"].contains(module))
    {
        for (path, code) in sources(module) {
            for word in [
                "std::fs",
                "std::env",
                "std::process",
                "Instant::",
                "SystemTime",
                "chrono",
                "crossterm",
                "println!",
            ] {
                assert!(!code.contains(word), "{path:?} uses {word}");
            }
        }
    }
}
