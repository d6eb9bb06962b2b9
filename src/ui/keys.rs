//! What each key means. The behaviour, the footers, the help and the README all follow this table.

use super::Key;
use crate::rules::{Direction, Hole, Pit};

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Sow(Hole),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    Confirm,
    Back,
    Skip,
    Pause,
    Step,
    Slower,
    Faster,
    Again,
    Preview,
    Undo,
    Redo,
    Hint,
    Replay,
    Review,
    BetterLine,
    TakeOver,
    PreviousGame,
    NextGame,
    NewMatch,
    Options,
    Tutorial,
    Help,
    Quit,
    // Only the mouse gives the rest.
    Touch(Pit),
    Choose(Direction),
    GoTo(usize),
    Option(usize),
}

/// Stands for all seven digits where keys are listed.
pub const SOW: Command = Command::Sow(Hole::ALL[0]);

const KEYS: [(Command, &str, &[Key]); 31] = {
    use Key::Char;
    [
        (Command::Left, "←", &[Key::Left, Char('h')]),
        (Command::Right, "→", &[Key::Right, Char('l')]),
        (Command::Up, "↑", &[Key::Up, Char('k')]),
        (Command::Down, "↓", &[Key::Down, Char('j')]),
        (Command::PageUp, "PgUp", &[Key::PageUp]),
        (Command::PageDown, "PgDn", &[Key::PageDown]),
        (Command::First, "Home", &[Key::Home]),
        (Command::Last, "End", &[Key::End]),
        (Command::Confirm, "Enter", &[Key::Enter, Char(' ')]),
        (Command::Back, "Esc", &[Key::Escape]),
        (Command::Skip, "s", &[Char('s')]),
        (Command::Pause, "p", &[Char('p')]),
        (Command::Step, ".", &[Char('.')]),
        (Command::Slower, "-", &[Char('-'), Char('_')]),
        (Command::Faster, "+", &[Char('+'), Char('=')]),
        (Command::Again, "a", &[Char('a')]),
        (Command::Preview, "v", &[Char('v')]),
        (Command::Undo, "u", &[Char('u')]),
        (Command::Redo, "r", &[Char('r')]),
        (Command::Hint, "i", &[Char('i')]),
        (Command::Replay, "w", &[Char('w')]),
        (Command::Review, "e", &[Char('e')]),
        (Command::BetterLine, "b", &[Char('b')]),
        (Command::TakeOver, "c", &[Char('c')]),
        (Command::PreviousGame, "<", &[Char('<')]),
        (Command::NextGame, ">", &[Char('>')]),
        (Command::NewMatch, "n", &[Char('n')]),
        (Command::Options, "o", &[Char('o')]),
        (Command::Tutorial, "t", &[Char('t')]),
        (Command::Help, "?", &[Char('?')]),
        (Command::Quit, "q", &[Char('q')]),
    ]
};

/// Every key as the help and the README list it.
pub const MEANINGS: [(&[Command], &str); 25] = [
    (&[SOW], "Sow that hole, as a click on it does"),
    (
        &[Command::Left, Command::Right],
        "Choose a hole, direction or turn (also h l)",
    ),
    (
        &[Command::Confirm],
        "Go ahead: sow, begin, rematch (also Space)",
    ),
    (&[Command::Undo], "Undo"),
    (&[Command::Redo], "Redo"),
    (&[Command::Hint], "Hint: which holes win"),
    (&[Command::Preview], "Preview: off, first lap or whole turn"),
    (&[Command::Slower, Command::Faster], "Slower, faster"),
    (&[Command::Pause], "Pause or play"),
    (&[Command::Step], "Step one shell"),
    (&[Command::Skip], "Skip to the end of the turn"),
    (&[Command::Again], "Watch the last turn again"),
    (&[Command::Replay], "Replay the match"),
    (&[Command::Review], "Review: where the game was won"),
    (
        &[Command::Up, Command::Down],
        "Scroll, or go from slip to slip (also k j)",
    ),
    (
        &[Command::First, Command::Last],
        "Go to the start or the end",
    ),
    (
        &[Command::PreviousGame, Command::NextGame],
        "Previous or next game, or lesson",
    ),
    (&[Command::BetterLine], "Watch the better line at a slip"),
    (
        &[Command::TakeOver],
        "Take over from this turn, as a new match",
    ),
    (
        &[Command::Options],
        "Options: names, match length, rules, computer",
    ),
    (&[Command::NewMatch], "New match; the old one stays saved"),
    (&[Command::Tutorial], "Tutorial"),
    (&[Command::Back], "Back"),
    (&[Command::Help], "Help: the keys and the rules"),
    (&[Command::Quit], "Quit; the match is already saved"),
];

impl Command {
    pub fn of(key: Key) -> Option<Self> {
        // Caps Lock must not stop a game.
        let key = if let Key::Char(letter) = key {
            Key::Char(letter.to_ascii_lowercase())
        } else {
            key
        };
        let digit = Hole::ALL
            .into_iter()
            .find(|hole| key == Key::Char(char::from(b'0' + hole.number())));
        digit.map(Self::Sow).or_else(|| {
            KEYS.iter()
                .find(|(.., keys)| keys.contains(&key))
                .map(|&(command, ..)| command)
        })
    }

    /// The key that gives this command. In ASCII, an arrow is named by its letter.
    pub fn key_name(self, ascii: bool) -> String {
        match KEYS.iter().find(|&&(command, ..)| command == self) {
            Some((_, name, [.., Key::Char(letter)])) if ascii && !name.is_ascii() => {
                letter.to_string()
            }
            Some((_, name, _)) => (*name).to_owned(),
            None => "1-7".to_owned(),
        }
    }
}
