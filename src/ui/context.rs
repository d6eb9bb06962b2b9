//! What every screen shares: the session, the window, the turn in motion and the notices.

use ratatui::layout::Size;

use super::Look;
use super::animation::Animation;
use super::text::sentence_names;
use super::theme::Tone;
use super::widgets::{Part, Tabletop};
use crate::game::{Match, Names, Refusal};
use crate::rules::Turn;
use crate::session::{Action, Outcome, Session};
use crate::store::Speed;
use crate::words;

pub struct Context {
    pub session: Session,
    pub look: Look,
    pub size: Size,
    pub animation: Option<Animation>,
    /// What the players are told until their next command.
    pub notices: Vec<String>,
    /// How often they have asked to read on, in words that do not fit.
    pub page: usize,
}

impl Context {
    pub fn new(mut session: Session, look: Look) -> Self {
        session.save();
        let notices = session.take_notices().iter().map(words::notice).collect();
        Self {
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
        self.session.settings().speed
    }

    /// The players of the match, as sentences name them.
    pub fn names(&self) -> Names {
        sentence_names(&self.match_().names())
    }

    /// Puts an action to the session, and tells whatever the board will not show by itself.
    pub fn act(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let result = self.session.apply(action);
        let notices = self.session.take_notices();
        self.notices.extend(result.iter().flat_map(words::outcome));
        self.notices.extend(notices.iter().map(words::notice));
        result
    }

    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    /// Shows a turn that has just been played, unless the players want no waiting.
    pub fn animate(&mut self, turn: Option<Turn>) {
        self.watch(turn.filter(|_| self.speed() != Speed::Instant));
    }

    /// Shows a turn that the players have asked to see.
    pub fn watch(&mut self, turn: Option<Turn>) {
        self.animation = turn.map(Animation::new);
    }

    /// Whether shells are on their way.
    pub fn is_moving(&self) -> bool {
        self.animation.as_ref().is_some_and(|it| !it.has_settled())
    }

    /// A screen's tabletop, with the turn in motion and the notices laid over it.
    pub fn overlay<'a>(&self, mut tabletop: Tabletop<'a>) -> Tabletop<'a> {
        if let Some(animation) = &self.animation {
            let (board, tone, caption) = animation.moment(&sentence_names(&tabletop.names));
            tabletop.status = board.mover.map(|player| (player, "sowing"));
            (tabletop.board, tabletop.message) = (board, vec![Part::Text(tone, caption)]);
            // The log may already hold this turn, and must not give its end away.
            tabletop.log.clear();
        }
        let failure = self.session.save_failure().map(str::to_owned);
        let alerts = failure.into_iter().chain(self.notices.clone());
        let alerts = alerts.map(|alert| Part::Text(Tone::Alert, alert));
        tabletop.message.splice(..0, alerts);
        tabletop.page = self.page;
        tabletop
    }
}
