//! What a player is asked to find, and the test of their answer. They are one value, and the words
//! of a task are made from it, so the two cannot disagree.

use super::counting::{PileCapture, allows_win, captured_pile, relays, wins};
use super::judge::{Flaw, Judge};
use super::{Hint, Reason};
use crate::rules::{Ending, Pit, Player, Turn};

/// What the player's turn must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Be as good as any other, with best play.
    Best,
    WinAtOnce,
    /// Leave the other player no turn that wins at once.
    StopWin,
    /// Gain at least so many shells.
    Gain(u8),
    /// Leave the other player no turn that captures a pile in this hole.
    Save(Pit),

    // Only lessons on the rules ask for the rest.
    /// End in the tachi, after so many relays.
    EndInTachi(usize),
    Relay,
    /// Capture an opposite hole, with the last shell falling in this player's row.
    CaptureFrom(Player),
    Pass,
}

/// A position with something to find in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub aim: Aim,
    /// The turn that it has in mind, and why.
    pub answer: Hint,
    /// The turn that was played here, if the point is to do better.
    mistake: Option<Turn>,
    judge: Judge,
}

/// How a try answers a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    /// It does not do what was asked, but no hole is better.
    RightAnotherWay,
    /// The best hole was asked for, and this costs very little more.
    NearlyBest,
    /// It does what was asked, but the proof is against it.
    Flawed(Flaw),
    /// It does not do what was asked.
    Missed,
}

impl Aim {
    /// What to ask of a player who overlooked this.
    pub(super) fn for_reason(reason: &Reason) -> Self {
        match reason {
            Reason::Win(_) => Self::WinAtOnce,
            Reason::AllowsWin { .. } => Self::StopWin,
            Reason::Capture(capture) => Self::Gain(capture.turn.banked()),
            Reason::LeftOpen { reply, .. } => Self::Save(reply.pile),
            Reason::Saved { threat, .. } => Self::Save(threat.pile),
        }
    }

    /// Whether the board shows that a turn does it. No board can show that a turn is the best.
    pub(super) fn is_seen_in(self, turn: &Turn) -> bool {
        match self {
            Self::Best => false,
            Self::WinAtOnce => wins(turn),
            Self::StopWin => !allows_win(turn),
            Self::Gain(shells) => turn.banked() >= shells,
            Self::Save(pile) => PileCapture::after(turn).all(|reply| reply.pile != pile),
            Self::EndInTachi(wanted) => turn.ending() == Ending::Tachi && relays(turn) == wanted,
            Self::Relay => relays(turn) > 0,
            Self::CaptureFrom(row) => {
                captured_pile(turn).is_some() && turn.last_pit().owner() == row
            }
            Self::Pass => turn.passer().is_some(),
        }
    }
}

impl Judgement {
    pub fn is_accepted(self) -> bool {
        matches!(self, Self::Right | Self::RightAnotherWay | Self::NearlyBest)
    }
}

impl Question {
    /// Asks for the best hole, once every hole is proven.
    pub(super) fn best_hole(judge: Judge) -> Option<Self> {
        if !judge.has_every_outcome() {
            return None;
        }
        Some(Self {
            aim: Aim::Best,
            answer: Hint::from_judge(&judge)?,
            mistake: None,
            judge,
        })
    }

    /// Asks for a turn that has been proven to be the only one that wins.
    pub(super) fn only_winner(aim: Aim, winner: Turn, reason: Option<Reason>) -> Self {
        let judge = Judge::of_only_winner(&winner);
        Self {
            aim,
            answer: Hint::new(winner, reason, &judge),
            mistake: None,
            judge,
        }
    }

    /// Asks for a better turn than `mistake`. There is no such question unless the proof backs
    /// `better`, and every best hole would put the mistake right too.
    pub(super) fn to_put_right(
        mistake: &Turn,
        better: &Turn,
        reason: Reason,
        judge: &Judge,
    ) -> Option<Self> {
        let mut must_be_right = judge
            .turns()
            .filter(|&turn| turn == better || judge.is_best(turn));
        let is_fair = must_be_right.all(|turn| judge.flaw(turn, Some(mistake)).is_none());
        if !judge.has_every_outcome() || !is_fair {
            return None;
        }
        Some(Self {
            aim: Aim::for_reason(&reason),
            answer: Hint::new(better.clone(), Some(reason), judge),
            mistake: Some(mistake.clone()),
            judge: judge.clone(),
        })
    }

    pub fn judgement(&self, turn: &Turn) -> Judgement {
        let flaw = self.judge.flaw(turn, self.mistake.as_ref());
        if self.aim.is_seen_in(turn) {
            return flaw.map_or(Judgement::Right, Judgement::Flawed);
        }
        let is_best = self.judge.is_best(turn);
        match self.aim {
            Aim::Best if is_best => Judgement::Right,
            Aim::Best if self.judge.is_nearly_best(turn) => Judgement::NearlyBest,
            _ if is_best => Judgement::RightAnotherWay,
            _ => Judgement::Missed,
        }
    }

    /// Every turn that would be accepted.
    pub fn right_turns(&self) -> impl Iterator<Item = &Turn> {
        let turns = self.judge.turns();
        turns.filter(|turn| self.judgement(turn).is_accepted())
    }

    /// Whether some hole does what is asked, and must be turned down all the same.
    pub(super) fn has_false_answer(&self) -> bool {
        let mut turns = self.judge.turns();
        turns.any(|turn| matches!(self.judgement(turn), Judgement::Flawed(_)))
    }

    /// What the board has against a try that is turned down, if it has anything.
    pub fn fault(&self, turn: &Turn) -> Option<Reason> {
        if self.judgement(turn).is_accepted() {
            return None;
        }
        let left_open = match self.aim {
            Aim::Save(pile) => Reason::leaves_open(turn, pile),
            _ => None,
        };
        left_open.or_else(|| Reason::against(turn, &self.answer.turn))
    }

    /// Whether a try loses a game that the answer wins.
    pub fn is_win_given_away_by(&self, turn: &Turn) -> bool {
        self.judge.flaw(turn, None) == Some(Flaw::GivesAwayWin)
    }
}
