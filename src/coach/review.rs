//! What one player can learn from a game: mistakes that they could have seen, a turn that they
//! played well, and one thing to practise.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::counting::{is_short, relays, turns};
use super::judge::Judge;
use super::{Hint, Question, Reason, Theme};
use crate::rules::{Player, Turn};
use crate::solver::Review;

const MOST_MISTAKES: usize = 3;

/// All that a review offers one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub player: Player,
    /// The easiest to count first.
    pub mistakes: Vec<Mistake>,
    pub good_turn: Option<GoodTurn>,
    pub theme: Theme,
    /// Otherwise there may have been mistakes that are not proven.
    pub is_complete: bool,
}

/// A turn that is proven much worse than another, for a reason that is short from end to end.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Its place among the game's turns, from 0.
    pub index: usize,
    pub played: Turn,
    pub reason: Reason,
    /// Asks for a better hole.
    pub question: Question,
}

/// A turn to praise.
#[derive(Clone, Debug, PartialEq)]
pub struct GoodTurn {
    /// Its place among the game's turns, from 0.
    pub index: usize,
    /// The turn and its reason, as a hint would have given them.
    pub choice: Hint,
    merit: Merit,
}

/// How well a good turn serves as an example. The fields are compared in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_reason: bool,
    /// What the worst hole would have cost.
    shells_at_stake: u8,
}

/// How poor a lesson a mistake makes. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    has_false_answer: bool,
    relays: usize,
    weight: Reverse<u8>,
}

impl Advice {
    pub fn of(review: &Review, player: Player) -> Self {
        let own_turns =
            (0..review.turns.len()).filter(|&index| review.turns[index].played.player == player);

        let mut mistakes: Vec<_> = own_turns
            .clone()
            .filter_map(|index| Mistake::at(review, index))
            .collect();
        mistakes.sort_by_key(Mistake::difficulty);
        // A pile that is overlooked turn after turn is one lesson.
        let mut lessons = HashSet::new();
        mistakes.retain(|mistake| {
            let key_turn = mistake.reason.key_turn();
            lessons.insert((key_turn.played(), key_turn.last_pit()))
        });
        mistakes.truncate(MOST_MISTAKES);
        mistakes.sort_by_key(Mistake::relays);

        let good_turns = own_turns.filter_map(|index| GoodTurn::at(review, index));
        Self {
            good_turn: good_turns.max_by_key(|good_turn| good_turn.merit),
            // Whoever overlooked nothing that can be counted is ready for the hardest kind.
            theme: commonest_theme(&mistakes).unwrap_or(Theme::Bait),
            player,
            mistakes,
            is_complete: review.complete,
        }
    }
}

/// Among equals, it is the theme of the earlier mistake in the list.
fn commonest_theme(mistakes: &[Mistake]) -> Option<Theme> {
    let themes = mistakes.iter().map(Mistake::theme);
    let times = |theme: &Theme| themes.clone().filter(|other| other == theme).count();
    themes.clone().min_by_key(|theme| Reverse(times(theme)))
}

impl Mistake {
    /// The turn with this index, if it was one. Of several ways to tell it, this is the easiest.
    pub fn at(review: &Review, index: usize) -> Option<Self> {
        let reviewed = review.turns.get(index)?;
        let played = reviewed.before.trace(reviewed.played.hole).ok()?;
        let judge = Judge::of_review(review, index);
        let better_turns = judge
            .turns()
            .filter(|turn| is_short(turn) && judge.is_far_better(turn, &played));

        let mut tellings = Vec::new();
        for better in better_turns {
            for reason in Reason::faults(&played, better) {
                if reason.is_short()
                    && let Some(question) =
                        Question::to_put_right(&played, better, reason.clone(), &judge)
                {
                    tellings.push(Self {
                        index,
                        played: played.clone(),
                        reason,
                        question,
                    });
                }
            }
        }
        tellings.into_iter().min_by_key(|mistake| {
            let shells_saved = judge.shells_saved(mistake.better(), &played);
            (mistake.difficulty(), Reverse(shells_saved))
        })
    }

    pub fn better(&self) -> &Turn {
        &self.question.answer.turn
    }

    /// The relays in the longest turn that the player has to count.
    pub fn relays(&self) -> usize {
        self.reason.relays().max(relays(self.better()))
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty {
            has_false_answer: self.question.has_false_answer(),
            relays: self.relays(),
            weight: Reverse(self.reason.weight()),
        }
    }

    /// The kind of puzzle that would train the player to see it.
    pub fn theme(&self) -> Theme {
        let gain = self.played.banked();
        let was_greediest = turns(self.played.before()).all(|turn| turn.banked() <= gain);
        match self.reason {
            Reason::Win(_) => Theme::Win,
            Reason::Capture(_) if self.reason.relays() == 0 => Theme::Capture,
            Reason::Capture(_) => Theme::Relay,
            _ if was_greediest && gain > self.better().banked() => Theme::Bait,
            _ => Theme::Save,
        }
    }
}

impl GoodTurn {
    /// The turn with this index, if it deserves praise and could have been found by counting.
    fn at(review: &Review, index: usize) -> Option<Self> {
        let reviewed = &review.turns[index];
        let turn = reviewed.before.trace(reviewed.played.hole).ok()?;
        let judge = Judge::of_review(review, index);
        if !is_short(&turn) || !judge.deserves_praise(&turn) {
            return None;
        }
        let reason = Reason::in_favour_of(&turn);
        let costs = judge.turns().map(|other| judge.shells_saved(&turn, other));
        let merit = Merit {
            has_reason: reason.is_some(),
            shells_at_stake: costs.max().unwrap_or(0),
        };
        Some(Self {
            index,
            choice: Hint::new(turn, reason, &judge),
            merit,
        })
    }
}
