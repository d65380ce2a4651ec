//! The search for teaching pairs.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::pair::PairKind;
use super::parts;
use super::proof::Proof;
use crate::analysis::{ClueKind, Solved, pick_clues};
use crate::cancel::{Cancel, Cancelled};
use crate::dice::Dice;
use crate::garden::{Cell, Clue, Draft, Edit, Garden, Likeness, Pebble, Rake, Size, Terrain};
use crate::grader::Grade;

/// Attempts are made this many at a time, until there are enough pairs.
const BATCH: u64 = 4000;
const MOST_BATCHES: u64 = 10;

/// A teaching garden has this many cells of sand.
const SAND: RangeInclusive<usize> = 17..=23;
/// The boards to draw from. The square one is listed twice, because the others come both ways up.
const SIZES: [Size; 6] = [
    Size::known(4, 5),
    Size::known(5, 4),
    Size::known(4, 6),
    Size::known(6, 4),
    Size::known(5, 5),
    Size::known(5, 5),
];
/// A finished ring takes nine cells, so its boards are larger.
const RING_SIZES: [Size; 3] = [Size::known(5, 6), Size::known(6, 5), Size::known(4, 7)];

/// A teaching pair whose [`Proof`] holds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct FoundPair {
    /// The change that it teaches.
    pub pair: PairKind,
    /// Its A. A ring pair has none.
    pub first: Option<Garden>,
    /// Its B.
    pub second: Garden,
    /// The grade of its B, if that is strict.
    pub grade: Option<Grade>,
}

impl FoundPair {
    /// Whether it is a pebbles pair that fails to show both kinds of pebble.
    fn teaches_only_half(&self) -> bool {
        let has = |kind| self.second.pebbles().values().any(|&pebble| pebble == kind);
        self.pair == PairKind::Pebbles && !(has(Pebble::Pale) && has(Pebble::Dark))
    }
}

/// Up to `count` pairs that hold and are alike nothing in `taken`: smallest first, then easiest.
pub fn find_pairs(
    kind: PairKind,
    seed: u64,
    count: usize,
    taken: &HashSet<Likeness>,
    cancel: &Cancel,
) -> Result<Vec<FoundPair>, Cancelled> {
    let pairs = find_pairs_until_stopped(kind, seed, count, taken, cancel, |_| {});
    cancel.check()?;
    Ok(pairs)
}

/// The same, but a stop gives the pairs found so far. `progress` hears their number now and then.
pub(crate) fn find_pairs_until_stopped(
    kind: PairKind,
    seed: u64,
    count: usize,
    taken: &HashSet<Likeness>,
    cancel: &Cancel,
    progress: impl Fn(usize),
) -> Vec<FoundPair> {
    let mut found = Vec::new();
    let mut seen = taken.clone();
    for batch in 0..MOST_BATCHES {
        let attempts = (batch * BATCH..(batch + 1) * BATCH).into_par_iter();
        let pairs: Vec<Option<FoundPair>> = attempts
            .map(|attempt| {
                cancel.check().ok()?;
                attempt_pair(kind, &mut Dice::new(seed, attempt), cancel)
            })
            .collect();
        for pair in pairs.into_iter().flatten() {
            let first_likeness = pair.first.as_ref().map(|first| first.likeness());
            let first_is_taken = first_likeness.is_some_and(|likeness| taken.contains(&likeness));
            if !first_is_taken && seen.insert(pair.second.likeness()) {
                found.push(pair);
            }
        }
        progress(found.len());
        if found.len() >= count || cancel.check().is_err() {
            break;
        }
    }
    found.sort_by_key(|pair| {
        (
            pair.teaches_only_half(),
            pair.second.sand_count(),
            pair.grade,
            pair.second.clues().count(),
        )
    });
    found.truncate(count);
    found
}

/// Two gardens that may or may not make a good pair.
struct Halves {
    first: Option<Garden>,
    second: Garden,
}

fn attempt_pair(kind: PairKind, dice: &mut Dice, cancel: &Cancel) -> Option<FoundPair> {
    let bare = small_layout(kind, dice)?.validate().ok()?;
    let Halves { first, second } = halves(kind, bare, dice, cancel)?;
    let proof = Proof::new(kind, first.as_ref(), &second, cancel).ok()?;
    if !proof.holds() {
        return None;
    }
    Some(FoundPair {
        pair: kind,
        grade: Solved::new(&second, cancel).ok()?.grade(cancel).ok()?,
        first,
        second,
    })
}

/// Makes the pair's change to a bare layout, at random.
fn halves(kind: PairKind, bare: Garden, dice: &mut Dice, cancel: &Cancel) -> Option<Halves> {
    let mut changed = bare.draft().clone();
    let halves = match kind {
        PairKind::Ripple => {
            let stone = dice.pick_from(bare.cells_of(Terrain::Stone))?;
            changed.apply(Edit::Terrain(stone, Terrain::Ripple));
            Halves {
                first: Some(bare),
                second: changed.validate().ok()?,
            }
        }
        PairKind::Band => {
            parts::add_band(&mut changed, dice)?;
            Halves {
                first: Some(bare),
                second: changed.validate().ok()?,
            }
        }
        PairKind::Wide => Halves {
            second: bare.with_rake(Rake::WIDE),
            first: Some(bare),
        },
        PairKind::Side => {
            parts::move_side_gate(&mut changed, dice)?;
            Halves {
                first: Some(bare.with_rake(Rake::WIDE)),
                second: changed.validate().ok()?.with_rake(Rake::WIDE),
            }
        }
        PairKind::Grooves => Halves {
            second: with_grooves(&bare, dice, cancel)?,
            first: Some(bare),
        },
        PairKind::Ring => Halves {
            first: None,
            second: with_grooves(&bare, dice, cancel).filter(|grooved| *grooved != bare)?,
        },
        PairKind::Pebbles => {
            let grooved = with_grooves(&bare, dice, cancel)?;
            Halves {
                second: with_pebbles_instead(&bare, &grooved, cancel)?,
                first: Some(grooved),
            }
        }
    };
    Some(halves)
}

/// A small layout whose colour count allows a walk.
fn small_layout(kind: PairKind, dice: &mut Dice) -> Option<Draft> {
    let has_ring = kind == PairKind::Ring;
    let size = dice.pick(if has_ring { &RING_SIZES[..] } else { &SIZES })?;
    let mut draft = Draft::blank(size);
    if has_ring {
        let row = dice.between(1, size.rows() - 2);
        let column = dice.between(1, size.columns() - 2);
        draft.apply(Edit::Ring(Cell::new(row, column)));
    }
    // There are one or two pieces of stone, of which the ring's is one.
    let fewest_pieces = if has_ring { 0 } else { 1 };
    for _ in 0..fewest_pieces + dice.below(2) {
        parts::add_piece(&mut draft, dice)?;
    }
    parts::move_gate(&mut draft, dice)?;
    let colours_allow_a_walk = draft.colours().set_down_is_dark().is_some();
    (SAND.contains(&draft.sand_count()) && colours_allow_a_walk).then_some(draft)
}

/// The garden with grooves that leave only a graceful par raking.
fn with_grooves(bare: &Garden, dice: &mut Dice, cancel: &Cancel) -> Option<Garden> {
    let solved = Solved::new(bare, cancel).ok()?;
    if solved.graceful_at_par == 0 {
        return None;
    }
    let target = solved.intended.as_ref()?;
    let variant = dice.below(3);
    let clues = pick_clues(
        bare,
        &solved.diagram,
        target,
        ClueKind::Grooves,
        variant,
        cancel,
    );
    Some(bare.with_clues(clues.ok()??))
}

/// The garden with a pebble in place of each groove, and as many more as keep it strict and easy.
fn with_pebbles_instead(bare: &Garden, grooved: &Garden, cancel: &Cancel) -> Option<Garden> {
    let target = Solved::new(grooved, cancel).ok()?.intended?;
    let mut pebbles = Vec::new();
    for (&cell, &shape) in grooved.grooves() {
        pebbles.push((cell, Clue::Pebble(Pebble::of(shape)?)));
    }
    let swapped = Solved::new(&bare.with_clues(pebbles), cancel).ok()?;
    let tier = Grade::HARDEST_EASY_TIER;
    let set = swapped.clue_set(&target, ClueKind::Pebbles, tier, 0, cancel);
    Some(set.ok()??.garden)
}
