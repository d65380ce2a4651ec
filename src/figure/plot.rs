//! A plot of estimates: a dot for each, with a whisker for its interval.
//!
//! It has some *places*, such as the values of a swept setting, and some *series*, each of which has a
//! dot at each place. A sweep's places go along the foot, and lines join its dots. Any others go down
//! the side, where their names have room.

use std::ops::RangeInclusive;

use super::axis::Axis;
use super::fonts::Font;
use super::frame::Frame;
use super::page::{Align, Page};
use super::palette::Colour;
use super::scene::{Pen, Point, Scene, circle, point};

const HEIGHT: f32 = 230.0;
/// The room for the names down the side.
const NAMES: f32 = 190.0;
/// From a dot's centre to its edge.
const RADIUS: f32 = 4.5;

pub struct Dot {
    /// The caller's name for it.
    pub key: usize,
    pub value: f64,
    pub range: Option<RangeInclusive<f64>>,
    pub published: Option<f64>,
}

/// Series differ in shape and filling, so that they can be told apart in black and white.
#[derive(Clone, Copy)]
pub struct Look {
    /// A circle, a square or a triangle, from 0. Each has its own colour.
    pub shape: usize,
    pub is_hollow: bool,
}

impl Look {
    pub const SHAPES: usize = 3;

    /// Those of the first six numbers all differ.
    pub fn numbered(number: usize) -> Self {
        Self {
            shape: number % Self::SHAPES,
            is_hollow: number % 2 == 1,
        }
    }
}

pub struct Series {
    pub name: String,
    pub look: Look,
    /// One for each place.
    pub dots: Vec<Option<Dot>>,
}

pub struct Plot {
    pub title: String,
    pub caption: String,
    /// Whether its values are from 0 to 1, and are written as percentages.
    pub is_of_shares: bool,
    /// The name of the setting whose values the places are.
    pub swept: Option<String>,
    pub places: Vec<String>,
    pub series: Vec<Series>,
}

/// A plot that has been drawn.
pub struct Plotted {
    pub page: Page,
    /// Each dot's key, and where it is on the page.
    pub dots: Vec<(usize, Point)>,
}

/// Where places and values are on the page.
struct Layout {
    axis: Axis,
    /// The ends of the scale of values.
    low: Point,
    high: Point,
    /// From there to the middle of each place.
    places: Vec<Point>,
    /// From one series to the next within a place, so that whiskers do not hide each other.
    stagger: Point,
}

impl Layout {
    fn on_the_scale(&self, value: f64) -> Point {
        self.low + (self.high - self.low) * self.axis.share(value)
    }
}

impl Plot {
    /// There is a shape of dot for each.
    pub const MOST_SERIES: usize = 6;

    pub fn draw(&self, frame: &Frame<'_>) -> Plotted {
        let mut body = Page::of_width(frame.room().x);
        let layout = match &self.swept {
            Some(setting) => self.lay_along(setting, &mut body, frame),
            None => self.lay_down(&mut body, frame),
        };
        let mut scene = Scene::new(point(0.0, 0.0), body.extent);
        let mut keys = Vec::new();
        for index in 0..self.series.len() {
            for (key, centre) in self.draw_series(index, &layout, &mut scene, frame) {
                keys.push(key);
                body.spots.push(centre);
            }
        }
        body.scene(scene, point(0.0, 0.0), 1.0);
        self.add_key(&mut body, frame);

        let page = frame.finish(&self.title, body, &self.caption);
        Plotted {
            dots: keys.into_iter().zip(page.spots.clone()).collect(),
            page,
        }
    }

    fn dots(&self) -> impl Iterator<Item = &Dot> {
        self.series.iter().flat_map(|it| it.dots.iter().flatten())
    }

    fn axis(&self) -> Axis {
        let mut values = Vec::new();
        for dot in self.dots() {
            values.push(dot.value);
            values.extend(dot.published);
            values.extend(dot.range.iter().flat_map(|it| [*it.start(), *it.end()]));
        }
        Axis::holding(&values, self.is_of_shares)
    }

    fn lay_along(&self, setting: &str, page: &mut Page, frame: &Frame<'_>) -> Layout {
        const LEFT: f32 = 64.0;

        let font = frame.note_font();
        let right = page.extent.x;
        let foot = HEIGHT - 42.0;
        let pitch = (right - LEFT) / self.places.len() as f32;
        let middle = |place: usize| point((place as f32 + 0.5) * pitch, 0.0);
        let layout = Layout {
            axis: self.axis(),
            low: point(LEFT, foot),
            high: point(LEFT, 10.0),
            places: (0..self.places.len()).map(middle).collect(),
            stagger: point((0.6 * pitch / self.series.len() as f32).min(9.0), 0.0),
        };
        page.extent.y = HEIGHT;
        for (value, words) in layout.axis.ticks() {
            let start = layout.on_the_scale(value);
            let hairline = Pen::solid(1.0, frame.palette.hairline);
            page.rule([start, point(right, start.y)], hairline);
            page.line(start + point(-8.0, 5.0), &words, font, Align::Right);
        }
        for (name, &middle) in self.places.iter().zip(&layout.places) {
            let baseline = layout.low + middle + point(0.0, 21.0);
            let name = font.fitted(name, pitch - 2.0);
            page.line(baseline, &name, font, Align::Centre);
        }
        let under = point(LEFT.midpoint(right), HEIGHT - 3.0);
        page.line(under, setting, font, Align::Centre);
        layout
    }

    fn lay_down(&self, page: &mut Page, frame: &Frame<'_>) -> Layout {
        const STAGGER: f32 = 11.0;

        let font = Font {
            colour: frame.palette.ink,
            ..frame.note_font()
        };
        let widest = self.places.iter().map(|name| font.width(name));
        let names = (widest.fold(0.0, f32::max) + 2.0).min(NAMES);
        let mut places = Vec::new();
        for name in &self.places {
            let mut block = Page::default();
            let text = block.text(point(0.0, 0.0), names, name, font);
            let height = text.max(STAGGER * self.series.len() as f32) + 14.0;
            let top = page.extent.y;
            page.place(block, point(0.0, top + (height - text) / 2.0));
            places.push(point(0.0, top + height / 2.0));
            page.extent.y += height;
        }

        let layout = Layout {
            axis: self.axis(),
            low: point(names + 22.0, 0.0),
            high: point(page.extent.x - 26.0, 0.0),
            places,
            stagger: point(0.0, STAGGER),
        };
        let height = point(0.0, page.extent.y);
        for (value, words) in layout.axis.ticks() {
            let top = layout.on_the_scale(value);
            page.rule([top, top + height], Pen::solid(1.0, frame.palette.hairline));
            let baseline = top + height + point(0.0, 17.0);
            page.line(baseline, &words, frame.note_font(), Align::Centre);
        }
        page.extent.y += 22.0;
        layout
    }

    /// Returns each dot's key and centre.
    fn draw_series(
        &self,
        index: usize,
        layout: &Layout,
        scene: &mut Scene,
        frame: &Frame<'_>,
    ) -> Vec<(usize, Point)> {
        let look = self.series[index].look;
        let colour = colour_of(look, frame);
        let from_the_middle = index as f32 - (self.series.len() - 1) as f32 / 2.0;
        let across = layout.stagger * (7.0 / layout.stagger.length());
        let mut centres = Vec::new();
        let mut ticks = Vec::new();
        let mut last = None;
        for (dot, &place) in self.series[index].dots.iter().zip(&layout.places) {
            let Some(dot) = dot else {
                last = None;
                continue;
            };
            let at = |value| layout.on_the_scale(value) + place + layout.stagger * from_the_middle;
            let centre = at(dot.value);
            if let Some(last) = last.replace(centre)
                && self.swept.is_some()
            {
                scene.line([last, centre], Pen::solid(1.0, colour.faded(0.55)));
            }
            if let Some(range) = &dot.range {
                let ends = [at(*range.start()), at(*range.end())];
                scene.line(ends, Pen::solid(1.5, colour));
            }
            ticks.extend(dot.published.map(at));
            centres.push((dot.key, centre));
        }
        for &(_, centre) in &centres {
            draw_dot(scene, look, centre, frame);
        }
        // They often lie on the dots, and must still show.
        for tick in ticks {
            scene.line([tick - across, tick + across], published_pen(frame));
        }
        centres
    }

    fn add_key(&self, page: &mut Page, frame: &Frame<'_>) {
        let swatch = || Scene::new(point(0.0, 0.0), point(16.0, 18.0));
        let middle = point(8.0, 9.0);
        let mut entries = Vec::new();
        if self.series.len() > 1 {
            for series in &self.series {
                let mut scene = swatch();
                draw_dot(&mut scene, series.look, middle, frame);
                entries.push((scene, series.name.as_str()));
            }
        }
        let mut line = |pen, reach: Point, words| {
            let mut scene = swatch();
            scene.line([middle - reach, middle + reach], pen);
            entries.push((scene, words));
        };
        let (along, across) = match self.swept {
            Some(_) => (point(0.0, 7.0), point(7.0, 0.0)),
            None => (point(7.0, 0.0), point(0.0, 7.0)),
        };
        if self.dots().any(|dot| dot.range.is_some()) {
            line(Pen::solid(1.5, frame.palette.ink), along, "95% interval");
        }
        if self.dots().any(|dot| dot.published.is_some()) {
            line(published_pen(frame), across, "Published");
        }
        add_entries(page, entries, frame.note_font());
    }
}

/// Sets swatches with their words in rows, at the foot of a page.
fn add_entries(page: &mut Page, entries: Vec<(Scene, &str)>, font: Font) {
    const SWATCH: f32 = 20.0;

    let width = page.extent.x;
    let mut pen = point(0.0, page.extent.y + 6.0);
    for (swatch, words) in entries {
        let words = font.fitted(words, width - SWATCH);
        let length = SWATCH + font.width(&words);
        if pen.x + length > width {
            pen = point(0.0, pen.y + font.line_height());
        }
        page.scene(swatch, pen, 1.0);
        page.line(pen + point(SWATCH, font.size), &words, font, Align::Left);
        page.extent.y = pen.y + font.line_height();
        pen.x += length + 16.0;
    }
}

fn published_pen(frame: &Frame<'_>) -> Pen {
    Pen::solid(1.8, frame.palette.accent)
}

fn colour_of(look: Look, frame: &Frame<'_>) -> Colour {
    let palette = frame.palette;
    [palette.ink, palette.slate, palette.secondary][look.shape]
}

fn draw_dot(scene: &mut Scene, look: Look, centre: Point, frame: &Frame<'_>) {
    let corners = |offsets: &[(f32, f32)]| -> Vec<Point> {
        let corner = |&(x, y): &(f32, f32)| centre + point(x, y) * RADIUS;
        offsets.iter().map(corner).collect()
    };
    let outline = match look.shape {
        0 => circle(centre, RADIUS - 0.5),
        1 => corners(&[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]),
        _ => corners(&[(0.0, -1.0), (1.0, 0.8), (-1.0, 0.8)]),
    };
    let colour = colour_of(look, frame);
    let fill = if look.is_hollow {
        frame.palette.paper
    } else {
        colour
    };
    scene.convex(outline.clone(), fill);
    scene.outline(outline, Pen::solid(1.4, colour));
}
