//! A garden's sand, kept in step with a walk.
//!
//! The heights in a cell depend only on what has been done in that cell. So the same walk always
//! gives the same sand, however it came about, and a step changes only a cell or two.

use super::bed::{Bed, Patch};
use super::blend::{eased, lesser, mix};
use super::field::Lattice;
use super::light::Light;
use super::relief::{corner_heap, footprint, lane, ridges};
use super::solids::Solids;
use crate::garden::{Cell, Draft, Side, Terrain, Walk};
use crate::plane::{Passage, Point, point};

/// Furrows that stop take this far to come up to the level.
const TAPER: f32 = 0.07;

/// What the monk has left in a garden.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tracks {
    #[default]
    None,
    /// He is on his way in, and stands in the walk's last cell.
    Footprints(Walk),
    /// He is on his way out, and the rake has this many cells still to pass.
    Raking { walk: Walk, unraked: f32 },
}

/// What has been done in one cell.
#[derive(Clone, Copy, PartialEq)]
struct Visit {
    passage: Passage,
    /// Whether the monk has put down his second foot, on his way to the next cell.
    walked_on: bool,
    /// The share of the passage that the rake has still to pass.
    unraked: f32,
}

/// The furrows that a cell has from the start.
#[derive(Clone)]
enum Given {
    Nothing,
    Groove(Passage),
    /// Finished sand is raked in circles. They stop at the sides beyond which they do not go on.
    Circles {
        centre: Point,
        ends: Vec<Side>,
    },
}

/// The lit sand of one garden.
#[derive(Clone)]
pub struct GardenSand {
    draft: Draft,
    bed: Bed,
    /// For each cell, in reading order.
    visits: Vec<Option<Visit>>,
}

impl GardenSand {
    /// The sand of a garden that nobody has entered. It is lit by the first [`GardenSand::show`].
    pub fn new(draft: &Draft, pixels_per_cell: u32, light: Light) -> Self {
        let lattice = Lattice::over(Point::far_corner(draft.size()), pixels_per_cell);
        let mut sand = Self {
            draft: draft.clone(),
            bed: Bed::new(lattice, &Solids::of(draft), light),
            visits: vec![None; draft.size().area()],
        };
        let finished = draft.cells_of(Terrain::Finished);
        for cell in finished.chain(draft.grooves().keys().copied()) {
            sand.shape(cell, None);
        }
        sand
    }

    pub fn bed(&self) -> &Bed {
        &self.bed
    }

    /// Makes the picture show these tracks, and says which part of it that changed.
    pub fn show(&mut self, tracks: &Tracks) -> Option<Patch> {
        let visits = visits(&self.draft, tracks);
        for (index, &visit) in visits.iter().enumerate() {
            if visit != self.visits[index] {
                self.shape(self.draft.size().cell(index), visit);
            }
        }
        self.visits = visits;
        self.bed.relight()
    }

    fn shape(&mut self, cell: Cell, visit: Option<Visit>) {
        let given = Given::in_cell(&self.draft, cell);
        let min = Point::centre(cell) - point(0.5, 0.5);
        let max = Point::centre(cell) + point(0.5, 0.5);
        match visit {
            None => self.bed.shape(min, max, |at, _| given.height(cell, at)),
            Some(visit) if visit.unraked <= 0.0 => {
                self.bed.shape(min, max, |at, _| visit.raked(at));
            }
            Some(visit) => self.bed.shape(min, max, |at, _| {
                let walked = given.height(cell, at) + visit.footprints(at);
                visit.part_raked(at, walked)
            }),
        }
    }
}

fn visits(draft: &Draft, tracks: &Tracks) -> Vec<Option<Visit>> {
    let mut visits = vec![None; draft.size().area()];
    let (walk, unraked) = match tracks {
        Tracks::None => return visits,
        Tracks::Footprints(walk) => (walk, f32::INFINITY),
        Tracks::Raking { walk, unraked } => (walk, *unraked),
    };
    for (order, passage) in Passage::along(draft, walk).into_iter().enumerate() {
        if draft.size().contains(passage.cell) {
            visits[draft.size().index(passage.cell)] = Some(Visit {
                passage,
                walked_on: order + 1 < walk.len(),
                unraked: (unraked - order as f32).clamp(0.0, 1.0),
            });
        }
    }
    visits
}

impl Visit {
    /// The left foot falls on the way to the cell's middle, and the right on the way from it.
    fn footprints(self, at: Point) -> f32 {
        let from_centre = at - Point::centre(self.passage.cell);
        let inward = Point::towards(self.passage.from) * -1.0;
        let left = inward * -0.24 - inward.turned() * 0.1;
        let mut height = footprint(from_centre - left, inward);
        if self.walked_on {
            let outward = Point::towards(self.passage.to);
            let right = outward * 0.24 + outward.turned() * 0.1;
            height += footprint(from_centre - right, outward);
        }
        height
    }

    fn raked(self, at: Point) -> f32 {
        let passage = self.passage;
        let distance = passage.distance_to(at);
        if passage.reach < 1.0 {
            // The rake is set down flush with whatever is behind it.
            return lane(distance) * taper(passage.cell, passage.to, at);
        }
        if distance > 0.5 && !passage.is_straight() {
            let edges = Side::ALL.map(|side| from_edge(passage.cell, side, at));
            return corner_heap(distance, edges.into_iter().fold(f32::MAX, lesser));
        }
        lane(distance)
    }

    /// The height where the rake may be half way through the cell.
    fn part_raked(self, at: Point, walked: f32) -> f32 {
        if self.unraked >= 1.0 {
            return walked;
        }
        let behind_the_rake = self.passage.share_at(at) - self.unraked;
        mix(walked, self.raked(at), eased(1.0 + behind_the_rake / TAPER))
    }
}

impl Given {
    fn in_cell(draft: &Draft, cell: Cell) -> Self {
        if let Some(&shape) = draft.grooves().get(&cell)
            && let Some(groove) = Passage::of_groove(cell, shape)
        {
            return Self::Groove(groove);
        }
        if draft.terrain(cell) != Some(Terrain::Finished) {
            return Self::Nothing;
        }
        // A whole ring goes round its stone. Any other finished cell goes round its own middle.
        let stones = draft.ringed_stones();
        let stone = stones.iter().find(|stone| stone.ring().contains(&cell));
        let goes_on = |next: Cell| stone.is_some_and(|s| *s == next || s.ring().contains(&next));
        let mut ends = Side::ALL.to_vec();
        ends.retain(|&side| !goes_on(cell.step(side)));
        Self::Circles {
            centre: Point::centre(stone.copied().unwrap_or(cell)),
            ends,
        }
    }

    fn height(&self, cell: Cell, at: Point) -> f32 {
        match self {
            Self::Nothing => 0.0,
            Self::Groove(groove) => {
                let depth = taper(cell, groove.from, at) * taper(cell, groove.to, at);
                lane(groove.distance_to(at)) * depth
            }
            Self::Circles { centre, ends } => {
                let radius = (at - *centre).length();
                let is_under_the_stone = ends.len() < Side::ALL.len() && radius < 0.5;
                if is_under_the_stone {
                    return 0.0;
                }
                let depth: f32 = ends.iter().map(|&side| taper(cell, side, at)).product();
                ridges(radius) * depth
            }
        }
    }
}

fn from_edge(cell: Cell, side: Side, at: Point) -> f32 {
    0.5 - (at - Point::centre(cell)).dot(Point::towards(side))
}

/// 0 at one edge of a cell, and 1 from a little way inside it.
fn taper(cell: Cell, side: Side, at: Point) -> f32 {
    eased((from_edge(cell, side, at) - 0.012) / TAPER)
}
