//! The left panel: the designer's studies, and then the published ones.

use egui::{Ui, vec2};

use super::LabNeeds;
use crate::figure::Face;
use crate::lab::{Published, Study};
use crate::project::Project;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;

/// A study, by its place in one of the two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chosen {
    Own(usize),
    Published(usize),
}

impl Chosen {
    /// The designer's latest, or else that of random stones, which shows best what the lab is for.
    pub fn first(project: &Project) -> Self {
        match project.settings.studies.len() {
            0 => Self::Published(1),
            count => Self::Own(count - 1),
        }
    }

    pub fn published(self) -> Option<&'static Published> {
        match self {
            Self::Own(_) => None,
            Self::Published(place) => Published::all().get(place),
        }
    }

    pub fn study(self, project: &Project) -> Option<&Study> {
        match self {
            Self::Own(place) => project.settings.studies.get(place),
            Self::Published(_) => Some(&self.published()?.study),
        }
    }
}

/// Returns the study that was clicked.
pub fn show(ui: &mut Ui, chosen: Chosen, needs: &mut LabNeeds<'_>) -> Option<Chosen> {
    let project = needs.session.project();
    let mut picked = None;
    let mut row = |ui: &mut Ui, needs: &mut LabNeeds<'_>, study: Chosen, title: &str| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        let response = widgets::row(ui, rect, study, study == chosen, &format!("Study: {title}"));
        let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
        let start = rect.min + vec2(18.0, 5.0);
        widgets::line(ui.painter(), start, rect.width() - 28.0, title, style);
        let commands: &[Command] = match study {
            Chosen::Own(_) => &[Command::CopyStudy, Command::DeleteStudy],
            Chosen::Published(_) => &[Command::CopyStudy],
        };
        parts::command_menu(&response, needs.outbox, commands);
        if response.clicked() || response.secondary_clicked() {
            picked = Some(study);
        }
    };
    widgets::scroll(ui, "studies", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::padded(ui, |ui| {
            widgets::heading(ui, "Your studies");
            ui.add_space(8.0);
            parts::command_button(ui, needs.outbox, Command::NewStudy, ui.available_width());
        });
        for (place, study) in project.settings.studies.iter().enumerate() {
            row(ui, needs, Chosen::Own(place), study.title());
        }
        widgets::padded(ui, |ui| widgets::heading(ui, "Published with the game"));
        for (place, published) in Published::all().iter().enumerate() {
            row(ui, needs, Chosen::Published(place), &published.title());
        }
    });
    picked
}
