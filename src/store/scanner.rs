//! Reads every record in the folder, and afterwards only those that have changed.
//!
//! What it has read is kept in memory alone, so no index on the disk can go stale.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, SystemTime};

use super::files::{StoreError, read_file};
use super::folder::Folder;
use super::listing::{Listing, Summary};

/// Some disks date a file only to the nearest two seconds. One that is younger than this could
/// change again and keep its date, so it is read every time.
const SETTLED_AFTER: Duration = Duration::from_secs(3);
/// Fewer files than this are read sooner than a thread is started for them.
const FILES_PER_THREAD: usize = 256;

/// Its clones share what has been read.
#[derive(Clone)]
pub struct Scanner {
    folder: Folder,
    known: Arc<Mutex<HashMap<PathBuf, Scanned>>>,
    has_read_ahead: bool,
}

/// The rows of one file.
#[derive(Clone)]
struct Scanned {
    /// There is none while the file is too young for its date to be trusted.
    version: Option<Version>,
    rows: Vec<Summary>,
}

/// What changes whenever a file is written.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Version {
    modified: SystemTime,
    bytes: u64,
}

impl Scanner {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            known: Arc::default(),
            has_read_ahead: false,
        }
    }

    /// The first call starts to read the folder in the background.
    pub fn read_ahead(&mut self) {
        if !self.has_read_ahead {
            self.has_read_ahead = true;
            let scanner = self.clone();
            thread::spawn(move || scanner.listing(Vec::new()));
        }
    }

    /// Every match. Each of the `unsaved` records takes the place of its file.
    pub fn listing(&self, unsaved: Vec<(PathBuf, String)>) -> Listing {
        let mut paths = Vec::new();
        let mut failure = None;
        match self.folder.records() {
            Ok(records) => paths.extend(records),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => failure = Some(StoreError::io(&self.folder.path(""), &error)),
        }
        paths.retain(|path| unsaved.iter().all(|(ahead, _)| ahead != path));

        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        *known = scan_all(&paths, &known);
        let mut rows: Vec<_> = known
            .values()
            .flat_map(|file| &file.rows)
            .cloned()
            .collect();
        for (path, record) in unsaved {
            rows.extend(Summary::all_in(&path, Ok(record.into_bytes())));
        }
        Listing::new(rows, failure)
    }
}

/// Shares the files among the machine's cores, if there are enough of them.
fn scan_all(paths: &[PathBuf], known: &HashMap<PathBuf, Scanned>) -> HashMap<PathBuf, Scanned> {
    let scan_share = |share: &[PathBuf]| -> HashMap<_, _> {
        let entry = |path: &PathBuf| Some((path.clone(), scan(path, known.get(path))?));
        share.iter().filter_map(entry).collect()
    };
    if paths.len() <= FILES_PER_THREAD {
        return scan_share(paths);
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares = paths.chunks(paths.len().div_ceil(cores).max(FILES_PER_THREAD));
    thread::scope(|scope| {
        let threads: Vec<_> = shares
            .map(|share| scope.spawn(|| scan_share(share)))
            .collect();
        let finished = threads.into_iter().filter_map(|thread| thread.join().ok());
        finished.flatten().collect()
    })
}

/// A file's rows as they are now. There are none for a folder that is named like a record.
fn scan(path: &Path, known: Option<&Scanned>) -> Option<Scanned> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    let version = match metadata.modified() {
        Ok(modified) if modified.elapsed().is_ok_and(|age| age >= SETTLED_AFTER) => {
            let bytes = metadata.len();
            Some(Version { modified, bytes })
        }
        _ => None,
    };
    if let Some(known) = known
        && version.is_some()
        && known.version == version
    {
        return Some(known.clone());
    }
    let bytes = read_file(path);
    Some(Scanned {
        // Whatever kept the file from being read may pass without changing it.
        version: if bytes.is_ok() { version } else { None },
        rows: Summary::all_in(path, bytes),
    })
}
