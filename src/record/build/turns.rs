//! Plays a game's items through the rules, so a game that loads is legal.

use crate::model::{Entry, Game};
use crate::record::item::{Figures, Item, Located, not_a_move};
use crate::record::{HINT_MARK, RecordError, scan};
use crate::rules::{Hole, IllegalMove, Move, Pit, Player};

/// Who starts, if the first move or something above it says.
pub fn opener(items: &[Located]) -> Option<Player> {
    let mut implied = None;
    for (item, _) in items {
        match item {
            Item::Move(letter, _) => return letter.or(implied),
            Item::Mover(player) => return Some(*player),
            Item::Dots => implied = Some(Player::North),
            _ => {}
        }
    }
    None
}

pub fn play(game: &mut Game, items: &[Located]) -> Result<(), RecordError> {
    let stray = |(number, line)| {
        RecordError::new(
            line,
            format!("{number}.: a move number with no move after it (a hole takes no dot)"),
        )
    };
    let (mut last_number, mut awaiting_move) = (None, None);
    for (item, line) in items {
        match item {
            Item::Number(number) => {
                if let Some(earlier) = awaiting_move.replace((*number, *line)) {
                    return Err(stray(earlier));
                }
            }
            Item::Count(number) => return Err(not_a_move(&number.to_string(), *line)),
            Item::Move(..) | Item::Pass => {
                if let Some((number, line)) = awaiting_move.take() {
                    check_number(number, last_number.replace(number), game, line)?;
                }
            }
            _ => {}
        }
        apply(game, item).map_err(|message| RecordError::new(*line, message))?;
    }
    awaiting_move.map_or(Ok(()), |number| Err(stray(number)))
}

/// Adds the turns of an `Undone` tag, or leaves the game as it is.
pub fn add_undone(game: &mut Game, moves: &str) -> Result<(), RecordError> {
    let mut longer = game.clone();
    play(&mut longer, &scan::move_list(moves)?)?;
    longer.rewind(game.entries().len());
    *game = longer;
    Ok(())
}

fn apply(game: &mut Game, item: &Item) -> Result<(), String> {
    let turns = game.entries().len();
    match item {
        Item::Move(letter, hole) => sow(game, *letter, *hole)?,
        Item::Comment(text) => add_comment(game, text),
        Item::Prose(prose) => add_comment(game, &prose.text),
        Item::Mark(mark) => annotated(game, mark)?.marks.push(mark.clone()),
        Item::Variation(text) => annotated(game, "(")?.variations.push(text.clone()),
        Item::Pass if game.last_turn().and_then(|turn| turn.passer()).is_none() => {
            return Err("pass: only a player whose row is empty passes, and nobody's is".into());
        }
        Item::Mover(player) if game.position().mover() != Some(*player) => {
            return Err(format!("{player} to sow: the moves show otherwise"));
        }
        Item::Suggestion if turns > 0 => {
            return Err("a best line below other moves may not have been played; drop its label, or put it in parentheses".into());
        }
        Item::Resigned(player) => game.resigned = *player,
        Item::TookBack(undone) => {
            game.rewind(
                turns
                    .checked_sub(*undone)
                    .ok_or("this takes back a turn that the text does not have")?,
            );
        }
        Item::Figures(figures) if !bears_out(game, *figures) => {
            return Err("these figures do not follow from the moves: earlier turns, or the Position that the game began from, may be missing".into());
        }
        _ => {}
    }
    Ok(())
}

fn sow(game: &mut Game, letter: Option<Player>, hole: Hole) -> Result<(), String> {
    let named = letter.map(|player| Move { player, hole });
    let checked = named.map_or(Ok(hole), |played| game.position().check(played));
    let Err(error) = checked.and_then(|hole| game.play(hole)) else {
        return Ok(());
    };
    let text = named.map_or(hole.to_string(), |played| played.to_string());
    let advice = match error {
        IllegalMove::GameOver(_) => " (another game starts with [Game \"Chonka\"])",
        _ => "",
    };
    Err(format!("{text}: {error}{advice}"))
}

fn annotated<'a>(game: &'a mut Game, note: &str) -> Result<&'a mut Entry, String> {
    game.last_entry_mut()
        .ok_or_else(|| format!("{note}: a mark or a variation follows its move"))
}

fn add_comment(game: &mut Game, comment: &str) {
    match game.last_entry_mut() {
        Some(entry) if comment == HINT_MARK => entry.hinted = true,
        Some(entry) => entry.comments.push(comment.to_owned()),
        None => game.comments.push(comment.to_owned()),
    }
}

fn bears_out(game: &Game, figures: Figures) -> bool {
    let position = game.position();
    let tachi = |player| position.shells(Pit::Tachi(player));
    match figures {
        Figures::Side(player, [row @ .., banked]) => {
            position.counts().row(player) == row && tachi(player) == banked
        }
        Figures::Tachi(player, shells) => tachi(player) == shells,
        Figures::Banked(shells) => game.last_turn().is_some_and(|turn| turn.banked() == shells),
    }
}

/// Numbers may count turns, pairs or lines, from 0 or 1. A gap means that moves were lost.
fn check_number(
    number: usize,
    last: Option<usize>,
    game: &Game,
    line: usize,
) -> Result<(), RecordError> {
    let turns = game.entries().len();
    let follows = last.map_or(
        turns == 0 && (number == 0 || !game.starts_fresh()),
        |last| number.checked_sub(last) == Some(1),
    );
    if follows || number == turns + 1 || number == turns / 2 + 1 {
        return Ok(());
    }
    let cause = if turns == 0 {
        "the list starts part of the way through the game; its first moves are missing"
    } else {
        "this move number is out of order; are moves missing or repeated?"
    };
    Err(RecordError::new(line, format!("{number}.: {cause}")))
}
