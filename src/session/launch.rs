//! What a run starts with: a new match, a saved one, or the question between them. Nothing is
//! saved here, so a command that goes on to fail has changed nothing.

use fastrand::Rng;

use super::{Notice, Outcome, Session};
use crate::game::{Edit, Game, Match, Refusal, Setup, Stamp};
use crate::rules::{Direction, Player, Position, Readings};
use crate::store::{Details, Folder, Library, Loaded, MatchId, SettingsFile, Speed};

/// Which match a run begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// A new match, unless the players would rather resume an unfinished one.
    #[default]
    Ask,
    Resume,
    New,
    /// The match that comes next, without a question. It waits behind a tutorial or a replay.
    Next,
    Position(Position),
    Record(MatchId),
}

/// What the command line says.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    /// Those about the players come first.
    pub edits: Vec<Edit>,
    pub direction: Option<Direction>,
    pub seed: Option<u64>,
    pub speed: Option<Speed>,
}

impl Flags {
    pub(super) fn describe_a_match(&self) -> bool {
        !self.edits.is_empty() || self.direction.is_some()
    }

    /// `readings`, with any that a flag names replaced.
    pub fn readings_over(&self, mut readings: Readings) -> Readings {
        for edit in &self.edits {
            match *edit {
                Edit::Capture(capture) => readings.capture = capture,
                Edit::Goal(goal) => readings.goal = goal,
                _ => {}
            }
        }
        readings
    }

    /// The edits to a set-up. Asking for a level is asking for an opponent.
    fn edits_to(&self, setup: &Setup) -> Vec<Edit> {
        let mut edits = self.edits.clone();
        let is_seated = edits.iter().any(|edit| matches!(edit, Edit::Computer(_)));
        if let Some(level) = edits.iter().position(|edit| matches!(edit, Edit::Level(_))) {
            if edits.contains(&Edit::Computer(None)) {
                edits.remove(level);
            } else if !is_seated && setup.computer.is_none() {
                edits.insert(level, Edit::Computer(Some(Player::North)));
            }
        }
        edits
    }
}

impl Session {
    /// Finds or starts the match that a run begins with.
    pub fn launch(folder: Folder, start: Start, flags: Flags) -> Result<Self, Refusal> {
        let mut session = Self::new(folder, &flags);
        match start {
            Start::New => session.start_from_flags(&flags, Some(Player::South))?,
            Start::Position(position) => session.start_at(position, &flags)?,
            Start::Record(id) => {
                let readings = flags.readings_over(Readings::default());
                let loaded = session.library.read(&id, readings)?;
                // A row of the list is one match, but a file was asked for as a whole.
                if !loaded.others.is_empty() && id == MatchId::last_in(id.path.clone()) {
                    session
                        .notices
                        .push(Notice::OtherMatchesInFile(loaded.others.len()));
                }
                session.take_up(loaded);
                session.carry_on(&flags)?;
            }
            Start::Ask if session.open_recent() => session.offer = Some(flags),
            Start::Ask | Start::Next => session.start_from_flags(&flags, None)?,
            Start::Resume if session.open_recent() || session.open_any_unfinished() => {
                session.carry_on(&flags)?;
                // An open score has no end, so resuming it means its next game.
                if !session.match_.is_unfinished() {
                    session.rematch();
                }
            }
            Start::Resume => {
                session.notices.push(Notice::NothingToResume);
                session.start_from_flags(&flags, None)?;
            }
        }
        Ok(session)
    }

    fn new(folder: Folder, flags: &Flags) -> Self {
        let mut settings = SettingsFile::new(folder.clone());
        let mut notices = Vec::new();
        if let Err(damage) = settings.reload() {
            notices.push(Notice::DamagedSettings(damage));
        }
        if let Some(speed) = flags.speed {
            settings.change_later(|settings| settings.speed = speed);
        }
        Self {
            library: Library::new(folder),
            match_: Setup::default().start(Stamp::default()),
            source: None,
            saved: None,
            previous: None,
            offer: None,
            speed: settings.get().speed,
            settings,
            notices,
            dice: flags.seed.map_or_else(Rng::new, Rng::with_seed),
        }
    }

    /// Flags describe a whole match, and take only the names from the last set-up.
    fn setup_for_flags(&self) -> Setup {
        Setup {
            people: self.settings().last_setup().people,
            ..Setup::default()
        }
    }

    /// A new match as the flags describe it, or else with the last set-up. Its starter is whoever
    /// was due to start, unless one is given and no sliding head start says otherwise.
    pub(super) fn start_from_flags(
        &mut self,
        flags: &Flags,
        starter: Option<Player>,
    ) -> Result<(), Refusal> {
        if flags.describe_a_match() {
            let setup = self.setup_for_flags();
            self.start(&setup);
            self.set_up(&flags.edits_to(&setup))?;
            if let Some(direction) = flags.direction {
                self.match_.choose_direction(direction);
            }
            return Ok(());
        }
        let mut setup = self.with_current_slide(self.settings().last_setup());
        if let Some(starter) = starter
            && !setup.handicap.is_sliding()
        {
            setup.starter = starter;
        }
        self.start(&setup);
        self.match_.is_held = setup.computer == Some(setup.starter);
        Ok(())
    }

    fn start_at(&mut self, position: Position, flags: &Flags) -> Result<(), Refusal> {
        let setup = self.setup_for_flags();
        let game = Game::new(position).stamped(self.stamp());
        self.match_ = Match::new(setup.pair(), game, true);
        if !flags.edits.is_empty() {
            self.set_up(&flags.edits_to(&setup))?;
        }
        Ok(())
    }

    /// Plays on in the match that was opened, unless the flags name other contestants for it.
    fn carry_on(&mut self, flags: &Flags) -> Result<(), Refusal> {
        let setup = self.setup();
        if flags.readings_over(setup.readings) != setup.readings {
            return Err(Refusal::OtherReadings(setup.readings));
        }
        let edits = flags.edits_to(&setup).into_iter();
        let (players, terms): (Vec<_>, Vec<_>) = edits.partition(Edit::is_about_players);
        let named = setup.edited(&players, setup.starter)?.pair();
        if !named.is_same_two(&setup.pair()) {
            let outcome = self.set_up(&players)?;
            if outcome != Outcome::Changed {
                self.notices.push(Notice::FlagsLeftMatch(outcome));
            }
        }
        let direction = self.match_.position().direction();
        if !self.match_.has_history() {
            if !terms.is_empty() {
                self.set_up(&terms)?;
            }
            if let Some(direction) = flags.direction {
                self.match_.choose_direction(direction);
            }
        } else if setup.edited(&terms, setup.starter) != Ok(setup)
            || flags.direction.is_some_and(|named| named != direction)
        {
            self.notices.push(Notice::FlagsUnused);
        }
        if let (Some(seed), Some(_)) = (flags.seed, self.match_.pair().computer()) {
            self.match_.set_seed(seed);
        }
        Ok(())
    }

    /// Opens the latest unfinished match that no other window is playing. One that counts for
    /// nobody gives way to any that counts.
    fn open_recent(&mut self) -> bool {
        let mut copies = Vec::new();
        for id in self.library.recent() {
            match self.library.read(&id, Readings::default()) {
                Err(damage) => self.notices.push(Notice::DamagedSave(damage)),
                Ok(loaded) if !loaded.match_.is_unfinished() || !loaded.match_.has_history() => {}
                Ok(loaded) if !loaded.match_.is_rated() => copies.push(loaded),
                Ok(loaded) => {
                    if self.open_if_free(loaded) {
                        return true;
                    }
                }
            }
        }
        copies.into_iter().any(|loaded| self.open_if_free(loaded))
    }

    /// Looks through every save: for a game or a match that was left half played, and then at the
    /// latest match, if its score is still open.
    fn open_any_unfinished(&mut self) -> bool {
        let listing = self.library.listing().clone();
        let is_under_way = |details: &Details| {
            !details.is_finished && (details.is_game_open || details.score.best_of.is_some())
        };
        let mut found: Vec<_> = listing
            .sound()
            .filter(|(_, details)| is_under_way(details))
            .collect();
        if let Some((id, latest)) = listing.sound().find(|(_, details)| details.is_rated)
            && latest.score.result().is_none()
        {
            found.push((id, latest));
        }
        found.sort_by_key(|(_, details)| !details.is_rated);
        found.into_iter().any(|(id, _)| {
            let loaded = self.library.read(id, Readings::default());
            loaded.is_ok_and(|loaded| self.open_if_free(loaded))
        })
    }

    fn open_if_free(&mut self, loaded: Loaded) -> bool {
        let is_free = self.library.open(&loaded);
        if is_free {
            self.take_up(loaded);
        } else if !self.notices.contains(&Notice::MatchInUse) {
            self.notices.push(Notice::MatchInUse);
        }
        is_free
    }
}
