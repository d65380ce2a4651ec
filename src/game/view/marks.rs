//! What is drawn over the sand as a garden is played.

use serde::Serialize;

use crate::analysis::cut_off;
use crate::game::Game;
use crate::game::visit::{Phase, Place};
use crate::garden::{Cell, Walk};
use crate::plane::{Passage, Point, RakePose, TINES, tine};
use crate::sand::Tracks;

#[derive(Default, Serialize)]
pub struct Marks {
    /// Whether the rake is at work or has finished. The guides to walking are then hidden.
    pub is_raking: bool,
    /// The cells walked, from the gate.
    pub walk: Vec<Cell>,
    pub monk: Option<Point>,
    pub rake: Option<Rake>,
    /// Where a ghostly fingertip leads the monk, in a demonstration.
    pub guide: Option<Point>,
    pub beckoning: Option<Beckoning>,
    /// The cells that the abbot points at.
    pub pointed: Vec<Cell>,
    /// The cells of a rule that was broken.
    pub fouled: Vec<Cell>,
    /// The step that the abbot has sketched.
    pub sketch: Option<[Point; 2]>,
    /// The footprint that he advises going back to.
    pub way_back: Option<Cell>,
    pub cut_off: Vec<Cell>,
    /// The lines that the tines will follow.
    pub preview: Vec<Vec<Point>>,
    /// Each cell in words, in reading order.
    pub cells: Vec<String>,
    /// Where the monk is and where he may step, in words.
    pub whereabouts: String,
}

/// The gliding rake, with what its sound depends on.
#[derive(Serialize)]
pub struct Rake {
    pub pose: RakePose,
    /// Cells a second.
    pub pace: f32,
    pub is_turning: bool,
    /// How many whole cells it has still to pass.
    pub cell: usize,
}

/// The ring round a monk who waits in the gateway.
#[derive(Serialize)]
pub struct Beckoning {
    /// It changes whenever the ring should pulse again.
    pub count: u32,
    /// The way that a fingertip shows the drag, to a player who may not know it.
    pub finger: Option<[Point; 2]>,
}

impl Game {
    pub(super) fn marks(&self, tracks: &Tracks) -> Marks {
        let visit = &self.visit;
        let garden = &visit.level.garden;
        let threshold = Point::threshold(garden.gate());

        let mut marks = Marks {
            is_raking: matches!(tracks, Tracks::Raking { .. }),
            ..Marks::default()
        };
        match tracks {
            Tracks::None if visit.is_finished() => {}
            Tracks::None => marks.monk = Some(threshold),
            Tracks::Footprints(walk) => {
                marks.walk = walk.to_vec();
                marks.monk = Some(Point::centre(walk.head()));
            }
            Tracks::Raking { walk, unraked } if *unraked > 0.0 => {
                marks.walk = walk[..(*unraked as usize).min(walk.len())].to_vec();
                let rake = self.rake(walk, *unraked);
                marks.monk = Some(rake.pose.monk);
                marks.rake = Some(rake);
            }
            Tracks::Raking { .. } => {}
        }
        match visit.phase {
            Phase::Demonstrating { .. } if marks.rake.is_none() => marks.guide = marks.monk,
            Phase::Walking | Phase::Pausing { .. } => {
                self.add_advice(&mut marks);
                self.add_assists(&mut marks);
                marks.beckoning = self.beckoning(threshold);
            }
            _ => {}
        }
        marks.cells = garden
            .size()
            .cells()
            .map(|cell| self.describe(cell, &marks))
            .collect();
        marks.whereabouts = self.whereabouts();
        marks
    }

    fn rake(&self, walk: &Walk, unraked: f32) -> Rake {
        let passages = Passage::along(&self.visit.level.garden, walk);
        let cell = (unraked as usize).min(passages.len() - 1);
        let seconds = self.visit.glided(self.now.seconds).unwrap_or(0.0);
        Rake {
            pose: RakePose::along(&passages, unraked),
            pace: self.visit.glide().pace(seconds),
            is_turning: !passages[cell].is_straight(),
            cell,
        }
    }

    fn beckoning(&self, threshold: Point) -> Option<Beckoning> {
        let visit = &self.visit;
        if visit.round.footprints() > 0 {
            return None;
        }
        let is_new = !self.progress.started || visit.false_starts > 0;
        let shows_finger = is_new || visit.place == Place::Campaign(0);
        let gate = visit.level.garden.gate();
        let inside = Point::centre(gate.cell) - Point::towards(gate.side) * 0.2;
        Some(Beckoning {
            count: visit.false_starts,
            finger: shows_finger.then_some([threshold, inside]),
        })
    }

    fn add_advice(&self, marks: &mut Marks) {
        let round = &self.visit.round;
        marks.pointed = round.pointed().to_vec();
        if let Some(remark) = round.remark()
            && remark.is_objection()
        {
            marks.fouled = remark.cells().to_vec();
        }
        let head = round.walk().head();
        let sketched = round.sketched();
        marks.sketch = sketched.map(|side| [head, head.step(side)].map(Point::centre));
        marks.way_back = round.advised_footprint();
    }

    fn add_assists(&self, marks: &mut Marks) {
        let garden = &self.visit.level.garden;
        let Some(walk) = self.visit.round.trail() else {
            return;
        };
        if self.progress.assists.cut_off {
            marks.cut_off = cut_off(garden, walk);
        }
        if self.progress.assists.grooves {
            let passages = Passage::along(garden, walk);
            marks.preview = TINES.map(|offset| tine(&passages, offset)).to_vec();
        }
    }
}
