//! Lookahead: assuming a boundary, and deciding the opposite if that leads to a contradiction.
//!
//! A *pass* tries each unknown boundary in turn, first as raked and then as bare. An assumption
//! that leads to a contradiction is *refuted*, which is one *step* of the grade. Any other
//! *stands*.

use super::cells::{Boundary, PerCell};
use super::knowledge::Knowledge;
use super::rules::Rules;
use super::sides::KnownSides;
use super::trace::{Clash, Recorder, Trace, Untraced};
use crate::cancel::{Cancel, Cancelled};

/// Why passes ended before they had done all that they could.
pub(super) enum Halt {
    /// What they started from leads to a contradiction.
    Clash(Clash),
    Cancelled,
    /// They would take more steps than the caller cares to hear of.
    TooManySteps,
}

impl From<Clash> for Halt {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// How a run of passes is to be made.
pub(super) struct Passes<'a> {
    /// Whether an assumption is followed by passes of its own, and not by the rules alone.
    pub nested: bool,
    /// Sides that are known to be part of a raking, and so cannot be refuted.
    pub truth: &'a PerCell<KnownSides>,
    pub most_steps: u32,
    pub cancel: &'a Cancel,
}

/// A boundary that is supposed to be raked, or to be bare.
#[derive(Clone, Copy)]
struct Assumption {
    boundary: Boundary,
    raked: bool,
}

/// What a run of passes carries from each assumption to the next.
struct Findings {
    steps: u32,
    /// The assumptions that are sure to stand, and so need no trying. A side may be here both as
    /// raked and as bare.
    safe: PerCell<KnownSides>,
}

impl Passes<'_> {
    /// Repeats passes until one changes nothing, and returns the number of their steps.
    pub fn run(
        &self,
        rules: &mut Rules<'_>,
        knowledge: &mut Knowledge,
        trace: &mut impl Trace,
    ) -> Result<u32, Halt> {
        let puzzle = rules.puzzle;
        let mut findings = Findings {
            steps: 0,
            safe: *self.truth,
        };
        loop {
            self.cancel.check()?;
            let steps_before = findings.steps;
            for &boundary in &puzzle.boundaries {
                for raked in [true, false] {
                    if knowledge.is_unknown(boundary)
                        && !findings.safe[boundary.cell].is(boundary.side, raked)
                    {
                        let assumption = Assumption { boundary, raked };
                        self.probe(rules, knowledge, assumption, &mut findings, trace)?;
                    }
                }
            }
            if findings.steps == steps_before {
                return Ok(findings.steps);
            }
        }
    }

    /// Tries an assumption on a copy of the knowledge. If it is refuted, decides the opposite.
    #[inline]
    fn probe<T: Trace>(
        &self,
        rules: &mut Rules<'_>,
        knowledge: &mut Knowledge,
        assumption: Assumption,
        findings: &mut Findings,
        trace: &mut T,
    ) -> Result<(), Halt> {
        let mut supposed = *knowledge;
        let clash = match self.follow(rules, &mut supposed, assumption, &mut Untraced) {
            Ok(()) => {
                // Whatever follows from an assumption that stands, stands too.
                findings.safe.merge(&supposed.sides, KnownSides::union);
                return Ok(());
            }
            Err(Halt::Clash(clash)) => clash,
            Err(halt) => return Err(halt),
        };
        if findings.steps == self.most_steps {
            return Err(Halt::TooManySteps);
        }

        if T::LISTENS {
            // Most assumptions stand, so none is recorded at first. This one is followed again, to
            // the same contradiction, for the record.
            let mut recorder = Recorder::new(rules.puzzle);
            supposed = *knowledge;
            _ = self.follow(rules, &mut supposed, assumption, &mut recorder);
            trace.refuted(recorder, clash, self.nested);
        }
        rules.assume(knowledge, assumption.boundary, !assumption.raked, trace)?;
        findings.steps += 1;

        // With more known, an assumption that stood may be refuted after all.
        findings.safe = *self.truth;
        Ok(())
    }

    /// Makes an assumption, and decides all that follows from it.
    fn follow(
        &self,
        rules: &mut Rules<'_>,
        knowledge: &mut Knowledge,
        assumption: Assumption,
        trace: &mut impl Trace,
    ) -> Result<(), Halt> {
        rules.assume(knowledge, assumption.boundary, assumption.raked, trace)?;
        if self.nested {
            // Under a false assumption even the sides of the real raking can be refuted.
            const NO_TRUTH: &PerCell<KnownSides> = &PerCell::filled(KnownSides::NONE);
            let inner = Passes {
                nested: false,
                truth: NO_TRUTH,
                most_steps: u32::MAX,
                cancel: self.cancel,
            };
            inner.run(rules, knowledge, trace)?;
        }
        Ok(())
    }
}
