//! Reading files, and writing them so that a crash leaves the old one or the new one.

use std::env::consts::OS;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::folder::is_ours;
use super::record::{self, MAX_BYTES, Options, Record};
use crate::game::Refusal;
use crate::game::text::spell_out;
use crate::rules::Readings;

/// The milliseconds to wait before each further try. The game stands still meanwhile.
const PAUSES: [u64; 4] = [10, 40, 150, 300];

/// A file, and what is wrong with it, in words that are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct StoreError {
    file: String,
    cause: String,
}

impl StoreError {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self {
            file: printable(path),
            cause: spell_out(&cause.to_string()),
        }
    }

    pub fn io(path: &Path, error: &io::Error) -> Self {
        Self::new(path, cause(error))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::Storage(error.to_string())
    }
}

/// The system's words, without its error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((words, _)) => words.trim_end_matches('.').to_lowercase(),
        None => text,
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn printable(path: &Path) -> String {
    if is_stdin(path) {
        return "standard input".to_owned();
    }
    spell_out(&path.to_string_lossy())
}

/// Reads a file, or standard input for `-`, but no more than shows that it is too long.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::with_capacity(1 << 12);
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    if is_stdin(path) {
        return read(&mut io::stdin());
    }
    retry(is_locked, || read(&mut File::open(path)?))
}

pub fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use ErrorKind::{NotADirectory, NotFound};
    match read_bounded(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        found => found.map(Some),
    }
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_bounded(path).map_err(|error| StoreError::io(path, &error))
}

/// `only` is the index of the one game to read, if not all are wanted.
pub fn read_record(
    path: &Path,
    bytes: &[u8],
    readings: Readings,
    only: Option<usize>,
) -> Result<Record, StoreError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let options = Options {
        readings,
        only,
        is_save: is_ours(&name),
    };
    record::read(bytes, options).map_err(|error| StoreError::new(path, error))
}

/// Creates a folder, and any above it, for their owner alone. One that exists is left as it is.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub fn is_read_only(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Tries again whatever the error, because Windows says only "access denied" when another program
/// has the old file open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|_| true, || fs::rename(from, to))
}

fn retry<T>(
    may_pass: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Whether another program, such as a virus scanner, has the file for the moment.
fn is_locked(error: &io::Error) -> bool {
    match (OS, error.raw_os_error()) {
        // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
        ("windows", Some(32 | 33)) => true,
        _ => error.kind() == ErrorKind::ResourceBusy,
    }
}

/// Whether the disk cannot sync at all, as on some network shares. Any other error may mean that
/// the data is lost, and the old file must then stay.
fn is_sync_unsupported(error: &io::Error) -> bool {
    match (OS, error.raw_os_error(), error.kind()) {
        // ENOTTY and ENOTSUP.
        ("macos", Some(25 | 45), _) => true,
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        ("windows", Some(1 | 50), _) => true,
        (.., kind) => matches!(kind, ErrorKind::Unsupported | ErrorKind::InvalidInput),
    }
}

/// Waits until the disk has all that was written to a file, as [`File::sync_all`] does.
pub type SyncFile = fn(&File) -> io::Result<()>;

/// The next version of a file, safely on the disk beside it. It is removed if it is not used.
#[derive(Debug)]
pub struct Draft {
    sync: SyncFile,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// The caller must be the file's only writer. With a fixed name, kills do not pile drafts up.
    pub fn write(path: &Path, contents: &str, sync: SyncFile) -> io::Result<Self> {
        if contents.len() > MAX_BYTES {
            return Err(io::Error::other("the record is larger than 4 MiB"));
        }
        // Renaming would replace a symbolic link, and not the file that it leads to.
        let target = path.canonicalize().unwrap_or(path.to_owned());
        let draft = Self {
            sync,
            path: target.with_extension("draft"),
            target,
        };
        let mut file = retry(is_locked, || File::create(&draft.path))?;
        file.write_all(contents.as_bytes())?;
        match sync(&file) {
            Err(error) if !is_sync_unsupported(&error) => Err(error),
            _ => Ok(draft),
        }
    }

    /// Takes the file's place in one step, and returns once the disk has the change.
    pub fn commit(self) -> io::Result<()> {
        rename(&self.path, &self.target)?;
        // The rename lasts only once its folder is synced, which not every system allows.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            (self.sync)(&folder).ok();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
