//! The tutorial, and its lessons against the rules and the solver.

use super::*;
use crate::lessons::{Aim, LESSONS};
use crate::rules::Player;
use crate::solver::{Outcome, analyse};
use crate::ui::view::wrap;

#[test]
fn each_lesson_has_one_right_hole_and_a_short_reason_against_each_other() {
    for lesson in &LESSONS {
        let start = lesson.start();
        assert_eq!(
            (start.to_string().as_str(), start.mover()),
            (lesson.position, Some(Player::South))
        );
        let objections: Vec<_> = start
            .legal_holes()
            .filter_map(|hole| lesson.objection(&start.trace(hole).unwrap()))
            .collect();
        assert_eq!(
            objections.len() + 1,
            start.legal_holes().count(),
            "{}: {objections:?}",
            lesson.title
        );
        assert!(!objections.is_empty());
        for text in objections
            .into_iter()
            .map(|text| text + " Try again.")
            .chain([lesson.task, lesson.advice, lesson.outcome, lesson.moral].map(String::from))
        {
            assert!(
                wrap(&text, 40).len() <= 2,
                "too long for the smallest window: {text}"
            );
        }
    }
}

#[test]
fn the_solver_agrees_with_each_puzzle() {
    let solve = |position| analyse(position, &|| false, &mut |_| {}).holes;
    let puzzles = LESSONS.iter().filter_map(|lesson| {
        if let Aim::OnlyWin { replies } = lesson.aim {
            Some((lesson, replies))
        } else {
            None
        }
    });
    assert!(puzzles.clone().count() >= 3);
    for (lesson, replies) in puzzles {
        for (hole, verdict) in solve(lesson.start()) {
            let reply = replies[hole.index()];
            if reply == 0 {
                assert_eq!(
                    (verdict.outcome(), verdict.turns()),
                    (Some(Outcome::Win), Some(3))
                );
            } else {
                let after = lesson.start().play(hole).unwrap();
                let wins = solve(after).iter().any(|(hole, verdict)| {
                    hole.number() == reply && verdict.outcome() == Some(Outcome::Win)
                });
                assert!(
                    wins && after.mover() == Some(Player::North),
                    "{} after {hole}",
                    lesson.title
                );
            }
        }
    }
}

#[test]
fn the_tutorial_leads_through_every_lesson_to_a_game() {
    let mut bench = Bench::animated("");
    bench
        .shows("New to Chonka?")
        .keys("t 3")
        .shows("S3's last shell falls in N6, not in your tachi. Try again.");
    let mut sown = Vec::new();
    for lesson in &LESSONS {
        let turn = lesson.solution().unwrap();
        bench
            .shows(lesson.title)
            .keys("i")
            .shows(&format!("Try {}.", turn.played()))
            .keys("Enter")
            .wait();
        bench.shows(lesson.outcome).keys("Enter");
        sown.push(format!(
            "{}: {}, banking {}, ending in {}",
            lesson.title,
            turn.played(),
            turn.banked(),
            turn.last_pit()
        ));
    }
    bench.shows("South starts").lacks("New to Chonka?");
    assert!(bench.shelf.records().is_empty());
    insta::assert_snapshot!(sown.join("\n"));
}

#[test]
fn the_smallest_window_has_a_way_to_the_rest_of_a_lesson() {
    let mut bench = Bench::animated("");
    bench.keys("t");
    bench
        .shows("Sowing lifts")
        .lacks("more")
        .resize(40, 12)
        .lacks("Sowing lifts");
    bench
        .click("more")
        .shows("Sowing lifts")
        .keys("Up")
        .shows("You are South");
}
