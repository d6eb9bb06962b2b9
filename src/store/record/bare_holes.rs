//! Holes without a letter look like turn numbers, so they are taken only where they cannot be.

use super::error::{Problem, RecordError};
use super::token::{Text, Token};

/// Watches the tokens of one game for numbers whose meaning is in doubt.
#[derive(Default)]
pub struct BareHoles<'a> {
    /// The line of the last bare hole.
    last_line: Option<usize>,
    shares_a_line: bool,
    spans_lines: bool,
    has_letters: bool,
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
                self.has_letters = true;
                self.open_number = None;
                if self.last_line.is_some() {
                    return Err(place.error(Problem::BareHoles));
                }
            }
            Token::Move(None, _) => {
                self.note_bare_hole(place);
                // After lettered moves, `2-1` is a score.
                let is_score = self.has_letters && place.rest.chars().nth(1) == Some('-');
                if is_score || (self.shares_a_line && self.spans_lines) {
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
