//! Pictures, with the tests playing the terminal's part.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize};
use rustix::process::Signal;

use crate::home::{BINARY, Home};
use crate::screen::wait_for_turns;
use crate::terminal::{
    ATTRIBUTES_QUESTION, Answers, KITTY, KITTY_QUESTION, SIXEL, TEXT_ONLY, Terminal, command,
};

/// The game takes an answer for lost after this long. A test that has been held up for longer can
/// conclude nothing from what the game did meanwhile.
const GAMES_PATIENCE: Duration = Duration::from_secs(5);
const KITTY_IMAGE: &str = "\x1b_Ga=T";
const KITTY_ERASURE: &str = "\x1b_Ga=d";
const SIXEL_IMAGE: &str = "\x1bP0;1q";

fn play(home: &Home, flags: &[&str]) -> CommandBuilder {
    let mut command = command(home, BINARY, &["play", "--direction", "ccw"]);
    command.args(flags);
    command
}

/// The game, and then a shell that counts whatever input the game left unread.
fn before_a_shell(home: &Home) -> CommandBuilder {
    let script = r#""$0" play; echo back; read -r line; echo "${#line} bytes left""#;
    command(home, "sh", &["-c", script, BINARY])
}

fn has_blocks(terminal: &Terminal) -> bool {
    terminal.screen().contents().contains(['▀', '▄'])
}

#[test]
fn each_terminal_gets_the_pictures_that_it_answers_for() {
    for (answers, own, other) in [
        (KITTY, KITTY_IMAGE, SIXEL_IMAGE),
        (SIXEL, SIXEL_IMAGE, KITTY_IMAGE),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::answering(play(&home, &["--speed", "fast"]), answers);
        terminal.gets(own, 1).types("1").sees("North to sow");
        assert!(!has_blocks(&terminal) && !terminal.output().contains(other));
        assert_eq!(terminal.types("q").exit_code(), 0);
        assert!(terminal.is_restored());
    }
}

#[test]
fn a_terminal_with_no_pictures_or_no_answer_plays_on_blocks() {
    for answers in [TEXT_ONLY, &[]] {
        let home = Home::new();
        let mut terminal = Terminal::answering(play(&home, &["--speed", "instant"]), answers);
        terminal.gets(KITTY_QUESTION, 1).types("62").sees_turn(2);
        assert!(has_blocks(&terminal));
        let output = terminal.output();
        // A terminal may print a question that it does not know, so the screen is cleared after it.
        assert!(output.find(KITTY_QUESTION) < output.rfind("\x1b[2J"));
        assert!(!output.contains(KITTY_IMAGE) && !output.contains(SIXEL_IMAGE));
    }
}

#[test]
fn nothing_is_asked_where_pictures_are_off() {
    let flags = [&["--no-pictures"][..], &["--ascii"], &["--colours", "8"]];
    let variables = [
        ("CHONKA_LOOK", "no-pictures"),
        ("NO_COLOR", "1"),
        ("TMUX", "1"),
        ("ZELLIJ", "0"),
        ("TERM", "screen-256color"),
    ];
    let home = Home::new();
    let with_variable = |(name, value)| {
        let mut command = play(&home, &[]);
        command.env(name, value);
        command
    };
    let commands = flags.map(|flags| play(&home, flags)).into_iter();
    for command in commands.chain(variables.map(with_variable)) {
        let mut terminal = Terminal::answering(command, KITTY);
        terminal.sees("? help").types("q").exit_code();
        assert!(!terminal.output().contains("\x1b_G"));
    }
}

/// The answer is full of digits that would sow, and of letters that are keys.
#[test]
fn a_late_answer_in_pieces_is_no_key_and_keys_before_it_count() {
    let home = Home::new();
    let mut terminal = Terminal::answering(play(&home, &["--speed", "instant"]), &[]);
    terminal
        .gets(ATTRIBUTES_QUESTION, 1)
        .types("6")
        .sees_turn(1);
    for piece in ["\x1b_Gi=", "31;O", "K\x1b\\\x1b[?", "62"] {
        // The game draws in between, so it has had time to read each piece alone.
        terminal.types(piece).resize(30, 8).sees("too small");
        terminal.resize(80, 24).sees("S7");
    }
    terminal.types(";c").gets(KITTY_IMAGE, 1).types("2");
    wait_for_turns(&home, "S6 N2");
}

#[test]
fn an_answer_that_comes_after_quitting_is_not_left_for_the_shell() {
    let home = Home::new();
    let began = Instant::now();
    let mut terminal = Terminal::answering(before_a_shell(&home), &[]);
    terminal.gets(ATTRIBUTES_QUESTION, 1).types("q");
    // Turning off reports of the focus is the first step of leaving.
    terminal
        .gets("\x1b[?1004l", 1)
        .types(KITTY[0].1)
        .types(KITTY[1].1);
    terminal.sees("back").types("\n").sees("bytes left");
    let is_clean = terminal.screen().contents().contains("\n0 bytes left");
    assert!(is_clean || began.elapsed() > GAMES_PATIENCE);
}

#[test]
fn a_terminal_that_falls_behind_is_sent_no_more_until_it_has_read() {
    let home = Home::new();
    let began = Instant::now();
    let mut terminal = Terminal::answering(play(&home, &["--speed", "instant"]), &KITTY[..1]);
    let has_read = KITTY[1].1;
    terminal
        .gets(KITTY_QUESTION, 1)
        .gets(ATTRIBUTES_QUESTION, 1);
    // The answers go by another thread, so this one is given again, to be sure of their order.
    terminal.types(KITTY[0].1).types(has_read);
    terminal.gets(ATTRIBUTES_QUESTION, 2);
    let images = terminal.output().matches(KITTY_IMAGE).count();
    terminal.types("6");
    wait_for_turns(&home, "S6");
    // This only gives a faulty game time to draw. A sound one passes however long it lasts.
    std::thread::sleep(Duration::from_millis(100));
    terminal.types("2");
    wait_for_turns(&home, "S6 N2");

    let output = terminal.output();
    assert_eq!(output.matches(ATTRIBUTES_QUESTION).count(), 2);
    assert!(output.matches(KITTY_IMAGE).count() == images || began.elapsed() > GAMES_PATIENCE);
    terminal.types(has_read).gets(KITTY_IMAGE, images + 1);
}

/// The keys of each kitty image that has been sent, such as `i` for its id.
fn kitty_images(output: &str) -> Vec<HashMap<&str, &str>> {
    let mut images = Vec::new();
    for image in output.split(KITTY_IMAGE).skip(1) {
        let keys = image.split(';').next().unwrap().split(',');
        images.push(keys.filter_map(|pair| pair.split_once('=')).collect());
    }
    images
}

/// When iTerm2 places an image, it removes every placement with the same `p`, whatever its image.
#[test]
fn iterm2_keeps_one_placement_of_every_tile() {
    let home = Home::new();
    let mut terminal = Terminal::answering(play(&home, &["--speed", "instant"]), KITTY);
    terminal.gets(KITTY_IMAGE, 1).types("6").sees_turn(1);
    terminal.types("q").exit_code();
    let output = terminal.output();
    let images = kitty_images(&output);
    let mut placements: Vec<&HashMap<&str, &str>> = Vec::new();
    for image in &images {
        placements.retain(|placement| placement["p"] != image["p"]);
        placements.push(image);
    }
    assert!(images.len() > placements.len());
    for image in &images {
        let own = placements.iter().filter(|placed| placed["i"] == image["i"]);
        assert_eq!(own.count(), 1, "{image:?}");
    }
}

fn window(pixel_width: u16, pixel_height: u16) -> PtySize {
    PtySize {
        cols: 120,
        rows: 30,
        pixel_width,
        pixel_height,
    }
}

/// Windows Terminal draws sixels as if each cell had 10 by 20 pixels, and says so. WSL gives its
/// window no pixels, and Windows' own `ssh` always gives it 640 by 480.
#[test]
fn windows_terminal_gets_sixels_for_its_own_cells_through_wsl_and_ssh() {
    const WINDOWS_TERMINAL: Answers = &[
        ("\x1b[14t", "\x1b[4;600;1200t"),
        ("\x1b[16t", "\x1b[6;20;10t"),
        (
            ATTRIBUTES_QUESTION,
            "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c",
        ),
    ];
    for size in [window(0, 0), window(640, 480)] {
        let home = Home::new();
        let mut terminal = Terminal::start_with(play(&home, &[]), size, WINDOWS_TERMINAL);
        terminal.gets(SIXEL_IMAGE, 2);
        let output = terminal.output();
        let before_each: Vec<&str> = output.split(SIXEL_IMAGE).collect();
        let column = |codes: &str| -> u16 {
            let (_, column) = codes.strip_suffix('H').unwrap().rsplit_once(';').unwrap();
            column.parse().unwrap()
        };
        // The first image is just wide enough to meet the second.
        let columns = column(before_each[1]) - column(before_each[0]);
        assert!(before_each[1].starts_with(&format!("\"1;1;{};200#", columns * 10)));
    }
}

#[test]
fn tiles_are_stretched_over_cells_of_seven_and_a_half_pixels() {
    let home = Home::new();
    let mut terminal = Terminal::start_with(play(&home, &[]), window(900, 450), KITTY);
    let output = terminal.gets(KITTY_IMAGE, 2).output();
    let first = &kitty_images(&output)[0];
    assert_eq!(
        ["s", "v", "c", "r"].map(|key| first[key]),
        ["32", "30", "4", "2"]
    );
}

#[test]
fn a_picture_is_erased_for_a_page_a_new_font_and_every_way_out() {
    let ways_out: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |terminal| terminal.types("q"),
        |terminal| terminal.types("\x03"),
        |terminal| terminal.signal(Signal::TERM),
    ];
    for leave in ways_out {
        let home = Home::new();
        let mut terminal = Terminal::answering(play(&home, &[]), KITTY);
        terminal
            .gets(KITTY_IMAGE, 1)
            .types("m")
            .gets(KITTY_ERASURE, 1);
        terminal.types("\x1b[27u").gets("a=T,i=1,", 2);
        terminal.cell = (7, 15);
        terminal
            .resize(80, 24)
            .gets(KITTY_ERASURE, 2)
            .gets("s=28,v=30", 1);
        leave(&mut terminal).exit_code();
        let output = terminal.output();
        assert!(output.rfind(KITTY_IMAGE) < output.rfind(KITTY_ERASURE));
        assert!(output.rfind(KITTY_ERASURE) < output.rfind("?1049l"));
    }
}
