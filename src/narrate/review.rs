//! A game's review, in words.

use super::{Names, count};
use crate::planning;
use crate::rules::{Move, Player, Position, Turn};
use crate::solver::{Review, Slip, TurnReview};

/// A player who loses by no more than this has kept the game close.
const CLOSE: i8 = 5;
/// Fewer shells than this are too few to explain why a turn was costly.
const TELLING_SHELLS: u8 = 3;

/// What the turn with this index cost: `N1 cost 4: it let S3 take 21. N5 kept it close.`
pub fn turn_cost(review: &Review, index: usize) -> String {
    let Some(turn) = review.turns.get(index) else {
        return String::new();
    };
    let played = turn.played;
    if turn.won_the_game() {
        return match (turn.cost, turn.best) {
            (Some(cost @ 1..), Some(best)) => {
                format!("{played} won the game. {best} would have won by {cost} more.")
            }
            _ => format!("{played} won the game."),
        };
    }
    if turn.before.legal_holes().count() == 1 {
        return format!("{played} was the only hole to sow.");
    }
    let (Some(cost), Some(best), Some(margin), Some(best_margin)) =
        (turn.cost, turn.best, turn.margin, turn.best_margin())
    else {
        return outcome_alone(review, index, played);
    };
    if cost == 0 {
        return praise(turn);
    }
    let reply = review.turns.get(index + 1).and_then(|next| next.best);
    let reason = reason(turn.before, played, best, reply)
        .map_or(String::new(), |reason| format!(": {reason}"));
    format!(
        "{played} cost {cost}{reason}. {best} {}.",
        merit(best_margin, margin)
    )
}

/// A turn that cost nothing.
fn praise(turn: &TurnReview) -> String {
    let played = turn.played;
    match turn.edge() {
        Some(edge) if turn.passed_up_shells() => {
            format!("{played} was best by {edge}, though another hole took more.")
        }
        Some(edge) => format!("{played} was best by {edge}."),
        None => format!("{played} cost nothing: no hole was better."),
    }
}

/// A turn without a margin, by who held the win before and after it.
fn outcome_alone(review: &Review, index: usize, played: Move) -> String {
    if let Some(slip) = review.slip(index) {
        return format!("{played} lost a won game; {}.", better_holes(slip));
    }
    match [index, index + 1].map(|turns| review.holder(turns).map(|holder| holder == played.player))
    {
        [_, Some(true)] => format!("{played} kept the win."),
        [Some(true), Some(false)] => format!("{played} lost a won game."),
        [Some(false), _] => format!("{played} lost to best play, as every hole did."),
        _ => format!("What {played} cost is unproven."),
    }
}

/// `N2 wins in 7, N5 in 9`.
fn better_holes(slip: &Slip) -> String {
    let better = slip
        .better
        .iter()
        .enumerate()
        .map(|(place, &(hole, turns))| {
            let better = Move {
                hole,
                ..slip.played
            };
            match turns {
                Some(turns) if place == 0 => format!("{better} wins in {turns}"),
                Some(turns) => format!("{better} in {turns}"),
                None => format!("{better} wins"),
            }
        });
    better.collect::<Vec<_>>().join(", ")
}

/// Why `played` is worse than `best`, if one turn of each player's shows it: `it let S3 take 21`.
/// `reply` is the other player's best answer to it.
fn reason(before: Position, played: Move, best: Move, reply: Option<Move>) -> Option<String> {
    let (turn, better) = (
        before.trace(played.hole).ok()?,
        before.trace(best.hole).ok()?,
    );
    let missed = better.banked().saturating_sub(turn.banked());
    let reply = reply.filter(|reply| reply.player != played.player);
    if let Some(reply) = reply.and_then(|reply| turn.after().trace(reply.hole).ok()) {
        let allowed = reply.banked().saturating_sub(most_for_the_other(&better));
        if allowed >= TELLING_SHELLS && allowed >= missed {
            return Some(format!("it let {} take {}", reply.played(), reply.banked()));
        }
    }
    (missed >= TELLING_SHELLS).then(|| {
        format!(
            "it took {} where {best} offered {}",
            turn.banked(),
            better.banked()
        )
    })
}

/// The most that the other player can bank straight after a turn.
fn most_for_the_other(turn: &Turn) -> u8 {
    let replies = planning::row(turn.after(), turn.played().player.other());
    replies.map(|reply| reply.banked()).max().unwrap_or(0)
}

/// What the best hole would have done, given its margin and the played hole's.
fn merit(best: i8, played: i8) -> String {
    match (best, played) {
        (1.., ..0) => "kept the win".to_owned(),
        (1.., _) => format!("would win by {best}"),
        _ if -best <= CLOSE => "kept it close".to_owned(),
        _ => format!("kept it within {}", -best),
    }
}

/// Where the game was won, as far as that is proven.
pub fn review_summary(review: &Review, is_finished: bool, names: &Names) -> String {
    if review.turns.is_empty() {
        return "There are no turns to review.".to_owned();
    }
    let Some(holder) = review.holder(review.turns.len()) else {
        return "Who holds the win is unproven.".to_owned();
    };
    let name = &names[holder];
    if !is_finished {
        return match review.lead(review.turns.len()) {
            Some(lead) => format!("With best play from here, {name} wins by {}.", lead.abs()),
            None => format!("With best play from here, {name} wins."),
        };
    }
    match review
        .holders
        .iter()
        .rposition(|&held| held != Some(holder))
    {
        None => format!("{name} held the win from the start, and never let it go."),
        Some(index) if review.holders.contains(&None) => {
            format!(
                "{name} held the win after turn {}; some earlier turns are unproven.",
                index + 1
            )
        }
        Some(index) => format!(
            "{name} took the win for good when {} gave it away at turn {}.",
            review.turns[index].played,
            index + 1
        ),
    }
}

/// The summary, and then for each player their costliest turns and their best find.
pub fn review_report(review: &Review, is_finished: bool, names: &Names) -> Vec<String> {
    let mut lines = vec![review_summary(review, is_finished, names)];
    for player in Player::BOTH {
        let turns = review
            .turns
            .iter()
            .filter(|turn| turn.played.player == player);
        if turns.clone().count() == 0 {
            continue;
        }
        let (name, costliest) = (&names[player], review.costliest(player));
        let is_costed = turns.clone().all(|turn| turn.cost.is_some());
        let told = |index: usize| format!("turn {}: {}", index + 1, turn_cost(review, index));
        lines.push(match costliest.len() {
            0 if is_costed => format!("{name} gave nothing away."),
            0 if review.complete => format!("{name} never let a win go."),
            0 => format!("No turn of {name}'s is proven costly."),
            1 => format!("{name}'s costliest turn:"),
            told => format!("{name}'s {}:", count(told, "costliest turn")),
        });
        lines.extend(
            costliest
                .into_iter()
                .map(|index| format!("  At {}", told(index))),
        );
        if let Some(index) = review.best_find(player) {
            lines.push(format!("  Best find, at {}", told(index)));
        }
    }
    lines
}
