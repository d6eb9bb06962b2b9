//! Records, the folder of saves, standings and settings.
//! `docs/files.md` describes the folder.

mod autosave;
mod files;
mod folder;
mod identity;
mod ledger;
mod library;
mod listing;
pub mod record;
mod scanner;
mod settings;
mod standings;

pub use autosave::Farewell;
pub use files::{StoreError, is_stdin, printable, read_file, read_record};
pub use folder::Folder;

pub use identity::fix_identities;
pub use ledger::CountedGame;
pub use library::{Library, Loaded};
pub use listing::{Details, Listing, MatchId, Summary, find_by_name};
pub use settings::{
    ChosenSetup, Person, Preview, PuzzleProgress, Settings, SettingsFile, Speed, TriedMistake,
};
pub use standings::Standing;
