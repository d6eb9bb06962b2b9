//! Outcomes, turns and margins.

use std::ops::RangeInclusive;

use super::*;

/// The winner and the turns left, with no table and no pruning.
fn minimax(position: Position) -> (Player, u8) {
    let Some(mover) = position.mover() else {
        return (position.winner().unwrap(), 0);
    };
    let endings = position
        .legal_holes()
        .map(|hole| minimax(position.play(hole).unwrap()));
    let (winner, turns) = endings
        .max_by_key(|&(winner, turns)| {
            if winner == mover {
                u8::MAX - turns
            } else {
                turns
            }
        })
        .unwrap();
    (winner, turns + 1)
}

/// Whether `player` reaches `line` before the other reaches the rest of the shells, for a game that
/// goes on until the holes are empty. No table, and no order of turns.
fn reaches_first(position: Position, hole: Hole, player: Player, line: u8) -> bool {
    let mover = position.mover().unwrap();
    let mut counts = position.play(hole).unwrap().counts();
    let need = if mover == player { line } else { SHELLS - line };
    if counts[Pit::Tachi(mover)] >= need {
        return mover == player;
    }
    // The rules would stop at the real lines, so the game goes on with the tachi evened out.
    let [own, other] = [player, player.other()].map(Pit::Tachi);
    let banked = counts[own] + counts[other];
    let line = line + banked / 2 - counts[own];
    counts[own] = banked / 2;
    counts[other] = banked - banked / 2;
    let next = Position::new(
        counts,
        mover.other(),
        position.direction(),
        position.readings(),
    )
    .unwrap();
    let mut outcomes = next
        .legal_holes()
        .map(|hole| reaches_first(next, hole, player, line));
    if next.mover() == Some(player) {
        outcomes.any(|wins| wins)
    } else {
        outcomes.all(|wins| wins)
    }
}

/// A hole's margin, by trying every target from the highest down.
fn plain_margin(position: Position, hole: Hole) -> Option<i8> {
    let mover = position.mover()?;
    let line = position.lines()?[mover] as i8;
    let mut lines = (0..SHELLS - position.shells(Pit::Tachi(mover.other()))).rev();
    let top = lines.find(|&line| reaches_first(position, hole, mover, line))? as i8;
    Some(if top >= line {
        top - line + 1
    } else {
        top - line
    })
}

fn proven(wins: bool, turns: u8, margin: Option<i8>) -> Verdict {
    Verdict::Proven {
        outcome: Outcome::of(wins),
        turns: Some(turns),
        margin,
    }
}

/// Checks that the line is legal, begins with the best hole, and ends as its verdict says.
fn assert_line_fits(analysis: &Analysis) {
    let Analysis { position, line, .. } = analysis;
    let end = after_line(*position, line);
    let (hole, best) = analysis.best().unwrap();
    let found = proven(
        end.winner() == position.mover(),
        line.len() as u8,
        best.margin(),
    );
    assert_eq!((line[0].hole, found), (hole, best), "{position}");
}

#[test]
fn every_solved_and_margin_vector_matches() {
    let rows = |table: &'static str| {
        table
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect::<Vec<_>>())
    };
    let solved = rows(include_str!("../../../tests/data/solved.tsv"));
    let margins = rows(include_str!("../../../tests/data/margins.tsv"));
    let mut checked = 0;
    for (solved, margins) in solved.zip(margins) {
        assert_eq!(solved[0], margins[0]);
        let position = Position::parse(solved[0], Readings::default()).unwrap();
        let cells = solved[1].split(' ').zip(margins[1].split(' '));
        let mut expected = Vec::new();
        for (hole, (result, margin)) in Hole::ALL.into_iter().zip(cells) {
            if result != "-" {
                let turns = result[1..].parse().unwrap();
                let verdict = proven(result.starts_with('W'), turns, margin.parse().ok());
                expected.push((hole, verdict));
            }
        }
        let analysis = solve(position);
        assert_eq!(analysis.holes, expected, "{position}");
        assert_line_fits(&analysis);
        checked += 1;
    }
    assert_eq!(checked, 221);
}

/// Checks the outcomes of the rows with so many shells in the holes, and counts those rows.
fn check_empty_row_vectors(shells: RangeInclusive<u8>) -> usize {
    let mut checked = 0;
    for row in include_str!("../../../tests/data/empty-row.tsv")
        .lines()
        .skip(1)
    {
        let (text, expected) = row.split_once('\t').unwrap();
        let position = Position::parse(text, PARKERS).unwrap();
        if !shells.contains(&position.shells_in_holes()) {
            continue;
        }
        let proven = AtomicBool::new(false);
        let analysis = analyse(position, &|| proven.load(Relaxed), &mut |known| {
            proven.store(known.has_every_outcome(), Relaxed);
        });
        let found = Hole::ALL.map(
            |hole| match analysis.verdict(hole).and_then(Verdict::outcome) {
                Some(Outcome::Win) => "W",
                Some(Outcome::Loss) => "L",
                None => "-",
            },
        );
        assert_eq!(found.join(" "), expected, "{position}");
        checked += 1;
    }
    checked
}

#[test]
fn the_quicker_empty_row_vectors_match() {
    assert_eq!(check_empty_row_vectors(0..=59), 18);
}

#[test]
#[ignore = "takes minutes"]
fn the_slower_empty_row_vectors_and_the_opening_match() {
    assert_eq!(check_empty_row_vectors(60..=SHELLS), 7);
}

#[test]
fn endgames_match_plain_searches_under_every_reading_and_any_handicap() {
    for readings in Readings::ALL {
        let endgames = (0..20_000).filter_map(|seed| endgame(readings, seed, 9 + seed as u8 % 3));
        let (given, level): (Vec<_>, Vec<_>) = endgames.partition(|end| end.handicap().is_some());
        assert!(level.len() >= 80 && (given.len() >= 80 || readings.goal == Goal::EmptyRow));
        for &position in level.iter().take(80).chain(given.iter().take(80)) {
            let analysis = solve(position);
            for &(hole, verdict) in &analysis.holes {
                let (winner, turns) = minimax(position.play(hole).unwrap());
                let expected = proven(
                    position.mover() == Some(winner),
                    turns + 1,
                    plain_margin(position, hole),
                );
                assert_eq!(verdict, expected, "{position:?} {position} {hole}");
            }
            assert_line_fits(&analysis);
        }
    }
}

#[test]
fn the_best_hole_has_the_highest_margin_and_the_others_their_costs() {
    // The margins of holes 3, 5 and 6 are -1, 8 and 10.
    let text = "3,1,3,12,2,12,12/1,11,11,0,2,3,10 5,10 N ccw";
    let analysis = solve(Position::parse(text, Readings::default()).unwrap());
    let costs = Hole::ALL.map(|hole| cost_of(&analysis, hole));
    assert_eq!(
        costs,
        [Some(9), Some(8), Some(10), None, Some(2), Some(0), Some(6)]
    );
    assert_eq!(analysis.best().unwrap().0.number(), 6);
}

/// A change in this count is a change in the search, for better or worse.
#[test]
fn the_nodes_of_a_search_on_one_core_are_pinned() {
    let nodes = |readings, shells| {
        let position = endgame(readings, 0, shells).unwrap();
        analyse_on_one_core(position, NEVER).nodes
    };
    assert_eq!(
        [
            nodes(Readings::default(), 80),
            nodes(Readings::ALL[2], 55),
            nodes(PARKERS, 40)
        ],
        [1_068_871, 385_183, 871_332]
    );
}

#[test]
fn a_finished_game_has_nothing_to_analyse_or_choose() {
    let end = random_game(Readings::default(), 0).last().unwrap().after();
    let analysis = solve(end);
    assert!(analysis.holes.is_empty() && analysis.line.is_empty() && analysis.is_complete());
    assert_eq!(analysis.best(), None);
    assert_eq!(
        Level::ALL.map(|level| choose(end, level, 0, NEVER)),
        [None; 4]
    );
}

#[test]
fn progress_gives_outcomes_first_and_never_takes_a_proof_back() {
    let mut reports = Vec::new();
    let position = random_game(Readings::default(), 0)[3].before();
    let last = analyse(position, NEVER, &mut |report| reports.push(report.clone()));
    assert_eq!(reports.last(), Some(&last));
    let has_margin = |verdict: Verdict| verdict.margin().is_some();
    let first_margin = reports
        .iter()
        .find(|report| report.verdicts().any(has_margin));
    assert!(first_margin.unwrap().has_every_outcome());
    for pair in reports.windows(2) {
        for (old, new) in pair[0].verdicts().zip(pair[1].verdicts()) {
            assert!(old.outcome().is_none() || old.outcome() == new.outcome());
            assert!(old.turns().is_none() || old.turns() == new.turns());
            assert!(old.margin().is_none() || old.margin() == new.margin());
        }
    }
}

#[test]
fn a_stopped_analysis_returns_with_estimates() {
    for readings in Readings::ALL {
        for allowed in [0, 1, 20] {
            let polls = AtomicU64::new(0);
            let stop = || polls.fetch_add(1, Relaxed) >= allowed;
            let analysis = analyse(start(readings), &stop, &mut |_| {});
            assert!(!analysis.is_complete() && analysis.line.is_empty());
            assert!(
                analysis
                    .verdicts()
                    .all(|verdict| verdict != Verdict::Unknown)
            );
            assert!(analysis.nodes < 50_000, "{} nodes", analysis.nodes);
        }
    }
}

#[test]
fn every_hole_has_a_deep_estimate_before_a_long_proof_begins() {
    let is_deep = |verdict| matches!(verdict, Verdict::Estimate { depth: 8.., .. });
    for readings in &Readings::ALL[1..] {
        let has_enough = AtomicBool::new(false);
        let analysis = analyse(
            start(*readings),
            &|| has_enough.load(Relaxed),
            &mut |known| {
                has_enough.store(known.verdicts().all(is_deep), Relaxed);
            },
        );
        assert!(analysis.nodes < 200_000, "{} nodes", analysis.nodes);
    }
}

#[test]
fn an_estimate_is_the_lead_after_the_best_turns() {
    fn lead(position: Position, player: Player, depth: u8) -> i16 {
        let progress = |owner| match position.readings().goal {
            Goal::Half => i16::from(position.shells(Pit::Tachi(owner))),
            Goal::EmptyRow => -i16::from(position.counts().row(owner).iter().sum::<u8>()),
        };
        if depth == 0 {
            return progress(player) - progress(player.other());
        }
        let after = position.legal_holes().flat_map(|hole| position.play(hole));
        let leads = after.map(|after| lead(after, player, depth - 1));
        if position.mover() == Some(player) {
            leads.max().unwrap()
        } else {
            leads.min().unwrap()
        }
    }
    for readings in Readings::ALL {
        let opening = start(readings);
        let mut reports = Vec::new();
        analyse(opening, &|| true, &mut |known| reports.push(known.clone()));
        for (report, depth) in reports.iter().zip([2, 4]) {
            for &(hole, verdict) in &report.holes {
                let lead = lead(opening.play(hole).unwrap(), Player::South, depth - 1);
                assert_eq!(verdict, Verdict::Estimate { lead, depth });
            }
        }
    }
}

#[test]
fn advice_without_margins_ends_at_the_first_win() {
    // Holes 2 and 4 win. Counting their turns would take minutes.
    let text = "0,4,0,3,2,7,0/0,3,21,6,4,7,2 27,12 N cw";
    let position = Position::parse(text, PARKERS).unwrap();
    let mut last_report = None;
    let advice = advise(position, NEVER, &mut |known| {
        last_report = Some(known.clone())
    });
    let (hole, verdict) = advice.best().unwrap();
    assert!(verdict.is_win() && [2, 4].contains(&hole.number()));
    assert!(!advice.is_complete());
    assert_eq!(last_report, Some(advice));
}

#[test]
fn advice_is_the_whole_analysis_with_margins_or_near_the_end() {
    for readings in Readings::ALL {
        let shells = if readings.goal == Goal::Half { 36 } else { 12 };
        for position in (0..4).filter_map(|seed| endgame(readings, seed, shells)) {
            let advice = advise(position, NEVER, &mut |_| {});
            assert_eq!(advice.holes, solve(position).holes, "{position}");
        }
    }
}

#[test]
fn advice_can_be_stopped_before_any_win() {
    assert!(!advise(start(PARKERS), &|| true, &mut |_| {}).is_decided());
}
