//! Looking back over a match, with or without the solver's review.

use std::time::Duration;

use super::{Next, Screen};
use crate::model::Game;
use crate::narrate;
use crate::solver::{Answer, Job, Review, Slip};
use crate::ui::keys::Command;
use crate::ui::legacy::scene::Scene;
use crate::ui::stage::Stage;

/// The rest between two turns that play one after the other.
const REST: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub struct Replay {
    pub(super) games: Vec<Game>,
    pub(super) index: usize,
    /// How many turns of the game, or of the detour, are on the board.
    pub(super) turns: usize,
    /// While playing on by itself: how long it has rested since the last turn.
    pub(super) playing: Option<Duration>,
    pub(super) reviewing: Option<Reviewing>,
    /// The game with a better line in place of a slip, and the number of turns before that.
    pub(super) detour: Option<(Game, usize)>,
    /// Opened from a match, which there is a way back to.
    pub(super) is_visit: bool,
}

#[derive(Debug, Default)]
pub(super) struct Reviewing {
    pub known: Option<Review>,
    pub is_done: bool,
}

impl Replay {
    /// `games` must have one at `index`.
    pub fn new(games: Vec<Game>, index: usize) -> Self {
        Self {
            games,
            index,
            turns: 0,
            playing: None,
            reviewing: None,
            detour: None,
            is_visit: false,
        }
    }

    pub fn of_match(games: Vec<Game>, index: usize) -> Self {
        Self {
            is_visit: true,
            ..Self::new(games, index)
        }
    }

    pub fn review_from_the_end(&mut self, stage: &mut Stage) {
        self.turns = self.length();
        self.toggle_review(stage);
    }

    pub(super) fn game(&self) -> &Game {
        self.detour
            .as_ref()
            .map_or(&self.games[self.index], |(game, _)| game)
    }

    pub(super) fn length(&self) -> usize {
        self.game().entries().len()
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.reviewing
            .as_ref()?
            .known
            .as_ref()
            .filter(|_| self.detour.is_none())
    }

    /// The slip that is about to be played, or else the last one that was.
    pub(super) fn slip(&self) -> Option<&Slip> {
        self.review()?
            .slips
            .iter()
            .rfind(|slip| slip.turn <= self.turns)
    }

    /// A review of the game in hand would be a hint that nobody had marked.
    fn may_review(&self) -> bool {
        !self.is_visit || self.games[self.index].position().winner().is_some()
    }

    fn go_to(&mut self, turns: usize, stage: &mut Stage) {
        let first = self.detour.as_ref().map_or(0, |&(_, from)| from);
        (self.turns, self.playing) = (turns.clamp(first, self.length()), None);
        stage.stop();
    }

    /// Shows the next turn shell by shell.
    fn show_next(&mut self, paused: bool, stage: &mut Stage) {
        match self.game().turn(self.turns) {
            Some(turn) if paused => stage.watch(Some(turn), true),
            Some(turn) => stage.animate(turn),
            None => return stage.tell("That was the last turn."),
        }
        self.turns += 1;
        self.playing = self
            .playing
            .filter(|_| self.turns < self.length())
            .map(|_| Duration::ZERO);
    }

    fn play_or_pause(&mut self, stage: &mut Stage) {
        if self.playing.take().is_none() {
            if self.turns == self.length() {
                self.go_to(0, stage);
            }
            self.playing = Some(Duration::ZERO).filter(|_| self.length() > 0);
            self.show_next(false, stage);
        }
    }

    fn change_game(&mut self, index: Option<usize>, stage: &mut Stage) {
        let Some(index) = index.filter(|&index| index < self.games.len()) else {
            return stage.tell("The match has no more games that way.");
        };
        (self.index, self.detour) = (index, None);
        self.reviewing = self
            .reviewing
            .take()
            .filter(|_| self.may_review())
            .map(|_| Reviewing::default());
        self.go_to(0, stage);
    }

    fn toggle_review(&mut self, stage: &mut Stage) {
        self.leave_detour(stage);
        if !self.may_review() {
            stage.tell(narrate::NO_REVIEW_YET);
        } else if self.reviewing.take().is_none() {
            self.reviewing = Some(Reviewing::default());
        }
    }

    fn go_to_slip(&mut self, forward: bool, stage: &mut Stage) {
        self.leave_detour(stage);
        let slips: Vec<usize> = self
            .review()
            .iter()
            .flat_map(|review| &review.slips)
            .map(|slip| slip.turn)
            .collect();
        let next = if forward {
            slips
                .iter()
                .find(|&&turn| turn > self.turns)
                .or(slips.first())
        } else {
            slips
                .iter()
                .rfind(|&&turn| turn < self.turns)
                .or(slips.last())
        };
        match (next, &self.reviewing) {
            (Some(&turn), _) => self.go_to(turn, stage),
            (None, Some(_)) => stage.tell("No turn is proven to be a slip."),
            (None, None) => stage.tell("Press e, and the review finds the slips."),
        }
    }

    fn watch_better_line(&mut self, stage: &mut Stage) {
        let Some(slip) = self.slip() else {
            return stage.tell("Go to a slip in the review first.");
        };
        if slip.line.is_empty() {
            return stage.tell("The better line is not proven yet.");
        }
        let mut game = self.game().cut_to(slip.turn);
        slip.line
            .iter()
            .for_each(|played| drop(game.play(played.hole)));
        let from = slip.turn;
        self.detour = Some((game, from));
        self.go_to(from, stage);
        self.play_or_pause(stage);
    }

    fn leave_detour(&mut self, stage: &mut Stage) {
        if let Some((_, from)) = self.detour.take() {
            self.go_to(from, stage);
        }
    }
}

impl Screen for Replay {
    fn scene(&self, stage: &Stage) -> Scene {
        self.describe(stage)
    }

    fn commands(&self) -> &'static [Command] {
        use Command::*;
        &[
            Left,
            Confirm,
            First,
            Review,
            Up,
            BetterLine,
            TakeOver,
            PreviousGame,
            Back,
        ]
    }

    fn obey(&mut self, command: Command, stage: &mut Stage) -> Next {
        use Command::*;
        match command {
            Back if self.detour.is_some() => self.leave_detour(stage),
            Back if self.is_visit => return Next::Match,
            Back => self.go_to(self.turns, stage),
            _ if stage.control(command) => self.playing = self.playing.filter(|_| command != Step),
            Left => self.go_to(self.turns.saturating_sub(1), stage),
            Right => self.go_to(self.turns + usize::from(!stage.is_moving()), stage),
            First => self.go_to(0, stage),
            Last => self.go_to(self.length(), stage),
            GoTo(turns) => self.go_to(turns, stage),
            Confirm | Step => {
                self.playing = None;
                self.show_next(command == Step, stage);
            }
            Pause => self.play_or_pause(stage),
            Again => stage.watch(self.game().turn_leading_to(self.turns), false),
            PreviousGame => self.change_game(self.index.checked_sub(1), stage),
            NextGame => self.change_game(Some(self.index + 1), stage),
            Review => self.toggle_review(stage),
            Up | Down => self.go_to_slip(command == Down, stage),
            BetterLine => self.watch_better_line(stage),
            TakeOver if self.game().position_after(self.turns).winner().is_some() => {
                stage.tell("The game is over here: go back a turn first.")
            }
            TakeOver => return Next::TakeOver(Box::new(self.game().clone()), self.turns),
            Sow(_) | Touch(_) => stage.tell("This is a replay: c takes over from here."),
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn job(&self, _may_move: bool) -> Option<Job> {
        self.reviewing
            .as_ref()
            .filter(|reviewing| !reviewing.is_done)
            .map(|_| Job::Review(self.games[self.index].turns().collect()))
    }

    fn hear(&mut self, answer: Answer, last: bool, _stage: &mut Stage) {
        if let Answer::Review(review) = answer {
            self.reviewing = Some(Reviewing {
                known: Some(review),
                is_done: last,
            });
        }
    }

    fn wake_after(&self, stage: &Stage) -> Option<Duration> {
        self.playing
            .filter(|_| !stage.is_moving())
            .map(|rested| REST.saturating_sub(rested))
    }

    fn advance(&mut self, elapsed: Duration, stage: &mut Stage) -> bool {
        self.playing = self.playing.map(|rested| rested + elapsed);
        let is_due = self.playing.is_some_and(|rested| rested >= REST);
        if is_due {
            self.show_next(false, stage);
        }
        is_due
    }
}
