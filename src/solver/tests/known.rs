//! What an analysis or a review says while only a part of it is proven.

use super::*;

const UNMEASURED_WIN: Verdict = Verdict::Proven {
    outcome: Outcome::Win,
    turns: None,
    margin: None,
};
const UNMEASURED_LOSS: Verdict = Verdict::Proven {
    outcome: Outcome::Loss,
    turns: None,
    margin: None,
};

fn hole(number: u8) -> Hole {
    Hole::new(number).unwrap()
}

fn with_margin(margin: i8) -> Verdict {
    Verdict::Proven {
        outcome: Outcome::of(margin > 0),
        turns: None,
        margin: Some(margin),
    }
}

fn with_turns(outcome: Outcome, turns: u8) -> Verdict {
    Verdict::Proven {
        outcome,
        turns: Some(turns),
        margin: None,
    }
}

fn estimate(lead: i16) -> Verdict {
    Verdict::Estimate { lead, depth: 2 }
}

/// An analysis with these verdicts, from hole 1 on.
fn analysis_of(verdicts: &[Verdict]) -> Analysis {
    Analysis {
        position: start(Readings::default()),
        holes: Hole::ALL.into_iter().zip(verdicts.to_vec()).collect(),
        line: Vec::new(),
        nodes: 0,
    }
}

#[test]
fn without_margins_a_fast_win_is_best_then_a_good_estimate_then_a_slow_loss() {
    let best_first = [
        with_turns(Outcome::Win, 3),
        with_turns(Outcome::Win, 5),
        UNMEASURED_WIN,
        estimate(4),
        estimate(-4),
        UNMEASURED_LOSS,
        with_turns(Outcome::Loss, 6),
        with_turns(Outcome::Loss, 2),
        Verdict::Unknown,
    ];
    for pair in best_first.windows(2) {
        let analysis = analysis_of(&[pair[1], pair[0]]);
        assert_eq!(analysis.best(), Some((hole(2), pair[0])));
        assert!(analysis.is_best(pair[0]) && !analysis.is_best(pair[1]));
    }
    assert_eq!(analysis_of(&[Verdict::Unknown]).best(), None);
}

#[test]
fn the_best_margin_waits_for_every_hole_that_could_beat_it() {
    for (verdicts, best) in [
        ([with_margin(2), with_margin(5)], Some(5)),
        ([with_margin(1), UNMEASURED_LOSS], Some(1)),
        ([with_margin(2), UNMEASURED_WIN], None),
        ([with_margin(2), estimate(-9)], None),
        ([with_margin(-1), UNMEASURED_LOSS], None),
    ] {
        assert_eq!(analysis_of(&verdicts).best_margin(), best, "{verdicts:?}");
    }
}

#[test]
fn no_hole_is_called_best_among_equals() {
    let equals = analysis_of(&[with_margin(3), with_margin(3)]);
    assert!(!equals.is_best(with_margin(3)));
    let unequal = analysis_of(&[with_margin(3), with_margin(3), with_margin(2)]);
    assert!(unequal.is_best(with_margin(3)) && !unequal.is_best(with_margin(2)));
}

#[test]
fn a_position_is_decided_by_one_win_or_by_losses_alone() {
    assert!(analysis_of(&[estimate(0), UNMEASURED_WIN]).is_decided());
    assert!(analysis_of(&[UNMEASURED_LOSS, UNMEASURED_LOSS]).is_decided());
    assert!(!analysis_of(&[estimate(0), UNMEASURED_LOSS]).is_decided());
}

#[test]
fn an_analysis_is_complete_only_with_the_turns_and_any_margins() {
    let margins_only = analysis_of(&[with_margin(1)]);
    assert!(margins_only.has_every_margin() && !margins_only.is_complete());
    let mut turns_only = analysis_of(&[with_turns(Outcome::Win, 3)]);
    assert!(!turns_only.has_every_margin() && !turns_only.is_complete());
    turns_only.position = start(PARKERS);
    assert!(turns_only.is_complete());
}

/// South's hole 1 in the opening, with these margins from hole 1 on.
fn turn_with_margins(margins: &[i8]) -> TurnReview {
    TurnReview {
        before: start(Readings::default()),
        played: "S1".parse().unwrap(),
        margin: margins.first().copied(),
        cost: None,
        best: None,
        margins: Hole::ALL.into_iter().zip(margins.to_vec()).collect(),
        winning_holes: Vec::new(),
        winning_line: Vec::new(),
    }
}

#[test]
fn a_turn_has_an_edge_only_if_it_is_proven_to_beat_every_other() {
    let edge = |margins: &[i8]| turn_with_margins(margins).edge();
    assert_eq!(edge(&[5, 2, 1, 1, 1, 1, -3]), Some(3));
    assert_eq!(edge(&[1, -1, -2, -2, -2, -2, -3]), Some(1));
    assert_eq!(edge(&[5, 5, 1, 1, 1, 1, 1]), None);
    assert_eq!(edge(&[4, 5, 1, 1, 1, 1, 1]), None);
    assert_eq!(edge(&[5, 2, 1, 1, 1, 1]), None);
}

#[test]
fn costs_wait_for_the_best_hole() {
    let mut turn = turn_with_margins(&[-8, 4, 7]);
    assert_eq!(turn.costs().count(), 0);
    turn.best = "S3".parse().ok();
    let costs: Vec<_> = turn.costs().collect();
    assert_eq!(costs, [(hole(1), 14), (hole(2), 3), (hole(3), 0)]);
}

/// A review of one turn, which hole 4 is proven to win and which has no margins.
fn review_held_by(holders: [Option<Player>; 2]) -> Review {
    let mut turn = turn_with_margins(&[]);
    turn.winning_holes.push((hole(4), None));
    Review {
        holders: holders.to_vec(),
        turns: vec![turn],
        complete: false,
    }
}

#[test]
fn a_turn_gives_the_win_away_only_if_both_holders_are_proven() {
    let south = Some(Player::South);
    let north = Some(Player::North);
    let slip = review_held_by([south, north]);
    assert_eq!(slip.changes_of_hands(), 1);
    assert_eq!(slip.turning_point(), Some(0));
    assert_eq!(slip.better(0), "S4".parse().ok());
    assert_eq!(slip.costliest(Player::South), [0]);
    assert!(slip.costliest(Player::North).is_empty());
    assert!(!slip.gave_win_away(1));
    for holders in [[south, south], [north, north], [None, north], [south, None]] {
        let review = review_held_by(holders);
        assert_eq!(review.changes_of_hands(), 0);
        assert_eq!(review.better(0), None);
        assert!(review.costliest(Player::South).is_empty());
    }
    assert_eq!(review_held_by([south, south]).turning_point(), None);
}

#[test]
fn the_better_hole_is_the_best_unless_that_was_played() {
    let mut review = review_held_by([None, None]);
    review.turns[0].best = "S6".parse().ok();
    assert_eq!(review.better(0), "S6".parse().ok());
    review.turns[0].best = "S1".parse().ok();
    assert_eq!(review.better(0), None);
}

#[test]
fn the_best_find_passes_up_shells_or_else_has_the_widest_edge() {
    // In the opening S1 gains one shell, and S6 gains ten, which is the most.
    let modest = turn_with_margins(&[3, 1, 1, 1, 1, 1, 1]);
    let greedy = |margin| TurnReview {
        played: "S6".parse().unwrap(),
        margin: Some(margin),
        ..turn_with_margins(&[1, 1, 1, 1, 1, margin, 1])
    };
    let best_find = |turns: &[TurnReview]| {
        let review = Review {
            holders: Vec::new(),
            turns: turns.to_vec(),
            complete: true,
        };
        review.best_find(Player::South)
    };
    assert_eq!(best_find(&[greedy(5), greedy(9), greedy(7)]), Some(1));
    assert_eq!(best_find(&[greedy(9), modest]), Some(1));
    assert_eq!(best_find(&[greedy(1)]), None);
}
