//! Applies the rules until nothing changes, looking only where something has just changed.
//!
//! Every decision goes through [`Rules::decide`], which puts the places that it may affect on an
//! *agenda*. [`Rules::settle`] works through the agenda, and the rules that it applies make more
//! decisions. The order of that work is the order of the steps that a designer is shown.
//!
//! The rules themselves are in `start.rs` (what the garden gives outright), `cell.rs` (the sides of
//! one cell) and `spanning.rs` (loops, U-turns, rings and ending the walk early).

mod cell;
mod spanning;
mod start;

use super::cells::{Boundary, CellIndex, PerCell};
use super::knowledge::Knowledge;
use super::puzzle::{Puzzle, RingSet};
use super::sides::SideSet;
use super::steps::Contradiction;
use super::trace::{Clash, Trace};
use crate::garden::Side;

/// The result of applying a rule. After a clash the knowledge is half updated, and of no more use.
type Outcome = Result<(), Clash>;

/// The raked sides of a cell that the walk passes through. No cell has more.
const SIDES_OF_A_PASSAGE: u8 = 2;

/// Which rules are applied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleSet {
    /// Those that a player can see by looking at one place.
    Local,
    /// Also those that take in the whole garden: the colour count, keeping the sand connected, and
    /// not ending the walk early.
    LocalAndGlobal,
}

/// Applies the rules of one puzzle. It serves for every assumption of a solve, so that the lists of
/// its agenda are allocated only once.
pub(super) struct Rules<'a> {
    pub puzzle: &'a Puzzle,
    rule_set: RuleSet,
    /// The cells that could be the set-down at the start. No rule strikes out single candidates, so
    /// these hold good until the knowledge names the set-down itself.
    candidates: PerCell<bool>,
    agenda: Agenda,
}

/// The places where a rule may have something new to say. Each list is a stack, and may hold a
/// place more than once.
struct Agenda {
    cells: Vec<CellIndex>,
    /// Fragments whose two ends may lie side by side, each by one of its ends.
    fragments: Vec<CellIndex>,
    /// Squares of 2×2 cells, each by its top left cell.
    squares: Vec<CellIndex>,
    rings: RingSet,
}

impl Agenda {
    fn clear(&mut self) {
        self.cells.clear();
        self.fragments.clear();
        self.squares.clear();
        self.rings = RingSet::NONE;
    }
}

impl<'a> Rules<'a> {
    /// Prepares the rules. [`Rules::start`] must be called next.
    pub fn new(puzzle: &'a Puzzle, rule_set: RuleSet) -> Self {
        Self {
            puzzle,
            rule_set,
            candidates: PerCell::filled(false),
            agenda: Agenda {
                cells: Vec::new(),
                fragments: Vec::new(),
                squares: Vec::new(),
                rings: RingSet::NONE,
            },
        }
    }

    /// Decides a boundary, and applies the rules until nothing changes.
    pub fn assume(
        &mut self,
        knowledge: &mut Knowledge,
        boundary: Boundary,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        // An earlier assumption that ended in a clash will have left its work unfinished.
        self.agenda.clear();
        self.decide(knowledge, boundary, raked, trace)?;
        self.settle(knowledge, trace)
    }

    #[inline]
    fn is_global(&self) -> bool {
        self.rule_set == RuleSet::LocalAndGlobal
    }

    /// Puts every cell and ring on the agenda, since they all depend on where the set-down is.
    fn revisit_all(&mut self) {
        // The cells go on backwards, so that they come off in reading order.
        self.agenda.cells.extend(self.puzzle.sand.iter().rev());
        self.agenda.rings = RingSet::all(self.puzzle.rings.len());
    }

    /// Works through the agenda until it is empty, always taking the simplest kind of rule first.
    fn settle(&mut self, knowledge: &mut Knowledge, trace: &mut impl Trace) -> Outcome {
        let puzzle = self.puzzle;
        loop {
            if let Some(cell) = self.agenda.cells.pop() {
                self.cell_rules(knowledge, cell, trace)?;
            } else if let Some(end) = self.agenda.fragments.pop() {
                self.loop_rule(knowledge, end, trace)?;
            } else if let Some(top_left) = self.agenda.squares.pop() {
                self.u_turn_rule(knowledge, top_left, trace)?;
            } else if let Some(number) = self.agenda.rings.pop() {
                self.ring_rules(knowledge, &puzzle.rings[number], trace)?;
            } else {
                self.early_join_rule(knowledge, trace)?;
                // Any decision would have put two cells on the agenda.
                if self.agenda.cells.is_empty() {
                    return Ok(());
                }
            }
        }
    }

    /// Makes a boundary raked or bare, and puts what that may affect on the agenda. Deciding a
    /// boundary again does nothing if the decisions agree, and is a clash if they do not.
    #[inline]
    fn decide(
        &mut self,
        knowledge: &mut Knowledge,
        boundary: Boundary,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        let puzzle = self.puzzle;
        let here = boundary.cell;
        if !knowledge.is_unknown(boundary) {
            if knowledge.is(boundary, raked) {
                return Ok(());
            }
            return Err(Clash::new(Contradiction::Clue, here));
        }

        let there = puzzle.across(boundary);
        trace.decided(boundary, raked);
        knowledge.mark(puzzle, boundary, raked);
        self.agenda.cells.extend([there, here]);
        self.agenda.rings.insert_all(puzzle.rings_of[here]);
        self.agenda.rings.insert_all(puzzle.rings_of[there]);

        if raked {
            self.join(knowledge, here, there)?;
            self.revisit_squares(here.min(there), boundary.side);
        } else if self.is_global() && !knowledge.add_fence(puzzle, boundary) {
            return Err(Clash::new(Contradiction::CutOff, here));
        }
        Ok(())
    }

    /// Decides some sides of a cell, clockwise from north.
    #[inline]
    fn decide_sides(
        &mut self,
        knowledge: &mut Knowledge,
        cell: CellIndex,
        mut sides: SideSet,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        while let Some(side) = sides.pop() {
            self.decide(knowledge, Boundary::new(cell, side), raked, trace)?;
        }
        Ok(())
    }

    /// Joins the fragments of two cells, the boundary between which has just been raked.
    #[inline]
    fn join(&mut self, knowledge: &mut Knowledge, here: CellIndex, there: CellIndex) -> Outcome {
        // This cannot wait for the cells' own rules, because fragments join only at their ends.
        for cell in [here, there] {
            if knowledge.sides[cell].raked().len() > SIDES_OF_A_PASSAGE {
                return Err(Clash::new(Contradiction::Crowded, cell));
            }
        }
        let far_end = knowledge.far_end[here];
        if far_end == there {
            return Err(Clash::new(Contradiction::Loop, here));
        }

        // A loop on a grid has an even number of cells, and at least four. So only a fragment of
        // such a length can be one boundary short of a loop.
        let length = knowledge.join_fragments(here, there);
        if length >= 4 && length.is_multiple_of(2) {
            self.agenda.fragments.push(far_end);
        }
        Ok(())
    }

    /// Puts the two squares that share a raked boundary on the agenda, if they forbid any U-turn.
    /// `first` is the boundary's upper or left cell, and `side` is the way across it.
    #[inline]
    fn revisit_squares(&mut self, first: CellIndex, side: Side) {
        // One square has `first` as its top left cell. The other lies above that one, or to its
        // left.
        let towards_other = match side {
            Side::East | Side::West => Side::North,
            Side::North | Side::South => Side::West,
        };
        for top_left in [first, self.puzzle.step(first, towards_other)] {
            // A step through a wall leads off the table, or to the last column, where no square
            // begins. Either way nothing is found.
            if let Some(mouths) = self.puzzle.forbidden_mouths.get(top_left)
                && !mouths.is_empty()
            {
                self.agenda.squares.push(top_left);
            }
        }
    }
}
