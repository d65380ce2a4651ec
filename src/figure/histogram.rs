//! The chart of a garden's rakings by their turns.

use plotters::prelude::*;

use super::FigureError;
use super::chart::{self, Area, Chart, Drawn, above, label, rgb};
use super::page::Page;
use super::palette::{Colour, Palette};
use crate::solver::Histogram;
use crate::words::{abbreviated, counted, grouped};

/// A bar's width, as a share of the distance from one to the next, halved.
const HALF_BAR: f64 = 0.44;

pub(super) fn histogram(
    name: &str,
    histogram: &Histogram,
    palette: &Palette,
) -> Result<Page, FigureError> {
    let par = histogram.par().ok_or(FigureError::NoRaking)?;
    let median = histogram.median().unwrap_or(par);
    let tallest = histogram.bars().map(|(_, rakings)| rakings).max();
    let bars = Bars {
        histogram,
        par,
        median,
        tallest: tallest.unwrap_or(1) as f64,
        palette,
    };
    let caption = format!(
        "{} by their turns. Par is {par}, reached by {}; the median is {median}.",
        counted(histogram.rakings(), "raking"),
        grouped(histogram.at_par())
    );
    chart::page(name, &caption, palette, |area| bars.draw(area))
}

struct Bars<'a> {
    histogram: &'a Histogram,
    par: u32,
    median: u32,
    /// The rakings in the tallest bar.
    tallest: f64,
    palette: &'a Palette,
}

impl Bars<'_> {
    fn draw(&self, area: &Area<'_>) -> Drawn {
        // A few bars get more room at each side, so that they do not come out very wide.
        let most = self.histogram.most().unwrap_or(self.par);
        let spare = 1.0 + f64::from(8_u32.saturating_sub(most - self.par)) / 2.0;
        let turns = f64::from(self.par) - spare..f64::from(most) + spare;
        let mut chart = ChartBuilder::on(area)
            .margin_right(8)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(turns, 0.0..self.tallest * 1.2)?;
        self.axes(&mut chart)?;
        chart.draw_series(
            self.histogram
                .bars()
                .map(|(turns, rakings)| self.bar(turns, rakings)),
        )?;

        if self.median != self.par {
            let above_all = self.tallest * 1.12;
            self.flag(
                &mut chart,
                "median",
                self.median,
                above_all,
                self.palette.ink,
            )?;
        }
        let just_above = self.height(self.histogram.at_par()) + self.tallest * 0.05;
        self.flag(&mut chart, "par", self.par, just_above, self.palette.accent)
    }

    fn axes(&self, chart: &mut Chart<'_, '_>) -> Drawn {
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(rgb(self.palette.border))
            .label_style(label(self.palette.secondary))
            .axis_desc_style(label(self.palette.secondary))
            .x_desc("turns")
            .y_desc("rakings")
            .y_labels((self.tallest as usize).saturating_add(1).min(6))
            .x_label_formatter(&whole_number)
            .y_label_formatter(&whole_number)
            .draw()?;
        Ok(())
    }

    /// Par is often one raking in millions, and must still show.
    fn height(&self, rakings: u128) -> f64 {
        (rakings as f64).max(self.tallest / 150.0)
    }

    fn bar(&self, turns: u32, rakings: u128) -> Rectangle<(f64, f64)> {
        let colour = if turns == self.par {
            self.palette.accent
        } else {
            self.palette.bar
        };
        let x = f64::from(turns);
        let corners = [(x - HALF_BAR, 0.0), (x + HALF_BAR, self.height(rakings))];
        Rectangle::new(corners, rgb(colour).filled())
    }

    /// A line from the top of a bar up to `top`, with a label.
    fn flag(
        &self,
        chart: &mut Chart<'_, '_>,
        word: &str,
        turns: u32,
        top: f64,
        colour: Colour,
    ) -> Drawn {
        let x = f64::from(turns);
        let foot = self.height(self.histogram.within(turns..=turns));
        chart.draw_series(LineSeries::new([(x, foot), (x, top)], rgb(colour)))?;
        chart.draw_series([Text::new(
            format!("{word} {turns}"),
            (x, top),
            above(colour),
        )])?;
        Ok(())
    }
}

/// An axis label. There are no half turns or half rakings, so other ticks get none.
fn whole_number(value: &f64) -> String {
    if value.fract() == 0.0 && *value >= 0.0 {
        abbreviated(*value as u128)
    } else {
        String::new()
    }
}
