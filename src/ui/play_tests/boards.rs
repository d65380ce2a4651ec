//! The middle of the view: a garden's board, perhaps beside an earlier one, and the controls below.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use strum::VariantArray;

use super::{PlayTestsNeeds, PlayTestsView, Subject, heading, overlay};
use crate::figure::{Face, Pen, Point, Scene, point};
use crate::garden::{Cell, Draft, Walk};
use crate::playtest::{Version, clock};
use crate::ui::commands::{Command, Trace};
use crate::ui::kit::paint;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};

/// In points.
const CONTROLS_HEIGHT: f32 = 104.0;
const COMMENT_HEIGHT: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 54.0;

/// A layout, and what is drawn over it.
struct Picture<'a> {
    draft: &'a Draft,
    /// `None` if nobody has played it, or it is still being replayed.
    version: Option<&'a Version>,
    walk: Option<&'a Walk>,
    changed: Vec<Cell>,
}

impl PlayTestsView {
    pub(super) fn boards(
        &mut self,
        ui: &mut Ui,
        subject: &Subject<'_>,
        needs: &mut PlayTestsNeeds<'_>,
    ) {
        let entry = &subject.garden.entry;
        heading(ui, &entry.name, Command::Edit, needs.outbox);
        let has_comment = self.player.comment().is_some();
        let height = CONTROLS_HEIGHT + if has_comment { COMMENT_HEIGHT } else { 0.0 };
        widgets::footer(ui, "play-test controls", height, |ui| {
            self.controls(ui, subject.version.as_deref(), needs)
        });

        let room = ui.available_rect_before_wrap();
        let mut picture = Picture {
            draft: &entry.draft,
            version: subject.version.as_deref(),
            walk: self.player.walk(),
            changed: Vec::new(),
        };
        let Some(earlier) = subject.compared else {
            picture.show(ui, room, self.trace, "now");
            return;
        };

        let (left, right) = room.split_left_right_at_fraction(0.5);
        picture.draft = earlier.garden.draft();
        picture.show_captioned(ui, left, self.trace, "Earlier");
        let now = Picture {
            draft: &entry.draft,
            version: subject.garden.now.as_deref(),
            walk: None,
            changed: entry.draft.cells_unlike(&earlier.garden),
        };
        now.show_captioned(ui, right, self.trace, "Now, with the changes framed");
    }

    fn controls(&mut self, ui: &mut Ui, version: Option<&Version>, needs: &mut PlayTestsNeeds<'_>) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        let style = TextStyle::new(Face::Sans, 12.0, palette(ui).secondary);
        let legend = format!("{} {}", self.player.legend(), overlay::legend(self.trace));
        widgets::lines(
            ui.painter(),
            rect.min,
            rect.width(),
            2,
            legend.trim_start(),
            style,
        );

        self.player.show(ui, version, needs.outbox);
        let is_narrow = widgets::is_narrow(ui);
        ui.horizontal(|ui| {
            if !is_narrow {
                widgets::note(ui, "Show");
            }
            let label = if is_narrow { Trace::short } else { Trace::long };
            let traces = Trace::VARIANTS.iter();
            let options: Vec<_> = traces.map(|&trace| (trace, label(trace))).collect();
            widgets::segmented(ui, &mut self.trace, &options, 0.0);
        });
    }
}

impl Picture<'_> {
    fn scene(&self, ui: &Ui, trace: Trace) -> Scene {
        let palette = palette(ui);
        let mut scene = overlay::numbered_board(self.draft, palette);
        for &cell in &self.changed {
            let half = point(0.47, 0.47);
            let centre = Point::centre(cell);
            scene.frame(
                centre - half,
                centre + half,
                Pen::solid(0.04, palette.slate),
            );
        }
        if let Some(version) = self.version {
            overlay::draw(&mut scene, version, trace, self.walk, palette);
        }
        scene
    }

    /// Returns where the board is.
    fn show(&self, ui: &Ui, room: Rect, trace: Trace, name: &str) -> Rect {
        let scene = self.scene(ui, trace);
        let placement = paint::scene(ui.painter(), &scene, room);
        if let Some(version) = self.version {
            for cell in self.draft.sand() {
                let words = || overlay::describe(version, cell);
                let response = ui.interact(
                    placement.cell(cell),
                    Id::unique((name, cell)),
                    Sense::hover(),
                );
                response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, words()));
                response.on_hover_ui(|ui| _ = ui.label(words()));
            }
        }
        placement.rect(scene.min, scene.max)
    }

    fn show_captioned(&self, ui: &mut Ui, room: Rect, trace: Trace, name: &str) {
        let board = self.show(
            ui,
            room.with_max_y(room.bottom() - CAPTION_HEIGHT),
            trace,
            name,
        );
        let corner = pos2(room.left() + 4.0, board.bottom());
        let caption = Rect::from_min_size(corner, vec2(room.width() - 8.0, CAPTION_HEIGHT));
        ui.scope_builder(egui::UiBuilder::new().max_rect(caption), |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::serif(ui, name, 17.0);
                widgets::note(ui, self.summary());
            });
        });
    }

    fn summary(&self) -> String {
        let Some(version) = self.version else {
            return "No figures yet".to_owned();
        };
        let mut words = format!(
            "{} of {} raked it · {} at par",
            version.raked(),
            version.testers(),
            version.at_par()
        );
        if let Some(seconds) = version.median_seconds {
            words += &format!(" · {}", clock(seconds));
        }
        words
    }
}
