//! A poem's card.

use super::page::{MARGIN, Page};
use super::scene::{Pen, Point, Scene, point};
use super::{Face, Palette};
use crate::poem::{Field, Poem};

/// The card as the player sees it, with the Japanese and its source.
pub fn poem_card(poem: &Poem, palette: &Palette) -> Page {
    const WIDTH: f32 = 480.0;
    let mut page = Page::titled(poem.opening());
    let mut at = point(2.0 * MARGIN, 2.0 * MARGIN);
    for (field, indent, font, gap) in [
        (
            Field::Translation,
            0.0,
            (25.0, Face::Italic, palette.ink),
            12.0,
        ),
        (
            Field::Poet,
            36.0,
            (19.0, Face::Serif, palette.secondary),
            26.0,
        ),
        (
            Field::Japanese,
            0.0,
            (17.0, Face::Japanese, palette.ink),
            10.0,
        ),
        (
            Field::DisplaySource,
            0.0,
            (11.0, Face::Sans, palette.secondary),
            2.0,
        ),
        (
            Field::TranslationCredit,
            0.0,
            (11.0, Face::Sans, palette.secondary),
            0.0,
        ),
    ] {
        at.y += page.text(
            at + point(indent, 0.0),
            WIDTH - indent,
            poem.get(field),
            font,
        ) + gap;
    }
    page.extent = point(WIDTH + 4.0 * MARGIN, at.y + 2.0 * MARGIN);
    let (mut border, far) = (
        Scene::new(Point::default(), page.extent),
        page.extent - point(16.0, 16.0),
    );
    border.outline(
        [
            point(16.0, 16.0),
            point(far.x, 16.0),
            far,
            point(16.0, far.y),
        ],
        Pen::solid(1.0, palette.border),
    );
    page.scene(&border, Point::default(), 1.0);
    page
}
