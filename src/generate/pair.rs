//! Teaching pairs: one small garden before (A) and after (B) one change.

use serde::{Deserialize, Serialize};

use crate::garden::{Cell, Draft, Edit, Mechanic, Terrain};

/// The change that a teaching pair makes from its A to its B.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum PairKind {
    /// A stone becomes a ripple stone.
    Ripple,
    /// A wave band is laid.
    Band,
    /// Grooves are laid.
    Grooves,
    /// Grooves become pebbles.
    Pebbles,
    /// The rake becomes the wide rake.
    Wide,
    /// A side gate is added.
    Side,
    /// One garden with a finished ring. It has no A.
    Ring,
}

impl PairKind {
    /// The rule that the pair teaches.
    pub(crate) fn mechanic(self) -> Mechanic {
        match self {
            Self::Ripple => Mechanic::Ripple,
            Self::Band => Mechanic::Bands,
            Self::Grooves => Mechanic::Grooves,
            Self::Pebbles => Mechanic::Pebbles,
            Self::Wide => Mechanic::Wide,
            Self::Side => Mechanic::SideGate,
            Self::Ring => Mechanic::Ring,
        }
    }

    /// A half with everything taken out in which the two may differ.
    pub fn common(self, half: &Draft) -> Draft {
        match self {
            Self::Grooves | Self::Pebbles | Self::Ring => half.without_clues(),
            Self::Ripple | Self::Band | Self::Wide | Self::Side => half
                .without(self.mechanic())
                .unwrap_or_else(|| half.clone()),
        }
    }

    /// Whether two layouts differ in nothing but this kind of change.
    pub(crate) fn links(self, first: &Draft, second: &Draft) -> bool {
        self != Self::Ring && self.common(first) == self.common(second)
    }

    /// The other half after one was painted from `old` to `new`. It takes every change but the
    /// pair's own.
    pub(crate) fn follow(self, old: &Draft, new: &Draft, other: &Draft) -> Draft {
        let old = self.common(old);
        let new = self.common(new);
        let mut other = other.clone();
        follow_terrain(&old, &new, &mut other);
        follow_clues(&old, &new, &mut other);
        if new.gate() != old.gate() {
            other.apply(Edit::Gate(new.gate()));
        }
        if new.end() != old.end() {
            other.apply(Edit::End(new.end()));
        }
        if new.rake() != old.rake() {
            other.apply(Edit::Rake(new.rake()));
        }
        other
    }
}

fn follow_terrain(old: &Draft, new: &Draft, other: &mut Draft) {
    // A stone that was moved stays what it is in the other half, where it may be the ripple stone.
    let mut moved_to = None;
    if let [from] = stones_only_in(old, new)[..]
        && let [to] = stones_only_in(new, old)[..]
    {
        other.apply(Edit::MoveStone { from, to });
        moved_to = Some(to);
    }
    for cell in new.size().cells() {
        if let Some(terrain) = new.terrain(cell)
            && old.terrain(cell) != Some(terrain)
            && moved_to != Some(cell)
        {
            other.apply(Edit::Terrain(cell, terrain));
        }
    }
}

/// The cells that are stone in one draft and sand in another.
fn stones_only_in(one: &Draft, another: &Draft) -> Vec<Cell> {
    one.cells_of(Terrain::Stone)
        .filter(|&cell| another.is_sand(cell))
        .collect()
}

fn follow_clues(old: &Draft, new: &Draft, other: &mut Draft) {
    let old_clues: Vec<_> = old.clues().collect();
    let new_clues: Vec<_> = new.clues().collect();
    for &(cell, clue) in &old_clues {
        if !new_clues.contains(&(cell, clue)) {
            other.remove_clue(cell, clue);
        }
    }
    for &(cell, clue) in &new_clues {
        if !old_clues.contains(&(cell, clue)) {
            other.apply(Edit::Clue(cell, clue));
        }
    }
}
