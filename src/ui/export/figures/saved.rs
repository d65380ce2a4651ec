//! The figures that are kept in the project: listing, opening, keeping and deleting them.

use egui::Ui;

use super::Figures;
use crate::figure::View;
use crate::project::FigurePreset;
use crate::ui::export::{ExportNeeds, list_row};
use crate::ui::kit::widgets;

impl Figures {
    /// Returns whether one was picked.
    pub(super) fn list_the_saved(
        &mut self,
        ui: &mut Ui,
        needs: &mut ExportNeeds<'_>,
        is_open: bool,
    ) -> bool {
        let mut is_picked = false;
        let project = needs.session.project();
        let current = self.preset(needs);
        self.note_unkept_changes(current, &project.settings.presets);
        if !project.settings.presets.is_empty() {
            widgets::padded(ui, |ui| widgets::heading(ui, "Saved figures"));
        }
        for (index, preset) in project.settings.presets.iter().enumerate() {
            let mut words = preset.name.clone();
            if self.unkept.contains_key(&preset.name) {
                words += " · changed, not kept";
            }
            let is_shown = is_open && self.opened.as_ref() == Some(&preset.name);
            let row = list_row(ui, ("preset", index), &words, is_shown)
                .accessible_name(format!("Saved figure: {words}"));
            let items = [
                "Show this figure",
                "Show it as it is kept",
                "Delete this figure",
            ];
            let [is_to_show, is_to_restore, is_to_delete] = widgets::picked_from_menu(&row, items);
            if is_to_restore {
                self.unkept.remove(&preset.name);
            }
            if is_to_show || is_to_restore || row.clicked() {
                let latest = self.unkept.get(&preset.name).unwrap_or(preset).clone();
                self.load(needs, &latest);
                is_picked = true;
            }
            if is_to_delete {
                delete_preset(needs, index);
            }
        }
        is_picked
    }

    /// Remembers what has been changed in a saved figure, so that looking at another loses nothing.
    fn note_unkept_changes(&mut self, current: FigurePreset, saved: &[FigurePreset]) {
        let kept_as = |name: &str| saved.iter().find(|figure| figure.name == name);
        if saved.contains(&current) {
            self.opened = Some(current.name.clone());
        }
        // With another name or another garden, it is the start of another figure.
        self.opened.take_if(|name| {
            let is_alike = |kept: &FigurePreset| kept.of == current.of || kept.view == View::Panels;
            *name != current.name || !kept_as(name).is_some_and(is_alike)
        });
        if let Some(name) = &self.opened {
            self.unkept.insert(name.clone(), current);
        }
        self.unkept
            .retain(|name, figure| kept_as(name).is_some_and(|kept| kept != figure));
    }

    fn load(&mut self, needs: &mut ExportNeeds<'_>, preset: &FigurePreset) {
        self.set_view(preset.view);
        self.style = preset.style;
        self.name.clone_from(&preset.name);
        self.opened = Some(preset.name.clone());
        let project = needs.session.project();
        if preset.view == View::Panels {
            self.panels = preset.boards_in(&project).unwrap_or_default();
            self.has_new_gardens = false;
        } else if preset.view.shows_many() {
            self.many = preset.of.clone();
        } else {
            self.boards.clone_from(&preset.boards);
            *needs.selected = project.within(&preset.of).first().map(|entry| entry.id);
            self.loaded = needs.selected.map(|first| (first, preset.of.clone()));
        }
        self.follow_the_garden(needs);
        self.choices.clone_from(&preset.choices);
    }

    /// Laid out from the right.
    pub(super) fn preset_controls(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        let preset = self.preset(needs);
        let saved = needs
            .session
            .project()
            .settings
            .presets
            .iter()
            .position(|other| other.name == preset.name);
        let has_name = !preset.name.is_empty();
        let save = widgets::button_if(ui, has_name, "Keep in the project", 0.0);
        if let Some(index) = saved
            && widgets::button(ui, "Delete", 0.0)
                .accessible_name("Delete the saved figure")
                .clicked()
        {
            delete_preset(needs, index);
        }
        let name = ui
            .add(widgets::text_edit(&mut self.name, "Figure's name", 1))
            .accessible_name("Figure's name");
        if has_name && (save.clicked() || widgets::entered(ui, &name)) {
            needs.outbox.say(format!(
                "Every export now draws figures/{}.",
                file_name(&preset)
            ));
            needs
                .session
                .edit("Keep a figure", |project| project.keep_figure(preset));
        }
    }
}

fn file_name(preset: &FigurePreset) -> String {
    format!("{}.{}", preset.stem(), preset.style.format)
}

fn delete_preset(needs: &mut ExportNeeds<'_>, index: usize) {
    needs.session.edit("Delete a figure", |project| {
        project.settings_mut().presets.remove(index)
    });
}
