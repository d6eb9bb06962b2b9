//! Going back to a pair who have played before.

use super::*;
use crate::words;

fn on_offer(session: &Session) -> Vec<String> {
    let label = |setup: &_| words::setup_on_offer(setup, &setup.pair().names());
    session.recent_setups().iter().map(label).collect()
}

fn switch(session: &mut Session, label: &str) {
    let index = on_offer(session).iter().position(|listed| listed == label);
    let setup = session.recent_setups().remove(index.expect(label));
    session.apply(Action::SwitchTo(Box::new(setup))).unwrap();
}

#[test]
fn a_new_household_is_offered_the_computer_and_from_there_a_game_for_two() {
    let home = Home::new();
    assert_eq!(
        on_offer(&home.start(Start::New, "")),
        ["South v Computer (easy)"]
    );
    let alone = Home::new().start(Start::New, "south Ama; computer north");
    assert_eq!(on_offer(&alone), ["Ama v North"]);
}

#[test]
fn each_pair_comes_back_with_its_own_head_start_and_length() {
    let home = Home::new();
    let mut session = home.start(
        Start::New,
        "south Mum; north Senu; handicap sliding:south:10; best-of 3",
    );
    switch(&mut session, "Senu v Computer (easy)");
    set(&mut session, "handicap sliding");
    win(&mut session, North);

    let mut session = home.start(Start::Ask, "");
    assert_eq!(
        on_offer(&session),
        ["Mum v Senu, best of 3, head start of 10 for Senu"]
    );
    switch(
        &mut session,
        "Mum v Senu, best of 3, head start of 10 for Senu",
    );
    assert_eq!(south_needs(&session), 59);
    switch(
        &mut session,
        "Senu v Computer (easy), head start of 3 for Senu",
    );
    assert_eq!(south_needs(&home.start(Start::Ask, "")), 46);
}

#[test]
fn the_saves_tell_of_earlier_pairs_and_a_pair_that_never_played_is_not_listed() {
    let home = Home::new();
    win(
        &mut home.start(Start::New, "south Ama; north Bo; handicap north:4"),
        South,
    );
    std::fs::remove_file(home.path("settings.json")).unwrap();
    let mut session = home.start(Start::New, "");
    set(&mut session, "south Cy");
    set(&mut session, "north Di");
    let expected = [
        "Ama v Bo, head start of 4 for Ama",
        "Cy v Computer (easy)",
        "Di v Computer (easy)",
    ];
    assert_eq!(on_offer(&session), expected);
}

#[test]
fn the_list_stays_short_however_many_have_played() {
    let home = Home::new();
    for number in 0..9 {
        win(
            &mut home.start(Start::New, &format!("south Ama; north P{number}")),
            South,
        );
    }
    let listed = on_offer(&home.start(Start::Ask, ""));
    assert_eq!(listed[..2], ["Ama v P7", "Ama v P6"]);
    assert_eq!(
        listed[4..],
        ["Ama v P3", "Ama v Computer (easy)", "P8 v Computer (easy)"]
    );
}
