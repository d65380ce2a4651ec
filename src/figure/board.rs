//! A garden as a scene.

use super::scene::{Pen, Point, Scene, circle, oval, point};
use super::stroke::{Passage, TINES, footprints, tine};
use super::{Palette, stone};
use crate::garden::{Axis, Cell, Draft, Gate, Pebble, Side, Terrain, Walk};

pub const WALL: f32 = 0.16;
/// Room outside the walls for the stone below the gate.
const VERANDA: f32 = 0.62;

/// What to show of a garden. The default is the bare puzzle, cropped to its walls.
#[derive(Clone, Copy, Default)]
pub struct Board<'a> {
    pub grid: bool,
    pub veranda: bool,
    /// How strongly the checkerboard shows, from 0 to 1.
    pub tone: f32,
    pub raking: Option<&'a Walk>,
    /// How many cells of the raking, from the gate, still hold footprints instead of tines.
    pub unraked: usize,
    /// Draw the raking as one line, where three tines would blur together.
    pub tiny: bool,
    /// Leave out the sand and all that is raked in it, because a picture of lit sand lies underneath.
    pub over_lit_sand: bool,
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

    /// The scene's bounds, with nothing in them.
    pub fn frame(&self, draft: &Draft) -> Scene {
        let margin = point(1.0, 1.0) * if self.veranda { VERANDA } else { WALL };
        Scene::new(
            Point::default() - margin,
            Point::far_corner(draft.size()) + margin,
        )
    }

    pub fn scene(&self, draft: &Draft, palette: &Palette) -> Scene {
        let (mut scene, extent) = (self.frame(draft), Point::far_corner(draft.size()));
        if !self.over_lit_sand {
            scene.rectangle(Point::default(), extent, palette.sand);
        }
        if self.tone > 0.0 {
            draft.sand().filter(|cell| cell.is_dark()).for_each(|cell| {
                scene.fill_cell(
                    cell,
                    palette
                        .dark_pebble
                        .faded(self.tone * if palette.is_dark { 0.5 } else { 0.13 }),
                )
            });
        }
        if self.grid {
            let pen = Pen::solid(0.012, palette.groove.faded(0.2));
            (1..draft.size().rows()).for_each(|row| {
                scene.line([point(0.0, row as f32), point(extent.x, row as f32)], pen)
            });
            (1..draft.size().columns()).for_each(|column| {
                scene.line(
                    [point(column as f32, 0.0), point(column as f32, extent.y)],
                    pen,
                )
            });
        }
        let fully_raked = self.raking.is_some() && self.unraked == 0;
        runs(&mut scene, draft, !fully_raked, palette);
        if !self.over_lit_sand {
            finished_sand(&mut scene, draft, palette);
            self.sand_marks(&mut scene, draft, palette);
        }
        for stone in draft.cells_of(Terrain::Ripple) {
            for radius in [0.62, 1.42] {
                scene.outline(
                    circle(Point::centre(stone), radius),
                    Pen::dashed(0.022, palette.slate),
                );
            }
        }
        stones(&mut scene, draft, palette);
        scene.pebbles(draft, palette);
        self.walls(&mut scene, draft, extent, palette);
        scene
    }

    fn sand_marks(&self, scene: &mut Scene, draft: &Draft, palette: &Palette) {
        let mut passages = self
            .raking
            .map(|walk| Passage::along(draft, walk))
            .unwrap_or_default();
        // A monk who is still walking stands in the middle of his cell.
        if let Some(last) = passages
            .last_mut()
            .filter(|_| self.unraked == Self::WALKING)
        {
            last.reach = 0.5;
        }
        let (walked, raked) = passages.split_at(self.unraked.min(passages.len()));
        if self.tiny && !raked.is_empty() {
            scene.line(tine(raked, 0.0), Pen::solid(0.17, palette.groove));
        } else {
            tines(scene, raked, Pen::solid(0.032, palette.groove), palette);
        }
        // Given grooves are heavier, so that they still show in a raked garden.
        let given = Pen::solid(
            0.052,
            if raked.is_empty() {
                palette.groove
            } else {
                palette.secondary
            },
        );
        for passage in draft
            .grooves()
            .iter()
            .filter_map(|(&cell, &shape)| Passage::of_groove(cell, shape))
        {
            tines(scene, &[passage], given, palette);
        }
        if !walked.is_empty() {
            scene.line(
                tine(walked, 0.0),
                Pen::solid(0.014, palette.groove.faded(0.6)),
            );
        }
        for (at, heading) in walked.iter().flat_map(|&passage| {
            footprints(passage)
                .into_iter()
                .take(if passage.reach > 0.5 { 2 } else { 1 })
        }) {
            scene.convex(
                oval(at, heading * 0.12, heading.turned() * 0.058),
                palette.groove,
            );
        }
        if let Some(last) = raked.last() {
            scene.convex(circle(last.at(0.5, 0.0), 0.1), palette.accent);
        }
    }

    fn walls(&self, scene: &mut Scene, draft: &Draft, extent: Point, palette: &Palette) {
        let gates: Vec<Gate> = std::iter::once(draft.gate())
            .chain(draft.side_gate())
            .collect();
        // Lit sand is light in either theme, and a gate must still look open.
        let opening = if self.over_lit_sand {
            Palette::LIGHT.sand
        } else {
            palette.sand
        };
        for side in Side::ALL {
            let (outward, along) = (
                Point::towards(side),
                Point::towards(side.axis().other().forward()),
            );
            let start = point(
                if side == Side::East { extent.x } else { 0.0 },
                if side == Side::South { extent.y } else { 0.0 },
            );
            let in_wall = gates
                .iter()
                .filter(|gate| gate.side == side && !draft.size().contains(gate.cell.step(side)));
            let mut stops: Vec<f32> = in_wall
                .flat_map(|gate| [-0.45, 0.45].map(|by| Point::centre(gate.cell).dot(along) + by))
                .collect();
            stops.extend([-WALL, extent.dot(along) + WALL]);
            stops.sort_by(f32::total_cmp);
            for (index, pair) in stops.windows(2).enumerate() {
                scene.rectangle(
                    start + along * pair[0],
                    start + along * pair[1] + outward * WALL,
                    if index % 2 == 0 {
                        palette.wall
                    } else {
                        opening
                    },
                );
            }
        }
        let beyond =
            |gate: Gate, by: f32| Point::centre(gate.cell) + Point::towards(gate.side) * (0.5 + by);
        if self.veranda {
            let outward = Point::towards(draft.gate().side);
            scene.convex(
                stone::lump(
                    Cell::new(3, 1),
                    beyond(draft.gate(), 0.41),
                    outward.turned() * 0.38,
                    outward * 0.16,
                ),
                palette.groove,
            );
        }
        if let Some(gate) = draft.side_gate() {
            let (across, [base, tip]) = (
                Point::towards(gate.side).turned() * 0.17,
                if self.veranda {
                    [0.24, 0.5]
                } else {
                    [-0.06, 0.14]
                },
            );
            scene.outline(
                [
                    beyond(gate, base) + across,
                    beyond(gate, base) - across,
                    beyond(gate, tip),
                ],
                Pen::solid(0.03, palette.ink),
            );
        } else if let Some(end) = draft.end() {
            scene.outline(
                circle(Point::centre(end.cell), 0.24),
                Pen::solid(0.035, palette.accent),
            );
        }
    }
}

pub(super) fn tines(scene: &mut Scene, passages: &[Passage], pen: Pen, palette: &Palette) {
    for line in TINES
        .map(|offset| tine(passages, offset))
        .into_iter()
        .filter(|line| !line.is_empty())
    {
        scene.line(
            line.iter()
                .map(|&p| p + point(0.8, 0.8) * pen.width)
                .collect::<Vec<_>>(),
            Pen {
                colour: palette.highlight,
                ..pen
            },
        );
        scene.line(line, pen);
    }
}

/// A band is a tinted lane between two lines; a block has three lines, and stands apart from the next.
fn runs(scene: &mut Scene, draft: &Draft, with_lines: bool, palette: &Palette) {
    for cell in draft.sand() {
        let (axis, offsets, tint): (Axis, &[f32], f32) = match draft.terrain(cell) {
            Some(Terrain::Band(axis)) => (axis, &[-0.34, 0.34], 0.14),
            Some(Terrain::Block(axis)) => {
                (axis, &TINES, if axis == Axis::Across { 0.1 } else { 0.21 })
            }
            _ => continue,
        };
        scene.fill_cell(cell, palette.slate.faded(tint));
        let side = axis.forward();
        if !with_lines || draft.run_joins(cell, side.opposite()) {
            continue;
        }
        let length = std::iter::successors(Some(cell), |&at| {
            draft.run_joins(at, side).then(|| at.step(side))
        })
        .count() as f32;
        let (along, short) = (
            Point::towards(side),
            if offsets.len() == 3 { 0.14 } else { 0.0 },
        );
        for &offset in offsets {
            let start = Point::centre(cell) + along.turned() * offset - along * 0.5;
            scene.line(
                [start + along * short, start + along * (length - short)],
                Pen::solid(0.02, palette.slate.faded(0.75)),
            );
        }
    }
}

/// The stones that have all 8 neighbours finished.
pub(super) fn ringed_stones(draft: &Draft) -> Vec<Cell> {
    let finished = |cell: &Cell| draft.terrain(*cell) == Some(Terrain::Finished);
    draft
        .cells_of(Terrain::Stone)
        .filter(|stone| stone.ring().iter().all(finished))
        .collect()
}

fn finished_sand(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    let (stones, pen) = (ringed_stones(draft), Pen::solid(0.026, palette.groove));
    for cell in draft.cells_of(Terrain::Finished) {
        scene.fill_cell(cell, palette.groove.faded(0.22));
        if !stones.iter().any(|stone| stone.ring().contains(&cell)) {
            for radius in [0.13, 0.26, 0.39] {
                scene.outline(circle(Point::centre(cell), radius), pen);
            }
        }
    }
    for stone in stones {
        for radius in TINES.map(|offset| 1.0 + offset) {
            scene.outline(
                circle(Point::centre(stone) + point(0.02, 0.02), radius),
                Pen {
                    colour: palette.highlight,
                    ..pen
                },
            );
            scene.outline(circle(Point::centre(stone), radius), pen);
        }
    }
}

fn stones(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    let mut drawn = Vec::new();
    for cell in draft
        .size()
        .cells()
        .filter(|&cell| draft.terrain(cell).is_some_and(Terrain::is_stone))
    {
        if !drawn.contains(&cell) {
            let piece = draft.patch(cell);
            stone::draw(scene, &piece, palette);
            drawn.extend(piece);
        }
    }
}

impl Scene {
    /// The pale pebble is long and open, the dark one round and solid. An overlay of lines draws them again on top.
    pub fn pebbles(&mut self, draft: &Draft, palette: &Palette) {
        for (&cell, &pebble) in draft.pebbles() {
            let (fill, across, down) = if pebble == Pebble::Pale {
                (palette.pale_pebble, 0.2, 0.14)
            } else {
                (palette.dark_pebble, 0.175, 0.165)
            };
            let outline = stone::lump(
                cell,
                Point::centre(cell),
                point(across, 0.0),
                point(0.0, down),
            );
            self.convex(outline.clone(), fill);
            self.outline(outline, Pen::solid(0.022, palette.stone_edge));
        }
    }
}
