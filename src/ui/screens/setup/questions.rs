//! The two questions that the set-up form may have to ask.

use super::SetupForm;
use crate::game::text::clean;
use crate::game::{Change, Edit, Name};
use crate::session::Action;
use crate::ui::command::Command;
use crate::ui::context::Context;
use crate::ui::screens::menu::{Item, Menu};
use crate::ui::text::{sentence_names, shorten};

const NAME_IN_QUESTION: u16 = 20;

impl SetupForm {
    /// Asked when the name that has been typed would end the match, and may only be a correction.
    pub(super) fn ask_if_correction(&self, cx: &Context) -> Option<Menu> {
        let (seat, text) = self.typed_name()?;
        let pair = cx.match_().pair();
        let plan = cx
            .session
            .plan(&[Edit::Person(seat, Name::new(seat, text))])
            .ok()?;
        let is_still_seated = self.draft.pair()[seat] == pair[seat];
        let can_rename = cx.session.allows(&Action::Rename(seat, text.to_owned()));
        if !is_still_seated || !can_rename || matches!(plan.change, Change::Same(_)) {
            return None;
        }
        let new = shorten(&clean(text), NAME_IN_QUESTION);
        let old = shorten(&pair.name(seat), NAME_IN_QUESTION);
        let answers = vec![
            Item::yes(Command::CorrectName, "Yes, correct the name"),
            Item::no(Some(Command::SeatNewcomer), "No, it is another player"),
        ];
        let question = format!("Is {new} the same person as {old}?");
        Some(Menu::question("Name", question, answers))
    }

    /// Asked on leaving, if someone has just been given a sliding head start and not the start.
    pub(super) fn offer_the_start(&self, cx: &Context) -> Option<Menu> {
        let favoured = self
            .draft
            .start_to_offer(&cx.session.setup(), &self.edits)?;
        let names = sentence_names(&self.draft.pair().names());
        let other = favoured.other();
        let answers = vec![
            Item::yes(Command::Starts(favoured), "Yes"),
            Item::no(
                Some(Command::Starts(other)),
                &format!("No, {} starts", names[other]),
            ),
        ];
        let question = format!(
            "Starting is an advantage too. Shall {} start every game?",
            names[favoured]
        );
        Some(Menu::question("Who starts", question, answers).suggesting_first())
    }
}
