//! What the solver found, in words. An estimate is always called one.

use super::{Names, count};
use crate::rules::Move;
use crate::solver::{Analysis, Outcome, Review, Slip, Verdict};

/// What a hole does, to follow its name: `wins in 15 turns`.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Unknown => "is unproven".to_owned(),
        Verdict::Estimate { lead, depth } => {
            format!(
                "is unproven: estimate {lead:+}, looking {} ahead",
                count(depth, "turn")
            )
        }
        Verdict::Proven { outcome, turns } => {
            let verb = if outcome == Outcome::Win {
                "wins"
            } else {
                "loses"
            };
            turns.map_or(verb.to_owned(), |turns| {
                format!("{verb} in {}", count(turns, "turn"))
            })
        }
    }
}

/// Why the best hole is best, once anything is known.
pub fn hint(analysis: &Analysis) -> Option<String> {
    let (hole, best) = analysis.best()?;
    let turn = analysis.position.trace(hole).ok()?;
    let (played, banked) = (turn.played(), turn.banked());
    let proven = |outcome| {
        analysis
            .holes
            .iter()
            .filter(|(_, found)| found.outcome() == Some(outcome))
            .count()
    };
    let others_lose = proven(Outcome::Loss) + 1 == analysis.holes.len();
    let all_lose = proven(Outcome::Loss) == analysis.holes.len();
    let result = verdict(best);
    Some(match (best.outcome(), best.turns()) {
        (Some(Outcome::Win), Some(1)) => format!("{played} wins at once."),
        (Some(Outcome::Win), _) if others_lose => {
            format!("Only {played} wins: it banks {banked} and {result}.")
        }
        (Some(Outcome::Win), _) if analysis.is_complete() => {
            format!("{played} is fastest: it banks {banked} and {result} against any defence.")
        }
        (Some(Outcome::Win), _) => {
            format!("{played} banks {banked} and {result} against any defence.")
        }
        (Some(Outcome::Loss), Some(turns)) if analysis.is_complete() => {
            format!(
                "Every hole loses to best play; {played} holds out longest, {}.",
                count(turns, "turn")
            )
        }
        (Some(Outcome::Loss), _) if all_lose => "Every hole loses to best play.".to_owned(),
        (Some(Outcome::Loss), _) => format!("{played} {result}; the rest is unproven."),
        (None, _) if analysis.holes.len() > 1 && !analysis.is_best(best) => {
            "No proof yet, and by estimate the holes are alike.".to_owned()
        }
        (None, _) => format!("No proof yet. By estimate {played} is best: it banks {banked}."),
    })
}

/// `Turn 9: N4 lost a won game; N2 wins in 7.`
pub fn slip(slip: &Slip) -> String {
    let better = slip
        .better
        .iter()
        .enumerate()
        .map(|(index, &(hole, turns))| {
            let verb = if index == 0 || turns.is_none() {
                " wins"
            } else {
                ""
            };
            let turns = turns.map_or(String::new(), |turns| format!(" in {turns}"));
            format!(
                "{}{verb}{turns}",
                Move {
                    hole,
                    ..slip.played
                }
            )
        });
    format!(
        "Turn {}: {} lost a won game; {}.",
        slip.turn + 1,
        slip.played,
        better.collect::<Vec<_>>().join(", ")
    )
}

/// Where the game was won, as far as that is proven.
pub fn review_summary(review: &Review, is_finished: bool, names: &Names) -> String {
    let Some(&Some(holder)) = review.holders.last() else {
        return if review.holders.is_empty() {
            "There are no turns to review."
        } else {
            "Who holds the win is unproven."
        }
        .to_owned();
    };
    let held_since = review
        .holders
        .iter()
        .rposition(|&held| held != Some(holder))
        .map_or(0, |index| index + 1);
    let name = &names[holder];
    if !is_finished {
        format!("{name} holds the win so far.")
    } else if held_since == 0 {
        format!("{name} held the win from the start, and never let it go.")
    } else if review.holders.contains(&None) {
        format!("{name} held the win after turn {held_since}; some earlier turns are unproven.")
    } else {
        format!(
            "{name} took the win for good at turn {held_since}, after {} in all.",
            count(review.slips.len(), "slip")
        )
    }
}
