//! The window's charts. They are controls as much as pictures, so they are painted directly.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::{Align2, Pos2, Rect, Response, Sense, Stroke, Ui, pos2, remap, vec2};

use super::theme::palette;
use super::widgets::{self, TextStyle};
use crate::figure::{Colour, CurvePoint, Face};
use crate::solver::Histogram;
use crate::words::counted;

/// A histogram has room for at least this many bars, so that a few are not absurdly wide.
const FEWEST_BAR_PLACES: u32 = 10;

/// The top of the curve's scale for free gardens: the sand of a 9×9.
const FREE_CEILING: f32 = 81.0;

/// The top of the curve's scale for strict gardens: the highest tier.
const STRICT_CEILING: f32 = 5.0;

/// Bars by turns, with par marked, on a log scale if `log`. Returns the bars clicked or dragged
/// over.
pub fn histogram(
    ui: &mut Ui,
    histogram: &Histogram,
    selected: Option<&RangeInclusive<u32>>,
    log: bool,
) -> Option<RangeInclusive<u32>> {
    let bars = Bars::new(ui, histogram, log, 0.0)?;
    let mut picked = None;
    for turns in bars.par..=bars.most_turns {
        let rakings = histogram.within(turns..=turns);
        let is_selected = selected.is_some_and(|range| range.contains(&turns));
        let response = bars.bar(ui, turns, rakings, is_selected);
        bars.label(ui, turns);
        if response.clicked() || response.dragged() {
            let pointer = response.interact_pointer_pos();
            let dragged_to = pointer.map_or(turns, |pos| bars.turns_at(pos));
            picked = Some(turns.min(dragged_to)..=turns.max(dragged_to));
        }
    }
    bars.axis(ui);
    picked
}

/// A histogram with dots over its bars. `dots` says how many of some `noun` stand on each.
pub fn dotted_histogram(
    ui: &mut Ui,
    histogram: &Histogram,
    dots: &BTreeMap<u32, usize>,
    noun: &str,
) {
    /// More dots than this are drawn as one, with their number.
    const MOST_DOTS: usize = 4;
    const DOT_PITCH: f32 = 9.0;

    let Some(bars) = Bars::new(ui, histogram, false, DOT_PITCH * MOST_DOTS as f32 + 2.0) else {
        return;
    };
    let ink = palette(ui).ink;
    for turns in bars.par..=bars.most_turns {
        let rakings = histogram.within(turns..=turns);
        let bar = bars.bar(ui, turns, rakings, false);
        bars.label(ui, turns);
        let Some(&count) = dots.get(&turns) else {
            continue;
        };
        bar.on_hover_text(counted(count, noun));
        let place = |dot: usize| {
            let rise = bars.height(rakings) + DOT_PITCH * (dot as f32 + 0.7);
            pos2(bars.column(turns).center().x, bars.plot.bottom() - rise)
        };
        for dot in 0..if count > MOST_DOTS { 1 } else { count } {
            ui.painter().circle_filled(place(dot), 3.5, ink);
        }
        if count > MOST_DOTS {
            // Neighbours' numbers stand at different heights, so that they do not run together.
            let at = place(1 + turns as usize % 2);
            widgets::tag(
                ui.painter(),
                at - vec2(0.0, 3.0),
                Align2::CENTER_CENTER,
                count,
                TextStyle::new(Face::Sans, 10.0, ink),
            );
        }
    }
    bars.axis(ui);
}

/// Where a histogram's bars stand, and how tall they are.
struct Bars {
    plot: Rect,
    baseline_of_labels: f32,
    /// From one bar to the next, in points.
    pitch: f32,
    par: u32,
    most_turns: u32,
    /// The rakings in the tallest bar.
    tallest: u128,
    log: bool,
}

impl Bars {
    /// Makes room for the chart, with `headroom` points above its tallest bar. `None` with no raking.
    fn new(ui: &mut Ui, histogram: &Histogram, log: bool, headroom: f32) -> Option<Self> {
        let par = histogram.par()?;
        let most_turns = histogram.most()?;
        let tallest = histogram.bars().map(|(_, rakings)| rakings).max()?;
        let height = if par == most_turns {
            52.0 + headroom
        } else {
            112.0
        };
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let plot = whole
            .with_min_y(whole.top() + headroom)
            .with_max_y(whole.bottom() - 17.0);
        Some(Self {
            plot,
            baseline_of_labels: whole.bottom(),
            pitch: plot.width() / (most_turns - par + 1).max(FEWEST_BAR_PLACES) as f32,
            par,
            most_turns,
            tallest,
            log,
        })
    }

    fn axis(&self, ui: &Ui) {
        let stroke = Stroke::new(1.0, palette(ui).border);
        ui.painter()
            .hline(self.plot.x_range(), self.plot.bottom(), stroke);
    }

    /// In points. Even one raking among millions can be seen.
    fn height(&self, rakings: u128) -> f32 {
        (self.plot.height() * self.scaled(rakings) / self.scaled(self.tallest)).max(2.0)
    }

    /// A bar's place, at the plot's full height.
    fn column(&self, turns: u32) -> Rect {
        let left = self.plot.left() + (turns - self.par) as f32 * self.pitch;
        Rect::from_x_y_ranges(left..=left + self.pitch, self.plot.y_range())
    }

    /// The bar nearest to a place on the screen.
    fn turns_at(&self, pos: Pos2) -> u32 {
        let over_par = ((pos.x - self.plot.left()) / self.pitch).max(0.0) as u32;
        (self.par + over_par).min(self.most_turns)
    }

    fn scaled(&self, rakings: u128) -> f32 {
        if self.log {
            // The half keeps a bar of one raking, whose logarithm is 0, in sight.
            (rakings as f32).ln() + 0.5
        } else {
            rakings as f32
        }
    }

    /// One bar. Its whole column can be clicked, however short it is.
    fn bar(&self, ui: &Ui, turns: u32, rakings: u128, is_selected: bool) -> Response {
        let palette = palette(ui);
        let column = self.column(turns);
        let words = format!("{}: {}", counted(turns, "turn"), counted(rakings, "raking"));
        let sense = Sense::CLICK | Sense::DRAG;
        let response = widgets::item(ui, column, ("bar", turns), sense, is_selected, &words)
            .on_hover_text(&words);
        if is_selected || response.hovered() {
            ui.painter().rect_filled(column, 0, palette.selected);
        }
        if rakings == 0 {
            return response;
        }

        let gap = if self.pitch > 5.0 { 0.75 } else { 0.0 };
        let bar = column
            .with_min_y(self.plot.bottom() - self.height(rakings))
            .shrink2(vec2(gap, 0.0));
        let colour = if turns == self.par {
            palette.accent
        } else if is_selected {
            palette.ink
        } else {
            palette.bar
        };
        ui.painter().rect_filled(bar, 0, colour);
        response
    }

    /// Numbers par, and every fifth or tenth bar that is clear of par's number.
    fn label(&self, ui: &Ui, turns: u32) {
        let column = self.column(turns);
        let every = if self.pitch < 6.0 { 10 } else { 5 };
        let is_clear_of_par = column.left() - self.plot.left() > 20.0;
        let colour = if turns == self.par {
            palette(ui).accent
        } else if turns.is_multiple_of(every) && is_clear_of_par {
            palette(ui).secondary
        } else {
            return;
        };
        let at = pos2(column.center().x, self.baseline_of_labels);
        let style = TextStyle::new(Face::Sans, 11.0, colour);
        widgets::tag(ui.painter(), at, Align2::CENTER_BOTTOM, turns, style);
    }
}

/// Difficulty along a path of `places` gardens. Free and strict ones have separate lines and
/// scales.
pub fn curve(ui: &Ui, rect: Rect, points: &[CurvePoint], places: usize) {
    let palette = palette(ui);
    let curve = Curve {
        rect,
        points,
        places,
    };
    let hairline = Stroke::new(1.0, palette.hairline);
    ui.painter().hline(rect.x_range(), rect.bottom(), hairline);
    // A divider stands before each world but the first.
    for point in points.iter().skip(1).filter(|point| point.opens.is_some()) {
        let x = curve.x(point.place as f32 - 0.5);
        ui.painter().vline(x, rect.y_range(), hairline);
    }
    curve.series(ui, |point| !point.strict, palette.ink);
    curve.series(ui, |point| point.strict, palette.slate);
}

/// Where a difficulty curve's points lie.
struct Curve<'a> {
    rect: Rect,
    points: &'a [CurvePoint],
    places: usize,
}

impl Curve<'_> {
    /// Places count from 1, and each has half a place of room on either side.
    fn x(&self, place: f32) -> f32 {
        remap(place, 0.5..=self.places as f32 + 0.5, self.rect.x_range())
    }

    fn position(&self, point: &CurvePoint) -> Pos2 {
        let ceiling = if point.strict {
            STRICT_CEILING
        } else {
            FREE_CEILING
        };
        let height = (point.height as f32).min(ceiling);
        let y = remap(
            height,
            0.0..=ceiling,
            self.rect.bottom()..=self.rect.top() + 3.0,
        );
        pos2(self.x(point.place as f32), y)
    }

    /// The line and the dots of the points that belong to one scale.
    fn series(&self, ui: &Ui, belongs: fn(&CurvePoint) -> bool, colour: Colour) {
        for run in CurvePoint::runs(self.points).filter(|run| belongs(&run[0])) {
            let line = run.iter().map(|point| self.position(point)).collect();
            ui.painter().line(line, Stroke::new(1.0, colour));
        }

        let has_room_for_dots = self.rect.width() > 4.0 * self.places as f32;
        if !has_room_for_dots {
            return;
        }
        for point in self.points.iter().filter(|point| belongs(point)) {
            let fill = if point.stands_out {
                palette(ui).accent
            } else {
                colour
            };
            ui.painter().circle_filled(self.position(point), 2.2, fill);
        }
    }
}
