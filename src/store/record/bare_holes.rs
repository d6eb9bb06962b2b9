//! Holes without a letter look like turn numbers and scores, so they are taken only where they
//! cannot be.

use super::error::{Problem, RecordError};
use super::token::{Text, Token, is_dash};
use crate::game::text::narrow;

/// Watches the tokens of one game for numbers whose meaning is in doubt.
#[derive(Default)]
pub struct BareHoles<'a> {
    /// The line of the last bare hole.
    last_line: Option<usize>,
    shares_a_line: bool,
    spans_lines: bool,
    last_number: usize,
    /// A move number that no move has followed yet.
    open_number: Option<Text<'a>>,
    /// A number with a full stop that may have been meant as a hole, as in `6 2 7.`.
    odd_number: Option<Text<'a>>,
}

impl<'a> BareHoles<'a> {
    /// Takes note of a token that comes after so many turns.
    pub fn check(
        &mut self,
        token: Token,
        place: Text<'a>,
        turns: usize,
    ) -> Result<(), RecordError> {
        match token {
            Token::Number(number) => self.note_number(number, place, turns),
            Token::Move(Some(_), _) => {
                self.open_number = None;
                if self.last_line.is_some() {
                    return Err(place.error(Problem::BareHoles));
                }
            }
            Token::Move(None, _) => {
                self.note_bare_hole(place);
                if self.shares_a_line && self.spans_lines {
                    return Err(place.error(Problem::BareHoles));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn note_number(&mut self, number: usize, place: Text<'a>, turns: usize) {
        let numbers_next_turn = number == turns + 1;
        // Where a number stands for a turn of each player, it repeats the last or is one more.
        let follows_last = self.last_number > 0 && number.wrapping_sub(self.last_number) <= 1;
        if self.odd_number.is_none() {
            if self.open_number.is_some() {
                self.odd_number = self.open_number;
            } else if !numbers_next_turn && !follows_last {
                self.odd_number = Some(place);
            }
        }
        self.last_number = number;
        self.open_number = Some(place);
    }

    fn note_bare_hole(&mut self, place: Text) {
        match self.last_line {
            Some(line) if line == place.line => self.shares_a_line = true,
            Some(_) => self.spans_lines = true,
            None => {}
        }
        self.last_line = Some(place.line);
        self.open_number = None;
    }

    /// Checks what can be judged only at the end of a game of so many turns.
    pub fn finish(self, turns: usize) -> Result<(), RecordError> {
        let has_only_lettered_moves = self.last_line.is_none() && turns > 0;
        let doubtful = if !has_only_lettered_moves {
            self.odd_number.or(self.open_number)
        } else if self.odd_number.is_some() {
            self.open_number
        } else {
            None
        };
        match doubtful {
            Some(place) => Err(place.error(Problem::BareHoles)),
            None => Ok(()),
        }
    }
}

/// Watches what stands between the moves of one game, for two bare holes that could be a score.
#[derive(Default)]
pub struct Joins<'a> {
    has_moves: bool,
    /// The last move, if it was a bare hole.
    last_bare_hole: Option<Text<'a>>,
    has_dash_since_last_move: bool,
    has_colon_since_last_move: bool,
    /// The first bare hole that a dash joins to another.
    dashed_hole: Option<Text<'a>>,
    has_join_without_dash: bool,
}

impl<'a> Joins<'a> {
    /// Takes note of a token, and of the punctuation and spaces before it.
    pub fn check(&mut self, gap: &str, token: Token, place: Text<'a>) -> Result<(), RecordError> {
        self.has_dash_since_last_move |= gap.contains(is_dash);
        self.has_colon_since_last_move |= gap.contains(|c| narrow(c) == ':');
        let Token::Move(letter, _) = token else {
            return Ok(());
        };
        let has_dash = std::mem::take(&mut self.has_dash_since_last_move);
        let has_colon = std::mem::take(&mut self.has_colon_since_last_move);
        self.has_join_without_dash |= self.has_moves && !has_dash;
        self.has_moves = true;

        if letter.is_some() {
            self.last_bare_hole = None;
        } else if let Some(earlier) = self.last_bare_hole.replace(place) {
            if has_colon {
                return Err(earlier.error(Problem::MightBeScore));
            }
            if has_dash {
                self.dashed_hole.get_or_insert(earlier);
            }
        }
        match self.dashed_hole {
            Some(hole) if self.has_join_without_dash => Err(hole.error(Problem::MightBeScore)),
            _ => Ok(()),
        }
    }
}
