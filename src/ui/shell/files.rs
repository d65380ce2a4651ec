//! Opening, saving, reloading and leaving, none of which may lose anything.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::dialogs::Dialog;
use super::path_prompt::{PathPrompt, Purpose};
use super::{Views, Workbench};
use crate::store::{Changes, Contents, Disk, RealDisk, Recovery, Store, StoreError, Unsaved};
use crate::ui::prefs::Recent;
use crate::words::counted;

/// Something that ends work on the open project.
#[derive(Clone, Debug)]
pub enum Departure {
    New,
    BuiltIn,
    /// Without a folder, one is asked for.
    Open(Option<PathBuf>),
    Quit,
}

impl Workbench {
    pub(super) fn load(&mut self, store: Store) {
        let known = self.desk.prefs.recent.clone();
        self.note_place();
        self.desk.load(store);
        self.views = Views::default();
        // Scroll positions and half-typed notes were about the other project.
        self.desk.ctx.data_mut(|data| data.clear());
        let recent = self
            .desk
            .store
            .root()
            .and_then(|root| self.desk.prefs.recall(root))
            .cloned()
            .unwrap_or_default();
        let project = self.desk.project();
        if let Some(entry) = recent.garden.and_then(|id| project.get(id)) {
            self.desk.selected = Some(entry.id);
            entry
                .world
                .into_iter()
                .for_each(|world| self.views.campaign.reveal(world));
        }
        if let Some(folder) = &recent.export_folder {
            self.views.export.set_folder(folder, &mut self.desk);
        }
        self.go(recent.view);
        self.note_place();
        // Starting where the designer left off, as most starts do, writes nothing.
        if self.desk.prefs.recent != known {
            self.save_prefs();
        }
    }

    fn note_place(&mut self) {
        if let Some(root) = self.desk.store.root().map(Path::to_owned) {
            let (garden, export_folder) = (
                self.desk.selected,
                self.views.export.folder().map(Path::to_owned),
            );
            self.desk.prefs.remember(Recent {
                root,
                view: self.tab,
                garden,
                export_folder,
            });
        }
    }

    pub(super) fn save_prefs(&mut self) {
        self.note_place();
        self.desk.prefs.save(self.launch.state.as_deref());
    }

    /// Departs, once any export is over and the designer has been asked about unsaved work.
    pub(super) fn leave(&mut self, departure: Departure) {
        if self.views.export.is_exporting() {
            self.desk.say("Finishing the export first…");
            self.after_export = Some(departure);
        } else if !self.desk.is_unsaved() {
            self.depart(departure);
        } else if !matches!(self.dialogs.last(), Some(Dialog::Unsaved(_))) {
            self.dialogs.push(Dialog::Unsaved(departure));
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::New => self.load(Store::default()),
            Departure::BuiltIn => self.load(Store::built_in()),
            Departure::Open(None) => self.ask_path(Purpose::Open),
            Departure::Open(Some(root)) => {
                self.desk.alert = self
                    .use_path(&Purpose::Open, &root)
                    .err()
                    .or(self.desk.alert.take())
            }
            Departure::Quit => {
                self.may_close = true;
                self.desk.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        self.dialogs.push(Dialog::Path(PathPrompt::new(
            purpose,
            &self.desk.ctx,
            self.launch.native_dialogs,
        )));
    }

    /// An error is shown in the prompt, which stays open.
    pub(super) fn use_path(&mut self, purpose: &Purpose, path: &Path) -> Result<(), String> {
        match purpose {
            Purpose::Open => Store::open(path)
                .map(|store| self.load(store))
                .map_err(|error| error.to_string()),
            Purpose::Import => self
                .import(&[path.to_owned()])
                .map_err(|error| error.to_string()),
            Purpose::SaveAs(then) => {
                let contents = self.desk.contents();
                self.desk
                    .store
                    .save_as(path, &contents, &mut RealDisk)
                    .map_err(|error| error.to_string())?;
                self.save_prefs();
                self.after_saving(then.clone());
                Ok(())
            }
            Purpose::Export => {
                self.views.export.set_folder(
                    &std::path::absolute(path).map_err(|error| error.to_string())?,
                    &mut self.desk,
                );
                self.save_prefs();
                Ok(())
            }
            Purpose::Figure(_, bytes) => {
                RealDisk
                    .replace(path, bytes)
                    .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
                self.desk.say(format!("Wrote {}", path.display()));
                Ok(())
            }
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>) {
        let contents = self.desk.contents();
        match self.desk.store.save(&contents, &mut RealDisk) {
            Ok(()) => self.after_saving(then),
            Err(StoreError::NoFolder) => self.ask_path(Purpose::SaveAs(then)),
            Err(error) => match (&error, self.desk.store.root().map(Store::open)) {
                (StoreError::ChangedOutside(_), Some(Ok(store))) => {
                    self.notice_outside_change(store)
                }
                _ => {
                    self.desk.alert = Some(format!(
                        "Not saved: {error}. Your work is still open here, and Save as can put it elsewhere."
                    ))
                }
            },
        }
    }

    fn after_saving(&mut self, then: Option<Departure>) {
        self.desk
            .alert
            .take_if(|alert| alert.starts_with("Not saved"));
        self.desk.say(format!(
            "Saved to {}",
            self.desk.store.root().unwrap_or(Path::new("")).display()
        ));
        if let Some(departure) = then {
            self.depart(departure);
        }
    }

    pub(super) fn notice_outside_change(&mut self, store: Store) {
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Outside(_)));
        if self.desk.is_unsaved() {
            let [mine, theirs] = [&self.desk.contents(), store.saved()]
                .map(|now| Changes::between(self.desk.store.saved(), now));
            self.dialogs
                .push(Dialog::Outside(mine.names(Some(&theirs))));
        } else {
            self.reload(store, false);
        }
    }

    /// Takes the files as they now are, as one undo step, with the unsaved edits on top if they are to be kept.
    pub(super) fn reload(&mut self, mut store: Store, keep_edits: bool) {
        store.succeed(&self.desk.store);
        let (old, mut mine) = (self.desk.store.saved(), self.desk.contents());
        if !keep_edits {
            // New candidates cannot be had back by undo, so they stay either way.
            mine.project = old.project.clone();
        }
        self.overlay(store, &Changes::between(old, &mine), "Reload from disk");
        self.desk
            .say("Reloaded the files that changed outside the workbench.");
    }

    fn overlay(&mut self, store: Store, changes: &Changes, step: &str) {
        match changes.applied_to(store.saved()) {
            Ok(Contents { project, pool }) => {
                self.desk.set_store(store);
                self.desk.pool = pool;
                self.desk.edit(step, |now| *now = project);
            }
            Err(error) => self.desk.alert = Some(error.to_string()),
        }
    }

    pub(super) fn recover(&mut self, file: Recovery, unsaved: &Unsaved) {
        let (store, warning) = match unsaved.root.as_deref().map(Store::open) {
            None => (Store::default(), None),
            Some(Ok(store)) => {
                let clashes = Some(unsaved.clashes(&store)).filter(|&clashes| clashes > 0);
                let warning = |clashes| {
                    format!(
                        "{} also changed on disk after the crash. \
                         Saving puts the recovered version there; Undo shows the one on disk.",
                        counted(clashes, "recovered file")
                    )
                };
                (store, clashes.map(warning))
            }
            // The gardens that were being edited are still worth having.
            Some(Err(error)) => (
                Store::default(),
                Some(format!(
                    "{error}. Only the parts that you had changed are recovered."
                )),
            ),
        };
        self.load(store.clone());
        self.overlay(store, &unsaved.changes, "Recover unsaved work");
        self.desk.selected = unsaved
            .changes
            .first_garden()
            .filter(|_| unsaved.root.is_some())
            .or(self.desk.selected);
        self.desk.alert = warning.or(self.desk.alert.take());
        self.safety.adopt(file);
        self.desk
            .say("Recovered. The work is unsaved until you save it.");
    }
}
