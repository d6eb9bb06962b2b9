//! The counts, against players whose skill is known, and whole pages from real folders.

use std::ops::Range;

use fastrand::Rng;

use super::ModelPlayer::{Careless, ChecksReply, Counts, Random};
use super::page::{next_skill, skills_in};
use super::*;
use crate::game::{Contestant, Game, Name};
use crate::rules::Player::{self, North, South};
use crate::rules::{Direction, Position, Readings};
use crate::session::{Action, Session, Start};
use crate::solver::Level;
use crate::testing::{GAME, Home, edits, game_of, sow};

/// Ten games of one player, against all sorts and with the seats alternating.
fn ten_games(player: ModelPlayer, seed: u64) -> Vec<(Game, Player)> {
    let mut dice = Rng::with_seed(seed);
    let mut games = Vec::new();
    for seat in Player::BOTH.repeat(5) {
        let opponent = dice.choice([Random, Careless(0), Careless(2)]).unwrap();
        let mut game = Game::new(Position::start(
            South,
            Direction::default(),
            Readings::default(),
        ));
        while let Some(mover) = game.position().mover() {
            let chooser = if mover == seat { player } else { opponent };
            game.play(chooser.choose(game.position(), 0, &mut dice).unwrap())
                .unwrap();
        }
        games.push((game, seat));
    }
    games
}

/// How often each model player is named the right next skill, and how often told of a trend.
fn check_model_players(seeds: Range<u64>, least_right: f64, most_trends: f64) {
    let lessons = [
        (Random, Skill::Handful),
        (Counts(0), Skill::Relays),
        (Counts(2), Skill::LeftOpen),
    ];
    for (player, lesson) in lessons {
        let pages: Vec<_> = seeds
            .clone()
            .map(|seed| skills_in(&ten_games(player, seed)))
            .collect();
        let per_cent = |count: usize| 100.0 * count as f64 / pages.len() as f64;
        let right = per_cent(
            pages
                .iter()
                .filter(|&&page| next_skill(page) == Some(lesson))
                .count(),
        );
        let has_trend = |page: &&[Form; 3]| page.iter().any(|form| form.trend().is_some());
        let trends = per_cent(pages.iter().filter(has_trend).count());
        println!("{}: right {right:.1}%, trends {trends:.1}%", player.name());
        assert!(right >= least_right && trends <= most_trends, "{player:?}");
    }
}

#[test]
fn ten_games_name_the_next_skill_and_seldom_a_false_trend() {
    check_model_players(0..30, 85.0, 15.0);
}

#[test]
#[ignore = "takes a minute"]
fn a_thousand_model_players_are_named_the_right_next_skill() {
    check_model_players(1000..2000, 90.0, 10.0);
}

#[test]
fn a_player_who_refuses_baits_has_not_missed_chances() {
    let games: Vec<_> = (0..10)
        .flat_map(|seed| ten_games(ChecksReply, seed))
        .collect();
    for skill in Skill::ALL {
        let each = games
            .iter()
            .map(|(game, seat)| skill.chances_in(game, *seat));
        let share = each
            .reduce(|sum, chances| sum + chances)
            .unwrap()
            .share()
            .unwrap();
        assert!(share > 0.88, "{skill:?}: {share}");
    }
}

#[test]
fn a_player_who_learns_to_count_is_told_so_and_moves_on() {
    let mut games = ten_games(Counts(0), 1)[..5].to_vec();
    games.extend_from_slice(&ten_games(Random, 1)[..5]);
    let skills = skills_in(&games);
    assert_eq!(
        (skills[0].trend(), next_skill(skills)),
        (Some(Trend::Up), Some(Skill::Relays))
    );
    games.reverse();
    assert_eq!(skills_in(&games)[0].trend(), Some(Trend::Down));
}

#[test]
fn a_chance_is_a_gain_of_five_and_a_hinted_or_forced_turn_is_none() {
    let chances = |position: &str, hole: &str, is_hinted| {
        let start = Position::parse_with_handicap(position, Readings::default(), None).unwrap();
        let mut game = Game::new(start);
        game.is_hint_seen = is_hinted;
        game.play(hole.parse().unwrap()).unwrap();
        let Chances { had, taken } = Skill::Handful.chances_in(&game, South);
        (taken, had)
    };
    let five = "1,0,0,0,0,0,1/0,4,0,0,0,0,20 36,36 S ccw";
    assert_eq!(chances(five, "1", false), (1, 1));
    assert_eq!(chances(five, "7", false), (0, 1));
    assert_eq!(chances(five, "1", true), (0, 0));
    assert_eq!(
        chances("1,0,0,0,0,0,1/0,3,0,0,0,0,21 36,36 S ccw", "1", false),
        (0, 0)
    );
    assert_eq!(
        chances("1,0,0,0,0,0,0/0,4,0,0,0,0,21 36,36 S ccw", "1", false),
        (0, 0)
    );
}

#[test]
fn too_few_chances_give_no_share_and_no_trend() {
    let form = Form {
        skill: Skill::Handful,
        recent: Chances { had: 4, taken: 4 },
        before: Chances { had: 40, taken: 0 },
    };
    assert_eq!((form.recent.share(), form.trend()), (None, None));
    assert_eq!(next_skill(skills_in(&[(game_of("6"), South)])), None);
}

fn page(session: &Session, name: &str) -> Progress {
    Progress::of(&Name::new(South, name).unwrap(), &session.library)
}

#[test]
fn a_page_has_each_opponent_and_follows_a_corrected_name_past_a_damaged_save() {
    let home = Home::new();
    sow(&mut home.start(Start::New, "south Ama; north Bo"), GAME);
    sow(&mut home.start(Start::New, "south Ama; north"), GAME);
    let mut session = home.start(Start::New, "south Cy; north Ama");
    sow(&mut session, GAME);
    std::fs::write(home.path("damaged.chonka"), "[South Ama] S9").unwrap();
    session
        .apply(Action::Rename(South, "Cyril".to_owned()))
        .unwrap();

    let ama = page(&session, "AMA");
    let record = |name, won, lost| Record {
        opponent: Contestant::Person(Name::new(South, name).unwrap()),
        won,
        lost,
    };
    assert_eq!(
        (ama.games, &ama.records[..]),
        (3, &[record("Cyril", 1, 0), record("Bo", 0, 1)][..])
    );
    let in_game = |seat| Skill::Handful.chances_in(&game_of(GAME), seat);
    assert_eq!(
        ama.skills[0].recent,
        in_game(South) + in_game(South) + in_game(North)
    );
    assert_eq!(page(&session, "Cyril").skills[0].recent, in_game(South));
    assert_eq!(page(&session, "Cy").games, 0);
    assert_eq!(
        Progress::of_all_named("am", &session.library),
        [page(&session, "Ama")]
    );
}

/// Writes a game that Ama has won against a level, with this handicap.
fn beat(home: &Home, level: Level, handicap: &str) {
    let tags = format!("[South Ama] [Computer \"North {level}\"] [Handicap \"{handicap}\"]");
    let record = format!("{tags} [Result South] [Termination resigned] S6");
    std::fs::create_dir_all(home.path("")).unwrap();
    std::fs::write(home.path(&format!("{level} {handicap}.chonka")), record).unwrap();
}

#[test]
fn each_level_is_passed_by_a_win_that_gives_it_enough_shells() {
    let home = Home::new();
    let next = || page(&home.start(Start::New, ""), "Ama").rung;
    for rung in RUNGS {
        assert_eq!(next(), Some(rung));
        let (nearly, enough) = match rung.gives_to_pass {
            0 => ("North 1".to_owned(), "none".to_owned()),
            shells => (format!("South {}", shells - 1), format!("South {shells}")),
        };
        beat(&home, rung.level, &nearly);
        assert_eq!(next(), Some(rung));
        beat(&home, rung.level, &enough);
    }
    assert_eq!(next(), None);
}

#[test]
fn a_new_level_begins_with_its_head_start_which_then_slides() {
    let home = Home::new();
    let rung = RUNGS[2];
    let begin = |session: &mut Session| {
        let setup = rung.setup(Name::new(South, "Ama").as_ref());
        session.apply(Action::SwitchTo(Box::new(setup))).unwrap();
        session.match_().position().lines().unwrap().south
    };
    let mut session = home.start(Start::New, "");
    assert_eq!(begin(&mut session), 49 - rung.head_start);
    assert_eq!(home.start(Start::Ask, "").setup(), session.setup());
    sow(&mut session, "");
    session.apply(Action::Resign(South)).unwrap();
    session.apply(Action::SetUp(edits("north Bo"))).unwrap();
    assert_eq!(begin(&mut session), 49 - rung.head_start - 3);
}
