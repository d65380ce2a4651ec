//! A garden as a row of a list.

use egui::{Rect, Response, Ui, Vec2, vec2};

use crate::figure::Colour;
use crate::garden::{Draft, Size};
use crate::project::{Entry, PRACTICE};
use crate::ui::background::Background;
use crate::ui::kit::widgets;

/// The height of a row, in points.
pub const ROW: f32 = 62.0;

/// A thumbnail, a name, and a line about the garden.
pub struct GardenRow<'a> {
    /// `None` stands for the practice garden, which has a poem but no entry.
    pub entry: Option<&'a Entry>,
    pub selected: bool,
    pub about: &'a str,
    pub about_colour: Colour,
}

impl GardenRow<'_> {
    pub fn show(self, ui: &Ui, background: &Background, rect: Rect) -> Response {
        let name = self.entry.map_or(PRACTICE, |entry| &entry.name);
        let id = self.entry.map(|entry| entry.id);
        let response = widgets::row(ui, rect, id, self.selected, name);

        let picture = Rect::from_min_size(rect.min + vec2(16.0, 6.0), Vec2::splat(50.0));
        if let Some(entry) = self.entry {
            background.thumbnail(ui.painter(), picture, &entry.draft);
        } else {
            let bare_sand = Draft::blank(Size::known(6, 6));
            background
                .thumbnails
                .paint(ui.painter(), picture, &bare_sand, None);
        }

        let words = Rect::from_min_max(rect.min + vec2(80.0, 14.0), rect.max - vec2(10.0, 0.0));
        widgets::captions(ui, words, name, self.about, self.about_colour);
        response
    }
}
