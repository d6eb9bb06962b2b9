//! What the referee can be asked, and what it answers.

use std::path::PathBuf;

use super::Change;
use crate::model::Match;
use crate::rules::{Direction, Hole, IllegalMove, Move, Readings, Turn};
use crate::solver::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Goes on with the match on offer.
    Resume,
    ChooseDirection(Direction),
    Sow(Hole),
    /// The answer to [`Referee::computer_job`](super::Referee::computer_job).
    ComputerSows(Hole),
    Undo,
    Redo,
    Hint,
    Resign,
    /// After a game: the next one, or a new match if this one is decided.
    Rematch,
    /// A rematch with the handicap that the ending offers.
    AcceptHandicap,
    NewMatch,
    /// Plays on from a replay. Its turns are safe elsewhere, so it gets no file until it has its own.
    TakeOver(Box<Match>),
    /// Saves what was tried in a review or a puzzle, and plays on from it.
    Keep(Box<Match>),
    Change(Change),
    /// Plays on in a saved match.
    Open(PathBuf),
    Delete(PathBuf),
    /// Brings back the match that was deleted last.
    Restore,
}

impl Action {
    /// Whether it answers the offer to resume, or has nothing to do with the match on offer.
    pub(super) fn suits_an_offer(&self) -> bool {
        matches!(
            self,
            Self::Resume
                | Self::NewMatch
                | Self::TakeOver(_)
                | Self::Keep(_)
                | Self::Open(_)
                | Self::Delete(_)
                | Self::Restore
                | Self::Change(Change::Speed(_) | Change::Preview(..))
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A game is on the board that was not, or now has its direction.
    GameReady,
    NewMatch {
        can_go_back: bool,
    },
    Exploring,
    Sown(Turn),
    Undone(Undone),
    Redone(Vec<Turn>),
    /// The turn is marked as hinted, and this search gives the hint.
    Hint(Job),
    Resigned,
    Changed,
    Deleted,
    Restored,
}

/// What an undo took back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undone {
    Turns(Vec<Move>),
    Resignation,
    Direction,
    /// The start of a game that nobody had moved in.
    NewGame,
    /// The start of a match, new or taken over, that nobody had moved in.
    NewMatch,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("First say whether to resume this match.")]
    OfferIsOpen,
    #[error("There is nothing on offer.")]
    NoOffer,
    #[error("Not {0}: {1}.")]
    Illegal(Move, IllegalMove),
    #[error("The direction comes first.")]
    NoDirectionYet,
    #[error("This game already has its direction.")]
    DirectionIsFixed,
    #[error("It is the computer's turn.")]
    ComputersTurn,
    #[error("The game is over.")]
    GameOver,
    #[error("This game is not over.")]
    GameNotOver,
    #[error("The game has not begun.")]
    GameNotBegun,
    #[error("Nothing to undo in this game.")]
    NothingToUndo,
    #[error("Nothing to redo.")]
    NothingToRedo,
    #[error("Hints are for a player who is about to sow.")]
    NoHintNow,
    #[error("There is no turn to look back on yet.")]
    NothingPlayed,
    #[error("The review opens when the game is over.")]
    NoReviewYet,
    #[error("Sow a hole first.")]
    NothingTried,
    #[error("The game is over here: go back a turn first.")]
    NothingToPlayOn,
    #[error("This is fixed once a match has begun. A new match can change it.")]
    MatchHasBegun,
    #[error("This match plays by {} and {}, which cannot change now.", .0.capture, .0.goal)]
    ReadingsAreFixed(Readings),
    #[error("This match is already in game {0}.")]
    MatchIsLonger(usize),
    #[error("A handicap moves the finish lines, and emptying a row has none.")]
    HandicapNeedsLines,
    #[error("That would end the game before its first turn.")]
    WouldEndGame,
    #[error("Give the computer a seat first.")]
    NoComputer,
    #[error("The computer has this seat.")]
    ComputerHasSeat,
    #[error("{0}: {1}")]
    Flag(&'static str, Box<Refusal>),
    /// The storage's own words.
    #[error("{0}")]
    File(String),
}

/// Something that happened beside what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// So many undone turns were played over, and kept as a match of their own.
    SetAside(usize),
    ComputerChose(Direction),
    StarterDrawn(String),
    HandicapFromNextGame,
    NothingToResume,
    FlagIgnored(&'static str, Refusal),
    /// The storage's own words.
    File(String),
}
