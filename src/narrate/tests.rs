use super::*;
use crate::rules::Hole;
use crate::solver::{Analysis, Review, Verdict};
use crate::testing::{GAME, new_series, play_holes};

#[test]
fn a_game_is_told_turn_by_turn() {
    let mut series = new_series();
    play_holes(&mut series, GAME);
    let told = |turn: Turn| {
        [
            Some(first_lap(&turn)),
            Some(whole_turn(&turn)),
            Some(super::turn(&turn, &seats())),
            pass(&turn, &seats()),
        ]
    };
    let lines: Vec<_> = series.game().turns().flat_map(told).flatten().collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn each_worked_example_shows_what_its_heading_says() {
    let text = rules_text().join("\n");
    for sentence in [
        "sowed 3 shells and ended in the tachi",
        "sowed 5 shells in 2 laps",
        "sowed 2 shells and captured 7",
    ] {
        assert!(
            text.contains(sentence),
            "{sentence} is missing from:\n{text}"
        );
    }
    assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 80));
}

#[test]
fn no_hole_is_called_best_on_a_tie_of_estimates_and_no_open_game_is_called_won() {
    let estimate = |hole| (hole, Verdict::Estimate { lead: -4, depth: 6 });
    let holes = Hole::ALL.map(estimate).into();
    let analysis = Analysis {
        position: new_series().position(),
        holes,
        line: Vec::new(),
        nodes: 0,
    };
    assert_eq!(
        hint(&analysis).unwrap(),
        "No proof yet, and by estimate the holes are alike."
    );
    let review = Review {
        holders: vec![Some(Player::South); 2],
        slips: Vec::new(),
        complete: true,
    };
    assert_eq!(
        review_summary(&review, false, &seats()),
        "South holds the win so far."
    );
}
