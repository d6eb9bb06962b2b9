//! Turns in words: played, planned and threatened.

use super::{Names, count};
use crate::coach::counting::{captured, captured_pile, loses, relays, turns, wins};
use crate::coach::{Forecast, PileCapture, Reason};
use crate::rules::{Ending, Lap, Move, Pit, Position, Turn};

pub fn moves(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
    moves.join(" ")
}

/// The holes that can be sown: `1 2 4 5 7`.
pub fn legal_holes(position: Position) -> String {
    let holes = position.legal_holes().map(|hole| hole.to_string());
    Vec::from_iter(holes).join(" ")
}

/// How a turn goes: `one relay, then a capture of 9`.
fn course(turn: &Turn) -> String {
    let relays = match relays(turn) {
        0 => "no relay".to_owned(),
        1 => "one relay".to_owned(),
        many => count(many, "relay"),
    };
    let Ending::Capture { shells, .. } = turn.ending() else {
        return format!("{relays}, ending in the tachi");
    };
    match (turn.laps().len(), turn.banked() - shells) {
        (1, 0) => format!("a capture of {shells}"),
        (1, sown) => format!("{sown} sown in the tachi, then a capture of {shells}"),
        _ => format!("{relays}, then a capture of {shells}"),
    }
}

/// A turn that was played.
pub fn turn(turn: &Turn, names: &Names) -> String {
    let played = turn.played();
    let gain = turn.banked();
    let name = &names[played.player];
    format!("{name} gained {gain} with {played}: {}.", course(turn))
}

/// A turn of a game as it is retold: what it did, whether it was hinted, and any pass that
/// followed.
pub fn played(played: &Turn, is_hinted: bool, names: &Names) -> Vec<String> {
    let mark = if is_hinted { " (hinted)" } else { "" };
    let mut sentences = vec![turn(played, names) + mark];
    sentences.extend(pass(played, names));
    sentences
}

pub fn pass(turn: &Turn, names: &Names) -> Option<String> {
    turn.passer()
        .map(|player| format!("{} has no shells to sow and passes.", names[player]))
}

pub(super) fn place(pit: Pit) -> String {
    match pit {
        Pit::Tachi(_) => "the tachi".to_owned(),
        hole => hole.to_string(),
    }
}

/// A line for each handful, and one for a capture. They suit a turn that is played or planned.
pub fn handfuls(turn: &Turn) -> Vec<String> {
    let mut lines = Vec::new();
    for lap in turn.laps() {
        let label = if lines.is_empty() { "First" } else { "Relay" };
        let shells = count(lap.shells, "shell");
        let from = lap.from;
        let last = place(lap.last);
        lines.push(format!(
            "{label}, {shells} from {from}, the last into {last}."
        ));
    }
    lines.extend(match (captured(turn), captured_pile(turn)) {
        (0, _) => None,
        (_, None) => Some("Then a capture of that shell alone.".to_owned()),
        (all, Some(pile)) => Some(format!(
            "Then a capture of it and the {} in {pile}.",
            all - 1
        )),
    });
    lines
}

/// Where a turn's first handful would end, and what would happen there. The sums are the player's.
fn first_handful(turn: &Turn) -> String {
    let sequel = match (relays(turn), turn.ending(), captured_pile(turn)) {
        (1.., ..) => ", and relay the shells there".to_owned(),
        (0, Ending::Tachi, _) => String::new(),
        (0, Ending::Capture { .. }, Some(pile)) => format!(", and capture the shells in {pile}"),
        (0, Ending::Capture { .. }, None) => ", and capture that shell alone".to_owned(),
    };
    let last = place(turn.laps()[0].last);
    format!("{} would end in {last}{sequel}.", turn.played())
}

/// What a turn achieves, to follow `would` or `could`: `gain 12`, or `win the game`.
pub(super) fn gain_or_result(turn: &Turn) -> String {
    if wins(turn) {
        "win the game".to_owned()
    } else if loses(turn) {
        "lose the game".to_owned()
    } else {
        format!("gain {}", turn.banked())
    }
}

/// ` after 2 relays`, or nothing if the turn has none.
pub(super) fn after_relays(turn: &Turn) -> String {
    match relays(turn) {
        0 => String::new(),
        1 => " after one relay".to_owned(),
        many => format!(" after {many} relays"),
    }
}

/// All that a turn would do.
fn whole_turn(turn: &Turn) -> String {
    let played = turn.played();
    let last = place(turn.last_pit());
    let relays = after_relays(turn);
    let result = gain_or_result(turn);
    format!("{played} would end in {last}{relays}, and {result}.")
}

/// What each of the mover's holes would gain, in one sentence.
pub fn gains(position: Position) -> String {
    let gains = turns(position).map(|turn| format!("{} with {}", turn.banked(), turn.played()));
    format!("You would gain {}.", Vec::from_iter(gains).join(", "))
}

/// What a hole of the player who is waiting would do, if nothing changed.
fn threat(turn: &Turn, names: &Names) -> String {
    let played = turn.played();
    let name = &names[played.player];
    let verb = if loses(turn) { "would" } else { "threatens to" };
    format!("{name} {verb} {} with {played}.", gain_or_result(turn))
}

/// What pointing at a hole shows.
pub fn forecast(forecast: &Forecast, names: &Names) -> Vec<String> {
    match forecast {
        Forecast::FirstHandful(turn) => vec![first_handful(turn)],
        Forecast::Threat(turn) => vec![threat(turn, names)],
        Forecast::WholeTurn(turn, None) => vec![whole_turn(turn)],
        Forecast::WholeTurn(turn, Some(reason)) => vec![whole_turn(turn), warning(reason, names)],
    }
}

fn warning(reason: &Reason, names: &Names) -> String {
    let reply = reason.key_turn().played();
    let name = &names[reply.player];
    match reason.capture() {
        Some(PileCapture { shells, pile, .. }) => format!(
            "It would leave {shells} shells in {pile}, which {name} could capture with {reply}."
        ),
        None => format!("{name} could then win with {reply}."),
    }
}

/// What is said while one handful of a turn is shown. `number` counts from 1.
pub fn lap_caption(turn: &Turn, number: usize) -> String {
    let Some(lap) = turn.laps().get(number.saturating_sub(1)) else {
        return String::new();
    };
    let Lap { from, shells, .. } = *lap;
    if number == 1 {
        format!("Sowing {} from {from}.", count(shells, "shell"))
    } else {
        format!("A relay! {from} was not empty, so its {shells} shells are sown on.")
    }
}

/// Why a turn's last shell captures, and what.
pub fn capture_caption(turn: &Turn, names: &Names) -> String {
    let name = &names[turn.played().player];
    let last = turn.last_pit();
    let along = match captured_pile(turn) {
        Some(_) => format!(" and the {} opposite", captured(turn) - 1),
        None => String::new(),
    };
    format!("{last} was empty, so {name} captures that shell{along}!")
}
