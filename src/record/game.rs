//! One game and all that a record says about it.

use crate::rules::{ByPlayer, Hole, IllegalMove, Move, Player, Position, Turn};
use crate::solver::Level;

pub const MAX_BEST_OF: u32 = 999;

/// A seat that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub seat: Player,
    pub level: Level,
    pub seed: u64,
}

/// One turn of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    played: Move,
    after: Position,
    /// The mover saw a hint for this turn.
    pub hinted: bool,
    /// The comments that follow the move.
    pub comments: Vec<String>,
}

impl Entry {
    pub fn played(&self) -> Move {
        self.played
    }
}

/// A game's history is a list and an index: turns past the index were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    entries: Vec<Entry>,
    played: usize,
    pub names: ByPlayer<String>,
    /// As it was written. Nothing computes with it, so no spelling is wrong or ambiguous.
    pub date: Option<String>,
    pub best_of: Option<u32>,
    pub computer: Option<Computer>,
    /// The mover has seen a hint for the turn that comes next.
    pub hint_seen: bool,
    /// The comments before the first move.
    pub comments: Vec<String>,
    pub unknown_tags: Vec<(String, String)>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            entries: Vec::new(),
            played: 0,
            names: ByPlayer::from_fn(|player| player.to_string()),
            date: None,
            best_of: None,
            computer: None,
            hint_seen: false,
            comments: Vec::new(),
            unknown_tags: Vec::new(),
        }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// Whether the game starts with seven shells in every hole.
    pub fn starts_fresh(&self) -> bool {
        let fresh = |first| Position::start(first, self.start.direction(), self.start.readings());
        self.start.mover().map(fresh) == Some(self.start)
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computer
            .is_some_and(|computer| computer.seat == player)
    }

    /// Who sits in a seat. The computer never plays under a person's name.
    pub fn name(&self, player: Player) -> &str {
        if self.is_computer(player) {
            "Computer"
        } else {
            &self.names[player]
        }
    }

    /// Whether a turn was ever played, even if it is now undone.
    pub fn has_moves(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Gives the game another start, which leaves it without turns.
    pub fn restart(&mut self, start: Position) {
        (self.start, self.played, self.hint_seen) = (start, 0, false);
        self.entries.clear();
    }

    /// The turns that stand.
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.played]
    }

    /// The turns that were undone, the next to be redone first.
    pub fn undone(&self) -> &[Entry] {
        &self.entries[self.played..]
    }

    pub fn position(&self) -> Position {
        self.position_after(self.played)
    }

    /// The position after that many turns, or the latest one if the game has fewer.
    pub fn position_after(&self, turns: usize) -> Position {
        self.entries()[..turns.min(self.played)]
            .last()
            .map_or(self.start, |entry| entry.after)
    }

    /// The trace of a turn that stands, counted from 0.
    pub fn turn(&self, index: usize) -> Option<Turn> {
        self.position_after(index)
            .trace(self.entries().get(index)?.played.hole)
            .ok()
    }

    /// The trace of the turn that led to the position after so many turns.
    pub fn turn_into(&self, turns: usize) -> Option<Turn> {
        self.turn(turns.checked_sub(1)?)
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turn_into(self.played)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.played).filter_map(|index| self.turn(index))
    }

    pub(super) fn last_entry_mut(&mut self) -> Option<&mut Entry> {
        self.entries[..self.played].last_mut()
    }

    /// Plays a turn. Any hole but the one that was undone here ends the chance to redo.
    pub fn play(&mut self, hole: Hole) -> Result<Turn, IllegalMove> {
        let turn = self.position().trace(hole)?;
        let (played, after, undone) = (turn.played(), turn.after(), self.undone().first());
        // Undoing does not unsee a hint.
        let hinted = self.hint_seen || undone.is_some_and(|entry| entry.hinted);
        if undone.is_none_or(|entry| entry.played != played) {
            self.forget_undone();
            self.entries.push(Entry {
                played,
                after,
                hinted,
                comments: Vec::new(),
            });
        }
        self.entries[self.played].hinted = hinted;
        self.played += 1;
        self.hint_seen = false;
        Ok(turn)
    }

    /// Undoes turns until only the first `turns` stand.
    pub fn rewind(&mut self, turns: usize) {
        if turns < self.played {
            if let Some(next) = self.entries.get_mut(self.played) {
                next.hinted |= self.hint_seen;
            }
            (self.played, self.hint_seen) = (turns, false);
        }
    }

    /// Plays the turn that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<Turn> {
        self.play(self.undone().first()?.played.hole).ok()
    }

    /// A copy with the first `turns` only, and nothing to redo.
    pub fn cut_to(&self, turns: usize) -> Self {
        let mut game = self.clone();
        game.rewind(turns);
        game.forget_undone();
        game
    }

    fn forget_undone(&mut self) {
        self.entries.truncate(self.played);
    }
}
