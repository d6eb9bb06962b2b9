//! The saved matches: opening one, saving the one in hand, deleting, and the list of them all.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use chrono::{DateTime, Utc};

use super::autosave::Autosave;
use super::files::{Draft, StoreError, cause, read_file};
use super::folder::{DELETED, Folder};
use super::listing::{Listing, MatchId, read_dated};
use super::record::{self, SavedMatch};
use crate::game::{Match, Refusal};
use crate::rules::Readings;

pub struct Library {
    folder: Folder,
    autosave: Autosave,
    /// It is read only when something needs it, so that starting is as quick with thousands of
    /// saved matches as with none.
    listing: Arc<OnceLock<Listing>>,
}

/// A match that has been read, and the file that held it.
pub struct Loaded {
    pub id: MatchId,
    pub match_: Match,
    pub warnings: Vec<String>,
    played: Option<DateTime<Utc>>,
    pub bytes: Vec<u8>,
    sharers: Vec<SavedMatch>,
}

impl Loaded {
    /// The other matches of the file, each as a record that keeps its place in the list.
    pub fn sharers(&self) -> Vec<String> {
        let write = |it: &SavedMatch| record::write(&it.match_, it.played);
        self.sharers.iter().map(write).collect()
    }
}

impl Library {
    pub fn new(folder: Folder) -> Self {
        Self {
            autosave: Autosave::new(folder.clone()),
            folder,
            listing: Arc::default(),
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn autosave(&self) -> Autosave {
        self.autosave.clone()
    }

    /// Every match as it was when the list was last read. The first call waits for that.
    pub fn listing(&self) -> &Listing {
        let read = || Listing::read(&self.folder, self.autosave.slots().unsaved());
        self.listing.get_or_init(read)
    }

    /// Has the list read again when it is next needed.
    pub fn refresh(&mut self) {
        self.listing = Arc::default();
    }

    /// Starts to read the list in the background, unless that has been done or is being done.
    pub fn prefetch(&self) {
        if self.listing.get().is_none() && Arc::strong_count(&self.listing) == 1 {
            let (listing, folder) = (Arc::clone(&self.listing), self.folder.clone());
            let unsaved = self.autosave.slots().unsaved();
            std::thread::spawn(move || {
                listing.get_or_init(|| Listing::read(&folder, unsaved));
            });
        }
    }

    /// Reads a match to look at it. It is as this run last had it, which may be ahead of its file.
    pub fn load(&self, id: &MatchId) -> Result<Match, StoreError> {
        Ok(self.read(id, Readings::default())?.match_)
    }

    pub fn read(&self, id: &MatchId, defaults: Readings) -> Result<Loaded, StoreError> {
        let unsaved = self.autosave.slots().unsaved();
        let bytes = match unsaved.into_iter().find(|(path, _)| *path == id.path) {
            Some((_, record)) => record.into_bytes(),
            None => read_file(&id.path)?,
        };
        let mut record = read_dated(&id.path, &bytes, defaults)?;
        let part = id.part.min(record.matches.len() - 1);
        let warning = |it| StoreError::new(&id.path, it).to_string();
        let SavedMatch { match_, played } = record.matches.remove(part);
        Ok(Loaded {
            id: MatchId { part, ..id.clone() },
            match_,
            played,
            warnings: record.warnings.iter().map(warning).collect(),
            sharers: record.matches,
            bytes,
        })
    }

    /// The latest unfinished matches, as far as they are known without reading every save.
    pub fn recent(&self) -> Vec<MatchId> {
        let names = self.folder.recent();
        let paths = names.into_iter().map(|name| self.folder.path(name));
        Vec::from_iter(paths.filter(|path| path.is_file()).map(MatchId::last_in))
    }

    /// Makes a match the one in hand. One of our saves carries on in place, and any other file in
    /// a copy. So does a save that another window has, and only then is the answer false.
    pub fn open(&mut self, loaded: &Loaded) -> bool {
        self.close();
        let (mut slots, path) = (self.autosave.slots(), &loaded.id.path);
        let name = self.folder.own_name(path);
        slots.reopen(path) || name.is_none_or(|name| slots.open(name, loaded))
    }

    /// The file that the match in hand is saved in, or will be once the disk takes it.
    pub fn path_in_hand(&self) -> Option<PathBuf> {
        self.autosave.slots().path()
    }

    /// Saves the match in hand. The error is a sentence to show for as long as saving fails.
    pub fn save(&mut self, match_: &Match) -> Result<(), String> {
        let record = record::write(match_, Some(Utc::now()));
        let result = self.autosave.slots().save(record, match_.is_unfinished());
        result.map_err(|error| format!("Not saved: {}. The record prints on exit.", cause(&error)))
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.autosave.slots().notice.take().map(str::to_owned)
    }

    pub fn decline(&mut self) {
        self.autosave.slots().decline();
    }

    /// Lets go of the match in hand. If the disk refuses it now, each later save tries again.
    pub fn close(&mut self) {
        self.autosave.slots().close().ok();
        self.refresh();
    }

    /// Deletes one match, and gives any that shared its file a file each.
    pub fn delete(&mut self, id: &MatchId) -> Result<(), Refusal> {
        self.refresh();
        let path = &id.path;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let failure = |error| StoreError::io(path, &error);
        let _claim = match self.folder.claim(&name) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(Refusal::MatchInUse),
            claim => claim.map_err(failure)?,
        };
        // A damaged file is deleted as it is.
        if let Ok(loaded) = self.read(id, Readings::default()) {
            self.set_apart(&loaded, path).map_err(failure)?;
        }
        let moved = self.folder.move_to_deleted(&name, path);
        Ok(moved.map_err(|error| StoreError::io(&self.folder.path(DELETED), &error))?)
    }

    fn set_apart(&self, loaded: &Loaded, path: &Path) -> std::io::Result<()> {
        if loaded.sharers.is_empty() {
            return Ok(());
        }
        let own = record::write(&loaded.match_, loaded.played);
        let draft = Draft::write(path, &own)?;
        for sharer in loaded.sharers() {
            self.folder.add(&sharer)?;
        }
        draft.commit()
    }

    /// Brings back the match that was deleted last.
    pub fn restore(&mut self) -> Result<(), Refusal> {
        self.refresh();
        match self.folder.restore() {
            Ok(true) => Ok(()),
            Ok(false) => Err(Refusal::NothingDeleted),
            Err(error) => Err(StoreError::io(&self.folder.path(""), &error).into()),
        }
    }
}
