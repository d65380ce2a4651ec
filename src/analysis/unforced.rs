//! Unforced turns: those made where going straight on would have been legal.
//!
//! Whether a turn is forced depends on which cells were walked before it, and a diagram knows
//! shapes but not their order. So the par rakings are walked from the gate, depth first, with
//! branch and bound: a beginning is dropped once it has as many unforced turns as the best raking
//! so far.

use std::collections::HashMap;

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Garden, Size, Walk};
use crate::referee;
use crate::solver::{Condition, Diagram};

/// Once this few rakings are left, it is quicker to count along each than to narrow them down.
const FEW_ENOUGH_TO_LIST: u128 = 32;

/// The fewest unforced turns of any of these par rakings. `None` if there are none.
pub(crate) fn fewest_unforced(
    garden: &Garden,
    at_par: &Diagram,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    let mut search = Search {
        garden,
        cancel,
        fewest: None,
        reached: HashMap::new(),
    };
    search.descend(&Walk::at(garden.gate().cell), at_par)?;
    Ok(search.fewest)
}

/// The unforced turns of a legal walk. The bend into a side gate is no move, and so is not one.
fn unforced_turns(garden: &Garden, walk: &Walk) -> u32 {
    let mut unforced = 0;
    let mut heading = garden.gate().side.opposite();
    for (moves_made, side) in walk.steps().enumerate() {
        if side != heading && referee::check_move(garden, &walk[..=moves_made], heading).is_ok() {
            unforced += 1;
        }
        heading = side;
    }
    unforced
}

struct Search<'a> {
    garden: &'a Garden,
    cancel: &'a Cancel,
    fewest: Option<u32>,
    /// The fewest unforced turns with which each standing has been reached.
    reached: HashMap<Standing, u32>,
}

/// All that the referee looks at to judge a walk's later moves. Two beginnings with the same
/// standing have the same endings. If both can end at par, they have made as many turns.
#[derive(PartialEq, Eq, Hash)]
struct Standing {
    /// A bit for each cell, in reading order.
    walked: [u64; Size::MOST_CELLS.div_ceil(64)],
    /// The last three cells, which decide the heading and what would be a U-turn.
    last_cells: Vec<Cell>,
}

impl Standing {
    fn of(size: Size, walk: &Walk) -> Self {
        let mut standing = Self {
            walked: Default::default(),
            last_cells: walk.iter().rev().take(3).copied().collect(),
        };
        for &cell in walk.iter() {
            let index = size.index(cell);
            standing.walked[index / 64] |= 1 << (index % 64);
        }
        standing
    }
}

impl Search<'_> {
    /// `rakings` are the par rakings that begin with the walk.
    fn descend(&mut self, walk: &Walk, rakings: &Diagram) -> Result<(), Cancelled> {
        self.cancel.check()?;
        if let Some(few) = rakings.list(FEW_ENOUGH_TO_LIST) {
            let counts = few.iter().map(|raking| unforced_turns(self.garden, raking));
            self.fewest = counts.chain(self.fewest).min();
            return Ok(());
        }

        // Straight on is tried first, because it soonest finds a raking that is hard to beat.
        let gate = self.garden.gate();
        let heading = walk.steps().last().unwrap_or(gate.side.opposite());
        let right = heading.clockwise();
        for side in [heading, right, right.opposite()] {
            if referee::check_move(self.garden, walk, side).is_err() {
                continue;
            }
            let mut longer = walk.clone();
            longer.push(side);
            let so_far = unforced_turns(self.garden, &longer);
            if self.fewest.is_some_and(|fewest| so_far >= fewest) {
                continue;
            }
            let kept = rakings.keeping(&Condition::continuing(self.garden.size(), gate, &longer));
            if !kept.is_empty() && self.is_best_way_here(&longer, so_far) {
                self.descend(&longer, &kept)?;
            }
        }
        Ok(())
    }

    /// Whether a beginning has fewer unforced turns than every earlier one with its standing.
    fn is_best_way_here(&mut self, walk: &Walk, so_far: u32) -> bool {
        let standing = Standing::of(self.garden.size(), walk);
        let best = self.reached.entry(standing).or_insert(u32::MAX);
        if so_far >= *best {
            return false;
        }
        *best = so_far;
        true
    }
}
