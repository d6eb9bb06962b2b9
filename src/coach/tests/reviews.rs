//! What a review offers, in seeded games and in games where advice is easy to get wrong.

use super::oracle::Oracle;
use super::*;
use crate::game::Game;
use crate::rules::{Direction, Goal, Player};
use crate::solver::Level;
use crate::testing::{opening, seeded_game};

/// Every pairing of three levels, either starter, and a head start in half of the games.
fn mixed_game(seed: u64) -> (Game, [Level; 2]) {
    const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Easy, Level::Hard];
    let mut rng = fastrand::Rng::with_seed(seed);
    let levels = [(); 2].map(|()| LEVELS[rng.usize(..LEVELS.len())]);
    let starter = Player::BOTH[rng.usize(..2)];
    let mut start = Position::start(starter, Direction::default(), Readings::default());
    if rng.bool() {
        let giver = ["south", "north"][rng.usize(..2)];
        let handicap = format!("{giver}:{}", rng.u8(1..=15)).parse().unwrap();
        start = start.with_handicap(Some(handicap)).unwrap();
    }
    (seeded_game(start, Some(levels), seed), levels)
}

fn check_advice(advice: &Advice) {
    assert!(advice.mistakes.len() <= 3 && advice.is_complete);
    assert!(advice.mistakes.is_sorted_by_key(Mistake::relays));
    for mistake in &advice.mistakes {
        let oracle = Oracle::of(mistake.played.before());
        oracle.check_fault(&mistake.reason, &mistake.played, mistake.better());
        oracle.check_question(&mistake.question, Some(mistake.played.played().hole));
    }
    if let Some(good) = &advice.good_turn {
        Oracle::of(good.choice.turn.before()).check_praise(&good.choice.turn);
    }
}

/// Checks the hint and a retry in a position, as the faces would get them.
fn check_hint_and_retry(position: Position) {
    let oracle = Oracle::of(position);
    let Answer::Verdicts { analysis, .. } = Job::Hint(position).run(NEVER) else {
        panic!("a hint is answered with verdicts");
    };
    oracle.check_hint(&Hint::of(&analysis).unwrap());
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

/// Hints are checked where there are at most `hint_shells` in the holes, since those prove quickly.
fn check_games(games: u64, hint_shells: u8) -> Tally {
    let mut tally = Tally::default();
    let mut hinted = std::collections::HashSet::new();
    for seed in 0..games {
        let (game, levels) = mixed_game(seed);
        let review = review_of(game.turns());
        for (player, level) in Player::BOTH.into_iter().zip(levels) {
            let advice = Advice::of(&review, player);
            check_advice(&advice);
            tally.mistakes += advice.mistakes.len();
            tally.praises += usize::from(advice.good_turn.is_some());
            if level == Level::Easy {
                tally.easy_players += 1;
                tally.easy_players_offered_a_mistake += u32::from(!advice.mistakes.is_empty());
            }
        }
        for position in game.turns().map(|turn| turn.before()) {
            if position.shells_in_holes() <= hint_shells && hinted.insert(position) {
                check_hint_and_retry(position);
            }
        }
    }
    tally.hints = hinted.len();
    tally
}

#[test]
fn all_advice_in_a_few_games_is_backed_by_the_proof() {
    let tally = check_games(8, 45);
    assert!(
        tally.mistakes >= 10 && tally.praises >= 10 && tally.hints >= 50,
        "{tally:?}"
    );
}

#[test]
#[ignore = "takes many minutes"]
fn all_advice_in_a_thousand_games_is_backed_by_the_proof() {
    let tally = check_games(1000, u8::MAX);
    println!("{tally:?}");
    assert!(100 * tally.easy_players_offered_a_mistake >= 65 * tally.easy_players);
}

/// Checks all the advice on a game, and gives one player's.
fn advice_for(player: Player, record: &str) -> Advice {
    let (_, review) = reviewed(record);
    check_advice(&Advice::of(&review, player.other()));
    let advice = Advice::of(&review, player);
    check_advice(&advice);
    advice
}

/// How a hole would be judged in place of the last turn of a record, if that is a mistake.
fn judgement_in_last_turn(record: &str, number: u8) -> Option<Judgement> {
    let (_, review) = reviewed(record);
    let mistake = Mistake::at(&review, review.turns.len() - 1)?;
    let oracle = Oracle::of(mistake.played.before());
    oracle.check_fault(&mistake.reason, &mistake.played, mistake.better());
    oracle.check_question(&mistake.question, Some(mistake.played.played().hole));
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
    advice_for(Player::South, "S6 N5 S5 N7 S1 N1 S4");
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
    advice_for(Player::South, "S3 N4 S1 N5 S3 N6 S7 N6 S7");
}

#[test]
fn a_turn_that_passed_over_a_win_or_handed_one_over_is_not_praised() {
    let record = "S3 N2 S4 N6 S1 N1 S6 N1 S3";
    let praised = |player| {
        advice_for(player, record)
            .good_turn
            .map(|good| good.index + 1)
    };
    assert_ne!(praised(Player::South), Some(7));
    assert_ne!(praised(Player::North), Some(6));
    let (_, review) = reviewed(record);
    assert_eq!(
        Rating::of(&review, 6),
        Rating::PassedOverWin("S4".parse().unwrap())
    );
}

#[test]
fn nobody_is_asked_to_compare_long_turns() {
    let advice = advice_for(Player::South, "N4 S2 N3 S3 N2 S7 N6 S6 N7 S7 N6 S2 N3 S4");
    assert!(advice.mistakes.iter().all(|mistake| mistake.index != 11));
}

#[test]
fn the_theme_to_practise_is_the_commonest_among_the_mistakes() {
    let advice = advice_for(Player::South, LATE_GAME);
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
