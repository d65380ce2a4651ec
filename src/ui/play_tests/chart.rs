//! Median times and predicted difficulty, as two curves over the gardens in play order.

use egui::{Align2, Pos2, Rect, Response, Sense, Stroke, Ui, lerp, pos2, vec2};

use crate::figure::Face;
use crate::playtest::{Agreement, Comparison, clock};
use crate::project::GardenId;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::words::{counted, excerpt, shortened};

/// In points.
const HEIGHT: f32 = 190.0;
const AXIS_WIDTH: f32 = 44.0;
const LETTER_WIDTH: f32 = 6.2;

/// Returns the garden that was clicked.
pub fn chart(ui: &mut Ui, agreement: &Agreement) -> Option<GardenId> {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let plot = Rect::from_min_max(
        whole.min + vec2(AXIS_WIDTH, 26.0),
        whole.max - vec2(AXIS_WIDTH, 22.0),
    );
    let chart = Chart {
        agreement,
        whole,
        plot,
    };

    let mut clicked = None;
    for (index, point) in agreement.points.iter().enumerate() {
        if column(ui, chart.column(index), point).clicked() {
            clicked = Some(point.id);
        }
    }
    let floor = Stroke::new(1.0, palette(ui).border);
    ui.painter().hline(plot.x_range(), plot.bottom(), floor);
    chart.predicted(ui);
    chart.measured(ui);
    clicked
}

struct Chart<'a> {
    agreement: &'a Agreement,
    whole: Rect,
    plot: Rect,
}

/// One curve, on a scale of its own that starts at 0.
struct Curve {
    places: Vec<Pos2>,
    top: f64,
}

impl Chart<'_> {
    fn column(&self, index: usize) -> Rect {
        let pitch = self.plot.width() / self.agreement.points.len() as f32;
        let left = self.plot.left() + index as f32 * pitch;
        Rect::from_x_y_ranges(left..=left + pitch, self.plot.y_range())
    }

    fn curve(&self, value: fn(&Comparison) -> f64) -> Curve {
        let points = &self.agreement.points;
        let top = points.iter().map(value).fold(1.0, f64::max);
        let mut places = Vec::new();
        for (index, point) in points.iter().enumerate() {
            let y = lerp(
                self.plot.bottom()..=self.plot.top(),
                (value(point) / top) as f32,
            );
            places.push(pos2(self.column(index).center().x, y));
        }
        Curve { places, top }
    }

    /// Squares, with their scale on the right.
    fn predicted(&self, ui: &Ui) {
        let slate = palette(ui).slate;
        let Curve { places, top } = self.curve(|point| point.predicted);
        for &place in &places {
            let square = Rect::from_center_size(place, vec2(5.0, 5.0));
            ui.painter().rect_filled(square, 0, slate);
        }
        ui.painter().line(places, Stroke::new(1.0, slate));

        let labels = [
            "■ predicted difficulty, as in the Campaign view".to_owned(),
            format!("{top:.1}"),
            "0".to_owned(),
        ];
        let style = TextStyle::new(Face::Sans, 11.5, slate);
        self.axis(ui, labels, Align2::RIGHT_CENTER, style);
    }

    /// Dots, with their scale on the left.
    fn measured(&self, ui: &Ui) {
        let ink = palette(ui).ink;
        let Curve { places, top } = self.curve(|point| point.median_seconds);
        for &place in &places {
            ui.painter().circle_filled(place, 3.2, ink);
        }
        ui.painter().line(places, Stroke::new(1.5, ink));

        let labels = ["● median time".to_owned(), clock(top), clock(0.0)];
        let style = TextStyle::new(Face::Sans, 11.5, ink);
        self.axis(ui, labels, Align2::LEFT_CENTER, style);
    }

    /// Writes a scale's title, its top and its bottom, down one side.
    fn axis(&self, ui: &Ui, labels: [String; 3], side: Align2, style: TextStyle) {
        let x = side.pos_in_rect(&self.whole).x;
        let heights = [self.whole.top() + 7.0, self.plot.top(), self.plot.bottom()];
        for (words, y) in labels.into_iter().zip(heights) {
            widgets::tag(ui.painter(), pos2(x, y), side, words, style);
        }
    }
}

/// A garden's strip of the plot, with its name below if there is room for a few letters of it.
fn column(ui: &Ui, rect: Rect, point: &Comparison) -> Response {
    let palette = palette(ui);
    let words = format!(
        "{}: a median of {} among {}; predicted {:.1}",
        excerpt(&point.name),
        clock(point.median_seconds),
        counted(point.raked, "tester"),
        point.predicted
    );
    let response = widgets::item(
        ui,
        rect,
        ("measured", point.id),
        Sense::CLICK,
        false,
        &words,
    );
    if response.hovered() {
        ui.painter().rect_filled(rect, 0, palette.selected);
    }
    let letters = (rect.width() / LETTER_WIDTH) as usize;
    if letters >= 6 {
        let style = TextStyle::new(Face::Sans, 11.0, palette.secondary);
        let at = rect.center_bottom() + vec2(0.0, 5.0);
        let name = shortened(&point.name, letters - 1);
        widgets::tag(ui.painter(), at, Align2::CENTER_TOP, name, style);
    }
    response.on_hover_text(words)
}
