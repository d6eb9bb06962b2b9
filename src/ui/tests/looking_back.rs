//! The replay and the review.

use super::*;

#[test]
fn a_replay_steps_jumps_and_plays_to_the_end() {
    let mut bench = Bench::finished();
    bench
        .keys("w")
        .shows("turn 0 of 21")
        .keys("Right Right Left")
        .shows("turn 1 of 21");
    bench
        .keys("End")
        .shows("North wins 49-41")
        .keys("Home .")
        .shows("Lifting 7 shells from S1");
    bench.keys("s p").wait();
    bench.shows("turn 21 of 21").keys("Escape").shows("rematch");
    assert!(bench.saves.is_empty());
}

#[test]
fn a_replay_moves_between_games() {
    let mut bench = Bench::finished();
    bench.keys("Enter 6 2 w").shows("turn 0 of 2 · game 2");
    bench
        .keys("e")
        .shows("The review opens when the game is over.");
    bench
        .keys("<")
        .shows("turn 0 of 21 · game 1")
        .keys("<")
        .shows("no more games");
}

#[test]
fn taking_over_makes_a_new_match_and_leaves_the_old_one() {
    let mut bench = Bench::finished();
    bench
        .keys("w End c")
        .shows("go back a turn first")
        .keys("Home Right Right c 4");
    assert_eq!(bench.turns(), 3);
    assert!(bench.saves.iter().all(|save| save.id != 0));
    assert!(bench.saves.last().unwrap().record.contains("S1 N2 S4"));
}

#[test]
fn a_review_names_the_slip_and_plays_the_better_line() {
    let mut bench = Bench::finished();
    bench
        .keys("e")
        .shows("Solving")
        .think()
        .shows("North took the win for good at turn 1");
    bench
        .keys("Down")
        .shows("Turn 1: S1 lost a won game; S6 wins in 15");
    bench.keys("Right Right b").wait();
    bench
        .shows("better line · after turn 15 of 15")
        .shows("South wins");
    bench.keys("Escape").shows("review · after turn 0 of 21");
    assert_eq!(bench.app.job(), None);
}

#[test]
fn a_take_over_leaves_no_file_until_a_move_and_undo_leaves_it() {
    let mut bench = Bench::finished();
    assert_eq!(bench.keys("w Right Right c").turns(), 2);
    assert_eq!(
        bench.keys("u").shows("Back to the match before.").turns(),
        21
    );
    assert!(bench.saves.is_empty());
}
