//! The chart of difficulty along a main path, with a bar for each garden.
//!
//! Free and strict gardens are never compared, so each kind has a scale and a look of its own. A free
//! garden's bar is plain, and reaches its cells of sand. A strict garden's is a stack with a block for
//! each tier, and a pale cap that grows with its steps of lookahead.

use std::cell::RefCell;

use plotters::prelude::*;

use super::FigureError;
use super::chart::{Area, Canvas, Chart, Drawn, Labels, place, rgba, scales, units};
use super::choices::Part;
use super::fonts::Face;
use super::frame::Frame;
use super::page::{Align, Page};
use super::palette::Colour;
use super::scene::{Pen, Point, point};
use crate::words::{excerpt, listed};

const HEIGHT: f32 = 280.0;
/// The room above the bars for the names of the scales, and for letters.
const TOP: f32 = 40.0;
/// The room below them for the names of the worlds.
const FOOT: f32 = 26.0;
/// The room beside them for a scale.
const SCALE: f32 = 34.0;
/// A bar's width, as a share of the distance from one to the next, halved.
const HALF_BAR: f64 = 0.38;
/// A short path is given the room of so many gardens, so that its bars are not very wide.
const FEWEST_PLACES: usize = 8;

const ROLES: [(char, &str); 7] = [
    ('P', "pair"),
    ('I', "intro"),
    ('A', "application"),
    ('T', "trap"),
    ('C', "combination"),
    ('L', "calm"),
    ('K', "capstone"),
];

/// A garden on a difficulty curve.
#[derive(Clone, Debug, PartialEq)]
pub struct CurvePoint {
    /// Its place along the path, from 1.
    pub place: usize,
    /// Its difficulty, on the axis of its kind.
    pub height: f64,
    pub strict: bool,
    /// The letter of its role.
    pub letter: char,
    /// Whether it is one of the peaks that a curve is read for.
    pub stands_out: bool,
    /// The name of the world that begins here.
    pub opens: Option<String>,
}

impl CurvePoint {
    /// The stretches that a line may join: neighbours of one kind.
    pub fn runs(points: &[Self]) -> impl Iterator<Item = &[Self]> {
        points.chunk_by(|a, b| a.strict == b.strict && a.place + 1 == b.place)
    }

    fn is_a_capstone(&self) -> bool {
        self.letter == 'K'
    }

    /// Where its bar ends. A free garden's rarity is less than a cell, and could not be seen.
    fn top(&self) -> f64 {
        if self.strict {
            self.height
        } else {
            self.height.floor()
        }
    }
}

/// `names` has that of each place.
pub fn curve(
    title: &str,
    points: &[CurvePoint],
    names: &[&str],
    frame: &Frame<'_>,
) -> Result<Page, FigureError> {
    if points.is_empty() {
        return Err(FigureError::Lacks(
            "a garden that has a raking, and is not an extra",
        ));
    }
    let page = RefCell::new(Page::of_size(point(frame.room().x, HEIGHT)));
    let worlds: Vec<&[CurvePoint]> = points.chunk_by(|_, next| next.opens.is_none()).collect();
    let curve = Curve {
        points,
        worlds: &worlds,
        frame,
        page: &page,
    };
    curve.draw().map_err(FigureError::drawing)?;
    if frame.shows(Part::Key) {
        curve.add_key();
    }
    let caption = verdict(&worlds, names) + &gaps(points, names);
    Ok(frame.finish(title, page.into_inner(), &caption))
}

/// A further sentence about the gardens that have no bar, if there are any.
fn gaps(points: &[CurvePoint], names: &[&str]) -> String {
    let mut missing = Vec::new();
    for (name, place) in names.iter().zip(1..) {
        if points.binary_search_by_key(&place, |it| it.place).is_err() {
            missing.push(format!("“{}”", excerpt(name)));
        }
    }
    if missing.is_empty() {
        return String::new();
    }
    format!(" Left out, with no raking: {}.", listed(&missing, 3))
}

/// The point of the chart, in a sentence.
fn verdict(worlds: &[&[CurvePoint]], names: &[&str]) -> String {
    let ends_hardest = |world: &[CurvePoint]| hardest(world).place == world[world.len() - 1].place;
    if let [world] = worlds {
        let CurvePoint { place, strict, .. } = *hardest(world);
        let among = if world.iter().all(|it| it.strict == strict) {
            ""
        } else if strict {
            " of those with one raking"
        } else {
            " of those played for par"
        };
        let name = excerpt(names[place - 1]);
        return format!(
            "The hardest{among} is “{name}”, garden {place} of {}.",
            names.len()
        );
    }
    let all = worlds.len();
    match worlds.iter().filter(|world| ends_hardest(world)).count() {
        0 => format!("None of the {all} worlds ends with its hardest garden."),
        some if some == all => format!("Each of the {all} worlds climbs to its hardest garden."),
        some => format!("The hardest garden comes last in {some} of the {all} worlds."),
    }
}

/// Free and strict gardens are not compared, so it is looked for among the kind that most are of.
fn hardest(world: &[CurvePoint]) -> &CurvePoint {
    let is_mostly_strict = 2 * world.iter().filter(|it| it.strict).count() >= world.len();
    let alike = world.iter().filter(|it| it.strict == is_mostly_strict);
    let hardest = alike.max_by(|a, b| a.height.total_cmp(&b.height));
    hardest.unwrap_or(&world[0])
}

struct Curve<'a> {
    points: &'a [CurvePoint],
    worlds: &'a [&'a [CurvePoint]],
    frame: &'a Frame<'a>,
    page: &'a RefCell<Page>,
}

impl Curve<'_> {
    fn has(&self, strict: bool) -> bool {
        self.points.iter().any(|it| it.strict == strict)
    }

    fn has_both(&self) -> bool {
        self.has(false) && self.has(true)
    }

    /// Only one world's path is short enough for every role's letter.
    fn is_lettered(&self, garden: &CurvePoint) -> bool {
        garden.stands_out || self.worlds.len() == 1
    }

    fn draw(&self) -> Drawn {
        let area = Canvas::area(self.page);
        let mut tops = Vec::new();
        for strict in [false, true].into_iter().filter(|&it| self.has(it)) {
            let mut chart = self.chart(&area, strict)?;
            for point in self.points.iter().filter(|it| it.strict == strict) {
                chart.draw_series(self.bar(point))?;
                tops.push((point, place(&chart, point.place as f64, point.top())));
            }
        }
        tops.sort_by_key(|(point, _)| point.place);
        let tops: Vec<Point> = tops.into_iter().map(|(_, top)| top).collect();
        if self.frame.shows(Part::Roles) {
            self.write_letters(&tops);
        }
        if self.worlds.len() > 1 && self.frame.shows(Part::Worlds) {
            self.name_the_worlds(&tops);
        }
        Ok(())
    }

    /// The chart of one kind, with its scale. Both kinds have the same places on the page.
    fn chart<'a, 'b>(&self, area: &'a Area<'b>, strict: bool) -> Drawn<Chart<'a, 'b>> {
        let own = self.points.iter().filter(|it| it.strict == strict);
        let highest = own.map(CurvePoint::top).fold(1.0, f64::max);
        let top = if strict {
            highest.ceil().max(3.0)
        } else if self.has_both() {
            // Otherwise the small gardens of the first worlds would tower over the hardest strict ones.
            ((highest / 10.0).ceil() * 10.0).max(60.0)
        } else {
            (highest / 10.0).ceil() * 10.0
        };
        let last = self
            .points
            .last()
            .map_or(1, |it| it.place)
            .max(FEWEST_PLACES);

        let is_at_the_right = strict && self.has_both();
        let mut builder = ChartBuilder::on(area);
        builder.margin_top(units(TOP)).margin_bottom(units(FOOT));
        if is_at_the_right {
            builder
                .margin_left(units(SCALE))
                .right_y_label_area_size(units(SCALE));
        } else {
            let other_scale = if self.has_both() { SCALE } else { 0.0 };
            builder
                .y_label_area_size(units(SCALE))
                .margin_right(units(other_scale));
        }
        let mut chart = builder.build_cartesian_2d(0.3..last as f64 + 0.7, 0.0..top)?;
        if !self.frame.shows(Part::Axes) {
            return Ok(chart);
        }

        let labels = Labels {
            along: 0,
            up: if strict { top as usize + 1 } else { 5 },
            is_ruled: !self.has_both(),
        };
        scales(&mut chart, labels, self.frame)?;
        let mut page = self.page.borrow_mut();
        let name = if strict { "tier" } else { "cells of sand" };
        let font = self.frame.note_font();
        if is_at_the_right {
            let right = page.extent.x;
            page.line(point(right, font.size), name, font, Align::Right);
        } else {
            page.line(point(0.0, font.size), name, font, Align::Left);
        }
        Ok(chart)
    }

    fn colour(&self, strict: bool) -> Colour {
        if strict {
            self.frame.palette.slate
        } else {
            self.frame.palette.bar
        }
    }

    fn bar(&self, point: &CurvePoint) -> Vec<Rectangle<(f64, f64)>> {
        /// Between one block and the next, in tiers.
        const SEAM: f64 = 0.04;

        let mut colour = self.colour(point.strict);
        if point.is_a_capstone() {
            colour = self.frame.palette.accent;
        }
        let x = point.place as f64;
        let block = |from: f64, to: f64, colour| {
            Rectangle::new(
                [(x - HALF_BAR, from), (x + HALF_BAR, to)],
                rgba(colour).filled(),
            )
        };
        if !point.strict {
            return vec![block(0.0, point.top(), colour)];
        }
        let tier = point.height.floor();
        let mut blocks = vec![block(0.0, 1.0, colour)];
        for below in (1..tier as u8).map(f64::from) {
            blocks.push(block(below + SEAM, below + 1.0, colour));
        }
        if point.height > tier + SEAM {
            blocks.push(block(tier + SEAM, point.height, colour.faded(0.35)));
        }
        blocks
    }

    /// Writes a role's letter over its bar, or over any taller bar that it would otherwise cover.
    fn write_letters(&self, tops: &[Point]) {
        let font = Face::Medium.at(13.0, self.frame.palette.ink);
        let half_a_bar = match tops {
            [first, second, ..] => (second.x - first.x) * HALF_BAR as f32,
            _ => 0.0,
        };
        let reach = font.width("K") / 2.0 + 1.0;
        let mut free_from = 0.0;
        for (garden, top) in self.points.iter().zip(tops) {
            if !self.is_lettered(garden) || top.x - reach < free_from {
                continue;
            }
            let near = tops
                .iter()
                .filter(|it| (it.x - top.x).abs() < reach + half_a_bar);
            let baseline = near.map(|it| it.y).fold(top.y, f32::min) - 5.0;
            let letter = garden.letter.to_string();
            self.page
                .borrow_mut()
                .line(point(top.x, baseline), &letter, font, Align::Centre);
            free_from = top.x + reach;
        }
    }

    /// Underlines each world's bars, and writes as much of its name as fits.
    fn name_the_worlds(&self, mut tops: &[Point]) {
        let font = Face::Serif.at(17.0, self.frame.palette.ink);
        let mut page = self.page.borrow_mut();
        let pitch = (tops[tops.len() - 1].x - tops[0].x) / (tops.len() - 1) as f32;
        let y = HEIGHT - FOOT + 4.0;
        for world in self.worlds {
            let (own, rest) = tops.split_at(world.len());
            tops = rest;
            let left = own[0].x - pitch * HALF_BAR as f32;
            let right = own[own.len() - 1].x + pitch * HALF_BAR as f32;
            page.rule(
                [point(left, y), point(right, y)],
                Pen::solid(1.2, font.colour),
            );
            let name = font.fitted(world[0].opens.as_deref().unwrap_or_default(), right - left);
            page.line(
                point(left.midpoint(right), y + 17.0),
                &name,
                font,
                Align::Centre,
            );
        }
    }

    fn add_key(&self) {
        let mut entries = Vec::new();
        if self.has(false) {
            entries.push((
                self.colour(false),
                "Played for par (left axis): taller with more sand",
            ));
        }
        if self.has(true) {
            let words =
                "One raking (right axis): a block for each tier, and a pale cap for lookahead";
            entries.push((self.colour(true), words));
        }
        if self.points.iter().any(CurvePoint::is_a_capstone) {
            entries.push((self.frame.palette.accent, "The capstone"));
        }
        let font = self.frame.note_font();
        let mut page = self.page.borrow_mut();
        if self.worlds.len() > 1 {
            // The worlds' names reach the foot of the chart.
            page.extent.y += 10.0;
        }
        for (colour, words) in entries {
            let mut row = Page::default();
            row.block(point(0.0, 3.0), point(12.0, 15.0), colour);
            row.extent.y = row.text(point(20.0, 0.0), page.extent.x - 20.0, words, font);
            page.add_row([row], 0.0, 2.0);
        }
        if self.frame.shows(Part::Roles) {
            let is_written = |&&(letter, _): &&(char, &str)| {
                let mut lettered = self.points.iter().filter(|it| self.is_lettered(it));
                lettered.any(|it| it.letter == letter)
            };
            let roles = ROLES.iter().filter(is_written);
            let words: Vec<String> = roles
                .map(|(letter, role)| format!("{letter} {role}"))
                .collect();
            page.add_text(&words.join(", "), font, 2.0);
        }
    }
}
