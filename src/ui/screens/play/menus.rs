//! The pop-ups that the match opens, apart from its main menu.

use crate::game::{Name, Refusal, Setup};
use crate::session::Action;
use crate::ui::command::Command;
use crate::ui::context::Context;
use crate::ui::screens::menu::{Item, Menu};
use crate::ui::text::{sentence_names, shorten};
use crate::words;

const NAME_IN_LIST: u16 = 26;

pub fn learn() -> Menu {
    let items = vec![
        Item::new(Command::Puzzles, "puzzles"),
        Item::new(Command::Progress, "progress"),
        Item::new(Command::Tutorial, "tutorial"),
        Item::new(Command::Rules, "the rules"),
    ];
    Menu::new("Learn", items)
}

/// The set-ups on offer, and last of all the form, for anyone who is not among them.
pub fn players(setups: &[Setup]) -> Menu {
    let mut items = Vec::new();
    for (index, setup) in setups.iter().enumerate() {
        let label = words::setup_on_offer(setup, &sentence_names(&setup.pair().names()));
        items.push(Item::named(Command::SwitchTo(index), label));
    }
    items.push(Item::named(Command::SetUp, "Someone else".to_owned()));
    Menu::new("Who is playing?", items)
}

/// Asks who something is for. `reply` is given a place in `people`, or none for a guest.
pub fn whose(title: &'static str, people: &[Name], reply: fn(Option<usize>) -> Command) -> Menu {
    let mut items = Vec::new();
    for (index, name) in people.iter().enumerate() {
        items.push(Item::named(
            reply(Some(index)),
            shorten(name.as_str(), NAME_IN_LIST),
        ));
    }
    items.push(Item::named(reply(None), "A guest".to_owned()));
    Menu::new(title, items)
}

pub fn who_resigns(cx: &Context) -> Result<Menu, Refusal> {
    let player = cx.match_().at_keyboard();
    let names = cx.names();
    cx.session.check(&Action::Resign(player))?;
    let mut answers = vec![Item::yes(Command::Resigns(player), "Yes")];
    if cx.session.allows(&Action::Resign(player.other())) {
        let label = format!("No, {} does", names[player.other()]);
        answers.push(Item::new(Command::Resigns(player.other()), &label));
    }
    answers.push(Item::no(None, "No, play on"));
    let question = words::resign_question(&names[player]);
    Ok(Menu::question("Resign", question, answers))
}
