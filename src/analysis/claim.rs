//! Whether a walk plainly goes against a fact.

use super::fact::Fact;
use crate::garden::{Cell, Garden, Shape, Walk};
use crate::solver::Condition;

/// A fact about one garden, made ready to be held against many walks.
pub struct Claim<'a> {
    garden: &'a Garden,
    fact: &'a Fact,
    condition: Condition,
    /// The cells in which it lets a walk end.
    ends: Vec<Cell>,
}

impl Fact {
    pub(crate) fn claim<'a>(&'a self, garden: &'a Garden) -> Claim<'a> {
        let may_end = |&cell: &Cell| {
            let first = self.cells.first();
            first.is_none_or(|&first| self.allows_set_down(garden, first, cell))
        };
        Claim {
            garden,
            fact: self,
            condition: self.condition(garden),
            ends: garden.sand().filter(may_end).collect(),
        }
    }
}

impl Claim<'_> {
    /// Whether a player who knew the fact could see, without looking ahead, that the walk breaks it.
    pub fn rules_out(&self, walk: &Walk) -> bool {
        let left_behind = &walk[..walk.len() - 1];
        let is_whole = walk.len() == self.garden.sand_count();
        let can_end = if is_whole {
            self.ends.contains(&walk.head())
        } else {
            self.ends.iter().any(|end| !walk.contains(end))
        };
        if !can_end {
            return true;
        }

        for (cell, so_far) in walk.shapes(self.garden.gate()) {
            let allowed = self.condition.of(cell);
            // The head has still to be left, if only by a side gate.
            let is_settled = cell != walk.head() || (is_whole && self.garden.side_gate().is_none());
            let fits = if is_settled {
                allowed.contains(so_far)
            } else {
                allowed
                    .iter()
                    .any(|shape| so_far.sides().all(|side| shape.has(side)))
            };
            if !fits {
                return true;
            }
        }

        // A marked cell that lies ahead cannot be joined to one that has been left behind.
        let mut ahead = self.fact.cells.iter().filter(|cell| !walk.contains(cell));
        ahead.any(|&cell| {
            let is_free = |shape: Shape| {
                shape
                    .sides()
                    .all(|side| !left_behind.contains(&cell.step(side)))
            };
            !self.condition.of(cell).iter().any(is_free)
        })
    }
}
