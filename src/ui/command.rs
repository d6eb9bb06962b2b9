//! What a key or a click can ask for, which keys ask for it, and which of them a screen offers.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::game::text::narrow;
use crate::rules::{Hole, Pit, Player};

/// What a key, a click or an item of a menu asks a screen to do. A screen never sees a key itself,
/// unless it has a field to type in.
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

    Undo,
    Redo,
    Hint,
    Replay,
    Review,
    Previous,
    Next,

    SetUp,
    Matches,
    Find,
    Delete,
    Tutorial,

    Yes,
    No,
    /// The next page of words that the window cannot hold.
    More,
    Help,
    Quit,

    // These are rare, so they are in a menu and have no key.
    Resign,
    Copy,
    ReplayPasted,
    NewMatch,
    Players,
    SwapSeats,
    DrawStarter,
    /// Opens the menu of puzzles, progress, the tutorial and the rules.
    Learn,
    Puzzles,
    Progress,
    Rules,
    BestPlay,
    PlayOn,
    Variation,
    TakeOver,
    /// Leaves a screen on which Esc opens the menu.
    Leave,

    // The mouse gives these.
    Touch(Pit),
    /// An item of a menu, a button, or a bar of the chart.
    Choose(usize),
    /// A row of a table, which takes one click to select and another to open.
    Row(usize),
    /// An arrow beside the value in a form's row.
    Arrow {
        row: usize,
        is_forward: bool,
    },

    // Each of these answers a question, and names what it does.
    Resigns(Player),
    DeleteMatch,
    CorrectName,
    SeatNewcomer,
    /// This player starts every game.
    Starts(Player),
    /// One of the set-ups on offer, by its place in the list.
    SwitchTo(usize),
    /// Whose puzzles they are: a place in the list of people, or none for a guest.
    PuzzlesOf(Option<usize>),
    /// Whose page to open, likewise.
    ProgressOf(Option<usize>),
}

/// Stands for all seven digits in a binding.
pub const SOW: Command = Command::Sow(Hole::ALL[0]);

impl Command {
    /// The keys that give it, the one to show first. A key has one meaning on every screen.
    fn keys(self) -> &'static [KeyCode] {
        use KeyCode::Char;
        match self {
            Self::Left => &[KeyCode::Left],
            Self::Right => &[KeyCode::Right],
            Self::Up => &[KeyCode::Up, KeyCode::BackTab],
            Self::Down => &[KeyCode::Down, KeyCode::Tab],
            Self::PageUp => &[KeyCode::PageUp],
            Self::PageDown => &[KeyCode::PageDown],
            Self::First => &[KeyCode::Home],
            Self::Last => &[KeyCode::End],
            Self::Confirm => &[KeyCode::Enter, Char(' ')],
            Self::Back => &[KeyCode::Esc],
            Self::Skip => &[Char('s')],
            Self::Pause => &[Char('p')],
            Self::Step => &[Char('.')],
            Self::Slower => &[Char('-'), Char('_')],
            Self::Faster => &[Char('+'), Char('=')],
            Self::Again => &[Char('a')],
            Self::Undo => &[Char('u')],
            Self::Redo => &[Char('r')],
            Self::Hint => &[Char('i')],
            Self::Replay => &[Char('w')],
            Self::Review => &[Char('e')],
            Self::Previous => &[Char('<')],
            Self::Next => &[Char('>')],
            Self::SetUp => &[Char('o')],
            Self::Matches => &[Char('m')],
            Self::Find => &[Char('/')],
            Self::Delete => &[KeyCode::Delete],
            Self::Tutorial => &[Char('t')],
            Self::Yes => &[Char('y')],
            Self::No => &[Char('n')],
            Self::More => &[Char('f')],
            Self::Help => &[Char('?')],
            Self::Quit => &[Char('q')],
            _ => &[],
        }
    }

    /// This command as the key gives it, if it does. Caps Lock and full-width input change nothing.
    pub fn given_by(self, key: KeyEvent) -> Option<Self> {
        let code = match key.code {
            KeyCode::Char(_) => KeyCode::Char(narrow(typed(key)?).to_ascii_lowercase()),
            code => code,
        };
        match (self, code) {
            (Self::Sow(_), KeyCode::Char(digit)) => {
                Hole::new(digit.to_digit(10)? as u8).map(Self::Sow)
            }
            _ if self.keys().contains(&code) => Some(self),
            _ => None,
        }
    }

    /// Whether it commits the players to something, and so is guarded against a held key.
    pub fn commits(self) -> bool {
        use Command::*;
        matches!(self, Sow(_) | Touch(_) | Choose(_) | Confirm | Yes)
    }

    /// Sowing a hole and moving about a screen have no place in a menu.
    pub fn suits_a_menu(self) -> bool {
        use Command::*;
        !matches!(
            self,
            Sow(_) | Left | Right | Up | Down | PageUp | PageDown | First | Last | Confirm | Back
        )
    }
}

/// The character that a key types, if it types one.
pub fn typed(key: KeyEvent) -> Option<char> {
    if key
        .modifiers
        .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
    {
        return None;
    }
    key.code.as_char()
}

/// Names the key, if there is one. `Left` and `Up` each stand for a pair of arrows.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match (self, self.keys()) {
            (Self::Sow(_), _) => "1-7",
            (Self::Left, _) => "← →",
            (Self::Right, _) => "→",
            (Self::Delete, _) => "Del",
            (Self::Up | Self::Down, _) => "↑ ↓",
            (Self::Confirm, _) => "Enter",
            (_, [key, ..]) => return f.pad(&key.to_string()),
            (_, []) => "",
        })
    }
}

/// A command that a screen takes. One list of these gives its keys, its footer, its menu and its
/// help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: Command,
    pub label: String,
    pub place: Place,
}

/// How prominent a binding is. Whatever is in the footer is in the menu and the help too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Its key works, if only to say why it does nothing now.
    Unlisted,
    Menu,
    Footer,
}

impl Command {
    pub fn in_footer(self, label: impl Into<String>) -> Binding {
        self.offered(label, true)
    }

    pub fn in_menu(self, label: &str) -> Binding {
        self.offered(label, false)
    }

    /// In the menu, and in the footer too while it `matters` most.
    pub fn offered(self, label: impl Into<String>, matters: bool) -> Binding {
        Binding {
            command: self,
            label: label.into(),
            place: if matters { Place::Footer } else { Place::Menu },
        }
    }

    pub fn unlisted(self) -> Binding {
        self.in_footer("").when(false)
    }
}

impl Binding {
    /// Lists it only while it is of use.
    pub fn when(mut self, is_useful: bool) -> Self {
        if !is_useful {
            self.place = Place::Unlisted;
        }
        self
    }
}

/// The keys that move through a list.
pub const LIST_KEYS: [Command; 6] = [
    Command::Up,
    Command::Down,
    Command::PageUp,
    Command::PageDown,
    Command::First,
    Command::Last,
];

/// A screen's own bindings, and then those keys.
pub fn with_list_keys(own: impl IntoIterator<Item = Binding>) -> Vec<Binding> {
    let keys = LIST_KEYS.map(Command::unlisted);
    own.into_iter().chain(keys).collect()
}

/// The row that a command leads to, in a list of so many.
pub fn moved_in_list(row: usize, rows: usize, command: Command) -> usize {
    const PAGE: usize = 10;
    let wanted = match command {
        Command::Up => row.saturating_sub(1),
        Command::Down => row + 1,
        Command::PageUp => row.saturating_sub(PAGE),
        Command::PageDown => row + PAGE,
        Command::First => 0,
        Command::Last => rows,
        Command::Choose(chosen) | Command::Row(chosen) => chosen,
        _ => row,
    };
    wanted.min(rows.saturating_sub(1))
}

/// Selects the row or the button that a click would choose, and says whether that is a change.
pub fn point_at(command: Command, selected: &mut usize) -> bool {
    match command {
        Command::Choose(index) if index != *selected => {
            *selected = index;
            true
        }
        _ => false,
    }
}

/// The value after or before this one, round and round.
pub fn cycle<T: Clone + PartialEq>(values: &[T], current: &T, is_forward: bool) -> T {
    let step = if is_forward { 1 } else { values.len() - 1 };
    match values.iter().position(|value| value == current) {
        Some(index) => values[(index + step) % values.len()].clone(),
        None => values[0].clone(),
    }
}
