//! What becomes of a match when its players change the set-up, or correct a name.

use super::{Chosen, Contestant, Match, Name, Pair, Refusal, Setup};
use crate::rules::Player;

/// The match that is played after a change of set-up.
#[derive(Debug)]
pub enum Change {
    /// The same match, on the new terms.
    Same(Match),
    /// Other contestants finish the game, in a copy that counts for nobody.
    Copy(Match),
    /// The set-up starts a match of its own.
    New,
}

impl Match {
    /// What a set-up makes of this match, which is itself left as it is.
    pub fn changed(&self, setup: &Setup, chosen: Chosen) -> Result<Change, Refusal> {
        let pair = setup.pair();
        let mut edited = self.clone();
        edited.best_of = setup.best_of;
        if !self.has_history() {
            edited.first_pair = pair;
            edited.earlier.clear();
            edited.game.is_swapped = false;
            edited.restart(setup)?;
            return Ok(Change::Same(edited));
        }

        edited.name_guests(&pair);
        let is_same_two = edited.pair().is_same_two(&pair);
        if !is_same_two && !self.is_mid_game() {
            return Ok(Change::New);
        }
        let swaps_seats = is_same_two && !edited.pair().sits_as(&pair);
        if let Err(refusal) = self.check_terms(setup, swaps_seats) {
            if self.is_unfinished() {
                return Err(refusal);
            }
            return Ok(Change::New);
        }
        if is_same_two {
            edited.take_choices(setup, chosen)?;
            return Ok(Change::Same(edited));
        }

        let game = self.game.cut_to(self.game.entries().len());
        let mut copy = Self::new(pair, game, false);
        copy.best_of = setup.best_of;
        copy.take_choices(setup, chosen)?;
        Ok(Change::Copy(copy))
    }

    /// A new head start or starter applies to a game in which no turn stands, and otherwise to the
    /// next.
    fn take_choices(&mut self, setup: &Setup, chosen: Chosen) -> Result<(), Refusal> {
        if !chosen.handicap && !chosen.starter {
            return Ok(());
        }
        if self.game.is_at_its_start() {
            return self.restart(setup);
        }
        if chosen.handicap {
            self.next_handicap = Some(setup.handicap);
        }
        self.next_starter = None;
        if setup.handicap.is_sliding() && setup.starter != self.game.starter() {
            self.next_starter = Some(setup.starter);
        }
        Ok(())
    }

    /// Whether a match that has begun can go on under these terms.
    fn check_terms(&self, setup: &Setup, swaps_seats: bool) -> Result<(), Refusal> {
        let old = self.setup(setup);
        // Only a sliding head start lets the players say who starts a later game.
        let breaks_turns = setup.starter != old.starter && !setup.handicap.is_sliding();
        if swaps_seats || breaks_turns || setup.readings != old.readings {
            return Err(Refusal::MatchHasBegun);
        }
        if let Some(games) = setup.best_of
            && setup.best_of != old.best_of
            && self.has_outrun(games)
        {
            return Err(Refusal::MatchIsLonger(self.game_number()));
        }
        Ok(())
    }

    /// Whether a match of this length would have ended before the latest game.
    fn has_outrun(&self, games: u32) -> bool {
        let mut score = self.score();
        score.best_of = Some(games);
        let was_decided = self.game.winner().is_none() && score.result().is_some();
        was_decided || (games as usize) < self.game_number()
    }

    /// Gives a game in which no turn stands the starter, the readings and the handicap of a set-up.
    pub fn restart(&mut self, setup: &Setup) -> Result<(), Refusal> {
        let old = self.game.start();
        if old.winner().is_some() {
            self.next_handicap = Some(setup.handicap);
            return Ok(());
        }
        let handicap = setup.first_handicap();
        let start = old
            .rearranged(setup.starter, old.direction(), setup.readings, handicap)
            .map_err(|_| Refusal::WouldEndGame)?;
        if start.mover() != Some(setup.starter) {
            return Err(Refusal::WouldEndGame);
        }
        self.game.restart(start, setup.handicap);
        self.next_handicap = None;
        self.next_starter = None;
        Ok(())
    }

    /// Until a game is finished, a name for a guest's seat is taken to be that guest's.
    fn name_guests(&mut self, pair: &Pair) {
        for seat in Player::BOTH {
            if let Some(name) = pair[seat].name()
                && self.pair()[seat] == Contestant::Guest
                && self.score().games() == 0
            {
                // A name that the other player has is refused here, and means a change of seats.
                self.rename(seat, name.as_str()).ok();
            }
        }
    }

    /// Names the guest in a seat, or corrects its person's name, in every game of the match.
    pub fn rename(&mut self, seat: Player, name: &str) -> Result<(), Refusal> {
        let pair = self.pair();
        let name = Name::new(seat, name).ok_or(Refusal::NoName)?;
        if pair.is_computer(seat) {
            return Err(Refusal::ComputerHasSeat);
        }
        if pair[seat.other()].is_named(&name) {
            return Err(Refusal::SameName);
        }
        let mut people = pair.people();
        people[seat] = Some(name);
        self.first_pair = Pair::new(&people, pair.computer());
        if self.game.is_swapped {
            self.first_pair = self.first_pair.swapped();
        }
        Ok(())
    }
}
