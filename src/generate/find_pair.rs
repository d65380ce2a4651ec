//! The search for teaching pairs.

use std::collections::HashSet;

use rayon::prelude::*;

use super::dice::Dice;
use super::{PairKind, Proof, layout};
use crate::analysis::{ClueKind, Solved, pick_clues};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Draft, Edit, Garden, Likeness, Pebble, Rake, Size, Terrain};
use crate::grader::Grade;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct FoundPair {
    pub pair: PairKind,
    /// A ring has none.
    pub first: Option<Garden>,
    pub second: Garden,
    pub grade: Option<Grade>,
}

/// Up to `count` pairs that hold and are alike nothing in `taken`: smallest first, then easiest.
pub fn find_pairs(
    kind: PairKind,
    seed: u64,
    count: usize,
    taken: &HashSet<Likeness>,
    cancel: &Cancel,
) -> Result<Vec<FoundPair>, Cancelled> {
    const BATCH: u64 = 4000;
    let (mut found, mut seen) = (Vec::new(), taken.clone());
    for batch in 0..10 {
        let attempt = |attempt| {
            cancel
                .check()
                .map(|()| attempt_pair(kind, &mut Dice::new(seed, attempt), cancel))
        };
        let pairs = (batch * BATCH..(batch + 1) * BATCH)
            .into_par_iter()
            .map(attempt)
            .collect::<Result<Vec<_>, _>>()?;
        let fresh = |pair: &FoundPair| {
            !pair
                .first
                .as_ref()
                .is_some_and(|first| taken.contains(&first.likeness()))
                && seen.insert(pair.second.likeness())
        };
        found.extend(pairs.into_iter().flatten().filter(fresh));
        if found.len() >= count {
            break;
        }
    }
    cancel.check()?;
    found.sort_by_key(|pair| {
        let has = |kind| pair.second.pebbles().values().any(|&pebble| pebble == kind);
        let one_kind_only = kind == PairKind::Pebbles && !(has(Pebble::Pale) && has(Pebble::Dark));
        (
            one_kind_only,
            pair.second.sand_count(),
            pair.grade,
            pair.second.clues().count(),
        )
    });
    found.truncate(count);
    Ok(found)
}

fn attempt_pair(kind: PairKind, dice: &mut Dice, cancel: &Cancel) -> Option<FoundPair> {
    let mut draft = small_layout(kind, dice)?;
    let bare = draft.validate().ok()?;
    let (first, second) = match kind {
        PairKind::Ripple => {
            let stone = dice.pick(&draft.cells_of(Terrain::Stone).collect::<Vec<_>>())?;
            (
                Some(bare),
                draft
                    .with(Edit::Terrain(stone, Terrain::Ripple))
                    .validate()
                    .ok()?,
            )
        }
        PairKind::Band => (
            Some(bare),
            layout::add_band(&mut draft, 3, dice).and_then(|()| draft.validate().ok())?,
        ),
        PairKind::Wide => (Some(bare.clone()), bare.with_rake(Rake::WIDE)),
        PairKind::Side => {
            layout::move_side_gate(&mut draft, dice)?;
            (
                Some(bare.with_rake(Rake::WIDE)),
                draft.validate().ok()?.with_rake(Rake::WIDE),
            )
        }
        PairKind::Grooves => (
            Some(bare.clone()),
            with_clues(&bare, ClueKind::Grooves, dice, cancel)?,
        ),
        PairKind::Ring => (
            None,
            with_clues(&bare, ClueKind::Grooves, dice, cancel)
                .filter(|grooved| *grooved != bare)?,
        ),
        PairKind::Pebbles => {
            let grooved = with_clues(&bare, ClueKind::Grooves, dice, cancel)?;
            let target = Solved::new(&grooved, cancel).ok()?.intended?;
            let swapped = grooved
                .grooves()
                .iter()
                .filter_map(|(&cell, &shape)| Some((cell, Clue::Pebble(Pebble::of(shape)?))));
            let set = Solved::new(&bare.with_clues(swapped), cancel)
                .ok()?
                .clue_set(&target, ClueKind::Pebbles, 2, 0, cancel)
                .ok()??;
            (Some(grooved), set.garden)
        }
    };
    Proof::new(kind, first.as_ref(), &second, cancel)
        .ok()
        .filter(Proof::holds)?;
    Some(FoundPair {
        pair: kind,
        grade: Solved::new(&second, cancel).ok()?.grade(cancel).ok()?,
        first,
        second,
    })
}

/// 17 to 23 cells of sand, with parity in order.
fn small_layout(kind: PairKind, dice: &mut Dice) -> Option<Draft> {
    let sizes: &[(i32, i32)] = if kind == PairKind::Ring {
        &[(5, 6), (6, 5), (4, 7)]
    } else {
        &[(4, 5), (5, 4), (4, 6), (6, 4), (5, 5), (5, 5)]
    };
    let (rows, columns) = dice.pick(sizes)?;
    let mut draft = Draft::blank(Size::known(rows, columns));
    if kind == PairKind::Ring {
        draft.apply(Edit::Ring(Cell::new(
            dice.between(1, rows - 2),
            dice.between(1, columns - 2),
        )));
    }
    for _ in 0..dice.below(2) + usize::from(kind != PairKind::Ring) {
        layout::add_piece(&mut draft, dice)?;
    }
    layout::move_gate(&mut draft, dice)?;
    ((17..=23).contains(&draft.sand_count()) && draft.colours().set_down_is_dark().is_some())
        .then_some(draft)
}

fn with_clues(bare: &Garden, kind: ClueKind, dice: &mut Dice, cancel: &Cancel) -> Option<Garden> {
    let solved = Solved::new(bare, cancel)
        .ok()
        .filter(|solved| solved.graceful_at_par > 0)?;
    let clues = pick_clues(
        bare,
        &solved.diagram,
        solved.intended.as_ref()?,
        kind,
        dice.below(3),
        cancel,
    )
    .ok()??;
    Some(bare.with_clues(clues))
}
