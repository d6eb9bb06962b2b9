//! What a review offers, in seeded games and in games where advice is easy to get wrong.

use std::collections::HashMap;

use super::oracle::Oracle;
use super::*;
use crate::game::Game;
use crate::rules::{Goal, Move, Player};
use crate::solver::Level;
use crate::testing::{opening, seeded_game};

/// With at most so many shells in the holes, a position is quick to solve afresh.
const QUICK_TO_SOLVE: u8 = 45;

/// Two of three levels, and a head start in half of the games.
fn mixed_game(seed: u64) -> (Game, [Level; 2]) {
    const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Easy, Level::Hard];
    const HANDICAPS: [Option<&str>; 4] = [None, None, Some("south:10"), Some("north:5")];
    let mut rng = fastrand::Rng::with_seed(seed);
    let levels = [(); 2].map(|()| LEVELS[rng.usize(..LEVELS.len())]);
    let handicap = HANDICAPS[rng.usize(..HANDICAPS.len())].map(|text| text.parse().unwrap());
    let start = opening().with_handicap(handicap).unwrap();
    (seeded_game(start, Some(levels), seed), levels)
}

/// Reviews games, and proves each pair of first turns only once, since those take longest.
#[derive(Default)]
struct Reviewer {
    openings: HashMap<(Position, Vec<Move>), Review>,
}

impl Reviewer {
    fn review(&mut self, game: &Game) -> Review {
        let moves = game.turns().take(2).map(|turn| turn.played()).collect();
        let known = self.openings.entry((game.start(), moves));
        let mut review = known
            .or_insert_with(|| review_of(game.turns().take(2)))
            .clone();
        let rest = review_of(game.turns().skip(2));
        review.holders.extend(&rest.holders[1..]);
        review.turns.extend(rest.turns);
        review.complete &= rest.complete;
        review
    }
}

/// The oracle for the turn with this index.
fn oracle_at(review: &Review, index: usize) -> Oracle {
    let turn = &review.turns[index];
    if turn.before.shells_in_holes() <= QUICK_TO_SOLVE {
        Oracle::of(turn.before)
    } else {
        Oracle::of_margins(turn.before, &turn.margins)
    }
}

/// One player's advice, all of it checked.
fn advice_for(player: Player, review: &Review) -> Advice {
    let advice = Advice::of(review, player);
    assert!(advice.mistakes.len() <= 3 && advice.is_complete);
    assert!(advice.mistakes.is_sorted_by_key(Mistake::relays));
    for mistake in &advice.mistakes {
        oracle_at(review, mistake.index).check_mistake(mistake);
    }
    if let Some(good) = &advice.good_turn {
        oracle_at(review, good.index).check_praise(&good.choice.turn);
    }
    advice
}

/// Checks the hint, and every try, before the turn with this index.
fn check_hint_and_retry(review: &Review, index: usize) {
    let oracle = oracle_at(review, index);
    let position = oracle.analysis.position;
    oracle.check_hint(&Hint::of(&oracle.analysis).unwrap());
    // The search for a hint stops early, with some margins unknown.
    if position.shells_in_holes() <= QUICK_TO_SOLVE
        && let Answer::Verdicts { analysis, .. } = Job::Hint(position).run(NEVER)
    {
        oracle.check_hint(&Hint::of(&analysis).unwrap());
    }
    let retry = Question::best_hole(judge::Judge::of_analysis(&oracle.analysis));
    oracle.check_question(&retry.unwrap(), None);
}

#[derive(Debug, Default)]
struct Tally {
    easy_players: u32,
    easy_players_offered_a_mistake: u32,
    mistakes: usize,
    praises: usize,
    hints: usize,
}

fn check_games(games: u64) -> Tally {
    let mut tally = Tally::default();
    let mut reviewer = Reviewer::default();
    for seed in 0..games {
        let (game, levels) = mixed_game(seed);
        let review = reviewer.review(&game);
        for (player, level) in Player::BOTH.into_iter().zip(levels) {
            let advice = advice_for(player, &review);
            tally.mistakes += advice.mistakes.len();
            tally.praises += usize::from(advice.good_turn.is_some());
            if level == Level::Easy {
                tally.easy_players += 1;
                tally.easy_players_offered_a_mistake += u32::from(!advice.mistakes.is_empty());
            }
        }
        for index in 0..review.turns.len() {
            check_hint_and_retry(&review, index);
        }
        tally.hints += review.turns.len();
        if (seed + 1) % 100 == 0 {
            println!("After {} games: {tally:?}", seed + 1);
        }
    }
    tally
}

#[test]
fn all_advice_in_a_few_games_is_backed_by_the_proof() {
    let tally = check_games(4);
    assert!(tally.mistakes >= 4 && tally.praises >= 4, "{tally:?}");
}

#[test]
#[ignore = "takes ten minutes of processor time"]
fn all_advice_in_a_thousand_games_is_backed_by_the_proof() {
    let tally = check_games(1000);
    assert!(100 * tally.easy_players_offered_a_mistake >= 65 * tally.easy_players);
}

/// The review of a record without its first turns, which take longest to prove.
fn review_after(turns: usize, record: &str) -> Review {
    review_of(
        PastGame::read_all(record)
            .unwrap()
            .remove(0)
            .game()
            .turns()
            .skip(turns),
    )
}

/// How a hole would be judged in place of the last turn of a record, if that is a mistake.
fn judgement_in_last_turn(record: &str, number: u8) -> Option<Judgement> {
    let last_turn = PastGame::read_all(record)
        .unwrap()
        .remove(0)
        .game()
        .last_turn();
    let mistake = Mistake::at(&review_of(last_turn.into_iter()), 0)?;
    Oracle::of(mistake.played.before()).check_mistake(&mistake);
    let turn = mistake.played.before().trace(hole(number)).unwrap();
    Some(mistake.question.judgement(&turn))
}

fn is_accepted_in_last_turn(record: &str, number: u8) -> bool {
    judgement_in_last_turn(record, number).is_some_and(Judgement::is_accepted)
}

#[test]
fn a_hole_that_is_worse_than_the_mistake_is_not_accepted() {
    assert!(!is_accepted_in_last_turn("S1 N4", 3));
}

#[test]
fn a_hole_that_loses_is_not_accepted_in_place_of_one_that_won() {
    assert!(!is_accepted_in_last_turn("S6 N5 S5 N7 S1 N1 S4", 3));
    let from_position = "[Position \"3,0,10,0,2,0,3/0,2,0,2,7,2,10 33,24 N cw\"] N2";
    assert!(!is_accepted_in_last_turn(from_position, 6));
}

#[test]
fn a_turn_is_not_blamed_for_missing_a_pile_that_it_captured() {
    assert!(!is_accepted_in_last_turn("S3 N1 S1", 1));
}

#[test]
fn the_only_winning_hole_is_never_turned_down() {
    let judgement = judgement_in_last_turn("S7 N1 S1 N1", 6);
    assert!(judgement.is_none_or(Judgement::is_accepted));
}

#[test]
fn a_hole_that_does_what_was_asked_is_not_told_that_it_missed() {
    // Every hole of every mistake is held to that.
    advice_for(
        Player::South,
        &review_after(2, "S3 N4 S1 N5 S3 N6 S7 N6 S7"),
    );
}

#[test]
fn a_turn_that_passed_over_a_win_or_handed_one_over_is_not_praised() {
    let review = review_after(5, "S3 N2 S4 N6 S1 N1 S6 N1");
    assert_eq!(advice_for(Player::South, &review).good_turn, None);
    let praised = advice_for(Player::North, &review).good_turn;
    assert!(praised.is_none_or(|good| good.index != 0));
    assert_eq!(
        Rating::of(&review, 1),
        Rating::PassedOverWin("S4".parse().unwrap())
    );
}

#[test]
fn nobody_is_asked_to_compare_long_turns() {
    // S1 was better than S2, but each has seven relays.
    let review = review_after(1, "N4 S2");
    assert!(matches!(Rating::of(&review, 0), Rating::Worse(_)));
    let advice = advice_for(Player::South, &review);
    assert!(
        advice
            .mistakes
            .iter()
            .all(|mistake| mistake.better().played().hole != hole(1))
    );
}

#[test]
fn the_theme_to_practise_is_the_commonest_among_the_mistakes() {
    let advice = advice_for(Player::South, &review_after(0, LATE_GAME));
    let themes: Vec<_> = advice.mistakes.iter().map(Mistake::theme).collect();
    let times = |theme| themes.iter().filter(|&&other| other == theme).count();
    assert!(!themes.is_empty());
    assert!(
        Theme::ALL
            .into_iter()
            .all(|theme| times(theme) <= times(advice.theme))
    );
}

#[test]
fn a_review_that_has_proven_nothing_offers_no_mistake_and_does_not_claim_that_there_was_none() {
    let turns: Vec<_> = seeded_game(opening(), None, 1).turns().take(3).collect();
    let advice = Advice::of(
        &review_with_progress(&turns, &|| true, &mut |_| {}),
        Player::South,
    );
    assert!(advice.mistakes.is_empty() && advice.good_turn.is_none());
    let said = crate::words::advice(&advice, &crate::words::seats());
    assert!(said[0].ends_with("was proven in time."));
}

#[test]
fn without_margins_a_mistake_is_a_win_given_away_and_only_winning_holes_put_it_right() {
    let readings = Readings {
        goal: Goal::EmptyRow,
        ..Readings::default()
    };
    let start = Position::parse("1,0,2,1,0,2,1/1,2,0,1,0,1,2 42,42 S ccw", readings).unwrap();
    let mut mistakes = 0;
    for seed in 0..12 {
        let review = review_of(seeded_game(start, None, seed).turns());
        for mistake in (0..review.turns.len()).filter_map(|index| Mistake::at(&review, index)) {
            let analysis = Oracle::of(mistake.played.before()).analysis;
            let outcome = |turn: &Turn| analysis.verdict(turn.played().hole).unwrap().outcome();
            let best_outcome = analysis.best().unwrap().1.outcome();
            assert!(
                mistake
                    .question
                    .right_turns()
                    .all(|turn| outcome(turn) == best_outcome)
            );
            assert!(
                mistake
                    .question
                    .right_turns()
                    .all(|turn| *turn != mistake.played)
            );
            mistakes += 1;
        }
    }
    assert!(mistakes > 0);
}

/// Short games of random play, in which there is every kind of mistake and of try.
fn endgames() -> impl Iterator<Item = Review> {
    let start = position("2,0,3,5,0,1,4/2,5,0,2,3,1,2 34,34 S ccw");
    (0..60).map(move |seed| review_of(seeded_game(start, None, seed).turns()))
}

#[test]
fn every_kind_of_judgement_comes_up_and_is_backed_by_the_proof() {
    let mut seen = Vec::new();
    for review in endgames() {
        for mistake in (0..review.turns.len()).filter_map(|index| Mistake::at(&review, index)) {
            let turn = &review.turns[mistake.index];
            Oracle::of_margins(turn.before, &turn.margins).check_mistake(&mistake);
            seen.extend(counting::turns(turn.before).map(|turn| mistake.question.judgement(&turn)));
        }
    }
    let kinds = [
        Judgement::Right,
        Judgement::RightAnotherWay,
        Judgement::Flawed(Flaw::GivesAwayWin),
        Judgement::Flawed(Flaw::NoBetter),
        Judgement::Missed,
    ];
    for kind in kinds {
        assert!(seen.contains(&kind), "{kind:?}");
    }
}

#[test]
fn a_turn_is_rated_by_its_cost_unless_a_win_at_once_was_at_stake() {
    for review in endgames() {
        for (index, reviewed) in review.turns.iter().enumerate() {
            let trace = |played: Move| reviewed.before.trace(played.hole).unwrap();
            let played = trace(reviewed.played);
            let cost = reviewed.cost.unwrap();
            let is_true = match Rating::of(&review, index) {
                Rating::WonTheGame => reviewed.won_the_game(),
                Rating::Forced => reviewed.margins.len() == 1,
                Rating::PassedOverWin(other) => counting::wins(&trace(other)),
                Rating::HandedOverWin(other) => {
                    counting::allows_win(&played) && !counting::allows_win(&trace(other))
                }
                Rating::Worse(other) => {
                    let mut costs = reviewed.costs();
                    costs.any(|(hole, other_cost)| hole == other.hole && other_cost < cost)
                }
                Rating::Best => cost == 0 && reviewed.edge().is_some(),
                Rating::EqualBest => cost == 0 && reviewed.edge().is_none(),
                // Only a hole that hands over the game has a higher margin.
                Rating::WasLost => reviewed
                    .best
                    .is_some_and(|best| counting::allows_win(&trace(best))),
                Rating::KeptWin | Rating::GaveWinAway | Rating::Unproven => false,
            };
            assert!(is_true, "{} in {}", reviewed.played, reviewed.before);
        }
    }
}
