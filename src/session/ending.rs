//! What there is to say when a game is over. It is worked out once, for either face to tell.

use super::Session;
use crate::game::{Game, HandicapRule, Score, Setup};
use crate::rules::{self, Goal, Handicap, Player, Turn};

/// So many wins in a row are more than luck between equals.
const ONE_SIDED_RUN: usize = 3;
/// A smaller capture is nothing to remember a game by.
const LEAST_BEST_MOMENT: u8 = 3;

/// The end of a game, and what comes next.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// There is none for a game that counts for nobody.
    pub score: Option<Score>,
    /// The biggest capture.
    pub best_moment: Option<BestMoment>,
    /// The head start of the game that has ended.
    pub handicap: Option<Handicap>,
    pub next: Setup,
    /// Who has lost several games in a row, if the two have no head start to even things up.
    pub outmatched: Option<Player>,
}

/// A capture, by its player and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestMoment {
    pub player: Player,
    pub shells: u8,
}

impl Session {
    /// There is none until the game in hand is over. This may have to read the saves.
    pub fn ending(&self) -> Option<Ending> {
        let game = self.match_.game();
        let winner = game.winner()?;
        let next = self.setup();
        let is_rated = self.match_.is_rated();
        let could_have_head_start =
            next.handicap == HandicapRule::NONE && next.readings.goal == Goal::Half;
        let is_one_sided = is_rated && could_have_head_start && self.has_a_run(winner);
        Some(Ending {
            score: is_rated.then(|| self.match_.score()),
            best_moment: best_moment(game),
            handicap: game.start().handicap(),
            next,
            outmatched: is_one_sided.then(|| winner.other()),
        })
    }

    /// Whether this player has won the pair's last few games, in this match or in several.
    fn has_a_run(&self, player: Player) -> bool {
        let pair = self.match_.pair();
        let latest: Vec<Player> = if pair.is_known() {
            let ledger = self.library.listing().ledger();
            let winners = ledger
                .between(&pair)
                .map(|game| pair.seat_of(game.pair, game.winner));
            winners.take(ONE_SIDED_RUN).collect()
        } else {
            self.match_.winners().rev().take(ONE_SIDED_RUN).collect()
        };
        latest == [player; ONE_SIDED_RUN]
    }
}

fn best_moment(game: &Game) -> Option<BestMoment> {
    let capture = |turn: Turn| match turn.ending() {
        rules::Ending::Capture { shells, .. } if shells >= LEAST_BEST_MOMENT => {
            let player = turn.played().player;
            Some(BestMoment { player, shells })
        }
        _ => None,
    };
    game.turns()
        .filter_map(capture)
        .max_by_key(|moment| moment.shells)
}
