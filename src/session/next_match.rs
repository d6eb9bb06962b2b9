//! From one game to the next, and from one match to another.

use super::{Notice, Outcome, Session};
use crate::game::{Change, Edit, Facts, Match, Refusal, Setup};
use crate::rules::{Player, Readings};
use crate::store::{Loaded, MatchId, is_stdin, last_slide, record};

impl Session {
    /// The set-up that the players would edit now. After a game that counts for nobody, that is
    /// the one that they had before it.
    pub fn setup(&self) -> Setup {
        if self.has_finished_a_copy() {
            self.settings.setup.clone()
        } else {
            self.match_.setup(&self.settings.setup)
        }
    }

    fn has_finished_a_copy(&self) -> bool {
        !self.match_.is_rated() && self.match_.game().winner().is_some()
    }

    pub(super) fn edited(&self, setup: &Setup, edits: &[Edit]) -> Result<Setup, Refusal> {
        let facts = Facts {
            slide_of: &|pair| self.slide_of(pair),
            last_slide: &|| self.with_all_matches(|matches| last_slide(None, matches)),
            drawn: Player::BOTH[self.dice.clone().usize(..2)],
        };
        setup.edited(edits, &facts)
    }

    /// The set-up after some edits, and what it would make of the match. Nothing changes yet.
    pub fn plan(&self, edits: &[Edit]) -> Result<(Setup, Change), Refusal> {
        let setup = self.edited(&self.setup(), edits)?;
        let is_handicap_chosen = edits.iter().any(|edit| matches!(edit, Edit::Handicap(_)));
        let change = match self.has_finished_a_copy() {
            true => Change::New,
            false => self.match_.changed(&setup, is_handicap_chosen)?,
        };
        Ok((setup, change))
    }

    pub(super) fn set_up(&mut self, edits: &[Edit]) -> Result<Outcome, Refusal> {
        let (before, (setup, change)) = (self.setup(), self.plan(edits)?);
        if edits.contains(&Edit::DrawStarter) {
            self.dice.usize(..2);
            let starter = setup.pair().names()[setup.starter].clone();
            self.notices.push(Notice::StarterDrawn(starter));
        }
        // Each player keeps their own preview.
        if before.pair().is_same_two(&setup.pair()) && edits.contains(&Edit::SwapSeats) {
            let previews = &mut self.settings.previews;
            std::mem::swap(&mut previews.south, &mut previews.north);
        }
        let outcome = match change {
            Change::Same(match_) => {
                self.match_ = match_;
                Outcome::Changed
            }
            Change::Copy(copy) => {
                self.library.decline();
                self.branch(copy);
                Outcome::Copied
            }
            Change::New => {
                self.library.decline();
                self.start(&setup);
                Outcome::NewMatch
            }
        };
        let game = self.match_.game();
        if game.winner().is_none() && !game.is_at_its_start() && setup.handicap != before.handicap {
            self.notices.push(Notice::HandicapFromNextGame);
        }
        self.settings.setup = setup;
        Ok(outcome)
    }

    pub(super) fn rematch(&mut self) -> Outcome {
        if self.match_.can_go_on() && record::has_room(&self.match_) {
            let stamp = self.stamp();
            self.match_.begin_next_game(stamp);
        } else {
            self.start(&self.setup());
        }
        Outcome::GameReady
    }

    /// Leaves this match as it stands, for another with the last set-up.
    pub(super) fn new_match(&mut self) -> Result<Outcome, Refusal> {
        if let Some(flags) = self.offer.clone() {
            self.library.decline();
            self.start_from_flags(&flags, Some(Player::South))?;
            return Ok(Outcome::GameReady);
        }
        let mut setup = match self.match_.is_rated() {
            true => self.setup(),
            false => self.settings.setup.clone(),
        };
        setup.starter = Player::South;
        self.start(&setup);
        Ok(Outcome::NewMatch)
    }

    pub(super) fn start(&mut self, setup: &Setup) {
        let match_ = setup.start(self.stamp());
        self.library.close();
        self.replace(match_, None);
        self.settings.setup.clone_from(setup);
    }

    pub(super) fn branch(&mut self, branch: Match) {
        self.library.close();
        self.replace(branch, None);
    }

    pub(super) fn resume(&mut self) -> Outcome {
        if self.offer.take().is_some_and(|it| it.describe_a_match()) {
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
        let source = (!is_stdin(&path)).then_some(MatchId { path, ..loaded.id });
        self.replace(loaded.match_, source);
        // Undo belongs to the opened match's own turns.
        (self.saved, self.previous) = (Some(self.match_.clone()), None);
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
        Ok(Outcome::Deleted)
    }

    /// Puts another match on the board. Undo leads back to the last one that was played in.
    fn replace(&mut self, match_: Match, source: Option<MatchId>) {
        let left = std::mem::replace(&mut self.source, source);
        if left.is_some() && self.match_.has_history() {
            self.previous = left;
        }
        (self.match_, self.saved, self.offer) = (match_, None, None);
    }
}
