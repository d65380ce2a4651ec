//! One list of gardens as cards, with a dashed frame for each empty slot.

use egui::{Align2, Rect, Response, Sense, Shape, Stroke, Ui, vec2};

use super::card::{self, CARD};
use super::drag::{self, Home, Landing};
use super::{CampaignNeeds, CampaignView, menu};
use crate::figure::Face;
use crate::project::{EmptySlot, Entry, GardenId, Place, Project};
use crate::template::{Outline, Role, Slot, World};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle};
use crate::ui::outbox::Request;
use crate::words::capitalised;

/// The project as shown, which is a proposal while one is previewed.
pub struct Shown<'a> {
    pub project: &'a Project,
    /// The gardens that a Shift-click can stretch over, from the top.
    pub order: Vec<GardenId>,
    /// A proposal cannot be edited.
    pub editable: bool,
}

impl Shown<'_> {
    fn sense(&self, if_editable: Sense) -> Sense {
        if self.editable {
            if_editable
        } else {
            Sense::hover()
        }
    }
}

/// The gardens of one place or slice, and the slots that they are laid out in.
pub struct CardList<'a> {
    home: Home<'a>,
    entries: &'a [&'a Entry],
    slots: Vec<Slot>,
}

impl<'a> CardList<'a> {
    /// With the empty slots of the world's outline between the gardens.
    pub fn main_path(outline: &Outline, world: World, entries: &'a [&'a Entry]) -> Self {
        Self {
            home: Home::Place(Place::path(world)),
            entries,
            slots: outline.line_up(entries),
        }
    }

    /// With no empty slots.
    pub fn plain(home: Home<'a>, entries: &'a [&'a Entry]) -> Self {
        Self {
            home,
            entries,
            slots: (0..entries.len()).map(Slot::Garden).collect(),
        }
    }

    /// The gardens in this slot and those after it.
    fn gardens_from(&self, index: usize) -> impl Iterator<Item = GardenId> {
        self.slots[index..].iter().filter_map(|slot| match slot {
            Slot::Garden(garden) => Some(self.entries[*garden].id),
            Slot::Empty(_) => None,
        })
    }

    /// The index of the slot that a garden is in.
    fn slot_of(&self, id: GardenId) -> Option<usize> {
        self.slots.iter().position(|slot| match slot {
            Slot::Garden(garden) => self.entries[*garden].id == id,
            Slot::Empty(_) => false,
        })
    }

    fn empty_slot(&self, index: usize) -> Option<EmptySlot> {
        let Home::Place(Place::World { world, .. }) = self.home else {
            return None;
        };
        let Slot::Empty(role) = self.slots[index] else {
            return None;
        };
        let before = self.gardens_from(index).next();
        Some(EmptySlot {
            world,
            role,
            before,
        })
    }
}

impl CampaignView {
    pub(super) fn cards(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        shown: &Shown<'_>,
        list: &CardList<'_>,
    ) {
        let top = ui.cursor().min;
        let grid = Grid::new(ui, list.slots.len(), CARD, 6.0);
        if list.slots.is_empty() {
            let words = widgets::text(
                "None. Drop gardens here.",
                Face::Sans,
                12.0,
                palette(ui).faint,
            );
            ui.add_sized([ui.available_width(), 26.0], egui::Label::new(words));
        }
        let area = Rect::from_min_size(top, vec2(ui.available_width(), ui.cursor().top() - top.y));

        if let Some(id) = self.reveal_garden
            && let Some(index) = list.slot_of(id)
        {
            self.reveal_garden = None;
            ui.scroll_to_rect(grid.cell(index), None);
        }

        // Gardens that are dropped on no card go at the end.
        let pointer = drag::pointer_within(ui, area);
        let mut landing = Landing {
            index: list.slots.len(),
            role: None,
        };
        for (index, rect) in grid.visible(ui) {
            let pointed = pointer.filter(|&pos| rect.expand(3.0).contains(pos));
            if let Some(pos) = pointed {
                landing.index = if pos.x > rect.center().x {
                    index + 1
                } else {
                    index
                };
            }
            if let Slot::Garden(garden) = list.slots[index] {
                self.card(ui, needs, shown, list.home, rect, list.entries[garden]);
            } else if let Some(slot) = list.empty_slot(index) {
                if pointed.is_some() {
                    landing.role = landing.role.or(Some(slot.role));
                }
                let card = self.slot_card(ui, shown, rect, index, slot, pointed.is_some());
                self.slot_menu(&card, needs, slot);
            }
        }
        if pointer.is_none() {
            return;
        }
        if landing.role.is_none() {
            landing_line(ui, &grid, area, list.slots.len(), landing.index);
        }
        landing.take_drop(ui, needs, list.home, list.gardens_from(landing.index));
    }

    /// `is_target` says that gardens are being held over it.
    fn slot_card(
        &mut self,
        ui: &Ui,
        shown: &Shown<'_>,
        rect: Rect,
        index: usize,
        slot: EmptySlot,
        is_target: bool,
    ) -> Response {
        let palette = palette(ui);
        let EmptySlot { world, role, .. } = slot;
        let name = format!(
            "Empty {role} slot in {}",
            shown.project.template().title(world)
        );
        let response = widgets::item(
            ui,
            rect,
            (world, index),
            shown.sense(Sense::click()),
            false,
            &name,
        );
        let colour = if self.slot == Some(slot) || is_target {
            palette.accent
        } else if response.hovered() || response.has_focus() {
            palette.ink
        } else {
            palette.faint
        };
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        ui.painter().extend(Shape::dashed_line(
            &corners,
            Stroke::new(1.0, colour),
            4.0,
            4.0,
        ));
        widgets::tag(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            format!("+ {}", capitalised(&role.to_string())),
            TextStyle::new(Face::Sans, 12.5, palette.secondary),
        );
        if response.clicked() {
            self.slot = Some(slot);
        }
        response
    }

    fn slot_menu(&mut self, response: &Response, needs: &mut CampaignNeeds<'_>, slot: EmptySlot) {
        response.context_menu(|ui| {
            if ui.button("Show what fits").clicked() {
                self.slot = Some(slot);
            }
            if slot.role != Role::Pair && ui.button("Generate candidates for it").clicked() {
                needs.outbox.request(Request::Generate(slot));
            }
            if ui.button("Remove this slot").clicked() {
                let remove = |project: &mut Project| project.remove_empty(slot);
                needs.session.edit("Change the slots", remove);
            }
            if ui.button("Edit this world's slots").clicked() {
                self.edit_world(slot.world);
            }
        });
    }

    fn card(
        &mut self,
        ui: &Ui,
        needs: &mut CampaignNeeds<'_>,
        shown: &Shown<'_>,
        home: Home<'_>,
        rect: Rect,
        entry: &Entry,
    ) {
        let selected = self.selection.all.contains(&entry.id);
        let sense = shown.sense(Sense::click_and_drag());
        let id = (entry.id, home.slice());
        let response = widgets::item(ui, rect, id, sense, selected, &entry.name);
        widgets::card_frame(ui, &response, selected);
        card::paint(ui.painter(), needs, shown.project, rect, entry);
        // The check is of the project, and says nothing of a proposal.
        if !shown.editable {
            return;
        }
        if let Some(checked) = needs.checked
            && let Some(&problems) = checked.counts.get(&entry.id)
        {
            card::badge(ui, rect, problems);
        }

        let in_menu = menu::Shown {
            id: entry.id,
            order: &shown.order,
            slice: home.slice(),
        };
        menu::attach(&response, needs, &mut self.selection, &in_menu);
        if response.is_pointer_button_down_on() || response.clicked() {
            self.slice = home.slice().map(str::to_owned);
        }
        let is_picked_up = response.drag_started_by(egui::PointerButton::Primary);
        if response.double_clicked() {
            needs.outbox.request(Request::Edit(entry.id));
        } else if response.clicked() || (is_picked_up && !selected) {
            let modifiers = ui.input(|input| input.modifiers);
            self.selection.click(entry.id, modifiers, &shown.order);
            self.slot = None;
            self.outline = None;
            *needs.selected = Some(entry.id);
            ui.request_repaint();
        }
        if is_picked_up {
            let mut gardens = shown.order.clone();
            gardens.retain(|id| self.selection.all.contains(id));
            drag::start(&response, entry.id, gardens);
        }
    }
}

/// Marks the gap that dropped gardens would go into: before the card at `index`, or after the last.
fn landing_line(ui: &Ui, grid: &Grid, area: Rect, cards: usize, index: usize) {
    let edge = if index < cards || cards == 0 {
        grid.cell(index).left_top() - vec2(3.0, 0.0)
    } else {
        grid.cell(index - 1).right_top() + vec2(3.0, 0.0)
    };
    ui.painter().vline(
        edge.x.max(area.left() + 1.0),
        edge.y..=(edge.y + CARD.y).min(area.bottom()),
        Stroke::new(3.0, palette(ui).accent),
    );
}
