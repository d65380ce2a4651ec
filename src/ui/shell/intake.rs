//! Gardens, poems, sheets and reports that come from outside: imported, dropped or pasted.

use std::path::PathBuf;
use std::sync::Arc;

use super::Workbench;
use super::chores::Chore;
use super::departure::Departure;
use super::dialogs::Dialog;
use crate::exchange::{Delivery, Imported, Post, import, read_gardens};
use crate::project::{Entry, Holder, Pairing, Place, Project};
use crate::store::MARKER;
use crate::textfile::{InputError, Source};
use crate::texts::Sheet;
use crate::ui::commands::Screen;
use crate::ui::outbox::{Alert, Request};
use crate::words::{capitalised, counted, excerpt, listed};

/// What is to be imported.
pub enum Arrivals {
    Files(Vec<PathBuf>),
    /// Files that have been read, and whose replacements the designer has agreed to.
    Agreed {
        sources: Vec<Source>,
        replaced: Vec<String>,
    },
}

/// An import that has been worked out, and not yet made.
pub struct WorkedOut {
    sources: Vec<Source>,
    before: Arc<Project>,
    after: Project,
    imported: Imported,
    /// The reports in the files, which replace nothing of the designer's and so need no asking.
    post: Post,
    /// The sheets of texts, which have a preview of their own.
    sheets: Vec<Sheet>,
    /// Whether it would replace something that the designer has not been asked about.
    must_ask: bool,
}

impl Arrivals {
    pub fn work_out(self, before: Arc<Project>) -> Result<WorkedOut, InputError> {
        let (delivery, agreed) = match self {
            Self::Files(files) => (Delivery::read(&files)?, Vec::new()),
            Self::Agreed { sources, replaced } => {
                let delivery = Delivery {
                    sources,
                    ..Delivery::default()
                };
                (delivery, replaced)
            }
        };
        let Delivery {
            sources,
            sheets,
            post,
        } = delivery;
        let (after, imported) = import(&before, &sources)?;
        let replaced = imported.replaced();
        Ok(WorkedOut {
            must_ask: !replaced.is_empty() && replaced != agreed,
            sources,
            before,
            after,
            imported,
            post,
            sheets,
        })
    }
}

impl WorkedOut {
    pub fn replaced(&self) -> Vec<String> {
        self.imported.replaced()
    }
}

impl Workbench {
    /// Makes an import, asking first if that would replace anything.
    pub(super) fn import_is_worked_out(&mut self, mut worked_out: WorkedOut) {
        self.take_post(std::mem::take(&mut worked_out.post), &worked_out.after);
        let sheets = std::mem::take(&mut worked_out.sheets);
        if worked_out.must_ask {
            self.dialogs.push(Dialog::Replace(Box::new(worked_out)));
        } else if !worked_out.sources.is_empty() {
            self.take_import(worked_out);
        }
        self.take_sheets(sheets);
    }

    fn take_sheets(&mut self, sheets: Vec<Sheet>) {
        if !sheets.is_empty() {
            self.start(Chore::Compare(sheets), None);
        }
    }

    pub(super) fn take_import(&mut self, worked_out: WorkedOut) {
        let WorkedOut {
            sources,
            before,
            after,
            imported,
            ..
        } = worked_out;
        // An edit, a reload or a job may have changed the project since, and must not be lost.
        if !Arc::ptr_eq(&before, &self.desk.session.project()) {
            let replaced = imported.replaced();
            return self.start(Chore::Import(Arrivals::Agreed { sources, replaced }), None);
        }

        let added = after.sorted(|entry| before.get(entry.id).is_none());
        if let Some(first) = added.first() {
            self.desk.selected = Some(first.id);
        }
        self.desk.session.edit("Import", |now| *now = after);
        let mut words = format!("Imported: {}.", imported.summary());
        if let Some(review) = imported.review() {
            words += &format!(" {}.", capitalised(&review));
        }
        self.desk.outbox.say(words);
    }

    /// Keeps the reports that are about `project`, and goes to see them.
    fn take_post(&mut self, post: Post, project: &Project) {
        if post.is_empty() {
            return;
        }
        let desk = &mut self.desk;
        let sorted = post.deliver(project, |received| desk.session.add_report(received));
        desk.outbox.say(format!("{}.", sorted.summary()));
        if !sorted.faults.is_empty() {
            let faults: Vec<String> = sorted.faults.iter().map(ToString::to_string).collect();
            desk.outbox
                .set_banner(Some(Alert::NotKept(listed(&faults, 3))));
        } else {
            desk.outbox
                .take_down(|alert| matches!(alert, Alert::NotKept(_)));
        }
        if sorted.has_kept_any() {
            self.views.go(Screen::PlayTests, desk);
        }
    }

    /// A project that is dropped on the window is opened, and anything else is imported.
    pub(super) fn take_dropped(&mut self, files: Vec<PathBuf>) {
        if let [only] = &files[..]
            && (only.is_dir() || only.ends_with(MARKER))
        {
            self.leave(Departure::Open(only.clone()));
        } else {
            self.start(Chore::Import(Arrivals::Files(files)), None);
        }
    }

    /// Makes the pairings that were chosen for the gardens without a poem.
    pub(super) fn give_poems(&mut self, pairings: Vec<(Holder, Pairing)>) {
        let session = &mut self.desk.session;
        let given = session.edit("Fill the empty ones", |project| {
            project.give_poems(pairings)
        });
        let rest = match session.project().why_poems_are_lacking() {
            Some(reason) => capitalised(&reason),
            None => "Existing pairings were left alone".to_owned(),
        };
        let poems = counted(given, "poem");
        self.desk.outbox.say(format!("Gave {poems}. {rest}."));
    }

    pub(super) fn take_pasted(&mut self, pasted: Result<Pasted, InputError>) {
        let outbox = &mut self.desk.outbox;
        let Pasted {
            gardens,
            sheets,
            post,
        } = match pasted {
            Ok(pasted) => pasted,
            Err(error) => return outbox.set_banner(Some(Alert::NotPasted(error))),
        };
        outbox.take_down(|alert| matches!(alert, Alert::NotPasted(_)));
        if !gardens.is_empty() {
            self.add_pasted(gardens);
        }
        self.take_post(post, &self.desk.session.project());
        self.take_sheets(sheets);
    }

    /// Pasted gardens are added as drafts, well formed or not, and never replace any.
    fn add_pasted(&mut self, entries: Vec<Entry>) {
        let outbox = &mut self.desk.outbox;
        let session = &mut self.desk.session;
        let ids = session.edit("Paste", |project| project.add_all(entries, Place::Drafts));

        // A name that was taken has gained a number.
        let project = session.project();
        let pasted = ids.iter().filter_map(|&id| project.get(id));
        let names: Vec<String> = pasted
            .map(|entry| format!("“{}”", excerpt(&entry.name)))
            .collect();
        let gardens = counted(ids.len(), "garden");
        outbox.say(format!(
            "Pasted {gardens} into Drafts, as {}.",
            listed(&names, 3)
        ));
        if let Some(&first) = ids.first() {
            outbox.request(Request::Edit(first));
        }
    }
}

/// What the clipboard held.
pub struct Pasted {
    gardens: Vec<Entry>,
    sheets: Vec<Sheet>,
    post: Post,
}

impl Pasted {
    pub fn read(text: &str) -> Result<Self, InputError> {
        let Delivery {
            sources,
            sheets,
            post,
        } = Delivery::of(vec![Source::pasted(text)?])?;
        let mut gardens = Vec::new();
        for source in &sources {
            let found = read_gardens(source)?.into_iter();
            gardens.extend(found.map(|found| found.entry("Pasted garden")));
        }
        Ok(Self {
            gardens,
            sheets,
            post,
        })
    }
}
