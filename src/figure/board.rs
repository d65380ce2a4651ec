//! A garden as a scene.

use super::palette::{Colour, Palette};
use super::scene::{Pen, Point, Scene, circle, oval, point};
use super::terrain;
use super::walls::{WALL, Walls};
use crate::garden::{Draft, Walk};
use crate::plane::{Passage, TINES, footprints, tine};
use crate::sand::Light;

/// Room outside the walls for the stone below the gate.
const VERANDA: f32 = 0.62;

/// What to show of a garden. The default is the bare puzzle, cropped to its walls.
#[derive(Clone, Copy, Default)]
pub struct Board<'a> {
    pub grid: bool,
    /// Leave room round the walls, and draw the stone below the gate.
    pub veranda: bool,
    /// How strongly the checkerboard shows, from 0 to 1.
    pub tone: f32,
    pub raking: Option<&'a Walk>,
    /// How many cells of the raking, from the gate, still hold footprints instead of tines.
    pub unraked: usize,
    /// Draw the raking as one line, where three tines would blur together.
    pub tiny: bool,
    /// Draw the grid and the marks heavier, for a figure that will be reduced or printed.
    pub firm: bool,
    /// Leave out the sand, the stones and the pebbles, because a picture of them under this light
    /// lies underneath.
    pub over_lit_sand: Option<Light>,
}

impl Board<'_> {
    /// For `unraked`: the monk is still on his way in.
    pub const WALKING: usize = usize::MAX;

    /// A board to work on: with its grid, and room round the walls.
    pub fn full() -> Self {
        Self {
            grid: true,
            veranda: true,
            ..Self::default()
        }
    }

    /// A board to compare with others: with its grid, and cropped to its walls.
    pub fn plan() -> Self {
        Self {
            grid: true,
            ..Self::default()
        }
    }

    /// A board for a figure or the booklet.
    pub fn printed() -> Self {
        Self {
            firm: true,
            ..Self::full()
        }
    }

    /// The scene's bounds, with nothing in them.
    pub fn frame(&self, draft: &Draft) -> Scene {
        let margin = point(1.0, 1.0) * if self.veranda { VERANDA } else { WALL };
        Scene::new(
            Point::default() - margin,
            Point::far_corner(draft.size()) + margin,
        )
    }

    /// Draws the garden, from the sand up.
    pub fn scene(&self, draft: &Draft, palette: &Palette) -> Scene {
        let mut scene = self.frame(draft);
        let is_lit = self.over_lit_sand.is_some();
        // Lit sand is pale in either theme, so what lies on it is dark in both.
        let on_sand = if is_lit { &Palette::LIGHT } else { palette };
        if !is_lit {
            scene.rectangle(
                Point::default(),
                Point::far_corner(draft.size()),
                palette.sand,
            );
        }
        if self.tone > 0.0 {
            checkerboard(&mut scene, draft, self.tone, on_sand);
        }
        if self.grid {
            // Gravel would hide the faint line that is enough on flat sand.
            let colour = if is_lit { on_sand.ink } else { palette.groove };
            let pen = if self.firm {
                Pen::solid(0.016, colour.faded(0.55))
            } else {
                Pen::solid(0.012, colour.faded(0.2))
            };
            grid(&mut scene, draft, pen);
        }
        let fully_raked = self.raking.is_some() && self.unraked == 0;
        terrain::lanes(&mut scene, draft, !fully_raked, on_sand);
        if is_lit {
            if !fully_raked {
                terrain::tint_finished_sand(&mut scene, draft, on_sand);
            }
            terrain::ripples(&mut scene, draft, on_sand);
        } else {
            terrain::finished_sand(&mut scene, draft, palette);
            self.sand_marks(&mut scene, draft, palette);
            terrain::ripples(&mut scene, draft, palette);
            terrain::stones(&mut scene, draft, palette);
            scene.pebbles(draft, palette);
        }
        self.walls(draft, palette).draw(&mut scene);
        scene
    }

    /// All that the rake and the monk's feet have left in the sand.
    fn sand_marks(&self, scene: &mut Scene, draft: &Draft, palette: &Palette) {
        let mut passages = self
            .raking
            .map(|walk| Passage::along(draft, walk))
            .unwrap_or_default();
        // A monk who is still walking stands in the middle of his cell.
        if self.unraked == Self::WALKING
            && let Some(last) = passages.last_mut()
        {
            last.reach = 0.5;
        }
        let (walked, raked) = passages.split_at(self.unraked.min(passages.len()));
        if self.tiny && !raked.is_empty() {
            scene.line(tine(raked, 0.0), Pen::solid(0.17, palette.groove));
        } else {
            let width = if self.firm { 0.042 } else { 0.032 };
            tines(scene, raked, Pen::solid(width, palette.groove), palette);
        }

        // Given grooves are heavier, so that they still show in a raked garden.
        let colour = if raked.is_empty() && !self.firm {
            palette.groove
        } else {
            palette.secondary
        };
        let width = if self.firm { 0.07 } else { 0.052 };
        for (&cell, &shape) in draft.grooves() {
            if let Some(passage) = Passage::of_groove(cell, shape) {
                tines(scene, &[passage], Pen::solid(width, colour), palette);
            }
        }

        trail(scene, walked, palette);
        if let Some(last) = raked.last() {
            scene.convex(circle(last.at(0.5, 0.0), 0.1), palette.accent);
        }
    }

    fn walls<'a>(&self, draft: &'a Draft, palette: &'a Palette) -> Walls<'a> {
        let opening = match self.over_lit_sand.map(|light| light.on_flat_sand()) {
            Some([red, green, blue]) => Colour([red, green, blue, 255]),
            None => palette.sand,
        };
        Walls {
            draft,
            palette,
            opening,
            veranda: self.veranda,
        }
    }
}

fn checkerboard(scene: &mut Scene, draft: &Draft, tone: f32, palette: &Palette) {
    let strongest = if palette.is_dark { 0.5 } else { 0.13 };
    let shade = palette.dark_pebble.faded(tone * strongest);
    for cell in draft.sand().filter(|cell| cell.is_dark()) {
        scene.fill_cell(cell, shade);
    }
}

fn grid(scene: &mut Scene, draft: &Draft, pen: Pen) {
    let far = Point::far_corner(draft.size());
    for row in 1..draft.size().rows() {
        let y = row as f32;
        scene.line([point(0.0, y), point(far.x, y)], pen);
    }
    for column in 1..draft.size().columns() {
        let x = column as f32;
        scene.line([point(x, 0.0), point(x, far.y)], pen);
    }
}

/// Three furrows, each with a highlight along its lower right.
fn tines(scene: &mut Scene, passages: &[Passage], pen: Pen, palette: &Palette) {
    if passages.is_empty() {
        return;
    }
    let highlight = Pen::solid(pen.width, palette.highlight);
    let shift = point(0.8, 0.8) * pen.width;
    for offset in TINES {
        let line = tine(passages, offset);
        let shifted: Vec<Point> = line.iter().map(|&at| at + shift).collect();
        scene.line(shifted, highlight);
        scene.line(line, pen);
    }
}

/// Footprints, with a faint line through them.
fn trail(scene: &mut Scene, walked: &[Passage], palette: &Palette) {
    if walked.is_empty() {
        return;
    }
    scene.line(
        tine(walked, 0.0),
        Pen::solid(0.014, palette.groove.faded(0.6)),
    );
    for &passage in walked {
        // Someone who stops in the middle of a cell has put down only one foot.
        let feet = if passage.reach > 0.5 { 2 } else { 1 };
        for foot in &footprints(passage)[..feet] {
            let sole = oval(foot.at, foot.heading * 0.12, foot.heading.turned() * 0.058);
            scene.convex(sole, palette.groove);
        }
    }
}
