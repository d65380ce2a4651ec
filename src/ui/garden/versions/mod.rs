//! A garden's named versions: a short list of them, and all of them side by side.

mod compare;

use egui::{Rect, Ui, Vec2, vec2};

use super::GardenNeeds;
use crate::garden::Draft;
use crate::measure::{Known, Measure};
use crate::project::Entry;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::counted;

/// The title of the panel's section.
pub const TITLE: &str = "Versions";

const ROW_HEIGHT: f32 = 50.0;

#[derive(Default)]
pub struct Versions {
    /// It fills the shared cache, from which the figures are read.
    assessing: Latest<Vec<Draft>, ()>,
}

/// Keeps a layout as a version of a garden, and says so.
pub fn keep(needs: &mut GardenNeeds<'_>, entry: &Entry, draft: &Draft) {
    if let Some(version) = entry.version_of(draft) {
        return needs
            .outbox
            .say(format!("That is kept already, as “{}”.", version.name));
    }
    let mut name = String::new();
    needs
        .session
        .edit_garden("Keep a version", entry.id, |entry| {
            name = entry.keep_version(draft.clone());
        });
    widgets::unfold(needs.outbox.ctx(), TITLE);
    needs.outbox.say(format!(
        "Kept as “{name}”. Compare the versions to rename or use it."
    ));
}

/// What the folded section says.
pub fn summary(entry: &Entry) -> String {
    match entry.versions.len() {
        0 => "none kept".to_owned(),
        count => counted(count, "version"),
    }
}

impl Versions {
    fn assess(&mut self, needs: &GardenNeeds<'_>, entry: &Entry) {
        if entry.versions.is_empty() {
            return;
        }
        let drafts = entry.versions.iter().map(|version| version.draft.clone());
        let reports = needs.background.reports.clone();
        let workers = &needs.background.workers;
        self.assessing
            .ask_staged(workers, drafts.collect(), move |drafts, post| {
                for draft in drafts {
                    reports.assess_draft(&draft, &post.cancel)?;
                    post.send(());
                }
                Ok(())
            });
    }

    /// A row for each version, and the links that keep and compare them.
    pub fn list(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        self.assess(needs, entry);
        if entry.versions.is_empty() {
            widgets::note(
                ui,
                "Keep a layout before you try another. Versions are never exported.",
            );
        }
        let grid = widgets::Grid::list(ui, entry.versions.len(), ROW_HEIGHT);
        for (index, rect) in grid.visible(ui) {
            row(ui, needs, entry, index, rect);
        }
        ui.horizontal(|ui| {
            let keep = widgets::link(ui, "keep this layout");
            needs.outbox.wire(keep, Command::KeepVersion);
            if !entry.versions.is_empty() {
                let compare = widgets::link(ui, "compare");
                needs.outbox.wire(compare, Command::CompareVersions);
            }
        });
    }
}

fn row(ui: &Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, index: usize, rect: Rect) {
    let version = &entry.versions[index];
    let label = format!("Version: {}", version.name);
    let response = widgets::row(ui, rect, ("version", index), false, &label);
    let picture = Rect::from_min_size(rect.min + vec2(0.0, 3.0), Vec2::splat(44.0));
    needs
        .background
        .thumbnail(ui.painter(), picture, &version.draft);
    let about = if version.draft == entry.draft {
        "as the garden is now".to_owned()
    } else {
        figures(needs, &version.draft)
    };
    let words = Rect::from_min_max(rect.min + vec2(54.0, 8.0), rect.max);
    widgets::captions(ui, words, &version.name, &about, palette(ui).secondary);

    response.context_menu(|ui| {
        if ui.button("Use this version").clicked() {
            restore(needs, entry, index);
        }
        if ui.button("Delete this version").clicked() {
            delete(needs, entry, index);
        }
    });
    if response.clicked() {
        needs
            .outbox
            .request(Request::Command(Command::CompareVersions));
    }
}

/// Such as `par 10 · 4 at par`, or `par 17 · tier 3`.
fn figures(needs: &GardenNeeds<'_>, draft: &Draft) -> String {
    let Some(assessment) = needs.background.assessment(draft) else {
        return match draft.validate() {
            Ok(_) => "counting…".to_owned(),
            Err(_) => "malformed".to_owned(),
        };
    };
    let second = match assessment.histogram.rakings() {
        0 => return "no raking".to_owned(),
        1 => Measure::Tier,
        _ => Measure::AtPar,
    };
    let known = Known::Assessment(draft, &assessment);
    let phrases = [Measure::Par, second].map(|one| one.with_value(one.read(known).value()));
    phrases.join(" · ")
}

fn restore(needs: &mut GardenNeeds<'_>, entry: &Entry, index: usize) {
    needs.session.edit("Use a version", |project| {
        project.restore_version(entry.id, index)
    });
    let mut words = format!("The garden is now “{}”.", entry.versions[index].name);
    let project = needs.session.project();
    if let Some(kept) = project
        .get(entry.id)
        .and_then(|now| now.version_of(&entry.draft))
    {
        words += &format!(" The layout that it had is kept as “{}”.", kept.name);
    }
    needs.outbox.say(words);
}

fn delete(needs: &mut GardenNeeds<'_>, entry: &Entry, index: usize) {
    needs
        .session
        .edit_garden("Delete a version", entry.id, |entry| {
            entry.versions.remove(index);
        });
    let name = &entry.versions[index].name;
    needs
        .outbox
        .say(format!("Deleted “{name}”. Undo brings it back."));
}
