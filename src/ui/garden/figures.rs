//! The garden's measures: three large ones at the head of the panel, and the rest in a fold.

use egui::Ui;

use crate::figure::Colour;
use crate::measure::{Known, Measure, Reading, Value};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Statistic};
use crate::words::{abbreviated, grouped};

const LARGE: [Measure; 3] = [Measure::Rakings, Measure::Par, Measure::AtPar];
const FOLDED: [[Measure; 3]; 2] = [
    [Measure::GracefulAtPar, Measure::Density, Measure::Median],
    [Measure::Unforced, Measure::Rarity, Measure::Trap],
];

/// A reading for a narrow column.
pub fn reading_in_words(reading: Reading) -> String {
    match reading {
        Reading::Unknown => "…".to_owned(),
        Reading::Absent => "–".to_owned(),
        Reading::Is(value) => value.in_short(),
    }
}

pub fn head(ui: &mut Ui, known: Known<'_>) {
    row(ui, known, LARGE, 28.0);
}

pub fn fold(ui: &mut Ui, known: Known<'_>) {
    let summary = match Measure::Density.read(known) {
        Reading::Is(density) => Measure::Density.with_value(Some(density)),
        Reading::Unknown | Reading::Absent => String::new(),
    };
    widgets::fold(ui, "More measures", &summary, |ui| {
        for measures in FOLDED {
            row(ui, known, measures, 15.0);
        }
    });
}

fn row(ui: &mut Ui, known: Known<'_>, measures: [Measure; 3], size: f32) {
    let has_raking = Measure::Par.read(known).value().is_some();
    let third = widgets::share(ui, 3);
    let widths = [third + 24.0, third - 16.0, third - 8.0];
    ui.horizontal_top(|ui| {
        for (measure, width) in measures.into_iter().zip(widths) {
            // With no raking, a count of 0 is all that there is to say.
            let applies = has_raking || measure == Measure::Rakings;
            let value = if applies {
                measure.read(known).value()
            } else {
                None
            };
            Figure { measure, value }.show(ui, width, size);
        }
    });
}

struct Figure {
    measure: Measure,
    value: Option<Value>,
}

impl Figure {
    fn show(&self, ui: &mut Ui, width: f32, size: f32) {
        let statistic = Statistic {
            value: self.shown(),
            exact: self.exact(),
            caption: self.caption(),
            meaning: self.measure.meaning(),
            colour: self.colour(ui),
        };
        statistic.show(ui, width, size);
    }

    fn caption(&self) -> &'static str {
        if self.measure == Measure::Rakings && self.value == Some(Value::Whole(1)) {
            return "raking";
        }
        self.measure.name()
    }

    fn exact(&self) -> String {
        match self.value {
            Some(Value::Whole(whole)) => grouped(whole),
            Some(Value::Real(real)) => format!("{real:.2}"),
            None => "none".to_owned(),
        }
    }

    /// The value, shortened to fit its column.
    fn shown(&self) -> String {
        match (self.measure, self.value) {
            (_, None) => "–".to_owned(),
            (Measure::GracefulAtPar, Some(Value::Whole(0))) => "No".to_owned(),
            (Measure::GracefulAtPar, _) => "Yes".to_owned(),
            (Measure::Rakings, Some(Value::Whole(many @ 1_000_000..))) => abbreviated(many),
            (Measure::AtPar, Some(Value::Whole(many @ 10_000..))) => abbreviated(many),
            _ => self.exact(),
        }
    }

    fn colour(&self, ui: &Ui) -> Colour {
        if self.measure == Measure::Par {
            palette(ui).accent
        } else {
            palette(ui).ink
        }
    }
}
