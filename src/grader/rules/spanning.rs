//! The rules that span several cells: loops, ending the walk early, U-turns and ripple stones.

use super::{Outcome, Rules};
use crate::garden::Side;
use crate::grader::cells::{Boundary, CellIndex};
use crate::grader::knowledge::Knowledge;
use crate::grader::puzzle::Ring;
use crate::grader::sides::SideSet;
use crate::grader::steps::{Contradiction, Reason};
use crate::grader::trace::{Clash, Trace};

/// How many of some boundaries may be raked.
#[derive(Clone, Copy)]
struct Quota {
    least: usize,
    most: usize,
}

impl Quota {
    /// The eight cells of a ring are walked in a row, which takes seven moves.
    const INSIDE_RING: Self = Self { least: 7, most: 7 };
}

impl Rules<'_> {
    /// Keeps the two ends of a fragment from being joined.
    #[inline]
    pub(super) fn loop_rule(
        &mut self,
        knowledge: &mut Knowledge,
        end: CellIndex,
        trace: &mut impl Trace,
    ) -> Outcome {
        trace.rule(Reason::Loop, end);
        let far_end = knowledge.far_end[end];
        self.keep_apart(knowledge, end, far_end, trace)
    }

    /// Keeps the gate's fragment from joining the set-down's while there is sand in neither.
    #[inline]
    pub(super) fn early_join_rule(
        &mut self,
        knowledge: &mut Knowledge,
        trace: &mut impl Trace,
    ) -> Outcome {
        if !self.is_global() {
            return Ok(());
        }
        let Some(set_down) = knowledge.set_down else {
            return Ok(());
        };
        let gate = self.puzzle.gate;
        let covered = usize::from(knowledge.length[gate]) + usize::from(knowledge.length[set_down]);
        if covered >= self.puzzle.sand.len() {
            return Ok(());
        }

        let from_gate = knowledge.far_end[gate];
        let from_set_down = knowledge.far_end[set_down];
        trace.rule(Reason::EarlyJoin, from_gate);
        self.keep_apart(knowledge, from_gate, from_set_down, trace)
    }

    /// Leaves bare the boundary between two cells, if there is one and it is unknown.
    fn keep_apart(
        &mut self,
        knowledge: &mut Knowledge,
        one: CellIndex,
        other: CellIndex,
        trace: &mut impl Trace,
    ) -> Outcome {
        for side in Side::ALL {
            // A step through a wall may land on `other` too, but a wall is never unknown.
            let boundary = Boundary::new(one, side);
            if self.puzzle.across(boundary) == other && knowledge.is_unknown(boundary) {
                return self.decide(knowledge, boundary, false, trace);
            }
        }
        Ok(())
    }

    /// Leaves bare any side of a 2×2 square that would complete a forbidden U-turn.
    ///
    /// The sides of the square are the lines that the walk could draw between its four cells:
    ///
    /// ```text
    ///          north
    ///         o-----o
    ///    west |     | east
    ///         o-----o
    ///          south
    /// ```
    #[inline]
    pub(super) fn u_turn_rule(
        &mut self,
        knowledge: &mut Knowledge,
        top_left: CellIndex,
        trace: &mut impl Trace,
    ) -> Outcome {
        let top_right = self.puzzle.step(top_left, Side::East);
        let bottom_left = self.puzzle.step(top_left, Side::South);
        let north = Boundary::new(top_left, Side::East);
        let east = Boundary::new(top_right, Side::South);
        let south = Boundary::new(bottom_left, Side::East);
        let west = Boundary::new(top_left, Side::South);
        let square = [north, east, south, west];

        // A U-turn has three sides, so there is nothing to say until two are raked.
        let raked = SideSet::such_that(|side| knowledge.is(square[side as usize], true));
        if raked.len() < 2 {
            return Ok(());
        }

        // A U-turn's mouth is the one side of the square that it does not cross.
        let not_raked = raked.others();
        let mut mouths = self.puzzle.forbidden_mouths[top_left];
        while let Some(mouth) = mouths.pop() {
            // The sides that would still have to be raked to make this U-turn.
            let mut lacking = not_raked.without(mouth);
            let Some(side) = lacking.pop() else {
                return Err(Clash::new(Contradiction::UTurn, top_left));
            };
            // If that side is all that the U-turn lacks, it must stay bare.
            if lacking.is_empty() {
                trace.rule(Reason::UTurn, top_left);
                self.decide(knowledge, square[side as usize], false, trace)?;
            }
        }
        Ok(())
    }

    /// Keeps the ring round a ripple stone in one piece.
    #[inline]
    pub(super) fn ring_rules(
        &mut self,
        knowledge: &mut Knowledge,
        ring: &Ring,
        trace: &mut impl Trace,
    ) -> Outcome {
        let stone = ring.stone;
        trace.rule(Reason::RingInside, stone);
        self.keep_quota(knowledge, &ring.inside, Quota::INSIDE_RING, stone, trace)?;

        let quota = self.crossing_quota(knowledge, ring);
        trace.rule(Reason::RingCrossing, stone);
        self.keep_quota(knowledge, &ring.crossings, quota, stone, trace)
    }

    /// How often the walk may cross between a ring and the sand outside it. That is once at each
    /// end of the ring's piece of the walk, unless that end is the gate or the set-down.
    #[inline]
    fn crossing_quota(&self, knowledge: &Knowledge, ring: &Ring) -> Quota {
        let holds_gate = ring.cells.contains(&self.puzzle.gate);
        let ends = if holds_gate { 1 } else { 2 };
        let exactly = |count| Quota {
            least: count,
            most: count,
        };
        match knowledge.set_down {
            Some(cell) if ring.cells.contains(&cell) => exactly(ends - 1),
            None if ring.cells.iter().any(|&cell| self.candidates[cell]) => Quota {
                least: ends - 1,
                most: ends,
            },
            _ => exactly(ends),
        }
    }

    /// Holds the number of raked boundaries among some of a ring's within a quota.
    fn keep_quota(
        &mut self,
        knowledge: &mut Knowledge,
        boundaries: &[Boundary],
        quota: Quota,
        stone: CellIndex,
        trace: &mut impl Trace,
    ) -> Outcome {
        let count = |raked| {
            let known = |&&boundary: &&Boundary| knowledge.is(boundary, raked);
            boundaries.iter().filter(known).count()
        };
        // A boundary is open if it is raked or may yet be.
        let raked = count(true);
        let open = boundaries.len() - count(false);
        if raked > quota.most || open < quota.least {
            return Err(Clash::new(Contradiction::Ring, stone));
        }

        // Only an exact quota forces raking. More could be deduced, but the game's published grader
        // stops here, and our grades must equal its grades.
        let is_full = raked == quota.most;
        let needs_all = quota.least == quota.most && open == quota.least;
        let some_are_unknown = raked < open;
        if some_are_unknown && (is_full || needs_all) {
            for &boundary in boundaries {
                if knowledge.is_unknown(boundary) {
                    self.decide(knowledge, boundary, !is_full, trace)?;
                }
            }
        }
        Ok(())
    }
}
