//! The menu in which a figure's garden is chosen, with a field to search it by.

use egui::{ComboBox, Id, PopupCloseBehavior, ScrollArea, Ui, vec2};

use crate::figure::{Face, View};
use crate::project::{Entry, GardenId, Project};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle};
use crate::words::{excerpt, matches};

const SEARCH: &str = "Search by name, world or role";
const WIDTH: f32 = 330.0;
const ROW: f32 = 26.0;
const ROWS_IN_VIEW: f32 = 11.0;

/// Returns the garden that was picked, if it is not the present one.
pub fn garden_menu(
    ui: &mut Ui,
    name: &str,
    now: Option<GardenId>,
    project: &Project,
    view: View,
    width: f32,
) -> Option<GardenId> {
    let entry = now.and_then(|id| project.get(id));
    let shown = entry.map_or("No garden".to_owned(), |entry| excerpt(&entry.name));
    let menu = ComboBox::from_id_salt(name)
        .width(width)
        .height(f32::INFINITY)
        .truncate()
        .selected_text(shown)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    // The query is kept only while the menu is open.
    let query_id = Id::unique((SEARCH, name));
    let kept = ui.data_mut(|data| data.remove_temp::<String>(query_id));
    let sized = ui.allocate_ui(vec2(width, ui.spacing().interact_size.y), |ui| {
        menu.show_ui(ui, |ui| {
            let is_opening = kept.is_none();
            let mut query = kept.unwrap_or_default();
            let picked = contents(ui, &mut query, now, project, view, is_opening);
            ui.data_mut(|data| data.insert_temp(query_id, query));
            if picked.is_some() {
                ui.close();
            }
            picked
        })
    });
    sized.inner.response.accessible_name(name);
    sized.inner.inner.flatten().filter(|&id| Some(id) != now)
}

fn contents(
    ui: &mut Ui,
    query: &mut String,
    now: Option<GardenId>,
    project: &Project,
    view: View,
    is_opening: bool,
) -> Option<GardenId> {
    ui.set_width(WIDTH);
    let search = widgets::search(ui, query, SEARCH);
    let is_entered = widgets::entered(ui, &search);
    search.request_focus();

    let mut gardens = project.gardens_for(view);
    if !query.is_empty() {
        gardens.retain(|entry| matches(query, &row_in_words(project, entry)));
    }
    if gardens.is_empty() {
        widgets::note(ui, "No garden matches.");
    }
    let mut picked = None;
    if is_entered && let Some(first) = gardens.first() {
        picked = Some(first.id);
    }
    let list = ScrollArea::vertical()
        .max_height(ROWS_IN_VIEW * ROW)
        .min_scrolled_height(ROWS_IN_VIEW * ROW)
        .animated(false);
    list.show(ui, |ui| {
        let grid = Grid::list(ui, gardens.len(), ROW);
        // It opens at the present garden, and is then left to scroll freely.
        if is_opening && let Some(index) = gardens.iter().position(|it| Some(it.id) == now) {
            ui.scroll_to_rect(grid.cell(index), Some(egui::Align::Center));
        }
        for (index, rect) in grid.visible(ui) {
            let entry = gardens[index];
            let words = row_in_words(project, entry);
            if widgets::row(ui, rect, entry.id, Some(entry.id) == now, &words).clicked() {
                picked = Some(entry.id);
            }
            let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
            let start = rect.min + vec2(10.0, 5.0);
            widgets::line(ui.painter(), start, rect.width() - 20.0, &words, style);
        }
    });
    picked
}

fn row_in_words(project: &Project, entry: &Entry) -> String {
    let place = project.place_name(entry.place());
    let name = excerpt(&entry.name);
    if entry.extra {
        format!("{place} · {name}")
    } else {
        format!("{place} · {name} · {}", entry.role)
    }
}
