//! The list of walks with their fates, and the row under the board about the chosen one.

use egui::{Align2, Rect, Sense, Stroke, Ui, vec2};

use super::{Walks, Which};
use crate::analysis::Fate;
use crate::figure::Face;
use crate::project::{Entry, Project};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;

const ROW_HEIGHT: f32 = 22.0;

impl Walks {
    /// Returns whether a walk was clicked.
    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> bool {
        widgets::heading_with(ui, "Walks", |ui| {
            let link = widgets::link(ui, "draw a decoy");
            needs.outbox.wire(link, Command::DrawDecoy);
        });
        let all = Which::all(entry);
        let mut is_clicked = false;
        for (index, rect) in widgets::Grid::list(ui, all.len(), ROW_HEIGHT).visible(ui) {
            is_clicked |= self.row(ui, needs, entry, live, all[index], rect);
        }
        is_clicked
    }

    fn fate(&self, which: Which, live: &Live) -> Option<Fate> {
        if which == Which::Answer {
            live.last()?.counts()?.intended.as_ref()?;
            return Some(Fate::Raked { over: 0 });
        }
        Some(self.judged(which)?.fate)
    }

    fn row(
        &mut self,
        ui: &Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        which: Which,
        rect: Rect,
    ) -> bool {
        let name = which.name(entry);
        let fate = self.fate(which, live);
        let is_the_answer = match (which, self.judged(which)) {
            (Which::Decoy(_), Some(judged)) => live.answer(entry) == Some(&judged.walk),
            _ => false,
        };
        let words = match fate {
            _ if is_the_answer => "is the answer".to_owned(),
            Some(fate) => fate.to_string(),
            None => "–".to_owned(),
        };
        let is_chosen = self.chosen == which;
        let label = format!("Walk: {name}, {words}");
        let response = widgets::item(ui, rect, ("walk", which), Sense::click(), is_chosen, &label)
            .on_hover_text(meaning(which));
        widgets::row_frame(ui, &response, false);

        let palette = palette(ui);
        let painter = ui.painter();
        let dot = rect.left_center() + vec2(5.0, 0.0);
        painter.circle_stroke(dot, 4.0, Stroke::new(1.2, palette.ink));
        if is_chosen {
            painter.circle_filled(dot, 4.0, palette.ink);
        }
        // A walk that needs no thought and makes par is what a designer must notice.
        let spoils =
            which != Which::Answer && !is_the_answer && fate == Some(Fate::Raked { over: 0 });
        let colour = if spoils {
            palette.accent
        } else {
            palette.secondary
        };
        let face = font(Face::Sans, 12.0);
        let taken = painter.text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            words,
            face,
            colour.into(),
        );
        let top_left = rect.min + vec2(18.0, 3.0);
        let style = TextStyle::new(Face::Sans, 13.0, palette.ink);
        widgets::line(
            painter,
            top_left,
            taken.left() - top_left.x - 6.0,
            &name,
            style,
        );

        response.context_menu(|ui| {
            parts::command_item(ui, needs.outbox, Command::KeepAsAnswer, false);
            if matches!(which, Which::Decoy(_)) {
                parts::command_item(ui, needs.outbox, Command::DeleteDecoy, false);
            }
        });
        let is_clicked = response.clicked() || response.secondary_clicked();
        if is_clicked {
            self.choose(which);
        }
        is_clicked
    }

    /// The row under the board, while a habit or a decoy is on it.
    pub fn strip(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        if let Which::Decoy(index) = self.chosen {
            self.decoy_controls(ui, needs, entry, index);
        }
        let Some(judged) = self.judged(self.chosen) else {
            widgets::row_note(ui, "Drag from the gate to draw it.");
            return;
        };
        let keep = widgets::button(ui, "Keep as the answer…", 0.0);
        needs.outbox.wire(keep, Command::KeepAsAnswer);
        ui.add_space(4.0);
        let name = self.chosen.short_name(entry);
        widgets::row_note(ui, format!("{name}: {}", judged.fate));
    }

    fn decoy_controls(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        index: usize,
    ) {
        if self.is_drawing {
            if widgets::primary(ui, "Done", 0.0).clicked() {
                self.stop_drawing();
            }
        } else if widgets::button(ui, "Redraw", 0.0).clicked() {
            self.draw_on(index);
        }
        let Some(kept) = entry.walks.get(index) else {
            return;
        };
        let width = (ui.available_width() - 380.0).clamp(70.0, 180.0);
        let rename = |project: &mut Project, name: &str| project.rename_walk(entry.id, index, name);
        parts::TextField::new("Decoy's name", (entry.id, index), &kept.name).show(
            ui,
            needs.session,
            |name| widgets::text_edit(name, "Name", 1).desired_width(width),
            rename,
        );
        let delete = widgets::button(ui, "Delete", 0.0).accessible_name("Delete this decoy");
        needs.outbox.wire(delete, Command::DeleteDecoy);
    }
}

fn meaning(which: Which) -> &'static str {
    match which {
        Which::Answer => "The intended raking",
        Which::Habit(habit) => habit.meaning(),
        Which::Decoy(_) => "A walk that you drew. It is saved with the garden, and never exported",
    }
}
