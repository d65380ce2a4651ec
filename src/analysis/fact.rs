//! The facts that a first hint can state, and our words for them.

use serde::{Deserialize, Serialize};

use super::ground::Ground;
use super::naming::{cell_name, extent_name, line_name};
use crate::garden::{Axis, Cell, Clue, Garden, Pebble, Side, Size, Transform};
use crate::solver::{Condition, Shapes};

/// What a [`Fact`] says of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FactKind {
    /// The walk ends in the cell.
    End,
    /// The walk ends next to the gate, along its wall.
    EndBesideGate,
    /// The walk's first step is from the first cell to the second.
    FirstMove,
    /// The walk ends in the row of the cells.
    EndRow,
    /// The walk ends in the column of the cells.
    EndColumn,
    /// The cells are a whole row or column, which the walk crosses in one line.
    Line,
    /// The cells are part of a row or column, which the walk covers in one line.
    Stretch,
    /// The walk passes straight through the cell.
    Straight,
    /// The walk turns in the cell.
    Turn,
    /// There is nothing to say.
    None,
}

impl FactKind {
    /// Lower ranks change a plan more, and are preferred.
    pub fn rank(self) -> u32 {
        match self {
            Self::End | Self::EndBesideGate | Self::FirstMove => 0,
            Self::EndRow | Self::EndColumn | Self::Line | Self::Stretch => 1,
            Self::Straight | Self::Turn | Self::None => 2,
        }
    }
}

/// A claim about rakings, and the cells that the abbot points at.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fact {
    /// What is claimed.
    pub kind: FactKind,
    /// The cells that it is claimed of.
    pub cells: Vec<Cell>,
}

impl Fact {
    pub(crate) const NONE: Self = Self {
        kind: FactKind::None,
        cells: Vec::new(),
    };

    pub(super) fn at(kind: FactKind, cell: Cell) -> Self {
        Self {
            kind,
            cells: vec![cell],
        }
    }

    /// The fact that says the same as a pebble in this cell.
    pub(super) fn of_pebble(cell: Cell, pebble: Pebble) -> Self {
        match pebble {
            Pebble::Pale => Self::at(FactKind::Straight, cell),
            Pebble::Dark => Self::at(FactKind::Turn, cell),
        }
    }

    /// The pebble that says the same.
    pub(crate) fn pebble(&self) -> Option<Pebble> {
        match self.kind {
            FactKind::Straight => Some(Pebble::Pale),
            FactKind::Turn => Some(Pebble::Dark),
            _ => None,
        }
    }

    /// What a raking must do for the fact to be true of it.
    pub(crate) fn condition(&self, garden: &Garden) -> Condition {
        let mut condition = Condition::any(garden.size());
        let Some(&first) = self.cells.first() else {
            return condition;
        };

        // A fact chosen earlier may now point at a stone, or start where the gate no longer is.
        // Then it is true of no raking, which is said by allowing the gate's cell no shape.
        let gate = garden.gate().cell;
        let gate_has_moved = self.kind == FactKind::FirstMove && first != gate;
        let is_on_sand = self.cells.iter().all(|&cell| garden.is_sand(cell));
        if gate_has_moved || !is_on_sand {
            condition.require(gate, Shapes::default());
            return condition;
        }

        for cell in garden.sand() {
            if !self.allows_set_down(garden, first, cell) {
                condition.require(cell, !Shapes::set_downs());
            }
        }
        if matches!(
            self.kind,
            FactKind::FirstMove | FactKind::Line | FactKind::Stretch
        ) {
            for pair in self.cells.windows(2) {
                let towards_next = pair[0].side_towards(pair[1]);
                let linked = towards_next.map(Shapes::open_to).unwrap_or_default();
                condition.require(pair[0], linked);
            }
        }
        if let Some(pebble) = self.pebble() {
            condition.require(first, Shapes::allowed_by(Clue::Pebble(pebble)));
        }
        condition
    }

    /// Whether the fact lets a walk end in `cell`. `first` is the first of its own cells.
    pub(super) fn allows_set_down(&self, garden: &Garden, first: Cell, cell: Cell) -> bool {
        match self.kind {
            FactKind::End => cell == first,
            FactKind::EndBesideGate => beside_gate(garden).contains(&cell),
            FactKind::EndRow => cell.row == first.row,
            FactKind::EndColumn => cell.column == first.column,
            _ => true,
        }
    }

    /// The same fact about a board of this size after a transform.
    #[must_use]
    pub(crate) fn carried(&self, size: Size, transform: Transform) -> Self {
        let rows_become_columns = transform.side(Side::East).axis() == Axis::Down;
        let kind = match self.kind {
            FactKind::EndRow if rows_become_columns => FactKind::EndColumn,
            FactKind::EndColumn if rows_become_columns => FactKind::EndRow,
            kind => kind,
        };
        Self {
            kind,
            cells: self
                .cells
                .iter()
                .map(|&cell| transform.cell(size, cell))
                .collect(),
        }
    }

    /// The fact, and then its reason if it has a short one. In a strict garden it speaks of the one
    /// raking; in a free one, of all those at par.
    pub(crate) fn sentence(&self, garden: &Garden, strict: bool) -> String {
        if let Some(ground) = Ground::of(self, garden) {
            // That holds of every raking, and not only of those at par.
            let statement = self.statement(garden, true);
            return format!("{statement} {}", ground.sentence(self, garden));
        }
        self.statement(garden, strict)
    }

    /// The same for a fact of a free garden that no raking breaks with less than two turns over par.
    pub(crate) fn sentence_with_cost(&self, garden: &Garden) -> String {
        let otherwise = match self.kind {
            FactKind::End | FactKind::EndBesideGate | FactKind::EndRow | FactKind::EndColumn => {
                "Ending anywhere else"
            }
            FactKind::FirstMove => "Any other first step",
            FactKind::Line | FactKind::Stretch => "Breaking that line",
            FactKind::Straight | FactKind::Turn | FactKind::None => "Anything else there",
        };
        let statement = self.statement(garden, false);
        format!("{statement} {otherwise} costs at least two more turns.")
    }

    fn statement(&self, garden: &Garden, strict: bool) -> String {
        let subject = if strict {
            "The walk"
        } else {
            "Every walk at par"
        };
        // The board may have shrunk since the fact was chosen.
        let is_on_the_board = self.cells.iter().all(|&cell| garden.size().contains(cell));
        let first = match self.cells.first() {
            Some(&first) if is_on_the_board => first,
            Some(_) => return "This hint points outside the garden.".to_owned(),
            None => return nothing_to_say(strict).to_owned(),
        };
        let heading = self.cells.get(1).and_then(|&next| first.side_towards(next));
        let axis = heading.map_or(Axis::Down, Side::axis);
        let cell = || cell_name(garden, first);
        let line = |axis| line_name(garden, first, axis);
        match self.kind {
            FactKind::End => format!("{subject} ends in {}.", cell()),
            FactKind::EndBesideGate => format!("{subject} comes back to end next to the gate."),
            FactKind::FirstMove if heading == Some(garden.gate().inward()) => {
                format!("{subject} begins straight in from the gate.")
            }
            FactKind::FirstMove => format!(
                "{subject} begins with a step {}.",
                heading.unwrap_or(Side::North).way()
            ),
            FactKind::EndRow => format!("{subject} ends in {}.", line(Axis::Across)),
            FactKind::EndColumn => format!("{subject} ends in {}.", line(Axis::Down)),
            FactKind::Line => format!("{subject} rakes all of {} in one line.", line(axis)),
            FactKind::Stretch => {
                let extent = extent_name(garden, &self.cells, axis);
                format!("{subject} rakes {} in one line, {extent}.", line(axis))
            }
            FactKind::Straight if first == garden.gate().cell => {
                format!("{subject} begins straight in from the gate.")
            }
            FactKind::Turn if first == garden.gate().cell => {
                format!("{subject} turns as soon as it is through the gate.")
            }
            FactKind::Straight => format!("{subject} goes straight through {}.", cell()),
            FactKind::Turn => format!("{subject} turns in {}.", cell()),
            FactKind::None => nothing_to_say(strict).to_owned(),
        }
    }
}

fn nothing_to_say(strict: bool) -> &'static str {
    if strict {
        "The marks already say all there is to know: follow them from the gate."
    } else {
        "The walks at par have no one move in common. Keep your lines long."
    }
}

/// The cells on each side of the gate, along its wall.
pub(super) fn beside_gate(garden: &Garden) -> [Cell; 2] {
    let gate = garden.gate();
    let along = gate.side.clockwise();
    [gate.cell.step(along), gate.cell.step(along.opposite())]
}
