//! Asking for a path: the system's dialog if there is one, and always a field to type in.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use egui::{Context, Ui};
use rfd::{AsyncFileDialog, FileHandle};

use super::departure::Departure;
use crate::project::Scope;
use crate::texts::Kind;
use crate::ui::kit::widgets;
use crate::ui::made_file::{FileKind, MadeFile};
use crate::words::capitalised;

/// rfd says "cancelled" both for a Cancel and for a machine with no dialog, but no person cancels
/// this fast.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

/// What a path is wanted for.
pub enum Purpose {
    Open,
    SaveAs {
        then: Option<Departure>,
    },
    Import,
    /// A file of gardens for the lab.
    Population,
    Export,
    File(MadeFile),
    /// A sheet of texts. It is made only afterwards, because its name says in what format.
    Texts(Kind, Option<Scope>),
}

/// What the prompt says for one purpose.
struct Wording<'a> {
    title: &'static str,
    advice: &'a str,
    button: &'static str,
}

impl<'a> Wording<'a> {
    fn of_saving(title: &'static str, advice: &'a str) -> Self {
        Self {
            title,
            advice,
            button: "Save here",
        }
    }
}

impl Purpose {
    /// The name to offer, if the path is of a file to write.
    fn file_name(&self) -> Option<String> {
        match self {
            Self::File(file) => Some(file.name.clone()),
            Self::Texts(kind, _) => Some(format!("{kind}.xlsx")),
            _ => None,
        }
    }

    fn wording(&self) -> Wording<'_> {
        match self {
            Self::Open => Wording {
                title: "Open a project",
                advice: "The folder that holds gardens/ and poems/.",
                button: "Open",
            },
            Self::SaveAs { .. } => Wording::of_saving(
                "Save the project",
                "A new folder, or one that holds no project.",
            ),
            Self::Import => Wording {
                title: "Import",
                advice: "A sheet of texts, a message or file with testers' reports, any file of \
                         gardens, or one of the game's files, such as campaign.json.",
                button: "Import",
            },
            Self::Population => Wording {
                title: "Gardens to study",
                advice: "Any file of gardens. The study keeps a copy of them.",
                button: "Study these",
            },
            Self::Export => Wording {
                title: "Export",
                advice: "The folder for the game's files and the figures.",
                button: "Export here",
            },
            Self::Texts(..) => Wording::of_saving(
                "Save the sheet",
                "A file that ends in .xlsx or .csv, or a folder to put it in. \
                         Import takes it back when it has been corrected.",
            ),
            Self::File(file) => match &file.kind {
                FileKind::Figure(..) => Wording::of_saving(
                    "Save the figure",
                    "A file that ends in .svg, .png or .pdf, or a folder to put it in.",
                ),
                FileKind::Booklet => {
                    Wording::of_saving("Save the booklet", "A file, or a folder to put it in.")
                }
                FileKind::Table => {
                    Wording::of_saving("Save the table", "A file, or a folder to put it in.")
                }
                FileKind::Page { contents } => Wording::of_saving("Save the page", contents),
            },
        }
    }
}

/// What the designer did with the prompt in this frame.
pub enum Answer {
    Waiting,
    Cancelled,
    Path(PathBuf),
}

/// The system's own file dialog.
enum SystemDialog {
    /// This machine has none, or the window was told not to use it.
    Missing,
    /// It is to be opened in the next frame.
    Wanted,
    Closed,
    Open(mpsc::Receiver<Choice>),
}

/// How the system's dialog ended.
struct Choice {
    path: Option<PathBuf>,
    took: Duration,
}

/// A dialog that asks for one path.
pub struct PathPrompt {
    pub purpose: Purpose,
    /// Why the last path would not do.
    error: Option<String>,
    /// The file that the designer has been warned would be replaced.
    warned_about: Option<PathBuf>,
    typed: String,
    system_dialog: SystemDialog,
}

impl PathPrompt {
    /// A prompt with only the field to type in.
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            error: None,
            warned_about: None,
            typed: String::new(),
            system_dialog: SystemDialog::Missing,
        }
    }

    /// Has the system's dialog opened too.
    pub fn browse(&mut self) {
        self.system_dialog = SystemDialog::Wanted;
    }

    /// The dialog is started on this thread, as macOS requires, and awaited on another.
    fn open_system_dialog(&mut self, ctx: &Context, window: &eframe::Frame) {
        // Without a parent it could open behind the window.
        let dialog = AsyncFileDialog::new()
            .set_title(self.purpose.wording().title)
            .set_parent(window);
        let picking: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &self.purpose
        {
            Purpose::Import => {
                let dialog = dialog
                    .add_filter(
                        "Gardens, poems, sheets and reports",
                        &[
                            "json", "jsonl", "txt", "md", "eml", "log", "xlsx", "csv", "tsv",
                        ],
                    )
                    .add_filter("All files", &["*"]);
                Box::pin(dialog.pick_file())
            }
            Purpose::Population => Box::pin(dialog.pick_file()),
            Purpose::File(file) => {
                // The filter is what makes Windows add the extension to a name that is typed.
                let extension = file.name.rsplit('.').next().unwrap_or_default();
                let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                Box::pin(dialog.set_file_name(&file.name).save_file())
            }
            Purpose::Texts(..) => {
                let dialog = dialog
                    .add_filter("XLSX", &["xlsx"])
                    .add_filter("CSV", &["csv"]);
                let name = self.purpose.file_name().unwrap_or_default();
                Box::pin(dialog.set_file_name(name).save_file())
            }
            _ => Box::pin(dialog.set_can_create_directories(true).pick_folder()),
        };
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let opened = Instant::now();
        std::thread::spawn(move || {
            let path = pollster::block_on(picking).map(|file| file.path().to_owned());
            let took = opened.elapsed();
            // The prompt may have been closed meanwhile.
            _ = sender.send(Choice { path, took });
            ctx.request_repaint();
        });
        self.system_dialog = SystemDialog::Open(receiver);
    }

    /// Shows why the last path would not do.
    pub fn refuse(&mut self, reason: String) {
        self.error = Some(reason);
        self.warned_about = None;
    }

    pub fn show(&mut self, ui: &mut Ui, window: &eframe::Frame) -> Answer {
        if matches!(self.system_dialog, SystemDialog::Wanted) {
            self.open_system_dialog(ui, window);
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
            if widgets::primary(ui, wording.button, 110.0).clicked() {
                confirmed = true;
            }
            let can_browse = matches!(self.system_dialog, SystemDialog::Closed);
            if can_browse && widgets::button(ui, "Browse…", 0.0).clicked() {
                self.browse();
                ui.request_repaint();
            }
            cancelled = widgets::button(ui, "Cancel", 0.0).clicked();
        });

        if confirmed && let Some(path) = typed_path(&self.typed) {
            self.confirm(path)
        } else if cancelled {
            Answer::Cancelled
        } else {
            Answer::Waiting
        }
    }

    /// An answer, if the system's dialog has just closed with one.
    fn hear_system_dialog(&mut self) -> Option<Answer> {
        let SystemDialog::Open(receiver) = &self.system_dialog else {
            return None;
        };
        let choice = receiver.try_recv().ok()?;
        self.system_dialog = SystemDialog::Closed;
        if let Some(path) = choice.path {
            self.typed = path.display().to_string();
            return Some(Answer::Path(path));
        }
        if choice.took < TOO_FAST_FOR_A_PERSON {
            self.system_dialog = SystemDialog::Missing;
        } else if self.typed.is_empty() {
            return Some(Answer::Cancelled);
        }
        None
    }

    /// A file is replaced only on being asked twice. The system's dialog asks for itself.
    fn confirm(&mut self, mut path: PathBuf) -> Answer {
        let Some(name) = self.purpose.file_name() else {
            return Answer::Path(path);
        };
        if path.is_dir() {
            path.push(&name);
        } else if path.extension().is_none() {
            // A phone opens a file by its ending.
            path.set_extension(Path::new(&name).extension().unwrap_or_default());
        }
        if !path.exists() || self.warned_about.as_ref() == Some(&path) {
            return Answer::Path(path);
        }
        self.error = Some(format!(
            "{} exists. Save again to replace it.",
            path.display()
        ));
        self.warned_about = Some(path);
        Answer::Waiting
    }
}

/// The path that some typed text stands for. `None` if nothing was typed.
fn typed_path(typed: &str) -> Option<PathBuf> {
    // File managers copy a path in quotes.
    let typed = typed.trim().trim_matches('"');
    if typed.is_empty() {
        return None;
    }
    if let Some(inside_home) = typed.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Some(home.join(inside_home));
    }
    Some(typed.into())
}
