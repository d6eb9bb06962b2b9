//! The game in words. Both faces and the commands use these, so one thing is always said one way.
//! Apart from people's names, all of it is ASCII.

mod diagram;
mod ending;
mod events;
mod matches;
mod practice;
mod progress;
mod reasons;
mod review;
mod rulebook;
mod saved;
#[cfg(test)]
mod tests;
mod turns;

pub use diagram::*;
pub use ending::*;
pub use events::*;
pub use matches::*;
pub use practice::*;
pub use progress::*;
pub use reasons::*;
pub use review::*;
pub use rulebook::*;
pub use saved::*;
pub use turns::*;

use crate::game::{Names, Pair};

/// The names of players who have given none.
pub fn seats() -> Names {
    Pair::default().names()
}

/// `1 shell`, `2 shells`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Some text with a capital letter, to begin a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
        None => String::new(),
    }
}
