use super::*;
use crate::solver::Level;
use crate::testing::{GAME, new_series, play_holes};

/// Plays a game that its starter loses. North's view of the board is South's, turned round.
fn lose_as_starter(series: &mut Series) {
    let direction = if series.phase() == Phase::Direction(Player::South) {
        Direction::Anticlockwise
    } else {
        Direction::Clockwise
    };
    series.choose_direction(direction);
    play_holes(series, GAME);
}

fn reopened(series: &Series) -> Series {
    let games = record::read(
        series.snapshot().unwrap().record.as_bytes(),
        Readings::default(),
    )
    .unwrap();
    Series::resume(games, "2027-01-01").unwrap()
}

#[test]
fn the_start_alternates_until_the_match_is_decided() {
    let mut series = new_series();
    series.set_best_of(Some(3));
    for (starter, result) in [
        (Player::South, None),
        (Player::North, None),
        (Player::South, Some(MatchResult::Won(Player::North))),
    ] {
        assert_eq!(series.phase(), Phase::Direction(starter));
        lose_as_starter(&mut series);
        assert_eq!(series.phase(), Phase::Won(starter.other()));
        assert_eq!(series.score().result(), result);
        assert_eq!(reopened(&series).is_unfinished(), result.is_none());
        series.rematch();
    }
    assert_eq!(
        (series.game_number(), series.score().wins),
        (1, Default::default())
    );
    assert_eq!(series.game().best_of, Some(3));
}

#[test]
fn a_match_of_even_length_can_be_drawn() {
    let mut series = new_series();
    series.set_best_of(Some(2));
    lose_as_starter(&mut series);
    series.rematch();
    lose_as_starter(&mut series);
    assert_eq!(series.score().result(), Some(MatchResult::Drawn));
}

#[test]
fn a_rematch_inherits_names_and_score_and_nothing_of_the_game() {
    let mut series = new_series();
    series.rename(Player::South, " Ama\u{1b} ");
    lose_as_starter(&mut series);
    series.undo();
    series.ask_hint();
    series.redo();
    series.rematch();
    assert_eq!(series.game().name(Player::South), "Ama");
    assert_eq!(series.score().wins.north, 1);
    assert!(!series.game().has_moves() && !series.game().hint_seen);
    assert!(series.redo().is_empty());
}

#[test]
fn undo_goes_out_of_a_finished_game_to_the_direction_and_redo_comes_back() {
    let mut series = new_series();
    lose_as_starter(&mut series);
    let end = series.position();
    let undone: Vec<_> = std::iter::from_fn(|| series.undo()).collect();
    assert_eq!(
        (undone.len(), undone.last()),
        (22, Some(&Undone::Direction))
    );
    let mut series = reopened(&series);
    while !series.redo().is_empty() {}
    assert_eq!(series.position(), end);
}

#[test]
fn undo_returns_to_the_last_decision_of_a_person() {
    let mut series = new_series();
    series.set_computer(Some(Computer {
        seat: Player::North,
        level: Level::Easy,
        seed: 1,
    }));
    play_holes(&mut series, "1 2 2");
    assert!(series.computer_job().is_some() && series.ask_hint().is_none());
    play_holes(&mut series, "5");
    series.undo();
    assert_eq!(
        (series.game().entries().len(), series.phase()),
        (2, Phase::Turn(Player::South))
    );
    assert_eq!(series.redo().len(), 2);
}

#[test]
fn a_new_match_has_its_own_file_and_undo_goes_back_to_the_old_one() {
    let mut series = new_series();
    assert_eq!(series.snapshot(), None);
    play_holes(&mut series, "6");
    let old = series.snapshot().unwrap();
    series.new_match();
    assert_eq!(series.snapshot(), None);
    let mut moved = series.clone();
    play_holes(&mut moved, "1");
    assert_ne!(moved.snapshot().unwrap().id, old.id);
    assert_eq!(series.undo(), Some(Undone::NewMatch));
    assert_eq!(series.snapshot(), Some(old));
}

#[test]
fn a_hint_stays_on_the_record_through_undo_and_a_restart() {
    let mut series = new_series();
    play_holes(&mut series, "6");
    series.ask_hint().unwrap();
    let mut series = reopened(&series);
    play_holes(&mut series, "2");
    series.undo();
    play_holes(&mut series, "4");
    let hinted: Vec<_> = series
        .game()
        .entries()
        .iter()
        .map(|entry| entry.hinted)
        .collect();
    assert_eq!(hinted, [false, true]);
}
