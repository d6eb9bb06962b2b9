//! Records, the folder of saves, standings and settings.
//! `docs/files.md` describes the folder.

mod autosave;
mod files;
mod folder;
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

pub use library::{Library, Loaded};
pub use listing::{Details, Listing, MatchId, Summary};
pub use settings::{ChosenSetup, Preview, PuzzleProgress, Settings, SettingsFile, Speed};
pub use standings::Standing;
