//! Choosing a hole, with the digits, the arrows or the mouse.

use crate::rules::{Hole, Move, Pit, Player, Position};
use crate::ui::command::{Binding, Command, SOW};

/// The hole that is pointed at. It belongs to one position, so it cannot outlive its turn.
#[derive(Debug, Default)]
pub struct Cursor(Option<(Position, Move)>);

impl Cursor {
    /// The keys that it takes. `pointing` is what the arrows are for, on the screen in question.
    pub fn bindings(can_sow: bool, pointing: &'static str) -> [Binding; 5] {
        [
            SOW.in_footer("sow").when(can_sow),
            Command::Left.in_footer(pointing).when(can_sow),
            Command::Right.unlisted(),
            Command::First.unlisted(),
            Command::Last.unlisted(),
        ]
    }

    pub fn on(&self, position: Position) -> Option<Move> {
        match self.0 {
            Some((at, pointed)) if at == position => Some(pointed),
            _ => None,
        }
    }

    /// Points at a hole that has shells, and says whether that is a change.
    pub fn point(&mut self, pit: Pit, position: Position) -> bool {
        let Pit::Hole(player, hole) = pit else {
            return false;
        };
        let pointed = Some((position, Move { player, hole }));
        let is_change = position.shells(pit) > 0 && pointed != self.0;
        if is_change {
            self.0 = pointed;
        }
        is_change
    }

    /// Moves, or gives the hole that the command sows. The rules say if that one cannot be sown.
    pub fn handle(&mut self, command: Command, position: Position) -> Option<Hole> {
        use Command::*;
        let mover = position.mover()?;
        let current = self.on(position);
        let row = match command {
            Up => Player::North,
            Down => Player::South,
            Confirm => mover,
            Touch(pit) => pit.owner(),
            _ => current.map_or(mover, |pointed| pointed.player),
        };
        let has_shells = |&hole: &Hole| position.shells(Pit::Hole(row, hole)) > 0;
        let holes = || Hole::ALL.into_iter().filter(has_shells);
        let first = holes().next();
        let last = holes().next_back();
        let column = current.map(|pointed| pointed.hole);
        let distance = |hole: &Hole| column.map(|column| column.number().abs_diff(hole.number()));
        let wanted = match command {
            Sow(hole) => return Some(hole),
            Touch(Pit::Hole(_, hole)) if row == mover => return Some(hole),
            Confirm if current.is_some_and(|pointed| pointed.player == mover) => return column,
            Touch(Pit::Hole(_, hole)) => Some(hole),
            Left => holes().rfind(|&hole| Some(hole) < column).or(last),
            Right => holes().find(|&hole| Some(hole) > column).or(first),
            First => first,
            Last => last,
            Up | Down | Confirm => holes().min_by_key(distance),
            _ => None,
        };
        self.point(Pit::Hole(row, wanted?), position);
        None
    }
}
