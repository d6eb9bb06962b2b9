//! The folders in `tests/data/folders` were written by the releases that they are named after.

use super::*;
use crate::store::{Preview, Speed, record};
use crate::testing::data;

fn home_of(release: &str) -> Home {
    let home = Home::new();
    copy_folder(&data(&format!("folders/{release}")), &home.path(""));
    home
}

#[test]
fn every_game_opens_as_its_release_showed_it_and_survives_a_rewrite() {
    let table = std::fs::read_to_string(data("folders/games.tsv")).unwrap();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [release, file, number, expected @ ..] = &row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let bytes = std::fs::read(data(&format!("folders/{release}/{file}"))).unwrap();
        let read = |bytes: &[u8]| {
            crate::store::read_record(file.as_ref(), bytes, Default::default(), None).unwrap()
        };
        let saved = read(&bytes);
        let mut games = saved.matches.iter().flat_map(|saved| saved.match_.games());
        let game = games.nth(number.parse::<usize>().unwrap() - 1).unwrap();
        let winner = game
            .winner()
            .map_or("-".to_owned(), |seat| seat.to_string().to_lowercase());
        let found = [
            game.position().to_string(),
            winner,
            game.start().lines().unwrap().south.to_string(),
        ];
        assert!(
            saved.warnings.is_empty() && found == expected,
            "{row}: {found:?}"
        );
        for old in &saved.matches {
            assert_eq!(
                read(record::write(&old.match_, None).as_bytes()).matches[0].match_,
                old.match_
            );
        }
    }
}

#[test]
fn each_game_counts_for_its_own_players_and_explored_ones_for_nobody() {
    assert_eq!(standings(&home_of("1.0.0").listing()), ["Ama 0, Bo 1"]);
    assert_eq!(
        standings(&home_of("1.1.0").listing()),
        ["Ama 1, Bo 2", "Ama 1, Cy 0"]
    );
    assert_eq!(
        standings(&home_of("1.2.0").listing()),
        ["Ama 0, Cy 1", "Ama 2, Bo 1"]
    );
}

#[test]
fn a_slide_from_2_0_0_goes_on_and_its_win_from_a_position_no_longer_counts() {
    let home = home_of("2.0.0");
    let expected = ["Ama 0, Bo 1", "Ama 0, Computer (easy) 1", "Ama 2, Cy 0"];
    assert_eq!(standings(&home.listing()), expected);
    let session = home.start(Start::New, "");
    assert_eq!(
        (south_needs(&session), session.setup().starter),
        (65, North)
    );
    assert_eq!(session.preview(South), Preview::WholeTurn);
}

#[test]
fn the_latest_match_is_offered_and_a_deleted_one_comes_back() {
    let home = home_of("1.2.0");
    let mut session = home.start(Start::Ask, "");
    assert!(session.is_offering() && session.match_().game().entries().len() == 1);
    session.apply(Action::Restore).unwrap();
    assert!(rows(&home).contains(&"Di v Ed 1-0 finished".to_owned()));
}

#[test]
fn the_settings_of_every_release_are_kept_when_they_are_written_again() {
    let settings = |name: &str| {
        let home = Home::new();
        std::fs::create_dir_all(home.path("")).unwrap();
        std::fs::copy(data(name), home.path("settings.json")).unwrap();
        let mut session = Session::launch(home.folder(), Start::New, Flags::default()).unwrap();
        session.change_settings(|settings| settings.lesson = 1);
        Session::launch(home.folder(), Start::Next, Flags::default()).unwrap()
    };
    let previews = |session: &Session| Player::BOTH.map(|seat| session.preview(seat));

    let first = settings("settings-1.json");
    assert_eq!(first.speed(), Speed::Fast);
    assert_eq!(previews(&first), [Preview::WholeTurn; 2]);
    assert_eq!(first.match_().names().south, "Ama");
    assert_eq!(settings("settings-2.json").preview(North), Preview::Off);

    let third = settings("settings-3.json");
    assert_eq!(third.settings().puzzles.streak, 2);
    assert_eq!(previews(&third), [Preview::WholeTurn, Preview::Off]);
    let released = settings("folders/1.2.0/settings.json");
    assert_eq!(released.preview(South), Preview::FirstHandful);
    assert_eq!(released.settings().puzzles.streak, 1);

    let setup = settings("settings-4.json").setup();
    assert_eq!(
        (setup.computer, setup.best_of, setup.starter),
        (Some(North), Some(3), North)
    );
    assert_eq!(setup.handicap.to_string(), "sliding:north:13");

    let fifth = settings("settings-5.json");
    assert_eq!((south_needs(&fifth), fifth.setup().starter), (59, North));
    let earlier = &fifth.recent_setups()[0];
    assert_eq!(earlier.best_of, Some(3));
    let ama = fifth
        .settings()
        .person(earlier.people.south.as_ref().unwrap());
    assert_eq!(ama.puzzles.done, 2);
    assert_eq!(ama.mistakes[0].missed.as_deref(), Some("2026-12-31"));
}
