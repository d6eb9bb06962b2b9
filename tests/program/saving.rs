//! No match is ever lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use fastrand::Rng;
#[cfg(unix)]
use rustix::process::Signal;

use crate::GAME;
use crate::home::{Home, data};
#[cfg(unix)]
use crate::terminal::Terminal;

/// The holes of the saved match, which must be a start of the game.
fn saved_turns(home: &Home) -> usize {
    let run = home.plain(&["--resume"], "record");
    let moves = run
        .says("Chonka")
        .out
        .lines()
        .skip_while(|line| !line.starts_with("[Game"))
        .filter(|line| line.starts_with("S1"));
    let holes: String = moves
        .flat_map(str::chars)
        .filter(char::is_ascii_digit)
        .collect();
    assert!(
        GAME.replace(' ', "").starts_with(&holes) && !run.out.contains("damaged"),
        "{}",
        run.out
    );
    holes.len()
}

#[test]
fn every_turn_that_plain_mode_told_survives_a_kill() {
    for seed in 0..270 {
        let home = Home::new();
        let mut dice = Rng::with_seed(seed);
        let mut child = home
            .command(&["play", "--plain", "--direction", "ccw"])
            .spawn()
            .unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(GAME[..40].replace(' ', "\n").as_bytes())
            .unwrap();
        let mut told = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok)
            .filter(|line| line.contains(" gained "));
        let before = told.by_ref().take(dice.usize(..15)).count();
        std::thread::sleep(Duration::from_micros(dice.u64(..2000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let told = before + told.count();
        assert!(
            (told..=told + 1).contains(&saved_turns(&home)),
            "seed {seed}: {told} turns were told"
        );
    }
}

#[cfg(unix)]
#[test]
fn every_turn_that_the_screen_showed_survives_a_kill() {
    for seed in 0..30 {
        let home = Home::new();
        let mut dice = Rng::with_seed(seed);
        let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
        let shown = dice.usize(1..18);
        terminal
            .sows(&GAME[..2 * shown])
            .sees_turn(shown)
            .sows(&GAME[2 * shown..40]);
        std::thread::sleep(Duration::from_micros(dice.u64(..3000)));
        terminal.signal(Signal::KILL).exit_code();
        assert!(saved_turns(&home) >= shown, "seed {seed}");
    }
}

#[cfg(unix)]
#[test]
fn a_kill_on_any_screen_leaves_every_match_whole() {
    for (keys, shown) in [
        ("\x1b", "Menu"),
        ("oAm", "Am_"),
        ("m\x1b[3~", "Delete"),
        ("w<", "replay"),
        ("w\x1b[F\x1b[D3", "what if"),
        ("t1", "lesson 1"),
    ] {
        let home = Home::new();
        home.plain(&[], &format!("ccw {GAME} rematch cw 6"));
        let saved = || fs::read_to_string(&home.saves()[0]).unwrap();
        let before = saved();
        let mut terminal = Terminal::open(&home, &["play", "--resume", "--speed", "instant"]);
        terminal
            .types(keys)
            .sees(shown)
            .signal(Signal::KILL)
            .exit_code();
        assert_eq!((saved(), home.saves().len()), (before, 1), "{shown}");
        home.plain(&[], "")
            .says("Resume South v North, game 2, after 1 turn");
    }
}

#[test]
fn a_match_comes_back_whole_and_a_new_one_does_not_discard_it() {
    let home = Home::new();
    home.plain(&["--direction", "cw"], "quit");
    assert!(home.saves().is_empty());
    let flags = [
        "--south",
        "අමා",
        "--best-of",
        "5",
        "--capture",
        "opponent-row",
        "--first",
        "north",
    ];
    home.plain(&flags, "cw 6 2 undo");
    home.plain(&[], "yes record redo undo")
        .says("Resume අමා v North, game 1 of 5")
        .says("[Undone \"S2\"]")
        .says("අමා gained");
    let record = fs::read_to_string(&home.saves()[0]).unwrap();
    home.plain(&[], "no ccw 1").says("අමා gained 1 with S1");
    let records: Vec<_> = home
        .saves()
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(records.len() == 2 && records.contains(&record));
}

#[test]
fn a_file_that_the_user_brought_is_carried_on_in_a_copy() {
    let home = Home::new();
    fs::copy(data("format-1.chonka"), home.path("mine.chonka")).unwrap();
    home.plain(&["mine.chonka"], "").says("Computer gained");
    assert_eq!(
        fs::read(home.path("mine.chonka")).unwrap(),
        fs::read(data("format-1.chonka")).unwrap()
    );
    assert!(
        fs::read_to_string(&home.saves()[0])
            .unwrap()
            .contains("[Event \"Poya day\"]")
    );
}

#[test]
fn the_list_of_recent_matches_survives_an_editor() {
    let home = Home::new();
    home.plain(&[], "ccw 6");
    let recent = home.path("data/chonka/recent");
    let name = fs::read_to_string(&recent).unwrap().trim().to_owned();
    for text in [
        format!("{name}\r"),
        format!("{name}  \n"),
        format!("\u{feff}{name}\r\n"),
    ] {
        fs::write(&recent, text).unwrap();
        home.plain(&[], "quit").says("Resume South v North");
    }
}

#[cfg(unix)]
#[test]
fn two_copies_never_share_a_match() {
    let home = Home::new();
    let mut first = Terminal::open(&home, &["play", "--speed", "instant"]);
    first.types("6").sees_turn(1);
    let path = home.saves().remove(0);
    home.plain(&["--resume"], "quit")
        .says("open in another window");
    home.plain(&[path.to_str().unwrap()], "1")
        .says("this is a copy");
    first.types("2").sees_turn(2);
    assert!(home.saves().len() == 2 && fs::read_to_string(path).unwrap().ends_with("S6 N2\n"));
}

#[test]
fn damaged_files_are_reported_and_a_damaged_save_is_kept() {
    let home = Home::new();
    home.plain(&["--south", "Ama"], "ccw 6");
    let path = home.saves().remove(0);
    fs::write(&path, "[Direction \"ccw\"]\nS6 N3").unwrap();
    fs::write(home.path("data/chonka/settings.json"), "{\"speed\": 7").unwrap();
    home.plain(&[], "ccw 1")
        .says("damaged save")
        .says("North's hole 3 is empty")
        .says("until you mend or delete")
        .says("South gained");
    assert!(fs::read_to_string(path).unwrap().ends_with("S6 N3"));
    home.run(&["games"]).says("damaged");
}

#[cfg(unix)]
#[test]
fn settings_are_remembered_and_the_first_format_still_opens() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    terminal
        .sees("New to Chonka?")
        .types("oAma\r\x1b[27u+\r")
        .sees("Ama to sow")
        .types("q")
        .exit_code();
    let has_them = || {
        Terminal::open(&home, &["play", "--direction", "cw"])
            .sees("Ama to sow")
            .types("\x1b[C")
            .sees("S1 would end in")
            .types("o")
            .sees("fast");
    };
    has_them();
    fs::copy(
        data("settings-1.json"),
        home.path("data/chonka/settings.json"),
    )
    .unwrap();
    has_them();
}

#[cfg(unix)]
#[test]
fn when_saving_fails_the_game_goes_on_and_the_record_prints_on_exit() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
    terminal
        .types("6")
        .sees("Not saved: not a directory")
        .types("2q")
        .exit_code();
    terminal.sees("saving failed").sees("S6 N2");
    home.plain(&[], "ccw 6 2").says("Not saved").says("S6 N2\n");
}

#[cfg(unix)]
#[test]
fn a_save_that_is_edited_during_play_survives_and_the_players_are_told() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--speed", "instant"]);
    terminal.types("6").sees("North to sow");
    let path = home.saves().remove(0);
    let edited = fs::read_to_string(&path).unwrap() + "{note}\n";
    fs::write(&path, &edited).unwrap();
    terminal.types("2").sees("The save was changed");
    terminal.types("q").exit_code();
    assert_eq!(fs::read_to_string(path).unwrap(), edited);
    home.plain(&["--resume"], "record").says("S6 N2\n");
}

#[cfg(unix)]
#[test]
fn deleting_the_folder_during_play_loses_nothing() {
    let home = Home::new();
    let mut first = Terminal::open(&home, &["play", "--speed", "instant"]);
    first.types("6").sees("North to sow");
    fs::remove_dir_all(home.path("data")).unwrap();
    first.types("2").sees("South to sow");
    home.plain(&["--resume"], "ccw 1")
        .says("open in another window");
    first.types("7q").exit_code();
    let records = home.saves().into_iter().flat_map(fs::read_to_string);
    let records: String = records.collect();
    assert!(records.contains("\nS6 N2 S7\n") && records.contains("\nS1\n"));
}

#[cfg(unix)]
#[test]
fn a_new_folder_is_private_and_an_old_one_is_left_as_it_is() {
    let home = Home::new();
    let folder = home.path("data/chonka");
    let mode_after_play = || {
        home.plain(&["--new"], "ccw 6");
        folder.metadata().unwrap().permissions().mode() & 0o777
    };
    assert_eq!(mode_after_play(), 0o700);
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o750)).unwrap();
    assert_eq!(mode_after_play(), 0o750);
}

/// A limit on the size of files fails each write as a full disk does.
#[cfg(unix)]
#[test]
fn a_game_that_is_finished_on_a_full_disk_counts_and_is_printed() {
    let home = Home::new();
    home.plain(&["--south", "Ama", "--north", "Bo"], "ccw resign yes");
    let script =
        r#"ulimit -f 0; printf 'ccw\n6\nresign\nyes\nstandings\n' | "$0" play --plain --new"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, crate::home::BINARY]);
    let output = shell.envs(home.variables()).output().unwrap();
    let told = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    for text in ["Not saved: file too large.", "level at 1-1.", "\nS6\n"] {
        assert!(
            told.contains(text) && !told.contains("os error"),
            "{text:?} in {told}"
        );
    }
    assert_eq!(home.saves().len(), 1);
}
