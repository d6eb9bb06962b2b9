//! Turns in words: played, planned and threatened.

use super::{Names, count};
use crate::planning::best_reply;
use crate::rules::{Ending, Move, Pit, Position, Turn};

pub fn moves(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
    moves.join(" ")
}

/// The holes that can be sown: `1 2 4 5 7`.
pub fn legal_holes(position: Position) -> String {
    let holes: Vec<_> = position
        .legal_holes()
        .map(|hole| hole.to_string())
        .collect();
    holes.join(" ")
}

fn sown(turn: &Turn) -> String {
    match turn.laps().len() {
        1 => count(turn.drops(), "shell"),
        laps => format!("{} in {laps} laps", count(turn.drops(), "shell")),
    }
}

/// A turn that was played. Its figures add up to the gain.
pub fn turn(turn: &Turn, names: &Names) -> String {
    let (name, sown, gain) = (&names[turn.played().player], sown(turn), turn.banked());
    match turn.ending() {
        Ending::Tachi => format!("{name} sowed {sown} and ended in the tachi: +{gain}."),
        Ending::Capture { shells, .. } => {
            let in_passing = match gain - shells {
                0 => String::new(),
                dropped => format!(", {dropped} into the tachi,"),
            };
            let place = turn.last_pit();
            format!("{name} sowed {sown}{in_passing} and captured {shells} at {place}: +{gain}.")
        }
    }
}

pub fn pass(turn: &Turn, names: &Names) -> Option<String> {
    turn.passer()
        .map(|player| format!("{} has no shells to sow and passes.", names[player]))
}

fn place(pit: Pit) -> String {
    match pit {
        Pit::Tachi(_) => "the tachi".to_owned(),
        hole => hole.to_string(),
    }
}

/// A line for each lap, and one for a capture.
pub fn laps(turn: &Turn) -> Vec<String> {
    let mut lines: Vec<String> = (1..)
        .zip(turn.laps())
        .map(|(number, lap)| {
            let (shells, from, last) = (count(lap.shells, "shell"), lap.from, place(lap.last));
            format!("Lap {number}: {shells} from {from}, the last into {last}.")
        })
        .collect();
    if let Ending::Capture { opposite, shells } = turn.ending() {
        let along = opposite.map_or("alone".to_owned(), |pit| {
            format!("with the {} in {pit}", shells - 1)
        });
        lines.push(format!(
            "{} was empty, so that shell is captured {along}.",
            turn.last_pit()
        ));
    }
    lines
}

/// Where a turn's first lap would end, and no more.
pub fn first_lap(turn: &Turn) -> String {
    let Some(lap) = turn.laps().first() else {
        return String::new();
    };
    let sequel = match (turn.laps().get(1), turn.ending()) {
        (Some(next), _) => format!(": a relay of {}", next.shells),
        (None, Ending::Capture { shells, .. }) => format!(": a capture of {shells}"),
        (None, Ending::Tachi) => String::new(),
    };
    let (shells, last) = (count(lap.shells, "shell"), place(lap.last));
    format!("{}: {shells}, ending in {last}{sequel}.", turn.played())
}

/// `relay at N3 and capture 9 at S6`.
fn route(turn: &Turn) -> String {
    /// A longer list of holes is harder to follow than the board.
    const MOST_NAMED: usize = 3;
    let relays: Vec<_> = turn
        .laps()
        .iter()
        .skip(1)
        .map(|lap| lap.from.to_string())
        .collect();
    let relays = match relays.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!("relay at {} and ", relays.join(", ")),
        many => format!("relay {many} times and "),
    };
    match turn.ending() {
        Ending::Tachi => format!("{relays}end in the tachi"),
        Ending::Capture { shells, .. } => {
            format!("{relays}capture {shells} at {}", turn.last_pit())
        }
    }
}

fn gain(turn: &Turn) -> String {
    let wins = turn.after().winner() == Some(turn.played().player);
    format!(
        "+{}{}",
        turn.banked(),
        if wins { " and the game" } else { "" }
    )
}

/// All that a turn would do.
pub fn whole_turn(turn: &Turn) -> String {
    format!("{} would {}: {}.", turn.played(), route(turn), gain(turn))
}

/// What a hole of the player who is waiting would do, if nothing changed.
pub fn threat(turn: &Turn) -> String {
    format!(
        "{} threatens to {}: {}.",
        turn.played(),
        route(turn),
        gain(turn)
    )
}

/// The most that could be taken straight after a turn.
pub fn reply(turn: &Turn, names: &Names) -> String {
    let (played, name) = (turn.played(), &names[turn.played().player.other()]);
    match best_reply(turn) {
        Some(reply) => format!(
            "Then {name} takes most with {}: {}.",
            reply.played(),
            gain(&reply)
        ),
        None if turn.passer().is_some() => format!("Then {name} would have to pass."),
        None => format!("{played} ends the game, so there is no reply."),
    }
}
