//! A garden with all its rakings at hand, which the rest of the analysis asks questions of.

use super::counts::Counts;
use super::habit::Habit;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Rake, UTurns, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::{Diagram, Histogram};

/// A near-miss is a raking that is at most this many turns over par.
pub(super) const NEAR_MISS_TURNS: u32 = 2;

/// A garden with all its rakings at hand. It can be large; a [`Report`](super::Report) is what to
/// keep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The garden that was solved.
    pub garden: Garden,
    /// Every raking.
    pub diagram: Diagram,
    /// How many rakings there are with each number of turns.
    pub histogram: Histogram,
    /// The rakings with the fewest turns.
    pub at_par: Diagram,
    /// How many par rakings are graceful, which is to say that they have no U-turn in open sand.
    pub graceful_at_par: u128,
    /// The raking to show as the answer: the first graceful par raking in sorted order of moves,
    /// or else the first par raking. `None` if there is no raking.
    pub intended: Option<Walk>,
    /// The par rakings and the near-misses.
    pub(super) near_par: Diagram,
}

impl Solved {
    /// Finds every raking of a garden.
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let diagram = Diagram::new(garden, cancel)?;
        let histogram = diagram.histogram(cancel)?;
        let near_par = diagram.near_par(NEAR_MISS_TURNS, cancel)?;
        let at_par = near_par.near_par(0, cancel)?;
        let graceful = graceful_at_par(garden, &at_par, cancel)?;
        Ok(Self {
            garden: garden.clone(),
            diagram,
            histogram,
            graceful_at_par: graceful.as_ref().map_or(0, |some| some.tally().rakings),
            intended: graceful.as_ref().unwrap_or(&at_par).first(),
            at_par,
            near_par,
        })
    }

    /// The raking of a strict garden, which is one that has exactly one.
    pub fn only_raking(&self) -> Option<&Walk> {
        if self.histogram.rakings() == 1 {
            self.intended.as_ref()
        } else {
            None
        }
    }

    /// How much reasoning it takes to find the only raking. `None` unless the garden is strict.
    pub fn grade(&self, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
        let Some(raking) = self.only_raking() else {
            return Ok(None);
        };
        let grade = Grader::knowing(&self.garden, raking).grade(cancel)?;
        Ok(Some(grade))
    }

    /// The figures that need no more work.
    pub(crate) fn counts(&self) -> Counts {
        Counts {
            sand: self.garden.sand_count(),
            histogram: self.histogram.clone(),
            graceful_at_par: self.graceful_at_par,
            intended: self.intended.clone(),
            spiral_turns: Habit::Spiral.turns(&self.garden),
        }
    }
}

/// The graceful ones among a garden's par rakings. `None` if there are none.
pub(crate) fn graceful_at_par(
    garden: &Garden,
    at_par: &Diagram,
    cancel: &Cancel,
) -> Result<Option<Diagram>, Cancelled> {
    if at_par.is_empty() {
        return Ok(None);
    }
    // A rake that already restricts U-turns leaves only graceful rakings.
    if garden.rake().u_turns != UTurns::Any {
        return Ok(Some(at_par.clone()));
    }
    // Even the calmest graceful raking may be over par.
    let calmest = graceful(garden, cancel)?.near_par(0, cancel)?;
    let is_at_par = calmest.tally().par == at_par.tally().par;
    Ok(is_at_par.then_some(calmest))
}

/// The rakings with no U-turn in open sand. They are few, so this is far quicker than finding all.
pub(crate) fn graceful(garden: &Garden, cancel: &Cancel) -> Result<Diagram, Cancelled> {
    let mut rake: Rake = garden.rake();
    if rake.u_turns != UTurns::Never {
        rake.u_turns = UTurns::Braced;
    }
    Diagram::new(&garden.with_rake(rake), cancel)
}
