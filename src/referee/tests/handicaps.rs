//! Which finish lines each game gets, and when a handicap is offered.

use super::*;
use crate::model::HandicapRule;
use crate::rules::Goal;

const SLIDING: HandicapRule = HandicapRule::Sliding { carried: 0 };

fn south_needs(referee: &Referee) -> u8 {
    referee.position().lines().unwrap().south
}

/// What South needs in each game, and in the one after, when these players win.
fn lines(referee: &mut Referee, winners: &[Player]) -> Vec<u8> {
    let mut lines = vec![south_needs(referee)];
    for &winner in winners {
        win(referee, winner);
        let foretold = referee.next_handicap();
        act(referee, [Action::Rematch]);
        assert_eq!(referee.position().handicap(), foretold);
        lines.push(south_needs(referee));
    }
    lines
}

#[test]
fn each_rule_gives_its_lines() {
    for (rule, expected) in [
        ("none", [49, 49, 49, 49]),
        ("north:7", [42, 42, 42, 42]),
        ("even", [54, 44, 54, 44]),
        ("sliding", [54, 47, 60, 47]),
    ] {
        let (_, mut referee) = set_up([Change::Handicap(rule.parse().unwrap())]);
        assert_eq!(
            lines(&mut referee, &[South, South, North]),
            expected,
            "{rule}"
        );
    }
}

#[test]
fn the_slide_stays_in_range_and_goes_on_into_the_next_match() {
    let (_, mut referee) = set_up([Change::Handicap(SLIDING), Change::Length(Some(1))]);
    let lines = lines(&mut referee, &[North; 20]);
    assert_eq!(
        (&lines[..3], &lines[18..]),
        (&[54, 41, 48][..], &[9; 3][..])
    );
}

#[test]
fn two_named_players_carry_the_slide_on_in_either_seats_and_others_start_afresh() {
    let (shelf, mut referee) = set_up(
        names("Ama", "Bo")
            .into_iter()
            .chain([Change::Handicap(SLIDING)]),
    );
    lines(&mut referee, &[South, South]);
    let mut referee = shelf.start(Start::New);
    change(&mut referee, [Change::Handicap(SLIDING)]);
    assert_eq!(south_needs(&referee), 49 + 5 + 6);
    change(&mut referee, [Change::SwapSeats]);
    assert_eq!(south_needs(&referee), 49 + 5 - 6);
    change(&mut referee, [Change::Name(South, "Cy".to_owned())]);
    assert_eq!(south_needs(&referee), 49 + 5);
}

#[test]
fn a_game_in_play_keeps_its_lines() {
    let mut referee = played("6");
    change(&mut referee, [Change::Handicap(HandicapRule::Even)]);
    assert_eq!(
        (south_needs(&referee), referee.take_notices()),
        (49, vec![Notice::HandicapFromNextGame])
    );
    assert_eq!(lines(&mut referee, &[South]), [49, 44]);
}

#[test]
fn a_handicap_and_the_empty_row_goal_exclude_each_other() {
    let (even, empty_row) = (
        Change::Handicap(HandicapRule::Even),
        Change::Goal(Goal::EmptyRow),
    );
    for (first, second) in [(&even, &empty_row), (&empty_row, &even)] {
        let (_, mut referee) = set_up([first.clone()]);
        assert_eq!(
            referee.apply(Action::Change(second.clone())),
            Err(Refusal::HandicapNeedsLines)
        );
    }
}

#[test]
fn one_sided_games_bring_the_fitting_offer_which_is_never_forced() {
    for (winners, offer, needs) in [
        (&[South][..], None, 49),
        (&[North, South], None, 49),
        (&[South, South], None, 49),
        (&[South, North], Some(HandicapRule::Even), 54),
        (&[South, South, South], Some(SLIDING), 53),
    ] {
        let (_, mut referee) = set_up([]);
        lines(&mut referee, winners);
        assert_eq!(south_needs(&referee), 49);
        undo(&mut referee, 1);
        assert_eq!(referee.handicap_offer(), offer, "{winners:?}");
        let accepted = referee.apply(Action::AcceptHandicap);
        assert_eq!(
            accepted.ok().map(|_| south_needs(&referee)),
            offer.map(|_| needs)
        );
    }
}

#[test]
fn undo_takes_an_accepted_offer_back() {
    let (_, mut referee) = set_up([]);
    lines(&mut referee, &[South]);
    win(&mut referee, North);
    act(
        &mut referee,
        [Action::AcceptHandicap, Action::Undo, Action::Rematch],
    );
    assert_eq!(south_needs(&referee), 49);
}

#[test]
fn two_who_have_a_slide_are_offered_it_at_the_start_and_do_not_get_it_unasked() {
    let (shelf, mut referee) = set_up(
        names("Ama", "Bo")
            .into_iter()
            .chain([Change::Handicap(SLIDING)]),
    );
    win(&mut referee, South);
    let mut referee = shelf.start(Start::New);
    referee.wait_for_history(None);
    assert_eq!(
        (south_needs(&referee), referee.handicap_offer()),
        (49, Some(SLIDING))
    );
    act(&mut referee, [Action::AcceptHandicap]);
    assert_eq!(
        (south_needs(&referee), referee.handicap_offer()),
        (49 + 5 + 3, None)
    );
}
