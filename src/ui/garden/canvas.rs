//! The board, and what is drawn on it.

use egui::{Align2, Rect, Response, Stroke, StrokeKind, Ui};

use super::toolbox::Device;
use super::{GardenNeeds, GardenView, handles};
use crate::analysis::Brush;
use crate::figure::{Board, Face, Scene};
use crate::garden::{Cell, Draft};
use crate::project::Entry;
use crate::ui::commands::Show;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;

/// The width of a cell on a small board, in points.
const LARGEST_CELL: f32 = 84.0;

impl GardenView {
    /// `draft` is the garden with the stroke that is being made.
    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        let room = ui.available_rect_before_wrap();
        let area = self.pair.other_half(ui, needs, entry, draft, room);
        let frame = Board::full().frame(draft);
        let placement = Placement::fit(&frame, area.shrink(6.0), LARGEST_CELL);
        let response = parts::board(ui, placement.rect(frame.min, frame.max), "Garden board");
        parts::name_cells(ui, draft, placement);
        self.pointer(ui, needs, entry, placement, &response);
        if needs.has_keys {
            self.keys(ui, needs, entry);
        }

        let pointed = response
            .hover_pos()
            .map(|pos| placement.to_scene(pos).cell())
            .filter(|&cell| draft.size().contains(cell));
        let cursor = self.toolbox.cursor.map(|cell| draft.size().clamp(cell));
        let attended = pointed.or(cursor);

        let carried = self.toolbox.carried(&entry.draft);
        if let Some(stone) = carried {
            // A dragged stone shows its destinations whatever else is shown.
            let brush = Some(Brush::MoveStone(stone));
            self.inspector
                .ask_what_if(needs, &entry.draft, brush, &self.live, attended);
        } else {
            let brush = (self.show == Show::WhatIf).then(|| self.toolbox.brush());
            self.inspector
                .ask_what_if(needs, draft, brush, &self.live, attended);
        }
        let show = if carried.is_some() {
            Show::WhatIf
        } else {
            self.show
        };
        let painter = ui.painter().with_clip_rect(response.rect);
        placement.paint(&painter, &self.scene(ui, entry, draft, show));

        let outline = |cell: Cell, stroke: Stroke| {
            ui.painter()
                .rect_stroke(placement.cell(cell), 0, stroke, StrokeKind::Inside);
        };
        if let Some(cell) = pointed {
            outline(cell, Stroke::new(1.0, palette(ui).secondary));
        }
        if let Some(cell) = cursor {
            outline(cell, Stroke::new(2.0, palette(ui).ink));
        }
        if let Some(cell) = attended {
            self.describe_cell(ui, area, response, cell);
        }
        if ui.rect_contains_pointer(area) && !self.toolbox.is_down(Device::Pointer) {
            handles::show(ui, needs, draft, placement);
        }
    }

    /// Names a cell in the corner of the area, with what painting it would leave.
    fn describe_cell(&self, ui: &Ui, area: Rect, board: Response, cell: Cell) {
        let tally = self.inspector.what_if_at(cell);
        let words = match tally {
            Some(tally) => format!("cell {cell} would leave {tally}"),
            None => format!("cell {cell}"),
        };
        widgets::tag(
            ui.painter(),
            area.left_top(),
            Align2::LEFT_TOP,
            words,
            widgets::TextStyle::new(Face::Sans, 11.5, palette(ui).secondary),
        );
        // The cell itself has room only for a rounded figure.
        if let Some(tally) = tally
            && tally.rakings >= 10_000
        {
            board.on_hover_text_at_pointer(tally.to_string());
        }
    }

    fn scene(&self, ui: &Ui, entry: &Entry, draft: &Draft, show: Show) -> Scene {
        let palette = palette(ui);
        if let Some(preview) = &self.preview {
            let mut scene = Board::full().scene(preview.draft.as_ref().unwrap_or(draft), palette);
            scene.mark(&preview.cells, palette.accent);
            return scene;
        }
        if let Some(scene) = self.pair.failure(entry.id, draft, palette) {
            return scene;
        }

        let target = self.unique.target();
        let mut scene = self
            .inspector
            .scene(entry, draft, &self.live, show, target, palette);
        let Some(analysis) = self.live.current() else {
            return scene;
        };
        let shows_hint = matches!(show, Show::WhatIf | Show::Raking) || self.hints.pointing;
        if let Some(explanation) = analysis.explanation()
            && let Some(diagnosis) = explanation.diagnosis()
        {
            scene.mark(&diagnosis.cells, palette.accent);
        } else if shows_hint && let Some(hint) = entry.hint_so_far(analysis) {
            scene.mark(&hint.cells, palette.ink);
        }
        scene
    }
}
