//! How long a frame takes and how large it is, in blocks and in pictures.

use std::time::Duration;

use tempfile::TempDir;

use super::folder_with;
use super::process::{BLOCKS, Frame, Game, KITTY, Kind, SIXEL};

const LARGE_WINDOW: (u16, u16) = (200, 55);
const USUAL_WINDOW: (u16, u16) = (120, 40);
const NEW_GAME: &str = "play --new --direction ccw";
/// A mouse reports 125 times a second.
const MOUSE_GAP: Duration = Duration::from_millis(8);

pub fn run() {
    for saves in [0, 10_000] {
        let data = folder_with(saves);
        let time = |_| {
            let game = Game::start(data.path(), LARGE_WINDOW, BLOCKS, "");
            game.next_frame().at - game.began
        };
        report(
            &format!("The first frame, with {saves} saves"),
            (0..21).map(time),
        );
    }
    measure(BLOCKS, LARGE_WINDOW);
    for kind in [BLOCKS, KITTY, SIXEL] {
        measure(kind, USUAL_WINDOW);
    }
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    println!("{what}: median {median:.1?}, worst {worst:.1?}");
}

fn measure(kind: Kind, window: (u16, u16)) {
    println!("With {} at {}x{}:", kind.name, window.0, window.1);
    let data = TempDir::new().unwrap();
    let start = || Game::start(data.path(), window, kind, NEW_GAME);
    let board_time = |_| {
        let game = start();
        let frames = game.frames(600);
        let largest = frames.iter().max_by_key(|frame| frame.bytes).unwrap();
        largest.at - game.began
    };
    report("  the whole board", (0..7).map(board_time));

    let game = start();
    game.frames(600);
    report("  a cursor key", (0..49).map(|_| game.press("\x1b[C")));
    let turn_time = |_| {
        let time = game.press("6p");
        game.press("s");
        game.press("u");
        game.frames(300);
        time
    };
    report("  a turn, with its save", (0..11).map(turn_time));
    game.press("6p");
    report("  a step of a turn", (0..17).map(|_| game.press(".")));
    game.press("su");
    game.frames(600);

    let mut frames = Vec::new();
    for hole in ["6", "4", "5", "2"] {
        game.types(hole);
        frames.extend(game.frames(1200));
    }
    println!(
        "  the busiest second of four turns: {} KB",
        busiest_second(&frames)
    );
    let before = game.processor_time();
    let idle_frames = game.frames(3000).len();
    let used = game.processor_time() - before;
    println!("  three idle seconds: {idle_frames} frames, {used} ticks of processor time");
    println!("  peak memory: {:.0} MB", game.peak_megabytes());
    drop(game);
    measure_with_mouse(&start(), window);
}

/// The mouse crosses the window above the board while S6 is sown, and then crosses the holes.
fn measure_with_mouse(game: &Game, (columns, rows): (u16, u16)) {
    game.frames(600);
    game.types("6");
    for (row, when) in [(2, "during a turn"), (rows / 3, "over the holes")] {
        for column in (1..columns).cycle().step_by(3).take(500) {
            game.types(&format!("\x1b[<35;{column};{row}M"));
            std::thread::sleep(MOUSE_GAP);
        }
        let busiest = busiest_second(&game.frames(1200));
        println!("  the busiest second with the mouse moving {when}: {busiest} KB");
    }
}

/// In kilobytes.
fn busiest_second(frames: &[Frame]) -> usize {
    let second_from = |first: &Frame| -> usize {
        let second = first.at..first.at + Duration::from_secs(1);
        let within = frames.iter().filter(|frame| second.contains(&frame.at));
        within.map(|frame| frame.bytes).sum()
    };
    frames.iter().map(second_from).max().unwrap_or(0) / 1000
}
