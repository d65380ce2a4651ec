//! Which figures an export writes, and under what names.

use std::collections::{HashMap, HashSet};

use crate::figure::{Format, Style, View};
use crate::project::{FigurePreset, Project, Scope};

/// One figure of an export.
pub(super) struct Listed {
    /// Its path within the export's folder.
    pub path: String,
    pub preset: FigurePreset,
}

/// The designer's own figures, then a sheet and a curve of each world, then the puzzle and the
/// answer of each garden.
pub(super) fn all(project: &Project) -> Vec<Listed> {
    let svg = Style::default();
    let png = Style {
        format: Format::Png,
        scale_percent: 150,
        ..Style::default()
    };
    let mut list = List::default();
    for preset in &project.settings.presets {
        list.add("figures", preset.clone());
    }
    for world in project.template().worlds() {
        if project.in_world(world).is_empty() {
            continue;
        }
        for (view, style) in [(View::Sheet, png), (View::Curve, svg)] {
            let name = project.template().title(world);
            let preset = FigurePreset::new(name, view, Scope::World(world), style);
            list.add("figures/worlds", preset);
        }
    }
    for entry in project.campaign() {
        for (view, style) in [(View::Puzzle, svg), (View::Answer, png)] {
            let of = Scope::only(entry.id);
            let preset = FigurePreset::new(&entry.name, view, of, style);
            list.add("figures/gardens", preset);
        }
    }
    list.figures
}

#[derive(Default)]
struct List {
    figures: Vec<Listed>,
    taken: HashSet<String>,
    /// For each plain path, the last number that was tried. Many names may have one slug.
    numbers: HashMap<String, usize>,
}

impl List {
    /// File names are slugs, so no name can climb out of the folder or clash by case. One that is
    /// taken gets a number.
    fn add(&mut self, folder: &str, preset: FigurePreset) {
        let stem = preset.stem();
        let extension = preset.style.format;
        let mut path = format!("{folder}/{stem}.{extension}");
        let number = self.numbers.entry(path.clone()).or_insert(1);
        while self.taken.contains(&path) {
            *number += 1;
            path = format!("{folder}/{stem}-{number}.{extension}");
        }
        self.taken.insert(path.clone());
        self.figures.push(Listed { path, preset });
    }
}
