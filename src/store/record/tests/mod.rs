//! The reader understands a game or refuses it, and any match survives being written and read.

mod ambiguities;
mod grammar;
mod hints;
mod old_saves;
mod round_trip;
mod variations;

use super::{Options, read, write};
use crate::game::{Entry, Game, Match};
use crate::rules::Readings;

/// The tags that begin a save of Format 1.
const SAVED_HEADER: &str = "[Game \"Chonka\"]\n[Format \"1\"]\n[South \"Ama\"]\n[North \"Bo\"]\n\
    [Direction \"ccw\"]\n[Capture \"either-row\"]\n[Goal \"half\"]\n[Result \"*\"]\n";

const SAVE: Options = Options {
    readings: Readings::ALL[0],
    only: None,
    is_save: true,
};

fn matches(text: &str) -> Vec<Match> {
    let record = read(text.as_bytes(), SAVE);
    let record = record.unwrap_or_else(|error| panic!("{error}\n{text}"));
    record
        .matches
        .into_iter()
        .map(|saved| saved.match_)
        .collect()
}

fn one(text: &str) -> Match {
    let [match_] = matches(text).try_into().unwrap();
    match_
}

/// A match as it is after quitting and resuming.
fn reloaded(match_: &Match) -> Match {
    one(&write(match_, None))
}

/// The moves of a match's latest game, with their notes.
fn moves(match_: &Match) -> String {
    notation(match_.game())
}

fn notation(game: &Game) -> String {
    let words: Vec<_> = game.entries().iter().flat_map(Entry::notation).collect();
    words.join(" ")
}

fn refusal(text: &str) -> String {
    read(text.as_bytes(), SAVE).expect_err(text).to_string()
}
