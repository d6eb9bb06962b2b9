//! The public rules against the vectors, and the properties that hold for every game.

use chonka::rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn readings(row: &[&str]) -> Readings {
    Readings {
        capture: row[0].parse().unwrap(),
        goal: row[1].parse().unwrap(),
    }
}

fn parse(text: &str) -> Result<Position, PositionError> {
    Position::parse(text, Readings::default())
}

#[test]
fn every_turn_vector_matches() {
    let mut checked = 0;
    for row in rows(include_str!("data/turns.tsv")) {
        let before = Position::parse(row[3], readings(&row)).unwrap();
        let turn = before.trace(row[4].parse().unwrap()).unwrap();
        let end = match turn.last_pit() {
            Pit::Tachi(_) => "tachi",
            pit if pit.owner() == turn.played().player => "own",
            _ => "far",
        };
        let found = [
            turn.after().to_string(),
            turn.after()
                .winner()
                .map_or("-".into(), |player| player.to_string().to_lowercase()),
            turn.laps().len().to_string(),
            turn.drops().to_string(),
            end.into(),
        ];
        assert_eq!(found, row[5..], "{row:?}");
        assert!(row[2] != "pass" || turn.passer().is_some(), "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 333);
}

fn perft(position: Position, depth: u32) -> u64 {
    if depth == 1 {
        return position.legal_holes().count() as u64;
    }
    position
        .legal_holes()
        .map(|hole| perft(position.play(hole).unwrap(), depth - 1))
        .sum()
}

#[test]
fn every_perft_vector_matches() {
    for row in rows(include_str!("data/perft.tsv")) {
        let start = Position::start(Player::South, Direction::Anticlockwise, readings(&row));
        assert_eq!(
            perft(start, row[2].parse().unwrap()).to_string(),
            row[3],
            "{row:?}"
        );
    }
}

#[test]
fn refused_positions_name_the_cause() {
    for (text, cause) in [
        (
            "7,7,7,7,7,7,7/7,7,7,7,7,7,7 1,0 S ccw",
            "holds 99 shells, not 98",
        ),
        (
            "255,99,0,0,0,0,0/0,0,0,0,0,0,0 0,0 S ccw",
            "holds 354 shells",
        ),
        (
            "0,0,0,0,0,0,0/0,0,0,0,0,0,0 49,49 S ccw",
            "both tachi hold 49",
        ),
        (
            "7,7,7,7,7,7/7,7,7,7,7,7,7 7,0 S ccw",
            "\"7,7,7,7,7,7\" is not a row of seven",
        ),
        (
            "7,7,7,7,7,7,-7/7,7,7,7,7,7,7 14,0 S ccw",
            "\"-7\" is not a number of shells",
        ),
        (
            "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 S ccw",
            "is not two tachi counts",
        ),
        (
            "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 E ccw",
            "\"E\" is not a player",
        ),
        (
            "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S up",
            "\"up\" is not a direction",
        ),
        ("\u{1b}[2J", "\"\\u{1b}[2J\" is not a position"),
    ] {
        let message = parse(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    let typed =
        parse(" 7, 7, 7, 7, 7, 7, 7 / 7,7,7,7,7,7,7\t0, 0 north Counter Clockwise ").unwrap();
    assert_eq!(typed.to_string(), "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 N ccw");
}

#[test]
fn a_finished_position_names_the_player_who_did_not_move_last() {
    let won = parse("1,0,0,0,0,0,0/0,0,0,0,0,0,0 50,47 S cw").unwrap();
    assert_eq!(won.status(), Status::Won(Player::South));
    assert!(won.to_string().ends_with("N cw"));
}

#[test]
fn illegal_moves_say_why() {
    let position = parse("9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw").unwrap();
    let why = |position: Position, text: &str| {
        position
            .check(text.parse().unwrap())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(why(position, "S6"), "South's hole 6 is empty");
    assert_eq!(why(position, "N1"), "it is South's turn");
    let over = parse("1,1,1,1,1,1,0/1,1,0,0,0,0,0 41,49 S ccw").unwrap();
    assert_eq!(why(over, "S1"), "the game is over: North has won");
    assert_eq!(over.legal_holes().count(), 0);
}

#[test]
fn a_turn_is_told_lap_by_lap_and_step_by_step() {
    use Action::{Bank, Capture, Drop, Lift, Relay};
    let position = parse("1,1,0,0,0,0,0/0,0,0,5,0,0,1 45,45 S ccw").unwrap();
    let turn = position.trace(Hole::ALL[0]).unwrap();
    let laps: Vec<_> = turn
        .laps()
        .iter()
        .map(|lap| format!("{} {} {}", lap.from, lap.shells, lap.last))
        .collect();
    assert_eq!(laps, ["S1 1 S2", "S2 2 S4"]);
    let steps: Vec<_> = turn
        .steps()
        .iter()
        .map(|step| (step.action, step.pit.to_string(), step.hand))
        .collect();
    let expected = [
        (Lift, "S1", 1),
        (Drop, "S2", 0),
        (Relay, "S2", 2),
        (Drop, "S3", 1),
        (Drop, "S4", 0),
        (Capture, "S4", 1),
        (Capture, "N4", 6),
        (Bank, "South's tachi", 0),
    ];
    assert_eq!(
        steps,
        expected.map(|(action, pit, hand)| (action, pit.to_owned(), hand))
    );
    let ending = Ending::Capture {
        opposite: Some(Pit::Hole(Player::North, Hole::ALL[3])),
        shells: 6,
    };
    assert_eq!(
        (turn.ending(), turn.banked(), turn.passer()),
        (ending, 6, None)
    );
}

#[test]
fn a_capture_names_no_opposite_hole_that_was_empty() {
    let position = parse("1,0,0,0,0,0,1/5,0,0,0,0,0,1 45,45 S ccw").unwrap();
    let ending = |index: usize| position.trace(Hole::ALL[index]).unwrap().ending();
    let alone = Ending::Capture {
        opposite: None,
        shells: 1,
    };
    assert_eq!((ending(0), ending(6)), (alone, Ending::Tachi));
}

#[test]
fn holes_and_moves_are_read_strictly() {
    for text in ["", "0", "8", "11", "+1", "a"] {
        assert!(text.parse::<Hole>().is_err(), "{text}");
    }
    for text in ["", "S", "6", "S0", "S8", "E6", "S66", "é6"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn words_are_read_in_any_case_and_with_any_joiner() {
    for text in ["empty-row", "Empty Row", "EMPTY_ROW", "empty\u{2013}row"] {
        assert_eq!(text.parse(), Ok(Goal::EmptyRow), "{text}");
    }
}

#[test]
fn an_error_quotes_at_most_sixty_characters() {
    let message = |length| "ක".repeat(length).parse::<Hole>().unwrap_err().to_string();
    let quoted = "ක".repeat(60);
    assert_eq!(
        message(60),
        format!("\"{quoted}\" is not a hole from 1 to 7")
    );
    assert_eq!(
        message(61),
        format!("\"{quoted}...\" is not a hole from 1 to 7")
    );
}

#[test]
fn handicaps_are_read_as_flags_and_as_tags() {
    let handicap = Handicap::new(Player::South, 6).unwrap();
    for text in ["south:6", "South 6", " SOUTH: 6 ", &handicap.to_string()] {
        assert_eq!(text.parse(), Ok(handicap), "{text}");
    }
    for text in [
        "",
        "6",
        "south",
        "south:0",
        "north:41",
        "south:-6",
        "south:+6",
        "east:6",
        "south 6 7",
    ] {
        let message = text.parse::<Handicap>().unwrap_err().to_string();
        assert!(message.contains("is not a handicap"), "{text}: {message}");
    }
}

#[test]
fn the_finish_lines_decide_who_has_won_and_who_passes() {
    let given = |text, handicap: &str| {
        Position::parse_with_handicap(text, Readings::default(), handicap.parse().ok())
    };
    let status = |text, handicap| given(text, handicap).map(|position| position.status());
    let past_half = "1,2,0,0,0,0,3/0,0,0,0,0,0,0 50,42 N ccw";
    assert_eq!(status(past_half, "none"), Ok(Status::Won(Player::South)));
    assert_eq!(
        status(past_half, "south:6"),
        Ok(Status::ToMove(Player::South))
    );
    assert_eq!(status(past_half, "south:7"), Ok(Status::Won(Player::North)));
    assert_eq!(
        parse(past_half)
            .unwrap()
            .with_handicap("south:6".parse().ok()),
        given(past_half, "south:6")
    );
    let empty = "0,0,0,0,0,0,0/0,0,0,0,0,0,0 55,43 S ccw";
    assert_eq!(
        status(empty, "south:6"),
        Err(PositionError::BothAtTheirLines)
    );
}

#[test]
fn empty_row_has_no_lines_to_move() {
    let start = Position::start(Player::South, Direction::default(), Readings::ALL[1]);
    assert_eq!(
        (start.lines(), start.with_handicap(None)),
        (None, Ok(start))
    );
    assert_eq!(
        start.with_handicap(Handicap::new(Player::North, 1)),
        Err(PositionError::HandicapWithoutLines)
    );
}

/// The turns of a whole game under any readings, direction and first player, and often a handicap.
fn games() -> impl Strategy<Value = Vec<Turn>> {
    (0..4usize, any::<bool>(), 0..2usize, any::<u64>()).prop_map(
        |(readings, clockwise, first, seed)| {
            let direction = if clockwise {
                Direction::Clockwise
            } else {
                Direction::Anticlockwise
            };
            let mut position =
                Position::start(Player::BOTH[first], direction, Readings::ALL[readings]);
            let mut random = fastrand::Rng::with_seed(seed);
            if position.lines().is_some() && random.bool() {
                let handicap = Handicap::new(
                    Player::BOTH[random.usize(..2)],
                    random.u8(1..=Handicap::MOST),
                );
                position = position.with_handicap(handicap).unwrap();
            }
            let mut turns = Vec::new();
            while let Some(hole) = random.choice(position.legal_holes().collect::<Vec<_>>()) {
                let turn = position.trace(hole).unwrap();
                position = turn.after();
                turns.push(turn);
            }
            turns
        },
    )
}

fn total(counts: Counts) -> u32 {
    Pit::all().map(|pit| u32::from(counts[pit])).sum()
}

fn mirrored_hole(hole: Hole) -> Hole {
    Hole::new(8 - hole.number()).unwrap()
}

fn mirrored(position: Position) -> Position {
    let mut counts = position.counts();
    for player in Player::BOTH {
        for hole in Hole::ALL {
            let shells = position.shells(Pit::Hole(player, mirrored_hole(hole)));
            counts[Pit::Hole(player, hole)] = shells;
        }
    }
    let direction = match position.direction() {
        Direction::Clockwise => Direction::Anticlockwise,
        Direction::Anticlockwise => Direction::Clockwise,
    };
    let text = position.to_string();
    let letter = text.split(' ').nth(2).unwrap();
    let [south, north] = Player::BOTH.map(|player| {
        counts
            .row(player)
            .map(|shells| shells.to_string())
            .join(",")
    });
    let tachi = text.split(' ').nth(1).unwrap();
    let text = format!("{south}/{north} {tachi} {letter} {direction}");
    Position::parse_with_handicap(&text, position.readings(), position.handicap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1909),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn board_and_hand_always_hold_98_shells(turns in games()) {
        for step in turns.iter().flat_map(Turn::steps) {
            prop_assert_eq!(total(step.counts) + u32::from(step.hand), 98);
        }
    }

    #[test]
    fn every_turn_banks_a_shell_for_the_mover_alone(turns in games()) {
        for turn in &turns {
            let other = Pit::Tachi(turn.played().player.other());
            prop_assert!(turn.banked() >= 1);
            prop_assert_eq!(turn.after().shells(other), turn.before().shells(other));
        }
    }

    #[test]
    fn every_circuit_banks_a_shell(turns in games()) {
        for turn in &turns {
            prop_assert!(u32::from(turn.banked()) >= turn.drops() / 15);
        }
    }

    #[test]
    fn every_game_has_a_winner_within_97_turns(turns in games()) {
        prop_assert!(turns.len() <= 97);
        prop_assert!(turns.last().unwrap().after().winner().is_some());
    }

    #[test]
    fn a_game_ends_when_the_mover_reaches_their_own_line(turns in games()) {
        for turn in &turns {
            let player = turn.played().player;
            let after = turn.after();
            if let Some(lines) = after.lines() {
                let has_reached = after.shells(Pit::Tachi(player)) >= lines[player];
                let winner = if has_reached { Some(player) } else { None };
                prop_assert_eq!(after.winner(), winner);
                prop_assert_eq!(lines.south + lines.north, SHELLS);
            }
        }
    }

    #[test]
    fn only_a_pass_gives_a_second_turn(turns in games()) {
        for turn in &turns {
            let player = turn.played().player;
            if turn.after().mover() == Some(player) {
                prop_assert_eq!(turn.after().counts().row(player.other()), [0; 7]);
            }
        }
    }

    #[test]
    fn the_directions_mirror_each_other(turns in games()) {
        for turn in &turns {
            let reflection = mirrored(turn.before()).play(mirrored_hole(turn.played().hole));
            prop_assert_eq!(reflection, Ok(mirrored(turn.after())));
        }
    }

    #[test]
    fn the_trace_ends_where_the_plain_move_does(turns in games()) {
        for turn in &turns {
            let plain = turn.before().play(turn.played().hole).unwrap();
            let last = *turn.steps().last().unwrap();
            prop_assert_eq!((turn.after(), last.counts, last.hand), (plain, plain.counts(), 0));
        }
    }

    #[test]
    fn text_round_trips(turns in games()) {
        for turn in &turns {
            let position = turn.after();
            prop_assert_eq!(
                Position::parse_with_handicap(&position.to_string(), position.readings(), position.handicap()),
                Ok(position)
            );
            prop_assert_eq!(turn.played().to_string().parse(), Ok(turn.played()));
        }
    }
}
