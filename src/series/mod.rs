//! The match in progress. Both faces drive this, and neither decides anything about a match itself.

use crate::model::{Computer, Game, Match, Score, Setup};
use crate::record::{self, clean_name};
use crate::rules::{Direction, Hole, IllegalMove, Move, Player, Position, Readings, Status, Turn};
use crate::settings::Settings;
use crate::solver::Job;

/// What a face starts with.
#[derive(Clone, Debug)]
pub struct Launch {
    pub series: Series,
    /// An unfinished match to offer in place of `series`.
    pub offer: Option<Series>,
    pub settings: Settings,
    /// What the players should know of their saved files.
    pub notices: Vec<String>,
    pub first_start: bool,
    /// For a computer player that is seated later.
    pub seed: u64,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This player starts the game, and has yet to choose the direction.
    Direction(Player),
    Turn(Player),
    Won(Player),
}

/// What an undo took back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undone {
    Turns(Vec<Move>),
    Direction,
    /// The start of a game that nobody had moved in.
    NewGame,
    /// The start of a match, new or taken over, that nobody had moved in.
    NewMatch,
}

/// A match as it is to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// Differs between the matches of one run, each of which needs its own file.
    pub id: u32,
    pub record: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    id: u32,
    pub setup: Setup,
    earlier: Vec<Game>,
    game: Game,
    choosing: bool,
    /// The match that this one took the place of, until the first move: undo goes back to it.
    replaced: Option<Box<Series>>,
    today: String,
}

impl Series {
    /// A match whose first game starts from `start`, direction included.
    pub fn new(start: Position, today: &str) -> Self {
        let mut game = Game::new(start);
        game.date = Some(today.to_owned());
        Self {
            id: 0,
            setup: Setup::default(),
            earlier: Vec::new(),
            game,
            choosing: false,
            replaced: None,
            today: today.to_owned(),
        }
    }

    /// Carries on a recorded match, from the last of its games.
    pub fn resume(contest: Match, today: &str) -> Self {
        let mut series = Self {
            earlier: contest.earlier,
            setup: contest.setup,
            choosing: contest.choosing_direction,
            ..Self::new(contest.game.start(), today)
        };
        series.game = contest.game;
        series.seat();
        series
    }

    fn seat(&mut self) {
        self.game.played_by = Some(self.setup.seats.clone());
    }

    /// Takes the names of the people playing, and says whether they are news.
    pub fn remember_names(&self, settings: &mut Settings) -> bool {
        let people = &self.setup.seats.people;
        std::mem::replace(&mut settings.names, people.clone()) != *people
    }

    /// Makes this match the successor of another.
    pub fn replacing(mut self, other: &Self) -> Self {
        self.id = other.id + 1;
        self.replaced = if other.has_moves() {
            Some(Box::new(other.clone()))
        } else {
            other.replaced.clone()
        };
        self
    }

    /// Leaves the direction to the starter, if the game is at a fresh start.
    pub fn open_direction(&mut self) {
        self.choosing = self.game.starts_fresh() && self.game.entries().is_empty();
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every game, the current one last.
    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.earlier.iter().chain([&self.game])
    }

    /// The current game's number, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn phase(&self) -> Phase {
        match self.position().status() {
            Status::ToMove(player) if self.choosing => Phase::Direction(player),
            Status::ToMove(player) => Phase::Turn(player),
            Status::Won(player) => Phase::Won(player),
        }
    }

    pub fn score(&self) -> Score {
        Score::of(self.games(), self.setup.best_of)
    }

    pub fn has_moves(&self) -> bool {
        self.games().any(Game::has_history)
    }

    /// Whether there is a game to finish, or a match of set length with games to go.
    pub fn is_unfinished(&self) -> bool {
        self.position().winner().is_none()
            || (self.setup.best_of.is_some() && self.score().result().is_none())
    }

    /// What to store, unless there is nothing worth a file.
    pub fn snapshot(&self) -> Option<Snapshot> {
        (self.has_moves() && !self.is_untouched_take_over()).then(|| Snapshot {
            id: self.id,
            record: record::write(&Match {
                earlier: self.earlier.clone(),
                choosing_direction: self.choosing,
                ..Match::new(self.setup.clone(), self.game.clone())
            }),
        })
    }

    /// A blank name gives the seat its own name back.
    pub fn rename(&mut self, player: Player, name: &str) {
        let name = clean_name(name);
        self.setup.seats.people[player] = if name.is_empty() {
            player.to_string()
        } else {
            name
        };
        self.seat();
    }

    /// A match cannot be shorter than the games that it already has.
    pub fn can_be_best_of(&self, games: Option<u32>) -> bool {
        games.is_none_or(|games| games as usize >= self.game_number())
    }

    /// Who started the first game.
    pub fn first_starter(&self) -> Player {
        self.earlier
            .first()
            .unwrap_or(&self.game)
            .start()
            .mover()
            .unwrap_or(Player::South)
    }

    pub fn set_best_of(&mut self, games: Option<u32>) {
        self.setup.best_of = games;
    }

    pub fn set_computer(&mut self, computer: Option<Computer>) {
        self.setup.seats.computer = computer;
        self.seat();
    }

    /// Who starts and by which readings is open only until the first move of the match.
    pub fn can_change_opening(&self) -> bool {
        self.earlier.is_empty() && self.game.entries().is_empty() && self.game.starts_fresh()
    }

    pub fn change_opening(&mut self, first: Player, readings: Readings) {
        if self.can_change_opening() {
            self.game.restart(Position::start(
                first,
                self.position().direction(),
                readings,
            ));
            self.seat();
        }
    }

    /// The direction that the computer takes, if the choice is its to make.
    pub fn computer_direction(&self) -> Option<Direction> {
        let computer = self
            .setup
            .seats
            .computer
            .filter(|computer| self.phase() == Phase::Direction(computer.seat))?;
        Some(if computer.seed % 2 == 0 {
            Direction::Anticlockwise
        } else {
            Direction::Clockwise
        })
    }

    /// The start of the game as it would be with this direction.
    pub fn opening(&self, direction: Direction) -> Position {
        match self.phase() {
            Phase::Direction(first) => {
                Position::start(first, direction, self.position().readings())
            }
            Phase::Turn(_) | Phase::Won(_) => self.game.start(),
        }
    }

    /// Settles the direction. Keeping the one from before an undo keeps the turns to redo.
    pub fn choose_direction(&mut self, direction: Direction) {
        let start = self.opening(direction);
        if start != self.game.start() {
            self.game.restart(start);
            self.seat();
        }
        self.choosing = false;
    }

    /// The search that gives the computer's move, when it is the computer's turn.
    pub fn computer_job(&self) -> Option<Job> {
        let Computer { seat, level, seed } = self.setup.seats.computer?;
        (self.phase() == Phase::Turn(seat)).then(|| Job::Move {
            position: self.position(),
            level,
            seed,
        })
    }

    pub fn play(&mut self, hole: Hole) -> Result<Turn, IllegalMove> {
        let turn = self.game.play(hole)?;
        self.seat();
        (self.choosing, self.replaced) = (false, None);
        Ok(turn)
    }

    pub fn person_to_sow(&self) -> bool {
        matches!(self.phase(), Phase::Turn(player) if !self.setup.seats.is_computer(player))
    }

    /// Marks the coming turn as hinted, and gives the search to run. Only a person to move gets one.
    pub fn ask_hint(&mut self) -> Option<Job> {
        let allowed = self.person_to_sow();
        self.game.hint_seen |= allowed;
        allowed.then(|| Job::Hint(self.position()))
    }

    /// Goes back to the last decision that a person made.
    pub fn undo(&mut self) -> Option<Undone> {
        if self.is_untouched_take_over() {
            return self.go_back_to_replaced();
        }
        let by_person = |played: Move| !self.setup.seats.is_computer(played.player);
        let played: Vec<Move> = self
            .game
            .entries()
            .iter()
            .map(|entry| entry.played())
            .collect();
        if let Some(last_decision) = played.iter().rposition(|&played| by_person(played)) {
            self.game.rewind(last_decision);
            return Some(Undone::Turns(played[last_decision..].to_vec()));
        }
        let person_chose = self
            .game
            .start()
            .mover()
            .is_some_and(|first| !self.setup.seats.is_computer(first));
        if !self.choosing && person_chose && self.game.starts_fresh() {
            self.choosing = true;
            return Some(Undone::Direction);
        }
        // Going back past a game with turns to redo would lose them.
        if self.game.has_history() {
            return None;
        }
        let Some(previous) = self.earlier.pop() else {
            return self.go_back_to_replaced();
        };
        (self.game, self.choosing) = (previous, false);
        Some(Undone::NewGame)
    }

    /// Whether undo can still return to the match that this one took the place of.
    pub fn can_go_back(&self) -> bool {
        self.replaced.is_some()
    }

    fn go_back_to_replaced(&mut self) -> Option<Undone> {
        *self = *self.replaced.take()?;
        Some(Undone::NewMatch)
    }

    /// Every turn so far is another match's, which has it safe.
    fn is_untouched_take_over(&self) -> bool {
        self.can_go_back() && self.has_moves()
    }

    /// Goes forward to the next decision of a person, and gives the turns played again.
    pub fn redo(&mut self) -> Vec<Turn> {
        let mut turns = Vec::new();
        while turns.is_empty() || self.computer_job().is_some() {
            let Some(turn) = self.game.redo() else { break };
            self.choosing = false;
            turns.push(turn);
        }
        turns
    }

    /// After a finished game: the next one, or a new match if this one is decided.
    pub fn rematch(&mut self) {
        if self.position().winner().is_none() {
            return;
        }
        let first = self
            .game
            .start()
            .mover()
            .map_or(Player::South, Player::other);
        if self.score().result().is_some() {
            *self = self.successor(first);
        } else {
            let Self {
                game: next, setup, ..
            } = self.successor(first);
            self.setup = setup;
            self.earlier.push(std::mem::replace(&mut self.game, next));
            self.choosing = true;
        }
    }

    /// Leaves this match as it stands, and opens another with the same players and settings.
    pub fn new_match(&mut self) {
        *self = self.successor(Player::South);
    }

    fn successor(&self, first: Player) -> Self {
        let start = Position::start(first, Direction::default(), self.position().readings());
        let mut next = Self::new(start, &self.today).replacing(self);
        next.setup = self.setup.clone();
        next.set_computer(self.setup.seats.computer.map(|computer| Computer {
            seed: computer.seed.wrapping_add(1),
            ..computer
        }));
        next.choosing = true;
        next
    }

    /// Leaves this match as it stands, and opens another with the first `turns` of a game.
    pub fn take_over(&mut self, game: &Game, turns: usize) {
        let seats = game.played_by.clone().unwrap_or_default();
        let mut game = game.cut_to(turns);
        game.date = Some(self.today.clone());
        let mut next = Self::new(game.start(), &self.today).replacing(self);
        (next.game, next.setup.seats) = (game, seats);
        next.seat();
        *self = next;
    }
}
