//! What is painted on a garden's card, where it lies or under the pointer.

use egui::{Align2, Painter, Rect, Ui, Vec2, vec2};

use super::CampaignNeeds;
use crate::figure::Face;
use crate::measure::Difficulty;
use crate::project::{Entry, Holder, Project};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};

/// The least size of a card.
pub const CARD: Vec2 = vec2(110.0, 172.0);
const PICTURE: Vec2 = Vec2::splat(88.0);

/// A garden's picture, and under that its name, role, difficulty and poem.
pub fn paint(
    painter: &Painter,
    needs: &CampaignNeeds<'_>,
    project: &Project,
    rect: Rect,
    entry: &Entry,
) {
    let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, 52.0), PICTURE);
    needs.background.thumbnail(painter, picture, &entry.draft);

    let mut role = entry.role.to_string();
    if entry.role_pinned {
        role += " · pinned";
    }
    let difficulty = match needs.background.assessment(&entry.draft) {
        None => String::new(),
        Some(assessment) => match Difficulty::of(&assessment) {
            Some(difficulty) => difficulty.to_string(),
            None => "no raking".to_owned(),
        },
    };
    let poem = match project.poem_of(Holder::Garden(entry.id)) {
        Some(poem) => poem.opening(),
        None if entry.id.day().is_some() => "",
        None => "no poem",
    };

    let palette = palette(painter.ctx());
    let line = |words: &str, down: f32, style: TextStyle| {
        let at = rect.min + vec2(7.0, down);
        widgets::line(painter, at, rect.width() - 10.0, words, style);
    };
    line(
        &entry.name,
        100.0,
        TextStyle::new(Face::Medium, 12.0, palette.ink),
    );
    line(
        &role,
        118.0,
        TextStyle::new(Face::Sans, 11.0, palette.secondary),
    );
    line(
        &difficulty,
        134.0,
        TextStyle::new(Face::Sans, 10.5, palette.secondary),
    );
    line(
        poem,
        149.0,
        TextStyle::new(Face::Italic, 13.0, palette.secondary),
    );
}

/// The number of a garden's problems.
pub fn badge(ui: &Ui, card: Rect, problems: usize) {
    let centre = card.right_top() + vec2(-13.0, 125.0);
    ui.painter().circle_filled(centre, 8.0, palette(ui).accent);
    let style = TextStyle::new(Face::Bold, 10.5, palette(ui).paper);
    widgets::tag(ui.painter(), centre, Align2::CENTER_CENTER, problems, style);
}
