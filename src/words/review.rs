//! A game's review, in words.

use super::count;
use super::reasons::{merit, pile};
use crate::coach::{Advice, GoodTurn, Mistake, Rating, Reason, Theme};
use crate::game::{Game, Names};
use crate::solver::Review;

/// The story of the game, as far as it is proven.
pub fn headline(review: &Review, game: &Game, names: &Names) -> Vec<String> {
    let Some(holder) = review.holder(review.turns.len()) else {
        return vec!["It is not proven who could have won.".to_owned()];
    };
    let name = &names[holder];
    let other = &names[holder.other()];
    let mut sentences = match review.turning_point() {
        None => vec![
            "The game never turned.".to_owned(),
            format!("With best play, {name} could always win."),
        ],
        Some(index) if review.holder(index).is_none() => vec![
            format!("After turn {}, {name} could always win.", index + 1),
            "The turns before are not all proven.".to_owned(),
        ],
        Some(index) if review.changes_of_hands() <= 1 => {
            let played = review.turns[index].played;
            vec![
                format!(
                    "The game turned on turn {}, when {other} sowed {played}.",
                    index + 1
                ),
                format!("From then on, {name} could always win."),
            ]
        }
        Some(index) => {
            let is_exact = review.holders.iter().all(Option::is_some);
            let at_least = if is_exact { "" } else { "at least " };
            let changes = review.changes_of_hands();
            vec![
                format!("The win changed hands {at_least}{changes} times."),
                format!("{other} let it go for the last time on turn {}.", index + 1),
            ]
        }
    };
    match game.winner() {
        Some(winner) if winner == holder => {}
        Some(_) => sentences[1] += &format!(" But {name} resigned."),
        None => sentences[1] += " The game is not over.",
    }
    sentences
}

/// What a player did wrong, without giving the better hole away.
pub(super) fn mistake(mistake: &Mistake, names: &Names) -> String {
    let played = mistake.played.played();
    let name = &names[played.player];
    match &mistake.reason {
        Reason::Capture(_) => {
            let gain = mistake.played.banked();
            format!("{name} gained {gain} with {played}, and missed a bigger capture.")
        }
        Reason::Win(_) => format!("{name} sowed {played}, but could have won at once."),
        fault => format!("{name} sowed {played}, and left {}.", opening(fault, names)),
    }
}

/// What a turn left for the other player, whether or not they took it.
fn opening(fault: &Reason, names: &Names) -> String {
    let reply = fault.key_turn().played();
    let name = &names[reply.player];
    match fault.capture() {
        Some(capture) => format!("a {} for {name} to capture with {reply}", pile(capture)),
        None => format!("{name} a chance to win at once with {reply}"),
    }
}

/// The better hole, for a page that gives the answers.
fn cure(mistake: &Mistake) -> String {
    let better = mistake.better().played();
    match &mistake.reason {
        Reason::Capture(capture) => {
            format!("{better} would have captured the {}.", pile(capture))
        }
        Reason::Win(_) => format!("{better} would have won."),
        _ => format!("{better} was better."),
    }
}

/// What a player who is offered no mistake is told.
pub(super) fn no_mistake(advice: &Advice) -> Option<&'static str> {
    if !advice.mistakes.is_empty() {
        None
    } else if advice.is_complete {
        Some("There was no mistake that a short count would have shown.")
    } else {
        Some("No mistake that a short count would show was proven in time.")
    }
}

pub(super) fn good_turn(good: &GoodTurn, names: &Names) -> Vec<String> {
    let played = good.choice.turn.played();
    let why = match good.choice.reason {
        Some(_) => merit(&good.choice, names),
        None => "No hole would have done better in the long run.".to_owned(),
    };
    vec![
        format!("{} did well to sow {played}.", names[played.player]),
        why,
    ]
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
    let mut lines = Vec::new();
    lines.extend(no_mistake(advice).map(str::to_owned));
    for found in &advice.mistakes {
        let number = found.index + 1;
        lines.push(format!(
            "Turn {number}: {} {}",
            mistake(found, names),
            cure(found)
        ));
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
    let played = turn.played;
    let name = &names[played.player];
    let sowed = |which: &str| vec![format!("{name} sowed {played}, which {which}.")];
    match Rating::of(review, index) {
        Rating::WonTheGame => sowed("won the game"),
        Rating::Forced => sowed("was the only hole"),
        Rating::Best => sowed("was the best hole"),
        Rating::EqualBest => sowed("was one of the best holes"),
        Rating::KeptWin => sowed("kept the win"),
        Rating::GaveWinAway => sowed("gave the win away"),
        Rating::WasLost => sowed("could not save the game, and no hole could"),
        Rating::Unproven => sowed("is not proven good or bad"),
        Rating::PassedOverWin(winner) => vec![
            format!("{name} sowed {played}, but could have won at once."),
            format!("{winner} would have won."),
        ],
        Rating::HandedOverWin(safer) => vec![
            format!(
                "{name} sowed {played}, and left {} a chance to win at once.",
                names[played.player.other()]
            ),
            format!("{safer} would have stopped that."),
        ],
        Rating::Worse(better) => {
            let what = match Mistake::at(review, index) {
                Some(found) => mistake(&found, names),
                None => format!("{name} sowed {played}."),
            };
            let mut instead = if review.gave_win_away(index) {
                format!("{better} would have kept the win.")
            } else {
                format!("{better} was best.")
            };
            if let Some(cost) = turn.cost {
                instead = format!(
                    "In the long run that cost {}. {instead}",
                    count(cost, "shell")
                );
            }
            vec![what, instead]
        }
    }
}
