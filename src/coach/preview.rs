//! What pointing at a hole shows.

use super::counting::{PileCapture, relays, replies, turn_from, wins};
use super::reason::{Mark, Marks, Reason, ending_marks};
use crate::rules::{Move, Position, Turn};
use crate::store::Preview;

/// Some small pile is nearly always open, so a warning of one would be noise.
const WORTH_A_WARNING: u8 = 6;

/// As much of a turn as a player is shown before it is sown.
#[derive(Clone, Debug, PartialEq)]
pub enum Forecast {
    FirstHandful(Turn),
    /// The turn, and what it would leave open, if that is worth a warning.
    WholeTurn(Turn, Option<Box<Reason>>),
    /// What a hole of the player who is waiting would do, if nothing changed.
    Threat(Turn),
}

impl Forecast {
    /// There is none for an empty hole. Only the help of the whole turn tells of the other row.
    pub fn of(position: Position, played: Move, preview: Preview) -> Option<Self> {
        let turn = turn_from(position, played)?;
        let is_own = position.mover() == Some(played.player);
        match preview {
            Preview::FirstHandful if is_own => Some(Self::FirstHandful(turn)),
            Preview::FirstHandful | Preview::Off => None,
            Preview::WholeTurn if is_own => {
                let warning = warning(turn.clone()).map(Box::new);
                Some(Self::WholeTurn(turn, warning))
            }
            Preview::WholeTurn => Some(Self::Threat(turn)),
        }
    }

    pub fn turn(&self) -> &Turn {
        let (Self::FirstHandful(turn) | Self::WholeTurn(turn, _) | Self::Threat(turn)) = self;
        turn
    }

    pub fn marks(&self) -> Marks {
        let mut marks = ending_marks(self.turn());
        match self {
            Self::FirstHandful(turn) if relays(turn) > 0 => {
                marks = vec![(turn.laps()[0].last, Mark::Relay)];
            }
            Self::WholeTurn(_, Some(warning)) => {
                marks.extend(warning.capture().map(|reply| (reply.pile, Mark::Open)));
            }
            _ => {}
        }
        marks
    }
}

fn warning(turn: Turn) -> Option<Reason> {
    if let Some(reply) = replies(&turn).find(wins) {
        return Some(Reason::AllowsWin { turn, reply });
    }
    let reply = PileCapture::after(&turn).max_by_key(|capture| capture.shells)?;
    if reply.shells < WORTH_A_WARNING || !turn.before().has_targets() {
        return None;
    }
    Some(Reason::LeftOpen { turn, reply })
}
