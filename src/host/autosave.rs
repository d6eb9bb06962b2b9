//! Keeps each match of a run in its own file, and in memory for as long as that fails.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Claim, Store};
use crate::series::Snapshot;
use crate::settings::Settings;

#[derive(Debug)]
pub struct Autosave {
    store: Store,
    claims: BTreeMap<u32, Claim>,
    unsaved: BTreeMap<u32, String>,
}

impl Autosave {
    /// `resumed` is the file of the run's first match, if it has one already.
    pub fn new(store: Store, resumed: Option<Claim>) -> Self {
        Self {
            store,
            claims: resumed.map(|claim| (0, claim)).into_iter().collect(),
            unsaved: BTreeMap::new(),
        }
    }

    /// Saves a match, and any that failed before. Returns the warning to show while that fails.
    pub fn save(&mut self, snapshot: Snapshot) -> Option<String> {
        self.unsaved.insert(snapshot.id, snapshot.record);
        let failure = self.flush().err();
        // A match that was left behind is free for another copy to resume.
        self.claims
            .retain(|id, _| *id == snapshot.id || self.unsaved.contains_key(id));
        failure.map(|error| format!("Not saved: {}. The record prints on exit.", cause(&error)))
    }

    /// Losing a setting is no reason to interrupt a game, and a failing disk shows in `save`.
    pub fn save_settings(&self, settings: &Settings) {
        self.store.save_settings(settings).ok();
    }

    fn flush(&mut self) -> io::Result<()> {
        while let Some(entry) = self.unsaved.first_entry() {
            if !self.claims.contains_key(entry.key()) {
                self.claims.insert(*entry.key(), self.store.claim_new()?);
            }
            self.store.save(&self.claims[entry.key()], entry.get())?;
            entry.remove();
        }
        Ok(())
    }

    /// Tries the disk once more, and prints whatever it still refuses.
    pub fn finish(&mut self) {
        let Err(error) = self.flush() else { return };
        let why = cause(&error);
        writeln!(
            io::stderr(),
            "chonka: saving failed ({why}). Keep this record in a file to carry on from it:"
        )
        .ok();
        for record in std::mem::take(&mut self.unsaved).values() {
            write!(io::stdout(), "\n{record}").ok();
        }
    }
}

/// The system's words, without its error number.
fn cause(error: &io::Error) -> String {
    error
        .to_string()
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_lowercase()
}
