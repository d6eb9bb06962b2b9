//! Playing a match by keys and by mouse.

use super::*;
use crate::record::Computer;
use crate::rules::{Capture, Direction, Player};
use crate::solver::Level;
use crate::testing::random_hole;
use crate::ui::animation::Animation;

#[test]
fn the_tachi_change_sides_as_the_direction_is_chosen() {
    let mut bench = Bench::instant();
    let is_on_the_right = |bench: &Bench| {
        bench.screen().lines().any(|line| {
            line.find("S7")
                .is_some_and(|at| line[at..].contains("South"))
        })
    };
    assert!(is_on_the_right(&bench));
    assert!(!is_on_the_right(bench.keys("Right")));
    assert!(bench.saves.is_empty());
    bench.keys("2");
    assert_eq!(
        (bench.turns(), bench.app.series().position().direction()),
        (1, Direction::Clockwise)
    );
}

#[test]
fn a_refused_move_says_why() {
    let mut bench = Bench::new(played("6"), Speed::Instant);
    bench.keys("3").shows("Not N3: North's hole 3 is empty.");
    bench.click("S1").shows("Not S1: it is North's turn.");
    assert_eq!(bench.turns(), 1);
    Bench::finished().keys("1").shows("The game is over");
}

#[test]
fn a_turn_is_saved_before_it_is_drawn_and_its_ending_is_not_told_early() {
    let mut bench = Bench::new(played(GAME), Speed::Normal);
    bench.keys("u");
    assert!(matches!(
        bench.send(Event::Key(Key::Char('4')))[..],
        [Effect::Save(_), .., Effect::Draw]
    ));
    bench.shows("Lifting").lacks("wins").lacks("21.");
    bench.wait();
    bench.shows("North wins 49-41").shows("rematch");
}

#[test]
fn no_key_or_click_plays_while_shells_move() {
    let mut bench = Bench::new(new_series(), Speed::Normal);
    bench
        .keys("6 1 2 Enter Right")
        .click("N1")
        .shows("Wait for the shells");
    bench.send(Event::Key(Key::Char(' ')));
    bench.wait();
    assert_eq!(bench.turns(), 1);
}

#[test]
fn every_way_through_an_animation_ends_on_the_same_board() {
    let board = |speed, keys: &str| {
        let mut bench = Bench::new(new_series(), speed);
        bench.keys("3").keys(keys).wait();
        bench
            .screen()
            .lines()
            .skip(1)
            .take(17)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let expected = board(Speed::Instant, "");
    for speed in Speed::ALL {
        for keys in ["", "s", "++", "- +", "s a", "s . . p", "a p p"] {
            assert_eq!(board(speed, keys), expected, "{speed:?} {keys}");
        }
    }
}

#[test]
fn a_median_turn_takes_under_two_seconds_and_400_shells_about_twelve() {
    let mut dice = fastrand::Rng::with_seed(1);
    let (mut median, mut longest) = (0, 0);
    for _ in 0..20_000 {
        let mut position = new_series().position();
        while let Some(turn) =
            random_hole(position, &mut dice).and_then(|hole| position.trace(hole).ok())
        {
            position = turn.after();
            let limits = match turn.drops() {
                9 if median < 200 => (&mut median, 1.0..2.0),
                300.. => (&mut longest, 10.0..14.0),
                _ => continue,
            };
            let mut animation = Animation::new(turn, false);
            let frames = std::iter::from_fn(|| {
                animation
                    .wake_after(Speed::Normal)
                    .inspect(|&wake| assert!(animation.advance(wake, Speed::Normal)))
            });
            let seconds = frames.sum::<Duration>().as_secs_f64();
            assert!(limits.1.contains(&seconds), "{seconds}");
            *limits.0 += 1;
        }
    }
    assert!(median > 0 && longest > 0);
}

#[test]
fn an_idle_or_paused_game_waits_for_nothing_and_draws_nothing() {
    let mut bench = Bench::new(played("6"), Speed::Normal);
    assert_eq!((bench.app.wake_after(), bench.app.job()), (None, None));
    let hole = bench.find("N1");
    assert_eq!(bench.send(Event::Hover(hole)), [Effect::Draw]);
    assert_eq!(bench.send(Event::Hover(hole)), []);
    assert_eq!(bench.send(Event::Paste("1234".to_owned())), []);
    assert_eq!(
        bench.shows("N1: 8 shells").keys("1 p").app.wake_after(),
        None
    );
}

#[test]
fn the_preview_has_three_settings() {
    let mut bench = Bench::instant();
    bench
        .keys("Enter Right Right")
        .shows("S6: 7 shells, ending in N3: a relay.");
    bench
        .keys("v")
        .shows("S6 would sow 15 shells in 2 laps and capture 9 at S6: +10.");
    bench.keys("v").lacks("S6:").lacks("would sow");
}

#[test]
fn a_pass_is_announced() {
    let mut bench = Bench::finished();
    bench
        .keys("u Right")
        .shows("South has no shells to sow and passes.")
        .shows("North to sow");
}

#[test]
fn no_single_key_destroys_a_game() {
    for letter in ' '..='~' {
        let mut bench = Bench::new(played("6 2"), Speed::Instant);
        bench.send(Event::Key(Key::Char(letter)));
        assert!(
            bench
                .saves
                .iter()
                .all(|save| save.record.contains("S6") && save.record.contains("N2")),
            "{letter}"
        );
    }
    let mut bench = Bench::new(played("6 2"), Speed::Instant);
    assert_eq!(bench.keys("n").turns(), 0);
    assert_eq!(bench.keys("u").turns(), 2);
}

#[test]
fn a_whole_match_can_be_played_with_the_mouse_alone() {
    let mut bench = Bench::instant();
    bench
        .click("options")
        .click("Match")
        .shows("best of 1")
        .click("done");
    bench
        .click(" clockwise")
        .click("anticlockwise ")
        .click("begin");
    for hole in GAME.split(' ') {
        let mover = bench.app.series().position().mover().unwrap();
        bench.click(&format!("{}{hole}", mover.letter()));
    }
    bench
        .shows("North wins the match 1-0!")
        .click("help")
        .click("Undo")
        .shows("Took back N4.");
}

#[test]
fn names_and_readings_are_set_in_the_options() {
    let mut bench = Bench::instant();
    bench.keys("o Enter Quq Backspace Enter Enter");
    bench.send(Event::Paste("Ka\u{1b}[31m\nla".to_owned()));
    bench
        .keys("Enter Down Down Right Escape 6 o Down Down Down Down Right")
        .shows("fixed once a match has begun");
    let game = bench.app.series().game();
    assert_eq!(
        (game.name(Player::South), game.name(Player::North)),
        ("Qu", "Ka[31m la")
    );
    assert_eq!(game.start().readings().capture, Capture::OpponentRow);
}

#[test]
fn an_offer_is_taken_or_left_with_one_key() {
    let offered = || {
        Bench::of(App::play(
            Launch {
                offer: Some(played("6 2")),
                ..launch(new_series(), Speed::Instant)
            },
            MONO,
        ))
    };
    assert_eq!(
        offered()
            .keys("3")
            .shows("Enter resumes")
            .keys("Enter")
            .turns(),
        2
    );
    assert!(offered().keys("n").shows("which way").saves.is_empty());
}

#[test]
fn a_hint_marks_each_hole_and_the_turn() {
    let mut bench = Bench::finished();
    bench
        .keys("u i")
        .shows("Solving")
        .think()
        .shows("N4 wins at once.")
        .shows("★win 1");
    assert_eq!(bench.app.job(), None);
    bench.keys("4").shows("(hint)").lacks("★win");
    assert!(bench.saves.last().unwrap().record.contains("{hint}"));
}

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut bench = Bench::finished();
    let job = bench.keys("u i").app.job().unwrap();
    assert_eq!(bench.keys("u").app.job(), None);
    let answer = job.run(&|| false, &mut |_| {});
    assert_eq!(
        bench.send(Event::Answer {
            job,
            answer,
            last: true
        }),
        []
    );
    bench.lacks("wins at once");
}

#[test]
fn the_computer_waits_for_the_shells_and_undo_returns_to_the_person() {
    let mut series = new_series();
    series.set_computer(Some(Computer {
        seat: Player::North,
        level: Level::Easy,
        seed: 3,
    }));
    let mut bench = Bench::new(series, Speed::Normal);
    assert_eq!(bench.keys("6").app.job(), None);
    bench
        .keys("s 1")
        .shows("It is the computer's turn.")
        .think()
        .wait();
    assert_eq!(bench.shows("Computer sowed").turns(), 2);
    assert_eq!(bench.keys("u").turns(), 0);
}

#[test]
fn a_failed_save_shows_at_every_size_until_one_works() {
    let mut bench = Bench::finished();
    bench.send(Event::Saved {
        warning: Some("Not saved: disk full.".to_owned()),
    });
    bench
        .shows("Not saved: disk full.")
        .resize(40, 12)
        .shows("Not saved");
    bench.send(Event::Saved { warning: None });
    bench.lacks("Not saved");
}

#[test]
fn a_match_cannot_be_made_shorter_than_it_is_and_its_score_shows_at_any_size() {
    let mut bench = Bench::finished();
    bench
        .keys("Enter o Down Down Right")
        .shows("best of 3")
        .shows("Starter     South");
    bench
        .keys("Left")
        .shows("open score")
        .keys("Escape")
        .resize(40, 12)
        .shows("South 0-1 North");
}

#[test]
fn the_help_gives_the_rules_of_the_game_in_hand() {
    let mut bench = Bench::instant();
    bench
        .keys("o Down Down Down Down Down Right Escape ?")
        .shows("empty row wins")
        .lacks("49");
}

#[test]
fn names_that_look_alike_give_way_to_the_seats() {
    let mut series = played("6");
    series.rename(Player::South, "Wickramasinghe Nimal");
    series.rename(Player::North, "Wickramasinghe Kamala");
    Bench::new(series, Speed::Instant)
        .shows("South sowed")
        .resize(40, 12)
        .shows("North to sow");
}
