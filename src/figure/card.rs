//! A poem's card, set as a bilingual book would set it: the translation as verse at the left, and
//! the Japanese running down at the right, with its poet's name at the foot.

use super::choices::Part;
use super::fonts::Face;
use super::frame::Frame;
use super::page::Page;
use super::scene::{Pen, Point, point};
use crate::poem::{Field, Poem};

const WIDTH: f32 = 520.0;
/// From the border to the words.
const PADDING: f32 = 36.0;
const JAPANESE_SIZE: f32 = 20.0;
/// A column holds a haiku, or the first three phrases of a waka with the spaces between them.
const COLUMN_LETTERS: f32 = 18.5;

pub fn poem_card(poem: &Poem, frame: &Frame<'_>) -> Page {
    let original = original(poem, frame);
    let english = english(poem, frame);
    let gap = if original.extent.x > 0.0 { 32.0 } else { 0.0 };
    let width = (english.extent.x + gap + original.extent.x).max(WIDTH - 2.0 * PADDING);
    let height = english.extent.y.max(original.extent.y);

    let inset = point(PADDING, PADDING);
    let mut card = Page::of_size(point(width, height) + inset * 2.0);
    let middle = point(0.0, (height - english.extent.y) / 2.0);
    card.place(english, inset + middle);
    let right = point(width - original.extent.x, 0.0);
    card.place(original, inset + right);
    let Point { x, y } = card.extent;
    let corners = [(0.0, 0.0), (x, 0.0), (x, y), (0.0, y), (0.0, 0.0)];
    card.rule(
        corners.map(|(x, y)| point(x, y)),
        Pen::solid(1.0, frame.palette.border),
    );

    for (part, field) in [
        (Part::Source, Field::DisplaySource),
        (Part::Credit, Field::TranslationCredit),
    ] {
        if frame.shows(part) {
            card.add_text(
                poem.get(field),
                Face::Sans.at(13.0, frame.palette.secondary),
                6.0,
            );
        }
    }
    frame.finish("", card, "")
}

/// The translation, and under it the poet.
fn english(poem: &Poem, frame: &Frame<'_>) -> Page {
    const LONGEST_LINE: f32 = 330.0;

    let palette = frame.palette;
    let font = Face::Serif.at(23.0, palette.ink);
    let mut block = Page::of_verse(poem.get(Field::Translation), font, LONGEST_LINE);
    if frame.shows(Part::Poet) {
        block.add_text(
            &poet_and_dates(poem),
            Face::Italic.at(18.0, palette.secondary),
            16.0,
        );
    }
    block
}

/// Such as `Matsuo Bashō (1644–1694)`.
pub fn poet_and_dates(poem: &Poem) -> String {
    let poet = poem.get(Field::Poet).trim();
    match poem.get(Field::AuthorDates).trim() {
        "" => poet.to_owned(),
        dates => format!("{poet} ({})", dates.replace(' ', "\u{a0}")),
    }
}

/// The Japanese, with the poet's name in a column to its left that ends level with it.
fn original(poem: &Poem, frame: &Frame<'_>) -> Page {
    if !frame.shows(Part::Japanese) {
        return Page::default();
    }
    let tallest = COLUMN_LETTERS * JAPANESE_SIZE;
    let font = Face::Japanese.at(JAPANESE_SIZE, frame.palette.ink);
    let verse = Page::of_columns(poem.get(Field::Japanese), font, tallest);
    if !frame.shows(Part::Poet) || poem.get(Field::AuthorJapanese).trim().is_empty() {
        return verse;
    }
    let font = Face::Japanese.at(15.0, frame.palette.secondary);
    let poet = Page::of_columns(poem.get(Field::AuthorJapanese), font, tallest);
    let left = poet.extent.x + 14.0;
    let height = verse.extent.y.max(poet.extent.y);
    let mut block = Page::of_size(point(left + verse.extent.x, height));
    block.place(verse, point(left, 0.0));
    let corner = point(0.0, height - poet.extent.y);
    block.place(poet, corner);
    block
}
