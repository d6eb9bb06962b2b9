//! Held keys, doubled keys and random use.

use fastrand::Rng;

use super::*;
use crate::coach::Job;
use crate::store::{Library, MatchId};

#[test]
fn a_held_key_plays_one_turn_whatever_the_keyboards_delay() {
    for delay in [250, 660, 1400, 1800, 3000] {
        let mut bench = Bench::new("", "6");
        bench.send(Event::Key(key_code('1').into())).wait(delay);
        for _ in 0..50 {
            bench.send(Event::Key(key_code('1').into())).wait(90);
        }
        assert_eq!(bench.wait(500).turns(), 2, "{delay}");
    }
}

#[test]
fn a_double_click_sows_once() {
    let mut bench = Bench::new("", "6 2 1");
    let hole = text_at(&bench.wait(500).render().0, "N1");
    let before = bench.turns();
    bench.click_at(hole).wait(150).click_at(hole).lacks("turn.");
    assert_eq!(bench.turns(), before + 1);
    bench.wait(500).click_at(hole).sees("It is South's turn.");
}

#[test]
fn a_doubled_key_counts_once_at_any_speed_unless_a_script_sends_it() {
    let doubled = |bench: &mut Bench| {
        bench
            .send(Event::Key(key_code('1').into()))
            .wait(30)
            .send(Event::Key(key_code('1').into()))
            .wait(500)
            .turns()
    };
    let mut bench = Bench::new("", "6").at_speed(Speed::Fast);
    assert_eq!(doubled(bench.press("+").sees("The speed is instant")), 2);
    assert_eq!(bench.press("1").turns(), 3);

    bench.app = App::new(bench.home.start(Start::New, ""), Opening::Match, MONO, true);
    assert_eq!(doubled(bench.resize(80, 24)), 2);
}

#[test]
fn a_key_meant_for_the_last_turn_cannot_skip_the_result() {
    let mut bench = Bench::new("best-of 1", &GAME[..39]).at_speed(Speed::Normal);
    bench
        .press("4s⏎")
        .sees("North wins the match")
        .wait(5000)
        .press("⏎")
        .sees("Which way");
}

#[test]
fn an_empty_hole_and_an_unknown_key_say_why_nothing_happens() {
    let mut bench = Bench::new("", "6");
    bench
        .press("3")
        .sees("North's hole 3 is empty")
        .press("é")
        .sees("Hold Shift")
        .press("~")
        .sees("Press Esc for the menu");
}

/// Something that a player, or a cat on the keyboard, might do.
fn do_anything(bench: &mut Bench, dice: &mut Rng) {
    const KEYS: &str = "12345671234567⏎⏎⏎⏎⎋⎋⎋⌫←→↑↓↓↓ssp.+-auuriw<>otmyn/f?";
    const POSITION: &str = "9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw";
    let at = Position::new(dice.u16(..120), dice.u16(..40));
    let is_quick =
        matches!(bench.app.job(), Some(Job::Decide(position, ..)) if position.has_targets());
    match (dice.u8(..40), bench.render().1.command_at(at)) {
        (0, _) => bench.resize(dice.u16(38..130), dice.u16(11..45)),
        (1, _) => {
            let text = dice.choice(["cw N2 S6", "\x1b[2J", "", GAME, POSITION]);
            bench.send(Event::Paste(text.unwrap().to_owned()))
        }
        (2..8, Some(command)) => bench.send(Event::Click(at, command)),
        (8..12, Some(command)) => bench.send(Event::Hover(command)),
        (12..20, _) if is_quick => bench.think(),
        _ => {
            let key = dice.choice(Vec::from_iter(KEYS.chars()));
            bench.send(Event::Key(key_code(key.unwrap()).into()))
        }
    };
}

#[test]
fn random_use_never_panics_and_the_disk_always_has_the_match() {
    for seed in 0..6 {
        let mut bench = Bench::new(NAMES, "");
        let mut dice = Rng::with_seed(seed);
        for _ in 0..800 {
            do_anything(&mut bench, &mut dice);
            bench.wait(dice.u64(..600));
            let session = &bench.app.context.session;
            if let Some(path) = session.file() {
                let saved = Library::new(bench.home.folder()).load(&MatchId::last_in(path));
                let played = session.match_().game().entries();
                assert_eq!(saved.unwrap().game().entries(), played, "seed {seed}");
            }
        }
    }
}
