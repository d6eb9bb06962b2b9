//! Random use of every screen, with answers that come late or in part and saves that fail.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use fastrand::Rng;

use super::*;
use crate::record;
use crate::rules::Readings;

const EVENTS: usize = 5000;

fn random_event(bench: &mut Bench, dice: &mut Rng) -> Option<Event> {
    use Key::*;
    let point = Position::new(
        dice.u16(..=bench.size.width),
        dice.u16(..=bench.size.height),
    );
    Some(match dice.u8(..100) {
        0..35 => Event::Key(Char(dice.char('1'..='7'))),
        35..50 => Event::Key(dice.choice([
            Enter, Escape, Escape, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown,
        ])?),
        50..72 => Event::Key(Char(
            dice.choice("sssssp.+-avurriweebbc<>ot?ශ".chars().collect::<Vec<_>>())?,
        )),
        72 => Event::Key(Char(dice.char(' '..='~'))),
        73..81 => Event::Click(point),
        81..83 => Event::Hover(point),
        83 => Event::Paste("\u{1b}[2J\u{202e}日本\n".repeat(dice.usize(..40))),
        84 => Event::Saved {
            warning: dice.bool().then(|| "Not saved: disk full.".to_owned()),
        },
        85..87 => {
            let (width, height) = if dice.u8(..8) == 0 {
                (dice.u16(..=500), dice.u16(..=200))
            } else {
                (dice.u16(36..130), dice.u16(11..40))
            };
            bench.resize(width, height);
            return None;
        }
        87..94 => Event::Elapsed(bench.app.wake_after()? * dice.u32(..60)),
        _ => {
            let (job, polls, patience) = (bench.app.job()?, AtomicU32::new(0), dice.u32(..60));
            let answer = job.run(&|| polls.fetch_add(1, Relaxed) > patience, &mut |_| {});
            Event::Answer {
                job,
                answer,
                last: dice.bool(),
            }
        }
    })
}

#[test]
fn random_use_never_panics_or_leaves_a_turn_unsaved() {
    let mut games_ended = 0;
    for (seed, look) in (0..).zip([
        CARVED,
        MONO,
        ASCII,
        Look {
            colours: Colours::Rgb,
            ascii: false,
        },
    ]) {
        let mut dice = Rng::with_seed(seed);
        let mut bench = Bench::of(App::play(
            launch(new_series(), Speed::ALL[seed as usize]),
            look,
        ));
        for _ in 0..EVENTS {
            if let Some(event) = random_event(&mut bench, &mut dice) {
                bench.send(event);
            }
            assert!(
                !bench
                    .screen()
                    .chars()
                    .any(|c| c != '\n' && record::is_control_code(c))
            );
            if let Some(snapshot) = bench.app.series().snapshot() {
                assert_eq!(bench.saves.last(), Some(&snapshot));
                let saved = record::read(snapshot.record.as_bytes(), Readings::default()).unwrap();
                assert_eq!(
                    saved.last().unwrap().position(),
                    bench.app.series().position()
                );
            }
        }
        games_ended += bench
            .saves
            .iter()
            .filter(|save| save.record.contains("[Result \"South\"]"))
            .count();
    }
    assert!(games_ended > 0);
}
