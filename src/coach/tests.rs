//! Every reason is checked by playing its line, shell by shell.

use super::counting::{most_in_reply, relays, turns, wins};
use super::*;
use crate::rules::{Action, Pit, Player, Position, Readings, Turn};
use crate::session::Start;
use crate::solver::{Level, Outcome, analyse, review};
use crate::store::Preview;
use crate::testing::{GAME, Home, game_of, opening, seeded_game};

const NEVER: crate::solver::Stop = &|| false;

/// Checks a capture against the steps of its turn, played afresh from this board.
fn check_capture(capture: &PileCapture, board: Position) {
    let played = capture.turn.played();
    let turn = counting::turn_from(board, played).unwrap();
    let steps = turn.steps();
    let [.., last_drop, lone_shell, pile, _banked] = steps[..] else {
        panic!()
    };
    let (Pit::Hole(row, hole), Pit::Hole(other_row, opposite)) = (last_drop.pit, capture.pile)
    else {
        panic!()
    };
    assert!(row != other_row && hole == opposite && last_drop.counts[last_drop.pit] == 1);
    assert_eq!(
        (lone_shell.action, pile.action, pile.pit),
        (Action::Capture, Action::Capture, capture.pile)
    );
    assert_eq!(
        (board.shells(capture.pile), pile.hand),
        (capture.shells, capture.captured)
    );
    assert!(
        steps[..steps.len() - 2]
            .iter()
            .all(|step| step.counts[capture.pile] >= capture.shells)
    );
}

/// Checks the reason itself, and then every hole and figure of its sentence.
fn check_reason(reason: &Reason, before: Position) {
    match reason {
        Reason::Win(turn) => assert_eq!(
            before.play(turn.played().hole).unwrap().winner(),
            before.mover()
        ),
        Reason::Capture(capture) => check_capture(capture, before),
        Reason::LeftOpen { turn, reply } => {
            let after = before.play(turn.played().hole).unwrap();
            assert_eq!(after.mover(), Some(reply.turn.played().player));
            check_capture(reply, after);
        }
        Reason::AllowsWin { turn, reply } => {
            let end = before
                .play(turn.played().hole)
                .unwrap()
                .play(reply.played().hole)
                .unwrap();
            assert_eq!(end.winner(), before.mover().map(Player::other));
        }
        Reason::Saved { turn, threat } => {
            check_capture(threat, before);
            assert!(most_in_reply(turn) < threat.captured);
        }
    }
    if reason.is_countable() {
        let key = reason.key_turn();
        let said = crate::words::how(reason, &crate::words::seats());
        let steps = key.steps();
        let lifts = steps
            .iter()
            .filter(|step| matches!(step.action, Action::Lift | Action::Relay));
        let last = steps.iter().rfind(|step| step.action == Action::Drop);
        let holes: Vec<_> = lifts
            .chain(last)
            .map(|step| step.pit)
            .filter(|pit| matches!(pit, Pit::Hole(..)))
            .collect();
        let route = said.split(" In all").next().unwrap();
        let named = route
            .split([' ', ',', '.'])
            .filter_map(|word| word.parse().ok())
            .map(crate::rules::Move::pit);
        assert_eq!(named.collect::<Vec<_>>(), holes, "{said}");
        let handful = key.before().shells(key.played().pit());
        assert!(said.starts_with(&if handful == 1 {
            "The shell in".to_owned()
        } else {
            format!("The {handful} shells")
        }));
    }
}

/// Gives the per cent of players who are offered a mistake, and of those mistakes that need at most
/// one relay.
fn check_reviews(games: u64) -> (f64, f64) {
    let (mut offered, mut mistakes, mut easy) = (0, 0, 0);
    for seed in 0..games {
        let levels =
            [[Level::Easy, Level::Medium], [Level::Medium, Level::Easy]][seed as usize % 2];
        let turns: Vec<_> = seeded_game(opening(), Some(levels), seed).turns().collect();
        let review = review(&turns, NEVER);
        for advice in Player::BOTH.map(|player| Advice::of(&review, player)) {
            assert!(
                advice.mistakes.len() <= 3
                    && advice.mistakes.is_sorted_by_key(|it| it.reason.relays())
            );
            for mistake in &advice.mistakes {
                let found = &review.turns[mistake.index];
                check_reason(&mistake.reason, found.before);
                let better = found
                    .costs()
                    .find(|&(hole, _)| hole == mistake.better.played().hole);
                assert!(mistake.reason.is_countable() && Some(better.unwrap().1) < found.cost);
            }
            if let Some(GoodTurn { turn, reason, .. }) = &advice.good_turn {
                assert!(turn.before().legal_holes().count() > 1);
                reason.iter().for_each(|it| check_reason(it, turn.before()));
            }
            offered += usize::from(!advice.mistakes.is_empty());
            mistakes += advice.mistakes.len();
            easy += advice
                .mistakes
                .iter()
                .filter(|it| it.reason.relays() <= 1)
                .count();
        }
    }
    (
        50.0 * offered as f64 / games as f64,
        100.0 * easy as f64 / mistakes as f64,
    )
}

#[test]
fn every_reason_in_a_review_is_true() {
    let (offered, easy) = check_reviews(24);
    assert!(offered > 75.0 && easy > 50.0, "{offered} {easy}");
}

#[test]
#[ignore = "takes about ten minutes"]
fn a_thousand_reviews_are_true_and_most_offer_something_easy() {
    let (offered, easy) = check_reviews(1000);
    println!("{offered:.1}% are offered a mistake, and {easy:.1}% of those need at most one relay");
    assert!(offered >= 85.0 && easy >= 60.0);
}

#[test]
fn every_reason_for_or_against_any_hole_is_true_under_every_reading() {
    let mut checked = 0;
    for (seed, readings) in (0..200).zip(Readings::ALL.into_iter().cycle()) {
        let start = Position::start(Player::North, Default::default(), readings);
        for before in seeded_game(start, None, seed)
            .turns()
            .map(|turn| turn.before())
        {
            let all: Vec<Turn> = turns(before).collect();
            for turn in &all {
                let warning = match Forecast::of(before, turn.played(), Preview::WholeTurn) {
                    Some(Forecast::WholeTurn(_, warning)) => warning.map(|it| *it),
                    other => panic!("{other:?}"),
                };
                let reasons = [
                    Reason::against(turn, &all[0]),
                    Reason::in_favour_of(turn),
                    warning,
                ];
                checked += reasons
                    .iter()
                    .flatten()
                    .inspect(|reason| check_reason(reason, before))
                    .count();
            }
        }
    }
    assert!(checked > 5000, "{checked}");
}

fn assert_only_winner(answer: &Turn) {
    let analysis = analyse(answer.before(), NEVER, &mut |_| {});
    let winning = analysis
        .holes
        .iter()
        .filter(|(_, verdict)| verdict.outcome() == Some(Outcome::Win));
    assert_eq!(
        winning.map(|&(hole, _)| hole).collect::<Vec<_>>(),
        [answer.played().hole],
        "{}",
        answer.before()
    );
}

#[test]
fn a_puzzle_has_one_answer_its_theme_and_more_relays_as_the_streak_grows() {
    for theme in Theme::ALL {
        let relays_needed = [0, 3, 6, u32::MAX].map(|streak| {
            let puzzles = [1, 2].map(|seed| {
                PuzzleRequest {
                    seed,
                    theme,
                    streak,
                }
                .find(NEVER)
                .unwrap()
            });
            assert_ne!(puzzles[0], puzzles[1]);
            assert_eq!(
                PuzzleRequest {
                    seed: 1,
                    theme,
                    streak
                }
                .find(NEVER)
                .as_ref(),
                Some(&puzzles[0])
            );
            for Puzzle { answer, reason, .. } in &puzzles {
                assert_only_winner(answer);
                check_reason(reason, answer.before());
                assert_eq!(wins(answer), theme == Theme::Win);
                let wrong = turns(answer.before()).filter(|turn| turn != answer);
                wrong.for_each(|turn| {
                    assert!(Reason::against(&turn, answer).unwrap().is_countable())
                });
            }
            puzzles[0].reason.relays()
        });
        let expected = match theme {
            Theme::Capture => [0, 0, 0, 0],
            Theme::Relay => [1, 2, 3, 3],
            _ => [0, 1, 2, 3],
        };
        assert_eq!(relays_needed, expected, "{theme}");
    }
}

#[test]
fn the_lessons_on_playing_well_each_have_one_answer_and_a_reason_against_the_rest() {
    let (rules, skills): (Vec<_>, Vec<_>) =
        LESSONS.iter().partition(|lesson| lesson.is_about_rules());
    assert!(rules.iter().all(|lesson| lesson.solution().is_some()));
    let answers: Vec<_> = skills
        .iter()
        .map(|lesson| lesson.solution().unwrap())
        .collect();
    for answer in &answers {
        assert_only_winner(answer);
        assert!(
            turns(answer.before())
                .all(|turn| turn == *answer || Reason::against(&turn, answer).is_some())
        );
    }
    assert_eq!(
        (answers.len(), relays(&answers[0]), relays(&answers[1])),
        (3, 0, 1)
    );
}

#[test]
fn a_review_leads_through_mistakes_and_a_good_turn_to_puzzles_of_one_theme() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let past = PastGame::read(GAME).unwrap();
    let found = review(&game_of(GAME).turns().collect::<Vec<_>>(), NEVER);
    let advice = Advice::of(&found, Player::South);
    let mut practice = Practice::review(past, &found, Player::South);
    assert!(!advice.mistakes.is_empty());
    for mistake in &advice.mistakes {
        assert!(!practice.is_solved());
        practice
            .sow(mistake.better.played().hole, &mut session)
            .unwrap();
        assert!(practice.is_solved() && practice.next(&mut session));
    }
    assert!(matches!(practice.task, Task::GoodTurn(_)) && practice.next(&mut session));
    assert!(matches!(practice.task, Task::Practise(_)) && practice.next(&mut session));
    assert!(matches!(practice.job(), Some(Job::Puzzle(request)) if request.theme == advice.theme));
}

#[test]
fn the_answer_to_a_bait_is_marked_and_watched_on_the_board_that_is_shown() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let mut practice = Practice::puzzles(&mut session, Some(1), Some(Theme::Bait));
    practice.on_answer(practice.job().unwrap().run(NEVER));
    assert!(practice.marks().is_empty() && practice.turn_to_count().is_none());

    practice.reveal(&mut session).unwrap();
    let answer = practice.trial.answer().unwrap();
    assert_eq!(practice.turn_to_count().as_ref(), Some(answer));
    assert!(practice.marks().contains(&(answer.last_pit(), Mark::End)));
}

#[test]
fn only_a_first_try_adds_to_the_streak_and_a_seed_leaves_it_alone() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    let mut solve = |seed, is_right_first: bool| {
        let mut practice = Practice::puzzles(&mut session, seed, None);
        practice.on_answer(practice.job().unwrap().run(NEVER));
        let answer = practice.trial.answer().unwrap().clone();
        let wrong = turns(answer.before())
            .find(|turn| *turn != answer)
            .filter(|_| !is_right_first);
        for turn in wrong.iter().chain([&answer]) {
            practice.sow(turn.played().hole, &mut session).unwrap();
        }
        session.settings().puzzles.streak
    };
    assert_eq!(
        [
            solve(None, true),
            solve(None, true),
            solve(Some(3), false),
            solve(None, false)
        ],
        [1, 2, 2, 0]
    );
}
