//! The live panel: the histogram, the grade or why there is no raking, and then the walks, between
//! the measures and the fields.

use std::ops::RangeInclusive;

use egui::{Id, Stroke, Ui, vec2};

use super::walks::Which;
use super::{GardenNeeds, GardenView, Preview, fields, figures, versions};
use crate::analysis::{Analysis, Explanation, Mend};
use crate::figure::Face;
use crate::measure::Known;
use crate::project::Entry;
use crate::solver::Histogram;
use crate::ui::commands::Show;
use crate::ui::kit::charts;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::words::capitalised;

impl GardenView {
    pub(super) fn panel(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let analysis = self.live.last().cloned();
        // The figures of the garden as it was a stroke ago are dimmed until the new ones come.
        let opacity = if self.live.current().is_some() {
            1.0
        } else {
            0.4
        };
        // The counts stay in view, however far down the fields are scrolled.
        let head = widgets::padded(ui, |ui| {
            ui.multiply_opacity(opacity);
            figures::head(ui, Known::so_far(&entry.draft, analysis.as_ref()));
            ui.min_rect().bottom() + 10.0
        });
        ui.painter().hline(
            ui.max_rect().x_range(),
            head,
            Stroke::new(1.0, palette(ui).hairline),
        );
        ui.add_space(head + 4.0 - ui.cursor().top());
        widgets::scroll(ui, "panel", |ui| {
            widgets::padded(ui, |ui| {
                self.sections(ui, needs, entry, analysis.as_ref(), opacity)
            })
        });
    }

    fn sections(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        analysis: Option<&Analysis>,
        opacity: f32,
    ) {
        let counts = analysis.and_then(Analysis::counts);
        // A pair's checklist comes first, because it is what a stroke is judged by, and all that is
        // below it changes height.
        let draft = self.in_progress(&entry.draft);
        self.pair.section(ui, needs, entry, &draft);
        if entry.pair.is_some() {
            widgets::rule(ui);
        }
        ui.scope(|ui| {
            ui.multiply_opacity(opacity);
            // A strict garden's histogram is one bar, which says nothing.
            match counts.map(|counts| &counts.histogram) {
                Some(histogram) if histogram.rakings() > 1 => self.turns(ui, histogram),
                Some(histogram) if histogram.rakings() == 1 => grade(ui, analysis),
                _ => self.why_not(ui, needs, entry, analysis),
            }
        });
        widgets::rule(ui);
        self.walks_section(ui, needs, entry);
        self.readiness(ui, needs, entry, counts);
        if let Some(cells) = self.hints.section(ui, needs, entry, &self.live) {
            self.preview = Some(Preview { draft: None, cells });
        }
        fields::place(ui, needs, entry);
        widgets::rule(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        figures::fold(ui, Known::so_far(&entry.draft, analysis));
        widgets::fold(ui, versions::TITLE, &versions::summary(entry), |ui| {
            self.versions.list(ui, needs, entry);
        });
        fields::folds(ui, needs, entry);
    }

    pub(super) fn walks_section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
    ) {
        if self.walks.section(ui, needs, entry, &self.live) {
            self.show = Show::Raking;
            self.inspector.select(None);
        }
    }

    /// The histogram, whose bars select the rakings that the board shows.
    fn turns(&mut self, ui: &mut Ui, histogram: &Histogram) {
        // The scale is kept in egui's memory, so that it outlasts a change of garden.
        let log_id = Id::unique("log scale");
        let mut log = ui.data(|data| data.get_temp(log_id)).unwrap_or(false);
        let mut picked = None;
        widgets::heading_with(ui, "Turns", |ui| {
            if histogram.par() != histogram.most() {
                widgets::link_menu(ui, "more", |ui| {
                    picked = notable_bars(ui, histogram);
                    ui.checkbox(&mut log, "Log scale");
                })
                .accessible_name("More about the bars");
            }
            if self.inspector.bars().is_some() {
                if widgets::link(ui, "clear the selection").clicked() {
                    self.inspector.select(None);
                }
            } else {
                let advice = "click a bar to see its rakings";
                ui.label(text(advice, Face::Sans, 11.0, palette(ui).secondary));
            }
        });
        let picked = charts::histogram(ui, histogram, self.inspector.bars(), log).or(picked);
        ui.data_mut(|data| data.insert_temp(log_id, log));
        if picked.is_some() {
            self.inspector.select(picked);
            self.walks.choose(Which::Answer);
            if self.show != Show::Flow {
                self.show = Show::Raking;
            }
        }
    }

    fn why_not(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        analysis: Option<&Analysis>,
    ) {
        let Some(explanation) = analysis.and_then(Analysis::explanation) else {
            widgets::note(ui, "Counting…");
            return;
        };
        let Some(diagnosis) = explanation.diagnosis() else {
            widgets::note(ui, "Finding out why…");
            return;
        };
        widgets::heading(ui, "Why there is no raking");
        widgets::alarm(ui, &diagnosis.text);
        let Explanation::WithMends { mends, .. } = explanation else {
            widgets::note(ui, "Looking for edits that mend it…");
            return;
        };
        if mends.is_empty() {
            widgets::note(ui, "No single nearby edit mends it.");
        } else {
            widgets::note(ui, "Any one of these mends it:");
        }
        for mend in mends {
            self.mend_card(ui, needs, entry, mend);
        }
    }

    fn mend_card(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, mend: &Mend) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 43.0));
        let name = mend.edit.to_string();
        let response = widgets::card(ui, rect, mend.edit, false, &name);
        widgets::card_captions(
            ui,
            rect,
            &name,
            &mend.result.to_string(),
            palette(ui).secondary,
        );
        let mended = entry.draft.with(mend.edit);
        // A mend that was found for the garden as it was a stroke ago may not mend it now.
        if widgets::is_chosen(&response, "Mend it this way") && self.live.current().is_some() {
            needs
                .session
                .edit("Mend the garden", |project| project.paint(entry.id, mended));
        } else if response.hovered() {
            self.preview = Some(Preview {
                draft: Some(mended),
                cells: Vec::new(),
            });
        }
    }
}

/// A menu's items for three notable bars. Returns the one that was clicked.
fn notable_bars(ui: &mut Ui, histogram: &Histogram) -> Option<RangeInclusive<u32>> {
    let mut picked = None;
    for (words, turns) in [
        ("Show the par rakings", histogram.par()),
        ("Show the median rakings", histogram.median()),
        ("Show the most agitated rakings", histogram.most()),
    ] {
        if let Some(turns) = turns
            && ui.button(words).clicked()
        {
            picked = Some(turns..=turns);
        }
    }
    picked
}

fn grade(ui: &mut Ui, analysis: Option<&Analysis>) {
    widgets::heading(ui, "Grade");
    let assessment = analysis.and_then(Analysis::assessment);
    let Some(grade) = assessment.and_then(|assessment| assessment.grade) else {
        widgets::note(ui, "Grading…");
        return;
    };
    let words = capitalised(&grade.to_string());
    let tip = "The tier is the kind of reasoning needed, and a step is one refuted assumption";
    ui.label(text(words, Face::Medium, 15.0, palette(ui).ink))
        .on_hover_text(tip);
    widgets::note(ui, grade.meaning());
}
