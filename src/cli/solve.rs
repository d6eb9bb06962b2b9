//! `chonka solve`: each hole's verdict and margin, and how best play goes on.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::json::{moves, targets};
use super::show::write_board;
use crate::coach::Hint;
use crate::rules::{Hole, Move, Position};
use crate::solver::{Analysis, Outcome, Verdict, analyse, deadline};
use crate::words;

/// An answer that comes sooner needs no news.
const QUIET_TIME: Duration = Duration::from_secs(1);
const NOT_THE_SCORE: &str = "These figures assume best play, and are not the final score.";
const OUT_OF_TIME: &str = "Time ran out before all was proven. Use --time to allow more.";

/// Solves a position for at most `time`, and prints what is known by then.
pub fn run(position: Position, time: Duration, json: bool, out: &mut dyn Write) -> io::Result<()> {
    let analysis = analyse_with_progress(position, time);
    if json {
        let solved = json!({
            "position": position.to_string(),
            "holes": analysis.holes.iter().map(hole_as_json).collect::<Value>(),
            "line": moves(&analysis.line),
            "lines": targets(position),
        });
        return writeln!(out, "{solved}");
    }
    write_board(position, out)?;
    write_table(&analysis, out)
}

fn hole_as_json(&(hole, verdict): &(Hole, Verdict)) -> Value {
    let result = match verdict.outcome() {
        Some(Outcome::Win) => "win",
        Some(Outcome::Loss) => "loss",
        None => "unknown",
    };
    let mut solved = json!({
        "hole": hole.number(),
        "result": result,
        "turns": verdict.turns(),
        "margin": verdict.margin(),
    });
    if let Verdict::Estimate { lead, .. } = verdict {
        solved["estimate"] = lead.into();
    }
    solved
}

/// Tells each verdict of a long search as it is found, on stderr to keep it apart from the answer.
fn analyse_with_progress(position: Position, time: Duration) -> Analysis {
    let began = Instant::now();
    let mut told = Vec::new();
    analyse(position, &deadline(time), &mut |known| {
        if began.elapsed() < QUIET_TIME {
            return;
        }
        let Some(player) = position.mover() else {
            return;
        };
        for &(hole, verdict) in &known.holes {
            if verdict.outcome().is_some() && !told.contains(&hole) {
                told.push(hole);
                let seconds = began.elapsed().as_secs();
                let played = Move { player, hole };
                let verdict = words::verdict(verdict);
                writeln!(io::stderr(), "{seconds:>4} s  {played} {verdict}").ok();
            }
        }
    })
}

fn write_table(analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    let Some(player) = analysis.position.mover() else {
        return Ok(());
    };
    writeln!(out, "\n{player} to sow:")?;
    for &(hole, verdict) in &analysis.holes {
        let star = if analysis.is_best(verdict) { '*' } else { ' ' };
        let played = Move { player, hole };
        let verdict = words::verdict(verdict);
        writeln!(out, "{star} {played} {verdict}")?;
    }
    if analysis
        .verdicts()
        .any(|verdict| verdict.margin().is_some())
    {
        writeln!(out, "{NOT_THE_SCORE}")?;
    }
    let hint = words::hint(Hint::of(analysis).as_ref(), &words::seats());
    writeln!(out, "\n{}", hint.join("\n"))?;
    if !analysis.line.is_empty() {
        writeln!(out, "Best line: {}", words::moves(&analysis.line))?;
    }
    if !analysis.is_complete() {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}
