//! Reading records, and writing files so that a crash leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::record::{self, Reading};
use crate::rules::Readings;

/// Text with its control characters spelled out, so that a terminal shows them and obeys none.
pub fn spell_out(text: &str) -> String {
    let spell = |c: char| {
        if record::is_control_code(c) {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    text.chars().map(spell).collect()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn printable(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".to_owned()
    } else {
        spell_out(&path.to_string_lossy())
    }
}

/// Reads a whole file, or standard input for `-`, but stops as soon as it is too long.
pub fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(record::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= record::MAX_BYTES,
        "larger than 4 MiB, the limit for a record"
    );
    Ok(bytes)
}

pub fn load(path: &Path, defaults: Readings) -> Result<Reading> {
    read_bounded(path)
        .and_then(|bytes| Ok(record::read(&bytes, defaults)?))
        .with_context(|| printable(path))
}

/// Replaces a file in one step, and returns once the disk has it.
///
/// `draft` must be the caller's alone. Its name is fixed, so kills do not pile drafts up.
pub fn write_atomically(path: &Path, draft: &Path, contents: &[u8]) -> io::Result<()> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(draft)))?;
    // The rename lasts only once its folder is synced, which not every system allows.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
    Ok(())
}
