//! The preview of what a sheet of texts would change, in which each cell can be taken or left.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Id, Label, ScrollArea, Stroke, Ui};

use super::Workbench;
use super::chores::Chore;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::figure::{Colour, Face};
use crate::project::Project;
use crate::textfile::InputError;
use crate::texts::{Correction, Corrections, Differences, Sheet};
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted, listed, sentence};

/// So many cells are listed at a time.
const PAGE: usize = 50;
const MOST_REMARKS: usize = 50;
/// The status line names so many of the clashes that were not taken.
const MOST_NAMED: usize = 3;
/// So many bytes of each part of a text are shown.
const LONGEST_SHOWN: usize = 1500;

/// Some sheets, compared with one state of the project.
pub struct Preview {
    sheets: Vec<Sheet>,
    project: Arc<Project>,
    corrections: Corrections,
    /// One for each cell.
    differences: Vec<Differences>,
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
        let mut corrections = match Corrections::new(&project, &sheets, reports, cancel)? {
            Ok(corrections) => corrections,
            Err(error) => return Ok(Err(error)),
        };
        // Clashes need a decision, so they must not be on a later page.
        corrections.put_clashes_first();
        corrections.remark_on_credits(&project);
        let mut differences = Vec::new();
        for cell in &corrections.cells {
            cancel.check()?;
            differences.push(Differences::between(&cell.now, &cell.new));
        }
        Ok(Ok(Self {
            sheets,
            project,
            corrections,
            differences,
            first: 0,
        }))
    }

    /// Whether the designer has begun to combine any two texts.
    pub fn has_typing(&self) -> bool {
        let mut cells = self.corrections.cells.iter();
        cells.any(|cell| cell.combined.is_some())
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
            if let Some(objection) = self.corrections.objection() {
                widgets::button_if(ui, false, &words, 130.0)
                    .on_disabled_hover_text(sentence(objection));
            } else if taken > 0 && widgets::primary(ui, &words, 130.0).clicked() {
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
            let which = if cells == 1 {
                "it".to_owned()
            } else {
                format!("{clashes} of them")
            };
            words += &format!(
                " The project has changed {which} too since the sheet was written, \
                 and keeps its own text unless you tick the sheet's or combine them."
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
            widgets::caution(ui, capitalised(remark));
        }
        if unknown.len() > MOST_REMARKS {
            let more = counted(unknown.len() - MOST_REMARKS, "more row");
            widgets::caution(ui, format!("There are {more} with unknown ids"));
        }
        let end = self.corrections.cells.len().min(self.first + PAGE);
        for index in self.first..end {
            let cell = &mut self.corrections.cells[index];
            if let Some(typed) = changed_cell(ui, index, cell, &self.differences[index]) {
                self.corrections.combine(index, typed, &self.project);
                let cell = &self.corrections.cells[index];
                self.differences[index] = Differences::between(&cell.now, &cell.new);
                ui.request_repaint();
            }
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

/// Returns the combined text, if the designer has just begun or changed one.
fn changed_cell(
    ui: &mut Ui,
    index: usize,
    cell: &mut Correction,
    differences: &Differences,
) -> Option<String> {
    widgets::rule(ui);
    ui.horizontal(|ui| {
        ui.checkbox(&mut cell.is_taken, capitalised(&cell.subject));
        if cell.is_clash {
            widgets::alarm(ui, "Clash: changed in the project too");
        }
    });
    let field_id = Id::unique(("combined text", index));
    ui.columns_const(|[left, right]| {
        let is_kept = !cell.is_taken;
        widgets::heading(left, &side_heading("In the project", is_kept));
        let colour = side_colour(left, is_kept);
        marked_text(left, &cell.now, &differences.now, colour);

        match &cell.combined {
            Some(typed) => combined_side(right, field_id, cell, typed),
            None => sheet_side(right, field_id, cell, &differences.new),
        }
    })
}

/// Returns the text to start from, if the designer asks to combine the two.
fn sheet_side(
    ui: &mut Ui,
    field_id: Id,
    cell: &Correction,
    differing: &[Range<usize>],
) -> Option<String> {
    let mut start = None;
    widgets::heading_with(ui, &side_heading("In the sheet", cell.is_taken), |ui| {
        if cell.is_clash && widgets::link(ui, "combine them").clicked() {
            start = Some(cell.new.clone());
            ui.memory_mut(|memory| memory.request_focus(field_id));
        }
    });
    let colour = side_colour(ui, cell.is_taken);
    marked_text(ui, &cell.new, differing, colour);
    start
}

/// Returns the text, if it was changed.
fn combined_side(ui: &mut Ui, field_id: Id, cell: &Correction, typed: &str) -> Option<String> {
    widgets::heading(ui, &side_heading("Combined", cell.is_taken));
    let mut edited = typed.to_owned();
    ui.vertical(|ui| {
        let field = widgets::text_edit(&mut edited, "", 2)
            .id(field_id)
            .text_color(side_colour(ui, cell.is_taken).into());
        ui.add(field).accessible_name("Combined text");
        if let Some(objection) = cell.objection() {
            widgets::alarm(ui, sentence(objection));
        } else {
            widgets::note(
                ui,
                "It starts as the sheet's text. Type in the project's changes.",
            );
        }
    });
    (edited != typed).then_some(edited)
}

fn side_heading(title: &str, is_kept: bool) -> String {
    if is_kept {
        format!("{title} · kept")
    } else {
        title.to_owned()
    }
}

fn side_colour(ui: &Ui, is_kept: bool) -> Colour {
    let palette = palette(ui);
    if is_kept {
        palette.ink
    } else {
        palette.secondary
    }
}

/// A text, with the parts that differ underlined.
fn marked_text(ui: &mut Ui, text: &str, differing: &[Range<usize>], colour: Colour) {
    if text.is_empty() {
        widgets::note(ui, "(empty)");
        return;
    }
    let plain = TextFormat::simple(font(Face::Sans, 13.0), colour.into());
    let marked = TextFormat {
        underline: Stroke::new(1.5, palette(ui).accent),
        ..plain.clone()
    };
    let mut parts = Vec::new();
    let mut end = 0;
    for stretch in differing {
        parts.push((&text[end..stretch.start], &plain));
        parts.push((&text[stretch.clone()], &marked));
        end = stretch.end;
    }
    parts.push((&text[end..], &plain));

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
        let mut words = format!("Imported: {}.", corrections.summary());
        let left = corrections.clashes_left();
        if !left.is_empty() {
            words += &format!(" The project kept {}.", listed(&left, MOST_NAMED));
        }
        desk.outbox.say(words);
    }
}
