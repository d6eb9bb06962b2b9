//! The set-up form, the menu and the list of saved matches.

use super::*;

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
fn the_name_field_has_a_caret() {
    let mut bench = Bench::new("", "");
    bench
        .press("oSnil←←←")
        .sees("S_nil")
        .press("u")
        .sees("Su_nil");
    bench
        .send(Event::Key(KeyCode::Home.into()))
        .send(Event::Key(KeyCode::Delete.into()))
        .sees(" _unil");
    bench
        .paste("\x1bAr")
        .send(Event::Key(KeyCode::End.into()))
        .press("⌫←→")
        .sees("Aruni_");
    bench.press("⎋").sees("Aruni starts");
}

#[test]
fn a_long_name_shows_the_end_that_is_being_typed_and_stops_at_the_limit() {
    let mut bench = Bench::new("", "");
    bench
        .press("o")
        .paste(&"a".repeat(99))
        .press("bc")
        .sees("aab_")
        .press("⎋");
    assert_eq!(bench.app.context.match_().names().south.len(), 100);
}

#[test]
fn typing_survives_a_question_that_is_dismissed_and_a_quit() {
    let mut bench = Bench::new("south Mum; north Bo", GAME);
    bench
        .press("oSeeya⎋")
        .sees("the same person")
        .press("⎋")
        .sees("Seeya_");

    let mut bench = Bench::new("", "");
    bench.press("oAma↓Bo");
    let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    assert_eq!(
        bench.send(Event::Key(interrupt)).effects,
        [Effect::Exit(130)]
    );
    bench.restart().sees("Ama starts").sees("Bo");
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
        .sees("the readings stay");
    bench.press("⎋").sees("counts for nobody");
    assert_eq!(bench.home.listing().matches.len(), 2);
}

#[test]
fn the_arrows_step_through_each_fields_values_both_ways() {
    let mut bench = Bench::new(NAMES, GAME);
    bench
        .choose("New match")
        .press("o→")
        .sees("◄ South ")
        .press("→")
        .sees("◄ Nimal");
    bench
        .click("Games")
        .press("→→")
        .sees("best of 3")
        .press("←←←")
        .sees("best of 9");
    bench.click("Speed").press("→").sees("◄ slow");
    let left = text_at(&bench.render().0, "◄ slow");
    let right = Position::new(left.x + 29, left.y);
    bench
        .click_at(right)
        .sees("◄ normal")
        .click_at(left)
        .sees("◄ slow");
    bench
        .click("Who starts")
        .press("→")
        .click("Capture")
        .press("→⏎");
    bench
        .sees("Best of 9, opponent-row captures.")
        .sees("Kamala starts");
}

#[test]
fn whoever_is_given_a_sliding_head_start_is_offered_the_start_too() {
    for (answer, starter) in [("⏎", "Senu starts"), ("n", "Mum starts")] {
        let mut bench = Bench::new("south Mum; north Senu", "");
        bench
            .press("o")
            .click("Head start for")
            .press("→→")
            .sees("Senu needs 39 shells, and Mum needs 59.");
        bench.press("↓→↓→⏎").sees("Shall Senu").press(answer);
        bench
            .sees("Head start of 11 for Senu")
            .sees(starter)
            .press("⏎");
        bench
            .app
            .context
            .act(crate::session::Action::Resign(crate::rules::Player::North))
            .unwrap();
        bench.sees(&format!(
            "{starter} next. Senu's head start grows from 11 to 14."
        ));
    }
}

#[test]
fn each_row_of_the_form_says_what_its_next_value_means() {
    let mut bench = Bench::new(NAMES, "");
    let mut told = Vec::new();
    bench.press("o↓");
    for _ in 0..12 {
        told.push(caption_of(&bench.press("↓→").render().0));
    }
    told.push(bench.screen());
    insta::assert_snapshot!(told.join("\n"));
}

/// The last three rows inside the form's frame.
fn caption_of(buffer: &Buffer) -> String {
    let corner = text_at(buffer, "╭ Set-up");
    let is_bottom = |&y: &u16| buffer[(corner.x, y)].symbol() == "╰";
    let bottom = (corner.y..buffer.area.height).find(is_bottom).unwrap();
    let row = |y| {
        (corner.x + 2..corner.x + 48)
            .map(|x| buffer[(x, y)].symbol())
            .collect::<String>()
    };
    let rows: Vec<String> = (bottom - 3..bottom).map(row).collect();
    rows.join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn long_text_scrolls_by_the_line_and_by_the_page_and_stops_at_its_ends() {
    let mut bench = Bench::new("", "");
    let top = bench
        .choose("Learn and practise")
        .click("The rules")
        .screen();
    assert_eq!(bench.press("↑").screen(), top);
    let ten_down = bench.press(&"↓".repeat(10)).screen();
    assert_ne!(ten_down, top);
    assert_eq!(bench.send(Event::Key(KeyCode::PageUp.into())).screen(), top);
    assert_eq!(
        bench.send(Event::Key(KeyCode::PageDown.into())).screen(),
        ten_down
    );
    let bottom = bench.send(Event::Key(KeyCode::End.into())).screen();
    assert_ne!(bench.press("↓↑").screen(), bottom);
    bench.press("⏎").sees("Which way");
}

#[test]
fn the_key_for_help_closes_it_again_and_opens_none_over_a_menu() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .press("?")
        .sees("The rules")
        .press("?")
        .lacks("The rules");
    bench.press("⎋?").sees("Menu").lacks("The rules");
}

#[test]
fn a_short_window_gives_the_forms_spare_rows_to_its_fields() {
    let mut bench = Bench::new(NAMES, "");
    bench
        .press("o")
        .resize(60, 16)
        .sees("Capture")
        .resize(60, 17)
        .lacks("Capture");
}

#[test]
fn a_menu_that_has_scrolled_stays_still_under_the_mouse() {
    let mut bench = Bench::new(NAMES, "6");
    bench
        .resize(40, 12)
        .press("⎋")
        .send(Event::Key(KeyCode::End.into()))
        .lacks("Undo");
    let row = text_at(&bench.render().0, "Replay");
    bench.hover("Replay").hover("Replay").sees("► w Replay");
    assert_eq!(text_at(&bench.render().0, "Replay"), row);
    bench.resize(80, 24).sees("Undo");
}

fn with_two_matches() -> Bench {
    let mut bench = Bench::new("south Ama; north Bo", "6").restart_with("south Cy; north Di");
    bench.press("5m");
    bench
}

#[test]
fn a_double_click_opens_a_saved_match_and_sows_nothing_in_it() {
    let mut bench = with_two_matches();
    let at = text_at(&bench.wait(500).render().0, "Ama v Bo");
    bench
        .click_at(at)
        .sees("Saved matches")
        .wait(150)
        .click_at(at);
    assert_eq!(bench.sees("Bo to sow").wait(150).click_at(at).turns(), 1);
}

#[test]
fn a_saved_match_is_found_copied_deleted_and_brought_back() {
    let mut bench = with_two_matches();
    bench
        .press("/am")
        .sees("Find a player: am_")
        .lacks("Cy v Di")
        .press("⏎")
        .sees("matches of am");
    bench.press("→").click("Copy this match").sees("clipboard");
    assert!(matches!(&bench.effects[..], [Effect::Copy(record)] if record.contains("Ama")));
    bench
        .press("→")
        .click("Delete it")
        .sees("Delete Ama v Bo")
        .press("⏎");
    assert_eq!(bench.home.listing().matches.len(), 2);
    bench
        .send(Event::Key(KeyCode::Delete.into()))
        .press("y")
        .lacks("Ama v Bo");
    bench
        .press("u")
        .sees("Ama v Bo")
        .press("⎋")
        .sees("Cy v Di")
        .press("⎋")
        .sees("Di to sow");
}
