//! Words: laid out as labels, or painted where the caller says.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Id, Label, Layout, Painter, Pos2, Response, RichText, Ui, vec2};

use crate::figure::{Colour, Face};
use crate::ui::kit::theme::{font, palette};

/// Painted text is cut to this many characters before it is laid out. More could never be seen, and
/// a very long name would cost a frame.
const MOST_PAINTED_CHARACTERS: usize = 200;

/// How painted words look.
#[derive(Clone, Copy)]
pub struct TextStyle {
    face: Face,
    /// In points.
    size: f32,
    colour: Colour,
}

impl TextStyle {
    pub fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self { face, size, colour }
    }
}

/// Words for a label or a button, in one of the workbench's faces.
pub fn text(words: impl Into<String>, face: Face, size: f32, colour: Colour) -> RichText {
    RichText::new(words).font(font(face, size)).color(colour)
}

/// A name, a title or the abbot's speech, wrapped.
pub fn serif(ui: &mut Ui, words: impl Into<String>, size: f32) -> Response {
    let line_height = (1.15 * size).round();
    let words = text(words, Face::Serif, size, palette(ui).ink).line_height(Some(line_height));
    ui.add(Label::new(words).wrap())
}

/// A sentence that matters, wrapped. It may have figures in it, which the serif's digits would hide.
pub fn statement(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Medium, 13.5, palette(ui).ink)).wrap())
}

/// Secondary text, wrapped.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Sans, 12.0, palette(ui).secondary)).wrap())
}

/// A note that must stay on its row, and is cut short if there is no room.
pub fn row_note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Sans, 12.0, palette(ui).secondary)).truncate())
}

/// Text that needs attention, wrapped.
pub fn alarm(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Sans, 13.0, palette(ui).accent)).wrap())
}

/// A line of a checklist, with a tick if it holds and a cross if not.
pub fn check(ui: &mut Ui, holds: bool, words: impl Into<String>) {
    let palette = palette(ui);
    if holds {
        marked(ui, "✓", palette.secondary, words, palette.ink);
    } else {
        marked(ui, "×", palette.accent, words, palette.accent);
    }
}

/// A line of a checklist that needs attention, but stops nothing.
pub fn caution(ui: &mut Ui, words: impl Into<String>) {
    let palette = palette(ui);
    marked(ui, "!", palette.accent, words, palette.ink);
}

/// A line of a checklist that is only a suggestion.
pub fn suggestion(ui: &mut Ui, words: impl Into<String>) {
    let palette = palette(ui);
    marked(ui, "?", palette.slate, words, palette.ink);
}

fn marked(ui: &mut Ui, mark: &str, mark_colour: Colour, words: impl Into<String>, colour: Colour) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal_top(|ui| {
            ui.add_sized(
                [12.0, 16.0],
                Label::new(text(mark, Face::Bold, 13.0, mark_colour)),
            );
            ui.add(Label::new(text(words, Face::Sans, 13.0, colour)).wrap());
        });
    });
}

/// A number over its caption.
pub struct Statistic {
    /// As it is shown, which may be shortened.
    pub value: String,
    /// The whole of it, for the tooltip and for screen readers.
    pub exact: String,
    pub caption: &'static str,
    pub meaning: &'static str,
    pub colour: Colour,
}

impl Statistic {
    pub fn show(self, ui: &mut Ui, width: f32, size: f32) {
        let Self {
            value,
            exact,
            caption,
            meaning,
            colour,
        } = self;
        let column = ui.vertical(|ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            let number = text(value, Face::Medium, size, colour);
            ui.add(Label::new(number).extend())
                .accessible_name(format!("{caption}: {exact}"));
            ui.add(Label::new(text(caption, Face::Sans, 12.0, palette(ui).secondary)).extend());
        });
        ui.interact(
            column.response.rect,
            Id::unique(caption),
            egui::Sense::hover(),
        )
        .on_hover_text(format!("{meaning}: {exact}"));
    }
}

/// A heading in small capitals, with something of the caller's at its right.
pub fn heading_with(ui: &mut Ui, title: &str, aside: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), 18.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(text(
            title.to_uppercase(),
            Face::Bold,
            10.5,
            palette(ui).secondary,
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), aside);
    });
}

/// A heading in small capitals.
pub fn heading(ui: &mut Ui, title: &str) {
    heading_with(ui, title, |_| {});
}

/// A hairline across the panel.
pub fn rule(ui: &mut Ui) {
    ui.add(egui::Separator::default().horizontal().spacing(14.0));
}

/// A hairline, then a heading.
pub fn section(ui: &mut Ui, title: &str) {
    rule(ui);
    heading(ui, title);
}

/// One line of painted text, cut short with an ellipsis.
pub fn line(painter: &Painter, top_left: Pos2, width: f32, words: &str, style: TextStyle) {
    lines(painter, top_left, width, 1, words, style);
}

/// Painted text, wrapped to at most so many rows and then cut short with an ellipsis.
pub fn lines(
    painter: &Painter,
    top_left: Pos2,
    width: f32,
    rows: usize,
    words: &str,
    style: TextStyle,
) {
    let words = words.chars().take(MOST_PAINTED_CHARACTERS).collect();
    let colour = style.colour.into();
    let mut job = LayoutJob::simple_singleline(words, font(style.face, style.size), colour);
    job.wrap = TextWrapping {
        max_rows: rows,
        // A single line is filled to its end, even if that cuts a word.
        break_anywhere: rows == 1,
        ..TextWrapping::truncate_at_width(width)
    };
    painter.galley(top_left, painter.layout_job(job), colour);
}

/// A few painted words, whole, hung on a point.
pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, words: impl ToString, style: TextStyle) {
    painter.text(
        at,
        anchor,
        words,
        font(style.face, style.size),
        style.colour.into(),
    );
}
