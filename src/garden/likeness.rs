//! Recognising the same garden after it has been rotated or mirrored.

use super::{Cell, Clue, Draft, Size, Symmetry, Terrain};

/// A key that is equal for two gardens exactly when they are *alike*: some rotation or reflection
/// gives them the same terrain, gate cell and side-gate cell. Clues and the rake are ignored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Likeness {
    size: Size,
    gate: Cell,
    side_gate: Option<Cell>,
    terrain: Vec<Terrain>,
}

impl Likeness {
    /// The parts that matter of a draft, in the orientation that it has.
    fn as_it_lies(draft: Draft) -> Self {
        Self {
            size: draft.size,
            gate: draft.gate.cell,
            side_gate: draft.side_gate().map(|gate| gate.cell),
            terrain: draft.terrain,
        }
    }
}

/// A key that is equal for two gardens exactly when they are mirror twins: alike, and by a rotation
/// or reflection that also gives them the same clues.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Twins {
    clues: Vec<(Cell, Clue)>,
    likeness: Likeness,
}

impl Twins {
    fn as_it_lies(draft: Draft) -> Self {
        Self {
            clues: draft.clues().collect(),
            likeness: Likeness::as_it_lies(draft),
        }
    }
}

impl Draft {
    /// The key that this draft shares with its mirror twins.
    pub(crate) fn twins(&self) -> Twins {
        self.least_orientation(Twins::as_it_lies)
    }

    /// The key that this draft shares with all that are alike to it.
    pub fn likeness(&self) -> Likeness {
        self.least_orientation(Likeness::as_it_lies)
    }

    /// Drafts that are turned copies of each other have the same 8 orientations, so the key that
    /// sorts first stands for them all.
    fn least_orientation<Key: Ord>(&self, key: impl Fn(Self) -> Key) -> Key {
        // The first symmetry is the identity, which is the draft itself.
        let mut least = key(self.clone());
        for symmetry in Symmetry::all().skip(1) {
            least = least.min(key(self.turned(symmetry)));
        }
        least
    }
}
