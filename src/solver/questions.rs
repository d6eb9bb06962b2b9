//! Outcomes, turns, margins and best holes, each found by a run of yes-or-no searches.

use std::cmp::Reverse;

use super::Outcome;
use super::budget::Halted;
use super::candidate::Candidate;
use super::estimate::is_forced;
use super::search::Solver;
use super::value::{ANY_WIN, Value, earlier, later};
use crate::rules::Move;

/// The turns to look ahead for the order in which to try holes, and for a guess at a margin.
const ORDER_DEPTH: u8 = 4;
const GUESS_DEPTH: u8 = 6;

impl Solver<'_> {
    /// Whether a hole's value is at least `threshold`.
    fn reaches(&mut self, candidate: &mut Candidate, threshold: Value) -> Result<bool, Halted> {
        if let Some(known) = candidate.value.reaches(threshold) {
            return Ok(known);
        }
        let board = candidate.reply_board(candidate.target());
        let answer = -earlier(self.bound(board, later(1 - threshold))?);
        candidate.value.learn(threshold, answer);
        if let Some(target) = candidate.target()
            && let Some(outcome) = candidate.value.outcome()
        {
            candidate.learn_target(target.into(), outcome == Outcome::Win);
        }
        Ok(answer >= threshold)
    }

    /// Whether a hole would win if the mover's target were `target`.
    pub fn wins_with(&mut self, candidate: &mut Candidate, target: Value) -> Result<bool, Halted> {
        if let Some(known) = candidate.top.reaches(target) {
            return Ok(known);
        }
        let wins = self.bound(candidate.reply_board(Some(target as u8)), ANY_WIN)? < 0;
        candidate.learn_target(target, wins);
        Ok(wins)
    }

    /// Whether a hole wins with the real targets.
    pub fn outcome(&mut self, candidate: &mut Candidate) -> Result<Outcome, Halted> {
        match candidate.outcome() {
            Some(known) => Ok(known),
            None => self.reaches(candidate, ANY_WIN).map(Outcome::of),
        }
    }

    /// A hole's exact value: its outcome and its turns.
    pub fn value(&mut self, candidate: &mut Candidate) -> Result<Value, Halted> {
        loop {
            if let Some(value) = candidate.value.exact() {
                return Ok(value);
            }
            self.reaches(candidate, candidate.value.next_threshold())?;
        }
    }

    /// The highest target with which a hole wins.
    pub fn top(&mut self, candidate: &mut Candidate) -> Result<Value, Halted> {
        if let Some(top) = candidate.top.exact() {
            return Ok(top);
        }
        // The targets next to the top are the hardest to decide, and a step at a time from a good
        // guess tries few others. A shell that changes hands moves the lead by two and the top by
        // one. The mover tends to do a shell better than a lead at an even depth suggests.
        let lead = self.estimate(candidate, GUESS_DEPTH)?;
        let spare = if is_forced(lead) { 0 } else { lead / 2 + 1 };
        let guess = Value::from(candidate.target().ok_or(Halted)?) + spare;
        while candidate.top.exact().is_none() {
            let target = guess.clamp(candidate.top.low + 1, candidate.top.high);
            self.wins_with(candidate, target)?;
        }
        Ok(candidate.top.low)
    }

    /// Whether any of the holes wins. The likeliest are tried first, since ruling a hole out can
    /// cost as much as a proof.
    pub fn any_wins(&mut self, candidates: &mut [Candidate]) -> Result<bool, Halted> {
        for index in self.likeliest_first(candidates) {
            if self.outcome(&mut candidates[index])? == Outcome::Win {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A hole with the best margin. The others are only shown to be no better.
    pub fn best_by_margin(&mut self, candidates: &mut [Candidate]) -> Result<Candidate, Halted> {
        let mut best: Option<Candidate> = None;
        for index in self.likeliest_first(candidates) {
            let candidate = &mut candidates[index];
            let target_to_beat = best.map_or(0, |best| best.top.low + 1);
            if self.wins_with(candidate, target_to_beat)? {
                self.top(candidate)?;
                best = Some(*candidate);
            }
        }
        best.ok_or(Halted)
    }

    /// The rest of the game from `first` on, when the winner hurries and the loser delays.
    pub fn line(&mut self, mut first: Candidate) -> Result<Vec<Move>, Halted> {
        let mut value = self.value(&mut first)?;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(Candidate { played, after, .. }) = next.take() {
            line.push(played);
            let again = after.mover() == Some(played.player);
            value = later(if again { value } else { -value });
            let mut candidates = Candidate::all(after);
            for index in self.likeliest_first(&candidates) {
                if self.reaches(&mut candidates[index], value)? {
                    next = Some(candidates[index]);
                    break;
                }
            }
        }
        Ok(line)
    }

    /// The indexes of the holes, with the most promising first.
    fn likeliest_first(&mut self, candidates: &[Candidate]) -> Vec<usize> {
        let mut order: Vec<_> = (0..candidates.len()).collect();
        order.sort_by_cached_key(|&index| {
            let score = self.estimate(&candidates[index], ORDER_DEPTH);
            Reverse(score.ok())
        });
        order
    }
}
