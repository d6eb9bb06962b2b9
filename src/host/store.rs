//! The folder of saved matches and settings. `docs/files.md` describes it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::files::{load, printable, read_bounded, write_atomically};
use crate::rules::Readings;
use crate::series::Series;
use crate::settings::Settings;

const EXTENSION: &str = "chonka";
const SETTINGS: &str = "settings.json";
/// Names the latest matches, so that starting never has to list the folder.
const RECENT: &str = "recent";
const RECENT_LENGTH: usize = 8;
const LOCKS: &str = "locks";

#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

/// The sole right to write one match. The system releases it however the process ends.
#[derive(Debug)]
pub struct Claim {
    name: String,
    _lock: File,
}

/// What a search for a match to resume found.
#[derive(Debug, Default)]
pub struct Resumable {
    pub found: Option<(Series, Option<Claim>)>,
    /// Saves that were passed over, and why.
    pub notices: Vec<String>,
}

impl Store {
    /// Finds the folder, and creates nothing yet.
    pub fn locate() -> Self {
        let from_variable = std::env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|path| path.is_absolute());
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|base| base.data_dir())
        };
        Self {
            folder: from_variable.or_else(usual).map(|data| data.join("chonka")),
        }
    }

    pub fn folder(&self) -> io::Result<&Path> {
        self.folder
            .as_deref()
            .ok_or_else(|| io::Error::other("there is no home folder"))
    }

    /// The settings and what is wrong with them, or `None` if they have never been saved.
    pub fn settings(&self) -> Result<Option<(Settings, Vec<String>)>> {
        let Some(path) = self
            .folder
            .as_ref()
            .map(|folder| folder.join(SETTINGS))
            .filter(|path| path.exists())
        else {
            return Ok(None);
        };
        read_bounded(&path)
            .map(|bytes| Settings::parse(&bytes))
            .map(Some)
            .with_context(|| printable(&path))
    }

    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        self.update_shared(SETTINGS, || settings.to_text())
    }

    /// Every saved match, the most recently played first.
    pub fn matches(&self) -> Result<Vec<PathBuf>> {
        let folder = self.folder()?;
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| printable(folder))?,
        };
        let is_match = |path: &PathBuf| {
            path.extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(EXTENSION))
                && path.is_file()
        };
        let mut paths: Vec<_> = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(is_match)
            .collect();
        let modified = |path: &Path| {
            path.metadata()
                .and_then(|data| data.modified())
                .unwrap_or(SystemTime::UNIX_EPOCH)
        };
        paths.sort_by_cached_key(|path| std::cmp::Reverse((modified(path), path.clone())));
        Ok(paths)
    }

    /// The latest unfinished match that no other copy is playing, among the recent ones or all.
    pub fn resumable(&self, search_all: bool, today: &str) -> Resumable {
        let mut result = Resumable::default();
        let Ok(folder) = self.folder() else {
            return result;
        };
        let recent: Vec<_> = self
            .recent()
            .iter()
            .map(|name| folder.join(name))
            .filter(|path| path.is_file())
            .collect();
        let all = std::iter::once_with(|| {
            if search_all {
                self.matches().unwrap_or_default()
            } else {
                Vec::new()
            }
        });
        for path in recent
            .iter()
            .cloned()
            .chain(all.flatten().filter(|path| !recent.contains(path)))
        {
            let open = || {
                load(&path, Readings::default()).map(|reading| {
                    Some(Series::resume(reading.contest, today)).filter(Series::is_unfinished)
                })
            };
            match open() {
                Ok(None) => {}
                Err(error) => result
                    .notices
                    .push(format!("A damaged save is kept as it is: {error:#}")),
                Ok(Some(_)) => match self.claim(&path) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        result
                            .notices
                            .push("An unfinished match is open in another window.".to_owned());
                    }
                    // Read again under the claim: another copy may have moved since.
                    claim => {
                        result.found = open()
                            .ok()
                            .flatten()
                            .map(|series| (series, claim.ok().flatten()))
                    }
                },
            }
            if result.found.is_some() {
                break;
            }
        }
        result
    }

    /// Claims a file if it is one of ours. `WouldBlock` means that another copy has it.
    pub fn claim(&self, path: &Path) -> io::Result<Option<Claim>> {
        let path = path.canonicalize().ok();
        let folder = self.folder().and_then(Path::canonicalize).ok();
        let name = path
            .as_deref()
            .filter(|path| path.parent() == folder.as_deref())
            .and_then(Path::file_name);
        // Even in our folder, a name that we did not give marks a file that the user brought.
        name.and_then(|name| name.to_str())
            .filter(|name| is_our_name(name))
            .map(|name| self.claim_name(name))
            .transpose()
    }

    /// Claims a name that no match has had.
    pub fn claim_new(&self) -> io::Result<Claim> {
        let stamp: String = chrono::Local::now()
            .naive_local()
            .to_string()
            .chars()
            .take(19)
            .collect();
        let stamp = stamp.replace(' ', "-").replace(':', "");
        loop {
            let name = format!("{stamp}-{:04x}.{EXTENSION}", fastrand::u16(..));
            match self.claim_name(&name) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Ok(_) if self.folder()?.join(&name).exists() => {}
                claim => return claim,
            }
        }
    }

    pub fn save(&self, claim: &Claim, record: &str) -> io::Result<()> {
        let name = &claim.name;
        // The list goes first: it may name a file that is missing, but must not miss one.
        let listed = if self.recent().first() == Some(name) {
            Ok(())
        } else {
            self.update_shared(RECENT, || {
                let others = self.recent().into_iter().filter(|other| other != name);
                std::iter::once(name.clone())
                    .chain(others)
                    .take(RECENT_LENGTH)
                    .map(|name| name + "\n")
                    .collect()
            })
        };
        self.write(name, record).and(listed)
    }

    fn recent(&self) -> Vec<String> {
        let bytes = self
            .folder
            .as_ref()
            .and_then(|folder| read_bounded(&folder.join(RECENT)).ok())
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.split(|c: char| !c.is_ascii_graphic())
            .filter(|name| is_our_name(name))
            .take(RECENT_LENGTH)
            .map(str::to_owned)
            .collect()
    }

    /// A save is replaced by renaming, which would drop a lock on the save itself.
    fn open_lock(&self, name: &str) -> io::Result<File> {
        File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.beside_locks(name, "lock")?)
    }

    fn beside_locks(&self, name: &str, suffix: &str) -> io::Result<PathBuf> {
        let locks = self.folder()?.join(LOCKS);
        fs::create_dir_all(&locks)?;
        Ok(locks.join(format!("{name}.{suffix}")))
    }

    fn claim_name(&self, name: &str) -> io::Result<Claim> {
        let lock = self.open_lock(name)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // Where files cannot be locked, a match that saves beats one that does not.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Claim {
                name: name.to_owned(),
                _lock: lock,
            }),
        }
    }

    /// Rewrites a file that every running copy uses, one copy at a time.
    fn update_shared(&self, name: &str, contents: impl FnOnce() -> String) -> io::Result<()> {
        let lock = self.open_lock(name)?;
        lock.lock().ok();
        self.write(name, &contents())
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        write_atomically(
            &self.folder()?.join(name),
            &self.beside_locks(name, "draft")?,
            contents.as_bytes(),
        )
    }
}

/// Whether a name has the form `2026-12-25-183000-1a2b.chonka`.
fn is_our_name(name: &str) -> bool {
    let stem = name
        .strip_suffix(EXTENSION)
        .and_then(|stem| stem.strip_suffix('.'))
        .unwrap_or_default();
    stem.split('-').map(str::len).eq([4, 2, 2, 6, 4])
        && stem.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}
