//! `chonka show`: a position as a diagram or as JSON.

use std::io::{self, Write};

use serde_json::json;

use super::args::Input;
use super::input;
use super::json::{seat, targets};
use crate::rules::{Hole, Player, Position};
use crate::words;

pub fn run(input: &Input, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
    let (position, resigned) = input::position(input)?;
    if json {
        let legal: Vec<_> = match resigned {
            Some(_) => Vec::new(),
            None => position.legal_holes().map(Hole::number).collect(),
        };
        let winner = resigned.map(Player::other).or(position.winner());
        let shown = json!({
            "position": position.to_string(),
            "winner": winner.map(seat),
            "legal": legal,
            "lines": targets(position),
        });
        return Ok(writeln!(out, "{shown}")?);
    }
    write_board(position, out)?;
    if let Some(loser) = resigned {
        writeln!(out, "{} wins: {loser} resigned.", loser.other())?;
    } else if let Some(mover) = position.mover() {
        writeln!(out, "{mover} to sow: {}", words::legal_holes(position))?;
    }
    Ok(())
}

/// The diagram, what it does not show, and the result if there is one.
pub fn write_board(position: Position, out: &mut dyn Write) -> io::Result<()> {
    let diagram = words::diagram(position).join("\n");
    writeln!(out, "{diagram}\n\nPosition: {position}")?;
    write_terms(position, out)?;
    if let Some(result) = words::game_result(position, None, &words::seats()) {
        writeln!(out, "{result}.")?;
    }
    Ok(())
}

/// The direction, the readings and any handicap.
pub fn write_terms(position: Position, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", words::conditions(position).join("\n"))?;
    if let Some(handicap) = position.handicap() {
        let south = handicap.line(Player::South);
        let north = handicap.line(Player::North);
        writeln!(out, "South needs {south}, and North {north}.")?;
    }
    Ok(())
}
