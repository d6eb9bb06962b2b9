//! `chonka show`: a position for the eye or for a program.

use std::io::{self, Write};

use serde::Serialize;

use crate::narrate;
use crate::rules::{Hole, Player, Position};

#[derive(Serialize)]
struct Shown {
    position: String,
    winner: Option<String>,
    legal: Vec<u8>,
}

pub fn run(position: Position, json: bool, out: &mut dyn Write) -> io::Result<()> {
    if json {
        let legal = position.legal_holes().map(Hole::number).collect();
        return write_json(
            &Shown {
                position: position.to_string(),
                winner: position.winner().map(seat),
                legal,
            },
            out,
        );
    }
    write_board(position, out)?;
    if let Some(mover) = position.mover() {
        writeln!(out, "{mover} to sow: {}", narrate::legal_holes(position))?;
    }
    Ok(())
}

/// The diagram, what it does not show, and the result if there is one.
pub fn write_board(position: Position, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{}\n\nPosition: {position}",
        narrate::diagram(position).join("\n")
    )?;
    writeln!(out, "{}", narrate::conditions(position).join("\n"))?;
    narrate::game_result(position, &narrate::seats())
        .map_or(Ok(()), |result| writeln!(out, "{result}"))
}

/// A player as JSON names them.
pub fn seat(player: Player) -> String {
    player.to_string().to_lowercase()
}

pub fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
