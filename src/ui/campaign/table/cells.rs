//! One row of the table: painting its cells, selecting it, and editing it in place.

use egui::{Align2, Id, Key, Popup, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};

use super::TableTab;
use super::sheet::{PADDING, Span};
use crate::figure::Face;
use crate::project::{GardenId, Scope};
use crate::table::{Among, Cell, Column, Row};
use crate::ui::campaign::{CampaignNeeds, menu};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::outbox::Request;
use crate::words::{capitalised, shortened};

const PICTURE: f32 = 24.0;
/// So many characters of a long text are in its tooltip.
const IN_TOOLTIP: usize = 600;

/// A cell that has the keyboard.
pub(super) struct Typing {
    /// Its row, as it was before the first key.
    row: Row,
    column: Column,
    text: String,
    /// The last frame in which it was drawn. It is `None` until it first is.
    drawn_in: Option<u64>,
}

impl Typing {
    fn id(&self) -> Id {
        Id::unique(("cell", self.row.entry.id, self.column.heading()))
    }
}

impl TableTab {
    pub(super) fn row(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
        rect: Rect,
        row: &Row,
        spans: &[Span],
    ) {
        let id = row.entry.id;
        let is_selected = selection.all.contains(&id);
        let name = format!("Row: {}", row.entry.name);
        let whole = widgets::item(ui, rect, id, Sense::click(), is_selected, &name);
        // The cells lie over the row, so it is not itself hovered when they are.
        if ui.rect_contains_pointer(rect) {
            ui.painter()
                .rect_filled(rect, 0, palette(ui).selected.faded(0.55));
        }
        widgets::row_frame(ui, &whole, is_selected);
        ui.painter().hline(
            rect.x_range(),
            rect.bottom(),
            Stroke::new(1.0, palette(ui).hairline),
        );
        self.respond(&whole, needs, selection, row, None);

        for span in spans {
            let cell = Rect::from_x_y_ranges(span.across, rect.y_range());
            let seen = Rect::from_x_y_ranges(span.seen, rect.y_range());
            let is_typed_in = |it: &Typing| it.row.entry.id == id && it.column == span.column;
            if self.typing.as_ref().is_some_and(is_typed_in) {
                self.type_in(ui, needs, seen);
                continue;
            }
            let content = paint(ui, needs, row, span.column, cell, seen);
            let name = format!(
                "{} of {}: {}",
                capitalised(span.column.heading()),
                row.entry.name,
                content.words
            );
            let mut response = widgets::item(
                ui,
                seen,
                (id, span.column.heading()),
                Sense::CLICK,
                false,
                &name,
            );
            if let Some(tip) = tooltip(span.column, &content) {
                response = response.on_hover_text(tip);
            }
            self.respond(&response, needs, selection, row, Some(span.column));
        }
    }

    /// A click selects a row. A click on a cell of a row that is selected already edits that cell.
    fn respond(
        &mut self,
        response: &Response,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
        row: &Row,
        column: Option<Column>,
    ) {
        let id = row.entry.id;
        let modifiers = response.ctx.input(|input| input.modifiers);
        let is_again = response.clicked() && modifiers.is_none() && selection.all.contains(&id);
        let items = column.and_then(|column| choices_in(column, id));
        let text = column.and_then(|column| Some((column, row.text_to_edit(column)?)));

        if let Some(items) = items {
            // A choice is made for all the rows that are selected.
            Popup::menu(response)
                .id(response.id.with("choices"))
                .open_memory(is_again.then_some(egui::SetOpenCommand::Toggle))
                .show(|ui| {
                    let mut ids = self.shown.to_vec();
                    ids.retain(|id| selection.all.contains(id));
                    items(ui, needs, &ids);
                });
        }
        if is_again
            && selection.all.len() == 1
            && let Some((column, text)) = text
        {
            self.typing = Some(Typing {
                row: row.clone(),
                column,
                text,
                drawn_in: None,
            });
            response.ctx.request_repaint();
        } else if response.double_clicked() && items.is_none() {
            needs.outbox.request(Request::Edit(id));
        } else if response.clicked() && !(is_again && items.is_some()) {
            selection.click(id, modifiers, &self.shown);
            *needs.selected = Some(id);
            response.ctx.request_repaint();
        }

        let slice = match &self.query.among {
            Among::Part(Scope::Slice(name)) => Some(name.as_str()),
            _ => None,
        };
        let order = &self.shown;
        menu::attach(
            response,
            needs,
            selection,
            &menu::Shown { id, order, slice },
        );
    }

    /// Each key reaches the project at once, and they all make one undo step. Esc takes them back.
    fn type_in(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, rect: Rect) {
        let Some(typing) = &mut self.typing else {
            return;
        };
        let id = typing.id();
        let heading = typing.column.heading();
        if typing.drawn_in.is_none() {
            ui.memory_mut(|memory| memory.request_focus(id));
            ui.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(id));
        }
        typing.drawn_in = Some(ui.cumulative_frame_nr());
        let edit = widgets::text_edit(&mut typing.text, heading, 1).id(id);
        let field = ui
            .place(rect.shrink(1.0), edit)
            .accessible_name(format!("New {heading}"));

        let is_abandoned = ui.input(|input| input.key_pressed(Key::Escape));
        if is_abandoned {
            typing.text = typing.row.text_to_edit(typing.column).unwrap_or_default();
        }
        if field.changed() || is_abandoned {
            needs
                .session
                .edit_during(id.value(), &format!("Edit {heading}"), |project| {
                    typing.row.write(typing.column, &typing.text, project);
                });
        }
        if is_abandoned || !field.has_focus() {
            self.end_typing(needs);
            ui.request_repaint();
        }
    }

    pub(super) fn end_typing_out_of_view(&mut self, ui: &Ui, needs: &mut CampaignNeeds<'_>) {
        let drawn_in = self.typing.as_ref().and_then(|typing| typing.drawn_in);
        if drawn_in.is_some_and(|frame| frame != ui.cumulative_frame_nr()) {
            self.end_typing(needs);
        }
    }

    fn end_typing(&mut self, needs: &mut CampaignNeeds<'_>) {
        if let Some(typing) = self.typing.take() {
            needs.session.end_gesture(typing.id().value());
        }
    }
}

/// Fills a menu with the values that some gardens can be given.
type Choices = fn(&mut Ui, &mut CampaignNeeds<'_>, &[GardenId]);

fn choices_in(column: Column, id: GardenId) -> Option<Choices> {
    match column {
        Column::Status => Some(menu::statuses),
        _ if id.day().is_some() => None,
        Column::Place => Some(menu::places),
        Column::Role => Some(menu::roles),
        _ => None,
    }
}

/// What a cell may have had to cut short.
fn tooltip(column: Column, cell: &Cell) -> Option<String> {
    if let Column::Measure(_) = column {
        let exact = cell.number?.in_full();
        return (exact != cell.words).then_some(exact);
    }
    (cell.words.len() > 20).then(|| shortened(&cell.words, IN_TOOLTIP))
}

/// Paints the part of a cell that is `seen`, and returns what it holds.
fn paint(
    ui: &Ui,
    needs: &CampaignNeeds<'_>,
    row: &Row,
    column: Column,
    cell: Rect,
    seen: Rect,
) -> Cell {
    let no_problems = Default::default();
    let problems = needs
        .checked
        .map_or(&no_problems, |checked| &checked.counts);
    let content = column.cell(row, problems);
    let words = &content.words;
    let painter = ui.painter_at(seen);
    let palette = palette(ui);
    let colour = match column {
        Column::Problems => palette.accent,
        Column::Place | Column::Size | Column::Rules | Column::Poem => palette.secondary,
        _ => palette.ink,
    };
    let mut inside = cell.shrink2(vec2(PADDING, 7.0));
    let mut face = Face::Sans;
    if column == Column::Name {
        let centre = inside.left_center() + vec2(PICTURE / 2.0, 0.0);
        let picture = Rect::from_center_size(centre, Vec2::splat(PICTURE));
        needs
            .background
            .thumbnails
            .paint(&painter, picture, &row.entry.draft, None);
        inside.min.x += PICTURE + PADDING;
        face = Face::Medium;
    }
    let style = TextStyle::new(face, 12.5, colour);
    if column.is_of_figures() {
        widgets::tag(
            &painter,
            inside.right_top(),
            Align2::RIGHT_TOP,
            words,
            style,
        );
    } else {
        widgets::line(&painter, inside.min, inside.width(), words, style);
    }
    content
}
