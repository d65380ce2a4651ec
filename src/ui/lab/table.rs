//! The table of figures, each of which can be clicked.

use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use super::running::Shown;
use crate::figure::Face;
use crate::lab::{Agreement, At, Entry, Heading, Sheet};
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::widgets::{self, TextStyle};

const ROW: f32 = 38.0;
const PADDING: f32 = 7.0;

pub enum Click {
    Figure(At),
    /// A measure's heading.
    Measure(usize),
}

/// About how wide some words are, in points, at a size of type.
fn width_of(words: &str, size: f32) -> f32 {
    0.58 * size * words.chars().count() as f32
}

/// The widths of the headings down the side, and of each column of figures.
struct Widths {
    side: f32,
    columns: Vec<f32>,
    /// The height of the headings across the top, which follows from those.
    top_row: f32,
}

impl Widths {
    fn whole(&self) -> f32 {
        self.side + self.columns.iter().sum::<f32>()
    }

    fn of(sheet: &Sheet, room: f32) -> Self {
        let mut columns = Vec::new();
        for (index, heading) in sheet.across.iter().enumerate() {
            // A long heading takes two lines.
            let lines = if heading.detail.is_empty() { 1.7 } else { 1.0 };
            let mut width = (width_of(&heading.words, 12.0) / lines).clamp(70.0, 190.0);
            width = width.max(width_of(&heading.detail, 10.5));
            for line in &sheet.entries {
                let entry = &line[index];
                let beside = width_of(&entry.value, 14.0) + width_of(&entry.published, 12.0) + 4.0;
                width = width.max(beside).max(width_of(&entry.interval, 11.0));
            }
            columns.push(width + 2.0 * PADDING);
        }
        let wanted = |it: &Heading| width_of(&it.words, 12.0).max(width_of(&it.detail, 10.5));
        let widest = sheet.down.iter().map(wanted).fold(0.0, f32::max) + PADDING;
        let figures: f32 = columns.iter().sum();
        let side = widest
            .min((room - figures).max(0.24 * room.max(600.0)))
            .floor();

        // What is left over goes to the columns, as long as they stay near their headings.
        let spare = ((room - side - figures) / columns.len() as f32).clamp(0.0, 70.0);
        for column in &mut columns {
            *column = (*column + spare).floor();
        }
        let takes_two_lines = |(heading, width): (&Heading, &f32)| {
            !heading.detail.is_empty() || width_of(&heading.words, 12.0) > width - PADDING
        };
        let is_tall = sheet.across.iter().zip(&columns).any(takes_two_lines);
        Self {
            side,
            columns,
            top_row: if is_tall { ROW + 2.0 } else { 25.0 },
        }
    }
}

/// `open` is the figure whose gardens are being shown.
pub fn show(ui: &mut Ui, shown: &Shown, open: Option<At>) -> Option<Click> {
    let room = ui.available_width() - 1.0;
    let fits = |sheet| Widths::of(sheet, room).whole() <= room;
    let sheet = if !fits(&shown.sheet) && fits(&shown.turned) {
        &shown.turned
    } else {
        &shown.sheet
    };
    let widths = Widths::of(sheet, room);
    let size = vec2(
        widths.whole(),
        widths.top_row + ROW * sheet.down.len() as f32 + 8.0,
    );
    let scrolled = ScrollArea::horizontal().id_salt("table").show(ui, |ui| {
        let (_, area) = ui.allocate_space(size);
        let mut table = Table {
            ui,
            shown,
            open,
            click: None,
        };
        table.fill(sheet, area, &widths);
        table.click
    });
    scrolled.inner
}

struct Table<'a> {
    ui: &'a Ui,
    shown: &'a Shown,
    open: Option<At>,
    click: Option<Click>,
}

impl Table<'_> {
    fn fill(&mut self, sheet: &Sheet, area: Rect, widths: &Widths) {
        let palette = palette(self.ui);
        let cells = |top: f32, height: f32| {
            let mut left = area.left() + widths.side;
            widths.columns.iter().map(move |&width| {
                left += width;
                Rect::from_min_size(pos2(left - width, top), vec2(width, height))
            })
        };
        for (heading, rect) in sheet.across.iter().zip(cells(area.top(), widths.top_row)) {
            self.heading(heading, rect, PADDING);
        }
        for (index, (heading, entries)) in sheet.down.iter().zip(&sheet.entries).enumerate() {
            let top = area.top() + widths.top_row + ROW * index as f32;
            let line = Rect::from_x_y_ranges(area.x_range(), top..=top + ROW);
            if !self.ui.is_rect_visible(line) {
                continue;
            }
            self.heading(heading, line.with_max_x(line.left() + widths.side), 0.0);
            for (entry, rect) in entries.iter().zip(cells(top, ROW)) {
                self.figure(entry, rect);
            }
            let colour = if index == 0 {
                palette.ink
            } else {
                palette.hairline
            };
            let rule = Stroke::new(1.0, colour);
            self.ui.painter().hline(area.x_range(), top, rule);
        }
    }

    fn heading(&mut self, heading: &Heading, rect: Rect, indent: f32) {
        let ui = self.ui;
        let palette = palette(ui);
        let id = ("heading", rect.left() as i32, rect.top() as i32);
        if let Some(column) = heading.measure {
            let name = format!("Plot {}", heading.words);
            let response = widgets::row(ui, rect, ("measure", column), false, &name);
            let meaning = self.shown.results.study.measures[column].meaning();
            if response.on_hover_text(meaning).clicked() {
                self.click = Some(Click::Measure(column));
            }
        } else {
            ui.interact(rect, ui.scope_id().with(id), Sense::hover())
                .on_hover_text(format!("{}\n{}", heading.words, heading.detail));
        }

        let start = rect.min + vec2(indent, 4.0);
        let width = rect.width() - indent - 2.0;
        let style = TextStyle::new(Face::Sans, 12.5, palette.ink);
        if heading.detail.is_empty() {
            widgets::lines(ui.painter(), start, width, 2, &heading.words, style);
            return;
        }
        widgets::line(ui.painter(), start, width, &heading.words, style);
        let style = TextStyle::new(Face::Sans, 11.0, palette.secondary);
        let below = start + vec2(0.0, 16.0);
        widgets::line(ui.painter(), below, width, &heading.detail, style);
    }

    fn figure(&mut self, entry: &Entry, rect: Rect) {
        let ui = self.ui;
        let results = &self.shown.results;
        let at = entry.at;
        let name = format!(
            "{}, {}: {}",
            results.row_in_words(at.row),
            results.column(at).heading(),
            entry.value
        );
        let response = widgets::row(ui, rect, at, self.open == Some(at), &name)
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(&entry.explanation);
        if widgets::is_chosen(&response, "Show the gardens behind it") {
            self.click = Some(Click::Figure(at));
        }

        let palette = palette(ui);
        let painter = ui.painter();
        let start = rect.min + vec2(PADDING, 3.0);
        let style = TextStyle::new(Face::Medium, 14.0, palette.ink);
        widgets::tag(painter, start, Align2::LEFT_TOP, &entry.value, style);

        let below = start + vec2(0.0, 18.0);
        let style = TextStyle::new(Face::Sans, 11.0, palette.secondary);
        widgets::tag(painter, below, Align2::LEFT_TOP, &entry.interval, style);
        let colour = match entry.agreement {
            Some(Agreement::Differs) => palette.accent,
            _ => palette.slate,
        };
        let style = TextStyle::new(Face::Medium, 12.0, colour);
        let value =
            painter.layout_no_wrap(entry.value.clone(), font(Face::Medium, 14.0), colour.into());
        let beside = start + vec2(value.size().x + 7.0, 2.0);
        widgets::tag(painter, beside, Align2::LEFT_TOP, &entry.published, style);
    }
}
