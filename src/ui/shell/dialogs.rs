//! The questions that stop everything else until they are answered.
//!
//! A dialog only asks. It hands back a [`Decision`], and the window carries that out.

use std::path::PathBuf;

use egui::{Color32, Context, Frame, Id, Key, Margin, Modal, Ui};

use super::corrections::{self, Preview};
use super::departure::Departure;
use super::desk::Desk;
use super::intake::WorkedOut;
use super::palette::CommandPalette;
use super::path_prompt::{Answer, PathPrompt, Purpose};
use super::phone_dialog::PhoneDialog;
use super::{guide, help};
use crate::session::Session;
use crate::store::{Recovery, Unsaved};
use crate::ui::commands::Screen;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{counted, excerpt, listed};

/// A list in a question names this many things, and counts the rest.
const MOST_NAMED: usize = 6;

/// A question, or a page of help.
pub enum Dialog {
    /// Whether to save before leaving.
    Unsaved(Departure),
    Path(PathPrompt),
    /// Whether to go on with an import that would replace things.
    Replace(Box<WorkedOut>),
    /// Which cells of a sheet to take.
    Corrections(Box<Preview>),
    /// Whether to recover the work that an earlier window left in a file.
    Recover {
        file: Recovery,
        unsaved: Unsaved,
    },
    Phone(PhoneDialog),
    Palette(CommandPalette),
    Shortcuts,
    Guide,
    About,
}

/// What became of a dialog in one frame.
pub enum Outcome {
    StillOpen(Dialog),
    /// It was closed, and nothing is to be done.
    Dismissed,
    Decided(Decision),
}

/// What the designer has chosen to do.
pub enum Decision {
    SaveThen(Departure),
    LeaveUnsaved(Departure),
    /// The prompt comes along, to be opened again if the path will not do.
    UsePath {
        prompt: PathPrompt,
        path: PathBuf,
    },
    Import(Box<WorkedOut>),
    Correct(Box<Preview>),
    Recover {
        file: Recovery,
        unsaved: Unsaved,
    },
    DiscardRecovery(Recovery),
    Run(Request),
}

impl Dialog {
    /// Whether an answer to it may close the open project.
    pub fn may_leave_the_project(&self) -> bool {
        match self {
            Self::Unsaved(_) | Self::Recover { .. } => true,
            Self::Path(prompt) => matches!(prompt.purpose, Purpose::Open | Purpose::SaveAs { .. }),
            _ => false,
        }
    }

    /// Shows the dialog over everything else. `screen` is the view under it.
    pub fn show(
        self,
        ctx: &Context,
        window: &eframe::Frame,
        desk: &mut Desk,
        screen: Screen,
    ) -> Outcome {
        let width: f32 = match self {
            Self::Shortcuts | Self::Guide => 900.0,
            Self::Corrections(_) => 760.0,
            Self::Phone(_) => 620.0,
            _ => 500.0,
        };
        // A key that is so easily pressed must not throw typed words away.
        let has_typing = matches!(&self, Self::Corrections(preview) if preview.has_typing());
        let escaped = !has_typing && ctx.input(|input| input.key_pressed(Key::Escape));

        let modal = Modal::new(Id::unique(std::mem::discriminant(&self)))
            .frame(Frame::popup(&ctx.global_style()).inner_margin(Margin::same(24)))
            .backdrop_color(Color32::from_black_alpha(70));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(width.min(ui.content_rect().width() - 80.0));
            self.contents(ui, window, desk, screen)
        });
        match shown.inner {
            Outcome::StillOpen(_) if escaped => Outcome::Dismissed,
            outcome => outcome,
        }
    }

    fn contents(
        self,
        ui: &mut Ui,
        window: &eframe::Frame,
        desk: &mut Desk,
        screen: Screen,
    ) -> Outcome {
        match self {
            Self::Unsaved(departure) => ask_to_save(ui, &desk.session, departure),
            Self::Phone(mut dialog) => {
                if dialog.show(ui, desk) {
                    Outcome::StillOpen(Self::Phone(dialog))
                } else {
                    Outcome::Dismissed
                }
            }
            Self::Path(mut prompt) => match prompt.show(ui, window) {
                Answer::Waiting => Outcome::StillOpen(Self::Path(prompt)),
                Answer::Cancelled => Outcome::Dismissed,
                Answer::Path(path) => Outcome::Decided(Decision::UsePath { prompt, path }),
            },
            Self::Replace(worked_out) => ask_to_replace(ui, worked_out),
            Self::Corrections(mut preview) => match preview.show(ui) {
                None => Outcome::StillOpen(Self::Corrections(preview)),
                Some(corrections::Reply::Cancel) => Outcome::Dismissed,
                Some(corrections::Reply::Apply) => Outcome::Decided(Decision::Correct(preview)),
            },
            Self::Recover { file, unsaved } => ask_to_recover(ui, file, unsaved),
            Self::Palette(mut palette) => match palette.show(ui, screen, &desk.session.project()) {
                Some(request) => Outcome::Decided(Decision::Run(request)),
                None => Outcome::StillOpen(Self::Palette(palette)),
            },
            Self::Shortcuts => {
                self.page(ui, "Keyboard shortcuts", |ui| help::shortcuts(ui, screen))
            }
            Self::Guide => self.page(ui, "Guide to the rules", guide::show),
            Self::About => self.page(ui, "Samon workbench", help::about),
        }
    }

    fn page(self, ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> Outcome {
        let close = help::page(ui, title, contents);
        if close.clicked() {
            Outcome::Dismissed
        } else {
            Outcome::StillOpen(self)
        }
    }
}

fn ask_to_save(ui: &mut Ui, session: &Session, departure: Departure) -> Outcome {
    enum Reply {
        Save,
        DontSave,
        Cancel,
    }
    let mut body = format!(
        "“{}” has changes that are not saved.",
        excerpt(&session.title())
    );
    if session.has_unsaved_reports() {
        body += " Testers' reports are among them.";
    }
    let replies = [
        ("Save", Reply::Save),
        ("Don't save", Reply::DontSave),
        ("Cancel", Reply::Cancel),
    ];
    match ask(ui, "Save your changes?", &body, replies) {
        None => Outcome::StillOpen(Dialog::Unsaved(departure)),
        Some(Reply::Save) => Outcome::Decided(Decision::SaveThen(departure)),
        Some(Reply::DontSave) => Outcome::Decided(Decision::LeaveUnsaved(departure)),
        Some(Reply::Cancel) => Outcome::Dismissed,
    }
}

fn ask_to_replace(ui: &mut Ui, worked_out: Box<WorkedOut>) -> Outcome {
    enum Reply {
        Cancel,
        Replace,
    }
    let replaced: Vec<String> = worked_out
        .replaced()
        .iter()
        .map(|name| excerpt(name))
        .collect();
    let body = format!(
        "The import would replace {}: {}. Undo takes it all back.",
        counted(replaced.len(), "thing"),
        listed(&replaced, MOST_NAMED)
    );
    let replies = [("Cancel", Reply::Cancel), ("Replace", Reply::Replace)];
    match ask(ui, "Replace what is here?", &body, replies) {
        None => Outcome::StillOpen(Dialog::Replace(worked_out)),
        Some(Reply::Cancel) => Outcome::Dismissed,
        Some(Reply::Replace) => Outcome::Decided(Decision::Import(worked_out)),
    }
}

fn ask_to_recover(ui: &mut Ui, file: Recovery, unsaved: Unsaved) -> Outcome {
    enum Reply {
        Recover,
        Later,
        Discard,
    }
    let work = match &unsaved.root {
        Some(root) => {
            let names = unsaved.changes.names();
            format!(
                "changes to {} in {}",
                listed(&names, MOST_NAMED),
                root.display()
            )
        }
        None => "a new project".to_owned(),
    };
    let body = format!("The workbench closed without saving {work}.");
    let replies = [
        ("Recover", Reply::Recover),
        ("Ask me next time", Reply::Later),
        ("Discard it", Reply::Discard),
    ];
    match ask(ui, "Recover unsaved work?", &body, replies) {
        None => Outcome::StillOpen(Dialog::Recover { file, unsaved }),
        Some(Reply::Recover) => Outcome::Decided(Decision::Recover { file, unsaved }),
        Some(Reply::Later) => Outcome::Dismissed,
        Some(Reply::Discard) => Outcome::Decided(Decision::DiscardRecovery(file)),
    }
}

/// A question with a button for each reply. Returns the reply that was clicked. The first must be
/// the safe one, because it has the keyboard.
fn ask<Reply>(
    ui: &mut Ui,
    title: &str,
    body: &str,
    replies: impl IntoIterator<Item = (&'static str, Reply)>,
) -> Option<Reply> {
    widgets::serif(ui, title, 24.0);
    ui.label(body);
    ui.add_space(10.0);

    let mut safe_button = None;
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (label, reply) in replies {
            let button = if safe_button.is_none() {
                safe_button
                    .insert(widgets::primary(ui, label, 90.0))
                    .clone()
            } else {
                widgets::button(ui, label, 0.0)
            };
            if button.clicked() {
                clicked = Some(reply);
            }
        }
    });
    if ui.memory(|memory| memory.focused().is_none())
        && let Some(button) = safe_button
    {
        button.request_focus();
    }
    clicked
}
