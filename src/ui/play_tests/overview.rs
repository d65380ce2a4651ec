//! All the gardens together: measured difficulty beside the predicted, every finding, every tester.

use egui::{Align2, Ui, UiBuilder};

use super::chart::chart;
use super::panel::{TESTER_ROW, count_tester};
use super::{PlayTestsNeeds, PlayTestsView, heading};
use crate::figure::Face;
use crate::playtest::Study;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle};
use crate::words::{counted, excerpt, shortened};

/// More findings than this are left to each garden's own page.
const MOST_FINDINGS: usize = 30;

impl PlayTestsView {
    pub(super) fn overview(&mut self, ui: &mut Ui, study: &Study, needs: &mut PlayTestsNeeds<'_>) {
        heading(ui, "All gardens", Command::ExportFigures, needs.outbox);
        widgets::scroll(ui, "play-test overview", |ui| {
            for agreement in &study.agreements {
                widgets::section(
                    ui,
                    &format!(
                        "Measured and predicted difficulty · {} gardens",
                        agreement.kind()
                    ),
                );
                if agreement.points.len() > 1
                    && let Some(id) = chart(ui, agreement)
                {
                    self.open(id, needs);
                }
                widgets::statement(ui, agreement.sentence()).on_hover_text(
                    "Spearman's rank correlation. At 1 the testers' times put the gardens in exactly \
                     the predicted order, and at 0 the prediction tells nothing.",
                );
            }
            if study.agreements.is_empty() {
                widgets::section(ui, "Measured and predicted difficulty");
                widgets::note(
                    ui,
                    "Nobody has raked a garden as it is now, so there is no time to compare.",
                );
            }
            self.all_findings(ui, study, needs);
        });
    }

    fn all_findings(&mut self, ui: &mut Ui, study: &Study, needs: &mut PlayTestsNeeds<'_>) {
        widgets::section(ui, "Findings");
        let mut last_garden = None;
        for (garden, finding) in study.conclusions().take(MOST_FINDINGS) {
            let id = garden.entry.id;
            if last_garden.replace(id) != Some(id) {
                ui.add_space(4.0);
                let name = widgets::text(
                    excerpt(&garden.entry.name),
                    Face::Serif,
                    18.0,
                    palette(ui).ink,
                );
                if ui.link(name).clicked() {
                    self.open(id, needs);
                }
            }
            self.finding(ui, &garden.entry, finding, needs);
        }
        let all = study.conclusions().count();
        if all > MOST_FINDINGS {
            widgets::note(
                ui,
                format!("And {} more, each with its garden.", all - MOST_FINDINGS),
            );
        }
        if let Some(words) = study.caveat() {
            widgets::note(ui, words);
        } else if all == 0 {
            widgets::note(ui, "Nothing stands out in what these testers did.");
        }
    }

    pub(super) fn overview_panel(
        &mut self,
        ui: &mut Ui,
        study: &Study,
        needs: &mut PlayTestsNeeds<'_>,
    ) {
        widgets::heading(ui, "Testers");
        widgets::note(
            ui,
            "Untick one, such as yourself, to leave them out of every figure. Their report is kept.",
        );
        if study.strays > 0 {
            let records = counted(study.strays, "record");
            widgets::note(
                ui,
                format!("Kept but not shown: {records} of gardens that the project no longer has."),
            );
        }
        let left_out = needs.session.project().settings.left_out.clone();
        let grid = Grid::list(ui, study.testers.len(), TESTER_ROW + 4.0);
        for (index, rect) in grid.visible(ui) {
            let tester = &study.testers[index];
            let mut is_counted = !left_out.contains(&tester.id);
            let mut row = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(tester.id));
            let tick = row.checkbox(&mut is_counted, shortened(&tester.name, 20));
            if tick
                .on_hover_text(format!("Their report is {}", tester.file))
                .changed()
            {
                count_tester(tester.id, is_counted, needs);
            }
            let style = TextStyle::new(Face::Sans, 12.0, palette(ui).secondary);
            let gardens = counted(tester.gardens, "garden");
            widgets::tag(
                ui.painter(),
                rect.right_center(),
                Align2::RIGHT_CENTER,
                gardens,
                style,
            );
        }
    }
}
