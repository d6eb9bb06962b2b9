//! The commands of the plain face. One table gives both their spellings and the help.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Board,
    Last,
    Preview,
    Hint,
    Undo,
    Redo,
    Resign,
    Next,
    New,
    Options,
    Set,
    Swap,
    Replay,
    Review,
    Try,
    TakeOver,
    Record,
    Matches,
    Open,
    Delete,
    Restore,
    Puzzle,
    Learn,
    Rules,
    Help,
    Quit,
    Yes,
    No,
    Play,
    Keep,
    Back,
}

/// A command's spellings, what may follow it, and its line in the help.
type Entry = (Word, &'static [&'static str], &'static str, &'static str);

/// The commands of one activity. An entry with no help is too plain to list.
pub struct Vocabulary(&'static [Entry]);

const BOARD: Entry = (Word::Board, &["board"], "", "tell the board again");

const LAST: [Entry; 3] = [
    (Word::Rules, &["rules"], "", "how to play"),
    (Word::Help, &["help", "?"], "", "this list"),
    (
        Word::Quit,
        &["quit", "q", "exit"],
        "",
        "leave; every turn of a match is already saved",
    ),
];

pub const MATCH: Vocabulary = Vocabulary(&[
    (
        Word::Last,
        &["last", "again"],
        "",
        "retell the last turn lap by lap",
    ),
    (
        Word::Preview,
        &["preview", "v"],
        "[HOLE]",
        "what each hole would gain, or all about one, such as 6 or N2",
    ),
    (
        Word::Hint,
        &["hint", "i"],
        "",
        "by how much each hole wins or loses; the record marks the turn",
    ),
    (Word::Undo, &["undo", "u"], "", "take back a turn"),
    (Word::Redo, &["redo", "r"], "", "play it again"),
    (Word::Resign, &["resign"], "", "give up this game"),
    (
        Word::Next,
        &["rematch", "next"],
        "",
        "after a game, start the next",
    ),
    (
        Word::New,
        &["new"],
        "",
        "start a new match; this one stays saved",
    ),
    (
        Word::Options,
        &["options"],
        "",
        "list the names, computer, handicap and other options",
    ),
    (
        Word::Set,
        &["set"],
        "OPTION VALUE",
        "change one, as in set south Nimal",
    ),
    (
        Word::Swap,
        &["swap"],
        "",
        "change seats, before the first turn",
    ),
    (
        Word::Replay,
        &["replay"],
        "[MATCH] [game N]",
        "retell a game",
    ),
    (
        Word::Review,
        &["review", "e"],
        "[MATCH] [game N]",
        "after a game, what each turn cost",
    ),
    (Word::Try, &["try"], "TURN", "try a turn of that game again"),
    (
        Word::TakeOver,
        &["takeover"],
        "TURN",
        "play on from before that turn, as a new match",
    ),
    (
        Word::Record,
        &["record"],
        "[MATCH]",
        "print a match as a record",
    ),
    (
        Word::Matches,
        &["matches", "games"],
        "[NAME]",
        "list the saved matches; MATCH is a number in this list",
    ),
    (Word::Open, &["open"], "MATCH", "resume a saved match"),
    (Word::Delete, &["delete"], "MATCH", "delete one"),
    (
        Word::Restore,
        &["restore"],
        "",
        "bring back the match deleted last",
    ),
    (
        Word::Puzzle,
        &["puzzle", "puzzles"],
        "",
        "find the best hole, again and again",
    ),
    (Word::Learn, &["learn"], "", "the tutorial"),
    (Word::Yes, &["yes", "y", "resume"], "", ""),
    (Word::Open, &["resume"], "MATCH", ""),
    (Word::No, &["no", "n"], "", ""),
]);

pub const TRIAL: Vocabulary = Vocabulary(&[
    (Word::Play, &["play"], "", "play on against best play"),
    (Word::Undo, &["undo", "u"], "", "take back your turn"),
    (
        Word::Keep,
        &["keep"],
        "",
        "save this as a match, and play on in it",
    ),
    (Word::Back, &["back"], "", "go back, saving nothing"),
]);

pub const PUZZLE: Vocabulary = Vocabulary(&[
    (
        Word::Hint,
        &["hint", "answer", "i"],
        "",
        "give the answer, which ends the streak",
    ),
    (Word::Next, &["next"], "", "the next puzzle"),
    TRIAL.0[0],
    TRIAL.0[1],
    TRIAL.0[2],
    TRIAL.0[3],
]);

pub const LESSON: Vocabulary = Vocabulary(&[
    (Word::Hint, &["hint", "i"], "", "name the right hole"),
    (Word::Next, &["next"], "", "the next lesson"),
    (
        Word::Undo,
        &["undo", "u", "previous"],
        "",
        "the lesson before",
    ),
    (Word::Back, &["back"], "", "leave the tutorial for a game"),
]);

impl Vocabulary {
    fn entries(&self) -> impl Iterator<Item = &Entry> {
        [&BOARD].into_iter().chain(self.0).chain(&LAST)
    }

    /// The command that a line starts with, and the rest of the line.
    pub fn parse<'a>(&self, line: &'a str) -> Option<(Word, &'a str)> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (word, ..) = self.entries().find(|(_, spellings, arguments, _)| {
            spellings
                .iter()
                .any(|word| word.eq_ignore_ascii_case(first))
                && (rest.is_empty() || !arguments.is_empty())
        })?;
        Some((*word, rest))
    }

    pub fn help(&self) -> Vec<String> {
        let listed = self.entries().filter(|(.., help)| !help.is_empty());
        let lines = listed.map(|(_, spellings, arguments, help)| {
            format!(
                "  {}: {help}",
                format!("{} {arguments}", spellings[0]).trim_end()
            )
        });
        let moves = "To sow, type a hole from 1 to 7, or a move such as S6. Other commands:";
        std::iter::once(moves.to_owned()).chain(lines).collect()
    }
}
