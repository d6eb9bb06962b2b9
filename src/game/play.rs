//! Playing a match: the direction, turns, undo and redo, resigning, and the next game.

use super::{Entry, Match, Refusal, Setup, Stamp};
use crate::rules::{Direction, Hole, Move, Player, Position, Turn};
use crate::solver::Level;

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This player starts the game, and has yet to choose the direction.
    Direction(Player),
    Turn(Player),
    Won(Player),
}

/// What an undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undone {
    Turns(Vec<Move>),
    Resignation,
    Direction,
    /// The start of a game that nobody has moved in.
    NewGame,
}

impl Match {
    pub fn phase(&self) -> Phase {
        let mover = self.position().mover().unwrap_or(Player::South);
        match self.game.winner() {
            Some(winner) => Phase::Won(winner),
            None if self.is_choosing_direction => Phase::Direction(mover),
            None => Phase::Turn(mover),
        }
    }

    /// The position as it would be if the starter chose this direction.
    pub fn position_with(&self, direction: Direction) -> Position {
        let position = self.position();
        let Phase::Direction(starter) = self.phase() else {
            return position;
        };
        position
            .rearranged(starter, direction, position.readings(), position.handicap())
            .unwrap_or(position)
    }

    /// Does nothing once the direction is chosen.
    pub fn choose_direction(&mut self, direction: Direction) {
        if let Phase::Direction(_) = self.phase() {
            let start = self.position_with(direction);
            self.game.restart(start, self.game.rule());
            self.is_choosing_direction = false;
            self.is_held = false;
        }
    }

    /// If the match is waiting for the computer: its level, and the position that it sows in. As
    /// the starter it lets its seed choose the direction.
    pub fn computers_turn(&self) -> Option<(Level, Position)> {
        let (seat, level) = self.pair().computer()?;
        let direction = match self.game.stamp.seed % 2 {
            0 => Direction::Anticlockwise,
            _ => Direction::Clockwise,
        };
        let is_starting = self.phase() == Phase::Direction(seat) && !self.is_held;
        if is_starting || self.phase() == Phase::Turn(seat) {
            Some((level, self.position_with(direction)))
        } else {
            None
        }
    }

    pub fn set_seed(&mut self, seed: u64) {
        self.game.stamp.seed = seed;
    }

    /// The person who is about to sow.
    pub fn sower(&self) -> Result<Player, Refusal> {
        match self.phase() {
            _ if self.computers_turn().is_some() => Err(Refusal::ComputersTurn),
            Phase::Direction(_) => Err(Refusal::NoDirectionYet),
            Phase::Turn(player) => Ok(player),
            Phase::Won(_) => Err(Refusal::GameOver),
        }
    }

    /// The person whom a key most likely comes from: the player to sow or, against the computer,
    /// its opponent.
    pub fn at_keyboard(&self) -> Player {
        let person = self.pair().computer().map(|(seat, _)| seat.other());
        person.or(self.position().mover()).unwrap_or(Player::South)
    }

    /// Sows a hole of whoever is to move.
    pub fn sow(&mut self, hole: Hole) -> Result<Turn, Refusal> {
        let (Phase::Direction(player) | Phase::Turn(player)) = self.phase() else {
            return Err(Refusal::GameOver);
        };
        let refusal = |why| Refusal::Illegal(Move { player, hole }, why);
        let turn = self.position().trace(hole).map_err(refusal)?;
        self.game.play(hole).map_err(refusal)?;
        self.is_choosing_direction = false;
        Ok(turn)
    }

    /// The record marks the next turn, so that nobody takes it for the player's own find.
    pub fn note_hint(&mut self) {
        self.game.is_hint_seen = true;
    }

    pub fn check_resignation(&self, player: Player) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Direction(_) => Err(Refusal::GameNotBegun),
            Phase::Won(_) => Err(Refusal::GameOver),
            Phase::Turn(_) if self.pair().is_computer(player) => Err(Refusal::ComputerHasSeat),
            Phase::Turn(_) => Ok(()),
        }
    }

    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_resignation(player)?;
        self.game.resigned = Some(player);
        self.game.stamp.finished = None;
        Ok(())
    }

    /// What an undo would take back: all since the last decision that a person made.
    pub fn undoable(&self) -> Option<Undone> {
        let game = &self.game;
        let pair = self.pair();
        let played: Vec<Move> = game.entries().iter().map(Entry::played).collect();
        let last_decision = played
            .iter()
            .rposition(|turn| !pair.is_computer(turn.player));
        let person_chose_direction = !self.is_choosing_direction
            && played.is_empty()
            && game.starts_fresh()
            && !pair.is_computer(game.starter());
        // Going back past such a game would lose its turns to redo, or what was written in it.
        let is_worth_keeping =
            game.has_history() || !game.comments.is_empty() || !game.other_tags.is_empty();
        if game.resigned.is_some() {
            Some(Undone::Resignation)
        } else if let Some(index) = last_decision {
            Some(Undone::Turns(played[index..].to_vec()))
        } else if person_chose_direction {
            Some(Undone::Direction)
        } else if !is_worth_keeping && !self.earlier.is_empty() {
            Some(Undone::NewGame)
        } else {
            None
        }
    }

    pub fn undo(&mut self) -> Result<Undone, Refusal> {
        let undone = self.undoable().ok_or(Refusal::NothingToUndo)?;
        match &undone {
            Undone::Turns(turns) => self.game.rewind(self.game.entries().len() - turns.len()),
            Undone::Resignation => {
                self.game.resigned = None;
                self.game.stamp.finished = None;
            }
            Undone::Direction => self.is_choosing_direction = true,
            Undone::NewGame => self.go_back_a_game(),
        }
        Ok(undone)
    }

    /// Drops the latest game. What the players chose for it stays chosen for the next.
    fn go_back_a_game(&mut self) {
        let Some(previous) = self.earlier.pop() else {
            return;
        };
        let dropped = std::mem::replace(&mut self.game, previous);
        self.is_choosing_direction = false;
        // Where a known pair's slide stands is looked up for each game, so no copy is kept.
        if dropped.rule().is_sliding() && self.game.rule().is_sliding() && self.pair().is_known() {
            return;
        }
        if dropped.rule() != self.game.rule_after() {
            self.next_handicap = Some(dropped.rule());
        }
        if dropped.rule().is_sliding() && dropped.starter() != self.game.starter() {
            self.next_starter = Some(dropped.starter());
        }
    }

    pub fn can_redo(&self) -> bool {
        self.game.winner().is_none() && !self.game.undone().is_empty()
    }

    /// Goes forward to the next decision of a person.
    pub fn redo(&mut self) -> Vec<Turn> {
        let mut turns = Vec::new();
        while let Some(next) = self.game.undone().first().map(Entry::played)
            && (turns.is_empty() || self.computers_turn().is_some())
            && let Ok(turn) = self.sow(next.hole)
        {
            turns.push(turn);
        }
        turns
    }

    /// Puts a game that nobody has moved in after the finished one.
    pub fn begin_next_game(&mut self, stamp: Stamp) {
        let mut game = self.setup(&Setup::default()).first_game(stamp);
        game.is_swapped = self.game.is_swapped;
        self.earlier.push(std::mem::replace(&mut self.game, game));
        self.next_handicap = None;
        self.next_starter = None;
        self.is_choosing_direction = true;
    }
}
