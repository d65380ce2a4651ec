//! The controls of what a figure says: its words, its parts, and what is on each board.

use egui::{Sense, Ui, vec2};
use strum::VariantArray;

use super::ExportNeeds;
use super::garden_menu::garden_menu;
use crate::analysis::Habit;
use crate::figure::{Board, Choices, MOST_PANELS, Offered, Part, View, WalkChoice, letter};
use crate::project::{BoardChoice, Entry};
use crate::ui::kit::paint;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, captioned};
use crate::words::{capitalised, excerpt};

/// The height of the board on which cells are marked.
const MARKING_BOARD: f32 = 150.0;

/// The title, the caption, the labels, and a box for each part that the figure has a place for.
pub fn words(ui: &mut Ui, choices: &mut Choices, offered: &Offered) {
    widgets::heading(ui, "What it says");
    let title = format!("Title: {}", offered.title);
    own_words(ui, "Figure's title", &mut choices.title, &title, 1);
    let caption = format!("Caption: {}", offered.caption);
    own_words(ui, "Figure's caption", &mut choices.caption, &caption, 2);
    for (index, automatic) in offered.labels.iter().enumerate() {
        let panel = letter(index);
        let name = format!("Label of panel {panel}");
        let hint = match offered.labels.len() {
            1 => format!("Label: {automatic}"),
            _ => format!("Label ({panel}): {automatic}"),
        };
        let mut label = choices.labels.remove(&panel);
        own_words(ui, &name, &mut label, &hint, 1);
        choices.labels.extend(label.map(|label| (panel, label)));
    }

    let parts: Vec<(&Part, &bool)> = offered.parts.iter().collect();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        for row in parts.chunks(3) {
            ui.columns(3, |cells| {
                for (ui, &(&part, &unasked)) in cells.iter_mut().zip(row) {
                    part_box(ui, choices, part, unasked);
                }
            });
        }
    });
    if let Some(usual) = offered.columns {
        captioned(ui, "In a row", |ui| {
            let mut columns = choices.columns.unwrap_or(usual.min(Choices::MOST_COLUMNS));
            if widgets::number(
                ui,
                "Boards in a row",
                &mut columns,
                1..=Choices::MOST_COLUMNS,
            )
            .changed()
            {
                choices.columns = (columns != usual).then_some(columns);
            }
        });
    }
}

/// A field that shows a `hint` of the automatic words while it is empty.
fn own_words(ui: &mut Ui, name: &str, words: &mut Option<String>, hint: &str, rows: usize) {
    let mut typed = words.clone().unwrap_or_default();
    let hint = excerpt(hint.trim_end_matches(": "));
    let field = ui
        .add(widgets::text_edit(&mut typed, &hint, rows))
        .accessible_name(name);
    if field
        .on_hover_text(format!(
            "{name}. Left empty, it is automatic. A space leaves it out"
        ))
        .changed()
    {
        *words = (!typed.is_empty()).then_some(typed);
    }
}

fn part_box(ui: &mut Ui, choices: &mut Choices, part: Part, unasked: bool) {
    let mut is_shown = choices.parts.get(&part).copied().unwrap_or(unasked);
    let checkbox = ui
        .checkbox(&mut is_shown, capitalised(&part.to_string()))
        .accessible_name(format!("Show the {part}"));
    if checkbox.on_hover_text(part.meaning()).changed() {
        choices.parts.insert(part, is_shown);
        if is_shown == unasked {
            choices.parts.remove(&part);
        }
    }
}

/// The choices for the one garden of a figure, or for each of a pair.
pub fn boards(ui: &mut Ui, boards: &mut [BoardChoice], view: View, needs: &ExportNeeds<'_>) {
    let project = needs.session.project();
    for board in boards {
        if let Some(entry) = project.get(board.garden) {
            let name = excerpt(&entry.name);
            widgets::section(ui, &format!("On “{name}”"));
            ui.push_id(entry.id, |ui| {
                on_a_board(ui, board, entry, view, &name, needs)
            });
        }
    }
}

/// The gardens that stand side by side. A new one begins as the garden that is open.
pub fn panels(
    ui: &mut Ui,
    panels: &mut Vec<BoardChoice>,
    choices: &mut Choices,
    needs: &ExportNeeds<'_>,
) {
    let project = &needs.session.project();
    // The old place of each panel, after any has been moved or removed.
    let mut order: Vec<usize> = (0..panels.len()).collect();
    for (index, panel) in panels.iter_mut().enumerate() {
        let name = format!("panel {}", letter(index));
        widgets::rule(ui);
        widgets::heading_with(ui, &name, |ui| {
            if widgets::link(ui, "remove")
                .accessible_name(format!("Remove {name}"))
                .clicked()
            {
                order.retain(|&other| other != index);
            }
            if index > 0
                && widgets::link(ui, "earlier")
                    .accessible_name(format!("Move {name} earlier"))
                    .clicked()
            {
                order.swap(index - 1, index);
            }
        });
        ui.push_id(index, |ui| {
            let menu = format!("Garden of {name}");
            let width = ui.available_width();
            let now = Some(panel.garden);
            if let Some(other) = garden_menu(ui, &menu, now, project, View::Panels, width) {
                *panel = BoardChoice::of(other);
            }
            if let Some(entry) = project.get(panel.garden) {
                on_a_board(ui, panel, entry, View::Panels, &name, needs);
            }
        });
    }
    choices.reorder_labels(&order);
    *panels = order.iter().map(|&index| panels[index].clone()).collect();

    let next = panels.last().map(|last| last.garden).or(*needs.selected);
    let can_add = next.is_some() && panels.len() < MOST_PANELS;
    let add = widgets::button_if(ui, can_add, "Add a panel", ui.available_width())
        .on_disabled_hover_text("It needs a garden, and there is a letter for only 26");
    if add.clicked() {
        panels.extend(next.map(BoardChoice::of));
    }
}

/// `name` tells this board's controls from another's.
fn on_a_board(
    ui: &mut Ui,
    board: &mut BoardChoice,
    entry: &Entry,
    view: View,
    name: &str,
    needs: &ExportNeeds<'_>,
) {
    if view.takes_a_walk() {
        let known = needs.background.reports.peek(&entry.draft);
        let median = known.and_then(|it| it.histogram.median());
        captioned(ui, "Walk", |ui| {
            walk_menu(ui, &mut board.walk, entry, median, name)
        });
        if let WalkChoice::Par(number) = &mut board.walk {
            captioned(ui, "Which", |ui| {
                widgets::number(ui, &format!("Par raking of {name}"), number, 1..=100_000)
            });
        }
        if let WalkChoice::Turns(turns) = &mut board.walk {
            captioned(ui, "Turns", |ui| {
                widgets::number(ui, &format!("Turns of {name}"), turns, 0..=144)
            });
        }
    }
    marking_board(ui, board, entry, name);
}

/// A raking by its turns is offered only if the garden's `median` is known, and begins there.
fn walk_menu(ui: &mut Ui, walk: &mut WalkChoice, entry: &Entry, median: Option<u32>, name: &str) {
    let mut options = vec![WalkChoice::Answer, WalkChoice::None];
    options.extend(
        entry
            .walks
            .iter()
            .map(|kept| WalkChoice::Kept(kept.name.clone())),
    );
    options.extend(Habit::VARIANTS.iter().copied().map(WalkChoice::Habit));
    options.push(match walk {
        WalkChoice::Par(_) => walk.clone(),
        _ => WalkChoice::Par(1),
    });
    options.extend(match walk {
        WalkChoice::Turns(_) => Some(walk.clone()),
        _ => median.map(WalkChoice::Turns),
    });
    let words = |choice: &WalkChoice| match choice {
        WalkChoice::Answer => "The answer".to_owned(),
        WalkChoice::None => "No walk".to_owned(),
        WalkChoice::Par(_) => "Any par raking".to_owned(),
        WalkChoice::Turns(_) => "A raking by its turns".to_owned(),
        WalkChoice::Habit(habit) => format!("Habit: {habit}"),
        WalkChoice::Kept(name) => format!("Kept: {}", excerpt(name)),
        WalkChoice::Moves(moves) => excerpt(moves),
    };
    let width = ui.available_width();
    if let Some(picked) =
        widgets::choice(ui, &format!("Walk of {name}"), walk, options, words, width)
    {
        *walk = picked;
    }
}

/// A small board, on which a click marks a cell or takes its mark away.
fn marking_board(ui: &mut Ui, board: &mut BoardChoice, entry: &Entry, name: &str) {
    widgets::note(ui, "Click cells to mark them");
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), MARKING_BOARD));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let size = entry.draft.size();
    let mut scene = Board::plan().scene(&entry.draft, palette(ui));
    let marks: Vec<_> = size
        .cells()
        .filter(|cell| board.marks.contains(cell))
        .collect();
    scene.point_at(&marks, palette(ui));
    let placement = paint::scene(ui.painter(), &scene, rect);
    for cell in size.cells() {
        let is_marked = board.marks.contains(&cell);
        let words = format!("Mark {cell} of {name}");
        let square = widgets::item(
            ui,
            placement.cell(cell),
            ("mark", cell),
            Sense::CLICK,
            is_marked,
            &words,
        );
        if square.clicked() && !board.marks.remove(&cell) {
            board.marks.insert(cell);
        }
    }
}
