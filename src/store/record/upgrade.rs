//! Rewrites the tags of a save from an earlier release as this one has them.

use std::collections::HashSet;

use super::build::YES_OR_NO;
use super::split::GameText;
use super::tag::{Tag, TagName};
use crate::game::{HandicapRule, MAX_NAME_CHARS, SLIDE_STEP};
use crate::rules::{Handicap, Player, parse_word};

/// Every release has begun each game with these tags, and with a `Date` among them if it had one.
const SAVED_LAYOUT: [TagName; 8] = [
    TagName::Game,
    TagName::Format,
    TagName::South,
    TagName::North,
    TagName::Direction,
    TagName::Capture,
    TagName::Goal,
    TagName::Result,
];
/// The line of a tag that the upgrade itself has added.
const NO_LINE: usize = 0;

pub fn upgrade(games: &mut [GameText], is_save: bool) {
    if let Some(rule) = chosen_slide(games)
        && let Some(last) = games.last_mut()
    {
        let tag = Tag::new(TagName::NextHandicap.as_ref(), &rule.to_string(), NO_LINE);
        last.tags.push(tag);
    }
    for game in games.iter_mut() {
        if let Some(format) = old_format(game) {
            // Format 1 had no handicaps, but whoever types one means it to count.
            upgrade_tags(game, format == 2 || !is_save);
            set_repeats_aside(game);
        } else if is_save && has_saved_layout(game) {
            upgrade_tags_of_format_3(game);
            set_repeats_aside(game);
        }
    }
    share_tags_of_match(games);
}

/// Only the last game of an old match said how it came about and whether its handicap slid. This
/// gives those tags to its earlier games.
fn share_tags_of_match(games: &mut [GameText]) {
    let mut inherited: Vec<Tag> = Vec::new();
    let mut later_length = None;
    for game in games.iter_mut().rev() {
        if old_format(game).is_none() {
            inherited.clear();
            continue;
        }
        // Each game of a match had the same BestOf tag, and an explored match had no second game
        // without one.
        let length = game.tag(TagName::BestOf).map(|tag| tag.value.clone());
        if length != later_length {
            inherited.clear();
        } else if length.is_none() {
            inherited.retain(|tag| !tag.is(TagName::MatchOrigin));
        }
        later_length = length;

        let rule = game.tag(TagName::HandicapRule);
        let origin = game.tag(TagName::MatchOrigin);
        if rule.is_none() && origin.is_none() {
            game.tags.extend_from_slice(&inherited);
        } else {
            let sliding = rule.filter(|tag| tag.value == "sliding");
            inherited = sliding.into_iter().chain(origin).cloned().collect();
        }
    }
}

/// `sliding +N` said what South gave before the first game, and each win moved that by a step. If
/// the last game had no handicap, the players had chosen the slide for the next, and this gives it.
fn chosen_slide(games: &[GameText]) -> Option<HandicapRule> {
    let last = games.last()?;
    if old_format(last).is_none() || last.tag(TagName::Handicap).is_some() {
        return None;
    }
    let rule = last.tag(TagName::HandicapRule)?;
    let at_first: i8 = rule.value.strip_prefix("sliding ")?.parse().ok()?;
    let mut south_gives = i32::from(at_first);
    for result in games.iter().filter_map(|game| game.tag(TagName::Result)) {
        match result.value.parse() {
            Ok(Player::South) => south_gives += i32::from(SLIDE_STEP),
            Ok(Player::North) => south_gives -= i32::from(SLIDE_STEP),
            Err(_) => {}
        }
    }
    let giver = if south_gives > 0 {
        Player::South
    } else {
        Player::North
    };
    let shells = south_gives.unsigned_abs().min(Handicap::MOST.into()) as u8;
    Some(HandicapRule::Sliding(Handicap::new(giver, shells)))
}

/// The Format of a game that a release before 2.0.0 saved.
fn old_format(game: &GameText) -> Option<u8> {
    let format = game.tag(TagName::Format)?.value.parse().ok()?;
    if has_saved_layout(game) && matches!(format, 1 | 2) {
        Some(format)
    } else {
        None
    }
}

fn has_saved_layout(game: &GameText) -> bool {
    let undated = game.tags.iter().filter(|tag| !tag.is(TagName::Date));
    let names = undated.map(|tag| tag.name.as_str());
    let saved_names = SAVED_LAYOUT.iter().map(TagName::as_ref);
    names.take(SAVED_LAYOUT.len()).eq(saved_names)
}

/// Those releases kept any tag that they did not know. One that would now be refused, or would
/// now change the game, becomes a comment.
fn upgrade_tags(game: &mut GameText, has_handicaps: bool) {
    for mut tag in std::mem::take(&mut game.tags) {
        // The number was where the slide began. The game's own handicap now says where it stands.
        if tag.is(TagName::HandicapRule) && tag.value.starts_with("sliding ") {
            tag.value = "sliding".to_owned();
        }
        if !still_counts(&tag, has_handicaps) {
            game.add_tag_as_remark(&tag);
            continue;
        }
        let is_name = tag.is(TagName::South) || tag.is(TagName::North);
        if is_name && tag.value.chars().count() > MAX_NAME_CHARS {
            game.add_tag_as_remark(&tag);
            tag.value = tag.value.chars().take(MAX_NAME_CHARS).collect();
        }
        game.tags.push(tag);
    }
}

/// Whether a tag of Format 1 or 2 means today what it meant then.
fn still_counts(tag: &Tag, has_handicaps: bool) -> bool {
    let value = tag.value.as_str();
    let Some(name) = tag.known else {
        return tag.check_unknown().is_ok() && !value.is_empty();
    };
    match name {
        TagName::Handicap | TagName::Termination => has_handicaps,
        TagName::NextHandicap => tag.line == NO_LINE,
        TagName::LastPlayed
        | TagName::FinishedAt
        | TagName::NextFirst
        | TagName::HintSeenAfterUndone => false,
        TagName::Id => !value.is_empty(),
        TagName::Choosing => value == "direction",
        TagName::MatchOrigin => ["explored", "set-aside"].contains(&value),
        TagName::HandicapRule => value.parse::<HandicapRule>().is_ok(),
        _ => true,
    }
}

/// Release 2.0.0 kept these tags without knowing them. Where one would now be refused, it becomes
/// a comment.
fn upgrade_tags_of_format_3(game: &mut GameText) {
    for tag in std::mem::take(&mut game.tags) {
        let is_refused = match tag.known {
            None => tag.is_head_start(),
            Some(TagName::NextFirst) => tag.value.parse::<Player>().is_err(),
            Some(TagName::HintSeenAfterUndone) => parse_word(&tag.value, &YES_OR_NO, "").is_err(),
            Some(_) => false,
        };
        if is_refused {
            game.add_tag_as_remark(&tag);
        } else {
            game.tags.push(tag);
        }
    }
}

/// A release that did not know a tag kept it however often it came. All but the first become
/// comments. No release wrote a term of the game twice, so that is left to be refused.
fn set_repeats_aside(game: &mut GameText) {
    let mut seen = HashSet::new();
    for tag in std::mem::take(&mut game.tags) {
        let was_once_unknown = matches!(
            tag.known,
            None | Some(TagName::Id | TagName::Choosing | TagName::MatchOrigin)
        );
        if was_once_unknown && !seen.insert(tag.comparable_name()) {
            game.add_tag_as_remark(&tag);
        } else {
            game.tags.push(tag);
        }
    }
}
