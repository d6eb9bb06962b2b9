//! Reasons, hints and verdicts in words. An estimate is always called one.

use super::count;
use super::turns::{after_relays, place};
use crate::coach::counting::{COUNTABLE_RELAYS, replies, short_replies, still_needed, wins};
use crate::coach::{Hint, PileCapture, Reason};
use crate::game::Names;
use crate::rules::Turn;
use crate::solver::{Outcome, Verdict};

/// The places that one player sows in: both rows, and their own tachi.
const CIRCUIT: u8 = 15;

/// `12 shells in S2, facing the empty N2`. A hole that is empty only later is left for [`how`].
pub(super) fn pile(capture: &PileCapture) -> String {
    let PileCapture { shells, pile, .. } = capture;
    let hole = capture.turn.last_pit();
    match capture.turn.before().shells(hole) {
        0 => format!("{shells} shells in {pile}, facing the empty {hole}"),
        _ => format!("{shells} shells in {pile}, facing {hole}"),
    }
}

/// `The 3 shells in N5 end exactly in N2`, or the relays that take them there.
fn route(turn: &Turn) -> String {
    let (first, relays) = (turn.laps()[0], &turn.laps()[1..]);
    let (from, last) = (first.from, place(first.last));
    let exactly = if relays.is_empty() { " exactly" } else { "" };
    let mut sentence = match first.shells {
        1 => format!("The shell in {from} ends in {last}"),
        many @ CIRCUIT.. => {
            format!("The {many} shells in {from} go right round, and end in {last}")
        }
        shells => format!("The {shells} shells in {from} end{exactly} in {last}"),
    };
    for (index, relay) in relays.iter().enumerate() {
        let verb = if index == 0 {
            ". A relay goes"
        } else {
            ", and another"
        };
        let round = if relay.shells >= CIRCUIT {
            " right round"
        } else {
            " on"
        };
        sentence += &format!("{verb}{round} to {}", place(relay.last));
    }
    sentence
}

/// How to count a reason's key turn, and what that comes to. A long one is left to be watched.
pub fn how(reason: &Reason, names: &Names) -> String {
    let turn = reason.key_turn();
    let (played, gain, last) = (turn.played(), turn.banked(), turn.last_pit());
    if !reason.is_countable() {
        return format!("{played} is too long to count, but it gains {gain}.");
    }
    let (route, name) = (route(turn), &names[played.player]);
    match (reason.capture(), still_needed(turn.before())) {
        (Some(capture), _) => {
            let emptied = match turn.before().shells(last) {
                0 => "",
                _ => ", which is empty by then",
            };
            let grown = match capture.captured - 1 {
                shells if shells == capture.shells => String::new(),
                shells => format!(" On the way, the pile grows to {shells}."),
            };
            format!("{route}{emptied}.{grown} In all, {played} gains {gain}.")
        }
        (None, Some(needed)) => format!("{route}. That gains {gain}, and {name} needs {needed}."),
        (None, None) => format!("{route}. That empties {name}'s row."),
    }
}

/// What a turn leaves for the other player, with the form of `leave` that the sentence needs.
pub(super) fn what_is_left(reason: &Reason, leave: &str, names: &Names) -> String {
    let name = &names[reason.key_turn().played().player];
    match reason.capture() {
        Some(reply) => format!("{leave} {}", pile(reply)),
        None => format!("{leave} {name} a hole that wins at once"),
    }
}

/// What a good turn would do and why, after a sentence that names it.
pub(super) fn merit(lead: String, turn: &Turn, why: Option<&Reason>, names: &Names) -> Vec<String> {
    let (gain, other) = (turn.banked(), &names[turn.played().player.other()]);
    let Some(reason) = why else {
        let (last, relays) = (place(turn.last_pit()), after_relays(turn));
        return vec![
            format!("{lead} It gains {gain}, and ends in {last}{relays}."),
            safety(turn, names),
        ];
    };
    let does = match reason {
        Reason::Win(_) => "It wins the game.".to_owned(),
        Reason::Capture(it) => format!("It captures the {}.", pile(it)),
        Reason::Saved { threat, .. } => {
            let PileCapture { shells, pile, .. } = threat;
            let danger = threat.turn.played();
            return vec![
                format!("{lead} It stops {other} capturing the {shells} shells in {pile}."),
                format!("The threat was {danger}. {}", how(reason, names)),
            ];
        }
        Reason::LeftOpen { turn: worse, .. } | Reason::AllowsWin { turn: worse, .. } => {
            let (bait, fault) = (worse.played(), what_is_left(reason, "leave", names));
            return vec![
                format!("{lead} It gains {gain}. {}", safety(turn, names)),
                format!("{bait} would gain {}, but {fault}.", worse.banked()),
            ];
        }
    };
    vec![format!("{lead} {does}"), how(reason, names)]
}

/// The most that a turn lets the other player gain, as far as anyone could count.
pub(super) fn safety(turn: &Turn, names: &Names) -> String {
    let other = &names[turn.played().player.other()];
    let Some(best) = replies(turn).max_by_key(|reply| (wins(reply), reply.banked())) else {
        return format!("{other} then has no turn.");
    };
    let at_most = |reply: &Turn| {
        let (most, played) = (reply.banked(), reply.played());
        format!("{other} can then gain at most {most}, with {played}.")
    };
    match short_replies(turn).max_by_key(Turn::banked) {
        _ if wins(&best) => format!("{other} can then win with {}.", best.played()),
        Some(short) if short.banked() < best.banked() => {
            format!("Within {COUNTABLE_RELAYS} relays, {}", at_most(&short))
        }
        short => at_most(&short.unwrap_or(best)),
    }
}

/// What to sow and what it does, and only then who can win.
pub fn hint(hint: Option<&Hint>, names: &Names) -> Vec<String> {
    let Some(hint) = hint else {
        return vec!["Nothing could be proven in time.".to_owned()];
    };
    let played = hint.turn.played();
    let other = &names[played.player.other()];
    let (advice, outlook) = match hint.verdict.outcome() {
        Some(Outcome::Win) => (
            format!("Sow {played}."),
            format!("You can then win, whatever {other} does."),
        ),
        Some(Outcome::Loss) => (
            format!("{played} is your best chance."),
            format!("To win, you need a slip from {other}."),
        ),
        None => (
            format!("Try {played}."),
            "This is an estimate, since no proof came in time.".to_owned(),
        ),
    };
    let mut sentences = merit(advice, &hint.turn, hint.reason.as_ref(), names);
    sentences.extend((!wins(&hint.turn)).then_some(outlook));
    sentences
}

/// A margin as people are told it: `6 shells to spare`, or `8 shells short`. Margins skip zero,
/// and these figures do not, so the cost between two holes is their sum or their difference.
pub fn spare_or_short(margin: i8) -> String {
    match margin {
        1 => "no shells to spare".to_owned(),
        2.. => format!("{} to spare", count(margin - 1, "shell")),
        _ => format!("{} short", count(margin.unsigned_abs(), "shell")),
    }
}

/// What a hole does with best play, to follow its name: `wins, with 6 shells to spare`.
pub fn verdict(verdict: Verdict) -> String {
    let outcome = match verdict {
        Verdict::Unknown => return "is unproven".to_owned(),
        Verdict::Estimate { lead, .. } => {
            let side = if lead < 0 { "behind" } else { "ahead" };
            let shells = count(lead.unsigned_abs(), "shell");
            return format!("is unproven, and by estimate ends {shells} {side}");
        }
        Verdict::Proven { outcome, .. } => outcome,
    };
    match (outcome, verdict.margin(), verdict.turns()) {
        (_, Some(1), _) => "just wins".to_owned(),
        (Outcome::Win, Some(margin), _) => format!("wins, with {}", spare_or_short(margin)),
        (Outcome::Loss, Some(margin), _) => format!("falls {}", spare_or_short(margin)),
        (Outcome::Win, None, Some(turns)) => format!("wins in {}", count(turns, "turn")),
        (Outcome::Loss, None, Some(turns)) => format!("loses in {}", count(turns, "turn")),
        (Outcome::Win, None, None) => "wins".to_owned(),
        (Outcome::Loss, None, None) => "loses".to_owned(),
    }
}
