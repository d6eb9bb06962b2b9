//! The best try in a lost game: the hole after which a fallible opponent is likeliest to go wrong.

use super::budget::Halted;
use super::candidate::Candidate;
use super::search::Solver;
use super::value::Value;
use crate::rules::Position;

/// The most shells that a trap may cost. A close game is the best trap of all.
const MOST_COST: Value = 1;
/// The turns that the opponent is taken to count ahead.
const OPPONENT_DEPTH: u8 = 6;
/// The opponent is taken never to play a reply that looks this much worse than their best.
const NEVER_PLAYED: i32 = 10;

/// The lost hole with the best chance of winning after all. The game must have targets.
pub(super) fn best_try(solver: &mut Solver, holes: &mut [Candidate]) -> Result<Candidate, Halted> {
    let closest = solver.best_by_margin(holes)?;
    let mut best = closest;
    let mut best_chance = 0.0;
    for hole in holes {
        // If the opponent must pass, they have no reply to get wrong.
        let has_reply = hole.after.mover() == Some(hole.played.player.other());
        if has_reply && solver.wins_with(hole, closest.top.low - MOST_COST)? {
            let chance = chance_against(solver, hole.after)?;
            if chance > best_chance {
                best = *hole;
                best_chance = chance;
            }
        }
    }
    Ok(best)
}

/// The chance that the player to move loses, if they favour the holes that look good.
fn chance_against(solver: &mut Solver, position: Position) -> Result<f32, Halted> {
    let mut replies = Vec::new();
    for reply in Candidate::all(position) {
        replies.push((solver.estimate(&reply, OPPONENT_DEPTH)?, reply));
    }
    let best = replies.iter().map(|&(score, _)| score).max().unwrap_or(0);
    let mut chances = 0.0;
    let mut weights = 0.0;
    for (score, mut reply) in replies {
        let weight = (NEVER_PLAYED - (best - score)) as f32;
        if weight > 0.0 {
            solver.top(&mut reply)?;
            chances += weight * comeback_chance(reply.margin().ok_or(Halted)?, reply.after);
            weights += weight;
        }
    }
    Ok(chances / weights)
}

/// The chance of beating an opponent who has this margin, by a curve fitted to games against
/// `hard`. It is one half for a margin of 2 with 35 shells in the holes, and of 6 with 86.
fn comeback_chance(margin: i8, position: Position) -> f32 {
    if margin < 0 {
        return 1.0;
    }
    let recoverable = 4.4 * (f32::from(position.shells_in_holes()) / 22.0).ln();
    1.0 / (1.0 + ((f32::from(margin) - recoverable) / 1.7).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening;

    #[test]
    fn a_bigger_margin_leaves_less_chance_of_a_comeback() {
        let chances = [-1, 1, 7, 20].map(|margin| comeback_chance(margin, opening()));
        assert_eq!(
            chances.map(|chance| (chance * 100.0).round()),
            [100.0, 96.0, 44.0, 0.0]
        );
    }
}
