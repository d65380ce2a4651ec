//! The contact sheet, with its filters and sorting.

use egui::{Align2, Popup, PopupCloseBehavior, Rect, Sense, Ui, Vec2, vec2};
use strum::VariantArray;

use super::rows::{Measure, Query, Row, Rows};
use crate::figure::Face;
use crate::garden::{Mechanic, Side};
use crate::project::Ruling;
use crate::ui::candidates::CandidatesNeeds;
use crate::ui::commands::{Command, arrows};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{abbreviated, capitalised, grouped};

#[derive(Default)]
pub struct Sheet {
    unraked: bool,
    /// Scroll to the focused card.
    pub reveal: bool,
}

impl Sheet {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &mut CandidatesNeeds<'_>,
        rows: &mut Rows,
        selection: &mut Selection<usize>,
        is_generating: bool,
    ) {
        if needs.session.pool().len() == 0 {
            return widgets::empty(
                ui,
                "No candidates yet",
                "Choose a recipe on the left, and generate some.",
                |_| {},
            );
        }
        let mut query = rows.query().clone();
        let resort = self.toolbar(ui, needs, rows, &mut query);
        if resort || query != *rows.query() {
            rows.set_query(query);
            *selection = Selection::default();
            self.reveal = true;
        }
        ui.add_space(4.0);
        if rows.shown.is_empty() && rows.all.len() == needs.session.pool().len() && !is_generating {
            return widgets::empty(
                ui,
                "None of them match",
                "Loosen the filters, or choose All.",
                |_| {},
            );
        }
        widgets::scroll(ui, "sheet", |ui| {
            let grid = widgets::Grid::new(ui, rows.shown.len(), vec2(140.0, 180.0), 8.0);
            let mut place = selection
                .focus
                .and_then(|focus| rows.shown.iter().position(|&index| index == focus));
            for (side, modifiers) in arrows(ui).into_iter().filter(|_| needs.has_keys) {
                let by = if matches!(side, Side::North | Side::South) {
                    grid.columns
                } else {
                    1
                };
                place = place.map(|place| {
                    if matches!(side, Side::East | Side::South) {
                        (place + by).min(rows.shown.len() - 1)
                    } else {
                        place.saturating_sub(by)
                    }
                });
                if let Some(place) = place {
                    selection.click(rows.shown[place], modifiers, &rows.shown);
                }
                self.reveal = true;
            }
            if let Some(place) = place.filter(|_| std::mem::take(&mut self.reveal)) {
                ui.scroll_to_rect(grid.cell(place), None);
            }
            for (place, rect) in grid.visible(ui) {
                let index = rows.shown[place];
                let card = self.card(
                    ui,
                    needs,
                    rect,
                    index,
                    &rows.all[index],
                    selection.all.contains(&index),
                );
                if card.double_clicked() {
                    needs.outbox.request(Request::Command(Command::Edit));
                } else if card.clicked() {
                    selection.click(index, ui.input(|input| input.modifiers), &rows.shown);
                    ui.request_repaint();
                }
            }
        });
    }

    /// Returns whether to sort again.
    fn toolbar(
        &mut self,
        ui: &mut Ui,
        needs: &CandidatesNeeds<'_>,
        rows: &Rows,
        query: &mut Query,
    ) -> bool {
        ui.horizontal(|ui| {
            let tabs = [
                (None, "All"),
                (Some(None), "Undecided"),
                (Some(Some(Ruling::Kept)), "Kept"),
                (Some(Some(Ruling::Maybe)), "Maybe"),
                (Some(Some(Ruling::Rejected)), "Rejected"),
            ];
            widgets::segmented(
                ui,
                &mut query.ruling,
                &tabs,
                ((ui.available_width() - 230.0) / 5.0).min(88.0),
            );
            widgets::right(ui, |ui| {
                query.descending ^=
                    widgets::button(ui, if query.descending { "↓" } else { "↑" }, 28.0)
                        .accessible_name("Reverse the order")
                        .clicked();
                let picked = widgets::choice(
                    ui,
                    "Sort",
                    &query.sort,
                    Measure::VARIANTS.iter().copied(),
                    |measure| format!("Sort: {measure}"),
                    160.0,
                );
                query.sort = picked.unwrap_or(query.sort);
            });
        });
        let second_row = ui.horizontal(|ui| {
            let active = query.mechanics.len() + query.ranges.len();
            let filter = widgets::switch(
                ui,
                &if active == 0 {
                    "Filter…".to_owned()
                } else {
                    format!("Filters: {active}")
                },
                active > 0,
                0.0,
            );
            Popup::menu(&filter)
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| filters(ui, rows, query));
            if active > 0
                && widgets::link(ui, "clear")
                    .accessible_name("Clear the filters")
                    .clicked()
            {
                (query.mechanics, query.ranges) = Default::default();
            }
            let resort = widgets::link(ui, "sort again")
                .on_hover_text("New finds and verdicts never move a card until you ask")
                .clicked();
            let kept = rows
                .all
                .iter()
                .filter(|row| row.ruling == Some(Ruling::Kept))
                .count();
            let measuring = if rows.all.len() < needs.session.pool().len() {
                " · measuring…"
            } else {
                ""
            };
            widgets::note(
                ui,
                format!(
                    "{} of {} shown · {kept} kept{measuring}",
                    grouped(rows.shown.len() as u128),
                    grouped(needs.session.pool().len() as u128)
                ),
            );
            widgets::right(ui, |ui| {
                _ = widgets::segmented(
                    ui,
                    &mut self.unraked,
                    &[(false, "Raked"), (true, "Unraked")],
                    0.0,
                )
            });
            resort
        });
        second_row.inner
    }

    fn card(
        &self,
        ui: &Ui,
        needs: &mut CandidatesNeeds<'_>,
        rect: Rect,
        index: usize,
        row: &Row,
        selected: bool,
    ) -> egui::Response {
        let (palette, report) = (palette(ui), row.report.as_deref());
        let ruling = row
            .ruling
            .map_or(String::new(), |ruling| format!(", {ruling}"));
        let response = widgets::item(
            ui,
            rect,
            index,
            Sense::CLICK,
            selected,
            &format!("Candidate {}{ruling}", index + 1),
        );
        widgets::card_frame(ui, &response, selected);
        let mut painter = ui.painter().clone();
        painter.set_opacity(if row.ruling == Some(Ruling::Rejected) {
            0.3
        } else {
            1.0
        });
        // Larger gardens look larger.
        let size = row.candidate.garden.size();
        let picture = Rect::from_center_size(
            rect.center_top() + vec2(0.0, 72.0),
            Vec2::splat((size.rows().max(size.columns()) as f32 * 17.0 + 6.0).min(126.0)),
        );
        needs.background.thumbnails.paint(
            &painter,
            picture,
            &row.candidate.garden,
            report
                .and_then(|report| report.intended.as_ref())
                .filter(|_| !self.unraked),
        );
        let headline = report.map_or("malformed".to_owned(), |report| {
            report.grade.map_or(
                format!("{} rakings", abbreviated(report.histogram.rakings())),
                |grade| grade.to_string(),
            )
        });
        widgets::line(
            &painter,
            rect.left_bottom() + vec2(11.0, -39.0),
            rect.width() - 18.0,
            &headline,
            widgets::TextStyle::new(Face::Sans, 12.0, palette.ink),
        );
        widgets::line(
            &painter,
            rect.left_bottom() + vec2(11.0, -22.0),
            70.0,
            &format!("par {}", row.value(Measure::Par)),
            widgets::TextStyle::new(Face::Sans, 12.0, palette.secondary),
        );
        if let Some(ruling) = row.ruling {
            let colour = if ruling == Ruling::Kept {
                palette.accent
            } else {
                palette.secondary
            };
            let home = needs
                .session
                .project()
                .with_layout(&row.candidate.garden)
                .and_then(|entry| entry.world);
            widgets::tag(
                ui.painter(),
                rect.right_bottom() + vec2(-10.0, -22.0),
                Align2::RIGHT_TOP,
                home.map_or(ruling.to_string(), |world| {
                    format!("in world {}", world.number())
                }),
                widgets::TextStyle::new(Face::Bold, 12.0, colour),
            );
        }
        response
    }
}

fn filters(ui: &mut Ui, rows: &Rows, query: &mut Query) {
    ui.set_width(330.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::heading(ui, "Must have");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for &rule in Mechanic::VARIANTS {
            if ui
                .checkbox(
                    &mut query.mechanics.contains(&rule),
                    capitalised(&rule.to_string()),
                )
                .changed()
                && !query.mechanics.remove(&rule)
            {
                query.mechanics.insert(rule);
            }
        }
    });
    widgets::section(ui, "Within");
    for &measure in Measure::VARIANTS
        .iter()
        .filter(|&&measure| measure != Measure::Mechanics)
    {
        ui.horizontal(|ui| {
            if ui
                .checkbox(
                    &mut query.ranges.contains_key(&measure),
                    capitalised(&measure.to_string()),
                )
                .changed()
                && query.ranges.remove(&measure).is_none()
            {
                query.ranges.insert(measure, rows.extent(measure));
            }
            let Some((low, high)) = query.ranges.get_mut(&measure) else {
                return;
            };
            let speed = if matches!(measure, Measure::Density | Measure::Trap) {
                0.005
            } else {
                0.1
            };
            widgets::right(ui, |ui| {
                ui.add(egui::DragValue::new(high).speed(speed).max_decimals(2))
                    .accessible_name(format!("Most {measure}"));
                widgets::note(ui, "to");
                ui.add(egui::DragValue::new(low).speed(speed).max_decimals(2))
                    .accessible_name(format!("Least {measure}"));
            });
        });
    }
}
