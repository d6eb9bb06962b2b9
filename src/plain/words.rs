//! The commands of the plain face. One table gives both their spellings and the help.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Board,
    Undo,
    Redo,
    Hint,
    Rematch,
    Review,
    New,
    Record,
    Rules,
    Help,
    Quit,
    Yes,
    No,
}

pub const WORDS: [(Word, &[&str], Option<&str>); 13] = [
    (Word::Board, &["board"], Some("tell the board again")),
    (Word::Undo, &["undo", "u"], Some("take back a turn")),
    (Word::Redo, &["redo", "r"], Some("play it again")),
    (
        Word::Hint,
        &["hint", "i"],
        Some("which holes win; the record marks the turn"),
    ),
    (
        Word::Rematch,
        &["rematch", "next"],
        Some("after a game, start the next"),
    ),
    (
        Word::Review,
        &["review", "e"],
        Some("after a game, find where it was won"),
    ),
    (
        Word::New,
        &["new"],
        Some("start a new match; this one stays saved"),
    ),
    (
        Word::Record,
        &["record"],
        Some("print the match as a record"),
    ),
    (Word::Rules, &["rules"], Some("how to play")),
    (Word::Help, &["help", "?"], Some("this list")),
    (
        Word::Quit,
        &["quit", "q", "exit"],
        Some("leave; every turn is already saved"),
    ),
    (Word::Yes, &["yes", "y", "resume"], None),
    (Word::No, &["no", "n"], None),
];

impl Word {
    pub fn parse(line: &str) -> Option<Self> {
        let spells = |spellings: &[&str]| {
            spellings
                .iter()
                .any(|spelling| spelling.eq_ignore_ascii_case(line))
        };
        WORDS
            .iter()
            .find(|(_, spellings, _)| spells(spellings))
            .map(|&(word, ..)| word)
    }
}
