//! The terms of the next game: what the players chose, and where a sliding head start stands.
//!
//! A *slide* is a pair's next head start and starter under `sliding`. It is never carried from one
//! match to another. It is looked up each time: in the games that the two have finished, or in what
//! they have chosen since.

use chrono::Utc;

use super::{Notice, Outcome, Session};
use crate::game::{Change, Chosen, Edit, Name, Pair, Refusal, Setup, Slide, Time};
use crate::rules::Player;
use crate::store::ChosenSetup;

/// What some edits would do. Nothing has changed yet.
pub struct Plan {
    pub setup: Setup,
    pub change: Change,
    /// Where the players have said that a sliding head start shall stand, now or earlier.
    choice: Option<Slide>,
}

/// Where the slide comes from, when some edits leave a set-up under `sliding`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SlideSource {
    /// Sliding has been asked for afresh, so it goes by the pair's games alone.
    Games,
    /// The same two go on with the slide that is on show.
    OnShow,
    /// It was chosen first, and the players are being named after it.
    ChosenBeforeNames,
    /// Another pair bring their own, if they have one.
    Newcomers,
}

impl Session {
    /// The terms of the next game, which are what the players would edit now. Until the game in
    /// hand is over, they are its own terms and any change that has been chosen.
    pub fn setup(&self) -> Setup {
        let own = self.match_.setup(&self.settings().last_setup());
        let game = self.match_.game();
        if game.winner().is_none() {
            return own;
        }
        if !self.match_.can_go_on() {
            return self.setup_for_new_match();
        }
        // The two may have played or chosen since, in another match.
        match self.slide_since(&own, game.stamp.finished) {
            Some(slide) => own.following(Some(slide)),
            None => own,
        }
    }

    /// The terms of another match between the same two. After a match that counts for nobody, they
    /// are those that the players had before it.
    pub(super) fn setup_for_new_match(&self) -> Setup {
        let last = self.settings().last_setup();
        if self.match_.is_rated() {
            self.with_current_slide(self.match_.setup(&last))
        } else {
            self.with_current_slide(last)
        }
    }

    /// A set-up with any sliding head start where it stands for its two players.
    pub(super) fn with_current_slide(&self, setup: Setup) -> Setup {
        if !setup.handicap.is_sliding() {
            return setup;
        }
        let slide = self.slide_of(&setup.pair());
        setup.following(slide)
    }

    /// Where the slide of a set-up's players stands, if it has moved since this time.
    pub(super) fn slide_since(&self, setup: &Setup, time: Option<Time>) -> Option<Slide> {
        let pair = setup.pair();
        if !setup.handicap.is_sliding() || !pair.is_known() {
            return None;
        }
        let time = time?;
        self.slide_of(&pair).filter(|slide| slide.since > time)
    }

    fn slide_of(&self, pair: &Pair) -> Option<Slide> {
        self.unspent_choice(pair)
            .or_else(|| self.earned_slide(pair))
    }

    /// What follows from the last game that two finished under `sliding`. A guest might be anyone,
    /// and so earns nothing for another match.
    fn earned_slide(&self, pair: &Pair) -> Option<Slide> {
        if !pair.is_known() {
            return None;
        }
        self.library.listing().ledger().slide_of(pair)
    }

    /// What two have chosen, if they have finished no game under `sliding` since.
    fn unspent_choice(&self, pair: &Pair) -> Option<Slide> {
        let choice = self.settings().chosen_slide(pair)?;
        match self.earned_slide(pair) {
            Some(earned) if earned.since > choice.since => None,
            _ => Some(choice),
        }
    }

    /// The set-up after some edits, and what it would make of the match.
    pub fn plan(&self, edits: &[Edit]) -> Result<Plan, Refusal> {
        let before = self.setup();
        let mut setup = before.edited(edits, self.next_draw())?;
        let mut chosen = Chosen::by(edits);
        let mut choice = None;
        if setup.handicap.is_sliding() {
            choice = self.place_slide(&mut setup, &before, chosen);
            // To switch to sliding is to choose a head start, even without a number.
            chosen.handicap |= !before.handicap.is_sliding();
        }
        let is_unrated_game_over = !self.match_.is_rated() && self.match_.game().winner().is_some();
        let change = if is_unrated_game_over {
            Change::New
        } else {
            self.match_.changed(&setup, chosen)?
        };
        Ok(Plan {
            setup,
            change,
            choice,
        })
    }

    /// Fills in whatever the players have not just chosen of a sliding head start. The answer is
    /// the choice that is to be remembered for them.
    fn place_slide(&self, setup: &mut Setup, before: &Setup, chosen: Chosen) -> Option<Slide> {
        let pair = setup.pair();
        let source = self.slide_source(&pair, before);
        let followed = match source {
            SlideSource::Games => setup.clone().following(self.earned_slide(&pair)),
            SlideSource::Newcomers => setup.clone().following(self.slide_of(&pair)),
            SlideSource::OnShow | SlideSource::ChosenBeforeNames => setup.clone(),
        };
        if !chosen.handicap {
            setup.handicap = followed.handicap;
        }
        if !chosen.starter {
            setup.starter = followed.starter;
        }

        if chosen.handicap || chosen.starter || source == SlideSource::ChosenBeforeNames {
            Some(chosen_now(setup))
        } else if source == SlideSource::Games {
            None
        } else {
            self.settings().chosen_slide(&pair)
        }
    }

    /// `pair` is who play after the edits, and `before` is the set-up before them.
    fn slide_source(&self, pair: &Pair, before: &Setup) -> SlideSource {
        if !before.handicap.is_sliding() {
            return SlideSource::Games;
        }
        if pair.is_same_two(&before.pair()) {
            return SlideSource::OnShow;
        }
        let is_unplayed_choice =
            !self.match_.has_history() && self.unspent_choice(&before.pair()).is_some();
        if is_unplayed_choice && self.slide_of(pair).is_none() {
            SlideSource::ChosenBeforeNames
        } else {
            SlideSource::Newcomers
        }
    }

    /// Who would win a draw for the start. The dice are not thrown until the draw is made.
    fn next_draw(&self) -> Player {
        Player::BOTH[self.dice.clone().usize(..2)]
    }

    /// Edits the set-up, which may leave this match for another, and remembers it.
    pub(super) fn set_up(&mut self, edits: &[Edit]) -> Result<Outcome, Refusal> {
        let before = self.setup();
        let Plan {
            setup,
            change,
            choice,
        } = self.plan(edits)?;
        if edits.contains(&Edit::DrawStarter) {
            // This spends the throw that the plan has looked at.
            self.dice.usize(..2);
            let starter = setup.pair().names()[setup.starter].clone();
            self.notices.push(Notice::StarterDrawn(starter));
        }
        let outcome = match change {
            Change::Same(match_) => {
                self.match_ = match_;
                Outcome::Changed
            }
            Change::Copy(copy) => {
                self.branch(copy);
                Outcome::Copied
            }
            Change::New => {
                self.library.stop_offering();
                self.start(&setup);
                Outcome::NewMatch
            }
        };
        let game = self.match_.game();
        let is_under_way = game.winner().is_none() && !game.is_at_its_start();
        if is_under_way && self.match_.next_handicap.is_some() && setup.handicap != before.handicap
        {
            self.notices.push(Notice::HandicapFromNextGame);
        }
        let chosen = ChosenSetup::new(setup, choice);
        self.settings
            .change_later(|settings| settings.remember(chosen));
        Ok(outcome)
    }

    /// The players' own edit to the set-up, as opposed to one that flags make as the game starts.
    pub(super) fn edit_setup(&mut self, edits: &[Edit]) -> Result<Outcome, Refusal> {
        let before = self.match_.pair();
        let was_unplayed = !self.match_.has_history();
        let outcome = self.set_up(edits)?;
        let is_same_two = self.match_.pair().is_same_two(&before);
        // Naming two players takes two edits, and the pair between them never played.
        if was_unplayed && !is_same_two {
            self.settings
                .change_later(|settings| settings.forget(&before));
        }
        if is_same_two && edits.contains(&Edit::SwapSeats) {
            self.settings
                .change_later(|settings| settings.swap_guests());
        }
        Ok(outcome)
    }

    /// Begins a match with a whole set-up. The number in a sliding one counts only for two who have
    /// no slide of their own yet.
    pub(super) fn switch_to(&mut self, mut setup: Setup) -> Outcome {
        let pair = setup.pair();
        let mut choice = self.settings().chosen_slide(&pair);
        if let Some(theirs) = self.slide_of(&pair) {
            setup = setup.following(Some(theirs));
        } else if setup.first_handicap().is_some() {
            choice = Some(chosen_now(&setup));
        }
        self.library.stop_offering();
        self.start(&setup);
        self.match_.is_held = setup.computer == Some(setup.starter);
        let chosen = ChosenSetup::new(setup, choice);
        self.settings
            .change_later(|settings| settings.remember(chosen));
        Outcome::GameReady
    }

    pub(super) fn rename(&mut self, seat: Player, text: &str) -> Result<Outcome, Refusal> {
        let pair = self.match_.pair();
        self.match_.rename(seat, text)?;
        if let Some(name) = Name::new(seat, text) {
            self.settings
                .change_later(|settings| settings.rename(&pair, seat, &name));
        }
        self.follow_slide();
        Ok(Outcome::Changed)
    }

    /// Gives a match that nobody has played in its players' slide, as that now stands.
    pub(super) fn follow_slide(&mut self) {
        if !self.match_.has_history() && self.match_.pair().is_known() && self.match_.is_rated() {
            let setup = self.with_current_slide(self.setup());
            let before = self.match_.position().handicap();
            self.match_.restart(&setup).ok();
            let handicap = self.match_.position().handicap();
            if handicap != before {
                self.notices
                    .push(Notice::SlideMoved(handicap, self.match_.names()));
            }
        }
    }

    /// Notes what a game that has just ended means for the players' next match.
    pub(super) fn remember_ending(&mut self) {
        let setup = self.match_.setup(&self.settings().last_setup());
        let has_choice = self.match_.next_handicap.is_some() || self.match_.next_starter.is_some();
        if has_choice && setup.handicap.is_sliding() {
            // It was chosen during that game, and is meant for the one after.
            let choice = chosen_now(&setup);
            let chosen = ChosenSetup::new(setup, Some(choice));
            self.settings.change(|settings| settings.remember(chosen));
        } else {
            self.settings
                .change(|settings| settings.pass_the_start(&setup.pair(), setup.starter));
        }
    }
}

/// A set-up's head start and starter, as a choice that the players have made at this moment.
fn chosen_now(setup: &Setup) -> Slide {
    setup.slide(Utc::now().timestamp_micros())
}
