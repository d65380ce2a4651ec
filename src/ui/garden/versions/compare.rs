//! The garden and its versions side by side, each with its changes and its measures.

use egui::{Align2, Rect, Sense, Ui, UiBuilder, vec2};

use super::{Versions, delete, restore};
use crate::figure::{Board, Face};
use crate::garden::Draft;
use crate::measure::{Known, Measure, Reading};
use crate::project::{Entry, Project};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::figures::reading_in_words;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;

const COMPARED: [Measure; 10] = [
    Measure::Rakings,
    Measure::Par,
    Measure::AtPar,
    Measure::GracefulAtPar,
    Measure::Density,
    Measure::SpiralOver,
    Measure::Unforced,
    Measure::Trap,
    Measure::Tier,
    Measure::Trials,
];

const LEAST_WIDTH: f32 = 164.0;
const MOST_WIDTH: f32 = 300.0;
const GAP: f32 = 20.0;
const LINE_HEIGHT: f32 = 18.0;
/// The room that a column's name, buttons and gaps take.
const CONTROLS_HEIGHT: f32 = 88.0;

impl Versions {
    pub fn compare(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        self.assess(needs, entry);
        let columns = entry.versions.len() + 1;
        let shared = ((ui.available_width() - 12.0) / columns as f32 - GAP).floor();
        let width = shared.clamp(LEAST_WIDTH, MOST_WIDTH);
        let height = width + CONTROLS_HEIGHT + LINE_HEIGHT * COMPARED.len() as f32;
        widgets::scroll(ui, "versions", |ui| {
            // Each row starts with the garden as it is now, so that it is always there to compare.
            let in_a_row = ((ui.available_width() + GAP) / (width + GAP)) as usize;
            let versions: Vec<usize> = (0..entry.versions.len()).collect();
            let rows: Vec<&[usize]> = versions.chunks(in_a_row.max(2) - 1).collect();
            let grid = widgets::Grid::list(ui, rows.len(), height + GAP);
            for (row, rect) in grid.visible(ui) {
                let shown = [None]
                    .into_iter()
                    .chain(rows[row].iter().copied().map(Some));
                for (column, version) in shown.enumerate() {
                    let corner = rect.min + vec2(column as f32 * (width + GAP), 0.0);
                    let rect = Rect::from_min_size(corner, vec2(width, height));
                    let builder = UiBuilder::new().id_salt((row, column)).max_rect(rect);
                    show_column(&mut ui.new_child(builder), needs, entry, version);
                }
            }
        });
    }
}

/// The column of a version, or of the garden as it is now.
fn show_column(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, version: Option<usize>) {
    let Some(index) = version else {
        let row = vec2(ui.available_width(), 28.0);
        ui.allocate_ui(row, |ui| {
            widgets::left(ui, |ui| _ = widgets::statement(ui, "Now"))
        });
        board(ui, needs, &entry.draft, &entry.draft);
        return measures(ui, needs, "Now", &entry.draft, &entry.draft);
    };
    let version = &entry.versions[index];
    let rename = |project: &mut Project, name: &str| {
        project.edit(entry.id, |entry| {
            entry.versions[index].name = name.trim().to_owned()
        });
    };
    parts::TextField::new("Version's name", (entry.id, index), &version.name).show(
        ui,
        needs.session,
        |name| widgets::text_edit(name, "Name", 1),
        rename,
    );
    board(ui, needs, &version.draft, &entry.draft);
    measures(ui, needs, &version.name, &version.draft, &entry.draft);
    ui.horizontal(|ui| {
        let differs = version.draft != entry.draft;
        let use_it = widgets::button_if(ui, differs, "Use this one", 0.0)
            .accessible_name(format!("Use {}", version.name))
            .on_disabled_hover_text("The garden is like this already");
        if use_it.clicked() {
            restore(needs, entry, index);
        }
        let link = widgets::link(ui, "delete").accessible_name(format!("Delete {}", version.name));
        if link.clicked() {
            delete(needs, entry, index);
        }
    });
}

fn board(ui: &mut Ui, needs: &GardenNeeds<'_>, draft: &Draft, now: &Draft) {
    let palette = palette(ui);
    let assessment = needs.background.assessment(draft);
    let answer = assessment
        .as_ref()
        .and_then(|known| known.intended.as_ref());
    let mut scene = Board::plan().scene(draft, palette);
    scene.walks(draft, answer, None, palette);
    scene.changes(now, draft, palette);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.available_width()));
    Placement::fit(&scene, rect, 60.0).paint(ui.painter(), &scene);
}

/// A line for each measure. Those that differ from the garden as it is now stand out.
fn measures(ui: &mut Ui, needs: &GardenNeeds<'_>, name: &str, draft: &Draft, now: &Draft) {
    let reader = |draft| {
        let assessment = needs.background.assessment(draft);
        move |measure: Measure| match &assessment {
            Some(assessment) => measure.read(Known::Assessment(draft, assessment)),
            None if draft.validate().is_err() => Reading::Absent,
            None => Reading::Unknown,
        }
    };
    let read = reader(draft);
    let read_now = reader(now);
    let grid = widgets::Grid::list(ui, COMPARED.len(), LINE_HEIGHT);
    for (index, measure) in COMPARED.into_iter().enumerate() {
        let reading = read(measure);
        line(
            ui,
            grid.cell(index),
            name,
            measure,
            reading,
            reading != read_now(measure),
        );
    }
}

fn line(ui: &Ui, rect: Rect, owner: &str, measure: Measure, reading: Reading, differs: bool) {
    let palette = palette(ui);
    let value = reading_in_words(reading);
    let label = format!("{owner}, {measure}: {value}");
    widgets::item(ui, rect, measure.key(), Sense::hover(), differs, &label)
        .on_hover_text(measure.meaning());
    let quiet = TextStyle::new(Face::Sans, 12.0, palette.secondary);
    let style = if differs {
        TextStyle::new(Face::Bold, 12.0, palette.ink)
    } else {
        quiet
    };
    widgets::tag(
        ui.painter(),
        rect.left_center(),
        Align2::LEFT_CENTER,
        measure,
        quiet,
    );
    widgets::tag(
        ui.painter(),
        rect.right_center(),
        Align2::RIGHT_CENTER,
        value,
        style,
    );
}
