//! A match in words: its terms, its results and its standing.

use super::{Names, capture_reading, count, goal_reading};
use crate::history::Summary;
use crate::model::{
    Game, HandicapRule, Match, MatchResult, SLIDE_STEP, STARTER_GIVES, Score, Seats,
};
use crate::referee::Referee;
use crate::rules::{ByPlayer, Capture, Direction, Goal, Handicap, Pit, Player, Position, Readings};

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Anticlockwise => "anticlockwise",
        Direction::Clockwise => "clockwise",
    }
}

/// How a game ended.
pub struct GameResult {
    pub winner: Player,
    /// `North wins 49-41`.
    pub headline: String,
    /// What the headline leaves out, if the game did not end in the usual way.
    pub reason: Option<String>,
}

impl GameResult {
    pub fn sentences(&self) -> String {
        let reason = self.reason.as_ref().map(|reason| format!(" {reason}"));
        format!("{}.{}", self.headline, reason.unwrap_or_default())
    }
}

/// The result of a game that ended on the board, or that was `resigned` there.
pub fn game_result(
    position: Position,
    resigned: Option<Player>,
    names: &Names,
) -> Option<GameResult> {
    let winner = position.winner().or(resigned.map(Player::other))?;
    let [won, lost] = [winner, winner.other()].map(|player| position.shells(Pit::Tachi(player)));
    let (name, loser) = (&names[winner], &names[winner.other()]);
    let (score, reason) = match (position.winner(), position.lines()) {
        (None, _) => (String::new(), Some(format!("{loser} resigned."))),
        (_, None) => (
            String::new(),
            Some("Theirs was the first empty row.".to_owned()),
        ),
        (_, Some(lines)) => (
            format!(" {won}-{lost}"),
            position.handicap().map(|_| {
                format!(
                    "{name} needed {}, and {loser} {}.",
                    lines[winner],
                    lines[winner.other()]
                )
            }),
        ),
    };
    Some(GameResult {
        winner,
        headline: format!("{name} wins{score}"),
        reason,
    })
}

/// `2-1`, the larger first.
fn tally(wins: ByPlayer<u32>) -> String {
    format!(
        "{}-{}",
        wins.south.max(wins.north),
        wins.south.min(wins.north)
    )
}

pub fn match_score(score: Score, names: &Names) -> String {
    let tally = tally(score.wins);
    match (score.result(), score.leader()) {
        (Some(MatchResult::Won(winner)), _) => format!("{} wins the match {tally}!", names[winner]),
        (Some(MatchResult::Drawn), _) => format!("The match is drawn {tally}."),
        (None, Some(leader)) => format!("{} leads {tally} in games.", names[leader]),
        (None, None) => format!("Level at {tally} in games."),
    }
}

/// How two players stand over all their matches, if they have met before.
pub fn standing(referee: &Referee, names: &Names) -> Option<String> {
    let wins = referee.standing()?;
    let names = names_with_level(referee.contest().seats(), names);
    let (score, tally) = (
        Score {
            wins,
            best_of: None,
        },
        tally(wins),
    );
    Some(match score.leader() {
        Some(leader) => format!(
            "{} leads {} {tally} in all.",
            names[leader],
            names[leader.other()]
        ),
        None => format!(
            "{} and {} are level at {tally} in all.",
            names.south, names.north
        ),
    })
}

/// `game 2` or `game 2 of 3`.
pub fn game_label(number: usize, best_of: Option<u32>) -> String {
    let length = best_of.map(|games| format!(" of {games}"));
    format!("game {number}{}", length.unwrap_or_default())
}

/// Who is playing and how far they have got.
pub fn progress(contest: &Match, names: &Names) -> String {
    let game = game_label(contest.game_number(), contest.setup.best_of);
    let turns = match contest.game.entries().len() {
        0 => String::new(),
        turns => format!(", after {}", count(turns, "turn")),
    };
    format!("{} v {}, {game}{turns}", names.south, names.north)
}

/// One saved match: `Ama v Bo, 2-1, finished, 2026-12-25 18:30`.
pub fn summary(summary: &Summary) -> String {
    let players = summary.details.as_ref().map(|details| {
        let (names, wins) = (
            names_with_level(&details.seats, &details.seats.names()),
            details.score.wins,
        );
        format!(
            "{} v {}, {}-{}, ",
            names.south, names.north, wins.south, wins.north
        )
    });
    format!(
        "{}{}, {}",
        players.unwrap_or_default(),
        summary.state(),
        summary.played
    )
}

fn names_with_level(seats: &Seats, names: &Names) -> Names {
    let mut names = names.clone();
    if let Some(computer) = seats.computer {
        names[computer.seat] = format!("Computer ({})", computer.level);
    }
    names
}

/// `Ama needs 54 and Bo 44`.
fn needs(handicap: Handicap, names: &Names) -> String {
    let (giver, other) = (handicap.giver(), handicap.giver().other());
    let (more, fewer) = (handicap.line(giver), handicap.line(other));
    format!("{} needs {more} and {} {fewer}", names[giver], names[other])
}

/// Why the two finish lines differ, if they do.
pub fn finish_lines(contest: &Match, names: &Names) -> Option<String> {
    let start = contest.game.start();
    let handicap = start.handicap()?;
    let even = start
        .mover()
        .and_then(|starter| HandicapRule::Even.for_game(starter, []));
    let why = match contest.setup.handicap {
        HandicapRule::Even | HandicapRule::Sliding { .. } if even == Some(handicap) => {
            format!("starting is worth {}", handicap.shells())
        }
        HandicapRule::Sliding { .. } => format!("each win has cost its winner {SLIDE_STEP}"),
        _ => format!("a handicap of {}", handicap.shells()),
    };
    Some(format!("{}: {why}.", needs(handicap, names)))
}

/// After a game of a sliding match: how the lines have moved.
pub fn slide(referee: &Referee, names: &Names) -> Option<String> {
    let contest = referee.contest();
    let HandicapRule::Sliding { .. } = contest.setup.handicap else {
        return None;
    };
    let (winner, next) = (&names[contest.game.winner()?], referee.next_handicap()?);
    let before_this_win = contest
        .setup
        .handicap
        .slide(contest.earlier.iter().filter_map(Game::winner));
    let moved = if before_this_win == contest.setup.handicap.slide(contest.winners()) {
        "The lines can slide no further.".to_owned()
    } else {
        format!("The win costs {winner} {SLIDE_STEP}.")
    };
    Some(format!("{moved} Next game, {}.", needs(next, names)))
}

/// The offer of a handicap, after which a face says how to take it.
pub fn handicap_offer(referee: &Referee, names: &Names) -> Option<String> {
    let winner = &names[referee.contest().game.winner()?];
    Some(match referee.handicap_offer()? {
        HandicapRule::Even => format!("Starters keep winning. Let them give {STARTER_GIVES}?"),
        _ => format!("{winner} keeps winning. Try a sliding handicap?"),
    })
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
