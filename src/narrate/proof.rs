//! What the solver found about one position, in words. An estimate is always called one.

use super::count;
use crate::rules::{Hole, Move};
use crate::solver::{Analysis, Outcome, Verdict};

/// What a hole does, to follow its name: `wins by 7, in 15 turns`.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Unknown => "is unproven".to_owned(),
        Verdict::Estimate { lead, depth } => {
            format!(
                "is unproven: estimate {lead:+}, looking {} ahead",
                count(depth, "turn")
            )
        }
        Verdict::Proven {
            outcome,
            turns,
            margin,
        } => {
            let verb = if outcome == Outcome::Win {
                "wins"
            } else {
                "loses"
            };
            let turns = turns.map(|turns| count(turns, "turn"));
            match (margin.map(i8::unsigned_abs), turns) {
                (Some(shells), Some(turns)) => format!("{verb} by {shells}, in {turns}"),
                (Some(shells), None) => format!("{verb} by {shells}"),
                (None, Some(turns)) => format!("{verb} in {turns}"),
                (None, None) => verb.to_owned(),
            }
        }
    }
}

/// Which hole is best and why, once anything is known.
pub fn hint(analysis: &Analysis) -> Option<String> {
    let (hole, best) = analysis.best()?;
    let turn = analysis.position.trace(hole).ok()?;
    let (played, banked, result) = (turn.played(), turn.banked(), verdict(best));
    let verdicts = analysis.holes.iter().map(|&(_, verdict)| verdict);
    let open = verdicts
        .filter(|verdict| verdict.outcome() != Some(Outcome::Loss))
        .count();
    let is_settled = analysis.best_margin().is_some() || analysis.is_complete();
    let finisher = analysis.holes.iter().find(|&&(hole, _)| {
        let after = analysis.position.play(hole);
        after.is_ok_and(|after| after.winner() == Some(played.player))
    });
    Some(match (best.outcome(), finisher) {
        _ if turn.after().winner() == Some(played.player) => format!("{played} wins at once."),
        (Some(Outcome::Win), Some(&(hole, _))) => {
            format!(
                "{played} {result}. {} wins at once.",
                Move { hole, ..played }
            )
        }
        (Some(Outcome::Win), _) if open == 1 => {
            format!("Only {played} {result}. It banks {banked}.")
        }
        (Some(Outcome::Win), _) if is_settled => {
            format!("{played} is best: it {result}. It banks {banked}.")
        }
        (Some(Outcome::Win), _) => format!("{played} {result}. It banks {banked}."),
        (Some(Outcome::Loss), _) if analysis.best_margin().is_some() => {
            format!("{played} stays closest: against best play it {result}.")
        }
        (Some(Outcome::Loss), _) if is_settled => {
            format!("{played} holds out longest: against best play it {result}.")
        }
        (Some(Outcome::Loss), _) if open == 0 => "Every hole loses to best play.".to_owned(),
        (Some(Outcome::Loss), _) => format!("{played} {result}; the rest is unproven."),
        (None, _) if analysis.holes.len() > 1 && !analysis.is_best(best) => {
            "No proof yet, and by estimate the holes are alike.".to_owned()
        }
        (None, _) => format!("No proof yet. By estimate {played} is best: it banks {banked}."),
    })
}

/// What a hole that is tried in a position costs, or that it is best. It does not give the best
/// hole away, so that the player can try again.
pub fn tried(analysis: &Analysis, hole: Hole) -> String {
    let (Some(player), Some(found)) = (analysis.position.mover(), analysis.verdict(hole)) else {
        return format!("Hole {hole} cannot be sown.");
    };
    let (played, result) = (Move { player, hole }, verdict(found));
    match analysis.cost(hole) {
        Some(0) => format!("{played} is best: it {result}."),
        Some(cost) => format!("{played} costs {cost}: it {result}."),
        None => format!("{played} {result}."),
    }
}
