//! The facts that a first hint can state, and our words for them.

use serde::{Deserialize, Serialize};

use crate::garden::{Axis, Cell, Clue, Garden, Pebble, Side, Size, Terrain, Transform, Walk};
use crate::solver::{Condition, Shapes, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FactKind {
    End,
    EndBesideGate,
    FirstMove,
    EndRow,
    EndColumn,
    Line,
    Stretch,
    Straight,
    Turn,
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
    pub kind: FactKind,
    pub cells: Vec<Cell>,
}

impl Fact {
    pub(crate) const NONE: Self = Self {
        kind: FactKind::None,
        cells: Vec::new(),
    };

    fn at(kind: FactKind, cell: Cell) -> Self {
        Self {
            kind,
            cells: vec![cell],
        }
    }

    fn shape(cell: Cell, pebble: Pebble) -> Self {
        Self::at(
            if pebble == Pebble::Pale {
                FactKind::Straight
            } else {
                FactKind::Turn
            },
            cell,
        )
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
        let mut set_down_only = |allowed: &dyn Fn(Cell) -> bool| {
            garden
                .sand()
                .filter(|&cell| !allowed(cell))
                .for_each(|cell| condition.require(cell, !Shapes::set_downs()));
        };
        match self.kind {
            FactKind::End => set_down_only(&|cell| cell == first),
            FactKind::EndBesideGate => set_down_only(&|cell| beside_gate(garden).contains(&cell)),
            FactKind::EndRow => set_down_only(&|cell| cell.row == first.row),
            FactKind::EndColumn => set_down_only(&|cell| cell.column == first.column),
            FactKind::FirstMove | FactKind::Line | FactKind::Stretch => {
                for pair in self.cells.windows(2) {
                    condition.require(
                        pair[0],
                        pair[0]
                            .side_towards(pair[1])
                            .map(Shapes::open_to)
                            .unwrap_or_default(),
                    );
                }
            }
            FactKind::Straight | FactKind::Turn | FactKind::None => {}
        }
        // A fact chosen earlier may now point at a stone, or start from where the gate no longer is.
        let moved_gate = self.kind == FactKind::FirstMove && first != garden.gate().cell;
        if moved_gate || !self.cells.iter().all(|&cell| garden.is_sand(cell)) {
            condition.require(garden.gate().cell, Shapes::default());
        } else if let Some(pebble) = self.pebble() {
            condition.require(first, Shapes::allowed_by(Clue::Pebble(pebble)));
        }
        condition
    }

    /// The same fact about a board of this size after a transform.
    #[must_use]
    pub(crate) fn carried(&self, size: Size, transform: Transform) -> Self {
        let kind = match (self.kind, transform.side(Side::East).axis()) {
            (FactKind::EndRow, Axis::Down) => FactKind::EndColumn,
            (FactKind::EndColumn, Axis::Down) => FactKind::EndRow,
            (kind, _) => kind,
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

    /// In a strict garden it speaks of the one raking; in a free one, of all those at par.
    pub(crate) fn sentence(&self, garden: &Garden, strict: bool) -> String {
        let subject = if strict {
            "The walk"
        } else {
            "Every walk at par"
        };
        let heading = self
            .cells
            .get(1)
            .and_then(|&next| self.cells[0].side_towards(next));
        let line = if heading.map(Side::axis) == Some(Axis::Across) {
            "row"
        } else {
            "column"
        };
        let one_way_in =
            |&cell: &Cell| cell != garden.gate().cell && garden.sand_beside(cell).count() == 1;
        match self.kind {
            FactKind::End if self.cells.first().is_some_and(one_way_in) => {
                "The marked cell has only one way in, so the walk must end there.".to_owned()
            }
            FactKind::End => format!("{subject} ends on the marked cell."),
            FactKind::EndBesideGate => format!("{subject} comes back to end next to the gate."),
            FactKind::FirstMove if heading == Some(garden.gate().side.opposite()) => {
                format!("{subject} begins straight in from the gate.")
            }
            FactKind::FirstMove => format!(
                "{subject} begins with a step {}.",
                heading.unwrap_or(Side::North).way()
            ),
            FactKind::EndRow => format!("{subject} ends in the row of the marked cells."),
            FactKind::EndColumn => format!("{subject} ends in the column of the marked cells."),
            FactKind::Line => format!("{subject} crosses the whole marked {line} in one line."),
            FactKind::Stretch => format!("{subject} covers the marked stretch in one line."),
            FactKind::Straight => format!("{subject} passes straight through the marked cell."),
            FactKind::Turn => format!("{subject} turns in the marked cell."),
            FactKind::None if strict => {
                "The marks already say all there is to know: follow them from the gate.".to_owned()
            }
            FactKind::None => {
                "The walks at par have no one move in common. Keep your lines long.".to_owned()
            }
        }
    }
}

fn beside_gate(garden: &Garden) -> [Cell; 2] {
    let (gate, along) = (garden.gate().cell, garden.gate().side.clockwise());
    [gate.step(along), gate.step(along.opposite())]
}

/// Whether a hint may speak of this cell's shape, which it may not where a mark already does.
fn is_unmarked(garden: &Garden, cell: Cell) -> bool {
    garden.terrain(cell) == Some(Terrain::Sand) && !garden.has_clue(cell)
}

/// The facts about a strict garden's raking: the end, then each cell in the order walked.
pub(super) fn of_raking(garden: &Garden, raking: &Walk) -> Vec<Fact> {
    let end = garden
        .end()
        .is_none()
        .then(|| Fact::at(FactKind::End, raking.head()));
    let shapes = raking
        .shapes(garden.gate())
        .filter(|&(cell, _)| is_unmarked(garden, cell));
    end.into_iter()
        .chain(shapes.filter_map(|(cell, shape)| Some(Fact::shape(cell, Pebble::of(shape)?))))
        .collect()
}

/// The facts true of every raking in a set.
pub(super) fn shared_by(garden: &Garden, usage: &Usage) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut found = |kind, cells: &[Cell]| {
        facts.push(Fact {
            kind,
            cells: cells.to_vec(),
        })
    };
    let ends: Vec<Cell> = garden
        .sand()
        .filter(|&cell| usage.of(cell, Shapes::set_downs()).rakings > 0)
        .collect();
    if ends.len() == 1 {
        found(FactKind::End, &ends);
    } else {
        let claims = [
            (
                FactKind::EndBesideGate,
                ends.iter().all(|end| beside_gate(garden).contains(end)),
            ),
            (
                FactKind::EndRow,
                ends.iter().all(|end| end.row == ends[0].row),
            ),
            (
                FactKind::EndColumn,
                ends.iter().all(|end| end.column == ends[0].column),
            ),
        ];
        claims
            .into_iter()
            .filter(|claim| claim.1)
            .for_each(|(kind, _)| found(kind, &ends));
    }
    let gate = garden.gate();
    for side in Side::ALL
        .into_iter()
        .filter(|&side| side != gate.side && usage.always(gate.cell, Shapes::open_to(side)))
    {
        found(FactKind::FirstMove, &[gate.cell, gate.cell.step(side)]);
    }
    let plain = |cell: &Cell| garden.terrain(*cell) == Some(Terrain::Sand);
    for (side, whole) in [
        (Side::East, garden.size().columns()),
        (Side::South, garden.size().rows()),
    ] {
        for start in garden
            .sand()
            .filter(|cell| plain(cell) && !plain(&cell.step(side.opposite())))
        {
            let run: Vec<Cell> = std::iter::successors(Some(start), |cell| Some(cell.step(side)))
                .take_while(plain)
                .collect();
            let (kind, shortest) = if run.len() == whole as usize {
                (FactKind::Line, 4)
            } else {
                (FactKind::Stretch, 3)
            };
            if run.len() >= shortest
                && run[..run.len() - 1]
                    .iter()
                    .all(|&cell| usage.always(cell, Shapes::open_to(side)))
            {
                found(kind, &run);
            }
        }
    }
    for cell in garden.sand().filter(|&cell| is_unmarked(garden, cell)) {
        let shared = [Pebble::Pale, Pebble::Dark]
            .into_iter()
            .find(|&pebble| usage.always(cell, Shapes::allowed_by(Clue::Pebble(pebble))));
        facts.extend(shared.map(|pebble| Fact::shape(cell, pebble)));
    }
    facts
}
