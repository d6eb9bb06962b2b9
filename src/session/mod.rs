//! The one match in hand, saved after each change.
//!
//! A face turns input into an [`Action`], and the [`Outcome`] or [`Refusal`] into a picture or a
//! line. Whatever an action changed is saved before [`Session::apply`] returns, so nothing is ever
//! shown that a crash could lose.

mod action;
mod launch;
mod next_match;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use chrono::{Local, Utc};

pub use action::{Action, Notice, Outcome};
pub use launch::{Flags, Start};

use crate::game::{Entry, Match, Pair, Refusal, Stamp, Undone};
use crate::rules::{Handicap, Hole};
use crate::store::{Details, Library, MatchId, Settings, Standing, last_slide};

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
    settings: Settings,
    /// The settings as they were when the file was last read or written.
    stored_settings: Settings,
    notices: Vec<Notice>,
    save_failure: Option<String>,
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
            Action::NewMatch | Action::Keep(_) => Ok(()),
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

    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        self.check(&action)?;
        let outcome = self.perform(action)?;
        self.save();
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
            Action::Restore => self.library.restore().map(|()| Outcome::Restored)?,
            Action::SetUp(edits) => self.set_up(&edits)?,
            Action::Rename(seat, name) => {
                self.match_.rename(seat, &name)?;
                Outcome::Changed
            }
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
        let has_changed = !self.is_offering() && self.saved.as_ref() != Some(&self.match_);
        if has_changed && self.match_.is_rated() {
            self.settings.setup = self.match_.setup(&self.settings.setup);
        }
        if has_changed && (self.match_.has_history() || self.library.path_in_hand().is_some()) {
            self.match_.date_slides(Some(Utc::now().timestamp_micros()));
            self.save_failure = self.library.save(&self.match_).err();
            self.saved = Some(self.match_.clone());
            let notice = self.library.take_notice();
            self.notices.extend(notice.map(Notice::Storage));
            let source = self.library.path_in_hand().map(MatchId::last_in);
            if source != self.source {
                self.library.refresh();
            }
            self.source = source;
            // The standing is wanted when the game ends, and nobody should wait for it then.
            if self.match_.pair().has_standing() {
                self.library.prefetch();
            }
        }
        self.save_settings();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.save_settings();
    }

    /// Writes only what this run has changed, so that two windows do not undo each other's
    /// settings. Losing a setting is no reason to interrupt a game, and a failing disk shows in the
    /// next save.
    fn save_settings(&mut self) {
        fn merge<T: Clone + PartialEq>(in_file: &mut T, old: &T, new: &T) {
            if old != new {
                in_file.clone_from(new);
            }
        }
        let (old, new) = (&self.stored_settings, &self.settings);
        let merge_all = |file: &mut Settings| {
            merge(&mut file.speed, &old.speed, &new.speed);
            merge(&mut file.previews, &old.previews, &new.previews);
            merge(&mut file.setup, &old.setup, &new.setup);
            merge(&mut file.puzzles, &old.puzzles, &new.puzzles);
            merge(&mut file.lesson, &old.lesson, &new.lesson);
        };
        if old != new && Settings::update(self.library.folder(), merge_all).is_ok() {
            self.stored_settings = self.settings.clone();
        }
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

    /// The match in hand, which may be ahead of its file, and then every other, the newest first.
    fn with_all_matches<T>(&self, read: impl FnOnce(&mut dyn Iterator<Item = &Details>) -> T) -> T {
        let (in_hand, saved) = (Details::of(&self.match_), self.library.listing().sound());
        let others = saved.filter_map(|(id, details)| (!self.is_in_hand(id)).then_some(details));
        read(&mut std::iter::once(&in_hand).chain(others))
    }

    /// How the two players stand over all their matches, if they have a standing and this counts.
    pub fn standing(&self) -> Option<Standing> {
        let pair = self.match_.pair();
        let counts = pair.has_standing() && self.match_.is_rated();
        counts.then(|| self.with_all_matches(|matches| Standing::of(&pair, matches)))
    }

    /// Where a sliding handicap stands for a pair. Only two named people are known again in
    /// another match.
    fn slide_of(&self, pair: &Pair) -> Option<Handicap> {
        let slide = || self.with_all_matches(|matches| last_slide(Some(pair), matches));
        pair.are_both_named().then(slide).flatten()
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
        path.filter(|_| self.save_failure.is_none())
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
    pub fn save_failure(&self) -> Option<&str> {
        self.save_failure.as_deref()
    }
}
