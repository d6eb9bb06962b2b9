//! The saved matches: opening one, saving the one in hand, deleting, and the list of them all.

use std::cell::OnceCell;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;

use chrono::{DateTime, Utc};

use super::autosave::Autosave;
use super::files::{StoreError, read_file};
use super::folder::{DELETED, Folder};
use super::ledger::CountedGame;
use super::listing::{Listing, MatchId, read_dated};
use super::record::{self, SavedMatch};
use super::scanner::Scanner;
use crate::game::{Match, Refusal};
use crate::rules::Readings;

/// The matches in the data folder, as one run of the game sees them.
pub struct Library {
    folder: Folder,
    autosave: Autosave,
    scanner: Scanner,
    /// It is read only when something needs it, so that starting is as quick with thousands of
    /// saved matches as with none.
    listing: OnceCell<Listing>,
}

/// A match that has been read, and the file that held it.
pub struct Loaded {
    pub id: MatchId,
    pub match_: Match,
    pub warnings: Vec<String>,
    pub played: Option<DateTime<Utc>>,
    pub bytes: Vec<u8>,
    /// The other matches of the file.
    pub others: Vec<SavedMatch>,
}

impl Loaded {
    /// The match alone, as a record that keeps its place in the list.
    pub fn record(&self) -> String {
        record::write(&self.match_, self.played)
    }

    /// The same for each of the other matches of the file.
    pub fn sharers(&self) -> Vec<String> {
        let write = |other: &SavedMatch| record::write(&other.match_, other.played);
        self.others.iter().map(write).collect()
    }
}

impl Library {
    pub fn new(folder: Folder) -> Self {
        Self {
            autosave: Autosave::new(folder.clone()),
            scanner: Scanner::new(folder.clone()),
            folder,
            listing: OnceCell::new(),
        }
    }

    pub fn autosave(&self) -> Autosave {
        self.autosave.clone()
    }

    /// Whether no match is saved. This reads no record.
    pub fn is_empty(&self) -> bool {
        self.folder.records().into_iter().flatten().next().is_none()
    }

    /// Every match as it was when the list was last read. The first call waits for that.
    pub fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            let unsaved = self.autosave.slots().unsaved();
            self.scanner.listing(unsaved)
        })
    }

    /// Has the list brought up to date when it is next needed.
    pub fn refresh(&mut self) {
        self.listing.take();
    }

    /// Starts to read the saves in the background, so that nobody need wait for the list later.
    pub fn prefetch(&mut self) {
        self.scanner.read_ahead();
    }

    /// Reads a match to look at it. It is as this run last had it, which may be ahead of its file.
    pub fn load(&self, id: &MatchId) -> Result<Match, StoreError> {
        Ok(self.read(id, Readings::default())?.match_)
    }

    /// The match that holds each of these games, and the game's index in it. A match that can no
    /// longer be read is passed over.
    pub fn load_games(&self, games: &[CountedGame]) -> Vec<(Rc<Match>, usize)> {
        let mut loaded = Vec::new();
        for of_one_match in games.chunk_by(|one, next| one.id == next.id) {
            let Ok(match_) = self.load(of_one_match[0].id) else {
                continue;
            };
            let match_ = Rc::new(match_);
            loaded.extend(
                of_one_match
                    .iter()
                    .map(|game| (Rc::clone(&match_), game.index)),
            );
        }
        loaded
    }

    /// Reads a match, with all that is needed to play on in it.
    pub fn read(&self, id: &MatchId, defaults: Readings) -> Result<Loaded, StoreError> {
        let unsaved = self.autosave.slots().unsaved();
        let bytes = match unsaved.into_iter().find(|(path, _)| *path == id.path) {
            Some((_, record)) => record.into_bytes(),
            None => read_file(&id.path)?,
        };
        let mut record = read_dated(&id.path, &bytes, defaults)?;
        let part = id.part.min(record.matches.len() - 1);
        let in_words = |warning| StoreError::new(&id.path, warning).to_string();
        let SavedMatch { match_, played } = record.matches.remove(part);
        Ok(Loaded {
            id: MatchId { part, ..id.clone() },
            match_,
            played,
            warnings: record.warnings.iter().map(in_words).collect(),
            others: record.matches,
            bytes,
        })
    }

    /// The latest unfinished matches, as far as they are known without reading every save.
    pub fn recent(&self) -> Vec<MatchId> {
        let names = self.folder.recent();
        let paths = names.into_iter().map(|name| self.folder.path(name));
        paths
            .filter(|path| path.is_file())
            .map(MatchId::last_in)
            .collect()
    }

    /// Makes a match the one in hand. One of our saves carries on in place, and any other file in
    /// a copy. So does a save that another window has, and only then is the answer false.
    pub fn open(&mut self, loaded: &Loaded) -> bool {
        self.close();
        let mut slots = self.autosave.slots();
        if slots.reopen(&loaded.id.path) {
            return true;
        }
        match self.folder.own_name(&loaded.id.path) {
            Some(name) => slots.open(name, loaded),
            None => true,
        }
    }

    /// The file that the match in hand is saved in, or will be once the disk takes it.
    pub fn path_in_hand(&self) -> Option<PathBuf> {
        self.autosave.slots().path()
    }

    /// Saves the match in hand, as last played at this time.
    pub fn save(&mut self, match_: &Match, played: DateTime<Utc>) {
        let record = record::write(match_, Some(played));
        self.autosave.slots().save(record, match_.is_unfinished());
        self.refresh();
    }

    /// Why a match is not on the disk, for as long as it is not.
    pub fn failure(&self) -> Option<String> {
        self.autosave.slots().failure.clone()
    }

    /// Why a match has moved to a new file, if one has since this was last asked.
    pub fn take_notice(&mut self) -> Option<String> {
        self.autosave.slots().notice.take().map(str::to_owned)
    }

    /// The match in hand will not be offered at the start, once another has been played in.
    pub fn stop_offering(&mut self) {
        self.autosave.slots().stop_offering();
    }

    /// Lets go of the match in hand. If the disk refuses it now, each later save tries again.
    pub fn close(&mut self) {
        self.autosave.slots().close();
        self.refresh();
    }

    /// Deletes one match, and gives any that shared its file a file each.
    pub fn delete(&mut self, id: &MatchId) -> Result<(), Refusal> {
        self.refresh();
        let name = id.path.file_name().unwrap_or_default().to_string_lossy();
        let failure = |error| StoreError::io(&id.path, &error);
        let _claim = match self.folder.claim(&name) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(Refusal::MatchInUse),
            claim => claim.map_err(failure)?,
        };
        let moved = match self.read(id, Readings::default()) {
            Ok(loaded) if !loaded.others.is_empty() => self.part_and_delete(&loaded),
            // A damaged file is deleted as it is.
            _ => self.folder.move_to_deleted(&id.path),
        };
        moved.map_err(|error| StoreError::io(&self.folder.path(DELETED), &error).into())
    }

    /// The shared file may be someone's own typing, so it is put away whole and never rewritten.
    /// That comes last, so that a failure on the way loses nothing.
    fn part_and_delete(&self, loaded: &Loaded) -> io::Result<()> {
        let own_file = self.folder.add(&loaded.record())?;
        if let Err(error) = self.folder.move_to_deleted(&own_file) {
            std::fs::remove_file(own_file).ok();
            return Err(error);
        }
        for sharer in loaded.sharers() {
            self.folder.add(&sharer)?;
        }
        self.folder.keep_original(&loaded.id.path)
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
