//! The chart of a garden's rakings by their turns.

use std::cell::RefCell;

use plotters::prelude::*;

use super::FigureError;
use super::chart::{Canvas, Chart, Drawn, Labels, place, rgba, scales, units};
use super::choices::Part;
use super::fonts::{Face, Font};
use super::frame::Frame;
use super::page::{Align, Page};
use super::scene::{Pen, point};
use crate::solver::Histogram;
use crate::words::{counted, grouped};

/// A bar's width, as a share of the distance from one to the next, halved.
const HALF_BAR: f64 = 0.42;
const HEIGHT: f32 = 330.0;
/// Above the bars there is a line for par's flag, and under that one for the median's.
const FLAGS: f32 = 70.0;

pub(super) fn histogram(
    name: &str,
    histogram: &Histogram,
    frame: &Frame<'_>,
) -> Result<Page, FigureError> {
    let par = histogram.par().ok_or(FigureError::NoRaking)?;
    let tallest = histogram.bars().map(|(_, rakings)| rakings).max();
    let page = RefCell::new(Page::of_size(point(frame.room().x, HEIGHT)));
    let bars = Bars {
        histogram,
        par,
        tallest: tallest.unwrap_or(1) as f64,
        frame,
        page: &page,
    };
    bars.draw().map_err(FigureError::drawing)?;

    let caption = match (histogram.rakings(), histogram.at_par()) {
        (1, _) => format!("Its only raking has {}.", counted(par, "turn")),
        (all, 1) => format!("Of its {} rakings, just one is at par.", grouped(all)),
        (all, at_par) => format!(
            "Of its {} rakings, {} are at par.",
            grouped(all),
            grouped(at_par)
        ),
    };
    Ok(frame.finish(name, page.into_inner(), &caption))
}

struct Bars<'a> {
    histogram: &'a Histogram,
    par: u32,
    /// The rakings in the tallest bar.
    tallest: f64,
    frame: &'a Frame<'a>,
    page: &'a RefCell<Page>,
}

impl Bars<'_> {
    fn draw(&self) -> Drawn {
        // A few bars get more room at each side, so that they do not come out very wide.
        let most = self.histogram.most().unwrap_or(self.par);
        let spare = 0.8 + f64::from(8_u32.saturating_sub(most - self.par) / 2);
        let turns = (f64::from(self.par) - spare).max(-0.8)..f64::from(most) + spare;
        let labels = Labels {
            along: ((turns.end - turns.start) as usize).clamp(2, 13),
            up: (self.tallest as usize).saturating_add(1).min(5),
            is_ruled: true,
        };
        let has_axes = self.frame.shows(Part::Axes);
        let area = Canvas::area(self.page);
        let mut chart = ChartBuilder::on(&area)
            .margin_top(units(FLAGS))
            .margin_right(units(8.0))
            .x_label_area_size(units(if has_axes { 44.0 } else { 0.0 }))
            .y_label_area_size(units(if has_axes { 58.0 } else { 0.0 }))
            .build_cartesian_2d(turns, 0.0..self.tallest)?;
        if has_axes {
            scales(&mut chart, labels, self.frame)?;
            self.name_the_axes(&chart);
        }
        chart.draw_series(
            self.histogram
                .bars()
                .map(|(turns, rakings)| self.bar(turns, rakings)),
        )?;

        let palette = self.frame.palette;
        if self.frame.shows(Part::Par) {
            let words = format!("Par: {}", counted(self.par, "turn"));
            self.flag(
                &chart,
                self.par,
                &words,
                14.0,
                Face::Medium.at(15.0, palette.accent),
            );
        }
        if let Some(median) = self.histogram.median().filter(|&it| it != self.par)
            && self.frame.shows(Part::Median)
        {
            let words = format!("Median: {median}");
            self.flag(&chart, median, &words, 40.0, self.frame.note_font());
        }
        Ok(())
    }

    fn name_the_axes(&self, chart: &Chart<'_, '_>) {
        let font = self.frame.note_font();
        let mut page = self.page.borrow_mut();
        page.line(point(0.0, FLAGS - 16.0), "rakings", font, Align::Left);
        let turns = chart.x_range();
        let middle = place(chart, f64::midpoint(turns.start, turns.end), 0.0);
        page.line(point(middle.x, HEIGHT - 3.0), "turns", font, Align::Centre);
    }

    /// Par is often one raking in millions, and must still show.
    fn height(&self, turns: u32, rakings: u128) -> f64 {
        let least = if turns == self.par { 0.02 } else { 0.005 };
        (rakings as f64).max(least * self.tallest)
    }

    fn bar(&self, turns: u32, rakings: u128) -> Rectangle<(f64, f64)> {
        let palette = self.frame.palette;
        let colour = if turns == self.par {
            palette.accent
        } else {
            palette.bar
        };
        let x = f64::from(turns);
        let corners = [
            (x - HALF_BAR, 0.0),
            (x + HALF_BAR, self.height(turns, rakings)),
        ];
        Rectangle::new(corners, rgba(colour).filled())
    }

    /// A pole from the top of a bar, with words on a baseline to its right if they fit there.
    fn flag(&self, chart: &Chart<'_, '_>, turns: u32, words: &str, baseline: f32, font: Font) {
        let height = self.height(turns, self.histogram.within(turns..=turns));
        let foot = place(chart, turns.into(), height);
        let mut page = self.page.borrow_mut();
        let top = point(foot.x, baseline - 0.8 * font.size);
        page.rule([foot, top], Pen::solid(1.2, font.colour));
        if foot.x + 6.0 + font.width(words) <= page.extent.x {
            page.line(point(foot.x + 6.0, baseline), words, font, Align::Left);
        } else {
            page.line(point(foot.x - 6.0, baseline), words, font, Align::Right);
        }
    }
}
