//! The flow of practice, as either face drives it.

use super::PracticeAction::{
    Answer as ShowAnswer, Clue, Count, Keep, Next, PlayOn, Previous, Sow, TryAgain, Undo, Watch,
};
use super::*;
use crate::game::Refusal;
use crate::rules::Player;
use crate::session::{Session, Start};
use crate::testing::Home;

/// A practice with its session, whose searches are answered at once.
struct Pupil {
    practice: Practice,
    session: Session,
}

impl Pupil {
    fn new(home: &Home, begin: impl FnOnce(&mut Session) -> Practice) -> Self {
        let mut session = home.start(Start::New, "");
        let practice = begin(&mut session);
        let mut pupil = Self { practice, session };
        pupil.think();
        pupil
    }

    fn at_puzzles(home: &Home, seed: Option<u64>) -> Self {
        Self::new(home, |session| {
            Practice::puzzles(
                session,
                seed.map_or(Puzzler::Guest, Puzzler::Seed),
                Some(Theme::Capture),
            )
        })
    }

    fn think(&mut self) {
        while let Some(job) = self.practice.job() {
            self.practice.on_answer(job.run(NEVER));
        }
    }

    #[track_caller]
    fn does(&mut self, action: PracticeAction) -> &mut Self {
        self.practice.apply(action, &mut self.session).unwrap();
        self.think();
        self
    }

    #[track_caller]
    fn is_refused(&mut self, action: PracticeAction, refusal: Refusal) -> &mut Self {
        assert_eq!(
            self.practice.apply(action, &mut self.session).unwrap_err(),
            refusal
        );
        self
    }

    fn answer(&self) -> Turn {
        self.practice.trial().answer().unwrap().turn.clone()
    }

    fn solves(&mut self) -> &mut Self {
        self.does(Sow(self.answer().played().hole));
        assert!(self.practice.is_solved());
        self
    }

    fn slips(&mut self) -> &mut Self {
        let answer = self.answer();
        let wrong = counting::turns(answer.before()).find(|turn| *turn != answer);
        self.does(Sow(wrong.unwrap().played().hole));
        assert!(!self.practice.is_solved());
        self
    }

    fn streak(&self) -> u32 {
        match self.practice.course() {
            Course::Puzzles(series) => series.streak,
            other => panic!("{other:?}"),
        }
    }

    fn title(&self) -> String {
        crate::words::practice_title(&self.practice).remove(0)
    }

    fn turns_on_board(&self) -> usize {
        self.practice.trial().game().entries().len()
    }
}

#[test]
fn a_review_leads_through_mistakes_and_a_good_turn_to_puzzles_of_one_theme() {
    let (past, review) = reviewed(LATE_GAME);
    let advice = Advice::of(&review, Player::South);
    let home = Home::new();
    let mut pupil = Pupil::new(&home, |_| Practice::review(past, &review, Player::South));
    pupil.is_refused(Previous, Refusal::NothingToUndo);
    assert!(!advice.mistakes.is_empty());
    for mistake in &advice.mistakes {
        let is_shown = *pupil.practice.trial().stage() == Stage::ShowingMistake;
        assert_eq!(is_shown, mistake.reason.is_a_reply());
        pupil.solves().does(Next);
    }
    assert_eq!(pupil.title(), "well played");
    pupil.is_refused(Sow(hole(1)), Refusal::NothingToTry);
    assert_eq!(pupil.does(Next).title(), "one thing to practise");
    assert_eq!(pupil.does(Previous).title(), "well played");
    pupil
        .does(Next)
        .practice
        .apply(Next, &mut home.start(Start::New, ""))
        .unwrap();
    let job = pupil.practice.job();
    assert!(matches!(job, Some(Job::Puzzle(request)) if request.theme == advice.theme));
}

#[test]
fn a_review_that_is_still_being_proven_offers_nothing_until_it_is() {
    let (past, review) = reviewed(LATE_GAME);
    let mut practice = Practice::review_when_proven(past, Player::South);
    for is_final in [false, true] {
        assert!(matches!(practice.job(), Some(Job::Review(_))));
        let review = review.clone();
        practice.on_answer(Answer::Review { review, is_final });
    }
    assert!(matches!(practice.task(), Task::Mistake(_)));
}

#[test]
fn only_a_right_first_try_adds_to_the_streak() {
    let home = Home::new();
    let mut pupil = Pupil::at_puzzles(&home, None);
    assert_eq!(pupil.solves().does(Next).solves().streak(), 2);
    pupil.is_refused(Sow(hole(1)), Refusal::NothingToTry);
    assert_eq!(pupil.does(Undo).solves().streak(), 2);
    assert_eq!(pupil.does(Next).slips().solves().streak(), 0);
}

#[test]
fn seeing_the_answer_watching_or_skipping_ends_the_streak() {
    let home = Home::new();
    for action in [ShowAnswer, Watch(None), Next] {
        let mut pupil = Pupil::at_puzzles(&home, Some(1));
        assert_eq!(pupil.solves().does(Next).streak(), 1);
        assert_eq!(pupil.does(action).streak(), 0);
    }
}

#[test]
fn a_clue_comes_before_the_answer_and_neither_ends_the_streak_nor_adds_to_it() {
    let home = Home::new();
    let mut pupil = Pupil::at_puzzles(&home, None);
    pupil.solves().does(Next);
    assert!(pupil.practice.marks().is_empty() && pupil.practice.next_hint() == Clue);
    pupil.does(Clue);
    assert!(pupil.practice.answer_on_show().is_none() && !pupil.practice.marks().is_empty());
    assert_eq!(pupil.practice.next_hint(), ShowAnswer);
    assert_eq!(pupil.solves().streak(), 1);
    assert_eq!(pupil.does(Next).practice.next_hint(), Clue);
    assert_eq!(pupil.does(Clue).slips().streak(), 0);
}

#[test]
fn the_days_puzzles_go_on_where_they_were_left_and_a_seed_leaves_them_alone() {
    let home = Home::new();
    Pupil::at_puzzles(&home, None).solves().does(Next).solves();
    let mut seeded = Pupil::at_puzzles(&home, Some(3));
    assert_eq!(
        (seeded.title(), seeded.streak()),
        ("puzzle 1".to_owned(), 0)
    );
    seeded.slips();
    let mut pupil = Pupil::at_puzzles(&home, None);
    assert_eq!((pupil.title(), pupil.streak()), ("puzzle 3".to_owned(), 2));

    pupil
        .session
        .change_settings(|settings| settings.puzzles.day = "1909-01-01".to_owned());
    let next_day = Pupil::at_puzzles(&home, None);
    assert_eq!(
        (next_day.title(), next_day.streak()),
        ("puzzle 1".to_owned(), 2)
    );
}

#[test]
fn a_streak_that_was_lost_in_another_window_stays_lost() {
    let home = Home::new();
    Pupil::at_puzzles(&home, None).solves().does(Next).solves();
    let mut first = Pupil::at_puzzles(&home, None);
    let mut second = Pupil::at_puzzles(&home, None);
    first.does(ShowAnswer);
    assert_eq!(second.solves().streak(), 1);
}

#[test]
fn the_tutorial_keeps_its_place_and_starts_again_once_it_is_finished() {
    let home = Home::new();
    let resume = || Pupil::new(&home, |session| Practice::resume_tutorial(session));
    resume().does(Next).does(Next).does(Next).does(Previous);
    let mut pupil = resume();
    assert_eq!(pupil.title(), "lesson 3 of 11");
    for _ in 3..LESSONS.len() {
        pupil.solves().does(Next);
    }
    let outcome = pupil.practice.apply(Next, &mut pupil.session);
    assert!(matches!(outcome, Ok(PracticeOutcome::Finished)));
    assert_eq!(resume().title(), "lesson 1 of 11");
    assert!(matches!(
        Practice::tutorial(LESSONS.len()).course(),
        Course::Lessons(0)
    ));
}

#[test]
fn a_lesson_on_the_rules_plays_no_wrong_hole() {
    let home = Home::new();
    for index in 0..8 {
        let mut pupil = Pupil::new(&home, |_| Practice::tutorial(index));
        assert_eq!(pupil.slips().turns_on_board(), 0);
        assert_eq!(pupil.practice.marks().len(), 1);
        assert_eq!(pupil.solves().turns_on_board(), 1);
    }
}

#[test]
fn counting_takes_a_step_for_each_handful_and_any_other_action_ends_it() {
    let home = Home::new();
    let mut pupil = Pupil::at_puzzles(&home, Some(1));
    pupil.is_refused(Count, Refusal::NothingTried);
    pupil.does(ShowAnswer).does(Count);
    assert_eq!(
        pupil.practice.walkthrough(),
        Some(&Walkthrough::new(pupil.answer()))
    );
    assert!(pupil.does(Count).practice.marks().is_empty());
    assert!(pupil.does(Count).practice.walkthrough().is_none());
    assert!(
        pupil
            .does(Count)
            .does(TryAgain)
            .practice
            .walkthrough()
            .is_none()
    );
}

#[test]
fn a_try_can_be_played_on_taken_back_kept_or_watched_to_the_end() {
    let home = Home::new();
    let past = PastGame::read_all(LATE_GAME).unwrap().remove(0);
    let mut pupil = Pupil::new(&home, |_| Practice::retry(&past, 0).unwrap());
    pupil
        .is_refused(PlayOn, Refusal::NothingTried)
        .is_refused(Keep, Refusal::NothingTried);
    pupil.is_refused(Undo, Refusal::NothingToUndo);
    assert_eq!(pupil.does(Sow(hole(1))).does(PlayOn).turns_on_board(), 2);
    let next = pupil
        .practice
        .trial()
        .choosing_from()
        .legal_holes()
        .next()
        .unwrap();
    assert_eq!(pupil.does(Sow(next)).does(Undo).turns_on_board(), 2);
    let kept = pupil.practice.apply(Keep, &mut pupil.session);
    assert!(matches!(kept, Ok(PracticeOutcome::Kept(_))));
    assert_eq!(pupil.does(Undo).turns_on_board(), 0);
    pupil
        .does(Watch(None))
        .is_refused(PlayOn, Refusal::GameOver);
    assert_eq!(pupil.practice.trial().tried(), Some(pupil.answer()));
}
