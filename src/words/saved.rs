//! The saved matches and the standings, in words.

use std::path::Path;

use super::matches::tally;
use super::{count, game_label, match_score};
use crate::game::Names;
use crate::rules::{Pit, Player};
use crate::solver::Level;
use crate::store::{Details, Listing, Standing, Summary, printable};

/// The names, with the computer's level after its own.
pub fn with_level(computer: Option<(Player, Level)>, names: &Names) -> Names {
    let mut names = names.clone();
    if let Some((seat, level)) = computer {
        names[seat] = format!("Computer ({level})");
    }
    names
}

/// A saved match's score and its players: `2-1` and `Ama v Bo`.
pub fn pairing(details: &Details, names: &Names) -> [String; 2] {
    let Names { south, north } = with_level(details.pair.computer(), names);
    let score = format!("{}-{}", details.score.wins.south, details.score.wins.north);
    [score, format!("{south} v {north}")]
}

/// One saved match: `Ama v Bo, 2-1, finished, 2026-12-25 18:30`.
pub fn summary(summary: &Summary) -> String {
    let state = format!("{}, {}", summary.state(), summary.played());
    let Ok(details) = &summary.details else {
        return state;
    };
    let [score, players] = pairing(details, &details.pair.names());
    format!("{players}, {score}, {state}")
}

/// How a saved match ended, or where it stands.
pub fn match_state(details: &Details, names: &Names) -> String {
    let tally = tally(details.score.wins);
    match (details.is_finished, details.score.leader()) {
        (true, Some(leader)) => format!("{} won {tally}.", names[leader]),
        (true, None) => format!("It ended level at {tally}."),
        _ if !details.is_game_open => match_score(details.score, names),
        _ => {
            let [south, north] = Player::BOTH.map(|seat| {
                let shells = details.position.shells(Pit::Tachi(seat));
                format!("{} has {}", names[seat], count(shells, "shell"))
            });
            let game = game_label(details.games, details.score.best_of);
            format!("In {game}, {south} and {north}.")
        }
    }
}

fn failure(listing: &Listing) -> Option<String> {
    let failure = listing.failure.as_ref()?;
    Some(format!("The saved matches cannot be read: {failure}."))
}

/// Why a list of matches has no row, when it was narrowed to this name or to none.
pub fn empty_list(listing: &Listing, name: &str) -> String {
    failure(listing).unwrap_or_else(|| match name {
        "" => "There are no saved matches yet.".to_owned(),
        _ => format!("Nobody called {name} has a saved match."),
    })
}

/// Why a list of standings has no row.
pub fn no_standings(listing: &Listing) -> String {
    let why = "There is no standing to show. It takes a finished game between two named players, or against the computer.";
    failure(listing).unwrap_or(why.to_owned())
}

/// `Ama leads Bo 3-2`.
pub fn standing_line(standing: &Standing, names: &Names) -> String {
    let names = with_level(standing.pair.computer(), names);
    let score = standing.score();
    let tally = tally(score.wins);
    match score.leader() {
        Some(leader) => format!("{} leads {} {tally}", names[leader], names[leader.other()]),
        None => format!("{} and {} are level at {tally}", names.south, names.north),
    }
}

/// `Ama won 3 of the last 5 games.`
pub fn recent_form(standing: &Standing, names: &Names) -> String {
    let subject = standing.subject();
    let recent = standing.recent();
    let wins = recent.iter().filter(|&&winner| winner == subject).count();
    match (recent.len(), wins) {
        (1, 1) => format!("{} won the only game.", names[subject]),
        (1, _) => format!("{} lost the only game.", names[subject]),
        (games, _) => format!("{} won {wins} of the last {games} games.", names[subject]),
    }
}

/// What is said of a game that is sent to the clipboard. Some terminals ignore that, so the file
/// that holds the game is named too.
pub fn copied(file: Option<&Path>) -> String {
    let sent = "The game is sent to the clipboard.";
    match file {
        Some(path) => format!("{sent} It is also in {}", from_home(path)),
        None => sent.to_owned(),
    }
}

/// A path as a Unix shell would take it, with `~` for the home folder.
fn from_home(path: &Path) -> String {
    if cfg!(unix)
        && let Some(home) = std::env::home_dir()
        && let Ok(rest) = path.strip_prefix(home)
    {
        return format!("~/{}", printable(rest));
    }
    printable(path)
}
