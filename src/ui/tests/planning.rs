//! Previews, threats, replies and hints.

use super::*;

#[test]
fn the_preview_has_three_settings_and_each_player_their_own() {
    let mut bench = Bench::instant("");
    bench
        .keys("Enter Right Right")
        .shows("S6: 7 shells, ending in N3: a relay of 8.");
    bench
        .keys("v")
        .shows("S6 would relay at N3 and capture 9 at S6: +10.")
        .shows("S6 +10")
        .shows("S1 +1");
    bench.keys("6").shows("N4: 8 shells").lacks("would");
    bench
        .keys("v v")
        .shows("North's preview: off.")
        .lacks("N4:")
        .keys("2")
        .shows("would");
}

#[test]
fn pointing_at_the_other_row_shows_a_threat_and_sows_nothing() {
    let mut bench = Bench::instant("6 2");
    bench
        .keys("Up Home")
        .shows("N1 threatens to")
        .keys("Down")
        .lacks("threatens");
    bench
        .click("N7")
        .shows("N7 threatens to")
        .keys("Enter")
        .shows("not yours");
    bench.send(Event::Hover(bench.find("N4")));
    assert_eq!(bench.shows("N4 threatens to").turns(), 2);
    assert_eq!(
        bench
            .keys("b Down")
            .shows("Then North takes most with N")
            .keys("1")
            .turns(),
        3
    );
    assert!(!bench.shelf.records()[0].contains("hint"));
}

#[test]
fn a_hint_gives_margins_points_at_the_best_hole_and_marks_the_turn() {
    let mut bench = Bench::instant("");
    bench.keys("Enter i").shows("Solving").think();
    bench
        .shows("S6 is best: it wins by 7, in 15 turns.")
        .shows("+7")
        .shows("-8");
    assert_eq!(bench.app.job(), None);
    bench.keys("Enter").lacks("is best");
    assert!(bench.shelf.records()[0].contains("S6 {hint}"));
}

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut bench = Bench::instant(GAME);
    let job = bench.keys("u i").app.job().unwrap();
    assert_eq!(bench.keys("u").app.job(), None);
    let (answer, last) = (job.run(&|| false, &mut |_| {}), true);
    assert_eq!(bench.send(Event::Answer { job, answer, last }), []);
    bench.lacks("wins at once");
}

#[test]
fn a_hint_goes_when_the_starter_is_drawn_again() {
    Bench::instant("")
        .keys("Enter i")
        .shows("Solving")
        .keys("d")
        .lacks("Solving");
}
