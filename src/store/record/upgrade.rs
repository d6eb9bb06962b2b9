//! Rewrites the tags of a save in Format 1 or 2 as the latest Format has them.

use super::split::GameText;
use super::tag::{Tag, TagName};
use crate::game::{HandicapRule, MAX_NAME_CHARS, SLIDE_STEP};
use crate::rules::{Handicap, Player};

pub fn upgrade(games: &mut [GameText], is_save: bool) {
    keep_chosen_slide(games);
    // Only the last game of a match said how it came about and whether its handicap slid. Each
    // game of it had the same BestOf tag, and an explored match had no second game without one.
    let (mut inherited, mut later_length) = (Vec::<Tag>::new(), None);
    for game in games.iter_mut().rev() {
        let Some(format) = old_format(game) else {
            inherited.clear();
            continue;
        };
        // Format 1 had no handicaps, but whoever types one means it to count.
        upgrade_tags(game, format == 2 || !is_save);
        let length = game.tag(TagName::BestOf).map(|tag| tag.value.clone());
        let is_of_match = |tag: &&Tag| match tag.known {
            Some(TagName::HandicapRule) => tag.value == "sliding",
            known => known == Some(TagName::MatchOrigin),
        };
        let is_origin = |tag: &Tag| tag.known == Some(TagName::MatchOrigin);
        inherited.retain(|tag| length == later_length && (length.is_some() || !is_origin(tag)));
        let own: Vec<_> = game.tags.iter().filter(is_of_match).cloned().collect();
        if own.is_empty() && game.tag(TagName::HandicapRule).is_none() {
            game.tags.extend_from_slice(&inherited);
        } else {
            inherited = own;
        }
        later_length = length;
    }
}

/// `sliding +N` said what South gave before the first game, and each win moved that by a step. If
/// the last game had no handicap, the players had chosen the slide for the next.
fn keep_chosen_slide(games: &mut [GameText]) -> Option<()> {
    let step = |game: &GameText| match game.tag(TagName::Result)?.value.parse().ok()? {
        Player::South => Some(i32::from(SLIDE_STEP)),
        Player::North => Some(-i32::from(SLIDE_STEP)),
    };
    let moved: i32 = games.iter().filter_map(step).sum();
    let last = games
        .last_mut()
        .filter(|it| it.tag(TagName::Handicap).is_none())?;
    let rule = old_format(last).and(last.tag(TagName::HandicapRule))?;
    let gives = i32::from(rule.value.strip_prefix("sliding ")?.parse::<i8>().ok()?) + moved;
    let giver = if gives > 0 {
        Player::South
    } else {
        Player::North
    };
    let shells = gives.unsigned_abs().min(Handicap::MOST.into()) as u8;
    let next = HandicapRule::Sliding(Handicap::new(giver, shells)).to_string();
    last.tags.push(Tag::new("NextHandicap", &next, 0));
    Some(())
}

/// The Format of a game that a release before 2.0.0 saved. All of them began with the same tags.
fn old_format(game: &GameText) -> Option<u8> {
    use TagName::*;
    let layout = [Game, Format, South, North, Direction, Capture, Goal, Result];
    let undated = game.tags.iter().filter(|tag| tag.known != Some(Date));
    let names = undated.take(layout.len()).map(|tag| tag.name.as_str());
    let is_saved = names.eq(layout.iter().map(TagName::as_ref));
    let format = game.tag(Format)?.value.parse().ok();
    format.filter(|format| is_saved && matches!(format, 1 | 2))
}

/// Those releases kept any tag that they did not know. One that would now be refused, or would
/// now change the game, becomes a comment.
fn upgrade_tags(game: &mut GameText, has_handicaps: bool) {
    let (mut tags, mut has_id) = (std::mem::take(&mut game.tags), false);
    tags.retain_mut(|tag| {
        // The number was where the slide began. The game's own handicap now says where it stands.
        if tag.known == Some(TagName::HandicapRule) && tag.value.starts_with("sliding ") {
            tag.value = "sliding".to_owned();
        }
        let value = tag.value.as_str();
        let counts = match tag.known {
            None => tag.check_unknown().is_ok() && !value.is_empty(),
            Some(TagName::Handicap | TagName::Termination) => has_handicaps,
            // Only the one that the upgrade itself has added has no line.
            Some(TagName::NextHandicap) => tag.line == 0,
            Some(TagName::LastPlayed | TagName::FinishedAt | TagName::NextFirst) => false,
            Some(TagName::Id) => !value.is_empty() && !std::mem::replace(&mut has_id, true),
            Some(TagName::Choosing) => value == "direction",
            Some(TagName::MatchOrigin) => ["explored", "set-aside"].contains(&value),
            Some(TagName::HandicapRule) => value.parse::<HandicapRule>().is_ok(),
            Some(_) => true,
        };
        let is_name = matches!(tag.known, Some(TagName::South | TagName::North));
        let excess = value.char_indices().nth(MAX_NAME_CHARS).filter(|_| is_name);
        if !counts || excess.is_some() {
            game.add_remark(&format!("{}: {value}", tag.name));
        }
        tag.value.truncate(excess.map_or(usize::MAX, |(at, _)| at));
        counts
    });
    game.tags = tags;
}
