//! The garden as it is, on which cells are locked, beside the chosen find.

use egui::{Event, Key, PointerButton, Rect, Response, Sense, Ui, vec2};

use super::{Locking, SeekView};
use crate::analysis::{JudgedWalk, Solved};
use crate::figure::{Board, Face, Point, Scene};
use crate::garden::Size;
use crate::project::Entry;
use crate::seek::{Change, Find};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::garden::walks::{Judgement, Walks, Which};
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;
use crate::words::capitalised;

const CAPTION_HEIGHT: f32 = 22.0;
const LARGEST_CELL: f32 = 56.0;
/// The boards' share of the room. The cards have the rest.
const SHARE_OF_HEIGHT: f32 = 0.44;

impl SeekView {
    pub(super) fn boards(
        &mut self,
        ui: &mut Ui,
        needs: &GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        walks: &Walks,
    ) {
        let height = (ui.available_height() * SHARE_OF_HEIGHT).floor();
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let (left, right) = room.split_left_right_at_fraction(0.5);
        self.present_board(ui, entry, live, walks, left);
        if let Some(find) = self.chosen() {
            self.found_board(ui, needs, entry, walks, &find, right);
        }
    }

    fn present_board(&mut self, ui: &Ui, entry: &Entry, live: &Live, walks: &Walks, room: Rect) {
        let palette = palette(ui);
        let draft = &entry.draft;
        let mut scene = Board::plan().scene(draft, palette);
        let placement = fit(&scene, room);
        let board = placement.rect(scene.min, scene.max);
        let response = parts::board(ui, board, "Present garden, to lock cells");
        parts::name_cells(ui, draft, placement);
        self.lock_cells(ui, draft.size(), placement, &response);

        for &cell in &self.brief.locked {
            scene.fill_cell(cell, palette.slate.faded(0.3));
        }
        let judged = walks.judged(walks.chosen);
        scene.walks(draft, live.answer(entry), judged, palette);
        placement.paint(ui.painter(), &scene);
        caption(ui, board, room, &titled("Now", walks.chosen, entry, judged));
    }

    fn found_board(
        &mut self,
        ui: &Ui,
        needs: &GardenNeeds<'_>,
        entry: &Entry,
        walks: &Walks,
        find: &Find,
        room: Rect,
    ) {
        let mut judged = None;
        if walks.chosen != Which::Answer {
            let question = (find.garden.clone(), walks.decoys(entry));
            let workers = &needs.background.workers;
            let judgement = self
                .judgement
                .ask(workers, question, |(garden, decoys), cancel| {
                    Ok(Judgement::of(&Solved::new(&garden, cancel)?, decoys))
                });
            judged = judgement.and_then(|judgement| judgement.get(walks.chosen));
        }

        let palette = palette(ui);
        let mut scene = Board::plan().scene(&find.garden, palette);
        scene.walks(&find.garden, find.answer.as_ref(), judged, palette);
        scene.changes(&entry.draft, &find.garden, palette);
        let placement = fit(&scene, room);
        placement.paint(ui.painter(), &scene);

        let what = if find.unmet.is_empty() {
            "This find"
        } else {
            "This near miss"
        };
        let title = titled(what, walks.chosen, entry, judged);
        let board = placement.rect(scene.min, scene.max);
        caption(ui, board, room, &title);
        let changes: Vec<String> = find.changes.iter().map(Change::to_string).collect();
        widgets::item(ui, board, "found board", Sense::hover(), false, &title)
            .on_hover_text(capitalised(&changes.join("; ")));
    }

    /// A drag locks the cells that it passes through or, if it starts on a locked one or is made
    /// with the right button, unlocks them.
    fn lock_cells(&mut self, ui: &Ui, size: Size, placement: Placement, board: &Response) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } if parts::takes_press(ui, board, pos) => {
                    let cell = placement.to_scene(pos).cell();
                    self.locking = Some(Locking {
                        locks: button == PointerButton::Primary
                            && !self.brief.locked.contains(&cell),
                        last: cell,
                    });
                    self.drag_to(size, placement.to_scene(pos));
                }
                Event::PointerMoved(pos) => self.drag_to(size, placement.to_scene(pos)),
                Event::PointerButton { pressed: false, .. }
                | Event::WindowFocused(false)
                | Event::Key {
                    key: Key::Escape, ..
                } => self.locking = None,
                _ => {}
            }
        }
    }

    fn drag_to(&mut self, size: Size, to: Point) {
        let Some(Locking { locks, last }) = &mut self.locking else {
            return;
        };
        let passed = parts::cells_along(Point::centre(*last), to);
        for cell in passed.filter(|&cell| size.contains(cell)) {
            if *locks {
                self.brief.locked.insert(cell);
            } else {
                self.brief.locked.remove(&cell);
            }
        }
        *last = to.cell();
    }
}

fn fit(scene: &Scene, room: Rect) -> Placement {
    let below_caption = room.with_min_y(room.top() + CAPTION_HEIGHT);
    Placement::fit(scene, below_caption.shrink2(vec2(10.0, 4.0)), LARGEST_CELL)
}

/// Such as `Now · Spiral: 2 over`.
fn titled(what: &str, which: Which, entry: &Entry, judged: Option<&JudgedWalk>) -> String {
    match judged {
        Some(judged) => format!("{what} · {}: {}", which.short_name(entry), judged.fate),
        None => what.to_owned(),
    }
}

fn caption(ui: &Ui, board: Rect, room: Rect, words: &str) {
    let top_left = board.min - vec2(0.0, CAPTION_HEIGHT - 2.0);
    let style = TextStyle::new(Face::Sans, 12.5, palette(ui).ink);
    widgets::line(
        ui.painter(),
        top_left,
        room.right() - top_left.x,
        words,
        style,
    );
}
