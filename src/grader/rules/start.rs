//! What a garden gives outright: where the set-down may be, its bands and blocks, and its grooves.

use super::{Outcome, Rules};
use crate::garden::{Cell, Garden, Side};
use crate::grader::cells::Boundary;
use crate::grader::knowledge::Knowledge;
use crate::grader::steps::{Contradiction, Reason};
use crate::grader::trace::{Clash, Trace};

impl Rules<'_> {
    /// Finds all that follows from the garden as it is given, with no assumption.
    pub fn start(&mut self, garden: &Garden, trace: &mut impl Trace) -> Result<Knowledge, Clash> {
        let mut knowledge = Knowledge::blank(self.puzzle, garden);
        self.find_candidates(garden, trace)?;
        self.only_set_down_rule(&mut knowledge, trace)?;
        self.revisit_all();
        self.band_rule(garden, &mut knowledge, trace)?;
        self.groove_rule(garden, &mut knowledge, trace)?;
        self.settle(&mut knowledge, trace)?;
        Ok(knowledge)
    }

    /// Works out which cells could be the set-down.
    fn find_candidates(&mut self, garden: &Garden, trace: &mut impl Trace) -> Outcome {
        let puzzle = self.puzzle;

        // The colour count is a global rule. Without it, either colour will do.
        let mut must_be_dark = None;
        if self.is_global() {
            let Some(is_dark) = garden.colours().set_down_is_dark() else {
                return Err(Clash::new(Contradiction::Parity, puzzle.gate));
            };
            must_be_dark = Some(is_dark);
            trace.rule(Reason::Parity, puzzle.gate);
        }

        for &at in &puzzle.sand {
            let cell = puzzle.cell(at);
            self.candidates[at] = at != puzzle.gate
                && may_set_down(garden, cell)
                && puzzle.pebbles[at].is_none()
                && must_be_dark.is_none_or(|is_dark| is_dark == cell.is_dark());
        }
        Ok(())
    }

    /// If there is just one candidate, it is the set-down.
    fn only_set_down_rule(&self, knowledge: &mut Knowledge, trace: &mut impl Trace) -> Outcome {
        let mut candidates = self.puzzle.sand.iter().filter(|&&at| self.candidates[at]);
        let Some(&first) = candidates.next() else {
            return Err(Clash::new(Contradiction::NoSetDown, self.puzzle.gate));
        };
        if candidates.next().is_none() {
            knowledge.set_down = Some(first);
            trace.rule(Reason::OnlySetDown, first);
        }
        Ok(())
    }

    /// Rakes the boundaries along each band and block.
    fn band_rule(
        &mut self,
        garden: &Garden,
        knowledge: &mut Knowledge,
        trace: &mut impl Trace,
    ) -> Outcome {
        let puzzle = self.puzzle;
        for &boundary in &puzzle.boundaries {
            if garden.run_joins(puzzle.cell(boundary.cell), boundary.side) {
                trace.rule(Reason::Run, boundary.cell);
                self.decide(knowledge, boundary, true, trace)?;
            }
        }
        Ok(())
    }

    /// Decides all four sides of each cell that has a groove.
    fn groove_rule(
        &mut self,
        garden: &Garden,
        knowledge: &mut Knowledge,
        trace: &mut impl Trace,
    ) -> Outcome {
        for (&cell, groove) in garden.grooves() {
            let at = self.puzzle.index(cell);
            trace.rule(Reason::Groove, at);
            for side in Side::ALL {
                self.decide(knowledge, Boundary::new(at, side), groove.has(side), trace)?;
            }
        }
        Ok(())
    }
}

/// Whether a fixed set-down and the rake both allow the walk to end in this cell.
fn may_set_down(garden: &Garden, cell: Cell) -> bool {
    garden.end().is_none_or(|end| end.cell == cell) && garden.rake_can_rest_in(cell)
}
