//! Why a record is refused. Each message gives the line, quotes the text and says how to mend it.

use std::fmt;

use super::{LATEST_FORMAT, MAX_GAMES};
use crate::game::MAX_NAME_CHARS;
use crate::game::text::spell_out;
use crate::rules::{IllegalMove, NotationError, Player, PositionError};

/// The characters of offending text that a message repeats.
const QUOTED: usize = 60;
const SHORTEST: &str = "A game needs only its direction and its moves, as in: cw N2 S6 N1";

/// A problem, and where in the record it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    /// The line's number and the offending text, unless the record is at fault as a whole.
    place: Option<(usize, String)>,
    problem: Problem,
}

impl RecordError {
    /// Quotes `text` as far as the end of its first line.
    pub(super) fn new(line: usize, text: &str, problem: impl Into<Problem>) -> Self {
        let rest = text.trim_start().chars().take_while(|&c| c != '\n');
        let mut quote: String = rest.take(QUOTED + 1).collect();
        if quote.chars().count() > QUOTED {
            quote.pop();
            quote += "...";
        }
        let place = Some((line, spell_out(quote.trim_end())));
        let problem = problem.into();
        Self { place, problem }
    }

    pub(super) fn of_whole(problem: Problem) -> Self {
        Self {
            place: None,
            problem,
        }
    }

    /// For text that has no lines to count, such as a flag's value.
    pub fn without_line(&self) -> String {
        match &self.place {
            Some((_, text)) if !text.is_empty() => format!("`{text}`: {}", self.problem),
            _ => self.problem.to_string(),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, _)) = self.place {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.without_line())
    }
}

/// Each thing that can be wrong with a record, with the advice that mends it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("this is larger than 4 MiB, the limit for a record. Split it into smaller files.")]
    TooLarge,
    #[error("a record has at most {MAX_GAMES} games. Put the rest in another file.")]
    TooManyGames,
    #[error("there is no such game, because the record has only {0}.")]
    NoSuchGame(usize),
    #[error("this is not UTF-8 text. Save the file again as UTF-8.")]
    NotUtf8,
    #[error("there is no game here. {SHORTEST}")]
    NoGame,

    #[error("this is not a move. Delete it, or put it in braces, {{like this}}. {SHORTEST}")]
    NotAMove,
    #[error(
        "this bracket is out of place. Delete it, or put a remark in braces, {{like this}}. {SHORTEST}"
    )]
    StrayBracket,
    #[error("this comment is not closed. End it with }}.")]
    OpenComment,
    #[error("this variation is not closed. End it with ).")]
    OpenVariation,
    #[error("a mark or a variation must follow a move. Put a remark in braces, {{like this}}.")]
    NoMoveToAnnotate,
    #[error(
        "holes without a letter could be turn numbers here. Give every move its letter, as in S6 N2."
    )]
    BareHoles,
    #[error(
        "this could be a score, or a turn and its hole. Give every move its letter, as in S6 N2, or \
        put it in braces, {{like this}}."
    )]
    MightBeScore,
    #[error("{0}. Correct this move, or check the direction and the moves before it.")]
    IllegalMove(#[from] IllegalMove),
    #[error(
        "the game is over before this. Delete it, or begin another game with [Game \"Chonka\"]."
    )]
    AfterEnd,
    #[error("a game has one direction, which stands before its moves. Give it once.")]
    OtherDirection,

    #[error(
        "this title might be meant to count. Put it in braces, {{like this}}, or say it in tags and moves."
    )]
    TitleCounts,
    #[error(
        "this title might name the direction. Add [Direction \"ccw\"] or [Direction \"cw\"] below it."
    )]
    TitleWithoutDirection,
    #[error(
        "this is not a tag, which looks like [South \"Ama\"]. Put a remark in braces, {{like this}}. {SHORTEST}"
    )]
    NotATag,
    #[error(
        "a tag's name is one word in ASCII, such as Direction. Rename it, or put it in braces, {{like this}}."
    )]
    TagName,
    #[error(
        "this tag is not known, but its value looks like a rule. Name it Direction, First, Handicap, \
        Capture, Goal, Position or Result, or put it in braces, {{like this}}."
    )]
    UnknownRule,
    #[error(
        "a record calls a head start a Handicap, and names who gives it, as in [Handicap \"South 6\"]. \
        Write it so, or put it in braces, {{like this}}."
    )]
    HeadStartTag,
    #[error(
        "line {0} has this tag too. Delete one of the two, or begin each game with [Game \"Chonka\"]."
    )]
    RepeatedTag(usize),
    #[error(
        "tags stand above their game's moves. Move this up, or begin another game with [Game \"Chonka\"]."
    )]
    TagBelowMoves,
    #[error("line {0} says otherwise. Delete one of the two.")]
    Contradicts(usize),
    #[error("{0}. Correct it, or delete the tag.")]
    Value(#[from] NotationError),
    #[error("{0}. Correct it, or delete the tag.")]
    Position(#[from] PositionError),
    #[error(
        "this Format is newer than {LATEST_FORMAT}, the latest that this chonka reads. Upgrade chonka to open it."
    )]
    NewerFormat,
    #[error("a name has at most {MAX_NAME_CHARS} characters. Shorten it.")]
    LongName,
    #[error("the First or Direction tag says otherwise. Delete that tag, or correct the position.")]
    OtherStart,

    #[error("a game of Chonka cannot be drawn. Delete this result.")]
    Draw,
    #[error(
        "North started, so this could mean either player. If one of them resigned, name the winner \
        with [Result \"South\"] or [Result \"North\"], beside [Termination \"resigned\"]."
    )]
    UnclearWinner,
    #[error("the moves show that {0} won. Correct the result, or the moves.")]
    OtherWinner(Player),
    #[error("the moves do not finish the game. If {0} resigned, add [Termination \"resigned\"].")]
    Unfinished(Player),
    #[error("this does not say who resigned. Add a Result that names the winner.")]
    NoResult,
    #[error("the moves finish the game, so nobody resigned. Delete the Termination tag.")]
    ResignedAfterEnd,

    #[error("these turns no longer follow the moves, so they cannot be redone.")]
    StaleUndone,
}
