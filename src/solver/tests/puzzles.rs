//! Positions with one winning hole.

use super::*;

#[test]
fn a_puzzle_has_one_winning_hole_and_it_wins_at_once_or_by_three_shells() {
    let mut puzzles = 0;
    // Even seeds give games with no handicap.
    for turn in (0..6).flat_map(|seed| last_turns(Readings::default(), 2 * seed, 60)) {
        let position = turn.before();
        for hole in position.legal_holes() {
            let wins_at_once = position.play(hole).unwrap().winner().is_some();
            let Some(puzzle) = only_winner(position, hole, NEVER) else {
                continue;
            };
            puzzles += 1;
            let solved = solve(puzzle);
            for &(other, verdict) in &solved.holes {
                assert_eq!(verdict.is_win(), other == hole, "{puzzle}");
                assert!(other == hole || wins_at_once || cost_of(&solved, other) >= Some(3));
            }
        }
    }
    assert_eq!(puzzles, 19);
}

#[test]
fn shells_move_between_the_tachi_only_while_play_goes_on() {
    let parse = |text| Position::parse(text, Readings::default()).ok();
    let position = parse("1,2,3,0,0,0,0/0,0,0,0,3,2,1 40,46 N ccw").unwrap();
    assert_eq!(
        with_shells_moved(position, 2),
        parse("1,2,3,0,0,0,0/0,0,0,0,3,2,1 38,48 N ccw")
    );
    assert_eq!(
        with_shells_moved(position, -8),
        parse("1,2,3,0,0,0,0/0,0,0,0,3,2,1 48,38 N ccw")
    );
    for shells in [3, -9, 41, -47] {
        assert_eq!(with_shells_moved(position, shells), None);
    }
}
