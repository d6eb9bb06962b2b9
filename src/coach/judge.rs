//! The one judge of a hole. A story about a pile may explain its verdict, but never overrules it.

use std::cmp::Reverse;

use super::counting::{allows_win, loses, relays, turns, wins};
use crate::rules::{Hole, Position, Turn};
use crate::solver::{Analysis, LEAST_MISTAKE, Outcome, Review, Verdict};

/// Every turn that the mover has in one position, and what is proven about each.
#[derive(Clone, Debug, PartialEq)]
pub struct Judge {
    choices: Vec<Choice>,
}

/// One legal hole.
#[derive(Clone, Debug, PartialEq)]
struct Choice {
    turn: Turn,
    verdict: Verdict,
    allows_win: bool,
}

/// Why a hole must not be called right, whatever it does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It lets the other player win at once, and some hole does not.
    AllowsWin,
    /// It loses with best play, and some hole wins.
    GivesAwayWin,
    /// It does no better than the mistake that it should put right.
    NoBetter,
}

/// How good a hole looks, from worst to best, while proofs may be missing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    LosesAtOnce,
    Loses {
        margin: Option<i8>,
        /// A long game leaves more room for a slip.
        turns: Option<u8>,
    },
    Unknown,
    Estimated {
        lead: i16,
    },
    Wins {
        margin: Option<i8>,
    },
    WinsAtOnce,
}

impl Judge {
    fn new(position: Position, verdict_of: impl Fn(Hole) -> Verdict) -> Self {
        let choice = |turn: Turn| {
            let mut verdict = verdict_of(turn.played().hole);
            if wins(&turn) && verdict.outcome().is_none() {
                verdict = proven(Outcome::Win, None);
            }
            Choice {
                verdict,
                allows_win: allows_win(&turn),
                turn,
            }
        };
        Self {
            choices: turns(position).map(choice).collect(),
        }
    }

    pub fn of_analysis(analysis: &Analysis) -> Self {
        Self::new(analysis.position, |hole| {
            analysis.verdict(hole).unwrap_or(Verdict::Unknown)
        })
    }

    /// The position before the turn with this index.
    pub fn of_review(review: &Review, index: usize) -> Self {
        let before = review.turns[index].before;
        Self::new(before, |hole| verdict_in_review(review, index, hole))
    }

    /// A position in which this turn has been proven to win, and every other to lose.
    pub fn of_only_winner(winner: &Turn) -> Self {
        Self::new(winner.before(), |hole| {
            if hole == winner.played().hole {
                proven(Outcome::Win, None)
            } else {
                proven(Outcome::Loss, None)
            }
        })
    }

    /// Whether every hole is proven to win or to lose. Until then, no try can be judged.
    pub fn has_every_outcome(&self) -> bool {
        let mut verdicts = self.choices.iter().map(|choice| choice.verdict);
        verdicts.all(|verdict| verdict.outcome().is_some())
    }

    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.choices.iter().map(|choice| &choice.turn)
    }

    pub fn verdict(&self, turn: &Turn) -> Verdict {
        let choice = self.choices.iter().find(|choice| choice.turn == *turn);
        choice.map_or(Verdict::Unknown, |choice| choice.verdict)
    }

    /// The turn to recommend: the best of those that do not hand over the game, and among equals
    /// the easiest to count. There is none until something is known.
    pub fn best(&self) -> Option<&Turn> {
        let known = self
            .playable()
            .filter(|choice| choice.verdict != Verdict::Unknown);
        let best = known.max_by_key(|choice| (choice.prospect(), Reverse(relays(&choice.turn))))?;
        Some(&best.turn)
    }

    /// Whether a turn wins at once, or is proven no worse than any that could be recommended.
    pub fn is_best(&self, turn: &Turn) -> bool {
        let is_beaten = self
            .playable()
            .any(|choice| self.is_proven_better(&choice.turn, turn));
        wins(turn) || (self.flaw(turn, None).is_none() && !is_beaten)
    }

    /// Whether a turn has no flaw, passes over no win, and costs too little to mention.
    pub fn is_nearly_best(&self, turn: &Turn) -> bool {
        let is_close = |choice: &Choice| self.shells_saved(&choice.turn, turn) < LEAST_MISTAKE;
        self.flaw(turn, None).is_none() && !self.can_win_at_once() && self.playable().all(is_close)
    }

    /// What forbids calling a turn right, if anything does. `mistake` is the turn that it replaces.
    pub fn flaw(&self, turn: &Turn, mistake: Option<&Turn>) -> Option<Flaw> {
        let is_won = |verdict: Verdict| verdict.outcome() == Some(Outcome::Win);
        let could_win = self.choices.iter().any(|choice| is_won(choice.verdict));
        if !self.playable().any(|choice| choice.turn == *turn) {
            Some(Flaw::AllowsWin)
        } else if could_win && !is_won(self.verdict(turn)) {
            Some(Flaw::GivesAwayWin)
        } else if mistake.is_some_and(|mistake| !self.improves_on(turn, mistake)) {
            Some(Flaw::NoBetter)
        } else {
            None
        }
    }

    /// Whether a turn is so much better than another that the difference is worth a lesson.
    pub fn is_far_better(&self, turn: &Turn, other: &Turn) -> bool {
        self.keeps_win_that_is_lost_by(turn, other)
            || decides_the_next_turn(turn, other)
            || self.shells_saved(turn, other) >= LEAST_MISTAKE
    }

    /// Whether a turn that was played is a fit example: a best one, where a worse could have been
    /// chosen, that neither passed over a win nor handed one over.
    pub fn deserves_praise(&self, turn: &Turn) -> bool {
        if wins(turn) {
            return !self.turns().all(wins);
        }
        self.has_every_outcome()
            && !self.can_win_at_once()
            && !allows_win(turn)
            && !self.turns().any(|other| self.is_proven_better(other, turn))
            && self.turns().any(|other| self.is_proven_better(turn, other))
    }

    /// By how many shells a turn beats another with best play. It is 0 unless both have margins.
    pub fn shells_saved(&self, turn: &Turn, other: &Turn) -> u8 {
        // Margins skip zero, and the shells to spare do not.
        let to_spare = |turn: &Turn| {
            let margin = i16::from(self.verdict(turn).margin()?);
            Some(if margin > 0 { margin - 1 } else { margin })
        };
        match (to_spare(turn), to_spare(other)) {
            (Some(own), Some(theirs)) => u8::try_from(own - theirs).unwrap_or(0),
            _ => 0,
        }
    }

    /// The holes that do not let the other player win at once, or all of them if each does.
    fn playable(&self) -> impl Iterator<Item = &Choice> {
        let is_hopeless = self.choices.iter().all(|choice| choice.allows_win);
        let choices = self.choices.iter();
        choices.filter(move |choice| is_hopeless || !choice.allows_win)
    }

    fn can_win_at_once(&self) -> bool {
        self.turns().any(wins)
    }

    fn improves_on(&self, turn: &Turn, mistake: &Turn) -> bool {
        !wins(mistake)
            && (self.is_proven_better(turn, mistake) || decides_the_next_turn(turn, mistake))
    }

    pub fn is_proven_better(&self, turn: &Turn, other: &Turn) -> bool {
        self.keeps_win_that_is_lost_by(turn, other) || self.shells_saved(turn, other) > 0
    }

    fn keeps_win_that_is_lost_by(&self, turn: &Turn, other: &Turn) -> bool {
        self.verdict(turn).outcome() == Some(Outcome::Win)
            && self.verdict(other).outcome() == Some(Outcome::Loss)
    }
}

impl Choice {
    fn prospect(&self) -> Prospect {
        if wins(&self.turn) {
            return Prospect::WinsAtOnce;
        }
        if loses(&self.turn) {
            return Prospect::LosesAtOnce;
        }
        match self.verdict {
            Verdict::Unknown => Prospect::Unknown,
            Verdict::Estimate { lead, .. } => Prospect::Estimated { lead },
            Verdict::Proven {
                outcome: Outcome::Win,
                margin,
                ..
            } => Prospect::Wins { margin },
            // The search for a margin may or may not have found the turns on its way.
            Verdict::Proven { margin, turns, .. } => Prospect::Loses {
                margin,
                turns: turns.filter(|_| margin.is_none()),
            },
        }
    }
}

/// Whether a turn wins at once, or stops the other player doing so, where `other` does not.
fn decides_the_next_turn(turn: &Turn, other: &Turn) -> bool {
    (wins(turn) && !wins(other)) || (allows_win(other) && !allows_win(turn))
}

fn proven(outcome: Outcome, margin: Option<i8>) -> Verdict {
    Verdict::Proven {
        outcome,
        turns: None,
        margin,
    }
}

/// A review keeps margins where there are any. Where there are none, it knows who could win before
/// and after each turn, and every hole that would have kept a win that was given away.
fn verdict_in_review(review: &Review, index: usize, hole: Hole) -> Verdict {
    let turn = &review.turns[index];
    if let Some(&(_, margin)) = turn.margins.iter().find(|&&(known, _)| known == hole) {
        let outcome = if margin > 0 {
            Outcome::Win
        } else {
            Outcome::Loss
        };
        return proven(outcome, Some(margin));
    }
    let was_lost = review.holder(index) == Some(turn.played.player.other());
    let has_every_winner = !turn.winning_line.is_empty();
    if turn.winning_holes.iter().any(|&(known, _)| known == hole) {
        proven(Outcome::Win, None)
    } else if was_lost || has_every_winner {
        proven(Outcome::Loss, None)
    } else {
        Verdict::Unknown
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Readings;

    /// How many times one turn is far better than another, with nothing proven.
    fn far_better_pairs(position: &str) -> usize {
        let position = Position::parse(position, Readings::default()).unwrap();
        let judge = Judge::new(position, |_| Verdict::Unknown);
        let beaten_by = |turn| {
            let others = judge.turns();
            others
                .filter(|other| judge.is_far_better(turn, other))
                .count()
        };
        judge.turns().map(beaten_by).sum()
    }

    #[test]
    fn without_a_proof_only_a_win_at_once_makes_a_turn_far_better() {
        // South needs one shell, which every turn gains.
        assert_eq!(
            far_better_pairs("1,0,0,0,0,0,1/1,0,0,0,0,0,0 48,47 S ccw"),
            0
        );
        // South needs three, and only S1 gains them.
        assert_eq!(
            far_better_pairs("1,0,0,0,1,0,0/0,0,0,0,0,9,1 46,40 S ccw"),
            1
        );
    }
}
