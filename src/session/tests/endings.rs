//! What is said when a game is over.

use super::*;
use crate::words;

fn told(session: &Session) -> Vec<String> {
    words::ending(&session.ending().unwrap(), &session.match_().names())
}

#[test]
fn an_ending_gives_the_score_the_biggest_capture_and_the_next_game() {
    let home = Home::new();
    let mut session = home.start(Start::New, NAMES);
    sow(&mut session, "6 2");
    assert_eq!(session.ending(), None);
    session.apply(Action::Resign(South)).unwrap();
    let expected = [
        "Bo leads 1-0 in games.",
        "Ama made the biggest capture, of 9 shells.",
        "Bo starts next.",
    ];
    assert_eq!(told(&session), expected);
}

#[test]
fn an_ending_says_how_a_sliding_head_start_moves() {
    let home = Home::new();
    let mut session = home.start(
        Start::New,
        "south Ama; north Bo; handicap sliding; best-of 9",
    );
    let mut next_after = |winner| {
        win(&mut session, winner);
        told(&session).pop().unwrap()
    };
    assert_eq!(
        next_after(South),
        "Ama starts next, and Bo has a head start of 3."
    );
    assert_eq!(
        next_after(South),
        "Ama starts next. Bo's head start grows from 3 to 6."
    );
    assert_eq!(
        next_after(North),
        "Ama starts next. Bo's head start shrinks from 6 to 3."
    );
    assert_eq!(
        next_after(North),
        "Ama starts next, and nobody has a head start."
    );
}

#[test]
fn a_head_start_is_suggested_after_a_one_sided_run_to_a_pair_who_have_none() {
    let suggestions = |flags: &str| {
        let home = Home::new();
        let mut session = home.start(Start::New, flags);
        [North, South, South, South].map(|winner| {
            win(&mut session, winner);
            session.ending().unwrap().outmatched
        })
    };
    for flags in ["", NAMES, "south Ama; north Bo; best-of 1"] {
        assert_eq!(
            suggestions(flags),
            [None, None, None, Some(North)],
            "{flags}"
        );
    }
    for flags in ["handicap sliding", "handicap south:5", "goal empty-row"] {
        assert_eq!(suggestions(flags), [None; 4], "{flags}");
    }
}
