//! A poem on its card.

use egui::{Frame, Label, Margin, Response, Stroke, Ui};

use crate::figure::Face;
use crate::poem::{Field, Poem};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};

/// How much of a poem its card shows.
#[derive(Clone, Copy, PartialEq)]
pub enum PoemCard {
    /// The translation and the poet, as the player sees them.
    AsPlayed,
    /// Those, then the Japanese and its source.
    WithOriginal,
}

/// `size` is that of the translation's type, from which all else is scaled.
pub fn poem_card(ui: &mut Ui, poem: &Poem, size: f32, card: PoemCard) -> Response {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.paper.into())
        .stroke(Stroke::new(1.0, palette.hairline))
        .inner_margin(Margin::same(size as i8 - 2));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        translation(ui, poem, size);
        if card == PoemCard::WithOriginal {
            original(ui, poem, size);
        }
    });
    shown.response
}

fn translation(ui: &mut Ui, poem: &Poem, size: f32) {
    let palette = palette(ui);
    let line_height = (1.25 * size).round();
    let verse = text(
        poem.get(Field::Translation),
        Face::Italic,
        size,
        palette.ink,
    );
    ui.add(Label::new(verse.line_height(Some(line_height))).wrap());
    ui.horizontal(|ui| {
        ui.add_space(1.4 * size);
        let poet = text(
            poem.get(Field::Poet),
            Face::Serif,
            0.88 * size,
            palette.secondary,
        );
        ui.add(Label::new(poet).wrap());
    });
}

fn original(ui: &mut Ui, poem: &Poem, size: f32) {
    let verse = text(
        poem.get(Field::Japanese),
        Face::Japanese,
        0.8 * size,
        palette(ui).ink,
    );
    ui.add(Label::new(verse).wrap());

    let mut facts = vec![
        poem.get(Field::AuthorJapanese),
        poem.get(Field::AuthorDates),
        poem.get(Field::DisplaySource),
    ];
    facts.retain(|fact| !fact.is_empty());
    widgets::note(ui, facts.join(" · "));
}
