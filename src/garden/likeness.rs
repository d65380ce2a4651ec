//! Recognising the same garden after it has been rotated or mirrored.

use super::{Cell, Draft, Size, Symmetry, Terrain};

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

impl Draft {
    /// The key that this draft shares with all that are alike to it.
    pub fn likeness(&self) -> Likeness {
        // Alike drafts have the same 8 orientations, so the one that sorts first stands for them
        // all. The first symmetry is the identity, which is the draft itself.
        let mut least = Likeness::as_it_lies(self.clone());
        for symmetry in Symmetry::all().skip(1) {
            let turned = Likeness::as_it_lies(self.turned(symmetry));
            least = least.min(turned);
        }
        least
    }
}
