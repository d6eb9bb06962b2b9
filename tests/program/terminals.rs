//! What the binary sends to different kinds of terminal, and what it tells a shell to complete.

use portable_pty::CommandBuilder;

use crate::home::{BINARY, Home};
use crate::terminal::{ATTRIBUTES_QUESTION, Terminal, command, wait_for};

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
fn a_flag_or_the_variable_overrules_no_color() {
    let has_rgb = |flags: &[&str], look: &str| {
        let home = Home::new();
        let environment = [("NO_COLOR", "1"), ("CHONKA_LOOK", look)];
        let mut terminal = Terminal::start(play(&home, flags, &environment));
        terminal.sees("? help").output().contains("48;2;")
    };
    assert!(has_rgb(&["--colours", "true"], "") && has_rgb(&[], "true"));
    assert!(!has_rgb(&[], "") && !has_rgb(&["--colours", "none"], "true"));
}

#[test]
fn every_frame_is_a_synchronised_update() {
    let home = Home::new();
    let mut terminal = Terminal::start(play(&home, &[], &[]));
    terminal.sees("? help").types("6s").sees("North to sow");
    terminal.resize(100, 30).types("?").sees("Help");
    terminal.types("q").exit_code();
    let output = terminal.output();
    let frames: Vec<_> = output.split("\x1b[?2026l").collect();
    let [_, later @ .., _, _] = &frames[..] else {
        panic!("{output:?}");
    };
    assert!(later.len() >= 2 && later.iter().all(|frame| frame.starts_with("\x1b[?2026h")));
    assert!(output.rfind("?2026h") < output.rfind("?2026l"));
}

#[test]
fn a_keypad_left_in_application_mode_is_reset() {
    let home = Home::new();
    let script = r#"printf '\033='; exec "$0" play"#;
    let mut terminal = Terminal::start(command(&home, "sh", &["-c", script, BINARY]));
    assert!(!terminal.sees("? help").screen().application_keypad());
}

#[test]
fn a_paste_may_arrive_in_two_parts_and_a_lone_esc_is_a_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
    // The game draws in between, so it has had time to read the first part alone.
    terminal
        .types("\x1b[200~12")
        .resize(30, 8)
        .sees("too small");
    terminal.resize(80, 24).sees("S7").types("3q\x1b[201~");
    terminal.sees("not a record").types("\x1b").sees("Menu");
    assert!(home.saves().is_empty());
}

#[test]
fn a_terminal_that_draws_symbols_two_columns_wide_gets_ascii() {
    let wide = &[
        ("\x1b[6n", "\x1b[2;15R"),
        (ATTRIBUTES_QUESTION, "\x1b[?65c"),
    ];
    let home = Home::new();
    let mut terminal = Terminal::answering(play(&home, &[], &[]), wide);
    let is_ascii_board = |text: &String| text.is_ascii() && text.contains("S7");
    wait_for(
        || terminal.screen().contents(),
        || Some(terminal.screen().contents()).filter(is_ascii_board),
    );
    assert_eq!(terminal.types("q").exit_code(), 0);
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

#[test]
fn eight_colours_are_sent_as_the_basic_codes() {
    let home = Home::new();
    let mut terminal = Terminal::start(play(&home, &[], &[("TERM", "linux")]));
    terminal.sees("? help").types("6s").sees("North to sow");
    let output = terminal.output();
    assert!(output.contains("[31") && !output.contains("8;5;") && !output.contains("[59m"));
}

#[test]
fn a_sequence_that_is_unfinished_or_unknown_swallows_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    terminal.types("\x1b[E").resize(30, 8).sees("too small");
    assert_eq!(terminal.types("\x1b[").types("\x03").exit_code(), 130);
}

#[test]
fn bash_completes_a_handicap_across_its_colons() {
    let complete = |line: &str| {
        let script = r#"eval "$("$0" completions bash)"; COMP_LINE=$1; COMP_POINT=${#1}
            _chonka_with_colons chonka; echo "${COMPREPLY[*]}""#;
        let mut bash = std::process::Command::new("bash");
        let output = bash.args(["-c", script, BINARY, line]).output().ok()?;
        String::from_utf8(output.stdout).ok()
    };
    // Not every Unix has bash.
    if let Some(offered) = complete("chonka play --handicap sliding:s") {
        assert_eq!(offered, "south:\n");
        assert_eq!(complete("chonka play --handicap so").unwrap(), "south:\n");
        assert_eq!(complete("chonka play --level h").unwrap(), "hard\n");
    }
}
