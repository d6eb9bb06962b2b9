//! Asking for a hint during a match.

use super::*;
use crate::coach::Answer;
use crate::solver::Decision;

#[test]
fn the_first_press_gives_a_clue_and_the_second_the_hole_which_enter_sows() {
    let mut bench = Bench::new(NAMES, "6 2");
    bench
        .press("i")
        .sees("Look")
        .lacks("S5.")
        .press("→")
        .sees("Look");
    bench.press("i").sees("Sow S5").press("→").lacks("Sow S5");
    bench
        .press("ii⏎")
        .lacks("Sow S5")
        .sees("with S5")
        .sees("(hinted)");
}

#[test]
fn a_clue_alone_marks_the_turn() {
    Bench::new(NAMES, "6 2").press("i1").sees("(hinted)");
}

#[test]
fn a_hint_is_counted_out_a_handful_for_each_key() {
    let mut bench = Bench::new(NAMES, "");
    let named = bench.press("⏎ii").sees("a count S6").screen();
    let first = bench.press("a").sees("Nimal would sow").screen();
    assert_ne!(bench.press("a").screen(), first);
    assert_eq!(bench.press("aa").screen(), named);
}

#[test]
fn a_hint_that_is_asked_for_while_the_shells_move_comes() {
    let mut bench = Bench::new(NAMES, "6").at_speed(Speed::Slow);
    bench.press("2⎋i").sees("Look").sees("which hole");
}

#[test]
fn the_players_are_told_when_the_computer_has_guessed() {
    for is_guess in [false, true] {
        let mut bench = Bench::new("computer north; level perfect", "6");
        let hole = "2".parse().unwrap();
        let answer = Answer::Decision(Some(Decision { hole, is_guess }));
        bench.send(Event::Answer(bench.app.job().unwrap(), Box::new(answer)));
        assert_eq!(bench.sees("with N2").screen().contains("guessed"), is_guess);
    }
}

#[test]
fn an_answer_to_a_search_that_is_no_longer_wanted_is_dropped() {
    let mut bench = Bench::new("computer north; level easy", "6");
    let stale = bench.app.job().unwrap();
    let answer = Box::new(stale.run(&|| false));
    for key in ['u', '5'] {
        bench.wait(500).send(Event::Key(key_code(key).into()));
    }
    assert!(bench.app.job().is_some_and(|job| job != stale));
    assert_eq!(bench.send(Event::Answer(stale, answer)).turns(), 1);
    assert_eq!(bench.think().turns(), 2);
}

#[test]
fn a_hint_is_shown_as_soon_as_there_is_one_while_the_search_goes_on() {
    let mut bench = Bench::new(NAMES, "6 2");
    bench
        .send(Event::Key(key_code('i').into()))
        .wait(120)
        .sees("Working it out");
    let job = bench.app.job().unwrap();
    let Answer::Verdicts { analysis, .. } = job.run(&|| false) else {
        panic!("a hint is answered with verdicts");
    };
    let so_far = Answer::Verdicts {
        analysis,
        is_final: false,
    };
    bench
        .send(Event::Answer(job, Box::new(so_far)))
        .lacks("Working it out")
        .sees("Look");
}
