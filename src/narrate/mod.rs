//! The game in words. Both faces and the commands use these, so one thing is always said one way.
//! Apart from people's names, all of it is ASCII.

mod captions;
mod diagram;
mod proof;
mod review;
mod rulebook;
#[cfg(test)]
mod tests;

use std::fmt;

pub use captions::{banked, capture, lap};
pub use diagram::{diagram, rows};
pub use proof::{hint, tried, verdict};
pub use review::{review_report, review_summary, turn_cost};
pub use rulebook::{Block, capture_reading, goal_reading, rulebook, rules_in_short, rules_text};

use crate::model::{Game, MatchResult, Score};
use crate::rules::{
    Action, ByPlayer, Capture, Direction, Ending, Goal, HALF, Move, Pit, Player, Position,
    Readings, Step, Turn,
};
use crate::series::{Series, Undone};

pub use crate::model::Names;

pub fn names(game: &Game) -> Names {
    game.played_by.clone().unwrap_or_default().names()
}

pub fn seats() -> Names {
    ByPlayer::from_fn(|player| player.to_string())
}

/// `1 shell`, `2 shells`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn moves(moves: &[Move]) -> String {
    moves
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The holes that can be sown: `1 2 4 5 7`.
pub fn legal_holes(position: Position) -> String {
    position
        .legal_holes()
        .map(|hole| hole.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Anticlockwise => "anticlockwise",
        Direction::Clockwise => "clockwise",
    }
}

fn sown(turn: &Turn) -> String {
    match turn.laps().len() {
        1 => count(turn.drops(), "shell"),
        laps => format!("{} in {laps} laps", count(turn.drops(), "shell")),
    }
}

pub fn turn(turn: &Turn, names: &Names) -> String {
    let end = match turn.ending() {
        Ending::Tachi => "ended in the tachi".to_owned(),
        Ending::Capture { shells, .. } => format!("captured {shells}"),
    };
    format!(
        "{} sowed {} and {end}.",
        names[turn.played().player],
        sown(turn)
    )
}

pub fn pass(turn: &Turn, names: &Names) -> Option<String> {
    turn.passer()
        .map(|player| format!("{} has no shells to sow and passes.", names[player]))
}

/// Where a turn's first lap would end, and no more.
pub fn first_lap(turn: &Turn) -> String {
    let (shells, last) = turn
        .laps()
        .first()
        .map_or((0, turn.last_pit()), |lap| (lap.shells, lap.last));
    let place = match last {
        Pit::Tachi(_) => "the tachi".to_owned(),
        _ if turn.laps().len() > 1 => format!("{last}: a relay"),
        _ => format!("{last}: a capture"),
    };
    format!(
        "{}: {}, ending in {place}.",
        turn.played(),
        count(shells, "shell")
    )
}

/// All that a turn would do.
pub fn whole_turn(turn: &Turn) -> String {
    let end = match turn.ending() {
        Ending::Tachi => "end in the tachi".to_owned(),
        Ending::Capture { shells, .. } => format!("capture {shells} at {}", turn.last_pit()),
    };
    format!(
        "{} would sow {} and {end}: +{}.",
        turn.played(),
        sown(turn),
        turn.banked()
    )
}

/// What the hand is doing at one step of a turn. `lap` counts from 1.
pub fn step(turn: &Turn, step: &Step, lap: usize) -> String {
    let Step {
        action, pit, hand, ..
    } = *step;
    match action {
        Action::Lift => format!("Lifting {} from {pit}.", count(hand, "shell")),
        Action::Drop if hand == 0 => format!("Lap {lap}: the last shell falls in {pit}."),
        Action::Drop => format!("Lap {lap}: {} in hand.", count(hand, "shell")),
        Action::Relay => format!("Relay! {pit} had shells: lifting all {hand}."),
        Action::Capture if pit == turn.last_pit() => format!("Capture! {pit} was empty."),
        Action::Capture => format!("Capture! Taking {} more from {pit}.", hand - 1),
        Action::Bank => format!("The capture goes to {pit}."),
    }
}

/// How a game ended. It displays as a whole sentence.
pub struct GameResult {
    pub winner: Player,
    /// `North wins 49-41`.
    pub headline: String,
    reason: String,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.headline, self.reason)
    }
}

pub fn game_result(position: Position, names: &Names) -> Option<GameResult> {
    let winner = position.winner()?;
    let [won, lost] = [winner, winner.other()].map(|player| position.shells(Pit::Tachi(player)));
    let name = &names[winner];
    let (headline, reason) = match position.readings().goal {
        Goal::Half => (
            format!("{name} wins {won}-{lost}"),
            format!("first to {HALF} shells in the tachi"),
        ),
        Goal::EmptyRow => (
            format!("{name} wins"),
            format!("first with an empty row (tachi {won}-{lost})"),
        ),
    };
    Some(GameResult {
        winner,
        headline,
        reason,
    })
}

pub fn standing(score: Score, names: &Names) -> String {
    let (most, fewest) = (
        score.wins.south.max(score.wins.north),
        score.wins.south.min(score.wins.north),
    );
    match (score.result(), score.leader()) {
        (Some(MatchResult::Won(winner)), _) => {
            format!("{} wins the match {most}-{fewest}!", names[winner])
        }
        (Some(MatchResult::Drawn), _) => format!("The match is drawn {most}-{fewest}."),
        (None, Some(leader)) => format!("{} leads {most}-{fewest} in games.", names[leader]),
        (None, None) => format!("Level at {most}-{fewest} in games."),
    }
}

/// `game 2` or `game 2 of 3`.
pub fn game_label(number: usize, best_of: Option<u32>) -> String {
    format!(
        "game {number}{}",
        best_of.map_or(String::new(), |games| format!(" of {games}"))
    )
}

/// Who is playing and how far they have got.
pub fn progress(series: &Series, names: &Names) -> String {
    let game = game_label(series.game_number(), series.setup.best_of);
    let turns = match series.game().entries().len() {
        0 => String::new(),
        turns => format!(", after {}", count(turns, "turn")),
    };
    format!("{} v {}, {game}{turns}", names.south, names.north)
}

pub fn undone(undone: Option<&Undone>) -> String {
    match undone {
        Some(Undone::Turns(turns)) => format!("Took back {}.", moves(turns)),
        Some(Undone::Direction) => "Back to the choice of direction.".to_owned(),
        Some(Undone::NewGame) => "Back to the game before.".to_owned(),
        Some(Undone::NewMatch) => "Back to the match before.".to_owned(),
        None => "Nothing to undo in this game.".to_owned(),
    }
}

pub fn redone(turns: &[Turn]) -> String {
    match turns
        .iter()
        .map(Turn::played)
        .collect::<Vec<_>>()
        .as_slice()
    {
        [] => "Nothing to redo.".to_owned(),
        played => format!("Played {} again.", moves(played)),
    }
}

pub const NO_HINT_NOW: &str = "Hints are for a player who is about to sow.";
pub const NO_REVIEW_YET: &str = "The review opens when the game is over.";

pub fn computer_chose(chosen: Direction) -> String {
    format!("The computer starts, and chooses {}.", direction(chosen))
}

/// The direction, and any reading that is not the default.
pub fn conditions(position: Position) -> Vec<String> {
    let (way, Readings { capture, goal }) = (position.direction(), position.readings());
    let [south, north] = Player::BOTH.map(|player| {
        if way.runs_right(player) {
            "1 to 7"
        } else {
            "7 to 1"
        }
    });
    let mut lines = vec![format!(
        "Sowing is {}: South from {south}, North from {north}.",
        direction(way)
    )];
    lines.extend((capture != Capture::default()).then(|| capture_reading(capture).to_owned()));
    lines.extend((goal != Goal::default()).then(|| goal_reading(goal).to_owned()));
    lines
}
