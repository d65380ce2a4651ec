//! The questions that stop everything else until they are answered.

use egui::{Context, Frame, Id, Key, Margin, Modal, Ui};

use super::files::Departure;
use super::palette::CommandPalette;
use super::path_prompt::{Answer, PathPrompt};
use super::{Workbench, guide, help};
use crate::store::{Recovery, Store, Unsaved};
use crate::textfile::Source;
use crate::ui::desk::Request;
use crate::ui::kit::widgets;
use crate::words::{counted, excerpt};

pub enum Dialog {
    Unsaved(Departure),
    Path(PathPrompt),
    /// Files to import, and what they would replace.
    Replace(Vec<Source>, Vec<String>),
    /// With what was changed both here and there.
    Outside(Vec<String>),
    Recover(Recovery, Unsaved),
    Palette(CommandPalette),
    Shortcuts,
    Guide,
    About,
}

fn listed(names: &[String]) -> String {
    const FIRST: usize = 6;
    let more = if names.len() > FIRST {
        format!(" and {} more", names.len() - FIRST)
    } else {
        String::new()
    };
    names
        .iter()
        .take(FIRST)
        .map(|name| excerpt(name))
        .collect::<Vec<_>>()
        .join(", ")
        + &more
}

/// Returns the index of the answer clicked. The first is the safe one.
fn ask(ui: &mut Ui, title: &str, body: &str, answers: &[&str]) -> Option<usize> {
    widgets::serif(ui, title, 24.0);
    ui.label(body);
    ui.add_space(10.0);
    let row = ui.horizontal(|ui| {
        let buttons = answers.iter().enumerate().map(|(index, answer)| {
            if index == 0 {
                widgets::primary(ui, answer, 90.0)
            } else {
                widgets::button(ui, answer, 0.0)
            }
        });
        buttons.collect::<Vec<_>>()
    });
    if ui.memory(|memory| memory.focused().is_none()) {
        row.inner[0].request_focus();
    }
    row.inner.iter().position(egui::Response::clicked)
}

impl Workbench {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = self.dialogs.pop() else {
            return;
        };
        let (depth, kind) = (self.dialogs.len(), std::mem::discriminant(&dialog));
        let width = if matches!(dialog, Dialog::Shortcuts | Dialog::Guide) {
            900.0
        } else {
            500.0
        };
        let frame = Frame::popup(&ctx.global_style()).inner_margin(Margin::same(24));
        let escaped = ctx.input(|input| input.key_pressed(Key::Escape))
            && !matches!(dialog, Dialog::Outside(_));
        let shown = Modal::new(Id::unique(kind))
            .frame(frame)
            .backdrop_color(egui::Color32::from_black_alpha(70))
            .show(ctx, |ui| {
                ui.set_width(width);
                self.converse(ui, dialog)
            });
        match shown.inner.filter(|_| !escaped) {
            Some(dialog) => self.dialogs.insert(depth.min(self.dialogs.len()), dialog),
            None => ctx.request_repaint(),
        }
    }

    /// Gives the dialog back while it is still open.
    fn converse(&mut self, ui: &mut Ui, mut dialog: Dialog) -> Option<Dialog> {
        match &mut dialog {
            Dialog::Unsaved(departure) => match ask(
                ui,
                "Save your changes?",
                &format!(
                    "“{}” has changes that are not saved.",
                    excerpt(&self.desk.title())
                ),
                &["Save", "Don't save", "Cancel"],
            ) {
                Some(0) => self.save(Some(departure.clone())),
                Some(1) => self.depart(departure.clone()),
                Some(_) => {}
                None => return Some(dialog),
            },
            Dialog::Path(prompt) => match prompt.show(ui) {
                Answer::Path(path) => {
                    prompt.error = Some(self.use_path(&prompt.purpose, &path).err()?);
                    ui.request_repaint();
                    return Some(dialog);
                }
                Answer::Cancelled => {}
                Answer::Waiting => return Some(dialog),
            },
            Dialog::Replace(sources, replaced) => {
                let body = format!(
                    "The import would replace {}: {}. Undo takes it all back.",
                    counted(replaced.len(), "thing"),
                    listed(replaced)
                );
                match ask(ui, "Replace what is here?", &body, &["Cancel", "Replace"]) {
                    Some(1) => self.confirm_import(sources),
                    Some(_) => {}
                    None => return Some(dialog),
                }
            }
            Dialog::Outside(clashes) => {
                let clash = match clashes.is_empty() {
                    true => {
                        "None of them is one that you edited, so keeping your edits loses nothing."
                            .to_owned()
                    }
                    false => format!(
                        "You edited {} too. If you keep your edits, your next save replaces the version on disk.",
                        listed(clashes)
                    ),
                };
                let body = format!(
                    "Files of this project changed on disk while you have unsaved edits. {clash}"
                );
                let Some(answer) = ask(
                    ui,
                    "Changed outside the workbench",
                    &body,
                    &["Keep my edits", "Use the files on disk"],
                ) else {
                    return Some(dialog);
                };
                // The files may have changed again while the question was up.
                match Store::open(self.desk.store.root()?) {
                    Ok(store) => self.reload(store, answer == 0),
                    Err(error) => self.desk.alert = Some(error.to_string()),
                }
            }
            Dialog::Recover(_, unsaved) => {
                let work = |root: &std::path::PathBuf| {
                    format!(
                        "changes to {} in {}",
                        listed(&unsaved.changes.names(None)),
                        root.display()
                    )
                };
                let body = format!(
                    "The workbench closed without saving {}.",
                    unsaved
                        .root
                        .as_ref()
                        .map_or("a new project".to_owned(), work)
                );
                match (
                    ask(
                        ui,
                        "Recover unsaved work?",
                        &body,
                        &["Recover", "Ask me next time", "Discard it"],
                    ),
                    dialog,
                ) {
                    (Some(0), Dialog::Recover(file, unsaved)) => {
                        // One window holds one project. Any other abandoned work is offered next time.
                        self.dialogs.clear();
                        self.recover(file, &unsaved);
                    }
                    (Some(2), Dialog::Recover(file, _)) => _ = file.clear(),
                    (answer, dialog) => return answer.is_none().then_some(dialog),
                }
            }
            Dialog::Palette(palette) => match palette.show(ui, self.screen()) {
                Some(command) => self.desk.request(Request::Command(command)),
                None => return Some(dialog),
            },
            Dialog::Shortcuts => {
                return help::page(ui, "Keyboard shortcuts", |ui| {
                    help::shortcuts(ui, self.screen())
                })
                .then_some(dialog);
            }
            Dialog::Guide => {
                return help::page(ui, "Guide to the rules", guide::show).then_some(dialog);
            }
            Dialog::About => {
                return help::page(ui, "Samon workbench", help::about).then_some(dialog);
            }
        }
        None
    }
}
