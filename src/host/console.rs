//! Standard input and output, for the plain face.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::signals::{self, Signal};
use super::{Autosave, think};
use crate::plain::{Console, Plain};
use crate::series::Snapshot;
use crate::settings::Settings;
use crate::solver::{Answer, Job};

/// No command is near this long. The rest of such a line is read and dropped.
const MAX_LINE: u64 = 1024;

#[derive(Clone)]
struct Standard(Arc<Mutex<Autosave>>);

impl Standard {
    fn autosave(&self) -> MutexGuard<'_, Autosave> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Console for Standard {
    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        let length = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)?;
        if length as u64 == MAX_LINE && line.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
            // The mark keeps the start of a long line from passing as a command.
            line.extend(b"...");
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }

    fn save(&mut self, snapshot: Snapshot) -> Option<String> {
        super::screen::save(&mut self.autosave(), snapshot)
    }

    fn save_settings(&mut self, settings: &Settings) {
        self.autosave().save_settings(settings);
    }

    fn think(&mut self, job: &Job) -> Answer {
        think(job)
    }
}

pub fn run_plain(plain: Plain, autosave: Autosave) -> io::Result<()> {
    let mut console = Standard(Arc::new(Mutex::new(autosave)));
    let on_signal = console.clone();
    signals::watch(false, move |signal| {
        if let Signal::Exit(code) = signal {
            let mut autosave = on_signal.autosave();
            autosave.finish();
            std::process::exit(code.into());
        }
    })?;
    let result = plain.run(&mut console);
    console.autosave().finish();
    result
}
