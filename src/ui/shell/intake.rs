//! Gardens and poems that come from outside: imported, dropped or pasted.

use std::path::PathBuf;

use super::Workbench;
use super::departure::Departure;
use super::dialogs::Dialog;
use crate::exchange::{Imported, import, read_gardens};
use crate::project::{Entry, Place, Project};
use crate::store::MARKER;
use crate::textfile::{InputError, Source};
use crate::ui::outbox::Request;
use crate::words::counted;

impl Workbench {
    /// Imports files, asking first if that would replace anything.
    pub(super) fn import(&mut self, files: &[PathBuf]) -> Result<(), InputError> {
        let mut sources = Vec::new();
        for file in files {
            sources.push(Source::read_file(file)?);
        }
        let (project, imported) = import(&self.desk.session.project(), &sources)?;
        let replaced = imported.replaced();
        if replaced.is_empty() {
            self.take_import(project, &imported);
        } else {
            self.dialogs.push(Dialog::Replace { sources, replaced });
        }
        Ok(())
    }

    /// The import is worked out afresh, since a reload or a job may have changed the project while
    /// the question was up.
    pub(super) fn confirm_import(&mut self, sources: &[Source]) {
        match import(&self.desk.session.project(), sources) {
            Ok((project, imported)) => self.take_import(project, &imported),
            Err(error) => self.refuse_import(&error),
        }
    }

    fn take_import(&mut self, project: Project, imported: &Imported) {
        let before = self.desk.session.project();
        let added = project.sorted(|entry| before.get(entry.id).is_none());
        if let Some(first) = added.first() {
            self.desk.selected = Some(first.id);
        }
        self.desk.session.edit("Import", |now| *now = project);
        self.desk
            .outbox
            .say(format!("Imported: {}.", imported.summary()));
    }

    fn refuse_import(&mut self, error: &InputError) {
        self.desk
            .outbox
            .alert(format!("Nothing was imported. {error}"));
    }

    /// A project that is dropped on the window is opened, and anything else is imported.
    pub(super) fn take_dropped(&mut self, files: &[PathBuf]) {
        if let [only] = files
            && (only.is_dir() || only.ends_with(MARKER))
        {
            self.leave(Departure::Open(only.clone()));
        } else if let Err(error) = self.import(files) {
            self.refuse_import(&error);
        }
    }

    /// Pasted gardens are added as drafts, well formed or not, and never replace any.
    pub(super) fn paste(&mut self, text: &str) {
        let outbox = &mut self.desk.outbox;
        let entries = match pasted_gardens(text) {
            Ok(entries) => entries,
            Err(error) => {
                outbox.alert(format!("Nothing was pasted: {error}"));
                return;
            }
        };
        outbox.say(format!(
            "Pasted {} into Drafts.",
            counted(entries.len(), "garden")
        ));
        let session = &mut self.desk.session;
        let ids = session.edit("Paste", |project| project.add_all(entries, Place::Drafts));
        if let Some(&first) = ids.first() {
            outbox.request(Request::Edit(first));
        }
    }
}

fn pasted_gardens(text: &str) -> Result<Vec<Entry>, InputError> {
    let source = Source::pasted(text)?;
    let found = read_gardens(&source)?;
    Ok(found
        .into_iter()
        .map(|found| found.entry("Pasted garden"))
        .collect())
}
