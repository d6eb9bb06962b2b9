//! However the game ends, the terminal is left as it was found.

use std::io::Read;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};
use crate::terminal::{CLICK, Terminal, command, wait_for};

#[test]
fn keys_quit_from_every_screen() {
    for (screen, shown) in [
        ("", "Which way"),
        ("3p", "go on"),
        ("?", "Help"),
        ("o\x1b[F", "Set-up"),
        ("t", "lesson 1"),
        ("6sw", "replay ·"),
        ("\x1b", "Menu"),
        ("m", "Saved matches"),
    ] {
        for (key, code) in [("q", 0), ("\x03", 130), ("\x1c", 131)] {
            let home = Home::new();
            let mut terminal = Terminal::open(&home, &[]);
            assert!(!terminal.types(screen).sees(shown).is_restored());
            assert_eq!(
                terminal.types(key).exit_code(),
                code,
                "{key:?} after {screen:?}"
            );
            assert!(terminal.is_restored());
        }
    }
}

#[test]
fn keys_quit_from_a_puzzle_and_from_a_question() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["puzzle"]);
    assert_eq!(terminal.types("q").exit_code(), 0);
    assert!(terminal.is_restored());

    let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
    terminal
        .types("6\x1b")
        .mouse_on("Resign", CLICK)
        .sees("Yes");
    assert_eq!(terminal.types("\x03").exit_code(), 130);
    assert!(terminal.is_restored());
}

#[test]
fn signals_restore_the_terminal_and_keep_the_match() {
    for (signal, code) in [
        (Signal::TERM, 143),
        (Signal::INT, 130),
        (Signal::HUP, 129),
        (Signal::QUIT, 131),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &[]);
        assert_eq!(
            terminal
                .types("3")
                .sees("sowing")
                .signal(signal)
                .exit_code(),
            code
        );
        assert!(terminal.is_restored());
        assert_eq!(home.saves().len(), 1);
    }
}

#[test]
fn a_suspended_game_gives_the_shell_its_terminal_and_comes_back_drawn() {
    let home = Home::new();
    let script = format!("set -m; '{BINARY}'; echo suspended; read line; fg");
    let mut terminal = Terminal::start(command(&home, "sh", &["-c", &script]));
    terminal
        .sees("? help")
        .types("6s")
        .sees("North to sow")
        .types("\x1a")
        .sees("suspended");
    assert!(terminal.is_restored());
    terminal
        .types("\n")
        .sees("North to sow")
        .types("2s")
        .sees_turn(2);
    assert_eq!(terminal.types("q").exit_code(), 0);
}

#[test]
fn a_stop_from_outside_gives_the_shell_its_terminal_too() {
    let home = Home::new();
    let script = r#"set -m; sh -c 'echo $$ > pid; exec "$0"' "$0"; echo suspended; read line; fg"#;
    let mut terminal = Terminal::start(command(&home, "sh", &["-c", script, BINARY]));
    terminal.sees("? help");
    let pid = std::fs::read_to_string(home.path("pid")).unwrap();
    let pid = Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
    kill_process(pid, Signal::TSTP).unwrap();
    assert!(terminal.sees("suspended").is_restored());
    assert_eq!(
        terminal.types("\n").sees("? help").types("q").exit_code(),
        0
    );
}

#[test]
fn a_closed_terminal_ends_the_game_even_if_the_hang_up_is_ignored() {
    let home = Home::new();
    let pair = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    let script = format!("trap '' HUP; '{BINARY}' 2> errors; echo $? > code");
    let mut child = pair
        .slave
        .spawn_command(command(&home, "sh", &["-c", &script]))
        .unwrap();
    pair.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 1000])
        .unwrap();
    drop(pair);
    wait_for(|| "the exit".to_owned(), || child.try_wait().unwrap());
    let read = |name| std::fs::read_to_string(home.path(name)).unwrap();
    assert_eq!((read("code").trim(), read("errors").as_str()), ("129", ""));
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain_mode() {
    let home = Home::new();
    let mut command = command(&home, BINARY, &[]);
    command.env("TERM", "dumb");
    assert_eq!(
        Terminal::start(command)
            .sees("TERM is dumb")
            .sees("--plain")
            .exit_code(),
        1
    );
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
    terminal
        .types("\x1a")
        .gets("?1049h", 2)
        .types("6")
        .sees_turn(1);
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let script = r#"set -m; "$0"; echo suspended; read line; kill %1; bg; wait %1; echo "code $?""#;
    let mut terminal = Terminal::start(command(&home, "sh", &["-c", script, BINARY]));
    terminal.sees("? help").types("\x1a").sees("suspended");
    assert!(terminal.types("\n").sees("code 143").is_restored());
}
