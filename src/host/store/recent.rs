//! Short lists of the latest matches, so that starting never has to list the folder.

use std::io;
use std::path::PathBuf;

use super::{Store, name};
use crate::host::files::read_bounded;
use crate::model::Origin;

const PLAYED: &str = "recent";
/// A list apart, so that no amount of exploring pushes a played match off the other.
const EXPLORED: &str = "recent-explored";
const LENGTH: usize = 8;

impl Store {
    /// The latest played matches, then the latest explored ones. Some may no longer exist.
    pub(in crate::host) fn recent(&self) -> [Vec<PathBuf>; 2] {
        [PLAYED, EXPLORED].map(|list| {
            let names = self.names_on(list);
            names.iter().flat_map(|name| self.path(name)).collect()
        })
    }

    pub(in crate::host) fn mark_as_latest(&self, name: &str, origin: Origin) -> io::Result<()> {
        let list = match origin {
            Origin::Played => PLAYED,
            Origin::Explored => EXPLORED,
            Origin::SetAside => return Ok(()),
        };
        if self.names_on(list).first().is_some_and(|top| top == name) {
            return Ok(());
        }
        self.update_shared(list, || {
            let mut names = self.names_on(list);
            names.retain(|other| other != name);
            names.insert(0, name.to_owned());
            names.truncate(LENGTH);
            names.join("\n") + "\n"
        })
    }

    fn names_on(&self, list: &str) -> Vec<String> {
        let path = self.path(list).ok();
        let bytes = path.and_then(|path| read_bounded(&path).ok());
        String::from_utf8_lossy(&bytes.unwrap_or_default())
            .split(|c: char| !c.is_ascii_graphic())
            .filter(|name| name::is_ours(name))
            .take(LENGTH)
            .map(str::to_owned)
            .collect()
    }
}
