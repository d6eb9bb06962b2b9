//! `chonka games`: the saved matches, the latest first.

use std::io::{BufWriter, Write};

use anyhow::{Result, bail};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::complain;
use super::json::by_seat;
use crate::game::text::{is_control_code, spell_out};
use crate::rules::Player;
use crate::store::{Folder, Listing, Summary, printable};
use crate::words;

const HEADINGS: [&str; 6] = ["#", "Played", "Players", "Score", "State", "File"];
const PLAYERS_COLUMN: usize = 2;

/// A match, and its number in the whole list.
type Row<'a> = (usize, &'a Summary);

pub fn run(player: Option<&str>, json: bool, out: &mut dyn Write) -> Result<()> {
    let folder = Folder::locate();
    let listing = Listing::read(&folder, Vec::new());
    if let Some(failure) = &listing.failure {
        bail!("the saved matches cannot be read: {failure}");
    }
    for summary in &listing.matches {
        if let Err(damage) = &summary.details {
            complain(&damage.to_string());
        }
    }
    let rows = listing.rows_of(player.unwrap_or_default());
    let mut out = BufWriter::new(out);
    if json {
        write_json(&rows, &mut out)?;
    } else if listing.matches.is_empty() {
        let folder = printable(folder.root()?);
        writeln!(out, "No saved matches yet. They will be kept in {folder}.")?;
    } else if let Some(name) = player
        && rows.is_empty()
    {
        let name = spell_out(name);
        writeln!(out, "No saved match has a player called {name}.")?;
    } else {
        write_table(&rows, &mut out)?;
    }
    Ok(out.flush()?)
}

/// What a damaged file cannot tell is null.
fn as_json(&(number, summary): &Row) -> Value {
    let details = summary.details.as_ref().ok();
    let computer = details.and_then(|details| details.pair.computer());
    json!({
        "number": number,
        "path": summary.id.path.to_string_lossy(),
        "played": summary.played(),
        "south": details.map(|details| details.pair.name(Player::South)),
        "north": details.map(|details| details.pair.name(Player::North)),
        "score": details.map(|details| by_seat(|seat| details.score.wins[seat])),
        "finished": details.is_some_and(|details| details.is_finished),
        "state": summary.state(),
        "level": computer.map(|(_, level)| level.to_string()),
    })
}

/// A path must stay exact, and JSON by itself leaves some control codes in one unescaped.
fn write_json(rows: &[Row], out: &mut impl Write) -> Result<()> {
    let matches: Value = rows.iter().map(as_json).collect();
    for c in json!({ "matches": matches }).to_string().chars() {
        if is_control_code(c) {
            write!(out, "\\u{:04x}", u32::from(c))?;
        } else {
            write!(out, "{c}")?;
        }
    }
    Ok(writeln!(out)?)
}

fn cells(&(number, summary): &Row) -> [String; 6] {
    let [score, players] = match &summary.details {
        Ok(details) => words::pairing(details, &details.pair.names()),
        Err(_) => ["-", "-"].map(str::to_owned),
    };
    let played = summary.played();
    let state = summary.state().to_owned();
    let file = printable(&summary.id.path);
    [number.to_string(), played, players, score, state, file]
}

fn write_table(matches: &[Row], out: &mut impl Write) -> Result<()> {
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    rows.extend(matches.iter().map(cells));
    // Terminals disagree on the width of Sinhala, Tamil and much else, so such names go last.
    if !rows.iter().all(|row| row[PLAYERS_COLUMN].is_ascii()) {
        for row in &mut rows {
            row[PLAYERS_COLUMN..].rotate_left(1);
        }
    }
    let widths: [usize; 6] = std::array::from_fn(|column| {
        let widths = rows.iter().map(|row| row[column].width());
        widths.max().unwrap_or(0)
    });
    for [number, cells @ .., last] in &rows {
        write!(out, "{number:>0$}  ", widths[0])?;
        for (cell, width) in cells.iter().zip(&widths[1..]) {
            write!(out, "{cell}{}  ", " ".repeat(width - cell.width()))?;
        }
        writeln!(out, "{last}")?;
    }
    Ok(())
}
