//! The finds and the near misses, as cards.

use std::sync::Arc;

use egui::{Key, Rect, Ui, vec2};

use super::SeekView;
use crate::figure::Board;
use crate::measure::Measure;
use crate::project::Entry;
use crate::seek::{Find, Unmet};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::walks::Which;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{capitalised, counted};

/// The room under a card's picture, for its two lines.
const CAPTIONS_HEIGHT: f32 = 40.0;
const GAP: f32 = 10.0;

impl SeekView {
    pub(super) fn cards(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        walk: Which,
    ) {
        self.follow_arrow_keys(ui);
        let offers = self.offers();
        let chosen = self.chosen();
        // Two rows are in view, if there is room for that.
        let height = ((ui.available_height() - GAP) / 2.0).floor();
        let least = if widgets::is_small(ui) {
            vec2(116.0, 130.0)
        } else {
            vec2(152.0, height.clamp(150.0, 196.0))
        };
        widgets::scroll(ui, "finds", |ui| {
            let grid = widgets::Grid::new(ui, offers.len(), least, GAP);
            let is_chosen = |offer| chosen.as_ref().is_some_and(|one| Arc::ptr_eq(one, offer));
            if std::mem::take(&mut self.is_newly_picked)
                && let Some(index) = offers.iter().position(is_chosen)
            {
                ui.scroll_to_rect(grid.cell(index), None);
            }
            for (index, rect) in grid.visible(ui) {
                let offer = &offers[index];
                let card = Card {
                    number: index + 1,
                    offer,
                    is_chosen: is_chosen(offer),
                    walk,
                };
                self.card(ui, needs, entry, &card, rect);
            }
        });
    }

    /// The arrows belong to any field or menu that has the keyboard.
    fn follow_arrow_keys(&mut self, ui: &Ui) {
        let is_free = ui.memory(|it| it.focused().is_none() && it.top_modal_layer().is_none());
        for (key, forward) in [(Key::ArrowRight, true), (Key::ArrowLeft, false)] {
            if is_free && ui.input(|input| input.key_pressed(key)) {
                self.page(forward);
            }
        }
    }

    fn card(
        &mut self,
        ui: &Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        card: &Card<'_>,
        rect: Rect,
    ) {
        let Card {
            number,
            offer,
            is_chosen,
            walk,
        } = *card;
        let palette = palette(ui);
        let par = Measure::Par.with_value(offer.value(Measure::Par));
        let title = format!("{} · {par}", counted(offer.changes.len(), "edit"));
        let about = self.about(offer);
        let name = format!("Offer {number}: {title}, {about}");
        let response = widgets::card(ui, rect, ("offer", number), is_chosen, &name)
            .on_hover_text(self.tooltip(offer));

        let mut scene = Board::plan().scene(&offer.garden, palette);
        let habit = match walk {
            Which::Habit(habit) => Some(habit.judged(&offer.garden, &offer.assessment)),
            Which::Answer | Which::Decoy(_) => None,
        };
        scene.walks(
            &offer.garden,
            offer.answer.as_ref(),
            habit.as_ref(),
            palette,
        );
        scene.changes(&entry.draft, &offer.garden, palette);
        let picture = rect.with_max_y(rect.bottom() - CAPTIONS_HEIGHT).shrink(8.0);
        Placement::fit(&scene, picture, 40.0).paint(ui.painter(), &scene);
        let colour = if offer.unmet.is_empty() {
            palette.secondary
        } else {
            palette.accent
        };
        widgets::card_captions(ui, rect, &title, &about, colour);

        if response.clicked() || response.secondary_clicked() {
            self.pick(offer);
            ui.request_repaint();
        }
        if response.double_clicked() {
            needs.outbox.request(Request::Command(Command::TakeFind));
        }
        response.context_menu(|ui| {
            parts::command_item(ui, needs.outbox, Command::TakeFind, false);
            parts::command_item(ui, needs.outbox, Command::KeepFind, false);
        });
    }

    /// A find's values of what was wished, or what a near miss fails by.
    fn about(&self, offer: &Find) -> String {
        if offer.unmet.is_empty() {
            let wished = self.brief.wishes.iter().map(|wish| wish.measure);
            return offer.values_in_words(wished.filter(|&measure| measure != Measure::Par));
        }
        let unmet: Vec<String> = offer.unmet.iter().map(|unmet| unmet.briefly()).collect();
        format!("near miss: {}", unmet.join(", "))
    }

    /// All that a card has no room for.
    fn tooltip(&self, offer: &Find) -> String {
        let mut lines = Vec::new();
        for unmet in &offer.unmet {
            lines.push(match unmet {
                Unmet::Wish { wish, .. } => {
                    format!("Fails {}: {}", wish.in_words(), unmet.briefly())
                }
                Unmet::Answer { .. } => capitalised(&unmet.to_string()),
            });
        }
        let wished = self.brief.wishes.iter().map(|wish| wish.measure);
        let usual = [Measure::Rakings, Measure::Par, Measure::AtPar];
        lines.push(offer.values_in_words(usual.into_iter().chain(wished)));
        lines.extend(
            offer
                .changes
                .iter()
                .map(|change| capitalised(&change.to_string())),
        );
        lines.join("\n")
    }
}

#[derive(Clone, Copy)]
struct Card<'a> {
    /// Counted from 1.
    number: usize,
    offer: &'a Arc<Find>,
    is_chosen: bool,
    /// A habit is drawn over the answer, so that the finds can be compared by it.
    walk: Which,
}
