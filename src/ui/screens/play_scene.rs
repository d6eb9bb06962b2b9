//! What the match looks like in each of its phases.

use super::play::{Hint, Play};
use crate::model::Score;
use crate::narrate;
use crate::rules::{Capture, Goal, Move, Player};
use crate::series::{Phase, Series};
use crate::ui::keys::Command::{self, *};
use crate::ui::keys::SOW;
use crate::ui::legacy::scene::{Note, Paragraph, Scene, Tone};
use crate::ui::legacy::view::board_names;
use crate::ui::stage::{Stage, preview};

const ARROWS: &[Command] = &[Left, Right];

impl Play {
    pub(super) fn describe(&self, stage: &Stage) -> Scene {
        let series = self.offer.as_ref().unwrap_or(&self.series);
        let mut scene = stage.scene(series.game(), series.game().entries().len());
        match series.phase() {
            _ if stage.is_moving() => {}
            _ if self.offer.is_some() => offer(series, &mut scene),
            Phase::Direction(starter) => self.start(starter, &mut scene),
            Phase::Turn(player) => self.turn(player, stage, &mut scene),
            Phase::Won(_) => ending(series, &mut scene),
        }
        // The score must not give the ending away while the last shells still move.
        let settled_games = series
            .games()
            .take(series.game_number() - usize::from(stage.is_moving()));
        let wins = Score::of(settled_games, None).wins;
        let best_of = series.setup.best_of;
        scene.title = vec![
            narrate::game_label(series.game_number(), best_of),
            narrate::direction(scene.board.direction).to_owned(),
        ];
        if best_of.is_some() || series.game_number() > 1 {
            scene
                .title
                .insert(0, format!("South {}-{} North", wins.south, wins.north));
        }
        scene
    }

    fn start(&self, starter: Player, scene: &mut Scene) {
        let game = self.series.game();
        scene.board.direction = self.direction;
        scene.board.plaque = Some(narrate::direction(self.direction).to_owned());
        scene.seats[starter].status = Some("starts");
        scene.recap = None;
        if scene.message.is_empty() {
            scene.say(
                Tone::Of(starter),
                format!("{}, which way shall we sow?", board_names(game)[starter]),
            );
        }
        scene.message.push(Paragraph::Directions(self.direction));
        if self.offers_tutorial {
            scene.say(
                Tone::Strong,
                "New to Chonka? Press t to learn it in three minutes.",
            );
        } else if self.series.game_number() > 1 {
            scene.say(
                Tone::Plain,
                narrate::standing(self.series.score(), &board_names(game)),
            );
        }
        let readings = self.series.position().readings();
        let summary = [
            self.series
                .setup
                .best_of
                .map_or("Open score".to_owned(), |games| format!("Best of {games}"))
                .as_str(),
            if readings.goal == Goal::Half {
                "first to 49 wins"
            } else {
                "an empty row wins"
            },
            if readings.capture == Capture::EitherRow {
                "capture in either row"
            } else {
                "capture only the opponent's"
            },
            "o changes these",
        ]
        .join(" · ");
        scene.say(Tone::Quiet, summary);
        scene.footer = vec![
            (&[Confirm], "begin"),
            (ARROWS, "direction"),
            (&[Options], "names & options"),
            (&[Tutorial], "tutorial"),
        ];
        if self.offers_tutorial {
            scene.footer[1..].rotate_right(1);
        }
    }

    fn turn(&self, player: Player, stage: &Stage, scene: &mut Scene) {
        let (game, position) = (self.series.game(), self.series.position());
        if let Some(pass) = game
            .last_turn()
            .and_then(|turn| narrate::pass(&turn, &board_names(game)))
        {
            scene.say(Tone::Alert, pass);
            scene.recap = None;
        }
        if self.series.setup.seats.is_computer(player) {
            scene.seats[player].status = Some("is thinking");
            scene.footer = vec![(&[Undo], "undo"), (&[Options], "options")];
            return;
        }
        if self.browsing || self.hint.is_some() {
            scene.recap = None;
        }
        self.hint
            .iter()
            .for_each(|hint| show_hint(hint, player, scene));
        if let Some(turn) = self
            .cursor
            .hole(position)
            .and_then(|hole| position.trace(hole).ok())
        {
            scene.board.cursor = Some(turn.played().pit());
            let words = preview(&turn, stage.settings.previews.south, &mut scene.board);
            scene.say(
                Tone::Plain,
                words.unwrap_or_else(|| "Choose a hole to sow.".to_owned()),
            );
        }
        scene.corner = format!(
            "preview {} · {}",
            stage.settings.previews.south.name(),
            scene.corner
        );
        scene.footer = vec![
            (&[SOW], "sow"),
            (&[Undo], "undo"),
            (&[Hint], "hint"),
            (&[Again], "again"),
            (&[Preview], "preview"),
            (&[Options], "options"),
            (&[Slower, Faster], "speed"),
            (&[Replay], "replay"),
        ];
        if !game.undone().is_empty() {
            scene.footer.insert(2, (&[Redo], "redo"));
        }
    }
}

fn offer(series: &Series, scene: &mut Scene) {
    scene.recap = None;
    scene.message.insert(
        0,
        Paragraph::Text(Tone::Strong, "Resume this unfinished match?".to_owned()),
    );
    scene.say(
        Tone::Plain,
        narrate::progress(series, &board_names(series.game())) + ".",
    );
    scene.say(Tone::Quiet, "It stays saved if you start a new one.");
    scene.footer = vec![(&[Confirm], "resume"), (&[NewMatch], "new match")];
}

fn show_hint(hint: &Hint, player: Player, scene: &mut Scene) {
    let sentence = hint.known.as_ref().and_then(narrate::hint);
    let sentence = match (sentence, hint.is_done) {
        (Some(sentence), true) => sentence,
        (Some(sentence), false) => sentence + " Solving...",
        (None, true) => "Nothing could be proven in time.".to_owned(),
        (None, false) => "Solving...".to_owned(),
    };
    scene.say(Tone::Strong, sentence);
    let Some(analysis) = &hint.known else { return };
    for &(hole, verdict) in &analysis.holes {
        let best = analysis.is_best(verdict);
        scene
            .board
            .notes
            .push((Move { player, hole }.pit(), Note::Verdict { verdict, best }));
    }
}

fn ending(series: &Series, scene: &mut Scene) {
    let (names, score) = (board_names(series.game()), series.score());
    let Some(result) = narrate::game_result(series.position(), &names) else {
        return;
    };
    scene.recap = None;
    scene.say(Tone::Of(result.winner), result.to_string());
    let standing = narrate::standing(score, &names);
    if score.result().is_some() {
        scene.board.plaque = Some(format!("★ {} ★", standing.trim_end_matches(['!', '.'])));
        scene.message.insert(
            scene.message.len() - 1,
            Paragraph::Text(Tone::Strong, standing),
        );
    } else {
        scene.board.plaque = Some(format!("★ {} ★", result.headline));
        scene.say(
            Tone::Plain,
            format!("{standing} Press e to see where this game was won."),
        );
    }
    let next = if series.is_unfinished() {
        "next game"
    } else {
        "rematch"
    };
    scene.footer = vec![
        (&[Confirm], next),
        (&[Review], "review"),
        (&[Replay], "replay"),
        (&[Undo], "undo"),
        (&[NewMatch], "new match"),
    ];
}
