//! The preview of what a sheet of texts would change, in which each cell can be taken or left.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, ScrollArea, Stroke, Ui};

use super::Workbench;
use super::chores::Chore;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::figure::{Colour, Face};
use crate::project::Project;
use crate::textfile::InputError;
use crate::texts::{Correction, Corrections, Sheet};
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted};

/// So many cells are listed at a time.
const PAGE: usize = 50;
const MOST_REMARKS: usize = 50;
/// So many bytes of each part of a text are shown.
const LONGEST_SHOWN: usize = 1500;

/// Some sheets, compared with one state of the project.
pub struct Preview {
    sheets: Vec<Sheet>,
    project: Arc<Project>,
    corrections: Corrections,
    /// The index of the first cell that is listed.
    first: usize,
}

/// What the designer did with a preview.
pub enum Reply {
    Apply,
    Cancel,
}

impl Preview {
    pub fn new(
        sheets: Vec<Sheet>,
        project: Arc<Project>,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Result<Self, InputError>, Cancelled> {
        let compared = Corrections::new(&project, &sheets, reports, cancel)?;
        Ok(compared.map(|mut corrections| {
            // Clashes need a decision, so they must not be on a later page.
            corrections.put_clashes_first();
            Self {
                sheets,
                project,
                corrections,
                first: 0,
            }
        }))
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Reply> {
        widgets::serif(ui, "Texts from a sheet", 24.0);
        ui.label(self.headline());
        let room = (ui.content_rect().height() - 270.0).max(120.0);
        ScrollArea::vertical()
            .id_salt(self.first)
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| self.list(ui));

        ui.add_space(8.0);
        let mut reply = None;
        ui.horizontal(|ui| {
            let taken = self.corrections.taken();
            let words = format!("Change {}", counted(taken, "cell"));
            if taken > 0 && widgets::primary(ui, &words, 130.0).clicked() {
                reply = Some(Reply::Apply);
            }
            let words = if taken > 0 { "Cancel" } else { "Close" };
            if widgets::button(ui, words, 0.0).clicked() {
                reply = Some(Reply::Cancel);
            }
            widgets::right(ui, |ui| self.links(ui));
        });
        reply
    }

    fn headline(&self) -> String {
        let cells = self.corrections.cells.len();
        if cells == 0 {
            return "The sheet changes nothing.".to_owned();
        }
        let mut words = format!("The sheet changes {}.", counted(cells, "cell"));
        let clashes = self.corrections.clashes();
        if clashes > 0 {
            words += &format!(
                " The project has changed {clashes} of them too since the sheet was written, \
                 and keeps its own text unless you tick the sheet's."
            );
        }
        words + " One undo takes it all back."
    }

    fn list(&mut self, ui: &mut Ui) {
        let Corrections {
            unknown, remarks, ..
        } = &self.corrections;
        for remark in remarks
            .iter()
            .take(MOST_REMARKS)
            .chain(unknown.iter().take(MOST_REMARKS))
        {
            widgets::caution(ui, remark);
        }
        if unknown.len() > MOST_REMARKS {
            let more = counted(unknown.len() - MOST_REMARKS, "more row");
            widgets::caution(ui, format!("There are {more} with unknown ids"));
        }
        for cell in self
            .corrections
            .cells
            .iter_mut()
            .skip(self.first)
            .take(PAGE)
        {
            changed_cell(ui, cell);
        }
    }

    /// Laid out from the right.
    fn links(&mut self, ui: &mut Ui) {
        let cells = &mut self.corrections.cells;
        ui.spacing_mut().item_spacing.x = 14.0;
        if cells.len() > PAGE {
            let next = self.first + PAGE;
            let shown = format!(
                "{} to {} of {}",
                self.first + 1,
                next.min(cells.len()),
                cells.len()
            );
            if widgets::link(ui, "the next cells").clicked() {
                self.first = if next < cells.len() { next } else { 0 };
            }
            widgets::note(ui, shown);
        }
        for (words, is_taken) in [("tick none", false), ("tick all", true)] {
            if cells.len() > 1 && widgets::link(ui, words).clicked() {
                cells.iter_mut().for_each(|cell| cell.is_taken = is_taken);
            }
        }
    }
}

fn changed_cell(ui: &mut Ui, cell: &mut Correction) {
    widgets::rule(ui);
    ui.horizontal(|ui| {
        ui.checkbox(&mut cell.is_taken, capitalised(&cell.subject));
        if cell.is_clash {
            widgets::alarm(ui, "Clash: changed in the project too");
        }
    });
    let palette = palette(ui);
    let [now, new] = cell.differing_parts();
    ui.columns_const(|[left, right]| {
        widgets::heading(left, "In the project");
        marked_text(left, &cell.now, now, palette.secondary);
        widgets::heading(right, "In the sheet");
        marked_text(right, &cell.new, new, palette.ink);
    });
}

/// A text, with the part that differs underlined.
fn marked_text(ui: &mut Ui, text: &str, differing: std::ops::Range<usize>, colour: Colour) {
    if text.is_empty() {
        widgets::note(ui, "(empty)");
        return;
    }
    let plain = TextFormat::simple(font(Face::Sans, 13.0), colour.into());
    let marked = TextFormat {
        underline: Stroke::new(1.5, palette(ui).accent),
        ..plain.clone()
    };
    let parts = [
        (&text[..differing.start], &plain),
        (&text[differing.clone()], &marked),
        (&text[differing.end..], &plain),
    ];
    let mut job = LayoutJob::default();
    for (part, format) in parts {
        let shown = &part[..part.floor_char_boundary(LONGEST_SHOWN)];
        job.append(shown, 0.0, format.clone());
        if shown.len() < part.len() {
            job.append("…", 0.0, format.clone());
        }
    }
    // Columns justify their text, which would stretch a poem's lines.
    ui.vertical(|ui| ui.add(Label::new(job).wrap()));
}

impl Workbench {
    pub(super) fn take_corrections(&mut self, preview: Preview) {
        let desk = &mut self.desk;
        // A reload may have changed the project since, and must not be written over unseen.
        if !Arc::ptr_eq(&preview.project, &desk.session.project()) {
            desk.outbox
                .say("The project has just changed, so the sheet is compared with it again.");
            return self.start(Chore::Compare(preview.sheets), None);
        }
        let corrections = preview.corrections;
        desk.session
            .edit("Import texts", |project| corrections.apply(project));
        desk.outbox
            .say(format!("Imported: {}.", corrections.summary()));
    }
}
