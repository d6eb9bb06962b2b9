//! The reader understands a game or refuses it, and any match survives being written and read.

mod grammar;
mod old_saves;
mod round_trip;

use super::{Options, read};
use crate::game::Match;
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

fn refusal(text: &str) -> String {
    read(text.as_bytes(), SAVE).expect_err(text).to_string()
}
