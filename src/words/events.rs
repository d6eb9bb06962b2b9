//! What a session reports, in words.

use super::{direction, moves, targets};
use crate::game::Undone;
use crate::rules::Turn;
use crate::session::{Notice, Outcome};

/// `perfect` promises a proof, so the players are told when it has none.
pub const COMPUTER_GUESSED: &str = "The computer could not prove its turn in time, so it guessed.";

pub fn resign_question(name: &str) -> String {
    format!("Does {name} give up this game?")
}

pub fn notice(notice: &Notice) -> String {
    let sentence = match notice {
        Notice::KeptAsVariation => "The undone turns are kept as a variation, in the replay.",
        Notice::ComputerChose(chosen) => &format!("The computer chose {}.", direction(*chosen)),
        Notice::StarterDrawn(name) => &format!("The draw says that {name} starts."),
        Notice::HandicapFromNextGame => "The head start changes from the next game.",
        Notice::SlideMoved(None, _) => "Nobody has a head start now.",
        Notice::SlideMoved(Some(handicap), names) => &format!("Now {}", targets(*handicap, names)),
        Notice::FlagsUnused => "This match keeps its own terms. The flags describe a new one.",
        Notice::FlagsLeftMatch(left) => {
            &("The flags name other players. ".to_owned() + &outcome(left).unwrap_or_default())
        }
        Notice::NothingToResume => "There is no unfinished match, so this one is new.",
        Notice::MatchInUse => "An unfinished match is open in another window.",
        Notice::OpenedAsCopy => "This match is open in another window, so this is a copy.",
        Notice::OtherMatchesInFile(others) => &format!(
            "This is the last of {} matches in the file. To see the others, give chonka replay the file and --game.",
            others + 1
        ),
        Notice::DamagedSettings(damage) => {
            &format!("The defaults apply until you mend or delete {damage}.")
        }
        Notice::DamagedSave(damage) => &format!("A damaged save is kept as it is: {damage}"),
        Notice::Storage(text) => text,
    };
    sentence.to_owned()
}

/// What an action did, unless the board shows that by itself.
pub fn outcome(outcome: &Outcome) -> Option<String> {
    let sentence = match outcome {
        Outcome::Undone(Undone::Turns(turns)) => &format!("Took back {}.", moves(turns)),
        Outcome::Undone(Undone::Resignation) => "Took back the resignation.",
        Outcome::Undone(Undone::Direction) => "Back to the choice of direction.",
        Outcome::Undone(Undone::NewGame) => "Back to the game before.",
        Outcome::BackToLastMatch => "Back to the match before.",
        Outcome::Redone(turns) => {
            let played: Vec<_> = turns.iter().map(Turn::played).collect();
            &format!("Played {} again.", moves(&played))
        }
        Outcome::NewMatch => "This is a new match, at 0-0. Any earlier one is kept.",
        Outcome::Copied => "Play goes on in a copy, which counts for nobody.",
        Outcome::Deleted => "The match is deleted.",
        Outcome::Restored => "The match is back in the list.",
        Outcome::Sown(_) | Outcome::Hinted | Outcome::Resigned => return None,
        Outcome::GameReady | Outcome::Changed => return None,
    };
    Some(sentence.to_owned())
}
