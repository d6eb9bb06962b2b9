//! The data folder: the names of saves, their locks, the unfinished ones and the deleted ones.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::Local;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::files::{Draft, create_private_folder, read_file, rename};

const EXTENSION: &str = "chonka";
const LOCKS: &str = "locks";
pub const DELETED: &str = "deleted";
/// The latest unfinished matches. Finding them by the time in each save would mean reading every
/// save before the first frame.
const RECENT: &str = "recent";
const RECENT_LENGTH: usize = 8;

#[derive(Clone, Debug)]
pub struct Folder(Option<PathBuf>);

/// The sole right to write one match. The system releases it however the process ends.
#[derive(Debug)]
pub struct Claim {
    lock: File,
    path: PathBuf,
}

impl Claim {
    /// A lock whose file was deleted, perhaps with the whole folder, keeps nobody out.
    pub fn holds(&self) -> bool {
        let modified = |data: io::Result<fs::Metadata>| data.and_then(|it| it.modified()).ok();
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

pub fn is_record(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case(EXTENSION)
}

impl Folder {
    /// Finds the folder, and creates nothing yet.
    pub fn locate() -> Self {
        let named = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let usual = || choose_native_strategy().ok().map(|it| it.data_dir());
        let data = named.filter(|path| path.is_absolute()).or_else(usual);
        Self(data.map(|data| data.join("chonka")))
    }

    #[cfg(test)]
    pub fn at(path: PathBuf) -> Self {
        Self(Some(path))
    }

    pub fn root(&self) -> io::Result<&Path> {
        let homeless = || io::Error::other("there is no home folder");
        self.0.as_deref().ok_or_else(homeless)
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
        (is_inside && is_ours(name)).then(|| name.to_owned())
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

    /// Rewrites a file that every running copy of the game uses, one copy at a time.
    pub fn update_shared(
        &self,
        name: &str,
        contents: impl FnOnce() -> io::Result<String>,
    ) -> io::Result<()> {
        let claim = self.open_lock(name)?;
        claim.lock.lock().ok();
        Draft::write(&self.path(name), &contents()?)?.commit()
    }

    /// Gives a record a file of its own.
    pub fn add(&self, record: &str) -> io::Result<()> {
        Draft::write(&self.unused_path(new_name()), record)?.commit()
    }

    /// The path for this name or, if that is taken, for a new one.
    fn unused_path(&self, mut name: String) -> PathBuf {
        while self.path(&name).exists() {
            name = new_name();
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
        self.update_shared(RECENT, || Ok(updated().join("\n") + "\n"))
    }

    /// Deleting only moves a file, to `deleted/3-NAME` if it is the third there. The number gives
    /// the order without a clock, and moving keeps the file's date.
    pub fn move_to_deleted(&self, name: &str, path: &Path) -> io::Result<()> {
        create_private_folder(&self.path(DELETED))?;
        let last = self.last_deleted().map_or(0, |(number, ..)| number);
        let numbered = format!("{}-{name}", last.saturating_add(1));
        rename(path, &self.path(DELETED).join(numbered))
    }

    /// Brings back the match that was deleted last, and says whether there was one.
    pub fn restore(&self) -> io::Result<bool> {
        let Some((_, name, path)) = self.last_deleted() else {
            return Ok(false);
        };
        rename(&path, &self.unused_path(name)).map(|()| true)
    }

    fn last_deleted(&self) -> Option<(u64, String, PathBuf)> {
        let parse = |entry: fs::DirEntry| {
            let (file_name, path) = (entry.file_name(), entry.path());
            let (number, name) = file_name.to_str()?.split_once('-')?;
            is_record(&path).then_some((number.parse().ok()?, name.to_owned(), path))
        };
        let entries = fs::read_dir(self.path(DELETED)).ok()?;
        entries.flatten().filter_map(parse).max()
    }
}
