//! The board, and what is drawn on it.

use egui::{Align2, Rect, Response, Stroke, StrokeKind, Ui};

use super::input::{Device, Hand};
use super::{GardenNeeds, GardenView, handles};
use crate::analysis::Brush;
use crate::figure::{Board, Face, Palette, Scene};
use crate::garden::{Cell, Draft};
use crate::measure::{Known, WhatIf};
use crate::project::Entry;
use crate::ui::commands::Show;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;

/// The width of a cell on a small board, in points.
pub const LARGEST_CELL: f32 = 84.0;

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
        parts::name_cells_with(ui, draft, placement, |cell| {
            let outcome = self.inspector.what_if.describe(cell)?;
            Some(format!("Painting it would leave {outcome}"))
        });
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

        // A dragged stone shows its destinations whatever else is shown.
        let carried = self.toolbox.carried(&entry.draft);
        let show = if carried.is_some() {
            Show::WhatIf
        } else {
            self.show
        };
        let question = self.what_if_question(entry, draft, carried);
        self.inspector
            .what_if
            .ask(needs, question, &self.live, attended);

        let palette = palette(ui);
        let mut scene = self.scene(entry, draft, show, palette);
        if show == Show::WhatIf && self.preview.is_none() {
            let present = needs.background.assessment(&entry.draft);
            let now = match (carried, &present) {
                (Some(_), Some(present)) => Known::Assessment(&entry.draft, present),
                _ => self.live.known(draft),
            };
            if let Some(judged) = self.walks.judged(self.walks.chosen) {
                scene.track(&judged.walk[..judged.legal_cells], palette);
            }
            self.inspector.what_if.draw(&mut scene, draft, now, palette);
        }
        self.draw_aids(&mut scene, draft, attended, palette);
        placement.paint(&ui.painter().with_clip_rect(response.rect), &scene);

        let outline = |cell: Cell, stroke: Stroke| {
            ui.painter()
                .rect_stroke(placement.cell(cell), 0, stroke, StrokeKind::Inside);
        };
        if let Some(cell) = pointed {
            outline(cell, Stroke::new(1.0, palette.secondary));
        }
        if let Some(cell) = cursor {
            outline(cell, Stroke::new(2.0, palette.ink));
        }
        if let Some(cell) = attended {
            self.describe_cell(ui, area, response, cell);
        }
        if ui.rect_contains_pointer(area) && !self.is_down(Device::Pointer) && self.has_handles() {
            handles::show(ui, needs, draft, placement);
        }
    }

    fn what_if_question(
        &self,
        entry: &Entry,
        draft: &Draft,
        carried: Option<Cell>,
    ) -> Option<WhatIf> {
        let mut question = WhatIf {
            draft: draft.clone(),
            brush: self.toolbox.brush()?,
            mirror: self.toolbox.mirror,
            measures: vec![self.colouring.measure],
        };
        if let Some(stone) = carried {
            question.draft = entry.draft.clone();
            question.brush = Brush::MoveStone(stone);
        }
        (carried.is_some() || self.show == Show::WhatIf).then_some(question)
    }

    /// What belongs to the editor and not to the garden: a selection, a mirror and coordinates.
    fn draw_aids(
        &self,
        scene: &mut Scene,
        draft: &Draft,
        attended: Option<Cell>,
        palette: &Palette,
    ) {
        match self.hand() {
            Hand::Selector => {
                let stamp = attended.and_then(|cell| self.selector.stamp_preview(draft, cell));
                if let Some((stamped, area)) = stamp {
                    *scene = Board::full().scene(&stamped, palette);
                    scene.selection(area, palette);
                } else if let Some(area) = self.selector.area() {
                    scene.selection(area, palette);
                }
            }
            Hand::Brush => {
                if let Some(mirror) = self.toolbox.mirror {
                    scene.mirror(mirror, draft.size(), palette);
                }
            }
            Hand::Decoy | Hand::Pencil | Hand::Hint => {}
        }
        if self.has_coordinates {
            scene.coordinates(draft.size(), palette);
        }
    }

    /// Names a cell in the corner of the area, with what painting it would leave.
    fn describe_cell(&self, ui: &Ui, area: Rect, board: Response, cell: Cell) {
        let outcome = self.inspector.what_if.describe(cell);
        let words = match &outcome {
            Some(outcome) => format!("cell {cell} would leave {outcome}"),
            None => format!("cell {cell}"),
        };
        widgets::tag(
            ui.painter(),
            area.left_top(),
            Align2::LEFT_TOP,
            words,
            widgets::TextStyle::new(Face::Sans, 11.5, palette(ui).secondary),
        );
        if let Some(outcome) = outcome
            && self.inspector.what_if.is_rounded(cell)
        {
            board.on_hover_text_at_pointer(outcome);
        }
    }

    fn scene(&self, entry: &Entry, draft: &Draft, show: Show, palette: &Palette) -> Scene {
        if let Some(preview) = &self.preview {
            let mut scene = Board::full().scene(preview.draft.as_ref().unwrap_or(draft), palette);
            scene.mark(&preview.cells, palette.accent);
            return scene;
        }
        if let Some(scene) = self.pair.failure(entry.id, draft, palette) {
            return scene;
        }

        if show == Show::Pencil {
            let mut scene = Board::full().scene(draft, palette);
            self.pencil.draw(&mut scene, draft, &self.live, palette);
            return scene;
        }
        if show == Show::Raking && self.shows_another_walk() {
            let mut scene = Board::full().scene(draft, palette);
            self.walks
                .draw(&mut scene, entry, draft, &self.live, palette);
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
