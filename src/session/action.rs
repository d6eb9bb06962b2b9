//! What a session can be asked, and what it answers.

use crate::game::{Edit, Match, Names, Setup, Undone};
use crate::rules::{Direction, Handicap, Hole, Player, Turn};
use crate::store::{MatchId, StoreError};

/// Everything that the players can do to a match, through either face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Goes on with the match on offer.
    Resume,
    ChooseDirection(Direction),
    Sow(Hole),
    ComputerSows(Hole),
    Undo,
    Redo,
    /// Marks the next turn as played with a hint.
    Hint,
    Resign(Player),
    /// After a game: the next one, or a new match if this one is decided.
    Rematch,
    NewMatch,
    /// Plays on in a branch of a replayed game. It gets a file only once it has changed.
    TakeOver(Box<Match>),
    /// Saves what was tried in a review or a puzzle, and plays on from it.
    Keep(Box<Match>),
    /// Plays on in a saved match.
    Open(MatchId),
    Delete(MatchId),
    /// Brings back the match that was deleted last.
    Restore,
    /// Edits the set-up, which may leave this match for another.
    SetUp(Vec<Edit>),
    /// Leaves this match for a new one, with a whole set-up that was on offer.
    SwitchTo(Box<Setup>),
    /// Names a guest or corrects a name, in the whole match.
    Rename(Player, String),
}

/// What came of an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A game is on the board that was not, or now has its direction.
    GameReady,
    /// The last match is left as it stands.
    NewMatch,
    /// Play goes on in a copy that counts for nobody.
    Copied,
    Sown(Turn),
    Undone(Undone),
    BackToLastMatch,
    Redone(Vec<Turn>),
    Hinted,
    Resigned,
    Changed,
    Deleted,
    Restored,
}

/// Something that happened beside what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Undone turns were played over, and kept as a variation.
    KeptAsVariation,
    ComputerChose(Direction),
    StarterDrawn(String),
    HandicapFromNextGame,
    /// The games that the head start follows from have changed, and this is what it now is.
    SlideMoved(Option<Handicap>, Names),
    NothingToResume,
    /// A saved match goes on, though the command line described a new one.
    FlagsUnused,
    /// The command line named other contestants than those of the saved match.
    FlagsLeftMatch(Outcome),
    /// Another window has the match that would have been offered.
    MatchInUse,
    /// Another window has the match that was asked for.
    OpenedAsCopy,
    /// The file that was opened holds so many more matches.
    OtherMatchesInFile(usize),
    DamagedSettings(StoreError),
    DamagedSave(StoreError),
    /// In the words of whatever read or wrote a file.
    Storage(String),
}
