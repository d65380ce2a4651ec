//! The parts of a garden that stay as they are while it is played. Stones, pebbles and grooves are
//! not among them, because they are in the sand.

use serde::Serialize;

use crate::game::Game;
use crate::game::practice::PRACTICE_LIGHT;
use crate::garden::{Axis, Cell, Garden, Gate, Terrain};
use crate::play::Key;
use crate::sand::{Light, PRACTICE_SIDE};

#[derive(Default, Serialize)]
pub struct Board {
    /// `None` for the practice garden.
    pub layout: Option<Key>,
    pub rows: i32,
    pub columns: i32,
    /// The colour of its flat sand, for the openings in the wall.
    pub sand: [u8; 3],
    pub gate: Option<Gate>,
    pub side_gate: Option<Gate>,
    /// A set-down that is fixed without a side gate.
    pub end: Option<Cell>,
    pub lanes: Vec<Lane>,
    pub ripples: Vec<Cell>,
    /// Finished sand, with the stones that it rings.
    pub finished: Vec<Cell>,
    /// The cells that the checkerboard darkens, and how strongly, from 0 to 1.
    pub dark: Vec<Cell>,
    pub tone: f32,
}

/// One straight run of a band or a block.
#[derive(Serialize)]
pub struct Lane {
    pub first: Cell,
    pub last: Cell,
    pub is_across: bool,
    pub is_block: bool,
}

impl Board {
    pub fn practice() -> Self {
        Self {
            rows: PRACTICE_SIDE as i32,
            columns: PRACTICE_SIDE as i32,
            sand: Light::at(PRACTICE_LIGHT).on_flat_sand(),
            ..Self::default()
        }
    }
}

impl Game {
    pub(super) fn board(&self) -> Board {
        let level = &self.visit.level;
        let garden = &level.garden;
        let end = garden.end().filter(|end| end.side.is_none());
        let finished = garden.cells_of(Terrain::Finished);
        Board {
            layout: Some(level.layout),
            rows: garden.size().rows(),
            columns: garden.size().columns(),
            sand: Light::at(level.light).on_flat_sand(),
            gate: Some(garden.gate()),
            side_gate: garden.side_gate(),
            end: end.map(|end| end.cell),
            lanes: garden
                .sand()
                .filter_map(|cell| lane_from(garden, cell))
                .collect(),
            ripples: garden.cells_of(Terrain::Ripple).collect(),
            finished: finished.chain(garden.ringed_stones()).collect(),
            dark: garden.sand().filter(|cell| cell.is_dark()).collect(),
            tone: self.tone(),
        }
    }

    pub(super) fn tone(&self) -> f32 {
        if self.progress.assists.checkerboard {
            1.0
        } else {
            self.visit.level.tone
        }
    }
}

/// The run that starts in a cell, if one does.
fn lane_from(garden: &Garden, first: Cell) -> Option<Lane> {
    let terrain = garden.terrain(first)?;
    let axis = terrain.axis()?;
    Some(Lane {
        first,
        last: garden.run_from(first, axis)?,
        is_across: axis == Axis::Across,
        is_block: matches!(terrain, Terrain::Block(_)),
    })
}
