//! The Select tool: a rectangle to move, copy, stamp, flip or clear.

use egui::Ui;

use super::GardenNeeds;
use crate::garden::{Area, Cell, Draft, Mirror, Piece, Size};
use crate::project::Entry;
use crate::ui::commands::{Command, OnSelection};
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Selector {
    area: Option<Area>,
    drag: Option<Drag>,
    /// The piece to stamp, which may have been flipped. It outlasts a change of garden.
    copied: Option<Piece>,
    on_clipboard: Option<Piece>,
    /// Whether a click lays the copied piece.
    is_stamping: bool,
}

/// A drag from one cell to another.
#[derive(Clone, Copy)]
struct Drag {
    purpose: Purpose,
    from: Cell,
    to: Cell,
    board: Size,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Select,
    Move,
    /// A move that leaves the original where it is.
    Copy,
    Stamp,
}

impl Selector {
    /// The selected rectangle, as the drag in progress leaves it.
    pub fn area(&self) -> Option<Area> {
        let Some(Drag {
            purpose,
            from,
            to,
            board,
        }) = self.drag
        else {
            return self.area;
        };
        match purpose {
            Purpose::Select => Some(Area::between(from, to, board)),
            Purpose::Move | Purpose::Copy => {
                let area = self.area?;
                let corner = area
                    .corner
                    .moved(to.row - from.row, to.column - from.column);
                Area::near(corner, area.size, board)
            }
            Purpose::Stamp => self.stamp_area(to, board),
        }
    }

    /// Where a click would lay the copied piece, with its middle under the pointer.
    fn stamp_area(&self, pointed: Cell, board: Size) -> Option<Area> {
        let size = self.copied.as_ref()?.size();
        let corner = pointed.moved(-(size.rows() - 1) / 2, -(size.columns() - 1) / 2);
        Area::near(corner, size, board)
    }

    /// While stamping: the garden as a click would leave it, and where the piece would lie.
    pub fn stamp_preview(&self, draft: &Draft, pointed: Cell) -> Option<(Draft, Area)> {
        if !self.is_stamping || self.drag.is_some() {
            return None;
        }
        let area = self.stamp_area(pointed, draft.size())?;
        Some((draft.stamped(self.copied.as_ref()?, area), area))
    }

    /// The draft as it would be if the drag ended now.
    pub fn in_progress(&self, draft: &Draft) -> Draft {
        let (Some(drag), Some(to)) = (self.drag, self.area()) else {
            return draft.clone();
        };
        match (drag.purpose, self.area, &self.copied) {
            (Purpose::Move, Some(from), _) => draft.shifted(from, to),
            (Purpose::Copy, Some(from), _) => draft.stamped(&draft.piece(from), to),
            (Purpose::Stamp, _, Some(piece)) => draft.stamped(piece, to),
            _ => draft.clone(),
        }
    }

    /// Call every frame. An undo may have taken away the cells that were selected.
    pub fn follow(&mut self, board: Size) {
        self.area.take_if(|area| !board.contains(area.far_corner()));
        self.drag.take_if(|drag| drag.board != board);
    }

    pub fn press(&mut self, draft: &Draft, cell: Cell, copies: bool) {
        let is_inside = self.area.is_some_and(|area| area.contains(cell));
        let purpose = if !draft.size().contains(cell) {
            return self.let_go();
        } else if self.is_stamping {
            Purpose::Stamp
        } else if is_inside && copies {
            Purpose::Copy
        } else if is_inside {
            Purpose::Move
        } else {
            Purpose::Select
        };
        self.drag = Some(Drag {
            purpose,
            from: cell,
            to: cell,
            board: draft.size(),
        });
    }

    pub fn reach(&mut self, cell: Cell) {
        if let Some(drag) = &mut self.drag {
            drag.to = cell;
        }
    }

    pub fn release(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let painted = self.in_progress(&entry.draft);
        self.area = self.area();
        let step = match self.drag.take().map(|drag| drag.purpose) {
            Some(Purpose::Move) => "Move the selection",
            Some(Purpose::Copy) => "Copy the selection",
            Some(Purpose::Stamp) if self.area.is_some() => "Stamp",
            Some(Purpose::Stamp) => return needs.outbox.say(TOO_LARGE),
            Some(Purpose::Select) | None => return,
        };
        needs
            .session
            .edit(step, |project| project.paint(entry.id, painted));
    }

    pub fn abandon(&mut self) {
        self.drag = None;
    }

    /// Selects nothing, and stops stamping.
    pub fn let_go(&mut self) {
        self.area = None;
        self.is_stamping = false;
    }

    /// If some text is what the last copy put on the clipboard, makes that the piece to stamp and
    /// returns true.
    pub fn take_from_clipboard(&mut self, text: &str) -> bool {
        let is_it = |piece: &Piece| piece.to_text().lines().eq(text.lines());
        let is_ours = self.on_clipboard.as_ref().is_some_and(is_it);
        if is_ours {
            self.copied = self.on_clipboard.clone();
        }
        is_ours
    }

    pub fn run(&mut self, action: OnSelection, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        match action {
            OnSelection::Copy => self.copy(needs, entry),
            OnSelection::Stamp if self.is_stamping => self.is_stamping = false,
            OnSelection::Stamp => {
                if let Some(area) = self.area {
                    self.copied = Some(entry.draft.piece(area));
                }
                self.start_stamping(needs, entry);
            }
            OnSelection::Flip(mirror) => self.flip(mirror, needs, entry),
            OnSelection::Clear => self.clear(needs, entry),
        }
    }

    pub fn start_stamping(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        if self.copied.is_none() {
            return needs.outbox.say(NOTHING_SELECTED);
        }
        if self
            .stamp_area(Cell::new(0, 0), entry.draft.size())
            .is_none()
        {
            return needs.outbox.say(TOO_LARGE);
        }
        self.area = None;
        self.is_stamping = true;
    }

    fn copy(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let Some(area) = self.area else {
            return needs.outbox.say(NOTHING_SELECTED);
        };
        let piece = self.copied.insert(entry.draft.piece(area));
        needs.outbox.ctx().copy_text(piece.to_text());
        self.on_clipboard = self.copied.clone();
        let size = area.size;
        needs.outbox.say(format!(
            "Copied {size} cells. Paste stamps them, here or in another garden."
        ));
    }

    /// Flips the piece that is being stamped, or else the selection.
    fn flip(&mut self, mirror: Mirror, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        if self.is_stamping {
            self.copied = self.copied.as_ref().map(|piece| piece.flipped(mirror));
        } else {
            let flipped = |area| entry.draft.flipped(area, mirror);
            self.change("Flip the selection", needs, entry, flipped);
        }
    }

    pub fn clear(&self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        self.change("Clear the selection", needs, entry, |area| {
            entry.draft.cleared(area)
        });
    }

    fn change(
        &self,
        step: &str,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        changed: impl FnOnce(Area) -> Draft,
    ) {
        let Some(draft) = self.area.map(changed) else {
            return needs.outbox.say(NOTHING_SELECTED);
        };
        if draft == entry.draft {
            return needs
                .outbox
                .say("Nothing changed. The selection is like that already.");
        }
        needs
            .session
            .edit(step, |project| project.paint(entry.id, draft));
    }

    /// The row under the board.
    pub fn strip(&self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        if self.area().is_none() && self.copied.is_none() {
            widgets::note(ui, "Drag over some cells to select them.");
            return;
        }
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (words, action) in [
            ("Copy", OnSelection::Copy),
            ("Stamp", OnSelection::Stamp),
            ("Flip across", OnSelection::Flip(Mirror::LeftRight)),
            ("Flip down", OnSelection::Flip(Mirror::TopBottom)),
            ("Clear", OnSelection::Clear),
        ] {
            let is_on = action == OnSelection::Stamp && self.is_stamping;
            let button = widgets::switch(ui, words, is_on, 0.0);
            needs.outbox.wire(button, Command::Selection(action));
        }
    }

    /// What the status bar says.
    pub fn advice(&self) -> &'static str {
        if self.is_stamping {
            "Click to stamp the piece, as often as you like. Esc puts it down."
        } else if self.area.is_some() {
            "Drag the selection to move it, or with Ctrl or Alt to copy it. Gates stay where they are."
        } else {
            "Drag over some cells to select them."
        }
    }
}

const NOTHING_SELECTED: &str = "Nothing is selected. Drag over some cells first.";
const TOO_LARGE: &str = "The copied piece is larger than this garden.";
