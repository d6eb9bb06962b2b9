//! How one turn of a reviewed game compares with the others that its player had.

use super::counting::{allows_win, wins};
use super::judge::Judge;
use crate::rules::Move;
use crate::solver::Review;

/// What can be said of a turn that was played. A move in it is the one that should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    WonTheGame,
    /// There was no other hole.
    Forced,
    /// Another hole would have won at once.
    PassedOverWin(Move),
    /// It let the other player win at once, and cost nothing more by that.
    HandedOverWin(Move),
    Worse(Move),
    Best,
    EqualBest,

    // Without margins, there is only who could win.
    KeptWin,
    GaveWinAway,
    WasLost,
    Unproven,
}

impl Rating {
    /// The turn with this index, which the game must have.
    pub fn of(review: &Review, index: usize) -> Self {
        let reviewed = &review.turns[index];
        let judge = Judge::of_review(review, index);
        let Some(played) = judge.turns().find(|turn| turn.played() == reviewed.played) else {
            return Self::Unproven;
        };
        if wins(played) {
            return Self::WonTheGame;
        }
        if judge.turns().count() == 1 {
            return Self::Forced;
        }
        let is_best_known = review.better(index).is_some() || reviewed.cost.is_some();
        match judge.best() {
            Some(best) if wins(best) => Self::PassedOverWin(best.played()),
            Some(best) if is_best_known && judge.is_proven_better(best, played) => {
                Self::Worse(best.played())
            }
            Some(best) if allows_win(played) && !allows_win(best) => {
                Self::HandedOverWin(best.played())
            }
            _ if reviewed.edge().is_some() => Self::Best,
            _ if reviewed.cost == Some(0) => Self::EqualBest,
            _ => Self::by_who_could_win(review, index),
        }
    }

    fn by_who_could_win(review: &Review, index: usize) -> Self {
        let player = review.turns[index].played.player;
        if review.holder(index + 1) == Some(player) {
            Self::KeptWin
        } else if review.gave_win_away(index) {
            Self::GaveWinAway
        } else if review.holder(index) == Some(player.other()) {
            Self::WasLost
        } else {
            Self::Unproven
        }
    }
}
