//! The one match in hand, saved after each change.
//!
//! A face turns input into an [`Action`], and the [`Outcome`] or [`Refusal`] into a picture or a
//! line. Whatever an action changed is saved before [`Session::apply`] returns, so nothing is ever
//! shown that a crash could lose.

mod action;
mod ending;
mod household;
mod launch;
mod next_match;
mod setting_up;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use chrono::{Local, Utc};

pub use action::{Action, Notice, Outcome};
pub use ending::Ending;
pub use launch::{Flags, Start};

use crate::game::{Entry, Match, Refusal, Stamp, Undone};
use crate::rules::{Hole, Player};
use crate::store::{Library, MatchId, Preview, Settings, SettingsFile, Speed};

/// One run of the game: the match in hand, the saves around it, and the settings. Both faces talk
/// to this, and to nothing beneath it that could change a match.
pub struct Session {
    pub library: Library,
    match_: Match,
    /// Where the match was opened or last saved, if anywhere.
    source: Option<MatchId>,
    /// The match as it was then. It needs no saving until it differs.
    saved: Option<Match>,
    /// The match that this one replaced. Undo opens it again, until a person plays in this one.
    previous: Option<MatchId>,
    /// While the players are asked whether to resume the match: the flags for a new one instead.
    offer: Option<Flags>,
    settings: SettingsFile,
    /// This window's own. The settings only say which speed the next one starts at.
    speed: Speed,
    notices: Vec<Notice>,
    /// For whatever is left to chance, so that a seed repeats it.
    dice: fastrand::Rng,
}

impl Session {
    /// Whether an action is allowed now. A face asks this, and never works it out.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let match_ = &self.match_;
        let allow_if = |is_allowed: bool, refusal| if is_allowed { Ok(()) } else { Err(refusal) };
        match action {
            Action::Resume => allow_if(self.is_offering(), Refusal::NoOffer),
            Action::TakeOver(branch) => {
                allow_if(branch.game().winner().is_none(), Refusal::NothingToPlayOn)
            }
            Action::NewMatch | Action::Keep(_) | Action::SwitchTo(_) => Ok(()),
            Action::Open(_) | Action::Delete(_) | Action::Restore => Ok(()),
            _ if self.is_offering() => Err(Refusal::OfferIsOpen),
            Action::ChooseDirection(_) => match match_.sower() {
                Err(Refusal::NoDirectionYet) => Ok(()),
                Err(Refusal::ComputersTurn) => Err(Refusal::ComputersTurn),
                _ => Err(Refusal::DirectionIsFixed),
            },
            Action::Sow(_) | Action::Hint => match_.sower().map(drop),
            Action::ComputerSows(_) => {
                allow_if(match_.computers_turn().is_some(), Refusal::NoComputer)
            }
            Action::Undo if self.previous.is_some() => Ok(()),
            Action::Undo => allow_if(match_.undoable().is_some(), Refusal::NothingToUndo),
            Action::Redo => allow_if(match_.can_redo(), Refusal::NothingToRedo),
            Action::Resign(player) => match_.check_resignation(*player),
            Action::Rematch => allow_if(match_.game().winner().is_some(), Refusal::GameNotOver),
            Action::SetUp(edits) => self.plan(edits).map(drop),
            Action::Rename(seat, name) => match_.clone().rename(*seat, name),
        }
    }

    pub fn allows(&self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    /// Carries out an action if it is allowed, and saves what it changed.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        // Another window may have played, or changed the settings, since the last action.
        self.library.refresh();
        self.settings.reload().ok();
        self.check(&action)?;
        let outcome = self.perform(action)?;
        self.save();
        let is_play = matches!(
            outcome,
            Outcome::Sown(_) | Outcome::Redone(_) | Outcome::Resigned
        );
        if is_play && self.match_.is_rated() && self.match_.game().winner().is_some() {
            self.remember_ending();
        }
        Ok(outcome)
    }

    fn perform(&mut self, action: Action) -> Result<Outcome, Refusal> {
        Ok(match action {
            Action::Resume => self.resume(),
            Action::ChooseDirection(direction) => {
                self.match_.choose_direction(direction);
                Outcome::GameReady
            }
            Action::Sow(hole) => {
                let outcome = self.sow(hole)?;
                self.previous = None;
                outcome
            }
            Action::ComputerSows(hole) => {
                if let Some((_, position)) = self.match_.computers_turn()
                    && self.match_.is_choosing_direction
                {
                    let direction = position.direction();
                    self.match_.choose_direction(direction);
                    self.notices.push(Notice::ComputerChose(direction));
                }
                self.sow(hole)?
            }
            Action::Undo => match self.previous.clone() {
                Some(id) if self.match_.undoable() != Some(Undone::Direction) => {
                    self.open(&id)?;
                    Outcome::BackToLastMatch
                }
                _ => Outcome::Undone(self.match_.undo()?),
            },
            Action::Redo => Outcome::Redone(self.match_.redo()),
            Action::Hint => {
                self.match_.note_hint();
                Outcome::Hinted
            }
            Action::Resign(player) => {
                self.match_.resign(player)?;
                self.previous = None;
                Outcome::Resigned
            }
            Action::Rematch => self.rematch(),
            Action::NewMatch => self.new_match()?,
            Action::TakeOver(branch) => {
                self.branch(*branch);
                self.saved = Some(self.match_.clone());
                Outcome::Copied
            }
            Action::Keep(branch) => {
                self.branch(*branch);
                self.previous = None;
                Outcome::Copied
            }
            Action::Open(id) => self.open(&id)?,
            Action::Delete(id) => self.delete(&id)?,
            Action::Restore => self.restore()?,
            Action::SetUp(edits) => self.edit_setup(&edits)?,
            Action::SwitchTo(setup) => self.switch_to(*setup),
            Action::Rename(seat, name) => self.rename(seat, &name)?,
        })
    }

    fn sow(&mut self, hole: Hole) -> Result<Outcome, Refusal> {
        let undone = self.match_.game().undone().first().map(Entry::played);
        let turn = self.match_.sow(hole)?;
        let entry = self.match_.game().entries().last();
        let has_variation = entry.is_some_and(|entry| !entry.variations.is_empty());
        if has_variation && undone.is_some_and(|undone| undone != turn.played()) {
            self.notices.push(Notice::KeptAsVariation);
        }
        Ok(Outcome::Sown(turn))
    }

    /// Saves whatever has changed. Each face calls this as it starts, since launching writes
    /// nothing.
    pub fn save(&mut self) {
        self.settings.flush();
        let has_changed = self.saved.as_ref() != Some(&self.match_);
        let is_worth_a_file = self.match_.has_history() || self.library.path_in_hand().is_some();
        if self.is_offering() || !has_changed || !is_worth_a_file {
            return;
        }
        let now = Utc::now();
        self.match_.date_finished_games(now.timestamp_micros());
        self.library.save(&self.match_, now);
        self.saved = Some(self.match_.clone());
        self.source = self.library.path_in_hand().map(MatchId::last_in);
        if let Some(notice) = self.library.take_notice() {
            self.notices.push(Notice::Storage(notice));
        }
        // Their earlier games are wanted when this one ends, and nobody should wait for them then.
        if self.match_.pair().is_known() {
            self.library.prefetch();
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// `change` is given the settings as they are in the file at this moment.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.change_settings(|settings| settings.speed = speed);
    }

    /// The preview of whoever has this seat in the match.
    pub fn preview(&self, seat: Player) -> Preview {
        self.settings().preview(&self.match_.pair(), seat)
    }

    /// An id is random whatever the seed, so that no two games share one.
    fn stamp(&mut self) -> Stamp {
        Stamp {
            id: Some(format!("{:016x}", fastrand::u64(..))),
            date: Some(self.today()),
            seed: self.dice.u32(..).into(),
            finished: None,
        }
    }

    pub fn today(&self) -> String {
        Local::now().date_naive().to_string()
    }

    pub fn match_(&self) -> &Match {
        &self.match_
    }

    pub fn is_in_hand(&self, id: &MatchId) -> bool {
        let is_same =
            |own: &MatchId| own.path == id.path && (own.part == id.part || own.part == usize::MAX);
        self.source.as_ref().is_some_and(is_same)
    }

    /// The file that holds the match in hand, as it stands.
    pub fn file(&self) -> Option<PathBuf> {
        let path = self.library.path_in_hand();
        path.filter(|_| self.library.failure().is_none())
    }

    /// Whether the players have yet to say if the match in hand shall go on.
    pub fn is_offering(&self) -> bool {
        self.offer.is_some()
    }

    /// What the players have yet to be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Why a match is not on the disk, for as long as it is not.
    pub fn save_failure(&self) -> Option<String> {
        let cause = self.library.failure()?;
        Some(format!("Not saved: {cause}. The record prints on exit."))
    }
}
