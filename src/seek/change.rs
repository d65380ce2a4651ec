//! The things that a search moves about, and the edits between two gardens.

use std::fmt;

use crate::garden::{Cell, Clue, Draft, Edit, Pebble, Shape, Terrain};

/// A kind of thing that a search may change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Stones,
    /// The gate, and any side gate.
    Gate,
    Pebbles,
    Grooves,
}

/// A thing that lies in one cell. Moving it does not change it, so a pale pebble is not a dark one,
/// and each shape of groove is a thing of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Stone,
    Clue(Clue),
}

impl Thing {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pebbles = [Pebble::Pale, Pebble::Dark].map(Clue::Pebble);
        let clues = pebbles.into_iter().chain(Shape::GROOVES.map(Clue::Groove));
        std::iter::once(Self::Stone).chain(clues.map(Self::Clue))
    }

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Stone => Kind::Stones,
            Self::Clue(Clue::Pebble(_)) => Kind::Pebbles,
            Self::Clue(Clue::Groove(_)) => Kind::Grooves,
        }
    }

    pub(super) fn is_at(self, draft: &Draft, cell: Cell) -> bool {
        match self {
            Self::Stone => draft.terrain(cell) == Some(Terrain::Stone),
            Self::Clue(Clue::Pebble(pebble)) => draft.pebbles().get(&cell) == Some(&pebble),
            Self::Clue(Clue::Groove(shape)) => draft.grooves().get(&cell) == Some(&shape),
        }
    }

    /// Whether it can be laid in a cell without covering anything.
    pub(super) fn has_room(self, draft: &Draft, cell: Cell) -> bool {
        let suits_terrain = match self {
            Self::Stone => draft.is_plain_sand(cell),
            Self::Clue(_) => draft.is_sand(cell),
        };
        suits_terrain && !draft.has_clue(cell)
    }

    pub(super) fn lay(self, draft: &mut Draft, cell: Cell) {
        match self {
            Self::Stone => draft.apply(Edit::Terrain(cell, Terrain::Stone)),
            Self::Clue(clue) => draft.add_clue(cell, clue),
        }
    }

    pub(super) fn lift(self, draft: &mut Draft, cell: Cell) {
        match self {
            Self::Stone => draft.apply(Edit::Terrain(cell, Terrain::Sand)),
            Self::Clue(clue) => draft.remove_clue(cell, clue),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Clue(clue) => clue.name(),
        }
    }
}

/// One edit. It displays as an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Lay { thing: Thing, at: Cell },
    Lift { thing: Thing, at: Cell },
    Move { thing: Thing, from: Cell, to: Cell },
    Gate { to: Cell },
    SideGate { to: Cell },
}

impl Change {
    /// The fewest edits that turn a garden into one that a search could make of it.
    pub fn between(old: &Draft, new: &Draft) -> Vec<Self> {
        let unlike = new.cells_unlike(old);
        let mut changes = Vec::new();
        for thing in Thing::all() {
            let only_in = |one: &Draft, other: &Draft| -> Vec<Cell> {
                let is_only_here =
                    |&cell: &Cell| thing.is_at(one, cell) && !thing.is_at(other, cell);
                unlike.iter().copied().filter(is_only_here).collect()
            };
            changes.extend(Self::pairing(thing, only_in(old, new), only_in(new, old)));
        }
        if old.gate() != new.gate() {
            changes.push(Self::Gate {
                to: new.gate().cell,
            });
        }
        if let Some(from) = old.side_gate()
            && let Some(to) = new.side_gate()
            && from != to
        {
            changes.push(Self::SideGate { to: to.cell });
        }
        changes
    }

    /// A thing that has gone from one cell and come to another has moved, which is one edit.
    fn pairing(thing: Thing, gone: Vec<Cell>, mut come: Vec<Cell>) -> Vec<Self> {
        let mut changes = Vec::new();
        for from in gone {
            let nearest = (0..come.len()).min_by_key(|&index| come[index].distance(from));
            changes.push(match nearest {
                Some(index) => Self::Move {
                    thing,
                    from,
                    to: come.remove(index),
                },
                None => Self::Lift { thing, at: from },
            });
        }
        changes.extend(come.into_iter().map(|at| Self::Lay { thing, at }));
        changes
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lay { thing, at } => write!(f, "lay a {} at {at}", thing.name()),
            Self::Lift { thing, at } => write!(f, "lift the {} at {at}", thing.name()),
            Self::Move { thing, from, to } => {
                write!(f, "move the {} at {from} to {to}", thing.name())
            }
            Self::Gate { to } => write!(f, "move the gate to {to}"),
            Self::SideGate { to } => write!(f, "move the side gate to {to}"),
        }
    }
}
