//! Every series has puzzles without end, each with one answer that no habit finds.

use std::collections::{HashMap, HashSet};

use super::oracle::{Oracle, assert_short, captures_pile, wins_at_once};
use super::*;
use crate::rules::Pit;
use crate::store::{Library, Settings};
use crate::testing::Home;

fn series(seed: u64, theme: Option<Theme>) -> impl Iterator<Item = Puzzle> {
    let library = Library::new(Home::new().folder());
    Series::new(Puzzler::Seed(seed), theme, &Settings::default(), &library).if_each_is_solved()
}

fn answer_and_reason(puzzle: &Puzzle) -> (&Turn, &Reason) {
    let answer = &puzzle.question.answer;
    (&answer.turn, answer.reason.as_ref().unwrap())
}

fn check_puzzle(puzzle: &Puzzle) {
    let (answer, reason) = answer_and_reason(puzzle);
    let board = answer.before();
    let oracle = Oracle::of(board);
    assert_eq!(oracle.winning_holes(), [answer.played().hole], "{board}");
    oracle.check_question(&puzzle.question, None);
    assert_short(answer);
    assert_short(reason.key_turn());
    assert!(board.legal_holes().count() >= 4);
    assert_eq!(
        wins_at_once(board, answer.played().hole),
        puzzle.theme == Theme::Win
    );
    if matches!(puzzle.theme, Theme::Save | Theme::Bait) {
        counting::turns(board).for_each(|turn| assert_short(&turn));
    }
    match (puzzle.theme, reason) {
        (Theme::Capture | Theme::Relay, Reason::Capture(capture)) => {
            assert!(captures_pile(answer, capture.pile) && capture.shells >= 4);
            assert_eq!(answer.laps().len() == 1, puzzle.theme == Theme::Capture);
        }
        (Theme::Bait, Reason::LeftOpen { turn: bait, reply }) => {
            oracle.check_fault(reason, bait, answer);
            assert!(reply.turn.banked() > bait.banked() && bait.banked() >= answer.banked() + 3);
        }
        (Theme::Save, Reason::Saved { .. }) | (Theme::Win, Reason::Win(_)) => {}
        other => panic!("{other:?}"),
    }
}

/// The holes that a player would sow by each of several habits, without counting.
fn habits(puzzle: &Puzzle) -> Vec<(String, Option<Hole>)> {
    let (answer, reason) = answer_and_reason(puzzle);
    let board = answer.before();
    let shells = |hole: &Hole| board.shells(Pit::Hole(answer.played().player, *hole));
    let holes = || board.legal_holes();
    let mut habits = vec![
        ("the biggest".to_owned(), holes().max_by_key(shells)),
        ("the smallest".to_owned(), holes().min_by_key(shells)),
        ("the first".to_owned(), holes().next()),
        ("the last".to_owned(), holes().last()),
    ];
    habits.extend(Hole::ALL.map(|hole| (format!("hole {hole}"), Some(hole))));
    if let Some(&PileCapture {
        pile: Pit::Hole(_, column),
        ..
    }) = reason.capture()
    {
        habits.push(("the pile's column".to_owned(), Some(column)));
    }
    habits
}

/// What a run of puzzles of one theme has shown.
#[derive(Debug, Default)]
struct Tally {
    puzzles: usize,
    solved_by_habit: HashMap<String, usize>,
    rescues: HashMap<Rescue, usize>,
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle) {
        let (answer, reason) = answer_and_reason(puzzle);
        self.puzzles += 1;
        for (habit, hole) in habits(puzzle) {
            *self.solved_by_habit.entry(habit).or_default() +=
                usize::from(hole == Some(answer.played().hole));
        }
        if let Reason::Saved { threat, .. } = reason {
            *self
                .rescues
                .entry(Rescue::of(answer, threat).unwrap())
                .or_default() += 1;
        }
    }

    /// The habit that solves most, and its per cent.
    fn best_habit(&self) -> (&str, usize) {
        let habits = self.solved_by_habit.iter();
        let (habit, solved) = habits.max_by_key(|&(_, solved)| solved).unwrap();
        (habit, 100 * solved / self.puzzles)
    }
}

#[test]
fn each_theme_has_one_winning_hole_that_no_habit_finds_half_the_time() {
    for theme in Theme::ALL {
        let mut tally = Tally::default();
        for puzzle in (0..5).flat_map(|seed| series(seed, Some(theme)).take(8)) {
            check_puzzle(&puzzle);
            tally.add(&puzzle);
        }
        assert!(tally.best_habit().1 <= 50, "{theme}: {tally:?}");
        assert_eq!(
            tally.rescues.len(),
            if theme == Theme::Save { 4 } else { 0 }
        );
    }
}

#[test]
#[ignore = "takes some minutes"]
fn a_year_of_daily_puzzles_each_have_one_winning_hole_that_no_habit_finds() {
    let mut tallies: HashMap<String, Tally> = HashMap::new();
    for day in chrono::Local::now().date_naive().iter_days().take(365) {
        let seed = day.format("%Y%m%d").to_string().parse().unwrap();
        for puzzle in series(seed, None).take(30) {
            check_puzzle(&puzzle);
            tallies
                .entry(puzzle.theme.to_string())
                .or_default()
                .add(&puzzle);
        }
    }
    for (theme, tally) in &tallies {
        println!("{theme}: {:?} {:?}", tally.best_habit(), tally.rescues);
    }
    assert!(tallies.values().all(|tally| tally.best_habit().1 <= 50));
}

#[test]
fn a_series_repeats_no_position_in_its_first_hundred() {
    let row_totals = |puzzle: Puzzle| {
        let counts = puzzle.question.answer.turn.before().counts();
        crate::rules::Player::BOTH.map(|player| counts.row(player).iter().sum::<u8>())
    };
    let puzzles = series(u64::MAX, Some(Theme::Capture)).take(100);
    assert_eq!(puzzles.map(row_totals).collect::<HashSet<_>>().len(), 100);
}

#[test]
fn the_themes_take_turns_and_a_seed_always_gives_the_same_series() {
    let puzzles: Vec<_> = series(20, None).take(5).collect();
    let themes: Vec<_> = puzzles.iter().map(|puzzle| puzzle.theme).collect();
    assert_eq!(themes, Theme::ALL);
    assert!(series(20, None).take(5).eq(puzzles.clone()));
    assert_ne!(series(21, None).next().as_ref(), puzzles.first());
}

#[test]
fn every_third_puzzle_of_a_streak_adds_a_relay_up_to_two() {
    for theme in Theme::ALL {
        let relays = [2, 3, 6, u32::MAX].map(|streak| {
            let request = PuzzleRequest {
                seed: 1,
                theme,
                streak,
            };
            let puzzle = request.find(NEVER).unwrap();
            let (answer, reason) = answer_and_reason(&puzzle);
            reason.relays().max(answer.laps().len() - 1)
        });
        let expected = match theme {
            Theme::Capture => [0, 0, 0, 0],
            Theme::Relay | Theme::Bait => [1, 2, 2, 2],
            _ => [0, 1, 2, 2],
        };
        assert_eq!(relays, expected, "{theme}");
    }
}

#[test]
fn a_search_for_a_puzzle_can_be_stopped() {
    let request = PuzzleRequest {
        seed: 1,
        theme: Theme::Bait,
        streak: 0,
    };
    assert_eq!(request.find(&|| true), None);
}

#[test]
fn each_lesson_on_playing_well_has_one_winning_hole_and_a_reason_against_the_rest() {
    let questions: Vec<_> = LESSONS.iter().filter_map(Lesson::question).collect();
    assert_eq!(questions.len(), 3);
    for question in &questions {
        let answer = &question.answer.turn;
        let oracle = Oracle::of(answer.before());
        assert_eq!(oracle.winning_holes(), [answer.played().hole]);
        oracle.check_question(question, None);
        assert_short(answer);
        for turn in counting::turns(answer.before()) {
            assert_eq!(question.fault(&turn).is_none(), turn == *answer);
        }
    }
}

#[test]
fn no_lesson_names_a_hole_that_is_not_its_answer() {
    for lesson in &LESSONS {
        let answer = lesson.solution().unwrap().played();
        let text = format!("{} {}", lesson.task, lesson.advice);
        let words = text.split([' ', ',', '.', '?']);
        let mut named = words.filter_map(|word| word.parse::<crate::rules::Move>().ok());
        assert!(named.all(|hole| hole == answer), "{text}");
    }
}
