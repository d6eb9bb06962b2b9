//! `chonka puzzle --json`: the next puzzles of a series, with their answers.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use crate::coach::{Puzzle, Puzzler, Series, Theme};
use crate::game::{HandicapRule, Name};
use crate::rules::Player;
use crate::store::{Folder, Library, Settings};

/// A seed gives everyone the same series, whatever their name.
pub fn puzzler(seed: Option<u64>, player: Option<&str>) -> Puzzler {
    let name = player.and_then(|text| Name::new(Player::South, text));
    match (seed, name) {
        (Some(seed), _) => Puzzler::Seed(seed),
        (None, Some(name)) => Puzzler::Person(name),
        (None, None) => Puzzler::Guest,
    }
}

pub fn run(puzzler: Puzzler, theme: Option<Theme>, count: u32, out: &mut dyn Write) -> Result<()> {
    let folder = Folder::locate();
    // The series of a seed owes nothing to the settings, so damage to them cannot stop it.
    let settings = match puzzler {
        Puzzler::Seed(_) => Settings::default(),
        Puzzler::Guest | Puzzler::Person(_) => Settings::read(&folder)?,
    };
    let series = Series::new(puzzler, theme, &settings, &Library::new(folder));
    let puzzles = series.if_each_is_solved().take(count as usize);
    let puzzles: Value = puzzles.map(|puzzle| as_json(&puzzle)).collect();
    writeln!(out, "{}", json!({ "puzzles": puzzles }))?;
    Ok(())
}

fn as_json(puzzle: &Puzzle) -> Value {
    let answer = &puzzle.question.answer.turn;
    json!({
        "position": answer.before().to_string(),
        "handicap": HandicapRule::Fixed(answer.before().handicap()).to_string(),
        "theme": puzzle.theme.to_string(),
        "hole": answer.played().hole.number(),
    })
}
