//! The row of four boards: a garden's neighbours, and between them the garden and what is being
//! considered in its place.

use egui::{Rect, Sense, Ui, vec2};

use crate::figure::{Colour, Face};
use crate::garden::Draft;
use crate::measure::short_summary;
use crate::project::{Entry, Fit};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;

/// The height of the three lines round a board.
const CAPTIONS: f32 = 60.0;

struct Named<'a> {
    name: &'a str,
    draft: &'a Draft,
}

fn named(entry: &Entry) -> Named<'_> {
    Named {
        name: &entry.name,
        draft: &entry.draft,
    }
}

pub fn show(ui: &mut Ui, needs: &CampaignNeeds<'_>, entry: &Entry, considered: Option<&Fit>) {
    let palette = palette(ui);
    let project = needs.session.project();
    let [before, after] = project.neighbours(entry);
    let considered = considered.map(|fit| Named {
        name: &fit.name,
        draft: &fit.draft,
    });
    let boards = [
        ("Before it", before.map(named), palette.secondary),
        ("Now", Some(named(entry)), palette.ink),
        ("In its place", considered, palette.accent),
        ("After it", after.map(named), palette.secondary),
    ];
    let side = (ui.available_width() / 4.0).min(ui.available_height() * 0.42 - CAPTIONS);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), side.max(60.0) + CAPTIONS));
    let width = row.width() / 4.0;
    for (column, (title, garden, colour)) in boards.into_iter().enumerate() {
        let corner = row.min + vec2(column as f32 * width, 0.0);
        let rect = Rect::from_min_size(corner, vec2(width - 14.0, row.height()));
        board(ui, needs, rect, title, garden, colour);
    }
}

/// A garden raked, with a title above it and its name and figures below.
fn board(
    ui: &Ui,
    needs: &CampaignNeeds<'_>,
    rect: Rect,
    title: &str,
    garden: Option<Named<'_>>,
    colour: Colour,
) {
    let style = TextStyle::new(Face::Bold, 10.5, colour);
    let heading = title.to_uppercase();
    widgets::line(ui.painter(), rect.min, rect.width(), &heading, style);
    let Some(Named { name, draft }) = garden else {
        return;
    };
    let assessment = needs.background.assessment(draft);
    let side = (rect.height() - CAPTIONS).min(rect.width());
    let picture = Rect::from_min_size(rect.min + vec2(0.0, 18.0), vec2(side, side));
    parts::raked_board(ui, picture, draft, assessment.as_deref());

    let figures = assessment.as_deref().map(short_summary).unwrap_or_default();
    let about = format!("{} · {figures}", draft.size());
    let below = rect.with_min_y(picture.bottom() + 4.0);
    widgets::captions(ui, below, name, &about, palette(ui).secondary);
    let label = format!("{title}: {name}, {figures}");
    widgets::item(ui, rect, title, Sense::hover(), false, &label);
}
