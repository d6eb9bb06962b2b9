//! `chonka progress`: each person's page, as lines or as JSON.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use crate::game::text::clean;
use crate::progress::{Chances, Form, Progress};
use crate::store::{Folder, Library};
use crate::words;

pub fn run(name: Option<&str>, json: bool, out: &mut dyn Write) -> Result<()> {
    let name = clean(name.unwrap_or_default());
    let library = Library::new(Folder::locate());
    if let Some(failure) = &library.listing().failure {
        return Err(failure.clone().into());
    }
    let pages = Progress::of_all_named(&name, &library);
    if json {
        let players: Value = pages.iter().map(page_json).collect();
        writeln!(out, "{}", json!({ "players": players }))?;
    } else if pages.is_empty() {
        writeln!(out, "{}", words::no_page(&name))?;
    } else {
        let text = |page| words::progress_page(page).join("\n");
        writeln!(
            out,
            "{}",
            pages.iter().map(text).collect::<Vec<_>>().join("\n\n")
        )?;
    }
    Ok(())
}

fn page_json(page: &Progress) -> Value {
    let [handful, relays, left_open] = page.skills.map(form_json);
    json!({
        "name": page.name.as_str(),
        "games": page.games,
        "skills": { "handful": handful, "relays": relays, "left_open": left_open },
    })
}

fn form_json(form: Form) -> Value {
    let span = |chances: Chances| json!({ "chances": chances.had, "taken": chances.taken });
    json!({ "recent": span(form.recent), "before": span(form.before) })
}
