//! One position to think about. A hole is sown and judged, and then the player may try another,
//! play on against best play, or watch best play by both sides.

use super::counting::wins;
use super::{Answer, Hint, Job, Reason};
use crate::game::{Game, Match, Names, Pair, Refusal};
use crate::rules::{Hole, Move, Player, Position, Turn};
use crate::session::Action;
use crate::solver::{Analysis, LEAST_MISTAKE, Level};

#[derive(Clone, Debug)]
pub struct Trial {
    game: Game,
    /// The turns that were there before the trial.
    given_turns: usize,
    pair: Pair,
    pub(super) stage: Stage,
    key: Key,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// A lesson has turned this hole down without playing it.
    Refused(Turn),
    /// The player has asked for the answer.
    Revealed,
    /// A hole has been sown, and another may be tried in its place.
    Tried,
    PlayingOn,
    Watching,
}

/// What tries are judged against.
#[derive(Clone, Debug)]
pub(super) enum Key {
    Unsearched,
    /// The search ran out of time.
    Unproven,
    /// The right turn, and every hole that is about as good.
    Known(Turn, Vec<Hole>),
}

/// How a hole that was tried compares with the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// It is about as good as this, the answer.
    Good(Box<Turn>),
    Wrong(Option<Box<Reason>>),
    Unproven,
}

impl Key {
    pub fn only(answer: Turn) -> Self {
        Self::Known(answer, Vec::new())
    }

    fn of(analysis: &Analysis) -> Self {
        let Some(hint) = Hint::of(analysis).filter(|_| analysis.has_every_outcome()) else {
            return Self::Unproven;
        };
        let is_good = |&hole: &Hole| {
            analysis.verdict(hole).and_then(|it| it.outcome()) == hint.verdict.outcome()
                && analysis.cost(hole).is_none_or(|cost| cost < LEAST_MISTAKE)
        };
        let good_holes = analysis.position.legal_holes().filter(is_good).collect();
        Self::Known(hint.turn, good_holes)
    }
}

impl Trial {
    pub(super) fn new(game: Game, pair: Pair, key: Key) -> Self {
        Self {
            given_turns: game.entries().len(),
            game,
            pair,
            stage: Stage::Asking,
            key,
        }
    }

    /// A position that comes from nobody's game.
    pub(super) fn at(position: Position, key: Key) -> Self {
        Self::new(Game::new(position), Pair::default(), key)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The position that the trial is about.
    pub fn start(&self) -> Position {
        self.game.position_after(self.given_turns)
    }

    pub fn player(&self) -> Player {
        self.start().mover().unwrap_or(Player::South)
    }

    pub fn names(&self) -> Names {
        let mut names = self.pair.names();
        if self.stage == Stage::PlayingOn {
            names[self.player().other()] = "Best play".to_owned();
        }
        names
    }

    /// The first turn of the trial.
    pub fn tried(&self) -> Option<Turn> {
        self.game.turn(self.given_turns)
    }

    /// The position from which a hole would be sown now.
    pub fn choosing_from(&self) -> Position {
        match self.stage {
            Stage::PlayingOn => self.game.position(),
            _ => self.start(),
        }
    }

    /// Whether the board as it stands is waiting for the player to sow.
    pub fn is_players_turn(&self) -> bool {
        let position = self.game.position();
        position == self.choosing_from() && position.mover() == Some(self.player())
    }

    /// The right turn, once it is known.
    pub fn answer(&self) -> Option<&Turn> {
        match &self.key {
            Key::Known(answer, _) => Some(answer),
            Key::Unsearched | Key::Unproven => None,
        }
    }

    /// How good the first turn was, once the search is over.
    pub fn judgement(&self) -> Option<Judgement> {
        let turn = self.tried()?;
        Some(match &self.key {
            _ if wins(&turn) => Judgement::Right,
            Key::Unsearched => return None,
            Key::Unproven => Judgement::Unproven,
            Key::Known(answer, _) if *answer == turn => Judgement::Right,
            Key::Known(answer, good) if good.contains(&turn.played().hole) => {
                Judgement::Good(Box::new(answer.clone()))
            }
            Key::Known(answer, _) => Judgement::Wrong(Reason::against(&turn, answer).map(Box::new)),
        })
    }

    /// The turn that a hole would give.
    pub(super) fn trace(&self, hole: Hole) -> Result<Turn, Refusal> {
        let (position, player) = (self.choosing_from(), self.player());
        let played = Move { player, hole };
        let turn = position.check(played).and_then(|hole| position.trace(hole));
        turn.map_err(|why| Refusal::Illegal(played, why))
    }

    /// Unless the player has chosen to play on, this takes the place of the last try.
    pub(super) fn sow(&mut self, hole: Hole) -> Result<Turn, Refusal> {
        let turn = self.trace(hole)?;
        if self.stage != Stage::PlayingOn {
            self.restart();
            self.stage = Stage::Tried;
        }
        self.game.play(hole).ok();
        Ok(turn)
    }

    pub fn restart(&mut self) {
        (self.game, self.stage) = (self.game.cut_to(self.given_turns), Stage::Asking);
    }

    /// Takes back the player's latest turn, and all that followed it.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.tried().ok_or(Refusal::NothingToUndo)?;
        let entries = self.game.entries();
        let is_own = |&index: &usize| entries[index].played().player == self.player();
        match (self.given_turns + 1..entries.len()).rfind(is_own) {
            Some(index) if self.stage == Stage::PlayingOn => self.game = self.game.cut_to(index),
            _ => self.restart(),
        }
        Ok(())
    }

    pub fn play_on(&mut self) -> Result<(), Refusal> {
        self.tried().ok_or(Refusal::NothingTried)?;
        self.game.position().mover().ok_or(Refusal::GameOver)?;
        self.stage = Stage::PlayingOn;
        Ok(())
    }

    /// The search that judges a hole, or the one for a turn of best play.
    pub(super) fn job(&self) -> Option<Job> {
        let position = self.game.position();
        let wants_move = match self.stage {
            Stage::Watching => position.mover().is_some(),
            Stage::PlayingOn => position.mover() == Some(self.player().other()),
            _ => return matches!(self.key, Key::Unsearched).then(|| Job::Analyse(self.start())),
        };
        wants_move.then_some(Job::BestPlay(position))
    }

    /// Takes what [`Self::job`] has found, and gives the turn that this plays, if it plays one.
    pub(super) fn on_answer(&mut self, answer: Answer) -> Option<Turn> {
        match answer {
            Answer::Analysis(analysis) => self.key = Key::of(&analysis),
            Answer::Move(Some(hole)) => {
                return self.game.play(hole).ok().and(self.game.last_turn());
            }
            _ => {}
        }
        None
    }

    /// The action that makes this a saved match, against the computer if best play has joined in.
    pub fn keep(&self) -> Result<Action, Refusal> {
        self.tried().ok_or(Refusal::NothingTried)?;
        let computer = match self.stage {
            Stage::PlayingOn => Some((self.player().other(), Level::Perfect)),
            _ => self.pair.computer(),
        };
        let pair = Pair::new(&self.pair.people(), computer);
        let copy = Match::new(pair, self.game.clone(), false);
        Ok(Action::Keep(Box::new(copy)))
    }
}
