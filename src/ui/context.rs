//! What every screen shares: the session, the window, the turn in motion and the notices.

use ratatui::layout::Size;

use super::Look;
use super::animation::Animation;
use super::text::sentence_names;
use super::theme::Tone;
use super::widgets::{Part, Tabletop};
use crate::game::{Match, Names, Refusal};
use crate::rules::Turn;
use crate::session::{Action, Ending, Outcome, Session};
use crate::store::Speed;
use crate::words;

/// The state that outlives any one screen. Each of a screen's methods is given it, as `cx`.
pub struct Context {
    pub session: Session,
    pub look: Look,
    pub size: Size,
    pub animation: Option<Animation>,
    /// What the players are told until their next command.
    pub notices: Vec<String>,
    /// How often they have asked to read on, in words that do not fit.
    pub page: usize,
    /// It is worked out as the game ends, so that drawing never waits for the saves to be read.
    pub ending: Option<Ending>,
    /// The record that was pasted last, which stays within reach for as long as the program runs.
    pub pasted: Option<String>,
    /// Nobody has played here yet.
    pub is_first_visit: bool,
}

impl Context {
    pub fn new(mut session: Session, look: Look) -> Self {
        session.save();
        let notices = session.take_notices().iter().map(words::notice).collect();
        Self {
            ending: session.ending(),
            pasted: None,
            is_first_visit: session.library.is_empty(),
            session,
            look,
            size: Size::ZERO,
            animation: None,
            notices,
            page: 0,
        }
    }

    pub fn match_(&self) -> &Match {
        self.session.match_()
    }

    pub fn speed(&self) -> Speed {
        self.session.speed()
    }

    /// The players of the match, as sentences name them.
    pub fn names(&self) -> Names {
        sentence_names(&self.match_().names())
    }

    /// Puts an action to the session, and tells whatever the board will not show by itself.
    pub fn act(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let result = self.session.apply(action);
        if let Ok(outcome) = &result {
            self.notices.extend(words::outcome(outcome));
        }
        let notices = self.session.take_notices();
        self.notices.extend(notices.iter().map(words::notice));
        self.ending = self.session.ending();
        if self.match_().has_history() {
            self.is_first_visit = false;
        }
        result
    }

    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    /// Shows a turn that has just been played, unless the players want no waiting.
    pub fn animate(&mut self, turn: Option<Turn>) {
        match self.speed() {
            Speed::Instant => self.animation = None,
            _ => self.watch(turn),
        }
    }

    /// Shows a turn that the players have asked to see.
    pub fn watch(&mut self, turn: Option<Turn>) {
        self.animation = turn.map(Animation::new);
    }

    /// Whether shells are on their way.
    pub fn is_moving(&self) -> bool {
        self.animation
            .as_ref()
            .is_some_and(|animation| !animation.has_settled())
    }

    /// A screen's tabletop, with the turn in motion and the notices laid over it.
    pub fn overlay<'a>(&self, mut tabletop: Tabletop<'a>) -> Tabletop<'a> {
        if let Some(animation) = &self.animation {
            let (board, tone, caption) = animation.moment(&sentence_names(&tabletop.names));
            tabletop.status = board.mover.map(|player| (player, "sowing"));
            tabletop.board = board;
            tabletop.message = vec![Part::Text(tone, caption)];
            // The log may already hold this turn, and must not give its end away.
            tabletop.log.clear();
        }
        let failure = self.session.save_failure();
        let alerts = failure.into_iter().chain(self.notices.clone());
        let alerts = alerts.map(|alert| Part::Text(Tone::Alert, alert));
        tabletop.message.splice(..0, alerts);
        tabletop.page = self.page;
        tabletop
    }
}
