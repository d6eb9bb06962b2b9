//! No turn is lost, whatever becomes of the folder.

use std::fs;

use super::*;
use crate::store::Folder;

fn turns_saved(home: &Home) -> Vec<usize> {
    let library = Library::new(home.folder());
    let turns = |row: &Summary| library.load(&row.id).unwrap().game().entries().len();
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
    assert_eq!(standings(session.library.listing()), ["Ama 2, Bo 0"]);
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
            matches!(&session.take_notices()[..], [Notice::Storage(text)] if text.contains("new file"))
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
    let before = rows(&home);
    let mut session = home.start(Start::New, "");
    session
        .apply(Action::Delete(home.listing().matches[1].id.clone()))
        .unwrap();
    assert_eq!(rows(&home), [before[0].clone(), before[2].clone()]);
    session.apply(Action::Restore).unwrap();
    assert_eq!(rows(&home), before);
}

#[test]
fn a_save_replaces_the_last_only_once_the_disk_has_it() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    sow(&mut session, "6");
    let id = MatchId::last_in(session.file().unwrap());
    drop(session);

    let root = home.folder().root().unwrap().to_owned();
    let failing = Folder::new(Some(root), |_| {
        Err(std::io::Error::other("the disk is failing"))
    });
    let mut session = Session::launch(failing, Start::Record(id), Flags::default()).unwrap();
    sow(&mut session, "2");
    assert!(
        session
            .save_failure()
            .unwrap()
            .contains("the disk is failing")
    );
    assert_eq!(turns_saved(&home), [1]);
}

#[test]
fn a_disk_that_cannot_sync_at_all_still_takes_saves() {
    let home = Home::new();
    let root = home.folder().root().unwrap().to_owned();
    let share = Folder::new(Some(root), |_| Err(std::io::ErrorKind::Unsupported.into()));
    let mut session = Session::launch(share, Start::New, Flags::default()).unwrap();
    sow(&mut session, "6");
    assert_eq!(turns_saved(&home), [1]);
}

#[test]
fn a_save_that_was_only_opened_is_written_again_if_it_is_removed() {
    let home = Home::new();
    sow(&mut home.start(Start::New, ""), "6");
    let session = home.start(Start::Resume, "");
    fs::remove_file(session.file().unwrap()).unwrap();
    assert_eq!(
        session.library.autosave().finish(),
        [crate::store::Farewell::OnOffer]
    );
    assert_eq!(turns_saved(&home), [1]);
}

#[test]
fn the_warning_that_a_match_is_not_saved_goes_as_soon_as_it_is() {
    let home = Home::new();
    break_folder(&home);
    let mut session = home.start(Start::New, "");
    sow(&mut session, "6");
    assert!(session.save_failure().is_some() && session.file().is_none());
    fs::remove_file(home.folder().root().unwrap()).unwrap();
    session.apply(Action::NewMatch).unwrap();
    assert_eq!(
        (session.save_failure(), turns_saved(&home)),
        (None, vec![1])
    );
}

#[test]
fn a_brought_file_that_comes_back_beside_its_namesake_is_still_not_ours_to_rewrite() {
    let home = Home::new();
    let mut session = home.start(Start::New, "");
    fs::create_dir_all(home.path("")).unwrap();
    fs::write(home.path("club.chonka"), "S6").unwrap();
    session
        .apply(Action::Delete(MatchId::last_in(home.path("club.chonka"))))
        .unwrap();
    fs::write(home.path("club.chonka"), "S5").unwrap();
    session.apply(Action::Restore).unwrap();
    assert_eq!(
        fs::read_to_string(home.path("another-club.chonka")).unwrap(),
        "S6"
    );
}

#[test]
fn the_list_follows_old_files_that_change_and_keeps_all_of_a_large_folder() {
    let home = Home::new();
    let mut library = Library::new(home.folder());
    fs::create_dir_all(home.path("folder.chonka")).unwrap();
    let write = |number: u32, text: &str, age: u64| {
        let path = home.path(&format!("{number}.chonka"));
        fs::write(&path, text).unwrap();
        let modified = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000 - age);
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(modified)
            .unwrap();
    };
    let count = |library: &mut Library, name| {
        library.refresh();
        library.listing().rows_of(name).len()
    };
    for number in 0..600 {
        write(number, "[South Ama] S6", 9);
    }
    assert_eq!(count(&mut library, ""), 600);
    write(1, "[South Eve] S6", 8);
    write(2, "[South Eve] S6 N2", 9);
    fs::remove_file(home.path("3.chonka")).unwrap();
    assert_eq!(
        (count(&mut library, "Ama"), count(&mut library, "Eve")),
        (597, 2)
    );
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
