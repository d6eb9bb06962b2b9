//! Records as people pass them round, and the game's own output fed back to it.

use std::fs;

use serde_json::Value;

use crate::home::{Home, data};
use crate::{GAME, mirrored};

/// Where a record ends, and by which finish lines.
fn shown(home: &Home, record: &str) -> Value {
    let run = home.feed(&["show", "-", "--json"], record.as_bytes());
    assert_eq!(run.code, Some(0), "{record}\n{}", run.err);
    run.json()
}

#[test]
fn a_game_passed_round_is_the_same_game_or_is_refused_with_its_cause() {
    let home = Home::new();
    let show = |name: &str| {
        home.run(&[
            "show",
            &data(&format!("records/passed-round/{name}.chonka")),
            "--json",
        ])
    };
    for name in [
        "same-direction-line",
        "same-direction-word",
        "same-email",
        "same-marks",
        "same-one-line-fence",
        "same-quoted-cells",
        "same-spelled-out",
        "same-turn-and-move",
        "same-variation",
        "either-bracket-remark",
        "either-starter-in-words",
        "either-tag-without-brackets",
        "either-timestamps",
    ] {
        assert_eq!(
            show(name).json()["position"],
            "11,2,11,1,10,1,2/1,2,10,10,0,1,10 5,21 N cw",
            "{name}"
        );
    }
    show("either-bracketed-moves").refuses(1, "line 2: [N2 S6 N1 S4]: this may hold a move");
    show("either-tag-typo").refuses(1, "line 1: [Directon \"cw\"]: this may give the direction");
    show("either-turn-and-hole").refuses(1, "line 2: the table does not say who starts");
}

#[test]
fn stale_undone_turns_are_reported_and_the_record_opens() {
    let run = Home::new().run(&["show", &data("records/passed-round/undone-edit.chonka")]);
    assert!(
        run.says("North to sow")
            .err
            .contains("line 1: [Undone \"S7\"]: these turns no longer follow")
    );
}

#[test]
fn one_byte_of_another_encoding_garbles_nothing() {
    let file = data("records/passed-round/mixed-encoding.chonka");
    Home::new()
        .plain(&[&file], "record")
        .says("[South \"නිමල්\"]")
        .says("[North \"Zoë\"]")
        .says("{it’s good}");
}

#[test]
fn no_text_from_the_settings_reaches_the_terminal_as_a_control_code() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    fs::copy(
        data("records/passed-round/escape-settings.json"),
        home.path("data/chonka/settings.json"),
    )
    .unwrap();
    let run = home.plain(&[], "quit");
    assert!(!run.says("is not a speed").out.contains(['\u{1b}', '\u{7}']));
}

/// Finished and unfinished games, by every kind of term. Most start late, to spare the solver.
fn records() -> Vec<String> {
    let late = "[Position \"1,0,0,0,0,0,0/3,0,10,1,0,0,1 39,43 S ccw\"]";
    vec![
        format!("[Direction cw] [South Ama] [BestOf 3] {}", mirrored(GAME)),
        format!("{late} [Handicap \"North 2\"] 1 1"),
        format!("{late} [Handicap \"South 3\"] [North Bo] 1 1 1 7"),
        format!("{late} [Result South] [Termination resigned] [North Bo] 1"),
        format!("{late} [Capture opponent-row] 1 1"),
        format!("{late} [Goal empty-row]"),
    ]
}

#[test]
fn what_show_prints_reads_back() {
    let home = Home::new();
    for record in records() {
        let printed = home.feed(&["show", "-"], record.as_bytes()).out;
        assert_eq!(shown(&home, &printed), shown(&home, &record), "{printed}");
    }
}

#[test]
fn what_review_prints_reads_back() {
    let home = Home::new();
    for record in records() {
        let printed = home.feed(&["review", "-"], record.as_bytes()).out;
        assert_eq!(shown(&home, &printed), shown(&home, &record), "{printed}");
    }
}

#[test]
fn what_solve_prints_reads_back_as_its_line() {
    let (home, opening) = (Home::new(), &GAME[..27]);
    let printed = home.run(&["solve", "--moves", opening]).out;
    let line = printed
        .lines()
        .find(|line| line.contains(" line: "))
        .unwrap();
    let played = shown(
        &home,
        &format!("{opening} {}", line.split_once(':').unwrap().1),
    );
    assert!(played["winner"].is_string());
    assert_eq!(shown(&home, &printed), played, "{printed}");

    let position = shown(&home, opening)["position"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(
        home.run(&["show", "--position", &position, "--moves", line, "--json"])
            .json(),
        played
    );
}

#[test]
fn a_transcript_of_plain_mode_reads_back() {
    let second_game = format!("ccw {GAME} rematch cw 6 2");
    for (flags, typed) in [
        (
            &["--south", "Ama", "--best-of", "3"][..],
            second_game.as_str(),
        ),
        (
            &["--first", "north", "--capture", "opponent-row"],
            "cw 2 help rules 9 6 undo undo redo board 5",
        ),
        (
            &[
                "--goal",
                "empty-row",
                "--computer",
                "north",
                "--level",
                "easy",
            ],
            "ccw 6 3 undo",
        ),
    ] {
        let home = Home::new();
        let transcript = home.plain(flags, typed).out;
        let saved = fs::read_to_string(&home.saves()[0]).unwrap();
        assert_eq!(
            shown(&home, &transcript),
            shown(&home, &saved),
            "{transcript}"
        );

        // A terminal shows what was typed, too.
        let echoed = transcript.replacen("\nS6:", "\n6\nS6:", 1);
        assert_eq!(shown(&home, &echoed), shown(&home, &saved), "{echoed}");
        home.feed(&["show", "-"], (transcript + "4\n").as_bytes())
            .refuses(1, "before the game has answered this");

        let resumed = home.plain(&["--resume"], "quit").out;
        home.feed(&["show", "-"], resumed.as_bytes())
            .refuses(1, "earlier turns");
    }
}

#[cfg(unix)]
#[test]
fn the_log_of_turns_reads_back_from_the_screen() {
    use crate::terminal::{Terminal, wait_for};

    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--direction", "cw", "--speed", "instant"]);
    terminal.resize(120, 50).sees("to sow").sows("2 6 5");
    let expected = shown(&home, "[Direction cw] 2 6 5");
    let log = || {
        let screen = terminal.screen().contents();
        let is_logged = |line: &&str| line.contains("sown in") || line.contains(" = ");
        screen
            .lines()
            .filter(is_logged)
            .collect::<Vec<_>>()
            .join("\n")
    };
    wait_for(log, || {
        let run = home.feed(&["show", "-", "--json"], log().as_bytes());
        (run.code == Some(0) && run.json() == expected).then_some(())
    });
}
