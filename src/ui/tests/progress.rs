//! A person's page, and where it leads.

use super::*;
use crate::session::Action;

fn open_page(bench: &mut Bench) -> &mut Bench {
    bench
        .choose("Learn and practise")
        .click("Progress")
        .press("⏎")
}

/// Nimal has lost the same game this many times, and missed the same chances in each.
fn after_games(games: usize) -> Bench {
    let mut bench = Bench::new(&format!("{NAMES}; handicap sliding; best-of 1"), "");
    for _ in 0..games {
        let session = &mut bench.app.context.session;
        session.apply(Action::NewMatch).unwrap();
        session
            .apply(Action::SetUp(crate::testing::edits("handicap none")))
            .unwrap();
        sow(session, GAME);
    }
    bench.restart()
}

#[test]
fn a_guest_is_told_that_a_name_gives_them_a_page() {
    let mut bench = Bench::new("", GAME);
    bench
        .choose("Learn and practise")
        .click("Progress")
        .sees("Give your name");
    bench
        .choose("Learn and practise")
        .click("Puzzles")
        .sees("puzzle 1");
}

#[test]
fn a_newcomers_page_starts_them_at_easy_with_a_sliding_head_start() {
    let mut bench = Bench::new(NAMES, "");
    open_page(&mut bench)
        .sees("Nimal, before the first game")
        .sees("too few chances")
        .lacks("Puzzles");
    bench
        .press("⏎")
        .sees("Nimal starts")
        .sees("Computer (easy)")
        .sees("No head start yet.");
}

#[test]
fn the_page_suggests_puzzles_on_the_count_to_learn_and_keeps_the_computer_in_reach() {
    let mut bench = after_games(7);
    open_page(&mut bench)
        .sees("Nimal, after 7 games")
        .sees("Won 0, lost 7 against Kamala.");
    let sizes = [(80, 24), (40, 12)];
    insta::assert_snapshot!(
        sizes
            .map(|(width, height)| bench.resize(width, height).screen())
            .join("\n\n")
    );
    bench.resize(80, 24).press("⏎").sees("puzzle 1").leave();
    bench
        .press("→")
        .sees("Play the computer at easy")
        .press("←")
        .sees("try puzzles");
    bench.click("The computer").sees("Which way");
}

#[test]
fn the_end_of_a_review_leads_to_that_players_page() {
    let mut bench = Bench::new(NAMES, "6 2 7");
    bench.press("e⏎");
    while !bench.screen().contains("one thing to practise") {
        bench.press(">");
    }
    bench
        .click("your progress")
        .sees("Nimal, before the first game");
}
