//! A layer lists its bindings once. Its keys, its footer, its menu and its help all read that list.

use super::Key;
use super::command::Command;

#[derive(Clone, Debug)]
pub struct Binding {
    pub commands: &'static [Command],
    /// What it does, as the menu and the help say it. Without this, the help leaves it out.
    pub meaning: String,
    /// A word or two, if it is one of the few keys that the footer shows.
    pub label: Option<&'static str>,
    pub is_in_menu: bool,
    /// Whether it can be done now. If not, its key still works, so as to say why not.
    pub is_available: bool,
}

/// A key that only the help lists.
pub fn key(commands: &'static [Command], meaning: impl Into<String>) -> Binding {
    Binding {
        commands,
        meaning: meaning.into(),
        label: None,
        is_in_menu: false,
        is_available: true,
    }
}

/// An item of the menu.
pub fn item(commands: &'static [Command], meaning: impl Into<String>) -> Binding {
    Binding {
        is_in_menu: true,
        ..key(commands, meaning)
    }
}

/// Keys that work, and that nothing lists.
pub fn unlisted(commands: &'static [Command]) -> Binding {
    key(commands, "")
}

impl Binding {
    pub fn footer(self, label: &'static str) -> Self {
        self.footer_if(true, label)
    }

    pub fn footer_if(self, is_shown: bool, label: &'static str) -> Self {
        Self {
            label: is_shown.then_some(label).or(self.label),
            ..self
        }
    }

    pub fn when(self, is_available: bool) -> Self {
        Self {
            is_available: self.is_available && is_available,
            ..self
        }
    }

    /// The names of its keys, with spaces between them.
    pub fn key_names(&self, ascii: bool) -> String {
        let names: Vec<_> = self
            .commands
            .iter()
            .map(|command| command.key_name(ascii))
            .collect();
        names.join(" ")
    }
}

/// The two that end every list.
pub fn help_and_quit(is_help_in_footer: bool) -> [Binding; 2] {
    [
        item(&[Command::Help], "Help and rules").footer_if(is_help_in_footer, "help"),
        item(&[Command::Quit], "Quit"),
    ]
}

pub fn command_of(bindings: &[Binding], key: Key) -> Option<Command> {
    let mut commands = bindings.iter().flat_map(|binding| binding.commands);
    commands.find_map(|command| command.given_by(key))
}
