//! A match: its two contestants, and their games.

use super::{Entry, Game, HandicapRule, Names, Pair, Score, Setup, Slide, Time};
use crate::rules::{Player, Position};

/// A run of games between the same two contestants. Only the latest game can be played in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// As they sat in the first game. Once there is a turn, only a name can change.
    pub(super) first_pair: Pair,
    is_rated: bool,
    pub(super) earlier: Vec<Game>,
    pub(super) game: Game,
    /// Without a length, the score stays open.
    pub best_of: Option<u32>,
    /// What the players have chosen for the next game, in place of what would follow from this one.
    pub next_handicap: Option<HandicapRule>,
    /// Whom they have chosen to start the next game, likewise.
    pub next_starter: Option<Player>,
    /// The starter of the latest game has yet to choose the direction.
    pub is_choosing_direction: bool,
    /// A person chooses the first direction even if the computer starts, so that nothing is played
    /// before they have seen a set-up that they did not ask for.
    pub is_held: bool,
}

impl Match {
    /// Only a rated match counts in a standing. One that begins from a made-up position is never
    /// rated, since nobody played for that position.
    pub fn new(pair: Pair, mut game: Game, is_rated: bool) -> Self {
        game.is_swapped = false;
        Self {
            first_pair: pair,
            is_rated: is_rated && game.starts_fresh(),
            earlier: Vec::new(),
            game,
            best_of: None,
            next_handicap: None,
            next_starter: None,
            is_choosing_direction: false,
            is_held: false,
        }
    }

    /// Takes the games of a match that comes next in a record, if it is between the same two and
    /// counts in the same way. Any other match is given back.
    pub fn join(&mut self, later: Self) -> Option<Self> {
        if !self.first_pair.is_same_two(&later.first_pair) || self.is_rated != later.is_rated {
            return Some(later);
        }
        let is_swapped = !self.first_pair.sits_as(&later.first_pair);
        for mut game in later.earlier.into_iter().chain([later.game]) {
            game.is_swapped ^= is_swapped;
            self.earlier.push(std::mem::replace(&mut self.game, game));
        }
        self.best_of = later.best_of.or(self.best_of);
        self.next_handicap = later.next_handicap;
        self.next_starter = later.next_starter;
        self.is_choosing_direction = later.is_choosing_direction;
        None
    }

    /// A copy of one game after so many turns, which counts for nobody.
    pub fn branch(&self, index: usize, turns: usize) -> Self {
        let game = self.game_at(index).cut_to(turns);
        Self::new(self.pair_at(index), game, false)
    }

    pub fn is_rated(&self) -> bool {
        self.is_rated
    }

    /// The latest game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every game, the latest last.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.earlier.iter().chain([&self.game])
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.earlier.iter_mut().chain([&mut self.game])
    }

    /// A game by its index from 0, or the latest if there are not so many.
    pub fn game_at(&self, index: usize) -> &Game {
        self.earlier.get(index).unwrap_or(&self.game)
    }

    /// The latest game's number, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The index of the last game that has something to look back on.
    pub fn last_played(&self) -> Option<usize> {
        (0..self.game_number()).rfind(|&index| !self.game_at(index).entries().is_empty())
    }

    /// The contestants as they sat in a game. A record may have them change seats.
    pub fn pair_at(&self, index: usize) -> Pair {
        if self.game_at(index).is_swapped {
            self.first_pair.swapped()
        } else {
            self.first_pair.clone()
        }
    }

    /// The contestants as they sit now.
    pub fn pair(&self) -> Pair {
        self.pair_at(self.earlier.len())
    }

    pub fn names(&self) -> Names {
        self.pair().names()
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The seat that someone has now, given the seat that they had in one of the games.
    pub fn seat_now(&self, game: &Game, seat: Player) -> Player {
        if game.is_swapped == self.game.is_swapped {
            seat
        } else {
            seat.other()
        }
    }

    /// Who won each finished game, by the seat that they have now.
    pub fn winners(&self) -> impl DoubleEndedIterator<Item = Player> {
        self.games()
            .filter_map(|game| Some(self.seat_now(game, game.winner()?)))
    }

    /// A match that counts for nobody is one game, whatever its length.
    pub fn score(&self) -> Score {
        let best_of = if self.is_rated { self.best_of } else { None };
        Score::of(self.winners(), best_of)
    }

    /// What follows from one of the games, as the two sit now, if it was finished under `sliding`.
    pub fn slide_after(&self, game: &Game) -> Option<Slide> {
        if !game.is_finished_slide() {
            return None;
        }
        let slide = Slide {
            rule: game.rule_after(),
            starter: game.starter(),
            since: game.stamp.finished.unwrap_or_default(),
        };
        if game.is_swapped == self.game.is_swapped {
            Some(slide)
        } else {
            Some(slide.swapped())
        }
    }

    /// Gives this time to each finished game that has none. No game can have ended after it.
    pub fn date_finished_games(&mut self, time: Time) {
        for game in self.games_mut().filter(|game| game.winner().is_some()) {
            game.stamp.finished = Some(game.stamp.finished.unwrap_or(time).min(time));
        }
    }

    /// The terms of the next game, once this one is over, and until then the terms as they stand.
    /// `usual` gives what a match does not know: the level of a computer that is not playing, or
    /// the person whose seat it has.
    pub fn setup(&self, usual: &Setup) -> Setup {
        let pair = self.pair();
        let game = &self.game;
        let handicap = self.next_handicap.unwrap_or(game.rule_after());
        let starter = if handicap.is_sliding() {
            self.next_starter.unwrap_or(game.starter())
        } else if game.winner().is_some() {
            game.starter().other()
        } else {
            game.starter()
        };
        let mut setup = Setup {
            people: pair.people(),
            computer: None,
            level: usual.level,
            handicap,
            best_of: self.best_of,
            starter,
            readings: game.start().readings(),
        };
        if let Some((seat, level)) = pair.computer() {
            let waiting = usual.people[seat].clone();
            setup.people[seat] = waiting.filter(|name| !pair[seat.other()].is_named(name));
            setup.computer = Some(seat);
            setup.level = level;
        }
        setup
    }

    pub fn has_history(&self) -> bool {
        self.games().any(Game::has_history)
    }

    /// Whether a person has sown in a game that is not over.
    pub fn is_mid_game(&self) -> bool {
        let pair = self.pair();
        let is_persons = |entry: &Entry| !pair.is_computer(entry.played().player);
        self.game.winner().is_none() && self.game.entries().iter().any(is_persons)
    }

    /// Whether a rematch would be another game of this match.
    pub fn can_go_on(&self) -> bool {
        self.is_rated && self.score().result().is_none()
    }

    /// Whether there is a game to finish, or a match of set length with games to go.
    pub fn is_unfinished(&self) -> bool {
        self.game.winner().is_none() || (self.best_of.is_some() && self.can_go_on())
    }
}
