//! The things that stand in the sand: stones with their moss, pebbles, and the walls round them.

use std::f32::consts::TAU;

use super::blend::{greater, lesser, mix};
use super::light::Rgb;
use super::noise::{drift, mottle, white};
use crate::garden::{Cell, Draft, Gate, Pebble};
use crate::plane::{Point, point};

/// From the middle of a stone to its foot, before it is roughened.
pub const STONE_RADIUS: f32 = 0.43;
pub const STONE_HEIGHT: f32 = 0.34;
const WALL_HEIGHT: f32 = 0.07;
const FACETS: i32 = 7;
const WIDEST_MOSS: f32 = 0.06;

/// Further than this from its centre, a lump has no part in its stone's shape.
const LUMP_SWAY: f32 = 0.95;

/// Nothing reaches further than this from its own middle, along a row or a column.
pub const REACH: f32 = 0.57;

/// The shares of red, green and blue that things give back, where sand gives back all.
const GRANITE: Rgb = [0.45, 0.462, 0.465];
const MOSS: Rgb = [0.34, 0.43, 0.28];
const PALE: Rgb = [1.06, 1.06, 1.07];
const DARK: Rgb = [0.16, 0.165, 0.175];

/// The top of a solid at one place.
pub struct Surface {
    pub height: f32,
    pub colour: Rgb,
    /// How far the place is inside the solid's outline, for smoothing its edge.
    pub inside: f32,
}

/// A flat cut through a stone.
#[derive(Clone)]
struct Facet {
    /// Its height above the stone's middle.
    height: f32,
    slope: Point,
}

/// One cell's worth of stone. Those that touch grow together.
#[derive(Clone)]
struct Lump {
    centre: Point,
    /// Steps from the centre, towards the lumps that it is joined to.
    arms: Vec<Point>,
    facets: Vec<Facet>,
}

#[derive(Clone)]
pub struct Solids {
    lumps: Vec<Lump>,
    pebbles: Vec<(Point, Pebble)>,
    gates: Vec<Gate>,
}

impl Solids {
    pub fn of(draft: &Draft) -> Self {
        let is_stone = |cell: Cell| draft.is_stone(cell);
        let mut lumps = Vec::new();
        for cell in draft.size().cells().filter(|&cell| is_stone(cell)) {
            let mut lump = Lump::at(Point::centre(cell));
            for neighbour in cell.ring() {
                // A diagonal arm fills the hole in the middle of a square of four.
                let between = [
                    Cell::new(cell.row, neighbour.column),
                    Cell::new(neighbour.row, cell.column),
                ];
                if is_stone(neighbour) && between.into_iter().all(is_stone) {
                    lump.arms.push(Point::centre(neighbour) - lump.centre);
                }
            }
            lumps.push(lump);
        }
        let pebbles = draft.pebbles().iter();
        Self {
            lumps,
            pebbles: pebbles
                .map(|(&cell, &pebble)| (Point::centre(cell), pebble))
                .collect(),
            gates: std::iter::once(draft.gate())
                .chain(draft.side_gate())
                .collect(),
        }
    }

    /// Single stones at any places, inside a wall with no gate.
    pub fn stones(centres: &[Point]) -> Self {
        Self {
            lumps: centres.iter().copied().map(Lump::at).collect(),
            pebbles: Vec::new(),
            gates: Vec::new(),
        }
    }

    /// The middle of each thing, with whatever is near enough to matter round there.
    pub fn neighbourhoods(&self) -> impl Iterator<Item = (Point, Self)> {
        let lumps = self.lumps.iter().map(|lump| lump.centre);
        let pebbles = self.pebbles.iter().map(|&(centre, _)| centre);
        lumps.chain(pebbles).map(|middle| {
            let is_near = |centre: Point| (centre - middle).length() < 1.5;
            let mut near = self.clone();
            near.lumps.retain(|lump| is_near(lump.centre));
            near.pebbles.retain(|&(centre, _)| is_near(centre));
            (middle, near)
        })
    }

    /// What stands at a place, or within `margin` of it.
    #[inline(never)]
    pub fn surface(&self, at: Point, margin: f32) -> Option<Surface> {
        for &(centre, pebble) in &self.pebbles {
            let surface = pebble_surface(at - centre, pebble);
            if surface.inside > -margin {
                return Some(surface);
            }
        }
        self.stone_surface(at)
            .filter(|stone| stone.inside > -margin)
    }

    /// The height of the wall at a place outside the garden.
    pub fn wall_height(&self, at: Point) -> f32 {
        let opens_here = |gate: &Gate| gate.cell.step(gate.side) == at.cell();
        if self.gates.iter().any(opens_here) {
            0.0
        } else {
            WALL_HEIGHT
        }
    }

    fn stone_surface(&self, at: Point) -> Option<Surface> {
        if self.lumps.is_empty() {
            return None;
        }
        let roughened = at + drift(at * 2.7) * 0.055 + drift(at * 7.9) * 0.016;
        let mut from_spine = f32::MAX;
        let mut cut = 0.0;
        for lump in &self.lumps {
            let from_centre = roughened - lump.centre;
            if from_centre.dot(from_centre) < LUMP_SWAY * LUMP_SWAY {
                from_spine = lesser(from_spine, lump.distance_to(from_centre));
                cut = greater(cut, lump.cut_height(from_centre));
            }
        }
        let inside = STONE_RADIUS - from_spine;
        if inside < -WIDEST_MOSS {
            return None;
        }
        let speckle = mottle(at * 43.0);
        // The moss comes and goes round the foot, and creeps a little way up it.
        let moss_width = 0.018 + 0.026 * mottle(at * 3.3) + 0.014 * speckle;
        if inside < 0.5 * moss_width {
            return Some(Surface {
                height: 0.03 + 0.01 * speckle,
                colour: MOSS.map(|share| share * (1.0 + 0.25 * speckle)),
                inside: inside + moss_width,
            });
        }

        let out = lesser(from_spine / STONE_RADIUS, 1.0);
        let dome = STONE_HEIGHT * (1.0 - out * out).sqrt();
        let weathering = mottle(at * 5.1);
        let rough = 0.014 * weathering + 0.005 * mottle(at * 15.0) + 0.0016 * speckle;
        let paleness = 1.0 + 0.1 * weathering + 0.05 * speckle;
        Some(Surface {
            height: mix(dome, lesser(cut, dome), 0.92) + rough,
            colour: GRANITE.map(|share| share * paleness),
            inside: inside + greater(moss_width, 0.0),
        })
    }
}

impl Lump {
    /// Its facets depend only on where it stands, so a garden always has the same stones.
    fn at(centre: Point) -> Self {
        let seed = (centre.x * 64.0) as i32 * 4096 + (centre.y * 64.0) as i32;
        let facet = |number: i32| {
            let random = |which: i32| white(seed, 3 * number + which);
            let angle = TAU * (number as f32 + 0.45 * random(0)) / FACETS as f32;
            let steepness = 0.5 + 0.32 * random(1);
            Facet {
                height: 0.27 + 0.14 * steepness + 0.025 * random(2),
                slope: point(angle.cos(), angle.sin()) * -steepness,
            }
        };
        Self {
            centre,
            arms: Vec::new(),
            facets: (0..FACETS).map(facet).collect(),
        }
    }

    /// How far a place is from the centre or the nearest arm.
    fn distance_to(&self, from_centre: Point) -> f32 {
        let mut nearest = from_centre.dot(from_centre);
        for &arm in &self.arms {
            let share = (from_centre.dot(arm) / arm.dot(arm)).clamp(0.0, 1.0);
            let from_arm = from_centre - arm * share;
            nearest = lesser(nearest, from_arm.dot(from_arm));
        }
        nearest.sqrt()
    }

    /// The height of the lowest facet over a place.
    fn cut_height(&self, mut from_centre: Point) -> f32 {
        // A joined lump is stretched, so that only a shallow saddle parts it from the next.
        for &arm in &self.arms {
            let is_diagonal = arm.dot(arm) > 1.5;
            if !is_diagonal {
                from_centre = from_centre - arm * (0.55 * greater(from_centre.dot(arm), 0.0));
            }
        }
        let heights = self.facets.iter();
        heights
            .map(|facet| facet.height + facet.slope.dot(from_centre))
            .fold(f32::MAX, lesser)
    }
}

/// Both pebbles are round, because neither points any way. The pale one is the larger, so that they
/// differ in more than colour.
fn pebble_surface(from_centre: Point, pebble: Pebble) -> Surface {
    let radius = match pebble {
        Pebble::Pale => 0.21,
        Pebble::Dark => 0.175,
    };
    let out = from_centre.length() / radius;
    let inside = (1.0 - out) * radius;
    let colour = match pebble {
        // White on white needs an edge.
        Pebble::Pale => PALE.map(|share| share * mix(0.45, 1.0, (inside / 0.03).clamp(0.0, 1.0))),
        Pebble::Dark => DARK,
    };
    Surface {
        height: 0.14 * (1.0 - out * out).max(0.0).sqrt(),
        colour,
        inside,
    }
}
