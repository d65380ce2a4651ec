//! Asking for a path: the system's dialog if there is one, and always a field to type in.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use egui::{Context, Ui};
use rfd::{AsyncFileDialog, FileHandle};

use super::files::Departure;
use crate::ui::kit::widgets;
use crate::words::capitalised;

/// rfd says "cancelled" both for a Cancel and for a machine with no dialog, but no person cancels this fast.
const NO_DIALOG: Duration = Duration::from_millis(400);

pub enum Purpose {
    Open,
    /// With what to do once saved.
    SaveAs(Option<Departure>),
    Import,
    Export,
    /// A file's name and bytes.
    Figure(String, Vec<u8>),
}

pub enum Answer {
    Waiting,
    Cancelled,
    Path(PathBuf),
}

pub struct PathPrompt {
    pub purpose: Purpose,
    pub error: Option<String>,
    typed: String,
    native: Option<mpsc::Receiver<(Option<PathBuf>, Duration)>>,
    can_browse: bool,
}

impl PathPrompt {
    pub fn new(purpose: Purpose, ctx: &Context, native: bool) -> Self {
        let mut prompt = Self {
            purpose,
            error: None,
            typed: String::new(),
            native: None,
            can_browse: native,
        };
        if native {
            prompt.browse(ctx);
        }
        prompt
    }

    /// The title, the advice and the button.
    fn words(&self) -> (&'static str, &'static str, &'static str) {
        match self.purpose {
            Purpose::Open => (
                "Open a project",
                "The folder that holds gardens/ and poems/.",
                "Open",
            ),
            Purpose::SaveAs(_) => (
                "Save the project",
                "A new folder, or one that holds no project.",
                "Save here",
            ),
            Purpose::Import => (
                "Import",
                "campaign.json, proto_gardens.json, daily_gardens.json, samon-poems.json, or any file of gardens.",
                "Import",
            ),
            Purpose::Export => (
                "Export",
                "The folder for the game's files and the figures.",
                "Export here",
            ),
            Purpose::Figure(..) => (
                "Save the figure",
                "A file, or a folder to put it in.",
                "Save here",
            ),
        }
    }

    /// The dialog is started here, as macOS requires, and awaited on another thread.
    fn browse(&mut self, ctx: &Context) {
        let dialog = AsyncFileDialog::new().set_title(self.words().0);
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &self.purpose {
            Purpose::Import => Box::pin(dialog.pick_file()),
            Purpose::Figure(name, _) => Box::pin(dialog.set_file_name(name).save_file()),
            _ => Box::pin(dialog.set_can_create_directories(true).pick_folder()),
        };
        let ((sender, receiver), ctx, started) = (mpsc::channel(), ctx.clone(), Instant::now());
        std::thread::spawn(move || {
            _ = sender.send((
                pollster::block_on(choice).map(|file| file.path().to_owned()),
                started.elapsed(),
            ));
            ctx.request_repaint();
        });
        self.native = Some(receiver);
    }

    /// A figure replaces a file only on being asked twice. The system's dialog asks for itself.
    fn checked(&mut self, path: PathBuf) -> Answer {
        let Purpose::Figure(name, _) = &self.purpose else {
            return Answer::Path(path);
        };
        let path = if path.is_dir() { path.join(name) } else { path };
        let warning = Some(format!(
            "{} exists. Save again to replace it.",
            path.display()
        ));
        if path.exists() && std::mem::replace(&mut self.error, warning.clone()) != warning {
            Answer::Waiting
        } else {
            Answer::Path(path)
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Answer {
        if let Some((path, took)) = self
            .native
            .as_ref()
            .and_then(|native| native.try_recv().ok())
        {
            self.native = None;
            match path {
                Some(path) => {
                    self.typed = path.display().to_string();
                    return Answer::Path(path);
                }
                None if took < NO_DIALOG => self.can_browse = false,
                None if self.typed.is_empty() => return Answer::Cancelled,
                None => {}
            }
        }
        let (title, advice, action) = self.words();
        widgets::serif(ui, title, 24.0);
        widgets::note(
            ui,
            format!(
                "{advice} {}",
                if self.native.is_some() {
                    "Choose it in the system's dialog, or type its path."
                } else {
                    "Type its path."
                }
            ),
        );
        let field = ui
            .add(widgets::text_edit(&mut self.typed, "Path", 1))
            .accessible_name("Path");
        let mut confirmed = widgets::entered(ui, &field);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if let Some(error) = &self.error {
            widgets::alarm(ui, capitalised(error));
        }
        ui.add_space(8.0);
        let mut cancelled = false;
        ui.horizontal(|ui| {
            confirmed |= widgets::primary(ui, action, 110.0).clicked();
            if self.can_browse
                && self.native.is_none()
                && widgets::button(ui, "Browse…", 0.0).clicked()
            {
                self.browse(ui);
            }
            cancelled = widgets::button(ui, "Cancel", 0.0).clicked();
        });
        // File managers copy a path in quotes.
        let typed = self.typed.trim().trim_matches('"');
        let from_home = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        match (confirmed && !typed.is_empty(), cancelled) {
            (true, _) => self.checked(from_home.unwrap_or(typed.into())),
            (_, true) => Answer::Cancelled,
            _ => Answer::Waiting,
        }
    }
}
