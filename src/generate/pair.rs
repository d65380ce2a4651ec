//! Teaching pairs: one small garden before (A) and after (B) one change.

use serde::{Deserialize, Serialize};

use crate::garden::{Draft, Edit, Mechanic, Rake, Terrain};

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
    Ripple,
    Band,
    Grooves,
    Pebbles,
    Wide,
    Side,
    /// Has no A.
    Ring,
}

impl PairKind {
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
        let cleared = |old: fn(Terrain) -> bool, new| {
            let cells = half
                .size()
                .cells()
                .filter(move |&cell| half.terrain(cell).is_some_and(old));
            half.with_all(cells.map(move |cell| Edit::Terrain(cell, new)))
        };
        match self {
            Self::Ripple => cleared(|terrain| terrain == Terrain::Ripple, Terrain::Stone),
            Self::Band => cleared(|terrain| matches!(terrain, Terrain::Band(_)), Terrain::Sand),
            Self::Grooves | Self::Pebbles | Self::Ring => half.without_clues(),
            Self::Wide => half.with(Edit::Rake(Rake::ORDINARY)),
            Self::Side => half.with(Edit::End(None)),
        }
    }

    /// Whether two layouts differ in nothing but this kind of change.
    pub(crate) fn links(self, first: &Draft, second: &Draft) -> bool {
        self != Self::Ring && self.common(first) == self.common(second)
    }

    /// The other half after one was painted from `old` to `new`: it takes every change but the pair's own.
    pub(crate) fn follow(self, old: &Draft, new: &Draft, other: &Draft) -> Draft {
        let (old, new, mut other) = (self.common(old), self.common(new), other.clone());
        // A stone that was moved stays what it is in the other half, where it may be the ripple stone.
        let stones = |of: &Draft, not: &Draft| {
            of.cells_of(Terrain::Stone)
                .filter(|&cell| not.is_sand(cell))
                .collect::<Vec<_>>()
        };
        let moved = if let ([from], [to]) = (&stones(&old, &new)[..], &stones(&new, &old)[..]) {
            Some((*from, *to))
        } else {
            None
        };
        if let Some((from, to)) = moved {
            other.apply(Edit::MoveStone { from, to });
        }
        for cell in new
            .size()
            .cells()
            .filter(|&cell| moved.is_none_or(|moved| cell != moved.1))
        {
            if let Some(terrain) = new
                .terrain(cell)
                .filter(|&terrain| Some(terrain) != old.terrain(cell))
            {
                other.apply(Edit::Terrain(cell, terrain));
            }
        }
        for (cell, clue) in old
            .clues()
            .filter(|&clue| !new.clues().any(|kept| kept == clue))
        {
            other.remove_clue(cell, clue);
        }
        let added = new
            .clues()
            .filter(|&clue| !old.clues().any(|known| known == clue));
        let changes = [
            (new.gate() != old.gate()).then_some(Edit::Gate(new.gate())),
            (new.end() != old.end()).then_some(Edit::End(new.end())),
            (new.rake() != old.rake()).then_some(Edit::Rake(new.rake())),
        ];
        other.with_all(
            added
                .map(|(cell, clue)| Edit::Clue(cell, clue))
                .chain(changes.into_iter().flatten()),
        )
    }
}
