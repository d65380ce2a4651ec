//! The frame of a help page, the shortcut sheet and the credits.

use egui::{Align, Layout, Response, ScrollArea, Ui, vec2};

use crate::figure::Face;
use crate::ui::commands::{Screen, TABLE};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};

/// A page to read. Returns its Close button.
pub fn page(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> Response {
    let head = ui.horizontal(|ui| {
        widgets::serif(ui, title, 26.0);
        let from_the_right = Layout::right_to_left(Align::Center);
        ui.with_layout(from_the_right, |ui| widgets::button(ui, "Close", 0.0))
            .inner
    });
    ui.spacing_mut().scroll.floating_allocated_width = 14.0;
    let height = ui.content_rect().height() - 170.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents);
    head.inner
}

/// A line of the shortcut sheet.
struct Shortcut {
    action: String,
    keys: String,
}

/// Every key, by the view that it works in. Those of the view that is up come first.
pub fn shortcuts(ui: &mut Ui, screen: Screen) {
    // `None` is everywhere. The Campaign view's keys are all listed under other views.
    let mut homes = [
        None,
        Some(Screen::Garden),
        Some(Screen::Candidates),
        Some(Screen::Poems),
        Some(Screen::PlayTests),
        Some(Screen::Export),
        Some(Screen::Lab),
        Some(Screen::Play),
    ];
    homes.sort_by_key(|&home| home != Some(screen));

    let action_style = TextStyle::new(Face::Sans, 12.5, palette(ui).ink);
    let keys_style = TextStyle::new(Face::Sans, 12.0, palette(ui).secondary);
    for home in homes {
        match home {
            Some(screen) => widgets::section(ui, &screen.to_string()),
            None => widgets::section(ui, "Everywhere"),
        }
        let rows = shortcuts_of(ui, home);
        let grid = widgets::Grid::new(ui, rows.len(), vec2(280.0, 17.0), 4.0);
        for (index, rect) in grid.visible(ui) {
            let Shortcut { action, keys } = &rows[index];
            widgets::line(ui.painter(), rect.min, 170.0, action, action_style);
            widgets::line(
                ui.painter(),
                rect.min + vec2(172.0, 0.0),
                120.0,
                keys,
                keys_style,
            );
        }
    }
}

fn shortcuts_of(ui: &Ui, home: Option<Screen>) -> Vec<Shortcut> {
    let mut rows = home.map(moves).unwrap_or_default();
    for spec in TABLE.iter() {
        if spec.shortcut.is_some() && spec.home() == home {
            rows.push(Shortcut {
                action: spec.label.clone(),
                keys: spec.keys(ui),
            });
        }
    }
    rows
}

/// A view's keys that move things, and so are not in the command table.
fn moves(screen: Screen) -> Vec<Shortcut> {
    let row = |action: &str, keys: &str| Shortcut {
        action: action.to_owned(),
        keys: keys.to_owned(),
    };
    match screen {
        Screen::Garden => vec![
            row("Move the cursor", "Arrows"),
            row("Paint at the cursor", "Space"),
            row("Drag the brush", "Shift+Arrows"),
            row("Erase at the cursor", "Delete"),
            row("Abandon a drag", "Escape"),
        ],
        Screen::Candidates => vec![row("Move the selection", "Arrows")],
        Screen::Poems => vec![row("Choose a poem", "Up, Down")],
        Screen::Play => vec![row("Walk", "Arrows")],
        Screen::Campaign | Screen::PlayTests | Screen::Export | Screen::Lab => Vec::new(),
    }
}

/// The version and the credits.
pub fn about(ui: &mut Ui) {
    let version = env!("CARGO_PKG_VERSION");
    ui.label(format!(
        "Version {version}. Dedicated to the public domain (CC0)."
    ));
    let credits = [
        "The game, its rules and its selection of poems are Samon, by Gwern (CC0).",
        "The English poems are model-made working translations that no translator has reviewed; \
         their imagery, seasons and times of day are model-labelled.",
        "Set in Inter, EB Garamond and BIZ UDPMincho, each under the SIL Open Font License 1.1.",
    ];
    for credit in credits {
        widgets::note(ui, credit);
    }
}
