//! Plays the moves of a text, and attaches its notes to them.

use super::bare_holes::{BareHoles, Joins};
use super::error::{Problem, RecordError};
use super::result::Claim;
use super::token::{Text, Token};
use crate::game::text::clean;
use crate::game::{Game, HINT_MARK};
use crate::rules::{Direction, Hole, Move, Player, Position};

/// What a game's first words say of its start.
#[derive(Debug, Default)]
pub(super) struct Opening {
    pub direction: Option<Direction>,
    /// The first move's letter.
    pub starter: Option<Player>,
    /// Whether there is anything but comments.
    pub is_a_game: bool,
}

impl Opening {
    pub fn of(body: &[Text]) -> Self {
        let mut opening = Self::default();
        for (_, token) in body.iter().copied().flatten() {
            opening.is_a_game |= !matches!(token, Ok(Token::Comment(_)));
            match token {
                Ok(Token::Direction(direction)) => opening.direction = Some(direction),
                Ok(Token::Move(starter, _)) => return Self { starter, ..opening },
                _ => {}
            }
        }
        opening
    }

    /// The usual start, as far as these words leave it as it is.
    fn apply(&self, start: Position) -> Position {
        let starter = self.starter.or(start.mover()).unwrap_or(Player::South);
        let direction = self.direction.unwrap_or(start.direction());
        let opened = start.rearranged(starter, direction, start.readings(), start.handicap());
        opened.unwrap_or(start)
    }
}

/// Plays on from a position. If `is_start`, the moves may choose the starter, and the direction
/// unless that is given.
pub fn play_on(
    position: Position,
    moves: &str,
    is_start: bool,
    direction: Option<Direction>,
) -> Result<Position, RecordError> {
    let body = [Text::of(moves)];
    let mut opening = Opening::of(&body);
    opening.direction = direction.or(opening.direction);
    let start = if is_start {
        opening.apply(position)
    } else {
        position
    };
    let mut game = Game::new(start);
    if let Some(claim) = play(&mut game, &body)? {
        let is_resigned = false;
        claim.check(&game, is_resigned)?;
    }
    Ok(game.position())
}

/// A game after so many turns, and then as much of a variation as can be played. A variation may
/// hold any words, and only its moves are read.
///
/// The game's own notes are left behind. They include all its variations, and to copy them for
/// each one would take time by the square of their number.
pub fn follow_variation(game: &Game, turns: usize, variation: &str) -> Game {
    let text = Text::of(variation);
    let mut line = if turns == 0 && game.starts_fresh() {
        Game::new(Opening::of(&[text]).apply(game.start()))
    } else {
        game.without_notes(turns)
    };
    for token in text.filter_map(|(_, token)| token.ok()) {
        let is_note_too_early = line.entries().len() == turns && !matches!(token, Token::Move(..));
        if !is_note_too_early && apply(&mut line, token).is_err() {
            break;
        }
    }
    line
}

/// Plays every move, and gives the result that ends them, if one does.
pub(super) fn play<'a>(
    game: &mut Game,
    body: &[Text<'a>],
) -> Result<Option<Claim<'a>>, RecordError> {
    let mut claim = None;
    let mut bare_holes = BareHoles::default();
    let mut joins = Joins::default();
    for (gap, place, token) in body.iter().copied().flat_map(Text::with_gaps) {
        let token = token.map_err(|problem| place.error(problem))?;
        bare_holes.check(token, place, game.entries().len())?;
        joins.check(gap, token, place)?;
        match token {
            Token::Move(..) | Token::Winner(_) if claim.is_some() => {
                return Err(place.error(Problem::AfterEnd));
            }
            Token::Winner(winner) => claim = Some(Claim { winner, place }),
            _ => apply(game, token).map_err(|problem| place.error(problem))?,
        }
    }
    bare_holes.finish(game.entries().len())?;
    Ok(claim)
}

fn apply(game: &mut Game, token: Token) -> Result<(), Problem> {
    match token {
        Token::Move(letter, hole) => sow(game, letter, hole)?,
        Token::Direction(named) => {
            if !game.entries().is_empty() || named != game.start().direction() {
                return Err(Problem::OtherDirection);
            }
        }
        Token::Comment(text) => add_comment(game, clean(text)),
        Token::Mark(mark) => {
            let entry = game.last_entry_mut().ok_or(Problem::NoMoveToAnnotate)?;
            if !entry.marks.is_empty() {
                entry.marks.push(' ');
            }
            entry.marks.push_str(mark);
        }
        Token::Variation(line) => {
            let entry = game.last_entry_mut().ok_or(Problem::NoMoveToAnnotate)?;
            entry.variations.push(clean(line));
        }
        Token::Number(_) | Token::Winner(_) => {}
    }
    Ok(())
}

fn add_comment(game: &mut Game, comment: String) {
    if comment.is_empty() {
        return;
    }
    match game.last_entry_mut() {
        Some(entry) if comment == HINT_MARK => entry.is_hinted = true,
        Some(entry) => entry.comments.push(comment),
        None => game.comments.push(comment),
    }
}

fn sow(game: &mut Game, letter: Option<Player>, hole: Hole) -> Result<(), Problem> {
    let mover = game.position().mover().ok_or(Problem::AfterEnd)?;
    let player = letter.unwrap_or(mover);
    game.position().check(Move { player, hole })?;
    Ok(game.play(hole)?)
}
