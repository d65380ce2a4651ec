//! Opening, saving, reloading and leaving, as the designer meets them. The [`Session`] does the
//! work, and this file asks the questions and says what happened.

use std::error::Error;
use std::path::Path;

use egui::ViewportCommand;

use super::Workbench;
use super::departure::{Departure, Leaving};
use super::dialogs::Dialog;
use super::path_prompt::{PathPrompt, Purpose};
use super::views::Views;
use crate::session::{Caveat, SaveError, Session, UnsavedEdits};
use crate::store::{Disk, RealDisk, Recovery, Store, Unsaved};
use crate::ui::outbox::Alert;
use crate::ui::prefs::Recent;
use crate::words::counted;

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

    /// Departs, once any export is over and the designer has been asked about unsaved work.
    pub(super) fn leave(&mut self, departure: Departure) {
        if self.views.export.is_exporting() {
            self.desk.outbox.say("Finishing the export first…");
            self.leaving = Leaving::AfterExport(departure);
        } else if !self.desk.session.is_unsaved() {
            self.depart(departure);
        } else if !matches!(self.dialogs.last(), Some(Dialog::Unsaved(_))) {
            self.dialogs.push(Dialog::Unsaved(departure));
        }
    }

    /// Goes on with a departure that was waiting for the export, if that has ended.
    pub(super) fn leave_if_export_is_over(&mut self) {
        let Leaving::AfterExport(departure) = &self.leaving else {
            return;
        };
        if self.views.export.is_exporting() {
            return;
        }
        let departure = departure.clone();
        self.leaving = Leaving::No;
        // After a failure the window stays, to show it.
        if !self.views.export.has_failed() {
            self.leave(departure);
        }
    }

    /// Departs at once, whatever is unsaved.
    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::New => self.load(Session::new(Store::default())),
            Departure::BuiltIn => self.load(Session::new(Store::built_in())),
            Departure::Browse => self.ask_path(Purpose::Open),
            Departure::Open(root) => match Store::open(&root) {
                Ok(store) => self.load(Session::new(store)),
                Err(error) => self.desk.outbox.alert(error.to_string()),
            },
            Departure::Quit => {
                self.leaving = Leaving::Quitting;
                self.desk.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        let mut prompt = PathPrompt::new(purpose);
        if self.launch.native_dialogs {
            prompt.browse(&self.desk.ctx);
        }
        self.dialogs.push(Dialog::Path(prompt));
    }

    /// Does what a path was asked for. An error is shown in the prompt, which stays open.
    pub(super) fn use_path(
        &mut self,
        purpose: &Purpose,
        path: &Path,
    ) -> Result<(), Box<dyn Error>> {
        match purpose {
            Purpose::Open => self.load(Session::new(Store::open(path)?)),
            Purpose::Import => self.import(&[path.to_owned()])?,
            Purpose::SaveAs { then } => {
                self.desk.session.save_as(path, &mut RealDisk)?;
                self.save_prefs();
                self.after_saving(then.clone());
            }
            Purpose::Export => {
                let folder = std::path::absolute(path)?;
                self.views.set_export_folder(&folder, &mut self.desk);
                self.save_prefs();
            }
            Purpose::Figure(figure) => {
                if let Err(error) = RealDisk.replace(path, &figure.bytes) {
                    return Err(format!("cannot write {}: {error}", path.display()).into());
                }
                self.desk.outbox.say(format!("Wrote {}", path.display()));
            }
        }
        Ok(())
    }

    /// Saves, and if that works goes on to `then`.
    pub(super) fn save(&mut self, then: Option<Departure>) {
        match self.desk.session.save(&mut RealDisk) {
            Ok(()) => self.after_saving(then),
            Err(SaveError::NoFolder) => self.ask_path(Purpose::SaveAs { then }),
            Err(SaveError::ChangedOutside(on_disk)) => self.notice_outside_change(*on_disk),
            Err(SaveError::Failed(error)) => {
                self.desk.outbox.set_banner(Some(Alert::NotSaved(error)))
            }
        }
    }

    fn after_saving(&mut self, then: Option<Departure>) {
        let outbox = &mut self.desk.outbox;
        if matches!(outbox.banner(), Some(Alert::NotSaved(_))) {
            outbox.set_banner(None);
        }
        if let Some(root) = self.desk.session.root() {
            outbox.say(format!("Saved to {}", root.display()));
        }
        if let Some(departure) = then {
            self.depart(departure);
        }
    }

    /// Reloads files that have changed on disk, or asks first if there is unsaved work.
    pub(super) fn notice_outside_change(&mut self, on_disk: Store) {
        // A question about an earlier change is out of date.
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Outside { .. }));
        if self.desk.session.is_unsaved() {
            let clashes = self.desk.session.clashes_with(&on_disk);
            self.dialogs.push(Dialog::Outside { clashes });
        } else {
            self.reload(on_disk, UnsavedEdits::Drop);
        }
    }

    pub(super) fn reload(&mut self, on_disk: Store, edits: UnsavedEdits) {
        match self.desk.session.reload(on_disk, edits) {
            Ok(()) => self.desk.files_were_read(),
            Err(error) => self.desk.outbox.alert(error.to_string()),
        }
        self.desk
            .outbox
            .say("Reloaded the files that changed outside the workbench.");
    }

    /// Opens the work that an earlier window left in `file`.
    pub(super) fn recover(&mut self, file: Recovery, unsaved: &Unsaved) {
        let recovered = Session::recover(unsaved);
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
        Caveat::ChangedOnDisk(files) => format!(
            "{} also changed on disk after the crash. \
             Saving puts the recovered version there; Undo shows the one on disk.",
            counted(*files, "recovered file")
        ),
        Caveat::FolderLost(error) => {
            format!("{error}. Only the parts that you had changed are recovered.")
        }
        Caveat::Unreadable(error) => error.to_string(),
    }
}
