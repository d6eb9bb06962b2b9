//! What the binary sends to different kinds of terminal, and what it tells a shell to complete.

use portable_pty::CommandBuilder;

use crate::home::{BINARY, Home};
use crate::terminal::{Terminal, command};

fn play(home: &Home, flags: &[&str], environment: &[(&str, &str)]) -> CommandBuilder {
    let mut command = command(home, BINARY, &["play", "--direction", "ccw"]);
    command.args(flags);
    for (name, value) in environment {
        command.env(name, value);
    }
    command
}

#[test]
fn a_flag_overrules_the_variable_which_overrules_the_locale() {
    let is_ascii = |flags: &[&str], environment: &[(&str, &str)]| {
        let home = Home::new();
        let mut terminal = Terminal::start(play(&home, flags, environment));
        terminal.sees("S7").screen().contents().is_ascii()
    };
    let (latin, unicode) = (("LC_ALL", "C"), ("CHONKA_LOOK", "unicode"));
    assert!(is_ascii(&[], &[latin]));
    assert!(!is_ascii(&["--unicode"], &[latin]));
    assert!(!is_ascii(&[], &[latin, unicode]));
    assert!(is_ascii(&["--ascii"], &[unicode]));
}

#[test]
fn a_look_that_cannot_be_read_is_refused() {
    let home = Home::new();
    let mut terminal = Terminal::start(play(&home, &[], &[("CHONKA_LOOK", "blue")]));
    assert_eq!(terminal.sees("CHONKA_LOOK has `blue`").exit_code(), 1);
}

#[test]
fn a_terminal_of_no_size_is_pointed_to_plain_mode() {
    let home = Home::new();
    let script = "stty rows 0 columns 0; exec \"$0\" play";
    let mut terminal = Terminal::start(command(&home, "sh", &["-c", script, BINARY]));
    assert_eq!(terminal.sees("--plain").exit_code(), 1);
}

#[test]
fn shells_complete_the_values_of_flags() {
    let cases = [
        ("bash", r#"compgen -W "easy medium hard perfect""#),
        ("zsh", "(cw ccw)"),
        ("fish", "opponent-row\\t"),
    ];
    for (shell, values) in cases {
        let output = std::process::Command::new(BINARY)
            .args(["completions", shell])
            .output();
        assert!(
            String::from_utf8(output.unwrap().stdout)
                .unwrap()
                .contains(values),
            "{shell}"
        );
    }
}
