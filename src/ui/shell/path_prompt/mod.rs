//! Asking for a path: the system's dialog if there is one, and always a field to type in.

mod field;
mod purpose;
mod system_dialog;
mod written;

use std::path::{Path, PathBuf};

use egui::Ui;
use field::PathField;
pub use purpose::Purpose;
use system_dialog::SystemDialog;
pub use written::Written;

use crate::ui::kit::widgets;
use crate::words::capitalised;

/// What the designer did with the prompt in this frame.
pub enum Answer {
    Waiting,
    Cancelled,
    Path(PathBuf),
}

/// A dialog that asks for one path.
pub struct PathPrompt {
    pub purpose: Purpose,
    /// Why the last path would not do.
    error: Option<String>,
    /// The file that the designer has been warned would be replaced.
    warned_about: Option<PathBuf>,
    /// The folder of the path that was offered.
    folder: Option<PathBuf>,
    field: PathField,
    system_dialog: SystemDialog,
}

impl PathPrompt {
    /// A prompt with only the field to type in, which starts with the `offered` path.
    pub fn new(purpose: Purpose, offered: Option<&Path>) -> Self {
        Self {
            purpose,
            error: None,
            warned_about: None,
            folder: offered.and_then(Path::parent).map(Path::to_owned),
            field: PathField::new(offered),
            system_dialog: SystemDialog::Missing,
        }
    }

    /// Has the system's dialog opened too.
    pub fn browse(&mut self) {
        self.system_dialog = SystemDialog::Wanted;
    }

    /// Shows why the last path would not do.
    pub fn refuse(&mut self, reason: String) {
        self.error = Some(reason);
        self.warned_about = None;
    }

    pub fn show(&mut self, ui: &mut Ui, window: &eframe::Frame) -> Answer {
        if matches!(self.system_dialog, SystemDialog::Wanted) {
            let folder = self.folder.as_deref();
            self.system_dialog = SystemDialog::open(ui, window, &self.purpose, folder);
        }
        if let Some(answer) = self.hear_system_dialog() {
            return answer;
        }

        let wording = self.purpose.wording();
        let how = match self.system_dialog {
            SystemDialog::Wanted | SystemDialog::Open(_) => {
                "Choose it in the system's dialog, or type its path."
            }
            SystemDialog::Missing | SystemDialog::Closed => "Type its path.",
        };
        widgets::serif(ui, wording.title, 24.0);
        widgets::note(ui, format!("{} {how}", wording.advice));
        let button = wording.button;

        let mut confirmed = self.field.show(ui);
        if self.field.is_relative()
            && let Some(path) = self.path()
        {
            widgets::note(ui, format!("That is {}", path.display()));
        }
        if let Some(error) = &self.error {
            widgets::alarm(ui, capitalised(error));
        }

        ui.add_space(8.0);
        let mut cancelled = false;
        ui.horizontal(|ui| {
            if widgets::primary(ui, button, 110.0).clicked() {
                confirmed = true;
            }
            let can_browse = matches!(self.system_dialog, SystemDialog::Closed);
            if can_browse && widgets::button(ui, "Browse…", 0.0).clicked() {
                self.browse();
                ui.request_repaint();
            }
            cancelled = widgets::button(ui, "Cancel", 0.0).clicked();
        });

        if confirmed && let Some(path) = self.path() {
            self.confirm(path)
        } else if cancelled {
            Answer::Cancelled
        } else {
            Answer::Waiting
        }
    }

    /// An answer, if the system's dialog has just closed with one.
    fn hear_system_dialog(&mut self) -> Option<Answer> {
        let choice = self.system_dialog.hear()?;
        if let Some(path) = choice.path {
            self.field.set(&path);
            return Some(Answer::Path(path));
        }
        // Someone who has begun to type is only putting the system's dialog away.
        if self.field.has_typing() {
            return None;
        }
        Some(Answer::Cancelled)
    }

    /// The full path that the field stands for. `None` if it is empty.
    fn path(&self) -> Option<PathBuf> {
        let Some(name) = self.purpose.file_name() else {
            return self.field.path(None);
        };
        let mut path = self.field.path(self.folder.as_deref())?;
        if path.is_dir() {
            path.push(&name);
        } else if path.extension().is_none() {
            // A phone opens a file by its ending.
            path.set_extension(Path::new(&name).extension().unwrap_or_default());
        }
        Some(path)
    }

    /// A file is replaced only on being asked twice. The system's dialog asks for itself.
    fn confirm(&mut self, path: PathBuf) -> Answer {
        let would_replace = self.purpose.file_name().is_some() && path.exists();
        if !would_replace || self.warned_about.as_ref() == Some(&path) {
            return Answer::Path(path);
        }
        let mut warning = format!("{} exists. Save again to replace it.", path.display());
        if matches!(self.purpose, Purpose::Texts(..)) {
            warning += " Any corrections in it that you have not imported would be lost.";
        }
        self.error = Some(warning);
        self.warned_about = Some(path);
        Answer::Waiting
    }
}
