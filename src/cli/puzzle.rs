//! `chonka puzzle --json`: the next puzzles of a series, with their answers.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use crate::coach::{Puzzle, Series, Theme};
use crate::store::{Folder, PuzzleProgress, Settings};

pub fn run(seed: Option<u64>, theme: Option<Theme>, count: u32, out: &mut dyn Write) -> Result<()> {
    // The series of a seed owes nothing to the settings, so damage to them cannot stop it.
    let stored = match seed {
        Some(_) => PuzzleProgress::default(),
        None => Settings::read(&Folder::locate())?.puzzles,
    };
    let requests = Series::new(&stored, seed, theme).if_each_is_solved();
    let puzzles = requests
        .take(count as usize)
        .filter_map(|request| request.find(&|| false));
    let puzzles: Value = puzzles.map(|puzzle| as_json(&puzzle)).collect();
    writeln!(out, "{}", json!({ "puzzles": puzzles }))?;
    Ok(())
}

fn as_json(puzzle: &Puzzle) -> Value {
    let answer = &puzzle.question.answer.turn;
    json!({
        "position": answer.before().to_string(),
        "theme": puzzle.theme.to_string(),
        "hole": answer.played().hole.number(),
    })
}
