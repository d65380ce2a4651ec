//! Clues that leave exactly one raking.

use std::cmp::Reverse;

use super::solved::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Garden, Pebble, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::{Condition, Diagram, Shapes, Usage};

/// This many different first clues are tried, to find different sets of clues.
const VARIANTS: usize = 10;
/// The designer is offered at most this many sets.
const MOST_SETS: usize = 4;

/// The clues to make a garden strict with.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ClueKind {
    /// Each gives a cell's whole shape.
    Grooves,
    /// Each says only whether the walk turns in a cell.
    Pebbles,
}

impl ClueKind {
    /// The word for one such clue.
    pub(crate) fn singular(self) -> &'static str {
        match self {
            Self::Grooves => "groove",
            Self::Pebbles => "pebble",
        }
    }

    /// Every clue of this kind that is true of a raking and not yet in the garden.
    pub(crate) fn true_of(self, garden: &Garden, raking: &Walk) -> Vec<(Cell, Clue)> {
        let mut clues = Vec::new();
        for (cell, shape) in raking.shapes(garden.gate()) {
            // No clue can describe the cell in which the rake is set down.
            let Some(pebble) = Pebble::of(shape) else {
                continue;
            };
            match self {
                Self::Grooves if !garden.grooves().contains_key(&cell) => {
                    clues.push((cell, Clue::Groove(shape)));
                }
                Self::Pebbles if !garden.has_clue(cell) => clues.push((cell, Clue::Pebble(pebble))),
                _ => {}
            }
        }
        clues
    }
}

/// One way to make a garden strict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueSet {
    /// The new clues, sorted by cell.
    pub added: Vec<(Cell, Clue)>,
    /// The garden with its own clues and the added ones.
    pub garden: Garden,
    /// How much reasoning that garden takes.
    pub grade: Grade,
}

pub(super) fn is_strict(garden: &Garden, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(Diagram::new(garden, cancel)?.tally().rakings == 1)
}

/// A clue that would rule out some rakings. The best sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct UsefulClue {
    /// A groove goes on a designer's pebble only when nothing else will do.
    covers_a_clue: bool,
    rakings_left: u128,
    cell: Cell,
    clue: Clue,
}

/// Those of the possible clues that rule out some rakings but not all, the best first.
fn useful_clues(garden: &Garden, usage: &Usage, possible: &[(Cell, Clue)]) -> Vec<UsefulClue> {
    let mut useful = Vec::new();
    for &(cell, clue) in possible {
        let rakings_left = usage.of(cell, Shapes::allowed_by(clue)).rakings;
        if 0 < rakings_left && rakings_left < usage.total().rakings {
            useful.push(UsefulClue {
                covers_a_clue: garden.has_clue(cell),
                rakings_left,
                cell,
                clue,
            });
        }
    }
    useful.sort();
    useful
}

/// Adds the clue that leaves the fewest rakings until only the target is left, and then removes
/// any that is spare. `None` if clues of this kind cannot do it.
///
/// A `variant` above 0 starts from a first clue that many places down from the best, which leads
/// to other sets.
pub(crate) fn pick_clues(
    garden: &Garden,
    all: &Diagram,
    target: &Walk,
    kind: ClueKind,
    variant: usize,
    cancel: &Cancel,
) -> Result<Option<Vec<(Cell, Clue)>>, Cancelled> {
    let possible = kind.true_of(garden, target);
    let mut added = Vec::new();
    let mut narrowed: Option<Diagram> = None;
    loop {
        let rakings = narrowed.as_ref().unwrap_or(all);
        let usage = rakings.usage(cancel)?;
        if usage.total().rakings == 1 {
            break;
        }
        let useful = useful_clues(garden, &usage, &possible);
        if useful.is_empty() {
            return Ok(None);
        }
        let choice = if added.is_empty() {
            variant % useful.len()
        } else {
            0
        };
        let UsefulClue { cell, clue, .. } = useful[choice];
        let mut condition = Condition::any(garden.size());
        condition.require(cell, Shapes::allowed_by(clue));
        narrowed = Some(rakings.keeping(&condition));
        added.push((cell, clue));
    }
    drop_spare(&mut added, |clues| {
        is_strict(&garden.with_clues(clues.iter().copied()), cancel)
    })?;
    Ok(Some(added))
}

/// Removes each clue in turn if the others are enough without it.
pub(super) fn drop_spare<T: Clone>(
    clues: &mut Vec<T>,
    enough: impl Fn(&[T]) -> Result<bool, Cancelled>,
) -> Result<(), Cancelled> {
    let mut index = 0;
    while index < clues.len() {
        let mut fewer = clues.clone();
        fewer.remove(index);
        if enough(&fewer)? {
            *clues = fewer;
        } else {
            index += 1;
        }
    }
    Ok(())
}

/// Adds more clues until a garden is easy enough.
pub(super) struct Easing<'a> {
    pub garden: &'a Garden,
    pub target: &'a Walk,
    pub kind: ClueKind,
    pub hardest_tier: u8,
    pub cancel: &'a Cancel,
}

impl Easing<'_> {
    /// Leaves the clues as they are if no number of them would be enough.
    fn ease(&self, added: &mut Vec<(Cell, Clue)>) -> Result<(), Cancelled> {
        if self.is_enough(added)? {
            return Ok(());
        }
        let every_clue = self.kind.true_of(self.garden, self.target);
        if !self.is_enough(&every_clue)? {
            return Ok(());
        }
        while !self.is_enough(added)? {
            let next = self.next_clue(added)?;
            added.extend(next);
        }
        drop_spare(added, |clues| self.is_enough(clues))
    }

    /// The grader solves only a garden with one raking, so being easy enough includes being strict.
    pub fn is_enough(&self, clues: &[(Cell, Clue)]) -> Result<bool, Cancelled> {
        let garden = self.garden.with_clues(clues.iter().copied());
        Ok(self.grade(&garden)?.is_some())
    }

    /// The grade of the garden once it has some clues. `None` if that is not easy enough.
    pub fn grade(&self, clued: &Garden) -> Result<Option<Grade>, Cancelled> {
        let hardest = Grade::top_of(self.hardest_tier);
        Grader::knowing(clued, self.target).grade_within(hardest, self.cancel)
    }

    /// A clue that is enough, or else the one from which the plain rules decide the most.
    fn next_clue(&self, added: &[(Cell, Clue)]) -> Result<Option<(Cell, Clue)>, Cancelled> {
        let garden = self.garden.with_clues(added.iter().copied());
        let mut more = self.kind.true_of(&garden, self.target);
        more.sort_by_cached_key(|&clue| {
            Reverse(Grader::new(&garden.with_clues([clue])).decided_by_rules())
        });
        for &clue in &more {
            let mut with_clue = added.to_vec();
            with_clue.push(clue);
            if self.is_enough(&with_clue)? {
                return Ok(Some(clue));
            }
        }
        Ok(more.first().copied())
    }
}

impl Solved {
    /// Clues that leave only the target, which must be a raking. The garden then solves in
    /// `hardest_tier` or an easier one, if more clues can bring that about. None can be spared
    /// without losing one of the two.
    pub(crate) fn clue_set(
        &self,
        target: &Walk,
        kind: ClueKind,
        hardest_tier: u8,
        variant: usize,
        cancel: &Cancel,
    ) -> Result<Option<ClueSet>, Cancelled> {
        let picked = pick_clues(&self.garden, &self.diagram, target, kind, variant, cancel)?;
        let Some(mut added) = picked else {
            return Ok(None);
        };
        let easing = Easing {
            garden: &self.garden,
            target,
            kind,
            hardest_tier,
            cancel,
        };
        easing.ease(&mut added)?;
        added.sort();
        let garden = self.garden.with_clues(added.iter().copied());
        Ok(Some(ClueSet {
            grade: Grader::knowing(&garden, target).grade(cancel)?,
            added,
            garden,
        }))
    }

    /// A few different sets of clues that leave only the target, those with the fewest clues first.
    /// Each solves in `hardest_tier` if any number of clues can bring that about. Empty if the kind
    /// cannot do it.
    pub fn clue_sets(
        &self,
        target: &Walk,
        kind: ClueKind,
        hardest_tier: u8,
        cancel: &Cancel,
    ) -> Result<Vec<ClueSet>, Cancelled> {
        let mut sets = Vec::new();
        for variant in 0..VARIANTS {
            let Some(set) = self.clue_set(target, kind, hardest_tier, variant, cancel)? else {
                break;
            };
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets.sort_by_key(|set| (set.added.len(), Reverse(set.grade)));
        sets.truncate(MOST_SETS);
        Ok(sets)
    }

    /// Clues that leave one par raking: the intended one if they can, else any.
    pub fn make_unique(
        &self,
        kind: ClueKind,
        cancel: &Cancel,
    ) -> Result<Option<ClueSet>, Cancelled> {
        match self.target_for(kind, cancel)? {
            Some(target) => self.clue_set(&target, kind, Grade::UNSOLVED.tier, 0, cancel),
            None => Ok(None),
        }
    }

    /// A par raking that clues of this kind can single out: the intended one if they can, else any.
    pub(crate) fn target_for(
        &self,
        kind: ClueKind,
        cancel: &Cancel,
    ) -> Result<Option<Walk>, Cancelled> {
        let others = self.at_par.clone().numbered(cancel)?;
        for target in self.intended.iter().cloned().chain(others.iter()) {
            let every_clue = kind.true_of(&self.garden, &target);
            if is_strict(&self.garden.with_clues(every_clue), cancel)? {
                return Ok(Some(target));
            }
        }
        Ok(None)
    }

    /// The garden less every clue that it can lose without gaining a raking.
    pub fn without_spare_clues(&self, cancel: &Cancel) -> Result<Garden, Cancelled> {
        let mut clues: Vec<(Cell, Clue)> = self.garden.clues().collect();
        let mut bare = self.garden.clone();
        for &(cell, clue) in &clues {
            bare = bare.without_clue(cell, clue);
        }
        drop_spare(&mut clues, |fewer| {
            let garden = bare.with_clues(fewer.iter().copied());
            let rakings = Diagram::new(&garden, cancel)?.tally().rakings;
            Ok(rakings == self.histogram.rakings())
        })?;
        Ok(bare.with_clues(clues))
    }
}
