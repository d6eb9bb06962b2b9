//! From one game to the next, and from one match to another.

use super::saving::HeldMatch;
use super::{Change, Outcome, Phase, Referee, Refusal};
use crate::model::{Game, HandicapRule, Match, Origin, Setup};
use crate::record;
use crate::rules::{Direction, Goal, Handicap, Player, Position, Readings};

/// Starters take turns, so two wins running are often just one of each kind. Three say more.
const WINNING_STREAK: usize = 3;

impl Referee {
    /// The handicap that would fit: after one-sided games, or at the start for two who have a slide.
    pub fn handicap_offer(&self) -> Option<HandicapRule> {
        let contest = self.contest();
        match self.phase() {
            _ if contest.readings().goal != Goal::Half => None,
            Phase::Won(winner) => self.offer_after_game(winner),
            Phase::Direction(_)
                if !contest.has_history() && contest.setup.handicap == HandicapRule::None =>
            {
                let carried = self.history().carried_slide(&contest.setup.seats, None);
                (carried != 0).then_some(HandicapRule::Sliding { carried: 0 })
            }
            _ => None,
        }
    }

    fn offer_after_game(&self, winner: Player) -> Option<HandicapRule> {
        let contest = self.contest();
        let latest = || contest.games().rev();
        let streak = latest().take_while(|game| game.winner() == Some(winner));
        // A short match can be swept before any streak has had time to grow.
        let enough = match contest.score().result() {
            Some(_) => contest.game_number().clamp(2, WINNING_STREAK),
            None => WINNING_STREAK,
        };
        let starters_wins = latest().take_while(|game| game.winner() == game.start().mover());
        match contest.setup.handicap {
            HandicapRule::Sliding { .. } => None,
            _ if streak.take(enough).count() == enough => {
                Some(HandicapRule::Sliding { carried: 0 })
            }
            HandicapRule::None if starters_wins.take(2).count() == 2 => Some(HandicapRule::Even),
            _ => None,
        }
    }

    pub(super) fn accept_handicap(&mut self) -> Result<Outcome, Refusal> {
        let rule = self.handicap_offer().ok_or(Refusal::NoOffer)?;
        if !self.contest().has_history() {
            return self
                .change(Change::Handicap(rule))
                .and(Ok(Outcome::GameReady));
        }
        let rule = self.with_carried_slide(rule);
        let contest = self.contest();
        self.held.rule_before_offer = Some((contest.setup.handicap, contest.game_number() + 1));
        self.rematch(rule)
    }

    pub fn next_starter(&self) -> Player {
        let starter = self.contest().game.start().mover();
        starter.map_or(Player::South, Player::other)
    }

    /// The handicap that the game after this one would have.
    pub fn next_handicap(&self) -> Option<Handicap> {
        let contest = self.contest();
        let rule = contest.setup.handicap;
        rule.for_game(self.next_starter(), contest.winners())
    }

    pub(super) fn rematch(&mut self, rule: HandicapRule) -> Result<Outcome, Refusal> {
        let contest = &self.held.contest;
        if contest.game.winner().is_none() {
            return Err(Refusal::GameNotOver);
        }
        let starter = self.next_starter();
        let goes_on = (contest.origin == Origin::Played || contest.setup.best_of.is_some())
            && contest.score().result().is_none()
            && record::has_room(contest);
        if goes_on {
            let setup = Setup {
                handicap: rule,
                ..with_next_seed(contest.setup.clone())
            };
            let game = self.fresh_game(
                starter,
                contest.readings(),
                rule.for_game(starter, contest.winners()),
            );
            let contest = &mut self.held.contest;
            contest
                .earlier
                .push(std::mem::replace(&mut contest.game, game));
            (contest.setup, contest.choosing_direction) = (setup, true);
        } else if contest.origin != Origin::Played {
            self.new_match();
        } else {
            let (mut setup, slide) = (
                with_next_seed(contest.setup.clone()),
                rule.slide(contest.winners()),
            );
            setup.handicap = slide.map_or(rule, |carried| HandicapRule::Sliding { carried });
            self.begin_match(setup, contest.readings(), starter);
        }
        Ok(Outcome::GameReady)
    }

    /// Leaves this match as it stands, and opens another on the same terms.
    pub(super) fn new_match(&mut self) -> Outcome {
        if let Some(offer) = self.offer.take() {
            self.replaced = Some(offer.held);
            return Outcome::GameReady;
        }
        let contest = &self.held.contest;
        let (setup, readings) = match contest.origin {
            Origin::Played => (contest.setup.clone(), contest.readings()),
            Origin::Explored | Origin::SetAside => self.household.clone(),
        };
        self.begin_match(with_next_seed(setup), readings, Player::South);
        self.players_changed();
        Outcome::NewMatch {
            can_go_back: self.replaced.is_some(),
        }
    }

    fn begin_match(&mut self, setup: Setup, readings: Readings, starter: Player) {
        let game = self.fresh_game(starter, readings, setup.handicap.for_game(starter, []));
        let contest = Match {
            choosing_direction: true,
            ..Match::new(setup, game)
        };
        let id = self.next_id();
        self.replace(HeldMatch::new(id, contest));
    }

    fn fresh_game(&self, starter: Player, readings: Readings, handicap: Option<Handicap>) -> Game {
        let start = Position::start(starter, Direction::default(), readings);
        let mut game = Game::new(start.with_handicap(handicap).unwrap_or(start));
        game.date = Some(self.today.clone());
        game
    }

    pub(super) fn back_to_last_game(&mut self) {
        let contest = &mut self.held.contest;
        let Some(game) = contest.earlier.pop() else {
            return;
        };
        (contest.game, contest.choosing_direction) = (game, false);
        let left = contest.game_number() + 1;
        if let Some((rule, _)) = self
            .held
            .rule_before_offer
            .take_if(|(_, game)| *game == left)
        {
            contest.setup.handicap = rule;
        }
        if let Some(computer) = &mut contest.setup.seats.computer {
            computer.seed = computer.seed.wrapping_sub(1);
        }
    }

    pub(super) fn back_to_replaced_match(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.held = replaced;
            self.library.forget();
        }
    }

    pub(super) fn take_over(&mut self, contest: Match) -> Result<Outcome, Refusal> {
        if contest.game.winner().is_some() {
            return Err(Refusal::NothingToPlayOn);
        }
        // A copy of the game in hand as it stands would only be a way to an unmarked hint.
        if contest.game.position() == self.position() && matches!(self.phase(), Phase::Turn(_)) {
            return Ok(Outcome::GameReady);
        }
        let outcome = self.keep(contest);
        self.held.is_borrowed = true;
        Ok(outcome)
    }

    pub(super) fn keep(&mut self, mut contest: Match) -> Outcome {
        contest.origin = Origin::Explored;
        contest.game.date = Some(self.today.clone());
        contest.keep_players_of_finished_game();
        let id = self.next_id();
        self.replace(HeldMatch::new(id, contest));
        Outcome::Exploring
    }
}

/// Another seed, so that the computer does not repeat its last game.
fn with_next_seed(mut setup: Setup) -> Setup {
    if let Some(computer) = &mut setup.seats.computer {
        computer.seed = computer.seed.wrapping_add(1);
    }
    setup
}
