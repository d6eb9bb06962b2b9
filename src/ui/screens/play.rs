//! The match itself: the offer to resume, the choice of direction, the turns and the ending.

use super::{Learn, Next, Replay, Screen};
use crate::model::Game;
use crate::narrate;
use crate::rules::{Direction, Hole, Pit, Position};
use crate::series::{Phase, Series};
use crate::solver::{Analysis, Answer, Job};
use crate::ui::cursor::Cursor;
use crate::ui::keys::{Command, SOW};
use crate::ui::legacy::scene::Scene;
use crate::ui::stage::Stage;

#[derive(Debug)]
pub struct Play {
    pub series: Series,
    /// An unfinished match, while the question whether to resume it is open.
    pub(super) offer: Option<Series>,
    pub(super) offers_tutorial: bool,
    /// The direction on show while the starter chooses.
    pub(super) direction: Direction,
    pub(super) cursor: Cursor,
    /// The mover has moved the cursor, so the last turn is no longer the news.
    pub(super) browsing: bool,
    pub(super) hint: Option<Hint>,
}

#[derive(Debug)]
pub(super) struct Hint {
    position: Position,
    pub known: Option<Analysis>,
    pub is_done: bool,
}

impl Play {
    pub fn new(series: Series, offer: Option<Series>, first_start: bool) -> Self {
        let direction = series.position().direction();
        Self {
            series,
            offer,
            offers_tutorial: first_start,
            direction,
            cursor: Cursor::default(),
            browsing: false,
            hint: None,
        }
    }

    /// Catches up with whatever has changed the match.
    pub fn settle(&mut self, stage: &mut Stage) {
        if let Some(direction) = self
            .series
            .computer_direction()
            .filter(|_| self.offer.is_none())
        {
            self.series.choose_direction(direction);
            stage.tell(narrate::computer_chose(direction));
        }
        let is_current =
            |hint: &Hint| hint.position == self.series.position() && self.person_to_sow();
        if !self.hint.as_ref().is_some_and(is_current) {
            self.hint = None;
        }
    }

    pub fn take_over(&mut self, game: &Game, turns: usize, stage: &mut Stage) {
        self.offer = None;
        self.series.take_over(game, turns);
        stage.tell(if self.series.can_go_back() {
            "Taken over as a new match. u goes back to the old one."
        } else {
            "Taken over as a new match."
        });
    }

    fn person_to_sow(&self) -> bool {
        self.offer.is_none() && self.series.person_to_sow()
    }

    fn answer_offer(&mut self, command: Command, stage: &mut Stage) {
        match command {
            Command::Confirm => {
                if let Some(offer) = self.offer.take() {
                    self.series = offer;
                }
            }
            Command::NewMatch => self.offer = None,
            _ => stage.tell("Enter resumes this match; n starts a new one."),
        }
        self.direction = self.series.position().direction();
    }

    fn choose_direction(&mut self, command: Command, stage: &mut Stage) {
        match command {
            Command::Choose(direction) if direction != self.direction => self.direction = direction,
            Command::Confirm | Command::Choose(_) => self.series.choose_direction(self.direction),
            Command::Sow(_) | Command::Touch(Pit::Hole(..)) => match self
                .cursor
                .obey(command, self.series.opening(self.direction))
            {
                Some(Err(refusal)) => stage.tell(refusal),
                _ => {
                    self.series.choose_direction(self.direction);
                    self.take_turn(command, stage);
                }
            },
            _ if self.direction == Direction::Clockwise => {
                self.direction = Direction::Anticlockwise
            }
            _ => self.direction = Direction::Clockwise,
        }
    }

    fn take_turn(&mut self, command: Command, stage: &mut Stage) {
        if !self.person_to_sow() {
            return stage.tell("It is the computer's turn.");
        }
        match self.cursor.obey(command, self.series.position()) {
            Some(Ok(hole)) => self.sow(hole, stage),
            Some(Err(refusal)) => stage.tell(refusal),
            None => self.browsing = true,
        }
    }

    fn sow(&mut self, hole: Hole, stage: &mut Stage) {
        if let Ok(turn) = self.series.play(hole) {
            (self.browsing, self.offers_tutorial, self.hint) = (false, false, None);
            stage.animate(turn);
        }
    }

    fn toggle_hint(&mut self, stage: &mut Stage) {
        if self.hint.take().is_some() {
            return;
        }
        match (!stage.is_moving())
            .then(|| self.series.ask_hint())
            .flatten()
        {
            Some(_) => {
                self.hint = Some(Hint {
                    position: self.series.position(),
                    known: None,
                    is_done: false,
                })
            }
            None => stage.tell(narrate::NO_HINT_NOW),
        }
    }

    /// Changes which turn, game or match is on the board.
    fn travel(&mut self, command: Command, stage: &mut Stage) {
        stage.stop();
        match command {
            Command::Undo => stage.tell(narrate::undone(self.series.undo().as_ref())),
            Command::Redo => stage.tell(narrate::redone(&self.series.redo())),
            Command::NewMatch => {
                if self.series.has_moves() {
                    stage.tell("New match. u goes back to the last one.");
                }
                self.series.new_match();
            }
            _ => self.series.rematch(),
        }
        (self.browsing, self.direction) = (false, self.series.position().direction());
    }

    fn open_replay(&self, command: Command, stage: &mut Stage) -> Next {
        let games: Vec<Game> = self
            .series
            .games()
            .filter(|game| !game.entries().is_empty())
            .cloned()
            .collect();
        // A review of the game in hand would be a hint that nobody had marked.
        let is_in_play =
            self.series.game().has_history() && self.series.position().winner().is_none();
        match games.len().checked_sub(1) {
            None => stage.tell("There is no turn to look back on yet."),
            Some(_) if command == Command::Review && is_in_play => {
                stage.tell(narrate::NO_REVIEW_YET)
            }
            Some(last) => {
                let mut replay = Replay::of_match(games, last);
                if command == Command::Review {
                    replay.review_from_the_end(stage);
                }
                return Next::Visit(Box::new(replay));
            }
        }
        Next::Stay
    }
}

impl Screen for Play {
    fn scene(&self, stage: &Stage) -> Scene {
        self.describe(stage)
    }

    fn commands(&self) -> &'static [Command] {
        use Command::*;
        &[
            SOW, Left, Confirm, Undo, Redo, Hint, Preview, Replay, Review, Options, NewMatch,
            Tutorial,
        ]
    }

    fn obey(&mut self, command: Command, stage: &mut Stage) -> Next {
        use Command::*;
        if stage.control(command) {
            return Next::Stay;
        }
        match (command, self.series.phase()) {
            (Tutorial, _) => {
                self.offers_tutorial = false;
                return Next::Visit(Box::new(Learn::default()));
            }
            _ if self.offer.is_some() => self.answer_offer(command, stage),
            (Options, _) => return Next::Options,
            (Replay | Review, _) => return self.open_replay(command, stage),
            (Undo | Redo | NewMatch, _) | (Confirm, Phase::Won(_)) => self.travel(command, stage),
            (Hint, _) => self.toggle_hint(stage),
            (Back, _) => self.hint = None,
            (Preview, _) => {
                self.browsing = true;
                stage.next_preview();
            }
            (Again | Step | Pause, _) => {
                stage.watch(self.series.game().last_turn(), command != Again)
            }
            (Left | Right | First | Last, _) if stage.is_moving() => {}
            (
                Left | Right | Up | Down | Choose(_) | Confirm | Sow(_) | Touch(_),
                Phase::Direction(_),
            ) => self.choose_direction(command, stage),
            (Left | Right | First | Last | Confirm | Sow(_) | Touch(_), Phase::Turn(_)) => {
                self.take_turn(command, stage)
            }
            (Sow(_) | Touch(_), Phase::Won(_)) => {
                stage.tell("The game is over: Enter starts the next.")
            }
            // A click on the log or a turn of the wheel needs no answer.
            (GoTo(_) | Up | Down, _) => {}
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn hover(&mut self, pit: Pit) -> bool {
        let moved = self.person_to_sow() && self.cursor.point(pit, self.series.position());
        self.browsing |= moved;
        moved
    }

    fn job(&self, may_move: bool) -> Option<Job> {
        let hint = self
            .hint
            .as_ref()
            .filter(|hint| !hint.is_done)
            .map(|hint| Job::Hint(hint.position));
        hint.or_else(|| {
            self.series
                .computer_job()
                .filter(|_| may_move && self.offer.is_none())
        })
    }

    fn hear(&mut self, answer: Answer, last: bool, stage: &mut Stage) {
        match (answer, &mut self.hint) {
            (Answer::Hint(analysis), Some(hint)) => {
                (hint.known, hint.is_done) = (Some(analysis), last)
            }
            (Answer::Move(Some(hole)), _) => {
                // What the players were told of the computer's choice of direction still holds.
                if self.series.game().has_history() {
                    stage.notices.clear();
                }
                self.sow(hole, stage);
            }
            _ => {}
        }
    }
}
