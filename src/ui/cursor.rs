//! The hole that each player is pointing at, and what a key or a click does with it.

use super::keys::Command;
use crate::rules::{ByPlayer, Hole, Move, Pit, Position};

#[derive(Clone, Debug)]
pub struct Cursor(ByPlayer<Hole>);

impl Default for Cursor {
    fn default() -> Self {
        Self(ByPlayer::from_fn(|_| Hole::ALL[3]))
    }
}

impl Cursor {
    /// The nearest hole that can be sown to where the mover last pointed.
    pub fn hole(&self, position: Position) -> Option<Hole> {
        let wanted = self.0[position.mover()?];
        position
            .legal_holes()
            .min_by_key(|hole| hole.index().abs_diff(wanted.index()))
    }

    /// Points at a pit if it can be sown, and says whether the cursor moved.
    pub fn point(&mut self, pit: Pit, position: Position) -> bool {
        let Pit::Hole(player, hole) = pit else {
            return false;
        };
        let moves =
            position.check(Move { player, hole }).is_ok() && self.hole(position) != Some(hole);
        if moves {
            self.0[player] = hole;
        }
        moves
    }

    /// Moves the cursor, or gives the hole that a command sows, or the reason why it cannot.
    pub fn obey(&mut self, command: Command, position: Position) -> Option<Result<Hole, String>> {
        let (mover, current) = position.mover().zip(self.hole(position))?;
        let legal: Vec<Hole> = position.legal_holes().collect();
        let (player, hole) = match command {
            Command::Sow(hole) => (mover, hole),
            Command::Confirm => (mover, current),
            Command::Touch(Pit::Hole(player, hole)) => (player, hole),
            Command::Touch(Pit::Tachi(_)) => {
                return Some(Err("Shells never leave a tachi: choose a hole.".to_owned()));
            }
            _ => {
                let index = legal.iter().position(|&hole| hole == current)?;
                let index = match command {
                    Command::Left => index + legal.len() - 1,
                    Command::Right => index + 1,
                    Command::First => 0,
                    Command::Last => legal.len() - 1,
                    _ => index,
                };
                self.0[mover] = legal[index % legal.len()];
                return None;
            }
        };
        let played = Move { player, hole };
        self.point(played.pit(), position);
        Some(
            position
                .check(played)
                .map_err(|cause| format!("Not {played}: {cause}.")),
        )
    }
}
