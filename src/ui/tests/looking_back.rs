//! Replays, pasted records, the review and puzzles.

use super::*;
use crate::coach::{Answer, Job, Practice};
use crate::ui::command::Command;

#[test]
fn a_pasted_record_is_a_replay_that_leaves_the_match_alone_until_it_is_played_on() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .send(Event::Paste("[18:00] Nimal: S6".to_owned()))
        .sees("That is not a record: line 1");
    bench
        .send(Event::Paste("cw N2 S6 N1 S4".to_owned()))
        .sees("turn 1 of 4");
    assert_eq!(bench.leave().lacks("turn 1 of 4").turns(), 1);
    bench
        .send(Event::Paste("cw N2 S6 N1 S4".to_owned()))
        .press("→→")
        .choose("Play on from here")
        .press("1")
        .sees("counts for nobody");
    assert_eq!((bench.turns(), bench.home.listing().matches.len()), (3, 2));
}

#[test]
fn the_wheel_steps_through_a_replay_and_enter_plays_it() {
    let mut bench = Bench::new(NAMES, GAME);
    bench
        .press("w")
        .send(Event::Wheel(Command::Down))
        .send(Event::Wheel(Command::Down))
        .sees("turn 3 of 21");
    bench
        .send(Event::Wheel(Command::Up))
        .press("⏎")
        .sees("Sowing")
        .sees("turn 2 of 21")
        .wait(200_000)
        .sees("Kamala wins");
    assert_eq!(bench.app.wake_after(), None);
}

#[test]
fn turns_that_were_played_over_can_be_reached_from_the_replay() {
    let mut bench = Bench::new(NAMES, GAME);
    bench
        .press(&"u".repeat(19))
        .press("6")
        .sees("kept as a variation");
    bench
        .press("w→→")
        .click("Other turns were played here")
        .sees("turn 3 of 21")
        .choose("Play on from here");
    assert_eq!(bench.turns(), 2);
}

#[test]
fn the_review_asks_whose_game_and_the_turn_that_it_names_opens() {
    let mut bench = Bench::new(NAMES, GAME);
    bench
        .press("e")
        .sees("The game turned on turn 1")
        .sees("Whose game");
    bench
        .click("See turn 1")
        .sees("turn 1 of 21")
        .sees("S6 best")
        .sees("S1 -14")
        .leave();
    bench.click("Nimal's game").sees("mistake 1 of");
    while !bench.screen().contains("one thing to practise") {
        bench.press(">");
    }
    bench.press("⏎").sees("puzzle 1");
}

#[test]
fn a_review_shows_what_is_known_while_the_proof_goes_on_and_advice_waits_for_it() {
    let mut bench = Bench::new(NAMES, GAME);
    bench
        .send(Event::Key(key_code('e').into()))
        .sees("Working out");
    let job = bench.app.job().unwrap();
    let Answer::Review { review, .. } = job.run(&|| false) else {
        panic!("a review is answered with one");
    };
    let answer = |is_final| {
        let review = review.clone();
        Event::Answer(job.clone(), Box::new(Answer::Review { review, is_final }))
    };
    bench
        .send(answer(false))
        .sees("The game turned")
        .sees("Still proving");
    bench
        .wait(500)
        .send(Event::Key(key_code('⏎').into()))
        .wait(500);
    bench.send(answer(false)).sees("Proving which turns");
    assert!(matches!(bench.app.job(), Some(Job::Review(_))));
    bench.send(answer(true)).sees("mistake 1 of");
}

#[test]
fn a_mistake_is_one_sentence_and_a_key_counts_it_out_on_the_board() {
    let record = "[Position \"5,1,0,1,0,0,4/0,1,3,2,0,0,5 38,38 S ccw\"] S2";
    let mut bench = Bench::new(NAMES, "6");
    bench
        .send(Event::Paste(record.to_owned()))
        .press("e")
        .click("South's game");
    bench.sees("left a pile of 5 in S1 for North to capture with N2");
    bench
        .press("a")
        .sees("The shell in N2 ends in the empty N1");
    bench.press("a").sees("gain 6 in all").sees("44 of 49");
    bench.press("a").sees("left a pile of 5").lacks("44 of 49");
    bench
        .press("⏎")
        .sees("Find a hole after which North cannot capture");
}

#[test]
fn the_hint_key_gives_a_clue_and_then_the_answer_which_enter_sows() {
    let home = Home::new();
    let session = home.start(Start::New, "");
    let puzzles = Practice::puzzles(&session, crate::coach::Puzzler::Seed(1), None);
    let mut bench = Bench::new(NAMES, "");
    bench.app = App::new(session, Opening::Practice(Box::new(puzzles)), MONO, false);
    bench.resize(80, 24).think().sees("i clue");
    bench
        .press("i")
        .sees("Look for a way")
        .lacks("The answer is");
    bench
        .press("i")
        .sees("The answer is")
        .press("⏎")
        .sees("Right. ");
    bench.press("⏎").sees("puzzle 2").sees("streak 0");
}

#[test]
fn best_play_is_in_the_menu_of_a_trial_and_of_a_replay() {
    for keys in ["w→→→→→→→→→→→→→→→→", "w→→→→→→→→→→→→→→→→1"]
    {
        let mut bench = Bench::new(NAMES, GAME);
        bench.press(keys).choose("Watch best play");
        while bench.app.wake_after().is_some() {
            bench.press("s");
        }
        bench.sees(" wins").sees("if both played their best");
    }
}

#[test]
fn a_try_is_played_on_and_kept_from_the_menu() {
    let mut bench = Bench::new(NAMES, GAME);
    bench.press("w→→→→→→→→→→→→→→→→1").choose("Play on against");
    bench
        .sees("Best play gained")
        .choose("Keep as a saved match");
    assert_eq!(bench.sees("counts for nobody").turns(), 18);
}

#[test]
fn a_game_is_copied_from_the_menu_of_its_replay() {
    let mut bench = Bench::new(NAMES, "6 2");
    bench.press("w").choose("Copy this game");
    assert!(matches!(&bench.effects[..], [Effect::Copy(record)] if record.contains("S6 N2")));
}

#[test]
fn a_paste_of_several_pairs_games_says_so_and_reaches_each() {
    let record = "[South \"Ann\"] [North \"Ben\"]\nS6 N2\n[South \"Cy\"] [North \"Di\"]\nS5\n";
    let mut bench = Bench::new(NAMES, "6");
    bench
        .send(Event::Paste(record.to_owned()))
        .sees("Cy gained");
    bench
        .click("Games by other players")
        .sees("Ann gained")
        .lacks("other players");
    bench.press(">").sees("Cy gained");
}

#[test]
fn a_try_is_taken_back_played_on_and_kept() {
    let mut bench = Bench::new(NAMES, "6 2");
    bench
        .press("w→1")
        .sees("what if")
        .sees("try again")
        .press("u")
        .sees("Sow any hole");
    bench
        .press("1")
        .choose("Play on")
        .sees("Kamala to sow")
        .sees("Best play gained");
    bench
        .choose("Keep as a saved match")
        .sees("counts for nobody");
    assert_eq!((bench.turns(), bench.home.listing().matches.len()), (3, 2));
}

#[test]
fn the_tutorial_goes_forward_and_back_a_lesson_at_a_time() {
    let mut bench = Bench::new("", "");
    bench
        .press("t>>")
        .sees("lesson 3")
        .press("<")
        .sees("lesson 2")
        .press("u")
        .sees("lesson 1");
    bench.hover("S4").press("⏎").sees("S4 would");
}
