//! The end of a game in words: the score, its best moment, and what comes next.

use super::match_score;
use crate::game::Names;
use crate::rules::Player;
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
            "{name} made the biggest capture, of {} shells.",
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
        Some(_) => format!("{starter} would start a rematch"),
        None => format!("{starter} starts next"),
    };
    let Some(next) = ending.next.first_handicap() else {
        return match ending.handicap {
            Some(_) => format!("{start}, and nobody has a head start."),
            None => format!("{start}."),
        };
    };
    let favoured = next.giver().other();
    let name = &names[favoured];
    let shells = next.shells();
    match ending.handicap {
        Some(last) if last.giver() == next.giver() && last != next => {
            let verb = if shells > last.shells() {
                "grows"
            } else {
                "shrinks"
            };
            format!(
                "{start}. {name}'s head start {verb} from {} to {shells}.",
                last.shells()
            )
        }
        _ if favoured == ending.next.starter => format!("{start}, with a head start of {shells}."),
        _ => format!("{start}, and {name} has a head start of {shells}."),
    }
}
