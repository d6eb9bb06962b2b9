//! A game's review, in words.

use super::count;
use super::reasons::{how, merit, pile, what_is_left};
use crate::coach::{Advice, GoodTurn, Mistake, Reason, Theme};
use crate::game::{Game, Names};
use crate::solver::Review;

pub(super) const NO_MISTAKE: &str = "There was no mistake that counting would have shown.";

/// The story of the game, as far as it is proven.
pub fn headline(review: &Review, game: &Game, names: &Names) -> Vec<String> {
    let Some(holder) = review.holder(review.turns.len()) else {
        return vec!["It is not proven who could have won.".to_owned()];
    };
    let (name, other) = (&names[holder], &names[holder.other()]);
    let turning_point = review.turning_point().map(|index| (index, index + 1));
    let (story, sequel) = match (turning_point, review.changes_of_hands()) {
        (None, _) => (
            "The game never turned.".to_owned(),
            format!("With best play, {name} could always win."),
        ),
        (Some((index, turn)), _) if review.holder(index).is_none() => (
            format!("After turn {turn}, {name} could always win."),
            "The turns before are not all proven.".to_owned(),
        ),
        (Some((index, turn)), ..=1) => {
            let played = review.turns[index].played;
            let story = format!("The game turned on turn {turn}, when {other} sowed {played}.");
            (story, format!("From then on, {name} could always win."))
        }
        (Some((_, turn)), changes) => (
            format!("The win changed hands {changes} times."),
            format!("{other} let it go for the last time on turn {turn}."),
        ),
    };
    let ending = match game.winner() {
        Some(winner) if winner == holder => String::new(),
        Some(_) => format!(" But {name} resigned."),
        None => " The game is not over.".to_owned(),
    };
    vec![story, sequel + &ending]
}

/// What a player did wrong, without giving the better hole away.
pub(super) fn mistake(mistake: &Mistake, names: &Names) -> String {
    let (played, gain) = (mistake.played.played(), mistake.played.banked());
    let name = &names[played.player];
    match &mistake.reason {
        Reason::Capture(it) => format!(
            "{name} gained {gain} with {played}, but could have gained {} by capturing the {}.",
            it.turn.banked(),
            pile(it)
        ),
        Reason::Win(_) => format!("{name} sowed {played}, but could have won at once."),
        reason => format!(
            "{name} sowed {played}, which {}.",
            what_is_left(reason, "left", names)
        ),
    }
}

pub(super) fn good_turn(good: &GoodTurn, names: &Names) -> Vec<String> {
    let played = good.turn.played();
    let praise = format!("{} did well to sow {played}.", names[played.player]);
    let mut sentences = merit(praise, &good.turn, good.reason.as_ref(), names);
    let verdict = "No hole did better in the long run.";
    sentences.extend(good.reason.is_none().then(|| verdict.to_owned()));
    sentences
}

/// The one thing to practise.
pub(super) fn practise(theme: Theme) -> &'static str {
    match theme {
        Theme::Capture => "Look for a pile that faces an empty hole, and count to that hole.",
        Theme::Relay => "When a handful ends among other shells, count on: a capture may follow.",
        Theme::Save => "Before you sow, look for piles that the other player could capture next.",
        Theme::Bait => "The biggest gain is not always the best. Check what it leaves open.",
        Theme::Win => "Near the end, work out how many shells you need, and count every hole.",
    }
}

/// All of one player's advice at once, with its answers, for a page that is only read.
pub fn advice(advice: &Advice, names: &Names) -> Vec<String> {
    let mut lines = Vec::from_iter(advice.mistakes.is_empty().then(|| NO_MISTAKE.to_owned()));
    for found in &advice.mistakes {
        let (number, better) = (found.index + 1, found.better.played());
        let (what, how) = (mistake(found, names), how(&found.reason, names));
        lines.push(format!("Turn {number}: {what} {how} {better} was better."));
    }
    if let Some(good) = &advice.good_turn {
        let praise = good_turn(good, names).join(" ");
        lines.push(format!("Turn {}: {praise}", good.index + 1));
    }
    lines.push(format!("To practise: {}", practise(advice.theme)));
    lines
}

/// How good the turn with this index was and, if there was a better hole, why and which.
pub fn turn_cost(review: &Review, index: usize, names: &Names) -> Vec<String> {
    let Some(turn) = review.turns.get(index) else {
        return Vec::new();
    };
    let (played, name) = (turn.played, &names[turn.played.player]);
    let holds = |turns| review.holder(turns).map(|holder| holder == played.player);
    let verdict = match review.better(index) {
        _ if turn.won_the_game() => "won the game",
        _ if turn.before.legal_holes().count() == 1 => "was the only hole",
        Some(better) => {
            let what = match Mistake::at(review, index) {
                Some(found) => mistake(&found, names),
                None => format!("{name} sowed {played}."),
            };
            let mut instead = match review.gave_win_away(index) {
                true => format!("{better} would have kept the win."),
                false => format!("{better} was best."),
            };
            if let Some(cost) = turn.cost.map(|cost| count(cost, "shell")) {
                instead = format!("In the long run that cost {cost}. {instead}");
            }
            return vec![what, instead];
        }
        _ if turn.edge().is_some() => "was the best hole",
        _ if turn.cost == Some(0) => "was one of the best holes",
        _ => match (holds(index), holds(index + 1)) {
            (_, Some(true)) => "kept the win",
            (Some(true), Some(false)) => "gave the win away",
            (Some(false), _) => "could not save the game, and no hole could",
            _ => "is not proven good or bad",
        },
    };
    vec![format!("{name} sowed {played}, which {verdict}.")]
}
