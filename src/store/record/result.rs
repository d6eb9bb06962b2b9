//! Checks what a record says of a game's result against its moves.

use super::error::{Problem, RecordError};
use super::header::Header;
use super::tag::TagName;
use super::token::{Text, Token, take_result};
use crate::game::Game;
use crate::rules::Player;

/// What a Termination may say, and whether it means that someone resigned.
const TERMINATIONS: [(&str, bool); 5] = [
    ("resigned", true),
    ("resigns", true),
    ("resignation", true),
    ("normal", false),
    ("unterminated", false),
];

/// A result such as `1-0` that ends the moves.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub winner: Player,
    pub place: Text<'a>,
}

impl Claim<'_> {
    /// The winner, if the game bears the claim out.
    pub fn check(self, game: &Game, is_resigned: bool) -> Result<Player, RecordError> {
        check_winner(self.winner, game, is_resigned).map_err(|problem| self.place.error(problem))
    }
}

/// Checks the result against the moves, and says who resigned.
pub fn who_resigned(
    header: &Header,
    game: &Game,
    claim: Option<Claim>,
) -> Result<Option<Player>, RecordError> {
    let expected = "the word \"resigned\"";
    let is_resigned = header.says_yes(TagName::Termination, &TERMINATIONS, expected)?;
    let mut winner = header.value(TagName::Result, |text| {
        check_winner(read_winner(text)?, game, is_resigned)
    })?;
    if let Some(claim) = claim {
        if let Some(tag) = header.get(TagName::Result)
            && winner != Some(claim.winner)
        {
            return Err(claim.place.error(Problem::Contradicts(tag.line)));
        }
        winner = Some(claim.check(game, is_resigned)?);
    }
    match header.get(TagName::Termination) {
        Some(tag) if is_resigned => {
            let winner = winner.ok_or_else(|| tag.error(Problem::NoResult))?;
            Ok(Some(winner.other()))
        }
        _ => Ok(None),
    }
}

fn check_winner(claimed: Player, game: &Game, is_resigned: bool) -> Result<Player, Problem> {
    match game.winner() {
        Some(winner) if winner != claimed => Err(Problem::OtherWinner(winner)),
        Some(_) if is_resigned => Err(Problem::ResignedAfterEnd),
        None if !is_resigned => Err(Problem::Unfinished(claimed.other())),
        _ => Ok(claimed),
    }
}

fn read_winner(text: &str) -> Result<Player, Problem> {
    match take_result(text) {
        Some((Ok(Token::Winner(winner)), "")) => Ok(winner),
        Some((Err(draw), _)) => Err(draw),
        _ => Ok(text.parse()?),
    }
}
