//! The keys of the match, which of them matter in each phase, and the screens that they open.

use super::Play;
use crate::coach::{PastGame, Practice};
use crate::game::{Phase, Refusal};
use crate::session::Action;
use crate::store;
use crate::ui::command::Binding;
use crate::ui::command::Command::{self, *};
use crate::ui::context::Context;
use crate::ui::screens::cursor::Cursor;
use crate::ui::screens::menu::{Item, Menu};
use crate::ui::screens::{self, Handled, PracticeScreen, ReviewScreen, STAY, SetupForm, open};
use crate::words;

/// In the order of the footer and the menu.
pub fn of(play: &Play, cx: &Context) -> Vec<Binding> {
    let (session, match_) = (&cx.session, cx.match_());
    let phase = Some(match_.phase()).filter(|_| !session.is_offering());
    let is_turn = matches!(phase, Some(Phase::Turn(_)));
    let is_over = matches!(phase, Some(Phase::Won(_)));
    let is_new = phase.is_some() && !is_over && !match_.has_history();
    let can_sow = session.allows(&Action::Hint);
    let can_undo = session.allows(&Action::Undo);
    let can_redo = session.allows(&Action::Redo);
    let can_resign = session.allows(&Action::Resign(match_.at_keyboard()));
    let has_hint = play.hint(cx).is_some();
    let has_turn = !match_.game().entries().is_empty();
    let last_game = match_.last_played().map(|index| match_.game_at(index));
    let has_result = last_game.is_some_and(|game| game.winner().is_some());
    let next = if match_.can_go_on() {
        "next game"
    } else {
        "new match"
    };
    let preview = match session.settings().previews[match_.at_keyboard()] {
        store::Preview::WholeTurn => "less preview",
        store::Preview::FirstHandful => "no preview",
        store::Preview::Off => "full preview",
    };

    let mut bindings = match phase {
        None => vec![Confirm.in_footer("choose"), Left.in_footer("move")],
        Some(Phase::Direction(_)) => vec![Confirm.in_footer("begin"), Left.in_footer("direction")],
        Some(Phase::Turn(_)) => vec![Confirm.unlisted()],
        Some(Phase::Won(_)) => vec![Confirm.in_footer(next).when(play.hold.is_zero())],
    };
    bindings.extend(Cursor::bindings(can_sow, "preview"));
    if let Some(hint) = play.found_hint(cx) {
        bindings.push(Again.in_footer(format!("watch {}", hint.turn.played())));
        bindings.push(BestPlay.in_footer("watch best play"));
    }
    bindings.extend([
        Review.offered("review", is_over).when(has_result),
        Preview.in_footer(preview).when(can_sow && !has_hint),
        Undo.offered("undo", is_turn || is_over).when(can_undo),
        Redo.offered("redo", is_turn).when(can_redo),
        Hint.in_footer("hint").when(can_sow && !has_hint),
        Again
            .in_menu("watch the last turn")
            .when(has_turn && !has_hint),
        Replay.in_menu("replay the game").when(last_game.is_some()),
        Resign.in_menu("resign").when(can_resign),
        SetUp.in_menu("players and set-up").when(phase.is_some()),
    ]);
    // Once there are turns to lose, a stray key must not unseat anyone.
    if is_new {
        bindings.push(match session.setup().is_level_game_for_two() {
            true => Opponent.offered("play the computer", !is_turn),
            false => Opponent.offered("two people, no head start", !is_turn),
        });
        bindings.push(SwapSeats.in_menu("swap seats"));
        bindings.push(DrawStarter.in_menu("draw for who starts"));
    }
    bindings.extend(is_over.then(|| Copy.in_menu("copy the game")));
    bindings.extend(phase.is_none().then(|| Yes.unlisted()));
    bindings.extend([
        NewMatch.in_menu("new match").when(!is_new),
        Matches.in_menu("saved matches and standings"),
        Puzzles.in_menu("puzzles"),
        Tutorial.in_menu("tutorial"),
        Rules.in_menu("the rules"),
        Quit.in_menu("quit"),
        Back.in_footer("menu"),
        Up.unlisted(),
        Down.unlisted(),
    ]);
    bindings
}

pub fn open_screen(command: Command, cx: &mut Context) -> Handled {
    match command {
        Rules => open(screens::Help::new("The rules", words::rulebook())),
        Resign => open(ask_who_resigns(cx)?),
        SetUp if cx.session.is_offering() => Err(Refusal::OfferIsOpen),
        SetUp => open(SetupForm::new(cx)),
        Matches => open(screens::Matches::new(cx)),
        Replay => open(screens::Replay::new(PastGame::latest(cx.match_())?)),
        Review => open(ReviewScreen::new(PastGame::latest(cx.match_())?)),
        Tutorial => open(PracticeScreen::new(Practice::tutorial(0))),
        Puzzles => {
            let puzzles = Practice::puzzles(&mut cx.session, None, None);
            open(PracticeScreen::new(puzzles))
        }
        _ => STAY,
    }
}

fn ask_who_resigns(cx: &Context) -> Result<Menu, Refusal> {
    let (player, names) = (cx.match_().at_keyboard(), cx.names());
    cx.session.check(&Action::Resign(player))?;
    let mut answers = vec![Item::new(Yes, "Yes", Some(Resigns(player)))];
    if cx.session.allows(&Action::Resign(player.other())) {
        let label = format!("No, {} does", names[player.other()]);
        answers.push(Item::new(Other, &label, Some(Resigns(player.other()))));
    }
    answers.push(Item::new(No, "No, play on", None));
    let question = words::resign_question(&names[player]);
    Ok(Menu::question("Resign", question, answers))
}
