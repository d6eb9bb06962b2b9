//! `chonka review`: who could win after each turn, what it cost, and each player's mistakes.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use super::args::SavedGame;
use super::input::{NamedGame, saved_game};
use super::json::{by_seat, moves, seat, targets};
use super::show::write_terms;
use crate::coach::{Advice, Mistake};
use crate::game::Game;
use crate::rules::{Hole, Pit, Player, Position, Turn};
use crate::solver::{Review, TurnReview, deadline, review};
use crate::words;

const PATIENCE: Duration = Duration::from_secs(30);
/// The columns on each side of the bar's middle. One stands for a shell.
const BAR_WIDTH: usize = 14;

pub fn run(saved: &SavedGame, json: bool, out: &mut dyn Write) -> Result<()> {
    let named = saved_game(saved)?;
    let turns: Vec<Turn> = named.past.game().turns().collect();
    let found = review(&turns, &deadline(PATIENCE));
    if json {
        writeln!(out, "{}", as_json(&named, &found))?;
    } else {
        write_text(&named, &found, out)?;
    }
    Ok(())
}

fn tachi(position: Position) -> [u8; 2] {
    Player::BOTH.map(|player| position.shells(Pit::Tachi(player)))
}

/// The JSON gives each turn by its number, from 1.
fn as_json(named: &NamedGame, review: &Review) -> Value {
    let game = named.past.game();
    let names = named.past.names();
    let turn = |(index, turn): (usize, &TurnReview)| {
        let [south, north] = tachi(game.position_after(index + 1));
        json!({
            "turn": index + 1,
            "move": turn.played.to_string(),
            "south": south,
            "north": north,
            "holder": review.holder(index + 1).map(seat),
            "hinted": game.entries()[index].is_hinted,
            "margin": turn.margin,
            "cost": turn.cost,
            "best": turn.best.map(|best| best.to_string()),
            "text": words::turn_cost(review, index, &names).join(" "),
        })
    };
    let is_slip = |&(index, _): &_| review.gave_win_away(index) && review.better(index).is_some();
    let better = |(hole, turns): &(Hole, _)| json!({ "hole": hole.number(), "turns": turns });
    let slip = |(index, turn): (usize, &TurnReview)| {
        json!({
            "turn": index + 1,
            "move": turn.played.to_string(),
            "better": turn.winning_holes.iter().map(better).collect::<Value>(),
            "line": moves(&turn.winning_line),
        })
    };
    let turns = review.turns.iter().enumerate();
    json!({
        "game": named.number,
        "winner": game.winner().map(seat),
        "complete": review.complete,
        "holder": review.holder(0).map(seat),
        "turns": turns.clone().map(turn).collect::<Value>(),
        "slips": turns.filter(is_slip).map(slip).collect::<Value>(),
        "lines": targets(game.start()),
        "players": by_seat(|player| json!({
            "costliest": review.costliest(player).iter().map(|index| index + 1).collect::<Value>(),
            "best_find": review.best_find(player).map(|index| index + 1),
        })),
        "advice": by_seat(|player| advice_as_json(&Advice::of(review, player))),
    })
}

fn advice_as_json(advice: &Advice) -> Value {
    let hole = |turn: &Turn| turn.played().hole.number();
    let mistake = |mistake: &Mistake| {
        json!({
            "turn": mistake.index + 1,
            "theme": mistake.theme().to_string(),
            "better": hole(mistake.better()),
            "right": mistake.question.right_turns().map(hole).collect::<Value>(),
        })
    };
    json!({
        "mistakes": advice.mistakes.iter().map(mistake).collect::<Value>(),
        "praised": advice.good_turn.as_ref().map(|good| good.index + 1),
    })
}

fn write_text(named: &NamedGame, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let game = named.past.game();
    let names = named.past.names();
    let ending = words::game_result(game.position(), None, &names);
    let result = match (game.resigned, ending) {
        (Some(loser), _) => format!("{} resigned", names[loser]),
        (None, Some(result)) => result,
        (None, None) => "unfinished".to_owned(),
    };
    let label = words::game_label(named.number, named.past.match_.score().best_of);
    writeln!(out, "{} v {}, {label}: {result}.", names.south, names.north)?;
    if !game.starts_fresh() {
        writeln!(out, "Position: {}", game.start())?;
    }
    write_terms(game.start(), out)?;
    writeln!(out)?;
    write_table(game, review, out)?;
    let headline = words::headline(review, game, &names).join("\n");
    writeln!(out, "\n{headline}")?;
    for player in named.past.people() {
        writeln!(out, "\nFor {}:", names[player])?;
        for paragraph in words::advice(&Advice::of(review, player), &names) {
            let layout = textwrap::Options::new(78)
                .initial_indent("  ")
                .subsequent_indent("    ");
            writeln!(out, "{}", textwrap::fill(&paragraph, layout))?;
        }
    }
    if !review.complete {
        writeln!(out, "Time ran out before all was proven.")?;
    }
    Ok(())
}

/// A row for the start, and one for each turn.
fn write_table(game: &Game, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let has_margins = game.start().has_targets();
    if has_margins {
        let sides = format!("{:>BAR_WIDTH$}|North can win", "South can win");
        writeln!(out, "Turn Move  Tachi  Cost  South with best play {sides}")?;
    } else {
        writeln!(out, "Turn Move  Tachi  Who can win")?;
    }
    for turns in 0..=game.entries().len() {
        let index = turns.checked_sub(1);
        let entry = index.map(|index| &game.entries()[index]);
        let [south, north] = tachi(game.position_after(turns));
        let mut row = match entry {
            Some(entry) => format!("{turns:>4}  {}", entry.played()),
            None => "   start".to_owned(),
        };
        row += &format!("   {south:>2}-{north:<2}  ");
        if has_margins {
            let cost = index.map_or(Some(0), |index| review.turns[index].cost);
            row += &match cost {
                Some(0) => "    ".to_owned(),
                Some(cost) => format!("{cost:>4}"),
                None => "   ?".to_owned(),
            };
            row += &standing(review, turns);
        } else {
            let holder = review.holder(turns).map(|player| player.to_string());
            row += holder.as_deref().unwrap_or("unproven");
        }
        if entry.is_some_and(|entry| entry.is_hinted) {
            row += "  (hint)";
        }
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

/// How South stands after so many turns, in words and as a bar towards the player who can win.
/// One point of view keeps each cost the step from the row above.
fn standing(review: &Review, turns: usize) -> String {
    let lead = review.lead(turns);
    let words = lead.map_or("unproven".to_owned(), words::spare_or_short);
    let length = lead.map_or(1, |lead| usize::from(lead.unsigned_abs()));
    let [south, north] = Player::BOTH.map(|player| match review.holder(turns) {
        Some(holder) if holder == player => "#".repeat(length.min(BAR_WIDTH)),
        _ => String::new(),
    });
    format!("  {words:<21}{south:>BAR_WIDTH$}|{north}")
}
