//! `chonka solve`: each hole's verdict and margin, and the fastest line.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::progress::Progress;
use super::show::{BySeat, lines, write_board, write_json};
use crate::host::deadline;
use crate::narrate;
use crate::rules::{Hole, Move, Position};
use crate::solver::{Analysis, Outcome, Verdict, analyse};

#[derive(Serialize)]
struct Solved {
    position: String,
    holes: Vec<SolvedHole>,
    line: Vec<String>,
    lines: Option<BySeat<u8>>,
}

#[derive(Serialize)]
struct SolvedHole {
    hole: u8,
    result: &'static str,
    turns: Option<u8>,
    margin: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<i16>,
}

impl SolvedHole {
    fn new(&(hole, verdict): &(Hole, Verdict)) -> Self {
        let result = match verdict.outcome() {
            Some(Outcome::Win) => "win",
            Some(Outcome::Loss) => "loss",
            None => "unknown",
        };
        let estimate = if let Verdict::Estimate { lead, .. } = verdict {
            Some(lead)
        } else {
            None
        };
        Self {
            hole: hole.number(),
            result,
            turns: verdict.turns(),
            margin: verdict.margin(),
            estimate,
        }
    }
}

pub fn run(position: Position, time: Duration, json: bool, out: &mut dyn Write) -> io::Result<()> {
    let mut progress = Progress::start();
    let analysis = analyse(position, &deadline(Some(time)), &mut |known| {
        let holes =
            |has: fn(Verdict) -> bool| known.holes.iter().filter(|hole| has(hole.1)).count();
        progress.show(&format!(
            "Solving: {} of {} holes proven, {} with margins, {} with turns",
            holes(|verdict| verdict.outcome().is_some()),
            known.holes.len(),
            holes(|verdict| verdict.margin().is_some()),
            holes(|verdict| verdict.turns().is_some()),
        ));
    });
    drop(progress);
    if json {
        let holes = analysis.holes.iter().map(SolvedHole::new).collect();
        let line = analysis.line.iter().map(Move::to_string).collect();
        return write_json(
            &Solved {
                position: position.to_string(),
                holes,
                line,
                lines: lines(position),
            },
            out,
        );
    }
    write_board(position, out)?;
    write_table(&analysis, out)
}

fn write_table(analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    let Some(player) = analysis.position.mover() else {
        return Ok(());
    };
    writeln!(out, "\n{player} to sow:")?;
    for &(hole, verdict) in &analysis.holes {
        let is_best = analysis.is_best(verdict);
        writeln!(
            out,
            "{} {} {}",
            if is_best { '*' } else { ' ' },
            Move { player, hole },
            narrate::verdict(verdict)
        )?;
    }
    if let Some(hint) = narrate::hint(analysis) {
        writeln!(out, "\n{hint}")?;
    }
    if !analysis.line.is_empty() {
        writeln!(out, "Fastest line: {}", narrate::moves(&analysis.line))?;
    }
    if !analysis.is_complete() {
        writeln!(
            out,
            "Time ran out before all was proven; --time allows more."
        )?;
    }
    Ok(())
}
