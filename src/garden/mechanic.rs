//! The rules that the campaign teaches: which of them a draft uses, and what it is without one.

use strum::VariantArray;

use super::{Draft, Edit, Rake, Terrain};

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

impl Mechanic {
    /// What it asks of the player, in a sentence.
    pub(crate) fn instruction(self) -> &'static str {
        match self {
            Self::Ripple => "Walk the eight cells round a ripple stone one after another.",
            Self::Bands => "Walk along a band from end to end.",
            Self::Ichimatsu => "Walk each block along its lines.",
            Self::Grooves => "Follow the grooves.",
            Self::Ring => "Keep off the sand that is already raked.",
            Self::Pebbles => {
                "Go straight through a pale pebble, turn on a dark one, and end on neither."
            }
            Self::Wide => {
                "The wide rake turns back only against a wall or a stone, and ends beside one."
            }
            Self::SideGate => "Leave by the side gate.",
        }
    }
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

    /// The same sand and stones without one rule. Every raking of the draft is a raking of that
    /// too. `None` for finished rings, which only take sand away.
    pub(crate) fn without(&self, rule: Mechanic) -> Option<Self> {
        let is_ripple = |terrain: Terrain| terrain == Terrain::Ripple;
        let is_band = |terrain: Terrain| matches!(terrain, Terrain::Band(_));
        let is_block = |terrain: Terrain| matches!(terrain, Terrain::Block(_));

        let mut draft = self.clone();
        match rule {
            Mechanic::Ripple => draft.repaint(is_ripple, Terrain::Stone),
            Mechanic::Bands => draft.repaint(is_band, Terrain::Sand),
            Mechanic::Ichimatsu => draft.repaint(is_block, Terrain::Sand),
            // A cell may have both a groove and a pebble, and keeps the other.
            Mechanic::Grooves => draft.grooves.clear(),
            Mechanic::Pebbles => draft.pebbles.clear(),
            Mechanic::Wide => draft.rake = Rake::ORDINARY,
            Mechanic::SideGate => draft.end = None,
            Mechanic::Ring => return None,
        }
        Some(draft)
    }

    /// Paints over all the terrain of one kind.
    fn repaint(&mut self, is_old: impl Fn(Terrain) -> bool, new: Terrain) {
        for cell in self.size.cells() {
            if self.terrain(cell).is_some_and(&is_old) {
                self.apply(Edit::Terrain(cell, new));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    #[test]
    fn taking_away_one_kind_of_clue_leaves_the_other_in_the_same_cell() {
        let both = sample("...\n...\ngrooves: 0,1 EW\npebbles: 0,1 pale");
        let grooved = sample("...\n...\ngrooves: 0,1 EW");
        let pebbled = sample("...\n...\npebbles: 0,1 pale");
        assert_eq!(
            both.without(Mechanic::Grooves).as_ref(),
            Some(pebbled.draft())
        );
        assert_eq!(
            both.without(Mechanic::Pebbles).as_ref(),
            Some(grooved.draft())
        );
    }
}
