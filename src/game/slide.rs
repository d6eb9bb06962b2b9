//! Where a sliding head start stands.

use super::{Chosen, Edit, HandicapRule, Pair, Setup, Time};
use crate::rules::Player;

/// The head start and the starter of a pair's next game under `sliding`. It follows from a game
/// that they finished, or they chose it, and the later of the two holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub rule: HandicapRule,
    pub starter: Player,
    /// When that game was finished, or that choice was made.
    pub since: Time,
}

impl Slide {
    /// The same terms for two players who have changed seats.
    pub fn swapped(self) -> Self {
        Self {
            rule: self.rule.swapped(),
            starter: self.starter.other(),
            since: self.since,
        }
    }

    /// The same terms for two players who sat as `then`, and sit as `now`.
    pub fn reseated(self, then: &Pair, now: &Pair) -> Self {
        if now.sits_as(then) {
            self
        } else {
            self.swapped()
        }
    }
}

impl Setup {
    /// Its head start and starter, as chosen at this time.
    pub fn slide(&self, since: Time) -> Slide {
        Slide {
            rule: self.handicap,
            starter: self.starter,
            since,
        }
    }

    /// Who should be offered the start: someone whom these edits to `before` have just given a
    /// sliding head start, if they do not start and nobody has said who does.
    pub fn start_to_offer(&self, before: &Self, edits: &[Edit]) -> Option<Player> {
        let favoured = self.favoured_by_slide()?;
        let chosen = Chosen::by(edits);
        let is_news = chosen.handicap && before.favoured_by_slide() != Some(favoured);
        if is_news && !chosen.starter && self.starter != favoured {
            Some(favoured)
        } else {
            None
        }
    }

    fn favoured_by_slide(&self) -> Option<Player> {
        match self.handicap {
            HandicapRule::Sliding(Some(handicap)) => Some(handicap.giver().other()),
            _ => None,
        }
    }

    /// The set-up with its head start where a slide stands, or with none yet if there is no slide.
    /// Any rule but `sliding` is left as it is.
    pub fn following(mut self, slide: Option<Slide>) -> Self {
        if !self.handicap.is_sliding() {
            return self;
        }
        match slide {
            Some(slide) => {
                self.handicap = slide.rule;
                self.starter = slide.starter;
            }
            None => self.handicap = HandicapRule::Sliding(None),
        }
        self
    }
}
