//! No turn is lost, whatever becomes of the folder.

use std::fs;

use super::*;
use crate::store::Preview;

fn turns_saved(home: &Home) -> Vec<usize> {
    let library = Library::new(home.folder());
    let turns = |row: &crate::store::Summary| library.load(&row.id).unwrap().game().entries().len();
    home.listing().matches.iter().map(turns).collect()
}

/// A file in the folder's place makes every write fail, as a full disk would.
fn break_folder(home: &Home) {
    let folder = home.folder().root().unwrap().to_owned();
    fs::remove_dir_all(&folder).ok();
    fs::write(folder, "").unwrap();
}

#[test]
fn games_that_the_disk_refuses_still_count_and_are_saved_once_it_takes_them() {
    let home = Home::new();
    break_folder(&home);
    let mut session = home.start(Start::New, NAMES);
    win(&mut session, South);
    session.apply(Action::NewMatch).unwrap();
    win(&mut session, South);
    assert_eq!(session.standing().unwrap().score().wins.south, 2);
    assert!(!session.save_failure().unwrap().contains("os error"));

    fs::remove_file(home.folder().root().unwrap()).unwrap();
    win(&mut session, North);
    assert_eq!(
        (session.save_failure(), standings(&home.listing())),
        (None, vec!["Ama 2, Bo 1".to_owned()])
    );
}

#[test]
fn a_second_window_passes_over_a_match_in_play_or_gets_a_copy() {
    let home = Home::new();
    let mut first = home.start(Start::New, "");
    sow(&mut first, "6");
    assert!(!home.start(Start::Resume, "").match_().has_history());
    let mut second = home.start(Start::Record(MatchId::last_in(first.file().unwrap())), "");
    sow(&mut second, "2 7");
    sow(&mut first, "4");
    assert_eq!(turns_saved(&home), [2, 3]);
}

#[test]
fn a_save_that_is_edited_or_read_only_is_kept_and_the_match_goes_on_in_a_copy() {
    let edit = |path: &PathBuf| fs::write(path, "S1").unwrap();
    let protect = |path: &PathBuf| {
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    };
    for meddle in [edit, protect] {
        let home = Home::new();
        let mut session = home.start(Start::New, "");
        sow(&mut session, "6");
        let path = session.file().unwrap();
        meddle(&path);
        let theirs = fs::read(&path).unwrap();
        sow(&mut session, "2");
        assert!(
            matches!(&session.take_notices()[..], [Notice::Storage(it)] if it.contains("new file"))
        );
        assert_eq!(
            (turns_saved(&home), fs::read(path).unwrap()),
            (vec![2, 1], theirs)
        );
    }
}

#[test]
fn a_save_that_is_removed_during_play_is_written_again_on_leaving() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    sow(&mut session, "6 2");
    fs::remove_file(session.file().unwrap()).unwrap();
    session.apply(Action::NewMatch).unwrap();
    assert_eq!(turns_saved(&home), [2]);
}

/// Three matches in one save, as `cat` would leave them.
fn joined_saves() -> Home {
    let home = Home::new();
    let mut text = String::new();
    for flags in [NAMES, "south Cy; north Di", "south Ed; north Flo"] {
        let mut session = home.start(Start::New, flags);
        sow(&mut session, "6");
        text += &fs::read_to_string(session.file().unwrap()).unwrap();
        fs::remove_file(session.file().unwrap()).unwrap();
    }
    fs::write(home.path("2026-12-25-183000-1a2b.chonka"), text).unwrap();
    home
}

#[test]
fn playing_on_in_one_match_of_a_file_loses_none_of_the_others() {
    let home = joined_saves();
    let mut session = home.start(Start::Record(home.listing().matches[1].id.clone()), "");
    sow(&mut session, "2");
    assert_eq!(
        rows(&home),
        [
            "Cy v Di 0-0 unfinished",
            "Ed v Flo 0-0 unfinished",
            "Ama v Bo 0-0 unfinished"
        ]
    );
    assert_eq!(turns_saved(&home), [2, 1, 1]);
}

#[test]
fn deleting_one_match_of_a_file_leaves_the_others_and_can_be_undone() {
    let home = joined_saves();
    let (before, mut session) = (rows(&home), home.start(Start::New, ""));
    session
        .apply(Action::Delete(home.listing().matches[1].id.clone()))
        .unwrap();
    assert_eq!(rows(&home), [before[0].clone(), before[2].clone()]);
    session.apply(Action::Restore).unwrap();
    assert_eq!(rows(&home), before);
}

#[test]
fn settings_that_do_not_parse_are_named_and_left_as_they_are() {
    let home = Home::new();
    fs::create_dir_all(home.path("")).unwrap();
    for damaged in ["{\"speed\": \"fast\",}", "{\"handicap\": \"\\u001b[2J\"}"] {
        fs::write(home.path("settings.json"), damaged).unwrap();
        let mut session = home.start(Start::New, NAMES);
        let notices = session.take_notices();
        assert!(
            matches!(&notices[..], [Notice::DamagedSettings(it)] if it.to_string().contains("settings.json") && !it.to_string().contains('\x1b'))
        );
        assert_eq!(
            fs::read_to_string(home.path("settings.json")).unwrap(),
            damaged
        );
    }
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = Home::new();
    let [mut one, mut other] = [home.start(Start::New, ""), home.start(Start::New, "")];
    one.change_settings(|settings| settings.puzzles.streak = 5);
    other.change_settings(|settings| settings.previews.north = Preview::Off);
    let settings = home.start(Start::New, "").settings().clone();
    assert_eq!(
        (settings.puzzles.streak, settings.previews.north),
        (5, Preview::Off)
    );
}

#[cfg(unix)]
#[test]
fn settings_that_are_a_link_are_written_through_it() {
    let (home, elsewhere) = (Home::new(), Home::new());
    elsewhere.start(Start::New, NAMES);
    fs::create_dir_all(home.path("")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path("settings.json"), home.path("settings.json"))
        .unwrap();
    home.start(Start::New, "north Cy");
    assert!(home.path("settings.json").is_symlink());
    assert_eq!(elsewhere.start(Start::New, "").match_().names().north, "Cy");
}

#[test]
fn a_save_from_the_future_does_not_stay_on_top() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    fs::write(
        home.path("future.chonka"),
        "[South Zed]\n[LastPlayed \"2999-01-01T00:00:00Z\"]\nS6",
    )
    .unwrap();
    sow(&mut session, "6");
    assert!(rows(&home)[1].starts_with("Zed"));
}
