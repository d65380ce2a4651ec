//! Choosing a part of the project.

use egui::Ui;

use crate::project::{Project, Scope};
use crate::template::World;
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
    let options = std::iter::once(Scope::Campaign)
        .chain(World::all().map(Scope::World))
        .chain(chosen.into_iter().cloned());
    let words = |scope: &Scope| match scope {
        Scope::Campaign => "The whole campaign".to_owned(),
        Scope::World(world) => format!("World {world}"),
        Scope::Gardens(_) => match project.within(scope)[..] {
            [only] => format!("Only “{}”", excerpt(&only.name)),
            ref several => format!("The selection ({})", several.len()),
        },
    };
    if let Some(scope) = widgets::choice(ui, name, now, options, words, width) {
        *now = scope;
    }
}
