//! What painting each cell would leave.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::brush::Brush;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Draft, Edit};
use crate::solver::{Diagram, Shapes, Tally};

/// The rakings and par of a draft; `None` if it is malformed.
pub fn tally(draft: &Draft, cancel: &Cancel) -> Result<Option<Tally>, Cancelled> {
    let Ok(garden) = draft.validate() else {
        return Ok(None);
    };
    Ok(Some(Diagram::new(&garden, cancel)?.tally()))
}

/// Reports each cell where the brush leaves a well-formed garden, as its answer comes.
///
/// With the draft's diagram, all new clues are answered by one pass over it. Everything else is
/// solved again in parallel, starting with the cells nearest `near`.
pub fn what_if_each(
    draft: &Draft,
    diagram: Option<&Diagram>,
    brush: Brush,
    near: Cell,
    cancel: &Cancel,
    found: impl Fn(Cell, Tally) + Sync,
) -> Result<(), Cancelled> {
    let usage = match diagram {
        Some(diagram) if brush.lays_clues() => Some(diagram.usage(cancel)?),
        _ => None,
    };
    let mut to_solve = Vec::new();
    for cell in draft.size().cells() {
        let edits = brush.edits(draft, cell);
        // A clue that replaces another can let in rakings that the diagram does not hold.
        if let Some(usage) = &usage
            && let [Edit::Clue(_, clue)] = edits[..]
            && !draft.has_clue(cell)
        {
            found(cell, usage.of(cell, Shapes::allowed_by(clue)));
        } else if !edits.is_empty() {
            to_solve.push((cell, draft.with_all(edits)));
        }
    }
    to_solve.sort_by_key(|(cell, _)| cell.distance(near));
    // A bridge hands the cells out in order. A parallel iterator would start one thread halfway
    // down the list.
    to_solve
        .into_iter()
        .par_bridge()
        .try_for_each(|(cell, painted)| {
            if let Some(tally) = tally(&painted, cancel)? {
                found(cell, tally);
            }
            Ok(())
        })
}

/// What painting each cell would leave, wherever the brush applies and leaves a well-formed garden.
pub fn what_if(
    draft: &Draft,
    brush: Brush,
    cancel: &Cancel,
) -> Result<BTreeMap<Cell, Tally>, Cancelled> {
    let diagram = match draft.validate() {
        Ok(garden) => Some(Diagram::new(&garden, cancel)?),
        Err(_) => None,
    };
    let all = Mutex::new(BTreeMap::new());
    let keep = |cell, tally| {
        let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(cell, tally);
    };
    let gate = draft.gate().cell;
    what_if_each(draft, diagram.as_ref(), brush, gate, cancel, keep)?;
    Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
}
