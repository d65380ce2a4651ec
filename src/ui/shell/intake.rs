//! Gardens and poems that come from outside: imported, dropped or pasted.

use std::path::PathBuf;

use super::Workbench;
use super::dialogs::Dialog;
use super::files::Departure;
use crate::exchange::{Imported, import, read_gardens};
use crate::project::{Place, Project};
use crate::store::MARKER;
use crate::textfile::{InputError, Source};
use crate::ui::desk::Request;
use crate::words::counted;

impl Workbench {
    pub(super) fn import(&mut self, files: &[PathBuf]) -> Result<(), InputError> {
        let sources = files
            .iter()
            .map(|file| Source::read_file(file))
            .collect::<Result<Vec<_>, _>>()?;
        let (project, imported) = import(&self.desk.project(), &sources)?;
        match imported.replaced() {
            replaced if replaced.is_empty() => self.take_import(project, &imported),
            replaced => self.dialogs.push(Dialog::Replace(sources, replaced)),
        }
        Ok(())
    }

    /// It is worked out afresh, since a reload or a job may have changed the project while the question was up.
    pub(super) fn confirm_import(&mut self, sources: &[Source]) {
        match import(&self.desk.project(), sources) {
            Ok((project, imported)) => self.take_import(project, &imported),
            Err(error) => self.refuse_import(&error),
        }
    }

    fn take_import(&mut self, project: Project, imported: &Imported) {
        let before = self.desk.project();
        let first_new = project
            .sorted(|entry| before.get(entry.id).is_none())
            .first()
            .map(|entry| entry.id);
        self.desk.selected = first_new.or(self.desk.selected);
        self.desk.edit("Import", |now| *now = project);
        self.desk.say(format!("Imported: {}.", imported.summary()));
    }

    fn refuse_import(&mut self, error: &InputError) {
        self.desk.alert = Some(format!("Nothing was imported. {error}"));
    }

    /// A project is opened, and anything else imported.
    pub(super) fn take_dropped(&mut self, files: Vec<PathBuf>) {
        match files.as_slice() {
            [only] if only.is_dir() || only.ends_with(MARKER) => {
                self.leave(Departure::Open(Some(only.clone())))
            }
            files => self
                .import(files)
                .unwrap_or_else(|error| self.refuse_import(&error)),
        }
    }

    /// Pasted gardens are added as drafts, well formed or not, and never replace any.
    pub(super) fn paste(&mut self, text: &str) {
        let entries = Source::pasted(text).and_then(|source| {
            Ok(read_gardens(&source)?
                .into_iter()
                .map(|found| found.entry("Pasted garden"))
                .collect::<Vec<_>>())
        });
        match entries {
            Ok(entries) => {
                self.desk.say(format!(
                    "Pasted {} into Drafts.",
                    counted(entries.len(), "garden")
                ));
                let ids = self
                    .desk
                    .edit("Paste", |project| project.add_all(entries, Place::Drafts));
                if let Some(&id) = ids.first() {
                    self.desk.request(Request::Edit(id));
                }
            }
            Err(error) => self.desk.alert = Some(format!("Nothing was pasted: {error}")),
        }
    }
}
