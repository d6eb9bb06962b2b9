//! One position to think about. A hole is sown and judged, and then the player may try another,
//! play on against best play, or watch best play by both sides.

use super::judge::Judge;
use super::{Answer, Hint, Job, Judgement, Question};
use crate::game::{Game, Match, Names, Pair, Refusal};
use crate::rules::{Hole, Move, Player, Position, Turn};
use crate::session::Action;
use crate::solver::{Analysis, Level};

/// A position, the turns that have been tried from it, and what they are judged against.
#[derive(Clone, Debug)]
pub struct Trial {
    game: Game,
    /// The turns that were there before the trial.
    given_turns: usize,
    pair: Pair,
    pub(super) stage: Stage,
    key: Key,
}

/// What the player is doing in a [`Trial`].
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The board shows a mistake as it was played, and what it left open.
    ShowingMistake,
    Asking,
    /// The player has asked for a clue.
    Clue,
    /// The player has asked for the answer.
    Revealed,
    /// A lesson on the rules has turned this hole down without playing it.
    Refused(Turn),
    /// A hole has been sown, and another may be tried in its place.
    Tried,
    PlayingOn,
    Watching,
}

/// What tries are judged against.
#[derive(Clone, Debug)]
pub(super) enum Key {
    /// The search goes on, and this is the best that it knows.
    Searching(Option<Hint>),
    /// There is no proof to judge by, but there may be a turn to show.
    Unproven(Option<Hint>),
    Proven(Box<Question>),
}

impl Key {
    pub fn asking(question: Question) -> Self {
        Self::Proven(Box::new(question))
    }

    fn of(analysis: &Analysis, is_final: bool) -> Self {
        if !is_final {
            return Self::Searching(Hint::of(analysis));
        }
        match Question::best_hole(Judge::of_analysis(analysis)) {
            Some(question) => Self::asking(question),
            None => Self::Unproven(Hint::of(analysis)),
        }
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

    /// What tries are judged by, once there is a proof.
    pub fn question(&self) -> Option<&Question> {
        match &self.key {
            Key::Proven(question) => Some(question),
            Key::Searching(_) | Key::Unproven(_) => None,
        }
    }

    /// The best turn that is known.
    pub fn answer(&self) -> Option<&Hint> {
        match &self.key {
            Key::Proven(question) => Some(&question.answer),
            Key::Searching(hint) | Key::Unproven(hint) => hint.as_ref(),
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.key, Key::Searching(_))
    }

    /// How good the first turn was, once there is a proof.
    pub fn judgement(&self) -> Option<Judgement> {
        Some(self.question()?.judgement(&self.tried()?))
    }

    /// The turn that a hole would give.
    pub(super) fn trace(&self, hole: Hole) -> Result<Turn, Refusal> {
        let position = self.choosing_from();
        let played = Move {
            player: self.player(),
            hole,
        };
        let turn = position.check(played).and_then(|hole| position.trace(hole));
        turn.map_err(|why| Refusal::Illegal(played, why))
    }

    /// Unless the player has chosen to play on, this takes the place of the last try.
    pub(super) fn sow(&mut self, hole: Hole) -> Result<Turn, Refusal> {
        let turn = self.trace(hole)?;
        if self.stage != Stage::PlayingOn {
            self.restart(Stage::Tried);
        }
        let played = self.game.play(hole);
        played.map_err(|why| Refusal::Illegal(turn.played(), why))?;
        Ok(turn)
    }

    /// Puts the board back as it was given.
    pub(super) fn restart(&mut self, stage: Stage) {
        self.game = self.game.cut_to(self.given_turns);
        self.stage = stage;
    }

    /// Takes back the player's latest turn, and all that followed it.
    pub(super) fn undo(&mut self) {
        let entries = self.game.entries();
        let is_own = |&index: &usize| entries[index].played().player == self.player();
        match (self.given_turns + 1..entries.len()).rfind(is_own) {
            Some(index) if self.stage == Stage::PlayingOn => self.game = self.game.cut_to(index),
            _ => self.restart(Stage::Asking),
        }
    }

    /// The search that judges a hole, or the one for a turn of best play.
    pub(super) fn job(&self) -> Option<Job> {
        let position = self.game.position();
        match (&self.stage, position.mover()) {
            (Stage::Watching, Some(_)) => Some(Job::BestPlay(position)),
            (Stage::PlayingOn, Some(mover)) if mover != self.player() => {
                Some(Job::BestPlay(position))
            }
            (Stage::Watching | Stage::PlayingOn, _) => None,
            _ if self.is_searching() => Some(Job::Judge(self.start())),
            _ => None,
        }
    }

    /// Takes what [`Self::job`] has found, and gives the turn that this plays, if it plays one.
    pub(super) fn on_answer(&mut self, answer: Answer) -> Option<Turn> {
        match answer {
            Answer::Verdicts { analysis, is_final } => {
                self.key = Key::of(&analysis, is_final);
                None
            }
            Answer::Move(Some(hole)) => {
                self.game.play(hole).ok()?;
                self.game.last_turn()
            }
            _ => None,
        }
    }

    /// The action that makes this a saved match, against the computer if best play has joined in.
    pub(super) fn keep(&self) -> Action {
        let computer = match self.stage {
            Stage::PlayingOn => Some((self.player().other(), Level::Perfect)),
            _ => self.pair.computer(),
        };
        let pair = Pair::new(&self.pair.people(), computer);
        Action::Keep(Box::new(Match::new(pair, self.game.clone(), false)))
    }
}
