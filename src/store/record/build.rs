//! Makes a match of one game's tags and moves.

use chrono::{DateTime, Utc};

use super::error::{Problem, RecordError};
use super::moves::{Opening, play};
use super::split::GameText;
use super::tag::Tag;
use super::tag::TagName::{self, *};
use super::token::{Text, Token, take_result};
use super::{LATEST_FORMAT, Result, SavedMatch};
use crate::game::HandicapRule::{Fixed, Sliding};
use crate::game::{self, MAX_NAME_CHARS, Match, Name, Pair, Stamp, parse_best_of};
use crate::rules::{self, ByPlayer, NotationError, Player, Readings, parse_word};
use crate::solver::Level;

type Parsed<T> = std::result::Result<T, Problem>;

/// What a Termination may say, and whether it means that someone resigned.
const TERMINATIONS: [(&str, bool); 5] = [
    ("resigned", true),
    ("resigns", true),
    ("resignation", true),
    ("normal", false),
    ("unterminated", false),
];

/// Gives the match, and a warning if it had undone turns that no longer follow its moves.
pub fn build(text: GameText, defaults: Readings) -> Result<(SavedMatch, Option<RecordError>)> {
    // A newer Format may have another grammar, so it is named before any other fault.
    let is_newer = |tag: &&Tag| tag.value.parse().unwrap_or(0.0) > f64::from(LATEST_FORMAT);
    if let Some(tag) = text.tag(Format).filter(is_newer) {
        return Err(tag.error(Problem::NewerFormat));
    }
    text.error.map_or(Ok(()), Err)?;
    let opening = Opening::of(&text.body);
    if text.tags.is_empty() && !opening.is_a_game {
        return Err(RecordError::new(1, "", Problem::NoGame));
    }
    let (header, other_tags) = Header::sort(text.tags)?;
    if let Some(title) = text.title {
        check_title(
            title,
            header.value(Direction, str::parse)?,
            opening.is_a_game,
        )?;
    }

    let mut game = game::Game::new(header.start(&opening, defaults)?);
    (game.comments, game.other_tags) = (text.remarks, other_tags);
    let claim = play(&mut game, &text.body)?;
    let resigned = header.resigned(&game, claim)?;
    let mut warning = None;
    if let Some(tag) = header.get(Undone) {
        let (mut longer, turns) = (game.clone(), game.entries().len());
        match play(&mut longer, &[Text::of(&tag.value)]) {
            Ok(_) => game = longer,
            Err(_) => warning = Some(tag.error(Problem::StaleUndone)),
        }
        game.rewind(turns);
    }
    game.resigned = resigned;
    game.is_hint_seen = header.is(HintSeen, &[("yes", true), ("no", false)], "yes or no")?;
    Ok((header.into_match(game)?, warning))
}

/// Refuses a title that the game below it may not be true to.
fn check_title(title: Text, direction: Option<rules::Direction>, has_moves: bool) -> Result<()> {
    let direction = direction.ok_or_else(|| title.error(Problem::TitleWithoutDirection))?;
    let counts = title.into_iter().any(|(_, token)| match token {
        Ok(Token::Direction(named)) => named != direction,
        Ok(Token::Move(..)) => !has_moves,
        _ => false,
    });
    match counts {
        true => Err(title.error(Problem::TitleCounts)),
        false => Ok(()),
    }
}

/// The known tags of one game.
struct Header(Vec<Tag>);

impl Header {
    /// Sets the unknown tags apart. A blank tag is no tag, and nor is a result of `*`.
    fn sort(tags: Vec<Tag>) -> Result<(Self, Vec<(String, String)>)> {
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for tag in tags {
            match tag.known {
                _ if tag.value.is_empty() => {}
                Some(TagName::Result) if tag.value == "*" => {}
                Some(_) => known.push(tag),
                None => {
                    tag.check_unknown().map_err(|problem| tag.error(problem))?;
                    unknown.push((tag.name, tag.value));
                }
            }
        }
        Ok((Self(known), unknown))
    }

    fn get(&self, name: TagName) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.known == Some(name))
    }

    /// A tag's value as `read` understands it. The tag may be repeated, but not contradicted.
    fn value<T: PartialEq, E: Into<Problem>>(
        &self,
        name: TagName,
        read: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        let mut first = None;
        for tag in self.0.iter().filter(|tag| tag.known == Some(name)) {
            let value = read(&tag.value).map_err(|problem| tag.error(problem))?;
            match &first {
                None => first = Some((value, tag.line)),
                Some((earlier, _)) if *earlier == value => {}
                Some((_, line)) => return Err(tag.error(Problem::Contradicts(*line))),
            }
        }
        Ok(first.map(|(value, _)| value))
    }

    fn text(&self, name: TagName) -> Result<Option<String>> {
        self.value(name, |text| Ok::<_, Problem>(text.to_owned()))
    }

    /// Whether the tag is there, with one of the words that mean yes.
    fn is(&self, name: TagName, words: &[(&str, bool)], expected: &'static str) -> Result<bool> {
        Ok(self.value(name, |text| parse_word(text, words, expected))? == Some(true))
    }

    /// The position before the first move.
    fn start(&self, opening: &Opening, defaults: Readings) -> Result<rules::Position> {
        let formats = [("1", true), ("2", true), ("3", true)];
        self.is(Game, &[("chonka", true)], "Chonka")?;
        self.is(Format, &formats, "a Format: 1, 2 or 3")?;
        let capture = self.value(Capture, str::parse)?.unwrap_or(defaults.capture);
        let goal = self.value(Goal, str::parse)?.unwrap_or(defaults.goal);
        let readings = Readings { capture, goal };
        let first = self.value(First, str::parse)?;
        let direction = self.value(Direction, str::parse)?;
        let even = rules::Position::start(
            first.or(opening.starter).unwrap_or(Player::South),
            direction.or(opening.direction).unwrap_or_default(),
            readings,
        );
        let uneven = self.value(Handicap, |text| match text.eq_ignore_ascii_case("none") {
            true => Ok::<_, Problem>(even),
            false => Ok(even.with_handicap(Some(text.parse()?))?),
        })?;
        let start = uneven.unwrap_or(even);
        let position = self.value(Position, |text| {
            let position = rules::Position::parse_with_handicap(text, readings, start.handicap())?;
            let agrees = direction.is_none_or(|it| it == position.direction())
                && first.is_none_or(|it| Some(it) == position.mover());
            agrees.then_some(position).ok_or(Problem::OtherStart)
        })?;
        Ok(position.unwrap_or(start))
    }

    /// Checks the result against the moves, and says who resigned.
    fn resigned(&self, game: &game::Game, claim: Option<(Player, Text)>) -> Result<Option<Player>> {
        let is_resigned = self.is(Termination, &TERMINATIONS, "the word \"resigned\"")?;
        let check = |claimed: Player| match game.winner() {
            Some(winner) if winner != claimed => Err(Problem::OtherWinner(winner)),
            Some(_) if is_resigned => Err(Problem::ResignedAfterEnd),
            None if !is_resigned => Err(Problem::Unfinished(claimed.other())),
            _ => Ok(claimed),
        };
        let mut winner = self.value(TagName::Result, |text| check(read_winner(text)?))?;
        if let Some((claimed, place)) = claim {
            if let (Some(tag), true) = (self.get(TagName::Result), winner != Some(claimed)) {
                return Err(place.error(Problem::Contradicts(tag.line)));
            }
            winner = Some(check(claimed).map_err(|problem| place.error(problem))?);
        }
        match self.get(Termination) {
            Some(tag) if is_resigned && winner.is_none() => Err(tag.error(Problem::NoResult)),
            _ => Ok(winner.filter(|_| is_resigned).map(Player::other)),
        }
    }

    fn person(&self, name: TagName, seat: Player) -> Result<Option<Name>> {
        let person = self.value(name, |text| match text.chars().count() {
            ..=MAX_NAME_CHARS => Ok(Name::new(seat, text)),
            _ => Err(Problem::LongName),
        });
        Ok(person?.flatten())
    }

    /// Gives a game its players, and the tags that change no move.
    fn into_match(self, game: game::Game) -> Result<SavedMatch> {
        let south = self.person(South, Player::South)?;
        let north = self.person(North, Player::North)?;
        let (computer, seed) = self.value(Computer, read_computer)?.unzip();
        let finished = self.value(FinishedAt, read_time)?;
        let stamp = Stamp {
            finished: finished.map(|time| time.timestamp_micros()),
            id: self.text(Id)?,
            date: self.text(Date)?,
            seed: seed.unwrap_or_default(),
        };
        let rule = match self.value(HandicapRule, str::parse)? {
            Some(Sliding(None)) => Sliding(game.start().handicap()),
            rule => rule.unwrap_or(game.rule()),
        };
        let game = game.under(rule).stamped(stamp);
        // A rule that does not give this game its handicap can only be meant for the next.
        let next_handicap = self.value(NextHandicap, str::parse)?;
        let next_handicap = next_handicap.or((rule != game.rule()).then_some(rule));
        let is_choosing = self.is(Choosing, &[("direction", true)], "the word \"direction\"")?;
        let origins = [("explored", true), ("setaside", true)];
        let is_explored = self.is(MatchOrigin, &origins, "the word \"explored\"")?;
        let is_blank = game.is_at_its_start() && game.starts_fresh();
        let has_targets = game.start().has_targets();

        let pair = Pair::new(&ByPlayer { south, north }, computer);
        let mut match_ = Match::new(pair, game, !is_explored);
        match_.is_choosing_direction = is_choosing && is_blank;
        match_.next_handicap = next_handicap.filter(|&rule| has_targets || rule == Fixed(None));
        match_.next_starter = self.value(NextFirst, str::parse)?;
        match_.best_of = self.value(BestOf, parse_best_of)?.flatten();
        let played = self.value(LastPlayed, read_time)?;
        Ok(SavedMatch { match_, played })
    }
}

fn read_winner(text: &str) -> Parsed<Player> {
    match take_result(text) {
        Some((Ok(Token::Winner(winner)), "")) => Ok(winner),
        Some((Err(draw), _)) => Err(draw),
        _ => Ok(text.parse()?),
    }
}

/// A seat, which a level and then a seed may follow.
fn read_computer(text: &str) -> Parsed<((Player, Level), u64)> {
    let mut words = text.splitn(3, ' ');
    let seat = words.next().unwrap_or_default().parse()?;
    let level = words.next().map_or(Ok(Level::default()), str::parse)?;
    let seed = words.next().map_or(Ok(0), str::parse);
    let expected = "a seat, a level and a seed, such as North hard 42";
    let seed = seed.map_err(|_| NotationError::new(text, expected))?;
    Ok(((seat, level), seed))
}

fn read_time(text: &str) -> Parsed<DateTime<Utc>> {
    let expected = "a time such as 2026-12-25T18:30:00Z";
    let refusal = NotationError::new(text, expected);
    text.parse().map_err(|_| refusal.into())
}
