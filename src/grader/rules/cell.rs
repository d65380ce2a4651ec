//! The rules that look at the four sides of one cell: how many are raked, and its pebble.

use super::{Outcome, Rules, SIDES_OF_A_PASSAGE};
use crate::garden::Pebble;
use crate::grader::cells::CellIndex;
use crate::grader::knowledge::Knowledge;
use crate::grader::sides::{KnownSides, SideSet};
use crate::grader::steps::{Contradiction, Reason};
use crate::grader::trace::{Clash, Trace};

impl Rules<'_> {
    /// Applies the first rule that has something to say about a cell. A decision puts the cell back
    /// on the agenda, so the others get their turn.
    #[inline]
    pub(super) fn cell_rules(
        &mut self,
        knowledge: &mut Knowledge,
        cell: CellIndex,
        trace: &mut impl Trace,
    ) -> Outcome {
        let known = knowledge.sides[cell];
        let unknown = known.unknown();
        let is_set_down = knowledge.set_down == Some(cell);
        let may_be_set_down =
            is_set_down || (knowledge.set_down.is_none() && self.candidates[cell]);

        // A side is open if it is raked or may yet be.
        let open = known.bare().others().len();
        let raked = known.raked().len();
        let most_raked = if is_set_down { 1 } else { SIDES_OF_A_PASSAGE };
        if raked > most_raked {
            return Err(Clash::new(Contradiction::Crowded, cell));
        }
        if open == 0 {
            return Err(Clash::new(Contradiction::CutOff, cell));
        }
        if open == 1 && !may_be_set_down {
            return Err(Clash::new(Contradiction::DeadEnd, cell));
        }

        if let Some(pebble) = self.puzzle.pebbles[cell] {
            let needs = PebbleNeeds::new(pebble, known);
            if needs.contradict(known) {
                return Err(Clash::new(Contradiction::Clue, cell));
            }
            if unknown.overlaps(needs.raked | needs.bare) {
                trace.rule(Reason::Pebble(pebble), cell);
                self.decide_sides(knowledge, cell, needs.raked & unknown, true, trace)?;
                return self.decide_sides(knowledge, cell, needs.bare & unknown, false, trace);
            }
        }

        if open == 1 {
            // There is a way in and no way out, so the walk ends here.
            if !is_set_down {
                knowledge.set_down = Some(cell);
                self.revisit_all();
            }
            trace.rule(Reason::DeadEnd, cell);
            self.decide_sides(knowledge, cell, unknown, true, trace)
        } else if raked == most_raked {
            let reason = if is_set_down {
                Reason::SetDownReached
            } else {
                Reason::Passed
            };
            trace.rule(reason, cell);
            self.decide_sides(knowledge, cell, unknown, false, trace)
        } else if open == SIDES_OF_A_PASSAGE && !may_be_set_down {
            trace.rule(Reason::Corridor, cell);
            self.decide_sides(knowledge, cell, unknown, true, trace)
        } else {
            Ok(())
        }
    }
}

/// The sides that a pebble needs to be raked and to be bare, given those that are known.
struct PebbleNeeds {
    raked: SideSet,
    bare: SideSet,
}

impl PebbleNeeds {
    #[inline]
    fn new(pebble: Pebble, known: KnownSides) -> Self {
        let raked = known.raked();
        let bare = known.bare();
        match pebble {
            // On a straight, each side is like the one opposite and unlike the two beside it.
            Pebble::Pale => Self {
                raked: raked.opposites() | bare.flanks(),
                bare: bare.opposites() | raked.flanks(),
            },
            // At a turn, each side is unlike the one opposite.
            Pebble::Dark => Self {
                raked: bare.opposites(),
                bare: raked.opposites(),
            },
        }
    }

    /// Whether some side would have to be both raked and bare.
    #[inline]
    fn contradict(&self, known: KnownSides) -> bool {
        let raked = self.raked | known.raked();
        let bare = self.bare | known.bare();
        raked.overlaps(bare)
    }
}
