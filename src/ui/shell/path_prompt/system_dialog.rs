//! The system's own file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::Purpose;

/// rfd says "cancelled" both for a Cancel and for a machine with no dialog, but no person cancels
/// this fast.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

pub enum SystemDialog {
    /// This machine has none, or the window was told not to use it.
    Missing,
    /// It is to be opened in the next frame.
    Wanted,
    Closed,
    Open(mpsc::Receiver<Choice>),
}

/// How the system's dialog ended.
pub struct Choice {
    /// `None` if it was cancelled.
    pub path: Option<PathBuf>,
    took: Duration,
}

impl SystemDialog {
    /// The dialog is started on this thread, as macOS requires, and awaited on another.
    pub fn open(
        ctx: &Context,
        window: &eframe::Frame,
        purpose: &Purpose,
        folder: Option<&Path>,
    ) -> Self {
        // Without a parent it could open behind the window.
        let mut dialog = AsyncFileDialog::new()
            .set_title(purpose.wording().title)
            .set_parent(window);
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let picking: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match purpose {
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
                let name = purpose.file_name().unwrap_or_default();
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
        Self::Open(receiver)
    }

    /// What the designer did, if they have just closed the dialog.
    pub fn hear(&mut self) -> Option<Choice> {
        let Self::Open(receiver) = self else {
            return None;
        };
        let choice = receiver.try_recv().ok()?;
        if choice.path.is_none() && choice.took < TOO_FAST_FOR_A_PERSON {
            *self = Self::Missing;
            return None;
        }
        *self = Self::Closed;
        Some(choice)
    }
}
