//! `chonka review`: the race of the two tachi, who held the win, and the turns that gave it away.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::args::SavedGame;
use super::input::saved_game;
use super::progress::Progress;
use super::show::{seat, write_json};
use crate::host::deadline;
use crate::model::{Game, Match};
use crate::narrate;
use crate::rules::{HALF, Move, Pit, Player, Position, Turn};
use crate::solver::{Job, Review, Slip, review};

const BAR_WIDTH: usize = 20;

#[derive(Serialize)]
struct Reviewed {
    game: usize,
    winner: Option<String>,
    complete: bool,
    holder: Option<String>,
    turns: Vec<ReviewedTurn>,
    slips: Vec<ReviewedSlip>,
}

#[derive(Serialize)]
struct ReviewedTurn {
    turn: usize,
    #[serde(rename = "move")]
    played: String,
    south: u8,
    north: u8,
    holder: Option<String>,
    hinted: bool,
}

#[derive(Serialize)]
struct ReviewedSlip {
    turn: usize,
    #[serde(rename = "move")]
    played: String,
    better: Vec<BetterHole>,
    line: Vec<String>,
}

#[derive(Serialize)]
struct BetterHole {
    hole: u8,
    turns: Option<u8>,
}

pub fn run(saved: &SavedGame, json: bool, out: &mut dyn Write) -> Result<()> {
    let (contest, index) = saved_game(saved)?;
    let game = contest.game_at(index);
    let turns: Vec<Turn> = game.turns().collect();
    let mut progress = Progress::start();
    let found = review(&turns, &deadline(Some(Job::REVIEW_TIME)), &mut |known| {
        progress.show(&format!(
            "Reviewing: {} of {} positions proven",
            known.holders.iter().flatten().count(),
            known.holders.len()
        ));
    });
    drop(progress);
    if json {
        write_json(&reviewed(game, index + 1, &found), out)
    } else {
        write_text(&contest, index, &found, out)
    }?;
    Ok(())
}

fn tachi(position: Position) -> [u8; 2] {
    Player::BOTH.map(|player| position.shells(Pit::Tachi(player)))
}

fn reviewed(game: &Game, number: usize, review: &Review) -> Reviewed {
    let turns = game.entries().iter().zip(1..).map(|(entry, turn)| {
        let [south, north] = tachi(game.position_after(turn));
        ReviewedTurn {
            turn,
            played: entry.played().to_string(),
            south,
            north,
            holder: review.holder(turn).map(seat),
            hinted: entry.hinted,
        }
    });
    let slip = |slip: &Slip| ReviewedSlip {
        turn: slip.turn + 1,
        played: slip.played.to_string(),
        better: slip
            .better
            .iter()
            .map(|&(hole, turns)| BetterHole {
                hole: hole.number(),
                turns,
            })
            .collect(),
        line: slip.line.iter().map(Move::to_string).collect(),
    };
    Reviewed {
        game: number,
        winner: game.position().winner().map(seat),
        complete: review.complete,
        holder: review.holder(0).map(seat),
        turns: turns.collect(),
        slips: review.slips.iter().map(slip).collect(),
    }
}

fn write_text(
    contest: &Match,
    index: usize,
    review: &Review,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (game, names) = (contest.game_at(index), contest.seats_at(index).names());
    let result = narrate::game_result(game.position(), &names)
        .map_or("unfinished".to_owned(), |result| result.headline);
    writeln!(
        out,
        "{} v {}, {}: {result}.\n",
        names.south,
        names.north,
        narrate::game_label(index + 1, contest.setup.best_of)
    )?;
    writeln!(
        out,
        "Turn Move {:>wide$} | {:wide$} Win held by",
        "South's tachi",
        "North's tachi",
        wide = BAR_WIDTH + 3
    )?;
    for turn in 0..=game.entries().len() {
        let entry = turn.checked_sub(1).map(|index| &game.entries()[index]);
        let played = entry.map_or("   start".to_owned(), |entry| {
            format!("{turn:>4}  {}", entry.played())
        });
        let [south, north] = tachi(game.position_after(turn));
        let [left, right] = [south, north].map(|shells| {
            "#".repeat((usize::from(shells.min(HALF)) * BAR_WIDTH).div_ceil(HALF.into()))
        });
        let holder = review
            .holder(turn)
            .map_or("unproven".to_owned(), |player| player.to_string());
        let slip = if review.slipped_into(turn) {
            "  <- slip"
        } else {
            ""
        };
        let hinted = if entry.is_some_and(|entry| entry.hinted) {
            "  (hint)"
        } else {
            ""
        };
        writeln!(
            out,
            "{played}  {left:>BAR_WIDTH$} {south:>2} | {north:<2} {right:BAR_WIDTH$} {holder}{slip}{hinted}"
        )?;
    }
    writeln!(out)?;
    for slip in &review.slips {
        writeln!(out, "{}", narrate::slip(slip))?;
        if !slip.line.is_empty() {
            writeln!(out, "  Better line: {}", narrate::moves(&slip.line))?;
        }
    }
    writeln!(
        out,
        "{}",
        narrate::review_summary(review, game.position().winner().is_some(), &names)
    )?;
    if !review.complete {
        writeln!(out, "Time ran out before all was proven.")?;
    }
    Ok(())
}
