//! The computer's choices.

use super::*;

#[test]
fn perfect_wins_a_won_game_by_the_shortest_way() {
    for readings in Readings::ALL {
        let shells = if readings == Readings::default() {
            50
        } else {
            16
        };
        for seed in 0..60 {
            let Some(position) = endgame(readings, seed, shells) else {
                continue;
            };
            let hole = choose(position, Level::Perfect, seed, NEVER).unwrap();
            let analysis = solve(position);
            let best = analysis.verdicts().map(Verdict::preference).min();
            let chosen = analysis.verdict(hole).unwrap();
            if analysis.verdicts().any(Verdict::is_win) {
                assert_eq!(Some(chosen.preference()), best, "{position}");
            }
        }
    }
}

#[test]
fn perfect_saves_more_lost_games_against_hard_than_staying_closest_does() {
    let is_close_and_lost =
        |position: &Position| matches!(solve(*position).best_margin(), Some(-3..0));
    let ends = (0..400).filter_map(|seed| endgame(Readings::default(), seed, 36));
    let lost: Vec<_> = ends.filter(is_close_and_lost).collect();
    let saved = |play: &dyn Fn(Position) -> Option<Hole>| {
        let is_saved = |&(start, seed): &(Position, u64)| {
            let mut position = start;
            while let Some(mover) = position.mover() {
                let hole = if Some(mover) == start.mover() {
                    play(position)
                } else {
                    choose(position, Level::Hard, seed, NEVER)
                };
                position = position.play(hole.unwrap()).unwrap();
            }
            position.winner() == start.mover()
        };
        lost.iter().copied().zip(0..).filter(is_saved).count()
    };
    let with_traps = saved(&|position| choose(position, Level::Perfect, u64::MAX, NEVER));
    let closest = saved(&|position| best_play(position, NEVER));
    assert!(
        with_traps > closest,
        "{with_traps} and {closest} of {}",
        lost.len()
    );
}

#[test]
fn best_play_costs_nothing_unless_it_wins_at_once() {
    for readings in Readings::ALL {
        for position in (0..40).filter_map(|seed| endgame(readings, seed, 24)) {
            let hole = best_play(position, NEVER).unwrap();
            let analysis = solve(position);
            let chosen = analysis.verdict(hole).unwrap();
            let (_, best) = analysis.best().unwrap();
            assert_eq!(chosen.outcome(), best.outcome(), "{position}");
            assert!(
                chosen.margin() == best.margin() || chosen.turns() == Some(1),
                "{position}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_a_choice_and_other_seeds_vary_it() {
    let game = random_game(Readings::default(), 2);
    for level in Level::ALL {
        let choices = |seed| -> Vec<_> {
            game[3..]
                .iter()
                .map(|turn| choose(turn.before(), level, seed, NEVER))
                .collect()
        };
        let first = choices(0);
        assert_eq!(choices(0), first, "{level}");
        assert!((1..10).any(|seed| choices(seed) != first), "{level}");
    }
}
