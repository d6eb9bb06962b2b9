//! What the game, the replay and the tutorial share: the animation, its controls, and the scene of
//! a game at some turn.

use std::time::Duration;

use super::keys::Command;
use super::legacy::animation::Animation;
use super::legacy::scene::{Board, Hand, LogLine, Mark, Note, Prompt, Scene, Seat, Tone};
use super::legacy::view::board_names;
use crate::model::Game;
use crate::narrate::{self, Names};
use crate::rules::{Action, ByPlayer, Ending, Pit, Position, Turn};
use crate::settings::{Preview, Settings, Speed};

#[derive(Clone, Debug)]
pub struct Stage {
    pub settings: Settings,
    /// Shown until the next key.
    pub notices: Vec<String>,
    /// Always of the last turn that the screen shows.
    animation: Option<Animation>,
}

impl Stage {
    pub fn new(settings: Settings, notices: Vec<String>) -> Self {
        Self {
            settings,
            notices,
            animation: None,
        }
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.notices.push(notice.into());
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some()
    }

    /// Shows a turn that was just played, at the players' speed.
    pub fn animate(&mut self, turn: Turn) {
        self.animation =
            (self.settings.speed != Speed::Instant).then(|| Animation::new(turn, false));
    }

    /// Shows a turn that someone asked to see, whatever the speed.
    pub fn watch(&mut self, turn: Option<Turn>, paused: bool) {
        match turn {
            Some(turn) => self.animation = Some(Animation::new(turn, paused)),
            None => self.tell("There is no turn to watch."),
        }
    }

    pub fn stop(&mut self) {
        self.animation = None;
    }

    /// Lets time pass, and says whether the picture changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let changed = self
            .animation
            .as_mut()
            .is_some_and(|animation| animation.advance(elapsed, self.settings.speed));
        self.animation
            .take_if(|animation| animation.step().is_none());
        changed
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.animation.as_ref()?.wake_after(self.settings.speed)
    }

    /// Obeys a command about pace or the moving shells, and says whether it was one.
    pub fn control(&mut self, command: Command) -> bool {
        match (command, &mut self.animation) {
            (Command::Slower | Command::Faster, _) => {
                let index = self.settings.speed as usize;
                let index = if command == Command::Faster {
                    index + 1
                } else {
                    index.saturating_sub(1)
                };
                self.settings.speed = Speed::ALL[index.min(Speed::ALL.len() - 1)];
                self.animation
                    .take_if(|_| self.settings.speed == Speed::Instant);
                self.tell(format!("Speed: {}.", self.settings.speed.name()));
            }
            (Command::Skip | Command::Back, Some(_)) => self.stop(),
            (Command::Pause, Some(animation)) => animation.paused ^= true,
            (Command::Step, Some(animation)) => {
                animation.paused = true;
                animation.next_step();
                self.animation
                    .take_if(|animation| animation.step().is_none());
            }
            (Command::Sow(_) | Command::Touch(_) | Command::Confirm, Some(animation)) => {
                animation.interrupted = true
            }
            // A skip that comes just too late needs no answer.
            (Command::Skip, None) => {}
            _ => return false,
        }
        true
    }

    /// A game after so many turns or, while shells move, part of the way through the last of them.
    pub fn scene(&self, game: &Game, turns: usize) -> Scene {
        let turns = turns.saturating_sub(self.is_moving().into());
        let (position, names) = (game.position_after(turns), board_names(game));
        let last = game.turn_leading_to(turns);
        let status = |player| match position.winner() {
            Some(winner) => (winner == player).then_some("wins"),
            None => (position.mover() == Some(player)).then_some(if self.is_moving() {
                "is sowing"
            } else {
                "to sow"
            }),
        };
        let mut scene = Scene {
            title: Vec::new(),
            corner: format!("speed {}", self.settings.speed.name()),
            seats: ByPlayer::from_fn(|player| Seat {
                name: narrate::names(game)[player].clone(),
                status: status(player),
            }),
            board: board(position),
            message: Vec::new(),
            recap: None,
            read_on: None,
            log: Some(
                game.turns()
                    .zip(game.entries())
                    .take(turns)
                    .map(|(turn, entry)| log_line(&turn, entry.hinted, &names))
                    .collect(),
            ),
            chart: None,
            footer: Vec::new(),
        };
        match &self.animation {
            Some(animation) => show_step(animation, &mut scene),
            None => scene.board.marks = last.as_ref().map(marks).unwrap_or_default(),
        }
        self.notices
            .iter()
            .for_each(|notice| scene.say(Tone::Alert, notice));
        if !self.is_moving() && self.notices.is_empty() {
            scene.recap = scene
                .log
                .as_ref()
                .and_then(|log| Some(log.last()?.text.clone()));
        }
        scene
    }

    pub fn next_preview(&mut self) {
        self.settings.previews.south =
            Preview::ALL[(self.settings.previews.south as usize + 1) % Preview::ALL.len()];
        self.settings.previews.north = self.settings.previews.south;
        self.tell(format!("Preview: {}.", self.settings.previews.south.name()));
    }
}

fn board(position: Position) -> Board {
    Board {
        counts: position.counts(),
        direction: position.direction(),
        readings: position.readings(),
        mover: position.mover(),
        cursor: None,
        hand: None,
        notes: Vec::new(),
        marks: Vec::new(),
        plaque: None,
    }
}

fn log_line(turn: &Turn, hinted: bool, names: &Names) -> LogLine {
    let parts = [
        Some(narrate::turn(turn, names)),
        hinted.then(|| "(hint)".to_owned()),
        narrate::pass(turn, names),
    ];
    LogLine {
        played: turn.played(),
        banked: turn.banked(),
        text: parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
        slip: false,
    }
}

fn marks(turn: &Turn) -> Vec<(Pit, Mark)> {
    let mut marks = vec![
        (turn.played().pit(), Mark::Start),
        (turn.last_pit(), Mark::End),
    ];
    if let Ending::Capture {
        opposite: Some(pit),
        ..
    } = turn.ending()
    {
        marks.push((pit, Mark::Taken));
    }
    marks
}

fn show_step(animation: &Animation, scene: &mut Scene) {
    const MOVING: [Prompt; 4] = [
        (&[Command::Skip], "skip"),
        (&[Command::Pause], "pause"),
        (&[Command::Step], "step"),
        (&[Command::Slower, Command::Faster], "speed"),
    ];
    let Some(step) = animation.step() else { return };
    let played = animation.turn.played();
    scene.board.counts = step.counts;
    scene.board.hand = Some(Hand {
        player: played.player,
        pit: step.pit,
        shells: step.hand,
        action: step.action,
    });
    scene.board.marks = vec![(played.pit(), Mark::Start)];
    let tone = if step.action == Action::Drop {
        Tone::Plain
    } else {
        Tone::Strong
    };
    scene.say(tone, narrate::step(&animation.turn, &step, animation.lap()));
    scene.footer = MOVING.into();
    if animation.paused {
        scene.say(Tone::Alert, "Paused: p plays on, . steps, s skips.");
        scene.footer[1].1 = "play";
    } else if animation.interrupted {
        scene.say(Tone::Alert, "Wait for the shells, or skip with s.");
    }
}

/// Marks on the board what a turn would do, and gives that in words.
pub fn preview(turn: &Turn, preview: Preview, board: &mut Board) -> Option<String> {
    match preview {
        Preview::Off => None,
        Preview::FirstLap => {
            let last = turn.laps().first()?.last;
            let sequel = match turn.ending() {
                _ if turn.laps().len() > 1 => "relay",
                Ending::Tachi => "tachi",
                Ending::Capture { .. } => "capture",
            };
            board.notes.push((last, Note::Lands(sequel)));
            Some(narrate::first_lap(turn))
        }
        Preview::WholeTurn => {
            let changed =
                Pit::all().filter(|&pit| turn.after().shells(pit) != turn.before().shells(pit));
            board
                .notes
                .extend(changed.map(|pit| (pit, Note::Becomes(turn.after().shells(pit)))));
            Some(narrate::whole_turn(turn))
        }
    }
}
