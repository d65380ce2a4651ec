//! What a rule does in a garden, found by taking the rule away.

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Edit, Garden, Mechanic, Rake, Terrain};
use crate::solver::Census;

impl Draft {
    /// The same sand and stones without one rule. Every raking of the draft is a raking of that
    /// too. `None` for finished rings, which only take sand away.
    pub(crate) fn without(&self, rule: Mechanic) -> Option<Self> {
        let plain = |cell| match (rule, self.terrain(cell)?) {
            (Mechanic::Ripple, Terrain::Ripple) => Some(Edit::Terrain(cell, Terrain::Stone)),
            (Mechanic::Bands, Terrain::Band(_)) | (Mechanic::Ichimatsu, Terrain::Block(_)) => {
                Some(Edit::Terrain(cell, Terrain::Sand))
            }
            _ => None,
        };
        Some(match rule {
            Mechanic::Ripple | Mechanic::Bands | Mechanic::Ichimatsu => {
                self.with_all(self.size().cells().filter_map(plain))
            }
            Mechanic::Grooves => self.with_all(self.grooves().keys().copied().map(Edit::DropClue)),
            Mechanic::Pebbles => self.with_all(self.pebbles().keys().copied().map(Edit::DropClue)),
            Mechanic::Wide => self.with(Edit::Rake(Rake::ORDINARY)),
            Mechanic::SideGate => self.with(Edit::End(None)),
            Mechanic::Ring => return None,
        })
    }
}

/// The turns that a garden's bands and ripple stones add to its par. `None` if it has neither.
pub(crate) fn par_raised(
    garden: &Garden,
    par: u32,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    if !garden.uses(Mechanic::Bands) && !garden.uses(Mechanic::Ripple) {
        return Ok(None);
    }
    let plain = garden
        .without(Mechanic::Bands)
        .and_then(|draft| draft.without(Mechanic::Ripple)?.validate().ok());
    let Some(plain) = plain else {
        return Ok(None);
    };
    let plain_par = Census::of(&plain, cancel)?.tally.par;
    Ok(plain_par.map(|plain_par| par.saturating_sub(plain_par)))
}
