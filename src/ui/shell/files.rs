//! Opening, saving, reloading and leaving, as the designer meets them. The [`Session`] does the
//! work, in a [`Chore`], and this file asks the questions and says what happened.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::Workbench;
use super::chores::Chore;
use super::departure::{Departure, Leaving};
use super::dialogs::Dialog;
use super::intake::Arrivals;
use super::path_prompt::{PathPrompt, Purpose};
use super::views::Views;
use crate::session::{Caveat, Recovered, SaveError, Saved, Session};
use crate::spreadsheet::Format;
use crate::store::{Recovery, Store, Unsaved};
use crate::ui::outbox::Alert;
use crate::ui::prefs::Recent;
use crate::words::listed;

const TOOK_BACK: &str = "A change to this project was cut short, and has been taken back.";

impl Workbench {
    /// Starts afresh on another project, where the designer last left it.
    pub(super) fn load(&mut self, session: Session) {
        let recent_before = self.prefs.recent.clone();
        self.note_place();

        self.desk.replace_session(session);
        self.views = Views::default();
        // Scroll positions and half-typed notes were about the other project.
        self.desk.ctx.data_mut(|data| data.clear());
        self.return_to_place();

        self.note_place();
        // Starting where the designer left off, as most starts do, writes nothing.
        if self.prefs.recent != recent_before {
            self.save_prefs();
        }
    }

    fn return_to_place(&mut self) {
        let root = self.desk.session.root();
        let recalled = root.and_then(|root| self.prefs.recall(root));
        let recent = recalled.cloned().unwrap_or_default();

        let project = self.desk.session.project();
        if let Some(entry) = recent.garden.and_then(|id| project.get(id)) {
            self.desk.selected = Some(entry.id);
            if let Some(world) = entry.world {
                self.views.campaign.reveal(world);
            }
        }
        if let Some(folder) = &recent.export_folder {
            self.views.set_export_folder(folder, &mut self.desk);
        }
        self.views.go(recent.view, &mut self.desk);
    }

    /// Notes in the preferences where the designer is in the open project.
    fn note_place(&mut self) {
        let Some(root) = self.desk.session.root() else {
            return;
        };
        self.prefs.remember(Recent {
            root: root.to_owned(),
            view: self.views.tab(),
            garden: self.desk.selected,
            export_folder: self.views.export.folder().map(Path::to_owned),
        });
    }

    pub(super) fn save_prefs(&mut self) {
        self.note_place();
        self.prefs.save(self.launch.state.as_deref());
    }

    /// Departs, once any writing is over and the designer has been asked about unsaved work.
    pub(super) fn leave(&mut self, departure: Departure) {
        if self.is_writing() {
            let is_exporting = self.is_exporting();
            if is_exporting {
                self.desk.outbox.say("Finishing the export first…");
            }
            self.leaving = Leaving::AfterWriting {
                departure,
                is_exporting,
            };
        } else if !self.desk.session.is_unsaved() {
            self.depart(departure);
        } else if !matches!(self.dialogs.last(), Some(Dialog::Unsaved(_))) {
            self.dialogs.push(Dialog::Unsaved(departure));
            // The window may have been closed from the task bar, with the question out of sight.
            self.desk
                .ctx
                .send_viewport_cmd(ViewportCommand::Minimized(false));
            self.desk.ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    /// Goes on with a departure that was waiting for an export or a save, if that has ended.
    pub(super) fn leave_if_writing_is_over(&mut self) {
        let Leaving::AfterWriting {
            departure,
            is_exporting,
        } = &self.leaving
        else {
            return;
        };
        if self.is_writing() {
            return;
        }
        let departure = departure.clone();
        // After a failure the window stays, to show it.
        let has_failed = *is_exporting && self.views.export.has_failed();
        self.leaving = Leaving::No;
        if !has_failed {
            self.leave(departure);
        }
    }

    /// Departs at once, whatever is unsaved.
    pub(super) fn depart(&mut self, departure: Departure) {
        // An import that is still being read was meant for the project that is being left.
        self.chores.stop();
        match departure {
            Departure::New => self.load(Session::new(Store::default().with_new_id())),
            Departure::BuiltIn => self.load(Session::new(Store::built_in().with_new_id())),
            Departure::Browse => self.ask_path(Purpose::Open),
            Departure::Open(root) => self.start(Chore::Open(root), None),
            Departure::Quit => {
                self.leaving = Leaving::Quitting;
                self.desk.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        let offered = self.written.offer(&purpose, self.desk.session.root());
        let mut prompt = PathPrompt::new(purpose, offered.as_deref());
        if self.launch.native_dialogs {
            prompt.browse();
        }
        self.dialogs.push(Dialog::Path(prompt));
    }

    /// Does what a path was asked for.
    pub(super) fn use_path(&mut self, prompt: PathPrompt, path: PathBuf) {
        let chore = match &prompt.purpose {
            Purpose::Open => Chore::Open(path),
            Purpose::Import => Chore::Import(Arrivals::Files(vec![path])),
            Purpose::SaveAs { then } => Chore::Save {
                into: Some(path),
                then: then.clone(),
            },
            Purpose::File(file) => Chore::WriteFile {
                path,
                file: file.clone(),
            },
            Purpose::Texts(kind, part) => {
                let Some(format) = Format::of_file(&path) else {
                    let reason = "its name must end in .xlsx or .csv".to_owned();
                    return self.refuse_path(Some(prompt), reason);
                };
                Chore::WriteTexts {
                    path,
                    format,
                    kind: *kind,
                    part: part.clone(),
                }
            }
            Purpose::Population => {
                let needs = self.desk.lend_to_lab();
                return self.views.lab.read_population(path, &needs);
            }
            Purpose::Export => {
                let folder = std::path::absolute(&path).unwrap_or(path);
                self.views.set_export_folder(&folder, &mut self.desk);
                return self.save_prefs();
            }
        };
        self.start(chore, Some(prompt));
    }

    /// Says why a path would not do: in the prompt that it came from, or else in the banner.
    pub(super) fn refuse_path(&mut self, prompt: Option<PathPrompt>, reason: String) {
        match prompt {
            Some(mut prompt) => {
                prompt.refuse(reason);
                self.dialogs.push(Dialog::Path(prompt));
            }
            None => self.desk.outbox.alert(reason),
        }
    }

    pub(super) fn wrote(&mut self, prompt: Option<PathPrompt>, path: &Path) {
        if let Some(prompt) = prompt {
            self.written.note(&prompt.purpose, path);
        }
        self.desk.outbox.say(format!("Wrote {}", path.display()));
    }

    pub(super) fn opened(&mut self, store: Store) {
        let took_back = store.took_back();
        self.load(Session::new(store));
        if took_back {
            self.desk.outbox.alert(TOOK_BACK);
        }
    }

    /// Saves, and if that works goes on to `then`.
    pub(super) fn save(&mut self, then: Option<Departure>) {
        self.start(Chore::Save { into: None, then }, None);
    }

    pub(super) fn saved(&mut self, saved: Saved, then: Option<Departure>) {
        let old_root = self.desk.session.root().map(Path::to_owned);
        self.desk.session.end_save(saved);
        self.safety.files_have_changed();
        if self.desk.session.root() != old_root.as_deref() {
            self.desk.tell_of_unread_files();
            self.save_prefs();
        }

        let outbox = &mut self.desk.outbox;
        outbox.take_down(|alert| matches!(alert, Alert::NotSaved(_)));
        if let Some(root) = self.desk.session.root() {
            outbox.say(format!("Saved to {}", root.display()));
        }
        match then {
            // Something was edited while the save ran.
            Some(departure) if self.desk.session.has_unsaved_edits() => self.leave(departure),
            Some(departure) => self.depart(departure),
            None => {}
        }
    }

    pub(super) fn not_saved(&mut self, error: SaveError, then: Option<Departure>) {
        match error {
            SaveError::NoFolder => self.ask_path(Purpose::SaveAs { then }),
            SaveError::Clashes => self
                .desk
                .outbox
                .say("Not saved yet. First choose, in the banner, which version to keep."),
            SaveError::ChangedOutside(on_disk) => {
                self.take_in(*on_disk);
                self.save(then);
            }
            SaveError::Failed(error) => self.desk.outbox.set_banner(Some(Alert::NotSaved(error))),
        }
    }

    /// Merges in the files that have changed on disk. Any clash then shows in its banner.
    pub(super) fn take_in(&mut self, on_disk: Store) {
        let unread_before = self.desk.session.store().unread().to_vec();
        let took_back = on_disk.took_back();
        let changed = self.desk.session.take_in(on_disk);
        self.was_typing_at_reload |= self.desk.ctx.text_edit_focused();
        self.safety.files_have_changed();
        if self.desk.session.store().unread() != unread_before {
            self.desk.tell_of_unread_files();
        }
        if took_back {
            self.desk.outbox.say(TOOK_BACK);
        } else if !changed.is_empty() {
            let names = listed(&changed, 3);
            self.desk
                .outbox
                .say(format!("Reloaded what changed on disk: {names}."));
        }
    }

    /// Starts the export that was asked for, now that the files have been read once more.
    pub(super) fn caught_up(&mut self, on_disk: Option<Store>) {
        if let Some(on_disk) = on_disk {
            self.take_in(on_disk);
        }
        self.views.export.start(&mut self.desk.lend_to_export());
    }

    /// Opens the work that an earlier window left in `file`.
    pub(super) fn recovered(&mut self, file: Recovery, unsaved: &Unsaved, recovered: Recovered) {
        self.load(recovered.session);
        if unsaved.root.is_none() {
            // All of a new project is "changed", so it opens at its beginning.
            self.desk.selected = None;
        } else if let Some(edited) = unsaved.changes.first_garden() {
            self.desk.selected = Some(edited);
        }
        if let Some(caveat) = &recovered.caveat {
            self.desk.outbox.alert(warning(caveat));
        }
        self.safety.adopt(file);
        self.desk
            .outbox
            .say("Recovered. The work is unsaved until you save it.");
    }
}

fn warning(caveat: &Caveat) -> String {
    match caveat {
        Caveat::FolderLost(error) => {
            format!("{error}. Only the parts that you had changed are recovered.")
        }
        Caveat::Unreadable(error) => error.to_string(),
    }
}
