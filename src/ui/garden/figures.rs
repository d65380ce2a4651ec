//! The counts at the head of the panel.

use egui::{Id, Label, Ui};

use crate::analysis::Counts;
use crate::figure::{Colour, Face};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::words::{abbreviated, grouped};

/// A number over its caption. Its name for screen readers is the exact figure.
fn figure(
    ui: &mut Ui,
    width: f32,
    (shown, exact): (String, String),
    (size, colour): (f32, Colour),
    (caption, meaning): (&str, &str),
) {
    let column = ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(text(shown, Face::Medium, size, colour)).extend())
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

pub fn show(ui: &mut Ui, report: Option<&Counts>) {
    let (palette, third, histogram) = (
        palette(ui),
        widgets::share(ui, 3),
        report.map(|report| &report.histogram),
    );
    let both = |words: Option<String>| {
        words.map_or(("–".to_owned(), "none".to_owned()), |words| {
            (words.clone(), words)
        })
    };
    let count = |count: Option<u128>, most| {
        count.map_or(both(None), |count| {
            (
                if count < most {
                    grouped(count)
                } else {
                    abbreviated(count)
                },
                grouped(count),
            )
        })
    };
    let (rakings, has_par) = (
        histogram.map(|bars| bars.rakings()),
        histogram.filter(|bars| bars.par().is_some()),
    );
    let widths = [third + 24.0, third - 16.0, third - 8.0];
    ui.horizontal_top(|ui| {
        figure(
            ui,
            widths[0],
            count(rakings, 1_000_000),
            (28.0, palette.ink),
            (
                if rakings == Some(1) {
                    "raking"
                } else {
                    "rakings"
                },
                "The ways to rake this garden",
            ),
        );
        figure(
            ui,
            widths[1],
            both(
                has_par
                    .and_then(|bars| bars.par())
                    .map(|par| par.to_string()),
            ),
            (28.0, palette.accent),
            ("par", "The fewest turns of any raking"),
        );
        figure(
            ui,
            widths[2],
            count(has_par.map(|bars| bars.at_par()), 10_000),
            (28.0, palette.ink),
            ("at par", "The rakings with that few turns"),
        );
    });
    let Some(report) = report.filter(|_| has_par.is_some()) else {
        return;
    };
    ui.horizontal_top(|ui| {
        let small = (15.0, palette.ink);
        figure(
            ui,
            widths[0],
            both(report.histogram.median().map(|median| median.to_string())),
            small,
            ("median", "The turns that half the rakings do not exceed"),
        );
        figure(
            ui,
            widths[1],
            both(report.density().map(|density| format!("{density:.2}"))),
            small,
            ("density", "Par for each cell of sand"),
        );
        let graceful = (
            if report.graceful_at_par > 0 {
                "Yes"
            } else {
                "No"
            }
            .to_owned(),
            grouped(report.graceful_at_par),
        );
        figure(
            ui,
            widths[2],
            graceful,
            small,
            ("graceful par", "Par rakings with no U-turn in open sand"),
        );
    });
}
