//! Pieces of the game that several views show: a garden's row, a poem's card, a problem, a board's cells.

use std::sync::LazyLock;

use egui::{
    EventFilter, Frame, Id, Label, Margin, Rect, Response, Role, Sense, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::desk::{Desk, Request};
use super::kit::paint::Placement;
use super::kit::theme::palette;
use super::kit::widgets::{self, text};
use crate::check::{Problem, Severity};
use crate::figure::{Colour, Face};
use crate::garden::{Clue, Draft, Size};
use crate::generate::Proof;
use crate::poem::{Field, Poem};
use crate::project::{Entry, PRACTICE};
use crate::words::{capitalised, excerpt};

/// The board that is being painted or played. While it has the focus, plain keys are still the view's.
pub static BOARD: LazyLock<Id> = LazyLock::new(|| Id::unique("board"));

pub fn board(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, *BOARD, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(
            *BOARD,
            EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            },
        )
    });
    response
}

/// Gives each cell a name for screen readers. They take no input from the board.
pub fn name_cells(ui: &Ui, draft: &Draft, placement: Placement) {
    for cell in draft.size().cells() {
        let words = || {
            let terrain = draft.terrain(cell).map(|terrain| terrain.name().to_owned());
            let clues = draft
                .clues()
                .filter(|clue| clue.0 == cell)
                .map(|(_, clue)| match clue {
                    Clue::Groove(shape) => format!("groove {shape}"),
                    clue => clue.name().to_owned(),
                });
            let gates = [
                (Some(draft.gate().cell), "gate"),
                (draft.side_gate().map(|gate| gate.cell), "side gate"),
            ];
            let gates = gates
                .into_iter()
                .filter(|gate| gate.0 == Some(cell))
                .map(|gate| gate.1.to_owned());
            format!(
                "cell {cell}: {}",
                terrain
                    .into_iter()
                    .chain(clues)
                    .chain(gates)
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        };
        ui.interact(placement.cell(cell), BOARD.with(cell), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Cell, true, words()));
    }
}

pub const ROW: f32 = 62.0;

/// A thumbnail, a name, and a line about it. With no entry, it is the practice garden's.
pub fn garden_row(
    ui: &Ui,
    desk: &mut Desk,
    rect: Rect,
    entry: Option<&Entry>,
    selected: bool,
    about: (&str, Colour),
) -> Response {
    let (name, picture) = (
        entry.map_or(PRACTICE, |entry| &entry.name),
        Rect::from_min_size(rect.min + vec2(16.0, 6.0), Vec2::splat(50.0)),
    );
    let response = widgets::row(ui, rect, entry.map(|entry| entry.id), selected, name);
    match entry {
        Some(entry) => desk.thumbnail(ui.painter(), picture, &entry.draft),
        None => desk.thumbnails.paint(
            ui.painter(),
            picture,
            &Draft::blank(Size::known(6, 6)),
            None,
        ),
    }
    widgets::captions(
        ui,
        Rect::from_min_max(rect.min + vec2(80.0, 14.0), rect.max - vec2(10.0, 0.0)),
        name,
        about,
    );
    response
}

/// The card as the player sees it. `original` adds the Japanese and its source.
pub fn poem_card(ui: &mut Ui, poem: &Poem, size: f32, original: bool) -> Response {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.paper.into())
        .stroke(Stroke::new(1.0, palette.hairline))
        .inner_margin(Margin::same(size as i8 - 2));
    let card = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(
            Label::new(
                text(
                    poem.get(Field::Translation),
                    Face::Italic,
                    size,
                    palette.ink,
                )
                .line_height(Some((1.25 * size).round())),
            )
            .wrap(),
        );
        ui.horizontal(|ui| {
            ui.add_space(1.4 * size);
            ui.add(
                Label::new(text(
                    poem.get(Field::Poet),
                    Face::Serif,
                    0.88 * size,
                    palette.secondary,
                ))
                .wrap(),
            );
        });
        if original {
            ui.add(
                Label::new(text(
                    poem.get(Field::Japanese),
                    Face::Japanese,
                    0.8 * size,
                    palette.ink,
                ))
                .wrap(),
            );
            let facts = [
                Field::AuthorJapanese,
                Field::AuthorDates,
                Field::DisplaySource,
            ]
            .map(|field| poem.get(field));
            widgets::note(
                ui,
                facts
                    .into_iter()
                    .filter(|fact| !fact.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
        }
    });
    card.response
}

/// Problems under the names of what they are about. A click on a garden's name goes to it.
pub fn problems<'a>(ui: &mut Ui, desk: &mut Desk, problems: impl IntoIterator<Item = &'a Problem>) {
    let mut last = None;
    for next in problems {
        if last.replace(next.id) != Some(next.id) {
            ui.add_space(5.0);
            let title = |words: &str| text(excerpt(words), Face::Medium, 13.0, palette(ui).ink);
            match next.id.zip(next.garden.as_ref()) {
                None => _ = ui.label(title("The campaign")),
                Some((id, name)) => {
                    let link = ui.add(egui::Button::new(title(name)).frame(false).small());
                    if link
                        .accessible_name(format!("Go to {name}"))
                        .on_hover_text("Open this garden")
                        .clicked()
                    {
                        desk.request(Request::Edit(id));
                    }
                }
            }
        }
        problem(ui, desk, next);
    }
}

/// A warning can be accepted here.
pub fn problem(ui: &mut Ui, desk: &mut Desk, problem: &Problem) {
    let id = ui
        .scope_id()
        .with((problem.id, problem.code.to_string(), &problem.message));
    let words = capitalised(&problem.message);
    match problem.severity {
        Severity::Error => widgets::check(ui, false, format!("{words}. This stops an export")),
        Severity::Warning => widgets::caution(ui, words),
        Severity::Accepted => widgets::check(ui, true, words),
    }
    let mut note = ui.data_mut(|data| data.remove_temp::<String>(id));
    ui.indent(id, |ui| match (problem.severity, &mut note) {
        (Severity::Error, _) => {}
        (Severity::Accepted, _) => {
            widgets::note(
                ui,
                format!("Accepted: {}", problem.note.as_deref().unwrap_or_default()),
            );
            if widgets::link(ui, "take back").clicked() {
                desk.edit("Take back an acceptance", |project| {
                    problem.accept(project, None)
                });
            }
        }
        (_, None) => {
            if widgets::link(ui, "accept with a note")
                .on_hover_text("It then passes a strict check, until this garden's rules change")
                .clicked()
            {
                note = Some(String::new());
                ui.memory_mut(|memory| memory.request_focus(id.with("note")));
            }
        }
        (_, Some(typed)) => {
            let field = ui
                .add(
                    widgets::text_edit(typed, "Why is it fine? Then press Enter", 1)
                        .id(id.with("note")),
                )
                .accessible_name("Note on the warning");
            let typed = note.take_if(|_| field.lost_focus()).filter(|typed| {
                !typed.trim().is_empty() && !ui.input(|input| input.key_pressed(egui::Key::Escape))
            });
            if typed.is_some() {
                desk.edit("Accept a warning", |project| problem.accept(project, typed));
            }
        }
    });
    if let Some(note) = note {
        ui.data_mut(|data| data.insert_temp(id, note));
    }
}

pub fn checklist(ui: &mut Ui, proof: &Proof) {
    for check in &proof.checks {
        widgets::check(ui, check.holds, &check.text);
    }
}

/// Whether a press at this place is the board's, and not that of a menu or dialog above it.
pub fn takes_press(ui: &Ui, board: &Response, pos: egui::Pos2) -> bool {
    let uncovered = ui
        .layer_id_at(pos)
        .is_none_or(|layer| layer == ui.layer_id())
        && ui.memory(|memory| memory.top_modal_layer().is_none());
    board.rect.contains(pos) && uncovered && !egui::Popup::is_any_open(ui)
}
