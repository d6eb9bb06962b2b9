//! What a key or a click can ask for, which keys ask for it, and which of them a screen offers.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::game::text::narrow;
use crate::rules::{Hole, Pit, Player};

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
    BestPlay,
    PlayOn,
    Resign,
    Replay,
    Review,
    Variation,
    TakeOver,
    Previous,
    Next,

    NewMatch,
    SetUp,
    Opponent,
    SwapSeats,
    DrawStarter,
    Matches,
    Standings,
    Find,
    Copy,
    Delete,
    Puzzles,
    Tutorial,

    Yes,
    No,
    /// The third answer to a question that has one.
    Other,
    /// The next page of words that the window cannot hold.
    More,
    Help,
    Quit,

    // No key gives the rest.
    /// Leaves a screen on which Esc opens the menu.
    Leave,
    Rules,
    Touch(Pit),
    /// A row of a list, a button, or a bar of the chart.
    Choose(usize),
    /// An arrow beside the value in a form's row.
    Arrow {
        row: usize,
        is_forward: bool,
    },
    /// The answer to who resigns.
    Resigns(Player),
}

/// Stands for all seven digits in a binding.
pub const SOW: Command = Command::Sow(Hole::ALL[0]);

impl Command {
    /// The keys that give it, the one to show first. An action has the same key on every screen.
    /// Two actions may share a key if no screen binds both.
    fn keys(self) -> &'static [KeyCode] {
        use KeyCode::Char;
        match self {
            Self::Left => &[KeyCode::Left, Char('h')],
            Self::Right => &[KeyCode::Right, Char('l')],
            Self::Up => &[KeyCode::Up, KeyCode::BackTab, Char('k')],
            Self::Down => &[KeyCode::Down, KeyCode::Tab, Char('j')],
            Self::PageUp => &[KeyCode::PageUp],
            Self::PageDown => &[KeyCode::PageDown],
            Self::First => &[KeyCode::Home],
            Self::Last => &[KeyCode::End],
            Self::Confirm => &[KeyCode::Enter, Char(' ')],
            Self::Back => &[KeyCode::Esc],
            Self::Skip | Self::Standings => &[Char('s')],
            Self::Pause | Self::PlayOn => &[Char('p')],
            Self::Step => &[Char('.')],
            Self::Slower => &[Char('-'), Char('_')],
            Self::Faster => &[Char('+'), Char('=')],
            Self::Again => &[Char('a')],
            Self::Preview | Self::Variation => &[Char('v')],
            Self::Undo => &[Char('u')],
            Self::Redo => &[Char('r')],
            Self::Hint => &[Char('i')],
            Self::BestPlay => &[Char('b')],
            Self::Resign => &[Char('g')],
            Self::Replay => &[Char('w')],
            Self::Review => &[Char('e')],
            Self::TakeOver | Self::Copy | Self::Opponent => &[Char('c')],
            Self::Previous => &[Char('<')],
            Self::Next => &[Char('>')],
            Self::NewMatch | Self::No => &[Char('n')],
            Self::SetUp | Self::Other => &[Char('o')],
            Self::SwapSeats => &[Char('x')],
            Self::DrawStarter | Self::Delete => &[Char('d')],
            Self::Matches => &[Char('m')],
            Self::Find => &[Char('/')],
            Self::Puzzles => &[Char('z')],
            Self::Tutorial => &[Char('t')],
            Self::Yes => &[Char('y')],
            Self::More => &[Char('f')],
            Self::Help => &[Char('?')],
            Self::Quit => &[Char('q')],
            Self::Sow(_) | Self::Rules | Self::Touch(_) | Self::Choose(_) => &[],
            Self::Leave | Self::Arrow { .. } | Self::Resigns(_) => &[],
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
            _ => self.keys().contains(&code).then_some(self),
        }
    }

    /// Whether it commits the players to something, and so is guarded against a held key.
    pub fn commits(self) -> bool {
        use Command::*;
        matches!(
            self,
            Sow(_) | Touch(_) | Choose(_) | Confirm | Yes | Other | NewMatch
        )
    }

    /// Whether it moves about a screen, and so has no place in a menu.
    pub fn is_navigation(self) -> bool {
        use Command::*;
        matches!(
            self,
            Sow(_) | Left | Right | Up | Down | PageUp | PageDown | First | Last | Confirm | Back
        )
    }
}

/// The character that a key types, if it types one.
pub fn typed(key: KeyEvent) -> Option<char> {
    let is_plain = !(KeyModifiers::CONTROL | KeyModifiers::ALT).intersects(key.modifiers);
    key.code.as_char().filter(|_| is_plain)
}

/// Names the key. One arrow of a pair stands for both.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match (self, self.keys()) {
            (Self::Sow(_), _) => "1-7",
            (Self::Left | Self::Right, _) => "← →",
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
        Command::Choose(chosen) => chosen,
        _ => row,
    };
    wanted.min(rows.saturating_sub(1))
}

/// Selects the row or the button that a click would choose, and says whether that is a change.
pub fn point_at(command: Command, selected: &mut usize) -> bool {
    matches!(command, Command::Choose(index) if std::mem::replace(selected, index) != index)
}

/// The value after or before this one, round and round.
pub fn cycle<T: Clone + PartialEq>(values: &[T], current: &T, is_forward: bool) -> T {
    let step = if is_forward { 1 } else { values.len() - 1 };
    let index = values.iter().position(|value| value == current);
    values[index.map_or(0, |index| (index + step) % values.len())].clone()
}
