//! Sessions on real folders.

mod endings;
mod household;
mod keeping;
mod model;
mod old_folders;
mod players;
mod settings;
mod tally;

use super::*;
use crate::rules::Player::{self, North, South};
use crate::store::{Listing, Standing, Summary};
use crate::testing::{GAME, Home, edits, sow};

const NAMES: &str = "south Ama; north Bo";

fn set(session: &mut Session, text: &str) -> Outcome {
    session.apply(Action::SetUp(edits(text))).unwrap()
}

/// Begins the next game if the last is over, and has the other player resign it.
fn win(session: &mut Session, winner: Player) {
    session.apply(Action::Rematch).ok();
    sow(session, "");
    session.apply(Action::Resign(winner.other())).unwrap();
}

/// Each saved match, the latest first: `Ama v Bo 1-0 finished`.
fn rows(home: &Home) -> Vec<String> {
    let row = |summary: &Summary| {
        let details = summary.details.as_ref().unwrap();
        let [score, players] = crate::words::pairing(details, &details.pair.names());
        format!("{players} {score} {}", summary.state())
    };
    home.listing().matches.iter().map(row).collect()
}

/// Each standing, in the order of the alphabet: `Ama 2, Bo 1`.
fn standings(listing: &Listing) -> Vec<String> {
    let line = |standing: Standing| {
        let names = crate::words::with_level(standing.pair.computer(), &standing.pair.names());
        let name = |seat| {
            if names[seat] == seat.to_string() {
                "Guest"
            } else {
                &names[seat]
            }
        };
        let mut sides = Player::BOTH
            .map(|seat: Player| format!("{} {}", name(seat), standing.score().wins[seat]));
        sides.sort();
        sides.join(", ")
    };
    let mut lines: Vec<_> = listing.standings_of("").into_iter().map(line).collect();
    lines.sort();
    lines
}

fn south_needs(session: &Session) -> u8 {
    session.match_().position().lines().unwrap().south
}

fn copy_folder(from: &std::path::Path, to: &std::path::Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match std::fs::read(entry.path()) {
            Ok(bytes) => std::fs::write(to.join(entry.file_name()), bytes).unwrap(),
            Err(_) => copy_folder(&entry.path(), &to.join(entry.file_name())),
        }
    }
}
