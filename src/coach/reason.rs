//! Why one hole is better than another, in terms that a player can point at on the board.
//!
//! A reason only explains. Whether a hole is good is for the `judge` to say.

use super::counting::{
    MOST_RELAYS, PileCapture, allows_win, captured_pile, is_short, most_in_short_reply, relays,
    turns, winning_reply, wins,
};
use crate::rules::{Pit, Turn};

/// A smaller difference in shells explains nothing.
pub const TELLING: u8 = 3;

/// One thing that can be counted on the board, and that sets a turn apart from another.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// This turn wins the game, whether it was found or missed.
    Win(Turn),
    /// This turn captures a pile, whether it was found or missed.
    Capture(PileCapture),
    /// After `turn`, the other player can capture a pile.
    LeftOpen { turn: Turn, reply: PileCapture },
    /// After `turn`, the other player can win at once.
    AllowsWin { turn: Turn, reply: Turn },
    /// The other player threatened a pile, and after `turn` cannot capture it.
    Saved { turn: Turn, threat: PileCapture },
}

/// The ways to save a pile from a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rescue {
    /// Lift the pile, and sow it.
    MovePile,
    /// Drop a shell in the empty hole that faces it.
    FillHole,
    /// Capture the handful that would reach that hole.
    CaptureHandful,
    /// Change the count of that handful, so that it ends elsewhere.
    ChangeCount,
}

/// The part that a pit plays in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The handful that begins the turn.
    Start,
    Relay,
    /// Where the last shell falls.
    End,
    /// The shells that the turn captures.
    Pile,
    /// Shells that the turn leaves for the other player to capture.
    Open,
}

pub type Marks = Vec<(Pit, Mark)>;

/// Where a turn ends, and the pile that it captures there.
pub(super) fn ending_marks(turn: &Turn) -> Marks {
    let mut marks = vec![(turn.last_pit(), Mark::End)];
    marks.extend(captured_pile(turn).map(|pile| (pile, Mark::Pile)));
    marks
}

/// The same, with where it starts and, if they are few enough to follow, its relays.
pub(super) fn route_marks(turn: &Turn) -> Marks {
    let mut marks = ending_marks(turn);
    marks.push((turn.played().pit(), Mark::Start));
    if is_short(turn) {
        marks.extend(turn.laps()[1..].iter().map(|lap| (lap.from, Mark::Relay)));
    }
    marks
}

impl Reason {
    /// All that is wrong with a turn beside a better one. Each is a difference between the two:
    /// what both turns do, or both allow, is no reason against either.
    pub(super) fn faults(turn: &Turn, better: &Turn) -> Vec<Self> {
        let mut faults = Vec::new();
        if wins(turn) {
            return faults;
        }
        if !allows_win(better) {
            faults.extend(Self::hands_over_win(turn));
        }
        if wins(better) {
            faults.push(Self::Win(better.clone()));
        } else if turn.before().has_targets() {
            faults.extend(Self::missed_capture(turn, better));
            faults.extend(Self::piles_left_open(turn, better));
        }
        faults
    }

    /// The fault that is most worth telling: the gravest of those that can be counted.
    pub fn against(turn: &Turn, better: &Turn) -> Option<Self> {
        let faults = Self::faults(turn, better).into_iter();
        faults.max_by_key(|fault| {
            (
                fault.ends_the_game(),
                is_short(fault.key_turn()),
                fault.weight(),
            )
        })
    }

    fn hands_over_win(turn: &Turn) -> Option<Self> {
        Some(Self::AllowsWin {
            reply: winning_reply(turn)?,
            turn: turn.clone(),
        })
    }

    fn missed_capture(turn: &Turn, better: &Turn) -> Option<Self> {
        let capture = PileCapture::of(better)?;
        let is_missed = captured_pile(turn) != Some(capture.pile);
        let is_telling = better.banked() >= turn.banked() + TELLING;
        (is_missed && is_telling).then_some(Self::Capture(capture))
    }

    fn piles_left_open(turn: &Turn, better: &Turn) -> Vec<Self> {
        let least_gain = most_in_short_reply(better) + TELLING;
        let is_difference = |reply: &PileCapture| {
            reply.turn.banked() >= least_gain && Self::leaves_open(better, reply.pile).is_none()
        };
        let left_open = |reply| Self::LeftOpen {
            turn: turn.clone(),
            reply,
        };
        let replies = PileCapture::after(turn).filter(is_difference);
        replies.map(left_open).collect()
    }

    /// The shortest reply that would capture this pile after a turn, if any would.
    pub(super) fn leaves_open(turn: &Turn, pile: Pit) -> Option<Self> {
        let captures = PileCapture::after(turn).filter(|reply| reply.pile == pile);
        Some(Self::LeftOpen {
            reply: captures.min_by_key(|reply| relays(&reply.turn))?,
            turn: turn.clone(),
        })
    }

    /// What is good about a turn that is the best: what it wins, captures or saves, or else what is
    /// wrong with the turn that gains most.
    pub fn in_favour_of(best: &Turn) -> Option<Self> {
        if wins(best) {
            return Some(Self::Win(best.clone()));
        }
        if !best.before().has_targets() {
            return None;
        }
        let capture = PileCapture::of(best).map(Self::Capture);
        let merits = Self::saved_by(best).into_iter().chain(capture);
        merits
            .max_by_key(Self::weight)
            .or_else(|| Self::bait_refused_by(best))
    }

    /// The biggest threat that can be counted, and that a turn takes away.
    pub(super) fn saved_by(turn: &Turn) -> Option<Self> {
        let least_gain = most_in_short_reply(turn) + TELLING;
        let threat = PileCapture::all(turn.before(), turn.played().player.other())
            .filter(|threat| threat.turn.banked() >= least_gain && is_short(&threat.turn))
            .filter(|threat| Self::leaves_open(turn, threat.pile).is_none())
            .max_by_key(|threat| threat.turn.banked())?;
        Some(Self::Saved {
            turn: turn.clone(),
            threat,
        })
    }

    /// The short reply that makes the turn which gains most worse than this one.
    pub(super) fn bait_refused_by(turn: &Turn) -> Option<Self> {
        let greediest = turns(turn.before()).max_by_key(Turn::banked)?;
        if greediest.banked() <= turn.banked() {
            return None;
        }
        let faults = Self::faults(&greediest, turn).into_iter();
        faults
            .filter(|fault| fault.is_a_reply() && fault.is_short())
            .max_by_key(Self::weight)
    }

    /// The turn that a player has to count, to see it.
    pub fn key_turn(&self) -> &Turn {
        match self {
            Self::Win(turn) | Self::AllowsWin { reply: turn, .. } => turn,
            Self::Capture(capture) | Self::LeftOpen { reply: capture, .. } => &capture.turn,
            Self::Saved { threat, .. } => &threat.turn,
        }
    }

    /// The capture that it is about, unless it is about a win.
    pub fn capture(&self) -> Option<&PileCapture> {
        match self {
            Self::Capture(capture) | Self::LeftOpen { reply: capture, .. } => Some(capture),
            Self::Saved { threat, .. } => Some(threat),
            Self::Win(_) | Self::AllowsWin { .. } => None,
        }
    }

    /// Whether it is about what the other player could do after a turn.
    pub fn is_a_reply(&self) -> bool {
        matches!(self, Self::LeftOpen { .. } | Self::AllowsWin { .. })
    }

    /// The relays in the longest turn that it is about.
    pub fn relays(&self) -> usize {
        let in_key_turn = relays(self.key_turn());
        match self {
            Self::Win(_) | Self::Capture(_) => in_key_turn,
            Self::LeftOpen { turn, .. }
            | Self::AllowsWin { turn, .. }
            | Self::Saved { turn, .. } => in_key_turn.max(relays(turn)),
        }
    }

    /// Whether a player can be asked to count every turn that it is about.
    pub fn is_short(&self) -> bool {
        self.relays() <= MOST_RELAYS
    }

    fn ends_the_game(&self) -> bool {
        matches!(self, Self::Win(_) | Self::AllowsWin { .. })
    }

    /// How much is at stake, in shells. The game outweighs any number of them.
    pub(super) fn weight(&self) -> u8 {
        if self.ends_the_game() {
            u8::MAX
        } else {
            self.key_turn().banked()
        }
    }
}

impl Rescue {
    pub const ALL: [Self; 4] = [
        Self::MovePile,
        Self::FillHole,
        Self::CaptureHandful,
        Self::ChangeCount,
    ];

    /// How a turn meets a threat, if it is in one of these ways.
    pub fn of(turn: &Turn, threat: &PileCapture) -> Option<Self> {
        let before = turn.before();
        let after = turn.after();
        let handful = threat.turn.played().pit();
        let facing_hole = threat.turn.last_pit();
        if turn.laps().iter().any(|lap| lap.from == threat.pile) {
            Some(Self::MovePile)
        } else if captured_pile(turn) == Some(threat.pile) {
            None
        } else if captured_pile(turn) == Some(handful) {
            Some(Self::CaptureHandful)
        } else if before.shells(facing_hole) == 0 && after.shells(facing_hole) > 0 {
            Some(Self::FillHole)
        } else if before.shells(handful) != after.shells(handful) {
            Some(Self::ChangeCount)
        } else {
            None
        }
    }
}
