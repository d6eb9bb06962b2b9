//! The data folder: the names of saves, their locks, the unfinished ones and the deleted ones.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::Local;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::files::{Draft, SyncFile, create_private_folder, read_file, rename};

const EXTENSION: &str = "chonka";
const LOCKS: &str = "locks";
pub const DELETED: &str = "deleted";
/// Inside `deleted`, for the files that were parted so that one of their matches could be deleted.
const ORIGINALS: &str = "originals";
/// The latest unfinished matches. Finding them by the time in each save would mean reading every
/// save before the first frame.
const RECENT: &str = "recent";
const RECENT_LENGTH: usize = 8;

/// Where the saves and the settings are kept.
#[derive(Clone, Debug)]
pub struct Folder {
    /// There is none if the system names no home folder.
    root: Option<PathBuf>,
    sync: SyncFile,
}

/// A file in `deleted`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Deleted {
    number: u64,
    /// The name that it had before.
    name: String,
    path: PathBuf,
}

/// The sole right to write one match. The system releases it however the process ends.
#[derive(Debug)]
pub struct Claim {
    lock: File,
    path: PathBuf,
}

impl Claim {
    /// A lock whose file was deleted, perhaps with the whole folder, keeps nobody out.
    pub fn holds(&self) -> bool {
        let modified = |metadata: io::Result<fs::Metadata>| metadata.ok()?.modified().ok();
        modified(self.lock.metadata()) == modified(self.path.metadata())
    }
}

/// The name of a new save, such as `2026-12-25-183000-1a2b.chonka`.
pub fn new_name() -> String {
    let stamp = Local::now().format("%Y-%m-%d-%H%M%S");
    format!("{stamp}-{:04x}.{EXTENSION}", fastrand::u16(..))
}

/// Even in our folder, any other name marks a file that the players brought.
pub fn is_ours(name: &str) -> bool {
    let stem = name.strip_suffix(".chonka").unwrap_or_default();
    stem.split('-').map(str::len).eq([4, 2, 2, 6, 4])
        && stem.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}

/// A hidden file is no record, though macOS and some editors give theirs a record's extension.
pub fn is_record(path: &Path) -> bool {
    let is_hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && extension.eq_ignore_ascii_case(EXTENSION)
}

impl Folder {
    /// Finds the folder, and creates nothing yet.
    pub fn locate() -> Self {
        let data = match std::env::var_os("XDG_DATA_HOME").map(PathBuf::from) {
            Some(named) if named.is_absolute() => Some(named),
            _ => choose_native_strategy()
                .ok()
                .map(|system| system.data_dir()),
        };
        Self::new(data.map(|data| data.join("chonka")), File::sync_all)
    }

    pub fn new(root: Option<PathBuf>, sync: SyncFile) -> Self {
        Self { root, sync }
    }

    pub fn root(&self) -> io::Result<&Path> {
        let homeless = || io::Error::other("there is no home folder");
        self.root.as_deref().ok_or_else(homeless)
    }

    /// The path of every record in the folder, in no order.
    pub fn records(&self) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
        let paths = self.root()?.read_dir()?.flatten().map(|entry| entry.path());
        Ok(paths.filter(|path| is_record(path)))
    }

    /// Writes the next version of one of the folder's files.
    pub fn draft(&self, path: &Path, contents: &str) -> io::Result<Draft> {
        Draft::write(path, contents, self.sync)
    }

    /// With no home folder nothing can be written, but the path still tells one file from another.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root().unwrap_or(Path::new("nowhere")).join(name)
    }

    /// The name of a file that may be played on in place: one that we saved, however the path to
    /// it is spelled.
    pub fn own_name(&self, path: &Path) -> Option<String> {
        let path = path.canonicalize().ok()?;
        let is_inside = path.parent()? == self.root().and_then(Path::canonicalize).ok()?;
        let name = path.file_name()?.to_str()?;
        if is_inside && is_ours(name) {
            Some(name.to_owned())
        } else {
            None
        }
    }

    /// `WouldBlock` means that the match is claimed already.
    pub fn claim(&self, name: &str) -> io::Result<Claim> {
        let claim = self.open_lock(name)?;
        match claim.lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // Where files cannot be locked, a match that saves beats one that does not.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(claim),
        }
    }

    /// A save is replaced by renaming, which would drop a lock on the save itself.
    fn open_lock(&self, name: &str) -> io::Result<Claim> {
        let locks = self.root()?.join(LOCKS);
        create_private_folder(&locks)?;
        let path = locks.join(format!("{name}.lock"));
        let mut options = File::options();
        let lock = options.create(true).append(true).read(true).open(&path)?;
        Ok(Claim { lock, path })
    }

    /// Waits for the sole right to write a file that every running copy of the game uses.
    pub fn wait_for_claim(&self, name: &str) -> io::Result<Claim> {
        let claim = self.open_lock(name)?;
        claim.lock.lock().ok();
        Ok(claim)
    }

    /// Gives a record a file of its own, and says which.
    pub fn add(&self, record: &str) -> io::Result<PathBuf> {
        let path = self.unused_path(new_name());
        self.draft(&path, record)?.commit()?;
        Ok(path)
    }

    /// The path for this name or, if that is taken, for another. A file that the players brought
    /// must not get a name like ours, or it could be rewritten.
    fn unused_path(&self, mut name: String) -> PathBuf {
        while self.path(&name).exists() {
            name = if is_ours(&name) {
                new_name()
            } else {
                format!("another-{name}")
            };
        }
        self.path(name)
    }

    /// The names of the latest unfinished matches, the latest first. Some may no longer exist.
    pub fn recent(&self) -> Vec<String> {
        let bytes = read_file(&self.path(RECENT)).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let names = text.split_whitespace().filter(|name| is_ours(name));
        names.take(RECENT_LENGTH).map(str::to_owned).collect()
    }

    /// Puts one name on top of the recent ones, and takes others off.
    pub fn update_recent(&self, top: Option<&String>, dropped: &[String]) -> io::Result<()> {
        let updated = || {
            let mut names = self.recent();
            names.retain(|name| Some(name) != top && !dropped.contains(name));
            names.splice(..0, top.cloned());
            names.truncate(RECENT_LENGTH);
            names
        };
        if updated() == self.recent() {
            return Ok(());
        }
        let _claim = self.wait_for_claim(RECENT)?;
        let list = updated().join("\n") + "\n";
        self.draft(&self.path(RECENT), &list)?.commit()
    }

    /// Deleting only moves a file, to `deleted/3-NAME` if it is the third there. The number gives
    /// the order without a clock, and moving keeps the file's date.
    pub fn move_to_deleted(&self, path: &Path) -> io::Result<()> {
        move_into(&self.path(DELETED), path)
    }

    /// Puts away a file whose matches now have a file each. It is kept just as it was written.
    pub fn keep_original(&self, path: &Path) -> io::Result<()> {
        move_into(&self.path(DELETED).join(ORIGINALS), path)
    }

    /// Brings back the match that was deleted last, and says whether there was one.
    pub fn restore(&self) -> io::Result<bool> {
        let Some(deleted) = last_moved_into(&self.path(DELETED)) else {
            return Ok(false);
        };
        rename(&deleted.path, &self.unused_path(deleted.name))?;
        Ok(true)
    }
}

/// Moves a file into a folder, with the next number before its name.
fn move_into(folder: &Path, path: &Path) -> io::Result<()> {
    create_private_folder(folder)?;
    let last = last_moved_into(folder).map_or(0, |deleted| deleted.number);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    rename(
        path,
        &folder.join(format!("{}-{name}", last.saturating_add(1))),
    )
}

fn last_moved_into(folder: &Path) -> Option<Deleted> {
    let parse = |path: PathBuf| {
        let (number, name) = path.file_name()?.to_str()?.split_once('-')?;
        Some(Deleted {
            number: number.parse().ok()?,
            name: name.to_owned(),
            path,
        })
    };
    let paths = fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| is_record(path)).filter_map(parse).max()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Linux refuses to sync `/dev/null`, so only a real attempt gives this error.
    #[test]
    fn the_real_folder_asks_the_system_to_sync() {
        let refusal = (Folder::locate().sync)(&File::open("/dev/null").unwrap());
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::InvalidInput);
    }
}
