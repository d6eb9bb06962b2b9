//! A match on the screen, from its first screen to passing it on.

use super::*;
use crate::rules::Player::{North, South};
use crate::store::Preview;

fn with_help(mut bench: Bench) -> Bench {
    let session = &mut bench.app.context.session;
    let pair = session.match_().pair();
    session.change_settings(|settings| settings.set_preview(&pair, North, Preview::WholeTurn));
    bench
}

#[test]
fn the_first_screen_offers_the_last_set_up_and_the_way_back_to_it_from_the_computer() {
    let flags = "south Mum; north Senu; best-of 1; handicap sliding:south:1";
    let mut bench = Bench::new(flags, "6");
    bench.choose("Resign").press("y").sees("Mum wins the match");
    let mut bench = bench.restart();
    bench
        .sees("Best of 1, head start of 4 for Senu")
        .sees("0 of 45")
        .sees("0 of 53")
        .sees("Mum starts");
    bench
        .press("↓")
        .click("Senu v Computer (easy)")
        .sees("Computer (easy)")
        .lacks("head start");
    bench
        .press("↓")
        .sees("Mum v Senu, best of 1, head start of 4 for Senu");
    bench.press("⏎").sees("0 of 45").sees("Mum starts");
}

#[test]
fn the_tutorial_is_pointed_out_only_until_someone_has_played() {
    let mut bench = Bench::new("", "");
    bench
        .sees("New to Chonka?")
        .press("6")
        .choose("New match")
        .lacks("New to Chonka?");
    bench
        .restart()
        .choose("New match")
        .sees("Which way")
        .lacks("New to Chonka?");
}

#[test]
fn an_unfinished_match_is_offered_and_a_new_one_does_not_discard_it() {
    let mut bench = Bench::new(NAMES, "6 2").restart();
    bench
        .sees("Resume Nimal v Kamala, game 1, after 2 turns?")
        .press("3")
        .sees("First say whether");
    assert_eq!(bench.press("→⏎").sees("Which way").press("u").turns(), 2);
    assert_eq!(bench.restart().press("→←⏎").sees("Nimal to sow").turns(), 2);
}

#[test]
fn seats_are_swapped_and_the_start_is_drawn_from_the_menu() {
    let mut bench = Bench::new(NAMES, "");
    bench.choose("Swap seats").sees("Kamala starts");
    bench.choose("Toss to start").sees("The draw says that");
    let starter = bench.app.context.session.setup().starter;
    let name = bench.app.context.names()[starter].clone();
    bench.sees(&format!("The draw says that {name} starts."));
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
        .lacks(".chonka")
        .lacks("head start");
    bench.choose("Copy the game").sees("clipboard");
    let [Effect::Copy(record)] = &bench.effects[..] else {
        panic!("{:?}", bench.effects);
    };
    assert!(record.contains("[North \"Kamala\"]"));
    bench.click("next game").sees("Kamala starts").sees("1 win");
}

#[test]
fn the_menu_lists_only_what_can_be_done_now() {
    let mut bench = Bench::new(NAMES, "");
    bench
        .press("⏎⎋")
        .sees("► i Hint")
        .lacks("Undo")
        .lacks("Resign")
        .lacks("Replay")
        .lacks("Copy");
    bench
        .press("⎋6⎋")
        .sees("► u Undo")
        .sees("Resign")
        .sees("Copy the game")
        .lacks("Swap")
        .lacks("Redo");
    Bench::new(NAMES, GAME)
        .press("⎋")
        .sees("► e Review")
        .lacks("Resign")
        .lacks("Hint");
}

#[test]
fn a_turn_is_saved_first_and_then_shown_shell_by_shell() {
    let mut bench = Bench::new(NAMES, "").at_speed(Speed::Normal);
    bench.press("6").sees("Sowing 7 shells from S6.");
    assert_eq!(bench.home.listing().matches.len(), 1);
    assert_eq!(bench.press("2").turns(), 1);
    bench.wait(1100).sees("▲relay");
    bench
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
fn a_turn_in_motion_is_paused_and_then_stepped_through() {
    let mut bench = Bench::new(NAMES, "").at_speed(Speed::Slow);
    let paused = bench.press("6p").sees("go on").screen();
    assert_eq!(bench.wait(9000).screen(), paused);
    assert_ne!(bench.press(".").screen(), paused);
    bench.press(&".".repeat(40)).sees("Kamala to sow");
    bench
        .press("-")
        .sees("The speed is slow.")
        .press("+")
        .sees("The speed is normal.");
}

#[test]
fn skipping_a_turn_shows_its_end_and_leaves_the_notices_alone() {
    let mut bench = Bench::new(NAMES, "").at_speed(Speed::Normal);
    bench
        .press("6-s")
        .sees("Kamala to sow")
        .sees("The speed is slow.");
    bench
        .press("a")
        .sees("Sowing 7 shells")
        .press("?")
        .sees("Help")
        .press("⎋")
        .sees("Nimal sowing");
}

#[test]
fn a_person_who_wins_the_match_gets_confetti_and_the_computer_none() {
    let has_confetti = |flags: &str| {
        let mut bench = Bench::new(flags, "").at_speed(Speed::Normal);
        bench
            .press("⏎6s")
            .choose("Resign")
            .press("y")
            .sees("wins the match");
        let early = bench.wait(1100).screen();
        let settled = bench.wait(3000).screen();
        assert_eq!(bench.app.wake_after(), None);
        early != settled
    };
    assert!(has_confetti("best-of 1"));
    assert!(!has_confetti("best-of 1; computer north; level easy"));
}

#[test]
fn the_arrows_point_round_the_row_and_pass_over_empty_holes() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .press("←")
        .sees("N7 would")
        .press("←")
        .sees("N5 would")
        .press("→→")
        .sees("N1 would");
    bench.send(Event::Key(KeyCode::End.into())).sees("N7 would");
    bench
        .send(Event::Key(KeyCode::Home.into()))
        .sees("N1 would");
    bench
        .press("→→")
        .sees("N4 would")
        .press("⏎")
        .sees("with N4");
    assert_eq!(bench.press("⏎").sees("S1 would").turns(), 2);
}

#[test]
fn the_direction_is_chosen_with_the_arrows_or_the_mouse_and_the_board_shows_it() {
    let mut bench = Bench::new(NAMES, "");
    let anticlockwise = bench.screen();
    bench.hover("Clockwise").sees("► Clockwise").press("←");
    assert_eq!(bench.screen(), anticlockwise);
    bench.press("→2");
    assert_eq!(
        bench.app.context.match_().position().direction(),
        crate::rules::Direction::Clockwise
    );
    bench.press("uu").sees("► Clockwise");
}

#[test]
fn a_window_that_is_too_small_takes_no_key_but_the_one_that_quits() {
    let mut bench = Bench::new(NAMES, "6");
    assert_eq!(bench.resize(30, 8).sees("too small").press("2q").turns(), 1);
    assert_eq!(bench.effects, [Effect::Exit(0)]);
}

#[test]
fn undo_and_redo_go_back_and_forth() {
    let mut bench = Bench::new(NAMES, "6 2");
    assert_eq!(bench.press("u").sees("Took back N2.").turns(), 1);
    assert_eq!(bench.press("r").sees("Played N2 again.").turns(), 2);
    bench.press("r").sees("nothing to redo");
}

#[test]
fn words_that_do_not_fit_are_read_a_page_at_a_time() {
    let mut bench = with_help(Bench::new(NAMES, "6"));
    bench
        .resize(40, 12)
        .press("→→")
        .sees("f more")
        .lacks("with S5");
    bench
        .press("f")
        .sees("with S5")
        .press("f")
        .sees("N2 would end");
}

#[test]
fn pointing_shows_only_where_the_first_handful_ends() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .press("→")
        .sees("N1 would end in S7, and relay the shells there.");
    bench
        .press("→")
        .sees("N2 would end in S6, and capture that shell alone.");
    bench.lacks("gain 2").lacks("open").lacks("with help");
    bench.press("↓").lacks("threatens").sees("N2 would end");
    bench
        .click("S5")
        .sees("It is Kamala's turn.")
        .lacks("threatens");
}

#[test]
fn the_help_of_the_whole_turn_is_given_to_one_player_and_both_can_see_it() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .press("o")
        .click("North's preview")
        .press("→")
        .sees("whole turn")
        .press("⎋");
    bench
        .sees("with help")
        .press("→→")
        .sees("N2 would end in S6, and gain 2.");
    bench.sees("leave 9 shells in S2").sees("▼open");
    bench.press("↓").sees("Nimal threatens to gain");
    bench.press("2→").sees("with help").lacks("and gain");
    assert_eq!(
        bench.restart().app.context.session.preview(South),
        Preview::FirstHandful
    );
}

#[test]
fn the_mouse_points_at_a_hole_of_the_player_who_is_to_sow() {
    let mut bench = Bench::new(NAMES, "6");
    bench.hover("S5").lacks("would");
    bench.hover("N2").sees("N2 would end in S6");
    with_help(bench).hover("S5").sees("Nimal threatens");
}

#[test]
fn a_pasted_game_can_be_opened_again_and_a_pasted_position_counts_for_nobody() {
    let mut bench = Bench::new(NAMES, "");
    bench
        .paste("cw N2 S6 N1")
        .sees("replay")
        .leave()
        .sees("Which way");
    bench.press("w").sees("replay").leave();
    bench
        .press("6")
        .choose("Replay the pasted game")
        .sees("replay")
        .sees("North");

    bench
        .paste("9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw\n")
        .sees("counts for nobody");
    bench.sees("Nimal to sow").sees("10 of 49");
    bench
        .paste("9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,3 S ccw")
        .sees("cannot be played")
        .sees("98");
}

#[test]
fn a_head_start_is_suggested_after_three_wins_in_a_row() {
    let mut bench = Bench::new(NAMES, "6");
    bench.choose("Resign").press("y").lacks("closer");
    for _ in 0..2 {
        bench.press("⏎6");
        bench
            .app
            .context
            .act(crate::session::Action::Resign(North))
            .unwrap();
    }
    bench
        .click("A head start for Kamala would make it closer.")
        .sees("Head start for");
}

#[test]
fn either_player_can_be_the_one_who_resigns() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .choose("Resign")
        .sees("Does Kamala give up")
        .press("⏎")
        .sees("Kamala to sow");
    bench
        .choose("Resign")
        .click("No, Nimal does")
        .sees("Kamala wins: Nimal resigned");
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
