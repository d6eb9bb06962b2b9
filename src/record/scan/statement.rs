//! What a tag would say, said in words: `Direction: cw`, `clockwise`, `North starts`.

use super::moves::seat;
use crate::record::doubt;
use crate::record::item::Item;
use crate::record::key::Key;
use crate::record::tag::{Form, Tag};
use crate::record::text::{QUOTES, folded, is_blank, is_number, words};
use crate::rules::{Capture, Direction, Goal, Handicap, Player};

/// The items of a line that is understood in full.
pub fn read(text: &str, line: usize) -> Option<Vec<Item>> {
    let text = text.trim_matches(|c| is_blank(c) || "#%/*_".contains(c));
    let is_position = text.starts_with(char::is_numeric)
        && text.contains('/')
        && text.matches(',').count() >= 12
        && text.ends_with(char::is_alphabetic);
    if is_position {
        return Some(vec![stated(Key::Position, text, line)]);
    }
    sentence(text, line).or_else(|| Some(vec![labelled(text, line)?]))
}

/// Parts a label such as `Moves:`, `Turn 3:` or `Best line:` from the rest of the line.
pub fn split_move_label(text: &str) -> (Option<Item>, &str) {
    let Some((label, rest)) = text.split_once(':') else {
        return (None, text);
    };
    let label = folded(label);
    let item = match label.split(' ').collect::<Vec<_>>()[..] {
        ["moves"] | ["moves", "so", "far"] => return (None, rest),
        ["best" | "better" | "fastest", "line"] => Some(Item::Suggestion),
        ["turn" | "move", number] => number.parse().ok().map(Item::Number),
        ["game", number] => number
            .parse()
            .ok()
            .map(|number| Item::Heading(number, None)),
        _ => None,
    };
    item.map_or((None, text), |item| (Some(item), rest))
}

/// Parts the number of `3. Ama: S6` from the rest of the line.
pub fn split_number(text: &str) -> (Option<Item>, &str) {
    let split = text.split_once(". ").or_else(|| text.split_once(") "));
    match split.map(|(number, rest)| (number.parse(), rest)) {
        Some((Ok(number), rest)) => (Some(Item::Number(number)), rest),
        _ => (None, text),
    }
}

fn stated(key: Key, value: impl std::fmt::Display, line: usize) -> Item {
    Tag::new(key, value, Form::Words, line).into()
}

/// A tag without its brackets: `Direction: cw`, `South "Ama"`.
fn labelled(text: &str, line: usize) -> Option<Item> {
    let (name, value) = text.split_at(text.find([':', '=', ',', ';', '\t', '"', '“'])?);
    let is_edge = |c| is_blank(c) || QUOTES.contains(&c) || ":=,;[]*".contains(c);
    let (name, value) = (name.trim_matches(is_edge), value.trim_matches(is_edge));
    let key = match folded(name).as_str() {
        "starter" | "starts" | "first player" => Key::First,
        "winner" => Key::Result,
        _ => Key::named(name)?,
    };
    // The other names are common words, as in `Game: Friday` or an email's `Date:`.
    let is_tag = match key {
        Key::Direction | Key::Capture | Key::Goal | Key::Position | Key::Handicap => true,
        Key::First | Key::Termination => true,
        Key::BestOf | Key::Format => is_number(value),
        Key::Result => matches!(value, "" | "1-0" | "0-1") || value.parse::<Player>().is_ok(),
        Key::South | Key::North => {
            !text.contains(',')
                && !value.contains(char::is_numeric)
                && doubt::about_prose(value).is_none()
        }
        _ => false,
    };
    is_tag.then(|| stated(key, value, line))
}

/// One or more clauses, such as `Clockwise, and North starts.`
pub fn sentence(text: &str, line: usize) -> Option<Vec<Item>> {
    let text = folded(text);
    if text.contains('?') {
        return None;
    }
    let mut items = Vec::new();
    for part in text.split([',', ';', '.', '(', ')']) {
        let mut words = words(part);
        words.retain(|word| !FILLERS.contains(word));
        if !words.is_empty() {
            items.extend(clause(&words, line)?);
        }
    }
    (!items.is_empty()).then_some(items)
}

const FILLERS: [&str; 20] = [
    "and", "we", "the", "is", "was", "it", "go", "goes", "going", "went", "play", "plays",
    "played", "playing", "sow", "sows", "sowed", "sowing", "move", "moves",
];

fn clause(words: &[&str], line: usize) -> Option<Vec<Item>> {
    let one = |key, value: String| Some(vec![stated(key, value, line)]);
    if let [who, rest @ ..] = words
        && let Some(player) = seat(who)
    {
        let resignation = |winner: Player| {
            vec![
                stated(Key::Result, winner, line),
                stated(Key::Termination, "resigned", line),
            ]
        };
        return match rest {
            ["starts" | "started" | "begins" | "began" | "opens" | "opened" | "first"]
            | ["to", "start"] => one(Key::First, player.to_string()),
            // The verb of `North to sow` is a filler.
            ["to"] => Some(vec![Item::Mover(player)]),
            ["wins" | "won"] => one(Key::Result, player.to_string()),
            ["wins" | "won", won, lost] if is_number(won) && is_number(lost) && won.len() > 1 => {
                one(Key::Result, player.to_string())
            }
            ["resigns" | "resigned"] => Some(resignation(player.other())),
            ["wins" | "won", "by", "resignation"] => Some(resignation(player)),
            ["wins" | "won", loser, "resigned"] if seat(loser) == Some(player.other()) => {
                Some(resignation(player))
            }
            ["gives", shells] => one(Key::Handicap, format!("{player} {shells}")),
            _ => None,
        };
    }
    let (label, value) = match words {
        ["game", number] => return Some(vec![Item::Heading(number.parse().ok()?, None)]),
        ["best", "of", games] if is_number(games) => return one(Key::BestOf, games.to_string()),
        [
            label @ ("direction" | "capture" | "goal" | "handicap"),
            value @ ..,
        ] => (*label, value),
        _ => ("", words),
    };
    let value = value.join(" ");
    match label {
        "" | "direction" if value.parse::<Direction>().is_ok() => one(Key::Direction, value),
        "" | "capture" if value.parse::<Capture>().is_ok() => one(Key::Capture, value),
        "goal" if value.parse::<Goal>().is_ok() => one(Key::Goal, value),
        "handicap" if value.parse::<Handicap>().is_ok() => one(Key::Handicap, value),
        _ => None,
    }
}
