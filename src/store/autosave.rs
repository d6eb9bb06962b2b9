//! Keeps each match of a run in its own file, and in memory for as long as that fails.
//!
//! A file that anyone else has changed is never written to: the match moves to a new one.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::{cause, is_read_only, read_if_there};
use super::folder::{Claim, Folder, new_name};
use super::library::Loaded;
use super::record;
use crate::rules::{Player, Position};

const EDITED: &str =
    "The save was changed outside this game. It is kept, and this match is now in a new file.";
const READ_ONLY: &str = "The save is read-only, so this match is now in a new file.";
const TAKEN: &str = "The save is open in another window, so this match is now in a new file.";

/// Its clones share one state, so that a signal or a panic can still rescue what is unsaved.
#[derive(Clone, Debug)]
pub struct Autosave(Arc<Mutex<Slots>>);

/// Every match of this run that has a file open, or is still waiting for the disk.
#[derive(Debug)]
pub struct Slots {
    folder: Folder,
    /// The match in hand, once it has a file or wants one.
    open: Option<Slot>,
    /// Matches that were left before the disk had taken them.
    stranded: Vec<Slot>,
    /// The saves that the players have walked away from, which are not offered again.
    declined: Vec<String>,
    /// A match had to move to a new file, and the players have not been told.
    pub notice: Option<&'static str>,
    /// Why the disk refused a match at the last try, if it did.
    pub failure: Option<String>,
}

/// One match, and its file.
#[derive(Debug, Default)]
struct Slot {
    name: String,
    claim: Option<Claim>,
    /// What we last read from the file or wrote to it. A new file has nothing yet.
    on_disk: Option<Vec<u8>>,
    /// The records of other matches that share the file. Each needs its own before we write there.
    sharers: Vec<String>,
    /// The match as this run last had it.
    record: String,
    is_unfinished: bool,
    is_unsaved: bool,
    /// Why it has left its last file, until that is passed on.
    moved: Option<&'static str>,
}

/// What the players should be told as the program ends.
#[derive(Debug, PartialEq, Eq)]
pub enum Farewell {
    /// Why a match had to move to a new file.
    Moved(&'static str),
    /// The disk refused these records, for this cause.
    Unsaved { cause: String, records: Vec<String> },
    /// An unfinished match is saved, and the next run will offer it.
    OnOffer,
    /// An unfinished match is saved in this file, but the next run will offer another.
    SavedIn(PathBuf),
}

impl Autosave {
    pub fn new(folder: Folder) -> Self {
        let slots = Slots {
            folder,
            open: None,
            stranded: Vec::new(),
            declined: Vec::new(),
            notice: None,
            failure: None,
        };
        Self(Arc::new(Mutex::new(slots)))
    }

    pub fn slots(&self) -> MutexGuard<'_, Slots> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tries the disk once more, and gives what there is to say about it.
    pub fn finish(&self) -> Vec<Farewell> {
        let mut slots = self.slots();
        let open = slots.open.as_ref().filter(|slot| slot.is_unfinished);
        let unfinished = open.map(|slot| slot.name.clone());
        slots.close();

        let mut farewells = Vec::new();
        if let Some(why) = slots.notice.take() {
            farewells.push(Farewell::Moved(why));
        }
        if let Some(cause) = slots.failure.take() {
            farewells.push(Farewell::Unsaved {
                cause,
                records: slots.stranded.drain(..).map(|slot| slot.record).collect(),
            });
        } else if let Some(name) = unfinished {
            if slots.folder.recent().first() == Some(&name) {
                farewells.push(Farewell::OnOffer);
            } else {
                farewells.push(Farewell::SavedIn(slots.folder.path(name)));
            }
        }
        farewells
    }
}

impl Slots {
    /// The file of the match in hand.
    pub fn path(&self) -> Option<PathBuf> {
        self.open.as_ref().map(|slot| self.folder.path(&slot.name))
    }

    /// The records that are ahead of their files.
    pub fn unsaved(&self) -> Vec<(PathBuf, String)> {
        let slots = self.open.iter().chain(&self.stranded);
        let copy = |slot: &Slot| (self.folder.path(&slot.name), slot.record.clone());
        slots.filter(|slot| slot.is_unsaved).map(copy).collect()
    }

    /// Takes up a match that the disk never took, if this is the path of one.
    pub fn reopen(&mut self, path: &Path) -> bool {
        let is_wanted = |slot: &mut Slot| self.folder.path(&slot.name) == path;
        self.open = self.stranded.extract_if(.., is_wanted).next();
        self.open.is_some()
    }

    /// Takes up a save of ours that has just been read, unless another window has it.
    pub fn open(&mut self, name: String, loaded: &Loaded) -> bool {
        let claim = match self.folder.claim(&name) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
            // Any other failure comes again at the first save, which reports it.
            claim => claim.ok(),
        };
        self.declined.retain(|declined| *declined != name);
        self.open = Some(Slot {
            name,
            claim,
            on_disk: Some(loaded.bytes.clone()),
            sharers: loaded.sharers(),
            record: loaded.record(),
            is_unfinished: loaded.match_.is_unfinished(),
            ..Slot::default()
        });
        true
    }

    /// Saves the match in hand, and any that failed before.
    pub fn save(&mut self, record: String, is_unfinished: bool) {
        let slot = self.open.get_or_insert_with(|| Slot {
            name: new_name(),
            ..Slot::default()
        });
        slot.record = record;
        slot.is_unfinished = is_unfinished;
        slot.is_unsaved = true;
        self.flush();
    }

    /// The match in hand will not be offered at the start, once another has been played in.
    pub fn stop_offering(&mut self) {
        if let Some(slot) = &self.open {
            self.declined.push(slot.name.clone());
        }
    }

    /// Frees the match in hand for other windows to play, or to delete, once it is safely saved.
    pub fn close(&mut self) {
        if let Some(mut slot) = self.open.take() {
            slot.is_unsaved |= slot.has_lost_turns(&self.folder);
            self.stranded.push(slot);
        }
        self.flush();
    }

    /// One match that cannot be saved does not hold up the others.
    fn flush(&mut self) {
        self.failure = None;
        for slot in self.stranded.iter_mut().chain(&mut self.open) {
            match slot.flush(&self.folder, &self.declined) {
                Ok(obstacle) => self.notice = obstacle.or(self.notice),
                Err(error) => self.failure = Some(cause(&error)),
            }
        }
        self.stranded.retain(|slot| slot.is_unsaved);
    }
}

impl Slot {
    /// Writes the match, unless the disk has it already. If it had to move, the answer says why.
    fn flush(&mut self, folder: &Folder, declined: &[String]) -> io::Result<Option<&'static str>> {
        while self.is_unsaved {
            if let Some(obstacle) = self.write(folder, declined)? {
                let old_name = std::mem::replace(&mut self.name, new_name());
                self.claim = None;
                self.sharers.clear();
                if self.on_disk.take().is_some() {
                    self.moved = Some(obstacle);
                    folder.update_recent(None, &[old_name])?;
                }
            }
        }
        Ok(self.moved.take())
    }

    /// Writes the file, or says why it is no longer ours to write.
    fn write(&mut self, folder: &Folder, declined: &[String]) -> io::Result<Option<&'static str>> {
        if !self.claim.as_ref().is_some_and(Claim::holds) {
            self.claim = None;
            self.claim = match folder.claim(&self.name) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(Some(TAKEN)),
                claim => Some(claim?),
            };
        }
        let path = folder.path(&self.name);
        if is_read_only(&path) {
            return Ok(Some(READ_ONLY));
        }
        let draft = folder.draft(&path, &self.record)?;
        // The list goes first: it may name a file that is missing, but must not miss one.
        let top = self.is_unfinished.then_some(&self.name);
        let listed = folder.update_recent(top, declined);
        // The check comes after all that is slow, to leave an editor no time to slip in. A file
        // that cannot be read, as when a virus scanner holds it, is an error and not an edit.
        if read_if_there(&path)?.is_some_and(|found| Some(found) != self.on_disk) {
            return Ok(Some(EDITED));
        }
        while let Some(sharer) = self.sharers.last() {
            folder.add(sharer)?;
            self.sharers.pop();
        }
        draft.commit()?;
        self.on_disk = Some(self.record.clone().into_bytes());
        listed?;
        self.is_unsaved = false;
        if !self.is_unfinished {
            folder.update_recent(None, slice::from_ref(&self.name)).ok();
        }
        Ok(None)
    }

    /// Whether the file has been deleted since our last save, or an editor has put other turns in
    /// it. An added comment is no reason for a second file.
    fn has_lost_turns(&self, folder: &Folder) -> bool {
        match read_if_there(&folder.path(&self.name)) {
            Ok(None) => true,
            Ok(Some(found)) => {
                let before = self.on_disk.as_deref().unwrap_or_default();
                found != before && ends_of_games(&found) != ends_of_games(before)
            }
            Err(_) => false,
        }
    }
}

/// Where each game of a record stands and who has won it, unless the record is damaged.
fn ends_of_games(bytes: &[u8]) -> Option<Vec<(Position, Option<Player>)>> {
    let matches = record::read(bytes, Default::default()).ok()?.matches;
    let games = matches.iter().flat_map(|saved| saved.match_.games());
    Some(games.map(|game| (game.position(), game.winner())).collect())
}
