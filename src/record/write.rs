//! Games to text.

use super::game::Entry;
use super::tags::QUOTES;
use super::{FORMAT, Game, HINT_MARK};
use crate::rules::Player;

const LINE_WIDTH: usize = 78;

pub fn write<'a>(games: impl IntoIterator<Item = &'a Game>) -> String {
    games
        .into_iter()
        .map(write_game)
        .collect::<Vec<_>>()
        .join("\n")
}

fn write_game(game: &Game) -> String {
    let start = game.start();
    let undone = words(game.undone()).collect::<Vec<_>>().join(" ");
    let north_opens = game.starts_fresh() && start.mover() == Some(Player::North);
    let tags = [
        ("Game", Some("Chonka".to_owned())),
        ("Format", Some(FORMAT.to_string())),
        ("Date", game.date.clone()),
        ("South", Some(game.name(Player::South).to_owned())),
        ("North", Some(game.name(Player::North).to_owned())),
        ("Direction", Some(start.direction().to_string())),
        ("Capture", Some(start.readings().capture.to_string())),
        ("Goal", Some(start.readings().goal.to_string())),
        (
            "Result",
            Some(
                game.position()
                    .winner()
                    .map_or("*".to_owned(), |winner| winner.to_string()),
            ),
        ),
        ("BestOf", game.best_of.map(|games| games.to_string())),
        (
            "Position",
            (!game.starts_fresh()).then(|| start.to_string()),
        ),
        (
            "First",
            (north_opens && game.entries().is_empty()).then(|| Player::North.to_string()),
        ),
        (
            "Computer",
            game.computer
                .map(|computer| format!("{} {} {}", computer.seat, computer.level, computer.seed)),
        ),
        ("Undone", (!undone.is_empty()).then_some(undone)),
        ("HintSeen", game.hint_seen.then(|| "yes".to_owned())),
    ];
    let known = tags
        .iter()
        .filter_map(|(name, value)| Some((*name, value.as_ref()?)));
    let unknown = game
        .unknown_tags
        .iter()
        .map(|(name, value)| (name.as_str(), value));
    let mut text: String = known
        .chain(unknown)
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value)))
        .collect();

    let mut column = 0;
    for word in game
        .comments
        .iter()
        .map(|comment| braced(comment))
        .chain(words(game.entries()))
    {
        let fits = column > 0 && column + word.len() < LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push_str(&word);
    }
    if column > 0 {
        text.push('\n');
    }
    text
}

fn braced(comment: &str) -> String {
    format!("{{{comment}}}")
}

fn words(entries: &[Entry]) -> impl Iterator<Item = String> {
    entries.iter().flat_map(|entry| {
        let comments = entry
            .hinted
            .then_some(HINT_MARK)
            .into_iter()
            .chain(entry.comments.iter().map(String::as_str));
        std::iter::once(entry.played().to_string()).chain(comments.map(braced))
    })
}

/// Escapes what would end the value early: a `"`, or a `]` after any kind of quote.
fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for c in value.chars() {
        let after_quote = || {
            escaped
                .trim_end_matches(super::text::is_blank)
                .ends_with(QUOTES)
        };
        if matches!(c, '"' | '\\') || (c == ']' && after_quote()) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
