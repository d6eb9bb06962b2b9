//! What is said of hints and reviews is true, and short enough.

use super::{hint, review_report, review_summary, seats, tried, turn_cost};
use crate::rules::{Direction, Hole, Move, Player, Position, Readings, Turn};
use crate::solver::{Analysis, Review, Verdict, analyse, review};
use crate::testing::random_hole;

/// A seeded game from its seventh turn on, where proofs are quick.
fn later_turns(readings: Readings, seed: u64) -> Vec<Turn> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut turn = |position: Position| position.trace(random_hole(position, &mut dice)?).ok();
    let first = turn(Position::start(
        Player::South,
        Direction::default(),
        readings,
    ));
    std::iter::successors(first, |last| turn(last.after()))
        .skip(6)
        .collect()
}

fn solved(position: Position) -> Analysis {
    analyse(position, &|| false, &mut |_| {})
}

fn reviewed(turns: &[Turn]) -> Review {
    review(turns, &|| false, &mut |_| {})
}

#[test]
fn a_hint_names_the_best_hole_and_its_margin_in_two_short_lines() {
    for turn in (0..6).flat_map(|seed| later_turns(Readings::default(), seed)) {
        let analysis = solved(turn.before());
        let (hole, best) = analysis.best().unwrap();
        let text = hint(&analysis).unwrap();
        let margin = format!(" by {},", best.margin().unwrap().abs());
        assert!(
            text.contains(
                &Move {
                    hole,
                    ..turn.played()
                }
                .to_string()
            ),
            "{text}"
        );
        assert!(text.contains(&margin) || best.turns() == Some(1), "{text}");
        assert!(textwrap::wrap(&text, 40).len() <= 2, "{text}");
    }
}

#[test]
fn a_tried_hole_is_told_its_cost() {
    let text = "3,1,3,12,2,12,12/1,11,11,0,2,3,10 5,10 N ccw";
    let analysis = solved(Position::parse(text, Readings::default()).unwrap());
    assert_eq!(
        [3, 4, 6].map(|hole| tried(&analysis, Hole::new(hole).unwrap())),
        [
            "N3 costs 10: it loses by 1, in 22 turns.",
            "Hole 4 cannot be sown.",
            "N6 is best: it wins by 10, in 13 turns."
        ]
    );
}

#[test]
fn no_hole_is_called_best_on_a_tie_of_estimates() {
    let estimate = |hole| (hole, Verdict::Estimate { lead: -4, depth: 6 });
    let analysis = Analysis {
        position: Position::start(Player::South, Direction::default(), Readings::default()),
        holes: Hole::ALL.map(estimate).into(),
        line: Vec::new(),
        nodes: 0,
    };
    assert_eq!(
        hint(&analysis).unwrap(),
        "No proof yet, and by estimate the holes are alike."
    );
}

#[test]
fn a_turn_is_blamed_only_for_a_take_that_the_best_hole_would_have_prevented() {
    let mut blamed = 0;
    for turns in (0..12).map(|seed| later_turns(Readings::default(), seed)) {
        let review = reviewed(&turns);
        for (index, turn) in turns.iter().enumerate() {
            let text = turn_cost(&review, index);
            let Some((_, claim)) = text.split_once("it let ") else {
                continue;
            };
            let words: Vec<_> = claim.split([' ', '.']).collect();
            let (reply, shells): (Move, u8) =
                (words[0].parse().unwrap(), words[2].parse().unwrap());
            let taken = turn.after().trace(turn.after().check(reply).unwrap());
            assert_eq!(taken.unwrap().banked(), shells, "{text}");
            let better = turn
                .before()
                .play(words[4].parse::<Move>().unwrap().hole)
                .unwrap();
            let replies = better.legal_holes().flat_map(|hole| better.trace(hole));
            let mut replies = replies.filter(|other| other.played().player == reply.player);
            assert!(replies.all(|other| other.banked() < shells), "{text}");
            blamed += 1;
        }
    }
    assert!(blamed >= 10, "{blamed}");
}

#[test]
fn reviews_are_told_with_margins_and_without() {
    let with_margins = later_turns(Readings::default(), 1);
    let empty_row = later_turns(Readings::ALL[1], 1);
    let mut lines = Vec::new();
    for turns in [
        &with_margins[..],
        &empty_row[empty_row.len().saturating_sub(8)..],
    ] {
        let review = reviewed(turns);
        lines.extend((0..turns.len()).map(|index| turn_cost(&review, index)));
        lines.extend(review_report(&review, true, &seats()));
        lines.push(review_summary(&reviewed(&turns[..4]), false, &seats()));
        lines.push(String::new());
    }
    insta::assert_snapshot!(lines.join("\n"));
}
