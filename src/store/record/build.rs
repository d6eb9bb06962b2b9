//! Makes a match of one game's tags and moves.

use chrono::{DateTime, Utc};

use super::error::{Problem, RecordError};
use super::header::Header;
use super::moves::{Opening, play};
use super::result::who_resigned;
use super::split::GameText;
use super::tag::{Tag, TagName};
use super::token::{Text, Token};
use super::{LATEST_FORMAT, SavedMatch};
use crate::game::{Game, HandicapRule, MAX_NAME_CHARS, Match, Name, Pair, Stamp, parse_best_of};
use crate::rules::{ByPlayer, Direction, NotationError, Player, Position, Readings};
use crate::solver::Level;

pub const YES_OR_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

/// Gives a match of this one game, and adds to `warnings` if its undone turns had to be dropped.
pub fn build(
    text: GameText,
    defaults: Readings,
    warnings: &mut Vec<RecordError>,
) -> Result<SavedMatch, RecordError> {
    // A newer Format may have another grammar, so it is named before any other fault.
    if let Some(tag) = text.tag(TagName::Format)
        && tag.value.parse().unwrap_or(0.0) > f64::from(LATEST_FORMAT)
    {
        return Err(tag.error(Problem::NewerFormat));
    }
    if let Some(error) = text.error {
        return Err(error);
    }
    let opening = Opening::of(&text.body);
    if text.tags.is_empty() && !opening.is_a_game {
        return Err(RecordError::new(1, "", Problem::NoGame));
    }
    let mut header = Header::new(text.tags)?;
    if let Some(title) = text.title {
        let direction = header.value(TagName::Direction, str::parse)?;
        check_title(title, direction, opening.is_a_game)?;
    }

    let mut game = Game::new(start(&header, &opening, defaults)?);
    game.comments = text.remarks;
    game.other_tags = std::mem::take(&mut header.unknown);
    game.taken_back = header.texts(TagName::TakenBack);
    let claim = play(&mut game, &text.body)?;
    let resigned = who_resigned(&header, &game, claim)?;
    if let Some(tag) = header.get(TagName::Undone) {
        match with_undone_turns(&game, tag) {
            Ok(longer) => game = longer,
            Err(_) => warnings.push(tag.error(Problem::StaleUndone)),
        }
    }
    game.resigned = resigned;
    game.is_hint_seen = header.says_yes(TagName::HintSeen, &YES_OR_NO, "yes or no")?;
    let is_seen_later = header.says_yes(TagName::HintSeenAfterUndone, &YES_OR_NO, "yes or no")?;
    game.is_hint_seen_after_undone = is_seen_later && !game.undone().is_empty();

    let match_ = match_of(game, &header)?;
    let played = header.value(TagName::LastPlayed, read_time)?;
    Ok(SavedMatch { match_, played })
}

/// Refuses a title that the game below it may not be true to.
fn check_title(
    title: Text,
    direction: Option<Direction>,
    has_moves: bool,
) -> Result<(), RecordError> {
    let direction = direction.ok_or_else(|| title.error(Problem::TitleWithoutDirection))?;
    let might_count = title.into_iter().any(|(_, token)| match token {
        Ok(Token::Direction(named)) => named != direction,
        Ok(Token::Move(..)) => !has_moves,
        _ => false,
    });
    if might_count {
        return Err(title.error(Problem::TitleCounts));
    }
    Ok(())
}

/// The position before the first move.
fn start(header: &Header, opening: &Opening, defaults: Readings) -> Result<Position, RecordError> {
    // These two are read only so that any other value is refused.
    let formats = [("1", true), ("2", true), ("3", true)];
    header.says_yes(TagName::Game, &[("chonka", true)], "Chonka")?;
    header.says_yes(TagName::Format, &formats, "a Format: 1, 2 or 3")?;

    let capture = header.value(TagName::Capture, str::parse)?;
    let goal = header.value(TagName::Goal, str::parse)?;
    let readings = Readings {
        capture: capture.unwrap_or(defaults.capture),
        goal: goal.unwrap_or(defaults.goal),
    };
    let first = header.value(TagName::First, str::parse)?;
    let direction = header.value(TagName::Direction, str::parse)?;
    let even = Position::start(
        first.or(opening.starter).unwrap_or(Player::South),
        direction.or(opening.direction).unwrap_or_default(),
        readings,
    );
    let uneven = header.value(TagName::Handicap, |text| with_handicap(even, text))?;
    let usual = uneven.unwrap_or(even);
    let given = header.value(TagName::Position, |text| {
        let position = Position::parse_with_handicap(text, readings, usual.handicap())?;
        let has_other_direction = direction.is_some_and(|named| named != position.direction());
        let has_other_starter = first.is_some() && first != position.mover();
        if has_other_direction || has_other_starter {
            return Err(Problem::OtherStart);
        }
        Ok(position)
    })?;
    Ok(given.unwrap_or(usual))
}

fn with_handicap(even: Position, handicap: &str) -> Result<Position, Problem> {
    if handicap.eq_ignore_ascii_case("none") {
        return Ok(even);
    }
    Ok(even.with_handicap(Some(handicap.parse()?))?)
}

/// The same game, with the turns of an `Undone` tag ready to be redone.
fn with_undone_turns(game: &Game, undone: &Tag) -> Result<Game, RecordError> {
    let mut longer = game.clone();
    play(&mut longer, &[Text::of(&undone.value)])?;
    longer.rewind(game.entries().len());
    Ok(longer)
}

/// Gives a game its players, and the tags that change no move.
fn match_of(game: Game, header: &Header) -> Result<Match, RecordError> {
    let people = ByPlayer {
        south: person(header, TagName::South, Player::South)?,
        north: person(header, TagName::North, Player::North)?,
    };
    let computer = header.value(TagName::Computer, read_computer)?;
    let computers_place = computer.map(|computer| (computer.seat, computer.level));
    let pair = Pair::new(&people, computers_place);

    let finished = header.value(TagName::FinishedAt, read_time)?;
    let stamp = Stamp {
        finished: finished.map(|time| time.timestamp_micros()),
        id: header.text(TagName::Id),
        date: header.text(TagName::Date),
        seed: computer.map_or(0, |computer| computer.seed),
    };
    let rule = match header.value(TagName::HandicapRule, str::parse)? {
        Some(HandicapRule::Sliding(None)) => HandicapRule::Sliding(game.start().handicap()),
        Some(rule) => rule,
        None => game.rule(),
    };
    let game = game.under(rule).stamped(stamp);

    let next_handicap = next_handicap(header, &game, rule)?;
    let expected = "the word \"direction\"";
    let is_choosing = header.says_yes(TagName::Choosing, &[("direction", true)], expected)?;
    let origins = [("explored", true), ("setaside", true)];
    let is_explored = header.says_yes(TagName::MatchOrigin, &origins, "the word \"explored\"")?;
    let is_blank = game.is_at_its_start() && game.starts_fresh();

    let mut match_ = Match::new(pair, game, !is_explored);
    match_.is_choosing_direction = is_choosing && is_blank;
    match_.next_handicap = next_handicap;
    match_.next_starter = header.value(TagName::NextFirst, str::parse)?;
    match_.best_of = header.value(TagName::BestOf, parse_best_of)?.flatten();
    Ok(match_)
}

/// What the players chose for the game after this one, whose tags named `rule`.
fn next_handicap(
    header: &Header,
    game: &Game,
    rule: HandicapRule,
) -> Result<Option<HandicapRule>, RecordError> {
    let mut chosen = header.value(TagName::NextHandicap, str::parse)?;
    // A rule that does not give this game its handicap can only be meant for the next.
    if chosen.is_none() && rule != game.rule() {
        chosen = Some(rule);
    }
    Ok(chosen.filter(|&next| game.start().has_targets() || next == HandicapRule::NONE))
}

fn person(header: &Header, tag: TagName, seat: Player) -> Result<Option<Name>, RecordError> {
    let person = header.value(tag, |text| {
        if text.chars().count() > MAX_NAME_CHARS {
            return Err(Problem::LongName);
        }
        Ok(Name::new(seat, text))
    })?;
    Ok(person.flatten())
}

/// What a `Computer` tag says.
#[derive(Clone, Copy)]
struct Computer {
    seat: Player,
    level: Level,
    seed: u64,
}

/// Reads a seat, which a level and then a seed may follow.
fn read_computer(text: &str) -> Result<Computer, Problem> {
    let mut words = text.splitn(3, ' ');
    let seat = words.next().unwrap_or_default().parse()?;
    let level = match words.next() {
        Some(word) => word.parse()?,
        None => Level::default(),
    };
    let Ok(seed) = words.next().unwrap_or("0").parse() else {
        let expected = "a seat, a level and a seed, such as North hard 42";
        return Err(NotationError::new(text, expected).into());
    };
    Ok(Computer { seat, level, seed })
}

fn read_time(text: &str) -> Result<DateTime<Utc>, NotationError> {
    let expected = "a time such as 2026-12-25T18:30:00Z";
    text.parse().map_err(|_| NotationError::new(text, expected))
}
