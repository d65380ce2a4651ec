//! What a finished walk is shown: its seal, the poem, and what the designer can make of the raking.

use egui::{Align2, Sense, Stroke, StrokeKind, Ui, vec2};

use super::needs::PlayNeeds;
use crate::figure::{Colour, Face};
use crate::garden::Walk;
use crate::play::Ending;
use crate::project::{Entry, Holder};
use crate::session::Session;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::outbox::Request;
use crate::ui::parts::{PoemCard, poem_card};
use crate::words::counted;

pub fn show(ui: &mut Ui, needs: &mut PlayNeeds<'_>, played: &Entry, raking: &Walk, ending: Ending) {
    ui.add_space(6.0);
    ui.horizontal(|ui| result(ui, ending));
    let project = needs.session.project();
    if let Some(poem) = project.poem_of(Holder::Garden(played.id)) {
        poem_card(ui, poem, 19.0, PoemCard::AsPlayed);
    }

    // A candidate is in no project, and undo may have changed a garden since play began.
    let Some(entry) = project
        .get(played.id)
        .filter(|entry| entry.draft == played.draft)
    else {
        return;
    };
    if !matches!(ending, Ending::OverPar { .. }) {
        offer_to_pin(ui, needs.session, entry, raking);
    }
    let assessment = needs.background.assessment(&entry.draft);
    let is_free = assessment.is_none_or(|known| known.histogram.rakings() > 1);
    if is_free
        && widgets::button(ui, "Make this raking the only one…", ui.available_width()).clicked()
    {
        needs
            .outbox
            .request(Request::UniqueFrom(entry.id, raking.clone()));
    }
}

fn result(ui: &mut Ui, ending: Ending) {
    let words = match ending {
        Ending::VermilionSeal => {
            seal(ui, palette(ui).accent);
            "Raked at par: the vermilion seal.".to_owned()
        }
        Ending::GreySeal => {
            seal(ui, palette(ui).secondary);
            "Raked at par with the abbot's help: the grey seal.".to_owned()
        }
        Ending::OverPar { turns } => format!("Raked, {} over par.", counted(turns, "turn")),
    };
    widgets::serif(ui, words, 19.0);
}

/// A square stamp with the character for stillness.
fn seal(ui: &mut Ui, colour: Colour) {
    let paper = palette(ui).paper;
    let (rect, _) = ui.allocate_exact_size(vec2(52.0, 52.0), Sense::hover());
    let painter = ui.painter();
    painter.rect_filled(rect, 2, colour);
    painter.rect_stroke(
        rect.shrink(3.0),
        1,
        Stroke::new(1.0, paper),
        StrokeKind::Inside,
    );
    let style = TextStyle::new(Face::Japanese, 34.0, paper);
    widgets::tag(painter, rect.center(), Align2::CENTER_CENTER, "静", style);
}

fn offer_to_pin(ui: &mut Ui, session: &mut Session, entry: &Entry, raking: &Walk) {
    if entry.pinned.as_ref() == Some(raking) {
        widgets::check(ui, true, "This is the intended raking");
        return;
    }
    if widgets::button(
        ui,
        "Use this raking as the intended one",
        ui.available_width(),
    )
    .clicked()
    {
        session.edit_garden("Pin the raking", entry.id, |entry| {
            entry.pinned = Some(raking.clone());
        });
    }
}
