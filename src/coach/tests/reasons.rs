//! Every reason is checked by playing its line.

use super::counting::{turn_from, turns};
use super::oracle::{captures_pile, wins_at_once};
use super::*;
use crate::rules::{Direction, Pit, Player};
use crate::testing::{opening, seeded_game};
use crate::words;

fn check_capture(capture: &PileCapture, board: Position) {
    let turn = turn_from(board, capture.turn.played()).unwrap();
    assert!(captures_pile(&turn, capture.pile));
    assert_eq!(board.shells(capture.pile), capture.shells);
}

fn check_reason(reason: &Reason, before: Position) {
    let after = |turn: &Turn| before.play(turn.played().hole).unwrap();
    let other = before.mover().map(Player::other);
    match reason {
        Reason::Win(turn) => assert!(wins_at_once(before, turn.played().hole)),
        Reason::Capture(capture) => check_capture(capture, before),
        Reason::LeftOpen { turn, reply } => {
            assert_eq!(after(turn).mover(), other);
            check_capture(reply, after(turn));
        }
        Reason::AllowsWin { turn, reply } => {
            assert_eq!(
                after(turn).play(reply.played().hole).unwrap().winner(),
                other
            );
        }
        Reason::Saved { turn, threat } => {
            check_capture(threat, before);
            let mut replies = turns(after(turn)).filter(|_| after(turn).mover() == other);
            assert!(!replies.any(|reply| captures_pile(&reply, threat.pile)));
        }
    }
}

#[test]
fn every_reason_for_or_against_any_hole_is_true_under_every_reading() {
    let mut checked = 0;
    for (seed, readings) in (0..200).zip(Readings::ALL.into_iter().cycle()) {
        let start = Position::start(Player::North, Direction::default(), readings);
        for played in seeded_game(start, None, seed).turns() {
            for turn in turns(played.before()) {
                let mut reasons = Reason::faults(&turn, &played);
                reasons.extend(Reason::in_favour_of(&turn));
                for reason in &reasons {
                    check_reason(reason, played.before());
                }
                checked += reasons.len();
            }
        }
    }
    assert!(checked > 5000, "{checked}");
}

#[test]
fn a_pile_can_be_saved_in_four_ways() {
    // The 2 shells in N6 would end in the empty N4, which faces the 8 in S4.
    let ways = [
        (
            "0,0,0,8,0,0,0/1,0,0,0,0,2,0 44,43 S ccw",
            4,
            Rescue::MovePile,
        ),
        (
            "0,0,0,8,0,0,6/1,0,0,0,0,2,0 41,40 S ccw",
            7,
            Rescue::FillHole,
        ),
        (
            "0,0,0,8,1,0,0/1,0,0,0,0,2,0 43,43 S ccw",
            5,
            Rescue::CaptureHandful,
        ),
        (
            "0,0,0,8,0,0,4/1,0,0,0,0,2,0 42,41 S ccw",
            7,
            Rescue::ChangeCount,
        ),
    ];
    for (board, number, rescue) in ways {
        let turn = position(board).trace(hole(number)).unwrap();
        let threat = PileCapture::all(position(board), Player::North)
            .next()
            .unwrap();
        assert_eq!(Rescue::of(&turn, &threat), Some(rescue), "{board}");
    }
}

#[test]
fn a_walkthrough_shows_each_handful_before_it_is_lifted_and_then_what_is_left() {
    let turn = opening().trace(hole(6)).unwrap();
    let pictures: Vec<_> = Walkthrough::all(turn.clone()).collect();
    let said: Vec<_> = pictures
        .iter()
        .map(|picture| words::walkthrough(picture, &words::seats()))
        .collect();
    assert_eq!(
        said,
        [
            "The 7 shells in S6 end in N3, among other shells. That is a relay.",
            "The 8 shells in N3 end in the empty S6, which faces N6.",
            "South would capture that shell and the 8 in N6 by then, and gain 10 in all."
        ]
    );
    let [s6, n3, n6] = [(Player::South, 6), (Player::North, 3), (Player::North, 6)]
        .map(|(player, number)| Pit::Hole(player, hole(number)));
    assert_eq!(pictures[0].counts(), opening().counts());
    assert_eq!(pictures[0].marks(), [(n3, Mark::Relay), (s6, Mark::Start)]);
    assert_eq!([s6, n3].map(|pit| pictures[1].counts()[pit]), [0, 8]);
    assert_eq!(
        pictures[1].marks(),
        [(s6, Mark::End), (n6, Mark::Pile), (n3, Mark::Start)]
    );
    assert_eq!(pictures[2].counts(), turn.after().counts());
}
