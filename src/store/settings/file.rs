//! `settings.json`, which every window of the game shares.

use std::io;

use super::Settings;
use crate::store::files::{StoreError, is_read_only, read_if_there};
use crate::store::folder::Folder;

const FILE: &str = "settings.json";

/// The settings of one run. Each change reads the file, changes it and writes it, so no window can
/// bring back a value that another has replaced.
pub struct SettingsFile {
    folder: Folder,
    /// These are ahead of the file for as long as it cannot be written.
    current: Settings,
    /// What the file held when it was last read or written.
    in_file: Settings,
}

impl Settings {
    /// The settings as they stand, for a command that will not change them.
    pub fn read(folder: &Folder) -> Result<Self, StoreError> {
        SettingsFile::new(folder.clone()).read()
    }
}

impl SettingsFile {
    /// The settings are the defaults until [`Self::reload`] has read the file.
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            current: Settings::default(),
            in_file: Settings::default(),
        }
    }

    pub fn get(&self) -> &Settings {
        &self.current
    }

    /// Takes up whatever another window has written.
    pub fn reload(&mut self) -> Result<(), StoreError> {
        let found = self.read()?;
        if found != self.in_file {
            self.current = found.clone();
            self.in_file = found;
        }
        Ok(())
    }

    /// A file that is damaged or read-only is left as it is, and the change lasts for this run.
    /// Losing a setting is no reason to interrupt a game, and a failing disk shows in the next save.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let claim = self.folder.wait_for_claim(FILE);
        let is_sound = self.reload().is_ok();
        change(&mut self.current);
        if claim.is_ok() && is_sound && self.is_ahead() && self.write().is_ok() {
            self.in_file = self.current.clone();
        }
    }

    /// Changes the settings, and leaves the file until [`Self::flush`].
    pub fn change_later(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.current);
    }

    /// Writes any change that the file does not have yet.
    pub fn flush(&mut self) {
        if self.is_ahead() {
            self.change(|_| {});
        }
    }

    fn is_ahead(&self) -> bool {
        self.current != self.in_file
    }

    /// With no file, the settings are those that it last held, so removing the folder during play
    /// loses none.
    fn read(&self) -> Result<Settings, StoreError> {
        let path = self.folder.path(FILE);
        let found = read_if_there(&path).map_err(|error| StoreError::io(&path, &error))?;
        let Some(bytes) = found else {
            return Ok(self.in_file.clone());
        };
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        if has_errors {
            return Err(StoreError::new(&path, "this is not UTF-8 text"));
        }
        Settings::from_json(&text).map_err(|cause| StoreError::new(&path, cause))
    }

    fn write(&self) -> io::Result<()> {
        let path = self.folder.path(FILE);
        if is_read_only(&path) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.folder.draft(&path, &self.current.to_json()?)?.commit()
    }
}
