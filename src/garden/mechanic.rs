//! The rules that the campaign teaches, and which of them a draft uses.

use strum::VariantArray;

use super::{Draft, Rake, Terrain};

/// A rule that a garden may use beyond plain sand and stones. Mechanics are ordered as the campaign
/// teaches them, and each displays as its name in a sentence.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mechanic {
    /// Ripple stones: [`Terrain::Ripple`].
    #[strum(to_string = "ripple stones")]
    Ripple,
    /// Bands of waves: [`Terrain::Band`].
    Bands,
    /// Checkered blocks: [`Terrain::Block`].
    Ichimatsu,
    /// Grooves: [`Clue::Groove`](super::Clue::Groove).
    Grooves,
    /// Finished sand, which usually lies in a ring round a stone: [`Terrain::Finished`].
    #[strum(to_string = "finished rings")]
    Ring,
    /// Pebbles: [`Clue::Pebble`](super::Clue::Pebble).
    Pebbles,
    /// The wide rake: [`Rake::WIDE`].
    #[strum(to_string = "the wide rake")]
    Wide,
    /// A second gate, by which the stroke leaves: [`Draft::side_gate`].
    #[strum(to_string = "the side gate")]
    SideGate,
}

impl Draft {
    /// Whether the mechanic appears anywhere in the draft.
    pub fn uses(&self, mechanic: Mechanic) -> bool {
        let mut terrains = self.terrain.iter();
        match mechanic {
            Mechanic::Ripple => self.terrain.contains(&Terrain::Ripple),
            Mechanic::Bands => terrains.any(|terrain| matches!(terrain, Terrain::Band(_))),
            Mechanic::Ichimatsu => terrains.any(|terrain| matches!(terrain, Terrain::Block(_))),
            Mechanic::Grooves => !self.grooves.is_empty(),
            Mechanic::Ring => self.terrain.contains(&Terrain::Finished),
            Mechanic::Pebbles => !self.pebbles.is_empty(),
            Mechanic::Wide => self.rake == Rake::WIDE,
            Mechanic::SideGate => self.side_gate().is_some(),
        }
    }

    /// The mechanics that the draft uses, in the order that the campaign teaches them.
    pub fn mechanics(&self) -> impl Iterator<Item = Mechanic> {
        Mechanic::VARIANTS
            .iter()
            .copied()
            .filter(|&mechanic| self.uses(mechanic))
    }
}
