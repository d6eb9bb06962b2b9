//! A turn's animation, on a clock that the test turns.

use std::time::Duration;

use super::{Animation, FRAME};
use crate::coach::counting::turn_from;
use crate::rules::{Move, Pit, Player, Position, Readings};
use crate::store::Speed;
use crate::ui::theme::Glow;
use crate::ui::widgets::BoardView;
use crate::words::seats;

const TACHI: Pit = Pit::Tachi(Player::South);

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn pit(name: &str) -> Pit {
    name.parse::<Move>().unwrap().pit()
}

fn animation_of(position: &str, played: &str) -> Animation {
    let position = Position::parse(position, Readings::default()).unwrap();
    Animation::new(turn_from(position, played.parse().unwrap()).unwrap())
}

/// S1 relays from S2, and ends in S4, where it captures the 6 shells of N4.
fn relay_and_capture() -> Animation {
    animation_of("1,1,0,0,0,3,0/1,0,0,6,2,0,2 40,42 S ccw", "S1")
}

fn board(animation: &Animation) -> BoardView {
    animation.moment(&seats()).0
}

fn lengths(animation: &Animation) -> Vec<u128> {
    let rounded = |length: Duration| (length.as_micros() + 500) / 1000;
    animation
        .beats
        .iter()
        .map(|&(_, length)| rounded(length))
        .collect()
}

#[test]
fn stepping_shows_the_lift_the_relay_the_capture_and_the_end() {
    let mut animation = relay_and_capture();
    let own = Glow::Of(Player::South);
    let expected = [
        (Some((pit("S1"), 1)), vec![]),
        (Some((pit("S2"), 0)), vec![(pit("S2"), own)]),
        (Some((pit("S2"), 2)), vec![]),
        (Some((pit("S3"), 1)), vec![]),
        (
            None,
            vec![(pit("S4"), Glow::Prize), (pit("N4"), Glow::Prize)],
        ),
        (Some((pit("N4"), 7)), vec![]),
    ];
    for (hand, glows) in expected {
        assert!(!animation.has_settled());
        let board = board(&animation);
        assert_eq!(board.hand.map(|hand| (hand.from, hand.shells)), hand);
        assert_eq!(board.glows, glows);
        assert_eq!(board.counts[TACHI], 40);
        animation.step();
    }
    assert!(animation.is_over());
    animation.step();
    assert_eq!(board(&animation).counts[TACHI], 47);
    assert_eq!(board(&animation).glows, [(TACHI, own)]);
}

#[test]
fn the_caption_changes_when_a_relay_begins() {
    let mut animation = relay_and_capture();
    let first = animation.moment(&seats()).2;
    animation.step();
    let second = crate::words::lap_caption(&animation.turn, 2);
    assert_ne!(first, second);
    assert_eq!(animation.moment(&seats()).2, second);
}

#[test]
fn drops_quicken_to_a_steady_pace_and_a_relay_is_held() {
    assert_eq!(
        lengths(&relay_and_capture()),
        [200, 450, 200, 188, 800, 800, 900]
    );
    let long = lengths(&animation_of(
        "90,0,0,0,0,0,0/0,0,0,0,0,0,8 0,0 S ccw",
        "S1",
    ));
    assert_eq!(long[24..27], [104, 100, 100]);
    // After its first 80 steps a turn hurries.
    assert_eq!(long[80], 100);
    assert_eq!(long[88], 83);
}

#[test]
fn each_speed_takes_its_own_time_and_the_last_caption_is_held() {
    for (speed, length) in [
        (Speed::Slow, 7076),
        (Speed::Normal, 3538),
        (Speed::Fast, 1769),
    ] {
        let mut animation = relay_and_capture();
        animation.advance(ms(length - 5), speed);
        assert!(animation.has_settled());
        assert!(!animation.is_over());
        animation.advance(ms(10), speed);
        assert!(animation.is_over());
        assert_eq!(animation.wake_after(speed), None);
    }
}

#[test]
fn the_hand_rests_before_it_glides_and_no_frame_is_drawn_meanwhile() {
    let mut animation = relay_and_capture();
    let progress = |animation: &Animation| board(animation).hand.unwrap().progress;
    animation.advance(ms(10), Speed::Normal);
    assert_eq!(progress(&animation), 0.0);
    assert!(animation.wake_after(Speed::Slow).unwrap().abs_diff(ms(100)) < ms(1));

    animation.advance(ms(120), Speed::Normal);
    assert!((progress(&animation) - 0.5).abs() < 0.01);
    assert_eq!(animation.wake_after(Speed::Normal), Some(FRAME));

    // The hand stays where it is for the whole of a relay's hold.
    animation.advance(ms(120), Speed::Normal);
    assert!(
        animation
            .wake_after(Speed::Normal)
            .unwrap()
            .abs_diff(ms(400))
            < ms(1)
    );
}

#[test]
fn a_paused_turn_stands_still() {
    let mut animation = relay_and_capture();
    animation.step();
    let before = board(&animation);
    animation.advance(ms(5000), Speed::Normal);
    assert_eq!(board(&animation), before);
    assert_eq!(animation.wake_after(Speed::Normal), None);
    assert!(!animation.is_over());
}
