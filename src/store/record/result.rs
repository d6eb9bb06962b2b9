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
    /// The player who has the 1, if South's figure comes first.
    pub winner: Player,
    pub place: Text<'a>,
}

impl Claim<'_> {
    /// The winner, if the game bears the claim out.
    pub fn check(self, game: &Game, is_resigned: bool) -> Result<Player, RecordError> {
        winner_by_score(self.winner, game)
            .and_then(|winner| check_winner(winner, game, is_resigned))
            .map_err(|problem| self.place.error(problem))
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
        check_winner(read_winner(text, game)?, game, is_resigned)
    })?;
    if let Some(claim) = claim {
        match header.get(TagName::Result) {
            None => winner = Some(claim.check(game, is_resigned)?),
            Some(tag) if is_score_clear(game) && winner != Some(claim.winner) => {
                return Err(claim.place.error(Problem::Contradicts(tag.line)));
            }
            Some(_) => {}
        }
    }
    match header.get(TagName::Termination) {
        Some(tag) if is_resigned => {
            let winner = winner.ok_or_else(|| tag.error(Problem::NoResult))?;
            Ok(Some(winner.other()))
        }
        _ => Ok(None),
    }
}

/// Some people put South's figure first in `1-0`, and some the starter's.
fn is_score_clear(game: &Game) -> bool {
    game.starter() == Player::South
}

/// Whom a score names. Where it could name either player, only the moves can tell.
fn winner_by_score(if_south_is_first: Player, game: &Game) -> Result<Player, Problem> {
    if is_score_clear(game) {
        Ok(if_south_is_first)
    } else {
        game.winner().ok_or(Problem::UnclearWinner)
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

fn read_winner(text: &str, game: &Game) -> Result<Player, Problem> {
    match take_result(text) {
        Some((Ok(Token::Winner(winner)), "")) => winner_by_score(winner, game),
        Some((Err(draw), _)) => Err(draw),
        _ => Ok(text.parse()?),
    }
}
