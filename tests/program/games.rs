//! `chonka games`, and its row numbers in other commands.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::GAME;
use crate::home::{Home, Run};

/// 2020-01-10 12:00 UTC.
const NOON: Duration = Duration::from_secs(1_578_657_600);

/// The records are the rows in order, a day apart, in files called `1.chonka` and so on.
fn home_with(records: &[&str]) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path("data/chonka")).unwrap();
    for (row, record) in (1..).zip(records) {
        let path = home.path(&format!("data/chonka/{row}.chonka"));
        fs::write(&path, record).unwrap();
        let played = SystemTime::UNIX_EPOCH + NOON - Duration::from_secs(86_400) * row;
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(played).unwrap();
    }
    home
}

fn household() -> Home {
    home_with(&[
        "[South \"Kamala\"] [Computer \"North hard 1\"] S6 N2",
        &format!("[South \"Nimal\"] [North \"Ama\"] {GAME}"),
        "S6 N3",
        "[South \"ama\"] [North \"Ama\"] [MatchOrigin \"explored\"] S5",
    ])
}

/// The table in Colombo's time, with the folder left out of the paths.
#[cfg(unix)]
fn table(home: &Home) -> String {
    let mut command = home.command(&["games"]);
    let output = command.env("TZ", "LKT-5:30").output().unwrap();
    let folder = home.path("data/chonka").join("");
    let text = String::from_utf8(output.stdout).unwrap();
    text.replace(folder.to_str().unwrap(), "")
}

fn numbers(run: &Run) -> Vec<&str> {
    let rows = run.says("Players").out.lines().skip(1);
    rows.filter_map(|row| row.split_whitespace().next())
        .collect()
}

#[cfg(unix)]
#[test]
fn the_table_has_a_numbered_row_for_each_match_in_local_time() {
    let home = household();
    let expected = "\
#  Played            Players                    Score  State       File
1  2020-01-09 17:30  Kamala v Computer (hard)   0-0    unfinished  1.chonka
2  2020-01-08 17:30  Nimal v Ama                0-1    finished    2.chonka
3  2020-01-07 17:30  -                          -      damaged     3.chonka
4  2020-01-06 17:30  ama (South) v Ama (North)  0-0    explored    4.chonka
";
    assert_eq!(table(&home), expected);
    assert!(home.run(&["games"]).err.contains("North's hole 3 is empty"));
}

#[cfg(unix)]
#[test]
fn nothing_follows_a_name_of_uncertain_width() {
    let table = table(&home_with(&["[South \"ராதிகா\"] [North \"අමා\"] S6", "S5"]));
    let rows: Vec<_> = table.lines().collect();
    assert!(rows[0].ends_with("Players"), "{table}");
    assert!(rows[1].ends_with("1.chonka  ராதிகா v අමා"), "{table}");
    assert!(rows[2].ends_with("2.chonka  South v North"), "{table}");
}

#[test]
fn a_player_is_found_in_any_case_and_the_rows_keep_their_numbers() {
    let home = household();
    let of = |name| home.run(&["games", "--player", name]);
    assert_eq!(numbers(&of("AMA")), ["2", "4"]);
    assert_eq!(numbers(&of("mal")), ["1", "2"]);
    of("Bo\x1b").says("No saved match has a player called Bo\\u{1b}.");
}

#[test]
fn json_lists_the_same_rows() {
    let none = Home::new().run(&["games", "--json"]).json();
    assert_eq!(none, json!({"matches": []}));
    let home = household();
    let all = home.run(&["games", "--json"]).json();
    let mut finished = all["matches"][1].clone();
    let one = home.run(&["games", "--json", "--player", "nimal"]).json();
    assert_eq!(one["matches"], json!([finished]));
    assert!(finished["played"].take().is_string());
    assert_eq!(
        finished,
        json!({
            "number": 2, "path": home.path("data").join("chonka").join("2.chonka"), "played": null,
            "south": "Nimal", "north": "Ama", "score": {"south": 0, "north": 1},
            "finished": true, "state": "finished", "level": null,
        })
    );
    assert_eq!(all["matches"][0]["level"], "hard");
    assert_eq!(all["matches"][2]["state"], "damaged");
}

#[cfg(unix)]
#[test]
fn control_codes_in_a_file_name_stay_text() {
    let home = home_with(&[]);
    let path = home.path("data/chonka/a\x1b\u{9b}\u{202e}.chonka");
    fs::write(&path, "S6").unwrap();
    let table = home.run(&["games"]);
    let json = home.run(&["games", "--json"]);
    assert!(table.says("unfinished").out.is_ascii() && !table.out.contains('\x1b'));
    assert!(json.out.is_ascii() && json.json()["matches"][0]["path"] == json!(path));
}

#[test]
fn a_row_number_stands_for_its_match_where_no_file_has_that_name() {
    let home = household();
    home.plain(&["2"], "record").says("[South \"Nimal\"]");
    let review = |row| home.run(&["review", row]);
    review("3").refuses(1, "3.chonka");
    for row in ["0", "9", "99999999999999999999999"] {
        review(row).refuses(1, "only rows 1 to 4");
    }
    home.run(&["replay", "3"]).refuses(1, "3.chonka");
    fs::write(home.path("2"), "[South \"Chandra\"] S6").unwrap();
    home.plain(&["2"], "record").says("[South \"Chandra\"]");
    let no_matches = Home::new().run(&["review", "1"]);
    no_matches.refuses(1, "no match is saved yet");
}

#[test]
fn a_row_counts_only_the_games_of_its_own_match() {
    let home = home_with(&["[South Ann] S6\n[South Cy] S5"]);
    let run = home.run(&["review", "1", "--game", "2"]);
    run.refuses(1, "no game 2, because that match has only 1");
}
