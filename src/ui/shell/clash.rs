//! The banner that shows a field which was changed both here and on disk.
//!
//! It comes unasked, perhaps while the designer is typing. So it is no dialog, and it never takes
//! the keyboard.

use egui::{Label, Sense, Ui, Vec2};

use super::bars;
use super::desk::Desk;
use crate::figure::Face;
use crate::project::{Shown, Spot, Whose};
use crate::session::Clash;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::words::{capitalised, shortened};

const PICTURE: Vec2 = Vec2::splat(64.0);

/// So many characters of a value are shown. Its tooltip has more.
const SHOWN: usize = 90;
const IN_TOOLTIP: usize = 1500;

pub fn banner(ui: &mut Ui, desk: &mut Desk) {
    let spots: Vec<Spot> = desk.session.clashes().cloned().collect();
    let Some(first) = spots.first() else {
        return;
    };
    let clash = desk.session.describe_clash(first);
    bars::tinted(ui, "clash", |ui| {
        ui.horizontal(|ui| {
            widgets::right(ui, |ui| {
                if spots.len() > 1 {
                    links_for_all(ui, desk, &spots);
                }
                let words = widgets::text(headline(&clash), Face::Sans, 13.0, palette(ui).accent);
                widgets::left(ui, |ui| _ = ui.add(Label::new(words).truncate()));
            });
        });
        let start = common_start(&clash);
        ui.columns_const(|[mine, theirs]| {
            side(mine, desk, Whose::Mine, &clash.mine, start);
            side(theirs, desk, Whose::Theirs, &clash.theirs, start);
        });
    });
}

fn headline(clash: &Clash) -> String {
    let subject = capitalised(&clash.subject);
    let field = clash.spot.field();
    if field.is_empty() {
        format!("{subject} was changed both here and on disk. Choose one before saving.")
    } else {
        format!("{subject}, {field}: changed both here and on disk. Choose one before saving.")
    }
}

/// Laid out from the right.
fn links_for_all(ui: &mut Ui, desk: &mut Desk, spots: &[Spot]) {
    let links = [
        ("all from disk", Whose::Theirs),
        ("keep all mine", Whose::Mine),
    ];
    for (words, winner) in links {
        if widgets::link(ui, words).clicked() {
            desk.session.settle(spots, winner);
        }
    }
    widgets::note(ui, format!("1 of {}", spots.len()));
}

/// How many characters to leave out at the start of both texts, so that where they part is seen.
fn common_start(clash: &Clash) -> usize {
    let (Shown::Words(mine), Shown::Words(theirs)) = (&clash.mine, &clash.theirs) else {
        return 0;
    };
    let pairs = mine.chars().zip(theirs.chars());
    let same = pairs.take_while(|(a, b)| a == b).count();
    if same > SHOWN / 2 {
        same - SHOWN / 4
    } else {
        0
    }
}

/// One side's button, and its value from the character `start` on.
fn side(ui: &mut Ui, desk: &mut Desk, whose: Whose, value: &Shown, start: usize) {
    let words = match whose {
        Whose::Mine => "Keep mine",
        Whose::Theirs => "Use the disk's",
    };
    ui.horizontal(|ui| {
        let button = widgets::button(ui, words, 110.0);
        desk.outbox.wire(button, Command::Settle(whose));
        match value {
            Shown::Words(text) => {
                let rest: String = text.chars().skip(start).collect();
                let lead = if start > 0 { "…" } else { "" };
                ui.add(Label::new(format!("{lead}{}", shortened(&rest, SHOWN))).wrap())
                    .on_hover_text(shortened(text, IN_TOOLTIP));
            }
            Shown::Layout(draft) => {
                let (rect, picture) = ui.allocate_exact_size(PICTURE, Sense::hover());
                let thumbnails = &desk.background.thumbnails;
                thumbnails.paint(ui.painter(), rect, draft, None);
                picture.on_hover_ui(|ui| {
                    let (_, large) = ui.allocate_space(3.0 * PICTURE);
                    thumbnails.paint(ui.painter(), large, draft, None);
                });
                let rake = draft.rake().name();
                widgets::note(ui, format!("{}, {rake} rake", draft.size()));
            }
        }
    });
}
