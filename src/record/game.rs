//! One game and all that a record says about it.

use crate::rules::{ByPlayer, Hole, IllegalMove, Player, Position, Turn};
use crate::solver::Level;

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
    hole: Hole,
    after: Position,
    /// The mover saw a hint for this turn.
    pub hinted: bool,
    /// The comments that follow the move.
    pub comments: Vec<String>,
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
            .trace(self.entries().get(index)?.hole)
            .ok()
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.played).filter_map(|index| self.turn(index))
    }

    /// Plays a turn. Any hole but the one that was undone here ends the chance to redo.
    pub fn play(&mut self, hole: Hole) -> Result<&mut Entry, IllegalMove> {
        let after = self.position().play(hole)?;
        let undone = self.undone().first();
        let hinted = self.hint_seen || undone.is_some_and(|entry| entry.hinted);
        if undone.is_none_or(|entry| entry.hole != hole) {
            self.forget_undone();
            self.entries.push(Entry {
                hole,
                after,
                hinted,
                comments: Vec::new(),
            });
        }
        self.hint_seen = false;
        self.played += 1;
        let entry = &mut self.entries[self.played - 1];
        entry.hinted = hinted;
        Ok(entry)
    }

    /// Takes back the last turn, if there is one.
    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        if possible {
            // A hint seen here still counts if the player comes back by redoing.
            if let Some(next) = self.entries.get_mut(self.played) {
                next.hinted |= self.hint_seen;
            }
            self.played -= 1;
            self.hint_seen = false;
        }
        possible
    }

    /// Plays the turn that was last undone, if there is one.
    pub fn redo(&mut self) -> bool {
        let next = self.undone().first().map(|entry| entry.hole);
        next.is_some_and(|hole| self.play(hole).is_ok())
    }

    pub fn forget_undone(&mut self) {
        self.entries.truncate(self.played);
    }
}
