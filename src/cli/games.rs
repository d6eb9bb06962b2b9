//! `chonka games`: the saved matches, the latest first.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::complain;
use crate::host::{Store, load, printable};
use crate::record::Reading;
use crate::rules::Readings;

const HEADINGS: [&str; 5] = ["Date", "Players", "Score", "State", "File"];

pub fn run(out: &mut dyn Write) -> Result<()> {
    let store = Store::locate();
    let mut rows: Vec<_> = store.matches()?.iter().map(|path| row(path)).collect();
    if rows.is_empty() {
        return Ok(writeln!(
            out,
            "No saved matches yet. They will be kept in {}.",
            printable(store.folder()?)
        )?);
    }
    rows.insert(0, HEADINGS.map(str::to_owned));
    let widths = [0, 1, 2, 3].map(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    });
    let mut out = BufWriter::new(out);
    for [cells @ .., path] in &rows {
        for (cell, width) in cells.iter().zip(widths) {
            write!(out, "{cell}{}  ", " ".repeat(width - cell.width()))?;
        }
        writeln!(out, "{path}")?;
    }
    Ok(out.flush()?)
}

fn row(path: &Path) -> [String; 5] {
    let Ok(Reading { contest, .. }) = load(path, Readings::default()).inspect_err(complain) else {
        return ["-", "-", "-", "damaged", &printable(path)].map(str::to_owned);
    };
    let (names, wins) = (contest.seats().names(), contest.score().wins);
    [
        contest
            .games()
            .find_map(|game| game.date.clone())
            .unwrap_or("-".to_owned()),
        format!("{} v {}", names.south, names.north),
        format!("{}-{}", wins.south, wins.north),
        if contest.is_unfinished() {
            "unfinished"
        } else {
            "finished"
        }
        .to_owned(),
        printable(path),
    ]
}
