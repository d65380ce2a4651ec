//! The left panel: a count of the pairings, and the gardens in play order to drop poems on.

use egui::{DragAndDrop, Rect, Response, Stroke, StrokeKind, Ui};

use super::shelves::paint_poem;
use super::{Carried, PoemsNeeds, PoemsView, end_pairing, free_poems, listed_holders};
use crate::project::{Holder, Project};
use crate::texts::Kind;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts::{self, GardenRow, ROW};
use crate::words::counted;

impl PoemsView {
    pub(super) fn gardens(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        widgets::padded(ui, |ui| summary(ui, needs));
        widgets::scroll(ui, "holders", |ui| self.garden_rows(ui, needs));
        if let Some(carried) = DragAndDrop::payload::<Carried>(ui)
            && let Some(poem) = needs.session.project().poems.get(&carried.poem)
            && let Some((painter, rect)) = carried.grip.carry(ui, 1)
        {
            paint_poem(&painter, rect, poem);
        }
    }

    fn garden_rows(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let project = needs.session.project();
        let holders = listed_holders(&project);
        let selected = self.holder(needs);
        let grid = widgets::Grid::list(ui, holders.len(), ROW);
        if self.revealed != Some(selected) {
            self.revealed = Some(selected);
            if let Some(index) = holders.iter().position(|&holder| holder == selected) {
                ui.scroll_to_rect(grid.cell(index).expand(ROW), None);
            }
        }
        for (index, rect) in grid.visible(ui) {
            let holder = holders[index];
            let row = garden_row(ui, needs, &project, rect, holder, holder == selected);
            if row.dnd_hover_payload::<Carried>().is_some() {
                let outline = Stroke::new(2.0, palette(ui).accent);
                ui.painter()
                    .rect_stroke(rect, 0, outline, StrokeKind::Inside);
            }
            let dropped = row.dnd_release_payload::<Carried>();
            if row.clicked() || row.secondary_clicked() || dropped.is_some() {
                self.select(needs, holder);
            }
            if let Some(carried) = dropped {
                self.offer(needs, carried.poem.clone());
            }
            row.context_menu(|ui| garden_menu(ui, needs, holder));
        }
    }
}

fn garden_menu(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder) {
    if let Holder::Garden(id) = holder {
        if ui.button("Open in the editor").clicked() {
            needs.outbox.request(Request::Edit(id));
        }
        parts::context_item(ui, needs.outbox, Command::Play);
    }
    let project = needs.session.project();
    let can_end = project
        .pairing(holder)
        .is_some_and(|pairing| !pairing.locked);
    let end = ui.add_enabled(can_end, egui::Button::new("End the pairing"));
    if end
        .on_disabled_hover_text("It has no poem, or its pairing is locked")
        .clicked()
    {
        end_pairing(needs, holder);
    }
}

fn summary(ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
    let project = needs.session.project();
    let in_game = project.holders();
    let assigned = in_game
        .iter()
        .filter(|&&holder| project.poem_of(holder).is_some())
        .count();
    let free = free_poems(&project);
    ui.label(format!(
        "{assigned} assigned · {free} free · {} missing",
        in_game.len() - assigned
    ));
    for command in [Command::NextWithoutPoem, Command::FillPoems] {
        parts::command_button(ui, needs.outbox, command, ui.available_width());
    }
    let sheet = widgets::link(ui, "poems as a sheet…");
    needs.outbox.wire(sheet, Command::Texts(Kind::Poems));
    let waiting = project.library.waiting_poems.len();
    if waiting > 0 {
        widgets::note(
            ui,
            format!(
                "Imported for gardens that this project lacks: {}.",
                counted(waiting, "poem")
            ),
        );
        parts::command_button(
            ui,
            needs.outbox,
            Command::FreeWaitingPoems,
            ui.available_width(),
        );
    }
}

fn garden_row(
    ui: &Ui,
    needs: &PoemsNeeds<'_>,
    project: &Project,
    rect: Rect,
    holder: Holder,
    selected: bool,
) -> Response {
    let palette = palette(ui);
    let show = |about: &str, about_colour| {
        let row = GardenRow {
            entry: project.garden_of(holder),
            selected,
            about,
            about_colour,
        };
        row.show(ui, needs.background, rect)
    };
    if let Some(poem) = project.poem_of(holder)
        && let Some(pairing) = project.pairing(holder)
    {
        if pairing.stale {
            return show("its note is stale", palette.slate);
        }
        let lock = if pairing.locked { "locked · " } else { "" };
        return show(&format!("{lock}{}", poem.opening()), palette.secondary);
    }
    let is_draft = match holder {
        Holder::Garden(id) => project.get(id).is_some_and(|entry| entry.world.is_none()),
        Holder::Practice => false,
    };
    if is_draft {
        show("a draft needs none yet", palette.secondary)
    } else {
        show("no poem", palette.accent)
    }
}
