//! A poem's card.

use super::fonts::{Face, Font};
use super::page::{MARGIN, Page};
use super::palette::Palette;
use super::scene::{Pen, Point, Scene, point};
use crate::poem::{Field, Poem};

/// The width of the text, in pixels.
const WIDTH: f32 = 480.0;
/// From the edge of the page to the border.
const BORDER_INSET: f32 = 16.0;

/// One of a poem's fields, as the card sets it.
struct Paragraph {
    field: Field,
    font: Font,
    indent: f32,
    gap_after: f32,
}

fn paragraphs(palette: &Palette) -> [Paragraph; 5] {
    let small_print = Face::Sans.at(11.0, palette.secondary);
    [
        Paragraph {
            field: Field::Translation,
            font: Face::Italic.at(25.0, palette.ink),
            indent: 0.0,
            gap_after: 12.0,
        },
        Paragraph {
            field: Field::Poet,
            font: Face::Serif.at(19.0, palette.secondary),
            indent: 36.0,
            gap_after: 26.0,
        },
        Paragraph {
            field: Field::Japanese,
            font: Face::Japanese.at(17.0, palette.ink),
            indent: 0.0,
            gap_after: 10.0,
        },
        Paragraph {
            field: Field::DisplaySource,
            font: small_print,
            indent: 0.0,
            gap_after: 2.0,
        },
        Paragraph {
            field: Field::TranslationCredit,
            font: small_print,
            indent: 0.0,
            gap_after: 0.0,
        },
    ]
}

/// The card as the player sees it, with the Japanese and its source.
pub fn poem_card(poem: &Poem, palette: &Palette) -> Page {
    let mut page = Page::titled(poem.opening());
    let mut at = point(2.0 * MARGIN, 2.0 * MARGIN);
    for Paragraph {
        field,
        font,
        indent,
        gap_after,
    } in paragraphs(palette)
    {
        let height = page.text(
            at + point(indent, 0.0),
            WIDTH - indent,
            poem.get(field),
            font,
        );
        at.y += height + gap_after;
    }
    page.extent = point(WIDTH + 4.0 * MARGIN, at.y + 2.0 * MARGIN);

    let inset = point(BORDER_INSET, BORDER_INSET);
    let mut border = Scene::new(Point::default(), page.extent);
    border.frame(inset, page.extent - inset, Pen::solid(1.0, palette.border));
    page.scene(&border, Point::default(), 1.0);
    page
}
