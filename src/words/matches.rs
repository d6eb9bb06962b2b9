//! A match in words: its terms and its results.

use super::{capitalised, capture_reading, count, goal_reading, with_level};
use crate::game::{HandicapRule, Match, MatchResult, Names, Score, Setup};
use crate::rules::{ByPlayer, Capture, Direction, Goal, Handicap, Pit, Player, Position, Readings};
use crate::solver::Level;

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Anticlockwise => "anticlockwise",
        Direction::Clockwise => "clockwise",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "The computer looks at only a few holes, and sees no relays. Start here.",
        Level::Medium => "The computer follows each turn to its end, but often misjudges it.",
        Level::Hard => "The computer looks several turns ahead, and seldom goes far wrong.",
        Level::Perfect => "The computer works the game out to its end, and it sets traps.",
    }
}

/// `North wins 49-41`, for a game that ended on the board or that was `resigned` there.
pub fn game_result(position: Position, resigned: Option<Player>, names: &Names) -> Option<String> {
    let winner = position.winner().or(resigned.map(Player::other))?;
    let loser = winner.other();
    let [won, lost] = [winner, loser].map(|player| position.shells(Pit::Tachi(player)));
    let how = match position.handicap() {
        _ if position.winner().is_none() => format!(": {} resigned", names[loser]),
        // With a handicap the winner may have fewer shells, and the score would mislead.
        Some(handicap) => format!(", first to {}", handicap.line(winner)),
        None if position.lines().is_none() => ", first to an empty row".to_owned(),
        None => format!(" {won}-{lost}"),
    };
    Some(format!("{} wins{how}", names[winner]))
}

/// `2-1`, the larger first.
pub(super) fn tally(ByPlayer { south, north }: ByPlayer<u32>) -> String {
    format!("{}-{}", south.max(north), south.min(north))
}

/// `Ama leads 2-1 in games.`
pub fn match_score(score: Score, names: &Names) -> String {
    let tally = tally(score.wins);
    match (score.result(), score.leader()) {
        (Some(MatchResult::Won(winner)), _) => format!("{} wins the match {tally}.", names[winner]),
        (Some(MatchResult::Drawn), _) => format!("The match is drawn {tally}."),
        (None, Some(leader)) => format!("{} leads {tally} in games.", names[leader]),
        (None, None) => format!("The match is level at {tally}."),
    }
}

/// `game 2` or `game 2 of 3`.
pub fn game_label(number: usize, best_of: Option<u32>) -> String {
    // Records that were joined together can outrun their length.
    match best_of {
        Some(games) if number <= games as usize => format!("game {number} of {games}"),
        _ => format!("game {number}"),
    }
}

/// Who is playing and how far they have got.
pub fn progress(match_: &Match, names: &Names) -> String {
    let names = with_level(match_.pair().computer(), names);
    let game = game_label(match_.game_number(), match_.score().best_of);
    let turns = match match_.game().entries().len() {
        0 => String::new(),
        turns => format!(", after {}", count(turns, "turn")),
    };
    format!("{} v {}, {game}{turns}", names.south, names.north)
}

/// What each player needs under a handicap.
pub fn targets(handicap: Handicap, names: &Names) -> String {
    let needs = |seat| format!("{} needs {}", names[seat], handicap.line(seat));
    let giver = handicap.giver();
    format!("{} shells, and {}.", needs(giver.other()), needs(giver))
}

/// How a set-up differs from the game as recorded: `best of 3`, `head start of 10 for Bo`.
fn term_phrases(setup: &Setup, names: &Names) -> Vec<String> {
    let mut phrases = Vec::new();
    if let Some(games) = setup.best_of {
        phrases.push(format!("best of {games}"));
    }
    if let Some(handicap) = setup.first_handicap() {
        let name = &names[handicap.giver().other()];
        phrases.push(format!("head start of {} for {name}", handicap.shells()));
    } else if setup.handicap.is_sliding() {
        phrases.push("no head start yet".to_owned());
    }
    if setup.readings.goal != Goal::default() {
        phrases.push("first to an empty row".to_owned());
    }
    if setup.readings.capture != Capture::default() {
        phrases.push("opponent-row captures".to_owned());
    }
    phrases
}

/// `Best of 3, head start of 10 for Bo.` The game as recorded needs no such line.
pub fn terms(setup: &Setup, names: &Names) -> Option<String> {
    let phrases = term_phrases(setup, names);
    if phrases.is_empty() {
        return None;
    }
    Some(capitalised(&phrases.join(", ")) + ".")
}

/// A set-up for someone who cannot see the board: `Two players, best of 3, no head start.`
pub fn setup(setup: &Setup, names: &Names) -> String {
    let mut phrases = vec![match setup.computer {
        Some(_) => format!("Against the computer ({})", setup.level),
        None => "Two players".to_owned(),
    }];
    phrases.extend(term_phrases(setup, names));
    if setup.handicap == HandicapRule::NONE && setup.readings.goal == Goal::Half {
        phrases.push("no head start".to_owned());
    }
    phrases.join(", ") + "."
}

/// A set-up among others to choose from: `Ama v Bo, best of 3`.
pub fn setup_on_offer(setup: &Setup, names: &Names) -> String {
    let Names { south, north } = with_level(setup.pair().computer(), names);
    let mut phrases = vec![format!("{south} v {north}")];
    phrases.extend(term_phrases(setup, names));
    phrases.join(", ")
}

/// The direction, and any reading that is not the default.
pub fn conditions(position: Position) -> Vec<String> {
    let Readings { capture, goal } = position.readings();
    let mut lines = vec![match position.direction() {
        Direction::Anticlockwise => {
            "Sowing is anticlockwise: South from 1 to 7, North from 7 to 1."
        }
        Direction::Clockwise => "Sowing is clockwise: South from 7 to 1, North from 1 to 7.",
    }];
    if capture != Capture::default() {
        lines.push(capture_reading(capture));
    }
    if goal != Goal::default() {
        lines.push(goal_reading(goal));
    }
    lines.into_iter().map(str::to_owned).collect()
}
