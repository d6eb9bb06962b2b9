//! What one player can learn from a game: mistakes that they could have seen, a turn that they
//! played well, and one thing to practise.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::counting::*;
use super::{Reason, Theme};
use crate::rules::{Hole, Player, SHELLS, Turn};
use crate::solver::{LEAST_MISTAKE, Review};

const MOST_MISTAKES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The easiest to count first.
    pub mistakes: Vec<Mistake>,
    pub good_turn: Option<GoodTurn>,
    pub theme: Theme,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Its place among the game's turns, from 0.
    pub index: usize,
    pub played: Turn,
    pub better: Turn,
    /// Every hole that puts the fault right, as `better` does.
    pub good_holes: Vec<Hole>,
    pub reason: Reason,
    /// It cost several shells or the game, and no turn that is too long to count blurs it.
    is_plain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoodTurn {
    pub index: usize,
    pub turn: Turn,
    pub reason: Option<Reason>,
    /// How well it serves as an example: whether it kept the game going, the board can show why,
    /// and it can be counted; and then what was at stake.
    merit: ([bool; 3], u8),
}

impl Advice {
    pub fn of(review: &Review, player: Player) -> Self {
        let own = || (0..review.turns.len()).filter(|&it| review.turns[it].played.player == player);
        let mut mistakes = Vec::from_iter(own().filter_map(|index| Mistake::at(review, index)));
        mistakes.sort_by_key(|it| (it.difficulty(), Reverse(it.reason.weight())));
        // A pile that is overlooked turn after turn is one lesson.
        let mut lessons = HashSet::new();
        mistakes.retain(|mistake| {
            let key = mistake.reason.key_turn();
            lessons.insert((key.played(), key.last_pit()))
        });
        // A lesser mistake is worth a player's time only if there is no other.
        let plain = mistakes.iter().filter(|it| it.is_plain).count();
        mistakes.truncate(plain.clamp(1, MOST_MISTAKES));

        let times = |theme: &Theme| mistakes.iter().filter(|it| it.theme() == *theme).count();
        let theme = mistakes.iter().rev().map(Mistake::theme).max_by_key(times);
        let good_turns = own().filter_map(|index| GoodTurn::at(review, index));
        Self {
            good_turn: good_turns.max_by_key(|turn| turn.merit),
            // Whoever overlooked nothing that can be counted is ready for the hardest kind.
            theme: theme.unwrap_or(Theme::Bait),
            mistakes,
        }
    }
}

impl Mistake {
    /// The turn with this index, if another hole is proven better for a reason that can be counted.
    pub fn at(review: &Review, index: usize) -> Option<Self> {
        let found = review.turns.get(index)?;
        let played = found.before.trace(found.played.hole).ok()?;
        let better_holes = better_holes(review, index);
        let explained = |&(hole, saving): &(Hole, u8)| {
            let better = found.before.trace(hole).ok()?;
            let reason = Reason::against(&played, &better).filter(Reason::is_countable)?;
            // The better hole must look better too, to a player who counts both.
            let counts_better = reason.capture().is_none() || net_gain(&better) > net_gain(&played);
            if !counts_better || allows_win(&better) {
                return None;
            }
            let good_turns = turns(found.before).filter(|turn| puts_right(&reason, turn));
            Some(Self {
                index,
                is_plain: saving >= LEAST_MISTAKE && is_clear(&reason, &played, &better),
                good_holes: good_turns.map(|turn| turn.played().hole).collect(),
                played: played.clone(),
                better,
                reason,
            })
        };
        let mistakes = better_holes.iter().filter_map(explained);
        mistakes.min_by_key(Self::difficulty)
    }

    fn difficulty(&self) -> (bool, usize) {
        (!self.is_plain, self.reason.relays())
    }

    fn theme(&self) -> Theme {
        let is_greedy = turns(self.played.before()).all(|it| it.banked() <= self.played.banked());
        match self.reason {
            Reason::Win(_) => Theme::Win,
            Reason::Capture(_) if self.reason.relays() == 0 => Theme::Capture,
            Reason::Capture(_) => Theme::Relay,
            _ if is_greedy && self.played.banked() > self.better.banked() => Theme::Bait,
            _ => Theme::Save,
        }
    }
}

/// The holes that are proven better than the one played, the best first, and the shells that each
/// would have saved. Keeping a win that was given away outweighs any number of them.
fn better_holes(review: &Review, index: usize) -> Vec<(Hole, u8)> {
    let found = &review.turns[index];
    let keeps_win =
        |hole| review.gave_win_away(index) && found.winning_holes.iter().any(|&(it, _)| it == hole);
    let saving = |hole| match found.costs().find(|&(it, _)| it == hole) {
        _ if keeps_win(hole) => Some(SHELLS),
        costed => found.cost?.checked_sub(costed?.1).filter(|&it| it > 0),
    };
    let legal = found.before.legal_holes();
    let mut holes = Vec::from_iter(legal.filter_map(|hole| Some((hole, saving(hole)?))));
    holes.sort_by_key(|&(_, saving)| Reverse(saving));
    holes
}

/// Whether a turn does what a player is asked to do about a fault.
fn puts_right(fault: &Reason, turn: &Turn) -> bool {
    match fault {
        _ if allows_win(turn) => false,
        Reason::Capture(missed) => captured_pile(turn) == Some(missed.pile),
        Reason::LeftOpen { reply, .. } => most_in_short_reply(turn) < reply.turn.banked(),
        Reason::AllowsWin { .. } => !loses(turn),
        Reason::Win(_) | Reason::Saved { .. } => wins(turn),
    }
}

/// What a long turn leaves open is hard to foresee, unless it was open already. And a better hole
/// is no clear lesson if it is long itself, or leaves as much to a long reply.
fn is_clear(fault: &Reason, played: &Turn, better: &Turn) -> bool {
    let is_short = |turn: &Turn| relays(turn) <= COUNTABLE_RELAYS;
    match fault {
        _ if !is_short(better) => false,
        Reason::LeftOpen { reply, .. } => {
            let mut threats = PileCapture::all(played.before(), reply.turn.played().player);
            let was_open = threats.any(|it| it.pile == reply.pile && is_short(&it.turn));
            let is_saved = PileCapture::after(better).all(|it| it.pile != reply.pile);
            (is_short(played) || was_open)
                && is_saved
                && most_in_reply(better) < reply.turn.banked()
        }
        Reason::AllowsWin { .. } => is_short(played),
        _ => true,
    }
}

impl GoodTurn {
    /// The turn with this index, if it was a best one and there was a choice.
    fn at(review: &Review, index: usize) -> Option<Self> {
        let found = &review.turns[index];
        let turn = found.before.trace(found.played.hole).ok()?;
        let at_stake = found.costs().map(|(_, cost)| cost).max().unwrap_or(0);
        let had_choice = found.before.legal_holes().count() > 1;
        let is_good = had_choice && ((found.cost == Some(0) && at_stake > 0) || wins(&turn));
        let reason = Reason::in_favour_of(&turn).filter(|it| it.is_countable() || wins(&turn));
        let is_marked = reason
            .iter()
            .any(|it| it.is_countable() && !it.is_a_reply());
        let is_short = relays(&turn) <= COUNTABLE_RELAYS;
        let merit = ([!allows_win(&turn), is_marked, is_short], at_stake);
        is_good.then_some(Self {
            index,
            turn,
            reason,
            merit,
        })
    }
}
