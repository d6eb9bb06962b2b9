//! From one game to the next, and from one match to another.

use super::{Action, Notice, Outcome, Session};
use crate::game::text::spell_out;
use crate::game::{Game, Match, Refusal, Setup};
use crate::rules::{Player, Position, Readings};
use crate::store::{Loaded, MatchId, fix_identities, is_stdin, record};

impl Session {
    /// The next game, or a new match if this one can have no more.
    pub(super) fn rematch(&mut self) -> Outcome {
        let setup = self.setup();
        if self.match_.can_go_on() && record::has_room(&self.match_) {
            self.match_.next_handicap = Some(setup.handicap);
            self.match_.next_starter = Some(setup.starter);
            let stamp = self.stamp();
            self.match_.begin_next_game(stamp);
        } else {
            self.start(&setup);
        }
        Outcome::GameReady
    }

    /// Leaves this match as it stands, for another on the same terms.
    pub(super) fn new_match(&mut self) -> Result<Outcome, Refusal> {
        if let Some(flags) = self.offer.clone() {
            self.library.stop_offering();
            self.start_from_flags(&flags, Some(Player::South))?;
            return Ok(Outcome::GameReady);
        }
        let mut setup = self.setup_for_new_match();
        if !setup.handicap.is_sliding() {
            setup.starter = Player::South;
        }
        self.start(&setup);
        Ok(Outcome::NewMatch)
    }

    /// The action that has the same two play from a position, in a game that counts for nobody.
    pub fn play_from(&self, position: &str) -> Result<Action, Refusal> {
        let readings = self.match_.position().readings();
        let position = Position::parse_with_handicap(position.trim(), readings, None)
            .map_err(|error| Refusal::NotAPosition(spell_out(&error.to_string())))?;
        if position.winner().is_some() {
            return Err(Refusal::GameOver);
        }
        let branch = Match::new(self.match_.pair(), Game::new(position), false);
        Ok(Action::TakeOver(Box::new(branch)))
    }

    pub(super) fn start(&mut self, setup: &Setup) {
        let match_ = setup.start(self.stamp());
        self.library.close();
        self.replace(match_, None);
    }

    pub(super) fn branch(&mut self, branch: Match) {
        self.library.close();
        self.replace(branch, None);
    }

    pub(super) fn resume(&mut self) -> Outcome {
        if self
            .offer
            .take()
            .is_some_and(|flags| flags.describe_a_match())
        {
            self.notices.push(Notice::FlagsUnused);
        }
        Outcome::GameReady
    }

    pub(super) fn open(&mut self, id: &MatchId) -> Result<Outcome, Refusal> {
        if !self.is_in_hand(id) {
            let loaded = self.library.read(id, Readings::default())?;
            let offer = self.offer.take();
            self.take_up(loaded);
            self.offer = offer;
        }
        Ok(self.resume())
    }

    pub(super) fn take_up(&mut self, loaded: Loaded) {
        if !self.library.open(&loaded) {
            self.notices.push(Notice::OpenedAsCopy);
        }
        let warnings = loaded.warnings.into_iter().map(Notice::Storage);
        self.notices.extend(warnings);
        // The list spells the path of one of our saves in its own way.
        let path = self.library.path_in_hand().unwrap_or(loaded.id.path);
        let source = if is_stdin(&path) {
            None
        } else {
            Some(MatchId { path, ..loaded.id })
        };
        self.replace(loaded.match_, source);
        // Undo belongs to the opened match's own turns.
        self.previous = None;
        fix_identities(&mut self.match_);

        // A game that was left before its first turn follows from whatever the two have done since.
        if self.match_.is_rated() && !self.match_.game().has_history() {
            let setup = self.setup();
            let played = loaded.played.map(|time| time.timestamp_micros());
            if let Some(slide) = self.slide_since(&setup, played) {
                self.match_.restart(&setup.following(Some(slide))).ok();
            }
        }
        self.saved = Some(self.match_.clone());
    }

    /// A file that is open cannot be deleted, so the match in hand makes way first.
    pub(super) fn delete(&mut self, id: &MatchId) -> Result<Outcome, Refusal> {
        let in_hand = self.source.clone().filter(|own| own.path == id.path);
        if in_hand.is_some() {
            self.new_match()?;
        }
        if let Err(refusal) = self.library.delete(id) {
            if let Some(own) = in_hand {
                self.open(&own).ok();
            }
            return Err(refusal);
        }
        self.previous.take_if(|previous| previous.path == id.path);
        self.follow_slide();
        Ok(Outcome::Deleted)
    }

    pub(super) fn restore(&mut self) -> Result<Outcome, Refusal> {
        self.library.restore()?;
        self.follow_slide();
        Ok(Outcome::Restored)
    }

    /// Puts another match on the board. Undo leads back to the last one that was played in.
    fn replace(&mut self, match_: Match, source: Option<MatchId>) {
        let left = std::mem::replace(&mut self.source, source);
        if left.is_some() && self.match_.has_history() {
            self.previous = left;
        }
        self.match_ = match_;
        self.saved = None;
        self.offer = None;
    }
}
