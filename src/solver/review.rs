//! What is proven about a game: who could win, and what each turn cost.

use std::cmp::Reverse;

use super::candidate::{Candidate, cost};
use crate::rules::{Hole, Move, Player, Position};

/// How many of a player's costliest turns are worth telling.
const COSTLIEST: usize = 3;
/// A turn that costs less than this is no mistake worth a player's time.
pub const LEAST_MISTAKE: u8 = 3;

/// One turn, as far as it is proven. Margins are for its player, and `empty-row` has none.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview {
    pub before: Position,
    pub played: Move,
    /// The margin of the hole that was played.
    pub margin: Option<i8>,
    pub cost: Option<u8>,
    /// A hole with the best margin: the played one, if it cost nothing.
    pub best: Option<Move>,
    /// The holes whose margins are proven, in order.
    pub margins: Vec<(Hole, i8)>,
    /// The holes that are proven to win, with their turns once those are, fastest first. All are
    /// looked for only if the turn gave the win away.
    pub winning_holes: Vec<(Hole, Option<u8>)>,
    /// If the turn gave the win away, the fastest win from before it. It is empty until proven.
    pub winning_line: Vec<Move>,
}

impl TurnReview {
    /// The margin of the best hole, once that is known.
    pub fn best_margin(&self) -> Option<i8> {
        let best = self.best?.hole;
        let found = self.margins.iter().find(|&&(hole, _)| hole == best);
        found.map(|&(_, margin)| margin)
    }

    /// The cost of each hole whose margin is proven, once the best is.
    pub fn costs(&self) -> impl Iterator<Item = (Hole, u8)> {
        let best = self.best_margin();
        let margins = self.margins.iter();
        margins.filter_map(move |&(hole, margin)| Some((hole, cost(best?, margin))))
    }

    /// By how many shells the played hole beat every other, if it did.
    pub fn edge(&self) -> Option<u8> {
        if self.margins.len() < self.before.legal_holes().count() {
            return None;
        }
        let own = self.margin?;
        let next_best = self
            .margins
            .iter()
            .filter(|&&(hole, _)| hole != self.played.hole)
            .map(|&(_, margin)| margin)
            .max()?;
        if own <= next_best {
            return None;
        }
        Some(cost(own, next_best))
    }

    /// Whether some other hole would have gained more.
    fn passed_up_shells(&self) -> bool {
        let holes = Candidate::all(self.before);
        let played = holes.iter().find(|hole| hole.played == self.played);
        played.is_some_and(|played| holes.iter().any(|hole| hole.gain > played.gain))
    }

    /// Whether the turn ended the game in its player's favour.
    pub fn won_the_game(&self) -> bool {
        let after = self.before.play(self.played.hole);
        after.is_ok_and(|after| after.winner() == Some(self.played.player))
    }
}

/// A game, as far as it is proven.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Who wins with best play, where that is proven: at the start, then after each turn.
    pub holders: Vec<Option<Player>>,
    /// One for each turn of the game.
    pub turns: Vec<TurnReview>,
    /// Whether nothing is left to prove.
    pub complete: bool,
}

impl Review {
    /// Who is proven to win with best play after so many turns.
    pub fn holder(&self, turns: usize) -> Option<Player> {
        self.holders.get(turns).copied().flatten()
    }

    /// South's margin with best play, after so many turns.
    pub fn lead(&self, after_turns: usize) -> Option<i8> {
        let turn = self.turns.get(after_turns.saturating_sub(1))?;
        let margin = match after_turns {
            0 => turn.best_margin()?,
            _ => turn.margin?,
        };
        Some(match turn.played.player {
            Player::South => margin,
            Player::North => -margin,
        })
    }

    /// Whether the turn with this index lost a game that its player could have won.
    pub fn gave_win_away(&self, index: usize) -> bool {
        let Some(turn) = self.turns.get(index) else {
            return false;
        };
        let player = turn.played.player;
        self.holder(index) == Some(player) && self.holder(index + 1) == Some(player.other())
    }

    /// How many turns are proven to have given the win away.
    pub fn changes_of_hands(&self) -> usize {
        (0..self.turns.len())
            .filter(|&index| self.gave_win_away(index))
            .count()
    }

    /// The index of the last turn before which the winner is not proven to have held the win.
    pub fn turning_point(&self) -> Option<usize> {
        let winner = self.holders.last()?;
        self.holders.iter().rposition(|holder| holder != winner)
    }

    /// A best hole for the turn with this index, if the one that was played is proven worse.
    pub fn better(&self, index: usize) -> Option<Move> {
        let turn = self.turns.get(index)?;
        if turn.best.is_some() {
            return turn.best.filter(|&best| best != turn.played);
        }
        if !self.gave_win_away(index) {
            return None;
        }
        let &(hole, _) = turn.winning_holes.first()?;
        let player = turn.played.player;
        Some(Move { player, hole })
    }

    /// The indexes of a player's worst turns, the worst first: by cost or, where there are no
    /// costs, those that gave the win away.
    pub fn costliest(&self, player: Player) -> Vec<usize> {
        let mut costly: Vec<_> = self
            .turns_of(player)
            .filter(|&(index, turn)| turn.cost > Some(0) || self.gave_win_away(index))
            .collect();
        costly.sort_by_key(|&(index, turn)| Reverse((turn.cost, self.gave_win_away(index))));
        let indexes = costly.into_iter().map(|(index, _)| index);
        indexes.take(COSTLIEST).collect()
    }

    /// The index of the turn on which a player's hole most clearly beat all the others. A hole that
    /// gained less than it could have is harder to find, so those come first.
    pub fn best_find(&self, player: Player) -> Option<usize> {
        self.turns_of(player)
            .filter(|(_, turn)| turn.edge().is_some())
            .min_by_key(|(_, turn)| Reverse((turn.passed_up_shells(), turn.edge())))
            .map(|(index, _)| index)
    }

    /// A player's turns and their indexes, without the one that won the game. That is no mistake,
    /// even if another hole had more to spare.
    fn turns_of(&self, player: Player) -> impl Iterator<Item = (usize, &TurnReview)> {
        let turns = self.turns.iter().enumerate();
        turns.filter(move |(_, turn)| turn.played.player == player && !turn.won_the_game())
    }
}
