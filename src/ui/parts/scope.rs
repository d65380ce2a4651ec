//! Choosing a part of the project.

use egui::Ui;

use crate::project::{Project, Scope};
use crate::ui::kit::widgets;
use crate::words::excerpt;

/// A menu of the parts of a campaign, followed by some chosen gardens.
pub fn choose_scope<'a>(
    ui: &mut Ui,
    name: &str,
    now: &mut Scope,
    chosen: impl IntoIterator<Item = &'a Scope>,
    project: &Project,
    width: f32,
) {
    let options = parts_of(project)
        .into_iter()
        .chain(chosen.into_iter().cloned());
    let words = |scope: &Scope| scope_name(project, scope);
    if let Some(scope) = widgets::choice(ui, name, now, options, words, width) {
        *now = scope;
    }
}

/// The whole campaign, each world and each slice.
pub fn parts_of(project: &Project) -> Vec<Scope> {
    let mut parts = vec![Scope::Campaign];
    parts.extend(project.template().worlds().map(Scope::World));
    parts.extend(project.settings.slices.keys().cloned().map(Scope::Slice));
    parts
}

pub fn scope_name(project: &Project, scope: &Scope) -> String {
    match scope {
        Scope::Campaign => "The whole campaign".to_owned(),
        Scope::World(world) if !project.template().has(*world) => project.template().title(*world),
        Scope::World(world) => format!("World {}", project.template().title(*world)),
        Scope::Slice(name) => format!("Slice: {}", excerpt(name)),
        Scope::Gardens(_) => match project.within(scope)[..] {
            [only] => format!("Only “{}”", excerpt(&only.name)),
            ref several => format!("The selection ({})", several.len()),
        },
    }
}
