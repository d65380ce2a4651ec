//! The frame of a help page, the shortcut sheet and the credits.

use egui::{ScrollArea, Ui, vec2};

use crate::figure::Face;
use crate::ui::commands::{Screen, TABLE};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;

/// A page to read. Returns whether it is still open.
pub fn page(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let mut open = true;
    ui.horizontal(|ui| {
        widgets::serif(ui, title, 26.0);
        widgets::right(ui, |ui| open = !widgets::button(ui, "Close", 0.0).clicked());
    });
    ui.spacing_mut().scroll.floating_allocated_width = 14.0;
    let height = ui.content_rect().height() - 170.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents);
    open
}

/// Keys that move things rather than run a command.
const MOVES: [(&str, &str, &str); 8] = [
    ("Garden", "Move the cursor", "Arrows"),
    ("Garden", "Paint at the cursor", "Space"),
    ("Garden", "Drag the brush", "Shift+Arrows"),
    ("Garden", "Erase at the cursor", "Delete"),
    ("Garden", "Abandon a drag", "Escape"),
    ("Candidates", "Move the selection", "Arrows"),
    ("Poems", "Choose a poem", "Up, Down"),
    ("Play", "Walk", "Arrows"),
];

/// Those of the view that is up come first.
pub fn shortcuts(ui: &mut Ui, screen: Screen) {
    let commands = TABLE
        .iter()
        .filter(|spec| spec.shortcut.is_some())
        .map(|spec| (spec.place(), spec.label.clone(), spec.keys(ui)));
    let rows: Vec<(String, String, String)> = MOVES
        .iter()
        .map(|row| (row.0.into(), row.1.into(), row.2.into()))
        .chain(commands)
        .collect();
    let mut places = [
        "Everywhere",
        "Garden",
        "Candidates",
        "Poems",
        "Export",
        "Play",
    ];
    places.sort_by_key(|&place| place != screen.to_string());
    for place in places {
        widgets::section(ui, place);
        let rows: Vec<_> = rows.iter().filter(|row| row.0 == place).collect();
        for (index, rect) in widgets::Grid::new(ui, rows.len(), vec2(280.0, 17.0), 4.0).visible(ui)
        {
            widgets::line(
                ui.painter(),
                rect.min,
                170.0,
                &rows[index].1,
                (Face::Sans, 12.5, palette(ui).ink),
            );
            widgets::line(
                ui.painter(),
                rect.min + vec2(172.0, 0.0),
                120.0,
                &rows[index].2,
                (Face::Sans, 12.0, palette(ui).secondary),
            );
        }
    }
}

pub fn about(ui: &mut Ui) {
    ui.label(format!(
        "Version {}. Dedicated to the public domain (CC0).",
        env!("CARGO_PKG_VERSION")
    ));
    widgets::note(
        ui,
        "The game, its rules and its selection of poems are Samon, by Gwern (CC0).",
    );
    widgets::note(
        ui,
        "The English poems are model-made working translations that no translator has reviewed; their imagery, seasons and times of day are model-labelled.",
    );
    widgets::note(
        ui,
        "Set in Inter, EB Garamond and BIZ UDPMincho, each under the SIL Open Font License 1.1.",
    );
}
