//! Whether words that were not understood might still be meant to change the game.
//! A needless refusal costs a pair of braces; a needless title costs a wrong game.

use std::collections::BTreeSet;
use std::fmt;

use super::key::Key;
use super::text::{folded, is_number, words};
use crate::rules::Hole;

/// What the text might be. The later ones are the graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Harmless if a tag or the first move's letter says who starts.
    Starter,
    /// A bare number, which may be a hole.
    Hole,
    Undo,
    Move,
    /// A known tag misspelt, or its subject in other words.
    Tag(Key),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (subject, example) = match self {
            Self::Hole | Self::Move => {
                return f.write_str(
                    "this may hold a move; moves stand by themselves, and remarks go in {braces}",
                );
            }
            Self::Undo => {
                return f.write_str("this may take a move back; list only the moves that stand");
            }
            Self::Starter | Self::Tag(Key::First) => ("say who starts", "[First \"North\"]"),
            Self::Tag(Key::Direction) => ("give the direction", "[Direction \"cw\"] or \"ccw\""),
            Self::Tag(Key::Handicap) => ("give a handicap", "[Handicap \"South 6\"]"),
            Self::Tag(Key::Termination) => (
                "be a resignation",
                "[Termination \"resigned\"] and a Result",
            ),
            Self::Tag(key) => {
                let name = key.name();
                return write!(
                    f,
                    "this may be meant as a {name} tag; write [{name} \"...\"]"
                );
            }
        };
        write!(
            f,
            "this may {subject}, but not for certain; write {example}"
        )
    }
}

const STARTING: &[&str] = &[
    "start", "starts", "started", "starter", "starting", "begin", "begins", "began", "opens",
    "opened", "opener", "first", "second", "north", "norths", "leads", "led", "top",
];
const UNDOING: &[&str] = &[
    "undo",
    "undid",
    "undone",
    "takeback",
    "oops",
    "correction",
    "meant",
    "instead",
];
pub const SPELLED_HOLES: &[&str] = &["one", "two", "three", "four", "five", "six", "seven"];
const BEFORE_A_HOLE: &[&str] = &[
    "south", "north", "hole", "pit", "play", "plays", "played", "sow", "sows", "sowed", "then",
];
/// Things that are counted: `game 2` holds no hole, and `first game` names no starter.
const COUNTED: &[&str] = &[
    "game", "games", "match", "round", "day", "week", "month", "year", "no", "page", "part",
    "table", "board", "set", "version", "final", "leg", "time", "edition", "class", "grade",
    "room",
];
const MONTHS: &[&str] = &[
    "jan",
    "feb",
    "mar",
    "apr",
    "may",
    "jun",
    "jul",
    "aug",
    "sep",
    "sept",
    "oct",
    "nov",
    "dec",
    "january",
    "february",
    "march",
    "april",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// The two directions in Sinhala and in Tamil, and as arrows.
const OTHER_DIRECTIONS: [&str; 10] = [
    "දක්ෂිණාවර්ත",
    "වාමාවර්ත",
    "வலஞ்சுழி",
    "இடஞ்சுழி",
    "↻",
    "↺",
    "⟳",
    "⟲",
    "🔃",
    "🔄",
];

/// Whether a word is another, but for a slip of the finger, or two in a long word.
fn resembles(word: &str, known: &str) -> bool {
    let slips = if known.len() > 7 { 2 } else { 1 };
    // The first two tests only save time.
    let is_foreign = |letter: &u8| !known.bytes().any(|own| own.eq_ignore_ascii_case(letter));
    word.len().abs_diff(known.len()) <= slips
        && word.bytes().filter(is_foreign).count() <= slips
        && strsim::osa_distance(word, &known.to_ascii_lowercase()) <= slips
}

/// The gravest doubt about a title, a signature or a remark.
pub fn about_prose(text: &str) -> Option<Doubt> {
    doubts(text).pop_last()
}

/// Whether text may be this, whatever else it may be.
pub fn may_be(doubt: Doubt, text: &str) -> bool {
    doubts(text).contains(&doubt)
}

fn doubts(text: &str) -> BTreeSet<Doubt> {
    let text = folded(text);
    if has_other_direction(&text) {
        return [Doubt::Tag(Key::Direction)].into();
    }
    let undated: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | '[' | ']' | '(' | ')' | '<' | '>'))
        .filter(|piece| !(is_date(piece) || minutes(piece).is_some() || is_address(piece)))
        .flat_map(words)
        .collect();
    let has_a_word = undated.iter().any(|word| is_a_word(word));
    let doubt_at = |at: usize| {
        let word = |at: usize| undated.get(at).copied().unwrap_or_default();
        let (before, after) = (word(at.wrapping_sub(1)), word(at + 1));
        if word(at).contains(char::is_numeric) {
            about_figures(before, word(at), after, has_a_word)
        } else {
            about_word(before, word(at), after, has_a_word)
        }
    };
    (0..undated.len()).filter_map(doubt_at).collect()
}

/// Whether a word is too long to be a move mistyped, and is not a hole spelled out.
fn is_a_word(word: &str) -> bool {
    !word.contains(char::is_numeric) && word.len() > 2 && !SPELLED_HOLES.contains(&word)
}

fn about_figures(before: &str, word: &str, after: &str, has_a_word: bool) -> Option<Doubt> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_labelled =
        COUNTED.contains(&before) || MONTHS.contains(&before) || MONTHS.contains(&after);
    if is_number(word) {
        let may_be_holes = !word.contains(['0', '8', '9']);
        let is_year = word.len() == 4 && !may_be_holes;
        let is_harmless = is_labelled || is_year || (has_a_word && !may_be_holes);
        let is_announced =
            word.len() == 1 && (matches!(before, "s" | "n") || BEFORE_A_HOLE.contains(&before));
        return if is_announced {
            Some(Doubt::Move)
        } else {
            (!is_harmless).then_some(Doubt::Hole)
        };
    }
    let unseated = ["south", "north", "s", "n"]
        .iter()
        .find_map(|seat| rest.strip_prefix(seat));
    if unseated.is_some_and(|hole| hole.starts_with(char::is_numeric)) {
        Some(Doubt::Move)
    } else if matches!(word, "1st" | "2nd") && !is_labelled && !COUNTED.contains(&after) {
        Some(Doubt::Starter)
    } else if matches!(rest, "st" | "nd" | "rd" | "th" | "am" | "pm") {
        None
    } else {
        (word.chars().count() <= 3 || !has_a_word).then_some(Doubt::Hole)
    }
}

/// Whether text has a word that can mean nothing but a direction of sowing.
pub fn names_direction(text: &str) -> bool {
    let text = folded(text);
    has_other_direction(&text) || words(&text).into_iter().any(is_direction)
}

fn has_other_direction(text: &str) -> bool {
    !text.is_ascii() && OTHER_DIRECTIONS.iter().any(|way| text.contains(way))
}

fn is_direction(word: &str) -> bool {
    const MISSPELT: [&str; 3] = ["anticlockwise", "counterclockwise", "clockwise"];
    matches!(word, "cw" | "ccw" | "acw" | "widdershins")
        || word.starts_with("anticlock")
        || word.starts_with("counterclock")
        || MISSPELT.iter().any(|known| resembles(word, known))
}

/// Words for a direction that have other uses too.
fn suggests_direction(before: &str, word: &str, after: &str) -> bool {
    const STEMS: [&str; 4] = ["reverse", "leftward", "rightward", "backward"];
    (word.starts_with("clock") && before != "o")
        || STEMS.iter().any(|stem| word.starts_with(stem))
        || resembles(word, "direction")
        || matches!(
            (before, word, after),
            ("left", "to", "right")
                | ("right", "to", "left")
                | ("to", "the", "left" | "right")
                | (_, "other" | "opposite", "way")
                | (_, "c", "w")
                | (_, "dir", _)
        )
}

fn about_word(before: &str, word: &str, after: &str, has_a_word: bool) -> Option<Doubt> {
    let key = match (word, after) {
        _ if is_direction(word) || suggests_direction(before, word, after) => Some(Key::Direction),
        ("either" | "opponent" | "opponents", "row") | ("eitherrow" | "opponentrow", _) => {
            Some(Key::Capture)
        }
        ("empty", "row") | ("emptyrow", _) => Some(Key::Goal),
        ("gives" | "gave", "up") => Some(Key::Termination),
        _ if word.starts_with("resign") || word.starts_with("forfeit") => Some(Key::Termination),
        _ if resembles(word, "handicap") => Some(Key::Handicap),
        _ => None,
    };
    let is_hole = SPELLED_HOLES.contains(&word) && (!has_a_word || BEFORE_A_HOLE.contains(&before));
    let is_cut_move = !has_a_word && word.len() <= 2 && word.starts_with(['s', 'n']);
    // In `South v North`, the order is the usual one.
    let is_usual = COUNTED.contains(&after) || (word == "north" && matches!(before, "v" | "vs"));
    if key.is_some() {
        key.map(Doubt::Tag)
    } else if UNDOING.contains(&word)
        || (word == "back" && matches!(before, "take" | "took" | "that" | "it"))
    {
        Some(Doubt::Undo)
    } else if is_hole || is_cut_move {
        Some(Doubt::Move)
    } else {
        (STARTING.contains(&word) && !is_usual).then_some(Doubt::Starter)
    }
}

/// Other names that people give to the tags that decide a game.
const SYNONYMS: [(Key, &[&str]); 6] = [
    (Key::Direction, &["dir", "way", "sowing", "rotation"]),
    (
        Key::First,
        &[
            "start",
            "starts",
            "starter",
            "opener",
            "tomove",
            "mover",
            "turn",
            "firstplayer",
            "firstmove",
            "startingplayer",
        ],
    ),
    (Key::Position, &["fen", "setup", "pos"]),
    (Key::Handicap, &["odds", "gives"]),
    (Key::Result, &["winner"]),
    (Key::Goal, &["variant", "rules"]),
];

/// The doubt about a tag that is not known.
pub fn about_tag(name: &str, value: &str) -> Option<Doubt> {
    // PGN programs fill in such tags as `[Variant "Standard"]` and `[SetUp "0"]`.
    if matches!(
        folded(value).as_str(),
        "?" | "-" | "0" | "standard" | "chonka"
    ) {
        return None;
    }
    let letters = folded(name).replace(['-', '_'], "");
    let is_misspelt = |key: &Key| resembles(&letters, key.name());
    let synonym = SYNONYMS
        .iter()
        .find(|(_, names)| names.contains(&letters.as_str()));
    // `Name` is one letter from `Game`, but a word in its own right.
    let misspelt = Key::all().find(is_misspelt).filter(|_| letters != "name");
    if let Some(key) = misspelt.or(synonym.map(|&(key, _)| key)) {
        return Some(Doubt::Tag(key));
    }
    // Other figures are a round, a rating or a score.
    let is_hole = |piece: &str| piece.is_empty() || piece.parse::<Hole>().is_ok();
    let lists_holes = matches!(letters.as_str(), "move" | "moves" | "hole" | "holes")
        || (value.len() > 1 && value.split([' ', ',', ';']).all(is_hole));
    let doubts = doubts(&format!("{name} {value}")).into_iter();
    doubts
        .rev()
        .find(|&doubt| doubt != Doubt::Hole || lists_holes)
}

/// `2026-12-25` or `3/1/27`, but not the holes `6-2-7`.
pub fn is_date(piece: &str) -> bool {
    let parts: Vec<&str> = piece
        .trim_end_matches('.')
        .splitn(4, ['-', '/', '.'])
        .collect();
    parts.len() == 3
        && parts.iter().all(|part| is_number(part) && part.len() <= 4)
        && parts.iter().any(|part| part.len() > 1)
}

/// The minutes since midnight of `18:05`, `18:05:30` or `6:05pm`.
pub fn minutes(piece: &str) -> Option<u32> {
    let (hour, rest) = piece.split_once(':')?;
    let (minute, rest) = rest.split_at_checked(2)?;
    let seconds = rest
        .strip_prefix(':')
        .and_then(|rest| rest.split_at_checked(2));
    let rest = seconds
        .filter(|(digits, _)| is_number(digits))
        .map_or(rest, |(_, rest)| rest);
    let hour: u32 = hour.parse().ok().filter(|&hour| hour < 24)?;
    let minute: u32 = minute.parse().ok().filter(|&minute| minute < 60)?;
    match rest.trim_end_matches([':', '.']) {
        "" => Some(hour * 60 + minute),
        "am" => Some(hour % 12 * 60 + minute),
        "pm" => Some((hour % 12 + 12) * 60 + minute),
        _ => None,
    }
}

/// For email or the web.
fn is_address(piece: &str) -> bool {
    piece.contains("://")
        || piece
            .split_once('@')
            .is_some_and(|(_, host)| host.contains('.'))
}
