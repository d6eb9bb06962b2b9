//! The end of a game in words: the score, its best moment, and what comes next.

use super::match_score;
use crate::game::Names;
use crate::rules::{Handicap, Player};
use crate::session::Ending;

/// A line for each of those, as far as the game has them.
pub fn ending(ending: &Ending, names: &Names) -> Vec<String> {
    let mut lines = vec![match ending.score {
        Some(score) => match_score(score, names),
        None => "This game counts for nobody.".to_owned(),
    }];
    if let Some(moment) = ending.best_moment {
        let name = &names[moment.player];
        lines.push(format!(
            "{name} made the biggest capture, of {}.",
            moment.shells
        ));
    }
    lines.push(next_game(ending, names));
    lines
}

/// Why a head start is worth suggesting for this player.
pub fn outmatched(player: Player, names: &Names) -> String {
    format!("A head start for {} would make it closer.", names[player])
}

fn next_game(ending: &Ending, names: &Names) -> String {
    let Some(score) = ending.score else {
        return "A new match comes next.".to_owned();
    };
    let starter = &names[ending.next.starter];
    let start = match score.result() {
        Some(_) => format!("{starter} would start a rematch."),
        None => format!("{starter} starts next."),
    };
    match (ending.handicap, ending.next.first_handicap()) {
        (None, None) => start,
        (Some(_), None) => format!("{start} Nobody will have a head start."),
        (old, Some(new)) => format!("{start} {}", next_head_start(old, new, names)),
    }
}

fn next_head_start(old: Option<Handicap>, new: Handicap, names: &Names) -> String {
    let seat = new.giver().other();
    let name = &names[seat];
    let shells = new.shells();
    match old {
        Some(old) if old.giver() == new.giver() && old != new => {
            let verb = if shells > old.shells() {
                "grows"
            } else {
                "shrinks"
            };
            format!(
                "{name}'s head start {verb} from {} to {shells}.",
                old.shells()
            )
        }
        _ => format!("{name} will have a head start of {shells}."),
    }
}
