//! A match on the screen, from its set-up to passing it on.

use super::*;
use crate::rules::Player;
use crate::store::Preview;

#[test]
fn coming_back_is_one_key_and_two_people_with_no_head_start_are_one_more() {
    let Bench { home, .. } = Bench::new(
        "south Mum; north Senu; best-of 1; handicap sliding:south:1",
        &GAME[..39],
    );
    let mut session = home.start(Start::Resume, "");
    session
        .apply(crate::session::Action::Resign(Player::North))
        .unwrap();
    drop(session);
    let mut bench = Bench::of(home.start(Start::Ask, ""), home);
    bench
        .sees("best of 1, head start of 4 for Senu")
        .sees("needs 45")
        .sees("needs 53")
        .sees("Senu starts");
    bench
        .click("two people, no head start")
        .lacks("needs 45")
        .click("play the computer")
        .sees("Computer (easy)");
}

#[test]
fn an_unfinished_match_is_offered_and_a_new_one_does_not_discard_it() {
    let Bench { home, .. } = Bench::new(NAMES, "6 2");
    let mut bench = Bench::of(home.start(Start::Ask, ""), home);
    bench
        .sees("Resume Nimal v Kamala, game 1, after 2 turns?")
        .press("3")
        .sees("First say whether");
    assert_eq!(bench.press("→⏎").sees("Which way").press("u").turns(), 2);
}

#[test]
fn a_whole_game_is_played_with_the_mouse_and_copied() {
    let mut bench = Bench::new(NAMES, "");
    bench.click("Anticlockwise");
    for turn in crate::testing::game_of(GAME).turns() {
        bench.click(&turn.played().to_string());
    }
    bench
        .sees("★ Kamala wins 49-41 ★")
        .click("to copy this game");
    assert!(
        matches!(&bench.effects[..], [Effect::Copy(record)] if record.contains("[North \"Kamala\"]"))
    );
    bench.click("next game").sees("Kamala starts").sees("1 win");
}

#[test]
fn a_turn_is_saved_first_and_then_shown_shell_by_shell() {
    let mut bench = Bench::new(NAMES, "").at_speed(Speed::Normal);
    bench.press("6").sees("Sowing 7 shells from S6.");
    assert_eq!(
        (bench.home.listing().matches.len(), bench.press("2").turns()),
        (1, 1)
    );
    bench
        .wait(1100)
        .sees("▲relay")
        .wait(2400)
        .sees("so Nimal captures that shell and the 8 opposite");
    bench
        .wait(3000)
        .sees("Kamala to sow")
        .sees("Nimal gained 10 with S6")
        .lacks("end")
        .lacks("+9");
    assert_eq!(bench.app.wake_after(), None);
}

#[test]
fn a_preview_shows_the_end_the_gain_and_what_is_left_open_and_each_player_can_cut_theirs_down() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .press("→→")
        .sees("N2 would end in S6, and gain 2.")
        .sees("leave 9 shells in S2")
        .sees("▼end")
        .sees("▼open");
    bench
        .click("less preview")
        .lacks("open")
        .click("no preview")
        .lacks("would");
    bench.press("↓").sees("Nimal threatens to gain");
    let previews = bench.home.start(Start::New, "").settings().previews;
    assert_eq!(
        (previews.south, previews.north),
        (Preview::WholeTurn, Preview::Off)
    );
}

#[test]
fn a_hint_marks_the_record_and_goes_with_its_turn() {
    let mut bench = Bench::new(NAMES, "6 2");
    bench
        .press("i")
        .sees("Sow S5.")
        .press("⏎")
        .lacks("Sow S5.")
        .sees("(hinted)");
}

#[test]
fn typing_in_the_form_replaces_a_name_and_another_player_is_asked_about() {
    let mut bench = Bench::new("south Mum; north Bo", GAME);
    bench
        .press("o")
        .click("South (bottom)")
        .press("Seeya⏎")
        .sees("Is Seeya the same person as Mum?");
    bench.press("y↓⎋").sees("Bo leads 1-0").sees("Seeya");
    bench
        .press("o↓⌫⌫Cy⏎n↑")
        .sees("This will begin a new match")
        .press("⏎")
        .sees("Which way");
    assert_eq!(
        bench.home.listing().standings_of("")[0].pair.names().south,
        "Seeya"
    );
}

#[test]
fn the_form_changes_nothing_until_it_closes_and_refuses_what_cannot_change() {
    let mut bench = Bench::new("computer south; level easy; first north", "6");
    bench.resize(40, 12).press("o↓↓↓→→").sees("hard");
    assert_eq!(bench.home.listing().matches.len(), 1);
    bench
        .resize(80, 24)
        .click("Goal")
        .press("→")
        .sees("the readings stay")
        .press("⎋")
        .sees("counts for nobody");
    assert_eq!(bench.home.listing().matches.len(), 2);
}

#[test]
fn a_head_start_is_set_as_a_parent_thinks_of_it() {
    let mut bench = Bench::new("south Mum; north Senu", "");
    bench
        .press("o")
        .click("Head start for")
        .press("→→")
        .sees("Senu needs 39 shells, and Mum needs 59.");
    bench
        .press("↓→↓→⏎")
        .sees("head start of 11 for Senu")
        .press("⏎go")
        .sees("grows from 11 to 14, so Senu needs 35");
}

#[test]
fn the_tutorial_leads_through_every_lesson_to_a_game() {
    let mut bench = Bench::new("", "");
    bench
        .click("tutorial")
        .press("2")
        .sees("S2 would end in N7, not in your tachi.");
    for lesson in &crate::coach::LESSONS {
        let hole = lesson.solution().unwrap().played().hole;
        bench
            .sees(lesson.title)
            .press(&hole.to_string())
            .sees(&lesson.outcome[..30])
            .press("⏎");
    }
    bench.sees("You know the game").sees("Which way");
}
