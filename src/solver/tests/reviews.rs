//! Reviews, against the analysis of each turn.

use super::*;

#[test]
fn a_stopped_review_or_choice_returns() {
    for readings in Readings::ALL {
        assert!(!review(&random_game(readings, 1), &|| true).complete);
        for level in Level::ALL {
            assert!(choose(start(readings), level, 0, &|| true).is_some());
        }
    }
}

#[test]
fn a_review_agrees_with_the_analysis_of_each_turn() {
    for readings in Readings::ALL {
        let shells = if readings.goal == Goal::Half { 45 } else { 22 };
        for seed in 0..12 {
            let mut turns = last_turns(readings, seed, shells);
            if seed % 3 == 0 {
                turns.pop();
            }
            if turns.is_empty() {
                continue;
            }
            let review = review(&turns, NEVER);
            assert!(review.complete);
            assert_eq!(review.holders.len(), turns.len() + 1);
            for (index, turn) in turns.iter().enumerate() {
                let analysis = solve(turn.before());
                assert_costs_agree(&review, index, &analysis);
                assert_wins_agree(&review, index, &analysis);
            }
        }
    }
}

fn assert_wins_agree(review: &Review, index: usize, analysis: &Analysis) {
    let turn = &review.turns[index];
    let player = turn.played.player;
    let mut wins: Vec<_> = analysis
        .holes
        .iter()
        .filter(|(_, verdict)| verdict.is_win())
        .map(|&(hole, verdict)| (hole, verdict.turns()))
        .collect();
    wins.sort_by_key(|&(_, turns)| turns);
    let could_win = !wins.is_empty();
    let kept_win = wins.iter().any(|&(hole, _)| hole == turn.played.hole);
    let holder = |wins| Some(if wins { player } else { player.other() });
    assert_eq!(review.holder(index), holder(could_win));
    assert_eq!(review.holder(index + 1), holder(kept_win));
    assert_eq!(review.gave_win_away(index), could_win && !kept_win);
    if review.gave_win_away(index) {
        // Several lines may be as fast, so this one is played out.
        let line = &turn.winning_line;
        assert_eq!(after_line(turn.before, line).winner(), Some(player));
        assert_eq!((line[0].hole, Some(line.len() as u8)), wins[0]);
        assert_eq!(turn.winning_holes, wins);
    }
}

#[test]
fn a_game_without_turns_has_an_empty_review() {
    let review = review(&[], NEVER);
    assert!(review.complete && review.holders.is_empty() && review.turns.is_empty());
}

fn assert_costs_agree(review: &Review, index: usize, analysis: &Analysis) {
    let turn = &review.turns[index];
    let margins = analysis
        .holes
        .iter()
        .filter_map(|&(hole, verdict)| Some((hole, verdict.margin()?)));
    assert_eq!(turn.margins, margins.collect::<Vec<_>>());
    assert_eq!(
        turn.margin,
        analysis.verdict(turn.played.hole).unwrap().margin()
    );
    assert_eq!(turn.cost, cost_of(analysis, turn.played.hole));
    assert_eq!(turn.best_margin(), analysis.best_margin());
    let for_south = |margin: i8| {
        if turn.played.player == Player::South {
            margin
        } else {
            -margin
        }
    };
    assert_eq!(review.lead(index), analysis.best_margin().map(for_south));
    assert_eq!(review.lead(index + 1), turn.margin.map(for_south));
}

#[test]
fn a_review_names_each_players_worst_and_best_turns() {
    for seed in [0, 2, 4, 6, 8] {
        let game = last_turns(Readings::default(), seed, 60);
        let review = review(&game, NEVER);
        assert!(review.turns.iter().all(|turn| turn.cost.is_some()));
        for player in Player::BOTH {
            // The last turn won the game.
            let own = review
                .turns
                .iter()
                .rev()
                .skip(1)
                .filter(|turn| turn.played.player == player);
            let mut costs: Vec<_> = own
                .filter_map(|turn| turn.cost)
                .filter(|&cost| cost > 0)
                .collect();
            costs.sort_by(|a, b| b.cmp(a));
            costs.truncate(3);
            let costliest = review.costliest(player).into_iter();
            assert_eq!(
                costliest
                    .filter_map(|index| review.turns[index].cost)
                    .collect::<Vec<_>>(),
                costs
            );
            if let Some(index) = review.best_find(player) {
                let find = &review.turns[index];
                assert_eq!((find.played.player, find.best), (player, Some(find.played)));
            }
        }
    }
}

#[test]
fn a_review_reports_who_could_win_from_the_last_turn_backwards_and_then_the_costs() {
    let game = last_turns(Readings::default(), 0, 60);
    let mut reports = Vec::new();
    let last = review_with_progress(&game, NEVER, &mut |known| reports.push(known.clone()));
    let (first, _) = reports.split_first().unwrap();
    assert_eq!(first.holder(0), None);
    assert_eq!(
        first.holder(game.len()),
        game.last().unwrap().after().winner()
    );
    assert_eq!(reports.last().unwrap().turns, last.turns);
    let has_first_cost = |known: &&Review| known.turns[0].cost.is_some();
    assert_eq!(
        reports.iter().find(has_first_cost).unwrap().holders,
        last.holders
    );
    for pair in reports.windows(2) {
        assert_ne!(pair[0], pair[1]);
        for (old, new) in pair[0].holders.iter().zip(&pair[1].holders) {
            assert!(old.is_none() || old == new);
        }
    }
}

#[test]
fn the_end_of_a_game_is_reviewed_before_its_hard_beginning() {
    for readings in Readings::ALL {
        let game = random_game(readings, 0);
        let has_enough = AtomicBool::new(false);
        let review = review_with_progress(&game, &|| has_enough.load(Relaxed), &mut |known| {
            has_enough.store(known.holder(game.len() - 4).is_some(), Relaxed);
        });
        assert!(review.holder(game.len() - 4).is_some());
        assert!(!review.complete);
    }
}
