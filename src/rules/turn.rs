//! How a turn went, handful by handful and shell by shell.

use super::board::{Observer, following};
use super::{Counts, Hole, IllegalMove, Move, Pit, Player, Position};

/// One handful: lifted from a hole and sown to its last shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lap {
    /// The hole that was lifted.
    pub from: Pit,
    /// The shells that it held.
    pub shells: u8,
    /// Where the last of them fell.
    pub last: Pit,
}

/// How a turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The last shell fell in the mover's tachi.
    Tachi,
    /// The last shell fell in an empty hole.
    Capture {
        /// The opposite hole, if it had shells and they were captured too.
        opposite: Option<Pit>,
        /// The shells captured, the last one included.
        shells: u8,
    },
}

/// What the hand does in one [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lifts the hole that the player chose.
    Lift,
    /// Drops one shell.
    Drop,
    /// Lifts the occupied hole in which the last shell fell.
    Relay,
    /// Picks up captured shells.
    Capture,
    /// Puts the captured shells in the tachi.
    Bank,
}

/// One movement of the hand, and the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the hand did.
    pub action: Action,
    /// Where it did it.
    pub pit: Pit,
    /// The shells now in the hand.
    pub hand: u8,
    /// The shells now on the board.
    pub counts: Counts,
}

/// The trace of a whole turn, from [`Position::trace`].
///
/// ```
/// use chonka::rules::{Direction, Ending, Player, Position, Readings};
///
/// let start = Position::start(Player::South, Direction::Anticlockwise, Readings::default());
/// let turn = start.trace("6".parse()?)?;
///
/// assert_eq!((turn.laps().len(), turn.drops(), turn.banked()), (2, 15, 10));
/// assert!(matches!(turn.ending(), Ending::Capture { shells: 9, .. }));
/// assert_eq!(turn.steps().last().map(|step| step.counts), Some(turn.after().counts()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    before: Position,
    hole: Hole,
    laps: Vec<Lap>,
    opposite: Option<(Pit, u8)>,
    after: Position,
}

impl Position {
    /// Plays `hole` as [`play`](Self::play) does, and keeps how the turn went.
    ///
    /// # Errors
    /// The game is over, or the hole is empty.
    pub fn trace(&self, hole: Hole) -> Result<Turn, IllegalMove> {
        let mut turn = Turn {
            before: *self,
            hole,
            laps: Vec::new(),
            opposite: None,
            after: *self,
        };
        turn.after = self.play_observed(hole, &mut turn)?;
        Ok(turn)
    }
}

impl Observer for Turn {
    fn lap(&mut self, from: usize, shells: u8, last: usize) {
        let from = self.before.pit_at(from);
        let last = self.before.pit_at(last);
        self.laps.push(Lap { from, shells, last });
    }

    fn capture_opposite(&mut self, slot: usize, shells: u8) {
        if shells > 0 {
            self.opposite = Some((self.before.pit_at(slot), shells));
        }
    }
}

impl Turn {
    /// The move that began the turn.
    pub fn played(&self) -> Move {
        Move {
            player: self.before.viewer(),
            hole: self.hole,
        }
    }

    /// The position before the turn.
    pub fn before(&self) -> Position {
        self.before
    }

    /// The position after the turn.
    pub fn after(&self) -> Position {
        self.after
    }

    /// The first handful and each relay. There is always at least one.
    pub fn laps(&self) -> &[Lap] {
        &self.laps
    }

    /// The shells sown, over the first handful and every relay.
    pub fn drops(&self) -> u32 {
        self.laps.iter().map(|lap| u32::from(lap.shells)).sum()
    }

    /// Where the turn's last shell fell.
    pub fn last_pit(&self) -> Pit {
        self.laps.last().map_or(self.played().pit(), |lap| lap.last)
    }

    /// How the turn ended.
    pub fn ending(&self) -> Ending {
        match self.last_pit() {
            Pit::Tachi(_) => Ending::Tachi,
            Pit::Hole(..) => Ending::Capture {
                opposite: self.opposite.map(|(pit, _)| pit),
                shells: 1 + self.opposite.map_or(0, |(_, shells)| shells),
            },
        }
    }

    /// The shells that the mover's tachi gained, sown or captured. There is always at least one.
    pub fn banked(&self) -> u8 {
        let tachi = Pit::Tachi(self.played().player);
        self.after.shells(tachi) - self.before.shells(tachi)
    }

    /// The player who must pass because of this turn, if there is one.
    pub fn passer(&self) -> Option<Player> {
        let player = self.played().player;
        if self.after.mover() == Some(player) {
            Some(player.other())
        } else {
            None
        }
    }

    /// Every movement of the hand, in order.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut hand = 0;
        let mut counts = self.before.counts();
        let mut step = |action, pit| {
            match action {
                Action::Lift | Action::Relay | Action::Capture => {
                    hand += std::mem::take(&mut counts[pit])
                }
                Action::Drop => {
                    hand -= 1;
                    counts[pit] += 1;
                }
                Action::Bank => counts[pit] += std::mem::take(&mut hand),
            }
            steps.push(Step {
                action,
                pit,
                hand,
                counts,
            });
        };
        for (index, lap) in self.laps.iter().enumerate() {
            let lift = match index {
                0 => Action::Lift,
                _ => Action::Relay,
            };
            step(lift, lap.from);
            let mut slot = self.before.slot_of(lap.from);
            for _ in 0..lap.shells {
                slot = following(slot);
                step(Action::Drop, self.before.pit_at(slot));
            }
        }
        if let Ending::Capture { opposite, .. } = self.ending() {
            step(Action::Capture, self.last_pit());
            if let Some(pit) = opposite {
                step(Action::Capture, pit);
            }
            step(Action::Bank, Pit::Tachi(self.played().player));
        }
        steps
    }
}
