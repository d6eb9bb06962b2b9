//! Whose match it is, and what follows from it.

use super::*;
use crate::game::Phase;

#[test]
fn a_newcomer_in_mid_game_wins_nothing_and_the_first_match_is_kept() {
    let home = Home::new();
    let mut session = home.start(Start::New, NAMES);
    let (most, last) = GAME.rsplit_once(' ').unwrap();
    sow(&mut session, most);
    let first = session.file().unwrap();
    let before = std::fs::read(&first).unwrap();
    assert_eq!(set(&mut session, "north Cy"), Outcome::Copied);
    sow(&mut session, last);
    assert_eq!(
        rows(&home),
        ["Ama v Cy 0-1 explored", "Ama v Bo 0-0 unfinished"]
    );
    assert!(standings(&home.listing()).is_empty() && std::fs::read(first).unwrap() == before);
}

#[test]
fn a_level_that_is_raised_before_the_last_turn_is_not_beaten() {
    let home = Home::new();
    let mut session = home.start(Start::New, "computer south; level easy; first north");
    sow(&mut session, "6");
    assert_eq!(set(&mut session, "level perfect"), Outcome::Copied);
    assert_eq!(session.apply(Action::Undo), Ok(Outcome::BackToLastMatch));
    assert_eq!(
        session.match_().pair().computer().unwrap().1.to_string(),
        "easy"
    );
}

#[test]
fn a_guests_win_and_a_renamed_newcomers_are_nobody_elses() {
    let home = Home::new();
    let mut session = home.start(Start::New, "south Ama; north Bo; best-of 3");
    win(&mut session, North);
    assert_eq!(set(&mut session, "north"), Outcome::NewMatch);
    win(&mut session, North);
    assert_eq!(set(&mut session, "north Cy"), Outcome::NewMatch);
    win(&mut session, South);
    for name in ["Bo", "Cy"] {
        session
            .apply(Action::Rename(North, name.to_owned()))
            .unwrap();
    }
    assert_eq!(standings(&home.listing()), ["Ama 0, Bo 1", "Ama 1, Cy 0"]);
}

#[test]
fn a_head_start_is_one_number() {
    let mut session = Home::new().start(
        Start::New,
        "south Mum; north Senu; handicap sliding:south:10",
    );
    assert_eq!(south_needs(&session), 59);
    let targets = [South, South, South, South, North].map(|winner| {
        win(&mut session, winner);
        session.apply(Action::Rematch).unwrap();
        south_needs(&session)
    });
    assert_eq!(targets, [62, 65, 68, 71, 68]);
    set(&mut session, "handicap sliding:south:10");
    assert_eq!(south_needs(&session), 59);

    // Chosen in the middle of a game, it is for the next, whoever wins this one.
    sow(&mut session, "6");
    set(&mut session, "handicap sliding:south:10");
    win(&mut session, South);
    session.apply(Action::Rematch).unwrap();
    assert_eq!(south_needs(&session), 59);
}

#[test]
fn a_slide_stays_with_the_two_who_earned_it_in_a_copied_folder_too() {
    let home = Home::new();
    let copy = Home::new();
    for flags in [
        "south Ama; north Bo; handicap sliding",
        "south Bo; north Ama; handicap sliding",
    ] {
        let mut session = home.start(Start::New, flags);
        let ama = if flags.starts_with("south Ama") {
            South
        } else {
            North
        };
        win(&mut session, ama);
    }
    copy_folder(&home.path(""), &copy.path(""));
    assert_eq!(rows(&copy), rows(&home));
    let mut session = copy.start(Start::New, "south Ama; north Bo; handicap sliding");
    assert_eq!(south_needs(&session), 55);
    set(&mut session, "north Cy");
    assert_eq!(south_needs(&session), 49);
    set(&mut session, "north bo");
    assert_eq!(south_needs(&session), 55);
}

#[test]
fn the_last_set_up_is_offered_again_unless_a_flag_describes_a_match() {
    let home = Home::new();
    let mut session = home.start(
        Start::Ask,
        "south Ama; level hard; best-of 1; handicap sliding:north:9",
    );
    win(&mut session, North);
    let next = session.setup();
    drop(session);
    let session = home.start(Start::Ask, "");
    assert_eq!((session.setup(), session.is_offering()), (next, false));
    assert_eq!(
        (south_needs(&session), session.match_().phase()),
        (37, Phase::Direction(South))
    );
    let plain = home.start(Start::Ask, "best-of 5").setup();
    assert!(plain.is_as_recorded() && plain.pair().name(South) == "Ama");
}

#[test]
fn flags_edit_no_save_and_the_same_two_in_either_order_change_nothing() {
    let home = Home::new();
    sow(&mut home.start(Start::New, NAMES), "6");
    let mut session = home.start(Start::Resume, "south Bo; north Ama; best-of 9");
    assert_eq!(
        (
            session.match_().names().south.as_str(),
            session.match_().best_of
        ),
        ("Ama", None)
    );
    assert_eq!(session.take_notices(), [Notice::FlagsUnused]);
    drop(session);
    let session = home.start(Start::Resume, "north Cy");
    assert_eq!(session.match_().game().entries().len(), 1);
    assert_eq!(
        rows(&home),
        ["Ama v Cy 0-0 explored", "Ama v Bo 0-0 unfinished"]
    );
}

#[test]
fn a_match_that_was_declined_is_not_offered_again_but_can_be_resumed() {
    let home = Home::new();
    sow(&mut home.start(Start::New, NAMES), "6");
    let mut session = home.start(Start::Ask, "");
    assert!(session.is_offering());
    session.apply(Action::NewMatch).unwrap();
    win(&mut session, South);
    drop(session);
    assert!(!home.start(Start::Ask, "").is_offering());
    assert_eq!(
        home.start(Start::Resume, "")
            .match_()
            .game()
            .entries()
            .len(),
        1
    );
}

#[test]
fn a_head_start_that_was_chosen_holds_until_a_game_is_finished_with_it() {
    let home = Home::new();
    win(
        &mut home.start(Start::New, "south Ama; north Bo; handicap sliding"),
        South,
    );
    let mut session = home.start(Start::New, "");
    set(&mut session, "handicap sliding:south:20; first north");
    sow(&mut session, "6");
    let mut session = home.start(Start::New, "");
    assert_eq!(
        (south_needs(&session), session.setup().starter),
        (69, North)
    );
    win(&mut session, North);
    let session = home.start(Start::New, "");
    assert_eq!(
        (south_needs(&session), session.setup().starter),
        (66, North)
    );
}

#[test]
fn a_head_start_that_is_chosen_during_a_game_is_for_the_next_in_any_match() {
    let home = Home::new();
    let mut session = home.start(Start::New, "south Ama; north Bo; handicap sliding");
    sow(&mut session, "6");
    set(&mut session, "handicap sliding:south:20");
    assert_eq!(session.take_notices(), [Notice::HandicapFromNextGame]);
    win(&mut session, South);
    assert_eq!(south_needs(&home.start(Start::New, "")), 69);
}

#[test]
fn a_head_start_that_is_chosen_before_the_names_goes_to_the_two_who_are_named() {
    let home = Home::new();
    let mut session = home.start(Start::New, "handicap sliding:south:10");
    set(&mut session, "south Mum");
    set(&mut session, "north Senu");
    assert_eq!(south_needs(&home.start(Start::New, "")), 59);
    win(&mut session, South);
    set(&mut session, "north Cy");
    assert_eq!(south_needs(&session), 49);
}

#[test]
fn the_start_follows_a_player_under_sliding_from_seat_to_seat() {
    let home = Home::new();
    win(
        &mut home.start(
            Start::New,
            "south Ama; north Bo; handicap sliding; first north",
        ),
        South,
    );
    let mut session = home.start(Start::New, "south Bo; north Ama; handicap sliding");
    assert_eq!(
        (south_needs(&session), session.setup().starter),
        (46, South)
    );
    session
        .apply(Action::SetUp(vec![crate::game::Edit::SwapSeats]))
        .unwrap();
    assert_eq!(
        (south_needs(&session), session.setup().starter),
        (52, North)
    );
}

#[test]
fn a_game_that_was_left_before_its_first_turn_follows_what_the_two_have_played_since() {
    let home = Home::new();
    let mut session = home.start(Start::New, "south Ama; north Bo; handicap sliding");
    win(&mut session, South);
    session.apply(Action::Rematch).unwrap();
    let left = MatchId::last_in(session.file().unwrap());
    session.apply(Action::NewMatch).unwrap();
    win(&mut session, South);
    session.apply(Action::Open(left)).unwrap();
    assert_eq!(south_needs(&session), 55);
}

#[test]
fn games_with_counters_for_ids_are_told_apart_by_their_players_and_moves() {
    let home = Home::new();
    let game = |id: &str, north: &str, hole: u8| {
        let result = "[Result South]\n[Termination resigned]";
        format!("[Game Chonka]\n[Id {id}]\n[South Ama]\n[North {north}]\n{result}\nS{hole}\n")
    };
    let files = [
        game("1", "Bo", 6),
        game("1", "Bo", 6),
        game("2", "Bo", 6),
        game("1", "Bo", 5),
        game("1", "Cy", 6),
        game("7", "Di", 6).repeat(2),
    ];
    std::fs::create_dir_all(home.path("")).unwrap();
    for (number, text) in files.iter().enumerate() {
        std::fs::write(home.path(&format!("{number}.chonka")), text).unwrap();
    }
    assert_eq!(
        standings(&home.listing()),
        ["Ama 1, Cy 0", "Ama 2, Di 0", "Ama 3, Bo 0"]
    );
}

#[test]
fn the_same_game_in_two_windows_counts_twice_and_a_copy_of_one_counts_once() {
    let home = Home::new();
    let mut windows = [home.start(Start::New, NAMES), home.start(Start::New, NAMES)];
    windows.iter_mut().for_each(|session| sow(session, GAME));
    std::fs::copy(windows[0].file().unwrap(), home.path("copy.chonka")).unwrap();
    assert_eq!(standings(&home.listing()), ["Ama 0, Bo 2"]);
}

#[test]
fn a_seed_that_is_named_on_resuming_replaces_the_saved_one() {
    let home = Home::new();
    let mut session = home.start(Start::New, "south Ama; computer north");
    sow(&mut session, "6");
    let saved = MatchId::last_in(session.file().unwrap());
    drop(session);

    let flags = Flags {
        seed: Some(42),
        ..Flags::default()
    };
    let resumed = Session::launch(home.folder(), Start::Record(saved), flags).unwrap();
    assert_eq!(resumed.match_().game().stamp.seed, 42);
}
