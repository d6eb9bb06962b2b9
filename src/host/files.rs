//! Reading records, and writing files so that a crash leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::record::{self, Reading};
use crate::rules::Readings;

const TOO_LARGE: &str = "larger than 4 MiB, the limit for a record";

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
    ensure!(bytes.len() <= record::MAX_BYTES, TOO_LARGE);
    Ok(bytes)
}

pub fn load(path: &Path, defaults: Readings) -> Result<Reading> {
    Ok(load_with_bytes(path, defaults)?.0)
}

pub fn load_with_bytes(path: &Path, defaults: Readings) -> Result<(Reading, Vec<u8>)> {
    read_bounded(path)
        .and_then(|bytes| Ok((record::read(&bytes, defaults)?, bytes)))
        .with_context(|| printable(path))
}

/// Creates a folder, and any above it, for their owner alone. One that exists is left as it is.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The next version of a file, safely on the disk. It is removed if it is not used.
#[derive(Debug)]
pub struct Draft(PathBuf);

impl Draft {
    /// `path` must be the caller's alone. With a fixed name, kills do not pile drafts up.
    pub fn write(path: PathBuf, contents: &[u8]) -> io::Result<Self> {
        if contents.len() > record::MAX_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        let draft = Self(path);
        let mut file = File::create(&draft.0)?;
        file.write_all(contents)?;
        file.sync_all()?;
        Ok(draft)
    }

    /// Takes a file's place in one step, and returns once the disk has the change.
    pub fn replace(self, path: &Path) -> io::Result<()> {
        fs::rename(&self.0, path)?;
        // The rename lasts only once its folder is synced, which not every system allows.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}
