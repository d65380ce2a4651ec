//! A board that is only looked at, and the input and the accessible names of one that is being
//! painted or played.

use std::sync::LazyLock;

use egui::{EventFilter, Id, Popup, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};

use crate::analysis::Assessment;
use crate::figure::{Board, Point};
use crate::garden::{Cell, Clue, Draft};
use crate::ui::kit::paint::{self, Placement};
use crate::ui::kit::theme::palette;

/// The id of the one board that takes input. While it has the focus, plain keys are still the
/// view's.
pub static BOARD: LazyLock<Id> = LazyLock::new(|| Id::unique("board"));

/// Paints a garden as large as fits, raked if it has been assessed.
pub fn raked_board(ui: &Ui, rect: Rect, draft: &Draft, assessment: Option<&Assessment>) {
    let board = Board {
        raking: assessment.and_then(|known| known.intended.as_ref()),
        ..Board::default()
    };
    paint::scene(ui.painter(), &board.scene(draft, palette(ui)), rect);
}

/// Makes `rect` the board, called `name` for screen readers.
pub fn board(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, *BOARD, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    // egui would otherwise use the arrow keys to move the focus to another control.
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(*BOARD, arrows));
    response
}

/// Gives each cell a name for screen readers. The cells take no input from the board.
pub fn name_cells(ui: &Ui, draft: &Draft, placement: Placement) {
    name_cells_with(ui, draft, placement, |_| None);
}

/// The same, with a further sentence about some cells.
pub fn name_cells_with(
    ui: &Ui,
    draft: &Draft,
    placement: Placement,
    more: impl Fn(Cell) -> Option<String>,
) {
    for cell in draft.size().cells() {
        let response = ui.interact(placement.cell(cell), BOARD.with(cell), Sense::hover());
        let name = || match more(cell) {
            Some(sentence) => format!("{}. {sentence}", describe(draft, cell)),
            None => describe(draft, cell),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, name()));
    }
}

/// Such as `cell 4,0: sand, gate`.
fn describe(draft: &Draft, cell: Cell) -> String {
    let mut marks = Vec::new();
    if let Some(terrain) = draft.terrain(cell) {
        marks.push(terrain.name().to_owned());
    }
    for (place, clue) in draft.clues() {
        if place != cell {
            continue;
        }
        marks.push(match clue {
            Clue::Groove(shape) => format!("groove {shape}"),
            clue => clue.name().to_owned(),
        });
    }
    if draft.gate().cell == cell {
        marks.push("gate".to_owned());
    }
    if draft.side_gate().is_some_and(|gate| gate.cell == cell) {
        marks.push("side gate".to_owned());
    }
    format!("cell {cell}: {}", marks.join(", "))
}

/// The cells along a straight line, so that a fast drag skips none. A cell may come many times.
pub fn cells_along(from: Point, to: Point) -> impl Iterator<Item = Cell> {
    // It is sampled eight times to a cell. The limit is for a pointer far outside the window.
    let steps = ((to - from).length() * 8.0).clamp(1.0, 2000.0).ceil();
    (1..=steps as u32).map(move |step| (from + (to - from) * (step as f32 / steps)).cell())
}

/// Whether a press at this place is the board's, and not that of a menu or dialog above it.
pub fn takes_press(ui: &Ui, board: &Response, pos: Pos2) -> bool {
    let is_on_top = ui
        .layer_id_at(pos)
        .is_none_or(|layer| layer == ui.layer_id());
    let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    board.rect.contains(pos) && is_on_top && !has_dialog && !Popup::is_any_open(ui)
}
