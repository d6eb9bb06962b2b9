//! When frames may go.

use std::time::{Duration, Instant};

use crate::ui::terminal::pacing::{PATIENCE, Pacing};

const MILLISECOND: Duration = Duration::from_millis(1);

#[test]
fn a_frame_waits_for_the_receipt_of_a_picture_but_not_of_a_question() {
    let now = Instant::now();
    let mut pacing = Pacing::new(now);
    pacing.on_question(now + PATIENCE);
    assert_eq!(pacing.delay(now), Duration::ZERO);
    pacing.on_picture(100, now);
    assert_eq!(pacing.delay(now), PATIENCE);
    pacing.on_receipt();
    assert_eq!(pacing.delay(now), Duration::ZERO);
    assert!(pacing.may_ask());
}

#[test]
fn a_lost_receipt_is_waited_for_once_and_no_second_is_asked_for() {
    let now = Instant::now();
    let mut pacing = Pacing::new(now);
    pacing.on_picture(100, now);
    pacing.on_question(now + PATIENCE);
    let later = now + PATIENCE;
    pacing.on_picture(100, later);
    assert_eq!(pacing.delay(later), Duration::ZERO);
    assert!(!pacing.may_ask());
}

#[test]
fn frames_that_are_wanted_every_millisecond_keep_to_the_budget() {
    let began = Instant::now();
    let mut pacing = Pacing::new(began);
    let mut sent = 0;
    for step in 0..1000 {
        let now = began + step * MILLISECOND;
        if pacing.delay(now).is_zero() {
            pacing.on_picture(20_000, now);
            sent += 20_000;
        }
    }
    assert!((400_000..=480_000).contains(&sent), "{sent}");
}

#[test]
fn a_large_picture_holds_up_the_next_frame_for_a_moment_unless_a_key_is_pressed() {
    let now = Instant::now();
    let mut pacing = Pacing::new(now);
    pacing.on_picture(15_000, now);
    assert_eq!(pacing.delay(now), Duration::ZERO);
    pacing.on_picture(5_000_000, now);
    assert_eq!(pacing.delay(now), 350 * MILLISECOND);
    pacing.on_key();
    assert_eq!(pacing.delay(now), Duration::ZERO);
    pacing.on_frame();
    assert_eq!(pacing.delay(now), 350 * MILLISECOND);
}
