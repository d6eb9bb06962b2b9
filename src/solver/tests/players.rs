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

/// The numbers of the holes that a level chooses, all through some seeded games.
fn choices(level: Level) -> String {
    let turns = (0..4).flat_map(|seed| last_turns(Readings::default(), seed, 60));
    let holes = turns.filter_map(|turn| choose(turn.before(), level, 1909, NEVER));
    holes.map(|hole| hole.to_string()).collect()
}

/// A seed promises the same game, so a change here is one that players will see.
#[test]
fn each_levels_choices_are_pinned() {
    assert_eq!(
        Level::ALL.map(choices),
        [
            "717137142641464654474716",
            "616771267376264557574617",
            "666771267771266557574213",
            "767761462774635444474617"
        ]
    );
}

#[test]
fn perfect_owns_up_to_a_guess_and_no_other_level_does() {
    let is_guess = |position, level, stop| decide(position, level, 0, stop).unwrap().is_guess;
    // A search that is stopped has proven no more than one that ran out of nodes.
    for level in Level::ALL {
        let guessed = is_guess(start(PARKERS), level, &|| true);
        assert_eq!(guessed, level == Level::Perfect);
    }
    for readings in Readings::ALL {
        for turn in (0..8).flat_map(|seed| last_turns(readings, seed, 20)) {
            assert!(!is_guess(turn.before(), Level::Perfect, NEVER));
        }
    }
}

#[test]
fn an_only_hole_is_no_guess() {
    let text = "0,0,0,0,0,0,30/7,7,7,7,7,7,7 10,9 S ccw";
    let position = Position::parse(text, PARKERS).unwrap();
    let decision = decide(position, Level::Perfect, 0, &|| true).unwrap();
    assert_eq!(decision.hole.number(), 7);
    assert!(!decision.is_guess);
}

#[test]
fn a_beginner_counts_only_the_relays_that_they_follow() {
    // The first handful leaves one shell in the tachi, and the only relay ends in a capture.
    let turn = start(Readings::default()).trace(Hole::ALL[5]).unwrap();
    assert_eq!(
        [0, 1, 2].map(|relays| counted_gain(&turn, relays)),
        [1, 10, 10]
    );
}

#[test]
fn a_level_is_read_by_its_name() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().is_err());
}
