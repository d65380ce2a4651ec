//! Building a garden round a walk, so that the walk is a raking of it.

use std::collections::BTreeSet;

use super::brief::Refusal;
use crate::garden::{Cell, Draft, Edit, Garden, Terrain, Walk};
use crate::referee;

/// The garden with no stone in the walk's way, a stone on all the sand that it misses, and no clue
/// that is false of it.
pub(super) fn built_round(
    draft: &Draft,
    walk: &Walk,
    locked: &BTreeSet<Cell>,
) -> Result<Garden, Refusal> {
    let mut built = draft.clone();
    for cell in draft.sand().filter(|cell| !walk.contains(cell)) {
        built.apply(Edit::Terrain(cell, Terrain::Stone));
    }
    for (cell, shape) in walk.shapes(draft.gate()) {
        if draft.terrain(cell) == Some(Terrain::Stone) {
            built.apply(Edit::Terrain(cell, Terrain::Sand));
        }
        for (_, clue) in draft.clues().filter(|&(at, _)| at == cell) {
            if !clue.allows(shape) {
                built.remove_clue(cell, clue);
            }
        }
    }

    let changed = built.cells_unlike(draft);
    if let Some(&cell) = changed.iter().find(|cell| locked.contains(cell)) {
        return Err(Refusal::AnswerNeedsLocked(cell));
    }
    let garden = built.validate().map_err(Refusal::AnswerSpoilsGarden)?;
    referee::check_raking(&garden, walk).map_err(Refusal::AnswerIsIllegal)?;
    Ok(garden)
}
