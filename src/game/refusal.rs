//! Why something that the players asked for cannot be done.

use crate::rules::{IllegalMove, Move, Readings};

/// Each is a sentence for the players, and means that nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("First say whether to resume this match.")]
    OfferIsOpen,
    #[error("There is no match on offer.")]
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
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no turn to look back on yet.")]
    NothingPlayed,
    #[error("Sow a hole first.")]
    NothingTried,
    #[error("There is nothing to sow here. Go on to the next.")]
    NothingToTry,
    #[error("The game is over here, so go back a turn first.")]
    NothingToPlayOn,
    #[error("This turn has no other line of play.")]
    NoVariation,
    #[error("The seats, the starter and the readings stay as they are until this match is over.")]
    MatchHasBegun,
    #[error("this match plays by {} and {}, which cannot change now", .0.capture, .0.goal)]
    OtherReadings(Readings),
    #[error("This match is already in game {0}.")]
    MatchIsLonger(usize),
    #[error("A head start changes the shells that win, so it cannot go with the empty-row goal.")]
    HandicapNeedsTargets,
    #[error("That would end the game before its first turn.")]
    WouldEndGame,
    #[error("Give the computer a seat first.")]
    NoComputer,
    #[error("The computer has this seat.")]
    ComputerHasSeat,
    #[error("The two players cannot have one name.")]
    SameName,
    #[error("A correction needs a name.")]
    NoName,
    #[error("That match is being played, here or in another window.")]
    MatchInUse,
    #[error("There is no deleted match.")]
    NothingDeleted,
    #[error("That position cannot be played: {0}.")]
    NotAPosition(String),
    /// In the words of whatever read or wrote the file.
    #[error("{0}")]
    Storage(String),
}
