//! The rows above the table, which choose its gardens and its columns.

use egui::{Popup, PopupCloseBehavior, Ui, vec2};

use super::TableTab;
use crate::project::{Place, Project, Scope};
use crate::table::{Among, Column};
use crate::texts::Kind;
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{capitalised, counted};

/// The name of the search field, which is also its id.
pub const SEARCH: &str = "Search the table";

impl TableTab {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        ui.horizontal(|ui| {
            self.choose_gardens(ui, &project);
            let width = (ui.available_width() - 330.0).clamp(90.0, 200.0);
            ui.allocate_ui(vec2(width, 28.0), |ui| {
                widgets::search(ui, &mut self.query.words, SEARCH)
            });
            // What is wished for should be seen.
            let added = parts::add_wish(ui, &mut self.query.wishes);
            self.columns.extend(added.map(Column::Measure));
            widgets::right(ui, |ui| {
                let columns = widgets::button(ui, "Columns…", 0.0);
                Popup::menu(&columns)
                    .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                    .show(|ui| self.choose_columns(ui));
                widgets::link_menu(ui, "as a sheet…", |ui| self.sheets(ui, needs)).on_hover_text(
                    "Save the texts of these gardens as xlsx or CSV, to be corrected or translated",
                );
                let mut count = counted(self.shown.len(), "garden");
                if self.table.is_working() {
                    count += " · measuring…";
                }
                widgets::row_note(ui, count);
            });
        });
        parts::wish_filter(ui, &mut self.query.wishes);
    }

    fn choose_gardens(&mut self, ui: &mut Ui, project: &Project) {
        let mut options = vec![Among::CampaignAndDrafts, Among::Everything];
        options.extend(parts::parts_of(project).into_iter().map(Among::Part));
        options.extend([Place::Drafts, Place::Daily].map(Among::List));
        // Its world or its slice may be gone.
        if !options.contains(&self.query.among) {
            self.query.among = Among::default();
        }
        let words = |among: &Among| match among {
            Among::CampaignAndDrafts => "Campaign and drafts".to_owned(),
            Among::Everything => "Everything, days too".to_owned(),
            Among::Part(scope) => parts::scope_name(project, scope),
            Among::List(place) => project.place_name(*place),
        };
        if let Some(among) = widgets::choice(
            ui,
            "Gardens in the table",
            &self.query.among,
            options,
            words,
            185.0,
        ) {
            self.query.among = among;
        }
    }

    fn choose_columns(&mut self, ui: &mut Ui) {
        ui.set_width(440.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 19.0;
        for (title, columns) in Column::groups() {
            widgets::heading(ui, title);
            for row in columns.chunks(3) {
                ui.columns(3, |cells| {
                    for (ui, &column) in cells.iter_mut().zip(row) {
                        self.column_box(ui, column);
                    }
                });
            }
        }
    }

    fn column_box(&mut self, ui: &mut Ui, column: Column) {
        let mut is_shown = self.columns.contains(&column);
        let checkbox = ui
            .checkbox(&mut is_shown, capitalised(column.heading()))
            .accessible_name(format!("Column: {}", column.heading()));
        if checkbox.on_hover_text(column.meaning()).changed() {
            self.set_column(column, is_shown);
        }
    }

    pub(super) fn set_column(&mut self, column: Column, is_shown: bool) {
        if is_shown {
            self.columns.insert(column);
        } else {
            self.columns.remove(&column);
            self.query.sort.take_if(|&mut sort| sort == column);
        }
    }

    fn sheets(&self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        for (words, kind) in [
            ("Their names, intros and hints", Kind::Gardens),
            ("Their poems", Kind::Poems),
        ] {
            if ui.button(words).clicked() {
                let part = Scope::Gardens(self.shown.iter().copied().collect());
                needs.outbox.request(Request::Texts(kind, Some(part)));
            }
        }
    }
}
