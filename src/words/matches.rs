//! A match in words: its terms, its results and what comes next.

use super::{capture_reading, count, goal_reading, standing_line, with_level};
use crate::game::{Match, MatchResult, Names, Score, Setup};
use crate::rules::{ByPlayer, Capture, Direction, Goal, Handicap, Pit, Player, Position, Readings};
use crate::session::Session;
use crate::solver::Level;
use crate::store::Standing;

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
    let best_of = best_of.filter(|&games| number <= games as usize);
    let length = best_of.map(|games| format!(" of {games}"));
    format!("game {number}{}", length.unwrap_or_default())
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
    let seats = [handicap.giver().other(), handicap.giver()];
    let [first, second] = seats.map(|it| format!("{} needs {}", names[it], handicap.line(it)));
    format!("{first} shells, and {second}.")
}

/// A set-up in one line: `Two players, best of 3, head start of 10 for Bo`.
pub fn setup(setup: &Setup, names: &Names) -> String {
    let mut parts = vec![match setup.computer {
        Some(_) => format!("Against the computer ({})", setup.level),
        None => "Two players".to_owned(),
    }];
    parts.extend(setup.best_of.map(|games| format!("best of {games}")));
    let handicap = setup.first_handicap().map(|it| (it.shells(), it.giver()));
    parts.push(match handicap {
        Some((shells, giver)) => format!("head start of {shells} for {}", names[giver.other()]),
        None if setup.handicap.is_sliding() => "no head start yet".to_owned(),
        None if setup.readings.goal == Goal::Half => "no head start".to_owned(),
        None => "first to an empty row".to_owned(),
    });
    if setup.readings.capture != Capture::default() {
        parts.push("opponent-row captures".to_owned());
    }
    parts.join(", ") + "."
}

/// After a game, in two lines: how the players stand, and what comes next.
pub fn after_game(session: &Session, names: &Names) -> Vec<String> {
    let (match_, next) = (session.match_(), session.setup());
    if !match_.is_rated() {
        return vec!["This game counts for nobody. A new match comes next.".to_owned()];
    }
    let mut scores = vec![match_score(match_.score(), names)];
    // The standing is news only if the two have met before.
    let is_news = |it: &Standing| it.score().wins != match_.score().wins;
    let standing = session.standing().filter(is_news);
    scores.extend(standing.map(|it| standing_line(&it, names) + " in all games."));
    let mut plans = vec![match match_.score().result() {
        Some(_) => format!("{} would start a rematch.", names[next.starter]),
        None => format!("{} starts next.", names[next.starter]),
    }];
    match (match_.game().start().handicap(), next.first_handicap()) {
        (None, None) => {}
        (Some(_), None) => plans.push("Nobody will have a head start.".to_owned()),
        (old, Some(new)) => plans.push(next_head_start(old, new, names)),
    }
    vec![scores.join(" "), plans.join(" ")]
}

fn next_head_start(old: Option<Handicap>, new: Handicap, names: &Names) -> String {
    let seat = new.giver().other();
    let (name, shells, needs) = (&names[seat], new.shells(), new.line(seat));
    let theirs = old.filter(|old| old.giver() == new.giver());
    match theirs.map(Handicap::shells) {
        Some(was) if was != shells => {
            let verb = if shells > was { "grows" } else { "shrinks" };
            format!("{name}'s head start {verb} from {was} to {shells}, so {name} needs {needs}.")
        }
        _ => format!("{name} has a head start of {shells}, and so needs {needs}."),
    }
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
    lines.extend((capture != Capture::default()).then(|| capture_reading(capture)));
    lines.extend((goal != Goal::default()).then(|| goal_reading(goal)));
    lines.into_iter().map(str::to_owned).collect()
}
