//! What is remembered from run to run, and between two windows.

use std::fs;

use super::*;
use crate::game::Edit;

#[test]
fn settings_that_do_not_parse_are_named_and_left_as_they_are() {
    let home = Home::new();
    fs::create_dir_all(home.path("")).unwrap();
    for damaged in ["{\"speed\": \"fast\",}", "{\"handicap\": \"\\u001b[2J\"}"] {
        fs::write(home.path("settings.json"), damaged).unwrap();
        let mut session = home.start(Start::New, NAMES);
        let [Notice::DamagedSettings(damage)] = &session.take_notices()[..] else {
            panic!("no notice of {damaged}");
        };
        assert!(damage.to_string().contains("settings.json"));
        assert!(!damage.to_string().contains('\x1b'));

        session.change_settings(|settings| settings.lesson = 2);
        sow(&mut session, "6");
        assert_eq!(session.settings().lesson, 2);
        assert_eq!(
            fs::read_to_string(home.path("settings.json")).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_change_begins_from_what_another_window_has_written() {
    let home = Home::new();
    let mut one = home.start(Start::New, "");
    one.change_settings(|settings| settings.puzzles.streak = 5);
    let mut other = home.start(Start::New, "");
    one.change_settings(|settings| settings.puzzles.streak = 0);
    one.change_settings(|settings| settings.lesson = 3);
    other.change_settings(|settings| settings.puzzles.streak += 1);
    let settings = home.start(Start::New, "").settings().clone();
    assert_eq!((settings.puzzles.streak, settings.lesson), (1, 3));
}

#[test]
fn each_window_keeps_its_own_speed_and_the_next_starts_at_the_last_chosen() {
    let home = Home::new();
    let mut one = home.start(Start::New, "");
    home.start(Start::New, "").set_speed(Speed::Slow);
    sow(&mut one, "6");
    assert_eq!(one.speed(), Speed::Instant);
    let next = Session::launch(home.folder(), Start::New, Flags::default()).unwrap();
    assert_eq!(next.speed(), Speed::Slow);
}

#[cfg(unix)]
#[test]
fn settings_that_are_a_link_are_written_through_it() {
    let home = Home::new();
    let elsewhere = Home::new();
    elsewhere.start(Start::New, NAMES);
    fs::create_dir_all(home.path("")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path("settings.json"), home.path("settings.json"))
        .unwrap();
    home.start(Start::New, "north Cy");
    assert!(home.path("settings.json").is_symlink());
    assert_eq!(elsewhere.start(Start::New, "").match_().names().north, "Cy");
}

fn give_help(session: &mut Session, seat: Player) {
    let pair = session.match_().pair();
    session.change_settings(|settings| settings.set_preview(&pair, seat, Preview::WholeTurn));
}

fn helped(session: &Session) -> Vec<Player> {
    let has_help = |&seat: &Player| session.preview(seat) == Preview::WholeTurn;
    Player::BOTH.into_iter().filter(has_help).collect()
}

#[test]
fn help_follows_a_named_person_to_another_seat_and_through_a_correction() {
    let home = Home::new();
    let mut session = home.start(Start::New, NAMES);
    assert_eq!(helped(&session), []);
    give_help(&mut session, North);
    assert_eq!(
        helped(&home.start(Start::New, "south BO; north Cy")),
        [South]
    );
    assert_eq!(helped(&home.start(Start::New, "south Ama; north Cy")), []);
    session
        .apply(Action::Rename(North, "Beau".to_owned()))
        .unwrap();
    assert_eq!(helped(&session), [North]);
}

#[test]
fn help_follows_a_guest_who_swaps_seats() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    give_help(&mut session, North);
    session.apply(Action::SetUp(vec![Edit::SwapSeats])).unwrap();
    assert_eq!(helped(&session), [South]);
}

#[test]
fn a_choice_that_is_dated_in_the_future_gives_way_to_the_next_game() {
    let home = Home::new();
    fs::create_dir_all(home.path("")).unwrap();
    let text = r#"{"south": "Ama", "north": "Bo", "handicap": "sliding:south:9", "slide-chosen": "2999-01-01T00:00:00Z"}"#;
    fs::write(home.path("settings.json"), text).unwrap();
    win(&mut home.start(Start::New, ""), South);
    assert_eq!(south_needs(&home.start(Start::New, "")), 61);
}

#[test]
fn two_who_take_turns_to_start_go_on_doing_so_in_their_next_run() {
    let home = Home::new();
    win(&mut home.start(Start::New, NAMES), South);
    assert_eq!(home.start(Start::Ask, "").setup().starter, North);
}
