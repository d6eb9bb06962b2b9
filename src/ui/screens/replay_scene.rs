//! What the replay and the review look like.

use super::replay::Replay;
use crate::narrate;
use crate::rules::{ByPlayer, Move, Pit};
use crate::solver::{Outcome, Review, Slip, Verdict};
use crate::ui::keys::Command::*;
use crate::ui::legacy::scene::{Chart, Column, Note, Prompt, Scene, Tone};
use crate::ui::legacy::view::board_names;
use crate::ui::stage::Stage;

impl Replay {
    pub(super) fn describe(&self, stage: &Stage) -> Scene {
        let mut scene = stage.scene(self.game(), self.turns);
        let kind = match (&self.detour, &self.reviewing) {
            (Some(_), _) => "better line",
            (None, Some(_)) => "review",
            (None, None) => "replay",
        };
        scene.title = vec![
            kind.to_owned(),
            format!("after turn {} of {}", self.turns, self.length()),
            narrate::game_label(self.index + 1, None),
            narrate::direction(scene.board.direction).to_owned(),
        ];
        if self.reviewing.is_some() && self.detour.is_none() {
            scene.chart = Some(self.chart());
        }
        for slip in self.review().iter().flat_map(|review| &review.slips) {
            scene
                .log
                .iter_mut()
                .filter_map(|log| log.get_mut(slip.turn))
                .for_each(|line| line.slip = true);
        }
        if !stage.is_moving() {
            self.explain(&mut scene);
            scene.footer = self.prompts();
        }
        scene
    }

    fn chart(&self) -> Chart {
        let review = self.review();
        let column = |turns: usize| Column {
            tachi: ByPlayer::from_fn(|player| {
                self.game().position_after(turns).shells(Pit::Tachi(player))
            }),
            holder: review.and_then(|review| review.holder(turns)),
            slip: review.is_some_and(|review| turns > 0 && review.slip(turns - 1).is_some()),
        };
        Chart {
            columns: (0..=self.length()).map(column).collect(),
            current: self.turns,
        }
    }

    fn explain(&self, scene: &mut Scene) {
        let (game, names) = (self.game(), board_names(self.game()));
        let position = game.position_after(self.turns);
        let result = narrate::game_result(position, &names);
        scene.board.plaque = result
            .as_ref()
            .map(|result| format!("★ {} ★", result.headline));
        scene.board.cursor = game
            .entries()
            .get(self.turns)
            .map(|entry| entry.played().pit());
        if let Some(reviewing) = self.reviewing.as_ref().filter(|_| self.detour.is_none()) {
            scene.recap = None;
            match (self.slip(), self.review()) {
                (Some(slip), Some(review)) if slip.turn == self.turns => {
                    show_slip(review, slip, scene)
                }
                (_, Some(review)) => self.show_review(review, scene),
                (_, None) => {}
            }
            if !reviewing.is_done {
                scene.say(Tone::Quiet, "Solving...");
            }
        } else if let Some(result) = result {
            scene.recap = None;
            scene.say(Tone::Of(result.winner), result.to_string());
        } else if let Some(next) = game.entries().get(self.turns) {
            scene.say(
                Tone::Plain,
                format!(
                    "Next: {} sows {}.",
                    names[next.played().player],
                    next.played()
                ),
            );
        } else {
            scene.say(Tone::Plain, "The game has come no further.");
        }
        let comments = self
            .turns
            .checked_sub(1)
            .map_or(&game.comments, |last| &game.entries()[last].comments);
        comments
            .iter()
            .for_each(|comment| scene.say(Tone::Quiet, format!("\"{comment}\"")));
    }

    fn show_review(&self, review: &Review, scene: &mut Scene) {
        let names = board_names(self.game());
        if self.turns == self.length() {
            scene.say(
                Tone::Strong,
                narrate::review_summary(review, self.game().position().winner().is_some(), &names),
            );
        } else {
            let holder = review.holder(self.turns);
            let text = holder.map_or("Who holds the win is unproven.".to_owned(), |holder| {
                format!("{} holds the win after turn {}.", names[holder], self.turns)
            });
            scene.say(holder.map_or(Tone::Plain, Tone::Of), text);
        }
        if let Some(slip) = self.slip() {
            scene.say(Tone::Plain, narrate::turn_cost(review, slip.turn));
        }
    }

    /// A small window has room for about three.
    fn prompts(&self) -> Vec<Prompt> {
        let is_reviewing = self.reviewing.is_some() && self.detour.is_none();
        let is_at_slip = self.slip().is_some_and(|slip| slip.turn == self.turns);
        let prompts: [(bool, Prompt); 10] = [
            (self.is_visit || self.detour.is_some(), (&[Back], "back")),
            (is_at_slip, (&[BetterLine], "better line")),
            (is_reviewing, (&[Up, Down], "slips")),
            (true, (&[Left, Right], "turn")),
            (
                self.slip().is_some() && !is_at_slip,
                (&[BetterLine], "better line"),
            ),
            (
                !is_at_slip,
                (
                    &[Pause],
                    if self.playing.is_some() {
                        "pause"
                    } else {
                        "play"
                    },
                ),
            ),
            (self.reviewing.is_none(), (&[Review], "review")),
            (true, (&[TakeOver], "take over")),
            (self.games.len() > 1, (&[PreviousGame, NextGame], "game")),
            (true, (&[First, Last], "ends")),
        ];
        prompts
            .into_iter()
            .filter_map(|(applies, prompt)| applies.then_some(prompt))
            .collect()
    }
}

fn show_slip(review: &Review, slip: &Slip, scene: &mut Scene) {
    scene.say(Tone::Alert, narrate::turn_cost(review, slip.turn));
    if !slip.line.is_empty() {
        scene.say(
            Tone::Plain,
            format!("Better line: {}", narrate::moves(&slip.line)),
        );
    }
    scene.board.notes.push((slip.played.pit(), Note::Slip));
    for (rank, &(hole, turns)) in slip.better.iter().enumerate() {
        let verdict = Verdict::Proven {
            outcome: Outcome::Win,
            turns,
            margin: None,
        };
        scene.board.notes.push((
            Move {
                hole,
                ..slip.played
            }
            .pit(),
            Note::Verdict {
                verdict,
                best: rank == 0,
            },
        ));
    }
}
