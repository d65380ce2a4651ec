//! The left panel: the gardens that have been played.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::{PlayTestsNeeds, PlayTestsView};
use crate::figure::{Colour, Face};
use crate::playtest::{GardenStudy, Study, clock};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle};
use crate::ui::parts;
use crate::words::counted;

/// In points.
const ROW: f32 = 56.0;
const MARGIN: f32 = 16.0;
/// From a row's right edge to the right edges of its two figures, and to the end of its name.
const TIME_INSET: f32 = 14.0;
const RAKED_INSET: f32 = 56.0;
const NAME_INSET: f32 = 78.0;

impl PlayTestsView {
    pub(super) fn list(&mut self, ui: &mut Ui, study: &Study, needs: &mut PlayTestsNeeds<'_>) {
        let open = self.open_garden(study, needs).map(|garden| garden.entry.id);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let overview = widgets::row(ui, rect, "overview", open.is_none(), "All gardens");
        parts::command_menu(&overview, needs.outbox, &[Command::ExportFigures]);
        if overview.clicked() {
            self.wants_overview = true;
        }
        let about = format!(
            "{} · {}",
            counted(study.counted(), "tester"),
            counted(study.conclusions().count(), "finding")
        );
        let words = rect.shrink2(vec2(MARGIN, 11.0));
        widgets::captions(ui, words, "All gardens", &about, palette(ui).secondary);

        widgets::scroll(ui, "played gardens", |ui| {
            for gardens in study
                .gardens
                .chunk_by(|a, b| a.entry.place() == b.entry.place())
            {
                column_heads(
                    ui,
                    &needs.session.project().place_name(gardens[0].entry.place()),
                );
                let grid = Grid::list(ui, gardens.len(), ROW);
                for (index, rect) in grid.visible(ui) {
                    let garden = &gardens[index];
                    let id = garden.entry.id;
                    let row = widgets::row(ui, rect, id, open == Some(id), &garden.entry.name);
                    fill_row(ui, rect, garden, needs);
                    let commands = [Command::Edit, Command::Replace, Command::Copy];
                    parts::command_menu(&row, needs.outbox, &commands);
                    if row.secondary_clicked() || row.on_hover_text(&garden.entry.name).clicked() {
                        self.open(id, needs);
                    }
                }
                // The keys may have gone to a row that is out of sight.
                let index = gardens.iter().position(|it| Some(it.entry.id) == open);
                if let Some(index) = index
                    && self.listed != open
                {
                    ui.scroll_to_rect(grid.cell(index), None);
                }
            }
        });
        self.listed = open;
    }
}

fn column_heads(ui: &mut Ui, place: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 20.0));
    let style = TextStyle::new(Face::Bold, 10.5, palette(ui).secondary);
    let start = rect.min + vec2(MARGIN, 5.0);
    let room = rect.width() - MARGIN - NAME_INSET - 18.0;
    widgets::line(ui.painter(), start, room, &place.to_uppercase(), style);
    for (head, inset) in [("RAKED", RAKED_INSET), ("TIME", TIME_INSET)] {
        let at = pos2(rect.right() - inset, start.y);
        widgets::tag(ui.painter(), at, Align2::RIGHT_TOP, head, style);
    }
}

fn fill_row(ui: &Ui, rect: Rect, garden: &GardenStudy, needs: &PlayTestsNeeds<'_>) {
    let palette = palette(ui);
    let picture = Rect::from_min_size(rect.min + vec2(MARGIN, 8.0), Vec2::splat(40.0));
    let thumbnails = &needs.background.thumbnails;
    thumbnails.paint(ui.painter(), picture, &garden.entry.draft, None);

    // The figures stand beside the second line, which leaves the name the whole width.
    let left = picture.right() + 10.0;
    let name_style = TextStyle::new(Face::Sans, 13.0, palette.ink);
    let room = rect.right() - TIME_INSET - left;
    widgets::line(
        ui.painter(),
        pos2(left, rect.top() + 11.0),
        room,
        &garden.entry.name,
        name_style,
    );

    let below = rect.top() + 29.0;
    let (about, colour) = about(ui, garden);
    let style = TextStyle::new(Face::Sans, 11.5, colour);
    let Some(version) = &garden.now else {
        return widgets::line(ui.painter(), pos2(left, below), room, &about, style);
    };
    let room = rect.right() - NAME_INSET - left;
    widgets::line(ui.painter(), pos2(left, below), room, &about, style);
    let figure = |words: String, inset: f32, colour: Colour| {
        let at = pos2(rect.right() - inset, below - 1.0);
        widgets::tag(
            ui.painter(),
            at,
            Align2::RIGHT_TOP,
            words,
            TextStyle::new(Face::Sans, 12.5, colour),
        );
    };
    figure(version.raked().to_string(), RAKED_INSET, palette.ink);
    figure(
        version.median_seconds.map_or("–".to_owned(), clock),
        TIME_INSET,
        palette.secondary,
    );
}

/// What most needs saying of a garden, and its colour.
fn about(ui: &Ui, garden: &GardenStudy) -> (String, Colour) {
    let palette = palette(ui);
    let Some(version) = &garden.now else {
        return ("edited since it was played".to_owned(), palette.slate);
    };
    let findings = garden.conclusions().count();
    if version.gave_up() > 0 {
        (format!("{} gave up", version.gave_up()), palette.accent)
    } else if findings > 0 {
        (counted(findings, "finding"), palette.accent)
    } else {
        (garden.entry.role.to_string(), palette.secondary)
    }
}
