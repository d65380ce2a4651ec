//! Solves a garden as a person would, and grades it by the reasoning that it took.
//!
//! The technique is **constraint propagation** with **lookahead**, which SAT solvers call failed
//! literal probing. The grader never guesses: it decides a thing only when the alternative is
//! impossible. So it can solve only a garden that has exactly one *raking*, which is a walk from
//! the gate over all the sand. The cell where that walk ends is the *set-down*.
//!
//! # What is decided
//!
//! A *boundary* is the side that two cells of sand share. It is *raked* if the walk crosses it and
//! *bare* if not. At first every boundary is *unknown*, and the garden is solved when none is.
//!
//! What is known of a cell's four sides fits in one byte. A side with neither of its bits set is
//! unknown. Each boundary is stored twice, once in the cell on either side of it.
//!
//! ```text
//!   a cell               its byte
//!
//!                        bare       raked
//!   ---o ?               W S E N    W S E N
//!      ?                 0 0 0 1    1 0 0 0
//! ```
//!
//! This cell's west side is raked, its north side is bare, and the other two are unknown.
//!
//! Walls and stones begin as bare sides, and the gate's opening as a raked one. So every cell must
//! end up with two raked sides, except the set-down, which has one. Two more tables spare the rules
//! any searching: one of the *fragments*, which are the pieces of the walk found so far, and one of
//! the *fences* that bare sides make. `knowledge.rs` draws them.
//!
//! # How it is decided
//!
//! A *rule* looks at a cell or a few cells, and either decides some boundaries or finds a
//! *contradiction*. Each decision makes the rules look again at the cells beside it, until nothing
//! changes. If boundaries are still unknown then, a *lookahead* assumes one of them, on a copy, and
//! follows the rules from there. If that ends in a contradiction, the opposite is true.
//!
//! The grade's *tier* says how much of this was needed:
//!
//! | Tier | Solved by |
//! | --- | --- |
//! | 1 | the *local* rules: clues, each cell's two sides, dead ends, loops, U-turns and rings |
//! | 2 | the *global* rules too: the colour count, connected sand, and not ending the walk early |
//! | 3 | lookahead |
//! | 4 | lookahead within lookahead |
//! | 5 | none of these |
//!
//! # An example
//!
//! This garden has one clue, a pale pebble `P`, through which the walk must run straight. A line is
//! a raked boundary, a gap is a bare one, and `?` is unknown. `x` is the set-down. Cells are
//! written `row,column`, from `0,0` at the top left. `tests.rs` follows the same steps.
//!
//! ```text
//!   1. by the rules       2. an assumption      3. the raking
//!
//!   o---o ? o ? o         o---o   o---o         o---o---o---x
//!   |   ?   ?   ?         |   |   |   ?         |
//!   o   o ? P ? o         o   o   P   o         o   o---P---o
//!   |   ?   ?   ?         |   |   |   ?         |   |       |
//!   o---o ? o ? o         o---o ? o ? o         o---o   o---o
//!           |                     |                     |
//!          gate                  gate                  gate
//! ```
//!
//! 1. Colour the cells like a checkerboard, with 0,0 dark. The gate cell is then dark too, so a
//!    walk of twelve cells ends on a light one. The corners 0,0 and 2,0 are dark, so the walk
//!    passes through them, by the only two sides that they have. That gives 1,0 its two raked
//!    sides, so its east side is bare. No rule decides any more. The byte drawn above is that of
//!    0,1 at this point.
//! 2. Assuming that the east side of 0,1 is raked happens to finish the garden. That is a guess and
//!    not a deduction, so the grader ignores it, and assumes that the side is bare. The dark cell
//!    0,2 is left with two sides, and uses both. The walk then runs straight down through the
//!    pebble. That leaves the dark cell 1,1 with two sides, and using both closes a loop.
//! 3. So the east side of 0,1 is raked, and from there the rules decide the rest.
//!
//! It took one lookahead, so the grade is tier 3 with one step.
//!
//! | Files | Job |
//! | --- | --- |
//! | `grade.rs` | the grade |
//! | `cells.rs`, `sides.rs` | cells, boundaries and sets of sides, as small numbers |
//! | `puzzle.rs` | the facts of a garden that never change while it is solved |
//! | `knowledge.rs` | what has been decided so far |
//! | `rules/` | the rules, and the order in which they are applied |
//! | `lookahead.rs` | trying assumptions |
//! | `trace.rs`, `steps.rs`, `sentences.rs` | recording a solve as steps, and wording them |
//! | `pencil.rs`, `onward.rs` | going on from a person's own marks, or from a walk |

mod cells;
mod grade;
mod knowledge;
mod lookahead;
mod onward;
mod pencil;
mod puzzle;
mod rules;
mod sentences;
mod sides;
mod steps;
#[cfg(test)]
mod tests;
mod trace;

use cells::{Boundary, CellIndex, PerCell};
pub use grade::Grade;
use knowledge::Knowledge;
use lookahead::{Halt, Passes};
pub(crate) use pencil::{Outlook, PencilMarks};
use puzzle::Puzzle;
use rules::{RuleSet, Rules};
use sides::KnownSides;
pub use steps::{Contradiction, Decision, Lookahead, Reason, Step, Why};
use trace::{Recorder, Trace, Untraced};

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Side, Walk};

/// Grades one garden, and explains the grade.
pub struct Grader<'a> {
    garden: &'a Garden,
    puzzle: Puzzle,
    /// The sides of each cell in a raking, if the caller gave one. Otherwise they are all unknown.
    truth: PerCell<KnownSides>,
}

impl<'a> Grader<'a> {
    /// Prepares to grade a garden. No solving is done yet.
    pub fn new(garden: &'a Garden) -> Self {
        Self {
            garden,
            puzzle: Puzzle::new(garden),
            truth: PerCell::filled(KnownSides::NONE),
        }
    }

    /// A grader that is told one of the garden's rakings, to save time. It skips the assumptions
    /// that are true of the raking, since they cannot be refuted. The grade is the same.
    pub(crate) fn knowing(garden: &'a Garden, raking: &Walk) -> Self {
        let mut grader = Self::new(garden);
        for (cell, shape) in raking.shapes(garden.gate()) {
            if garden.is_sand(cell) {
                grader.truth[CellIndex::of(cell, garden.size())] = KnownSides::exactly(shape);
            }
        }
        grader
    }

    /// The garden's grade. A garden without exactly one raking is [`Grade::UNSOLVED`].
    pub fn grade(&self, cancel: &Cancel) -> Result<Grade, Cancelled> {
        let grade = self.grade_within(Grade::UNSOLVED, cancel)?;
        Ok(grade.unwrap_or(Grade::UNSOLVED))
    }

    /// The grade, or `None` if it is harder than `bound`. Work stops as soon as that is clear.
    pub(crate) fn grade_within(
        &self,
        bound: Grade,
        cancel: &Cancel,
    ) -> Result<Option<Grade>, Cancelled> {
        let grade = if self.solves_locally(&mut Untraced) {
            Grade::BY_LOCAL_RULES
        } else {
            self.solve(bound, cancel, &mut Untraced)?
        };
        if grade <= bound {
            Ok(Some(grade))
        } else {
            Ok(None)
        }
    }

    /// The grade, and the steps that earn it.
    ///
    /// The steps of a garden in tier 4 include plain lookaheads, but only the nested ones count
    /// towards [`Grade::trials`].
    pub fn explain(&self, cancel: &Cancel) -> Result<(Grade, Vec<Step>), Cancelled> {
        let mut recorder = Recorder::new(&self.puzzle);
        if self.solves_locally(&mut recorder) {
            return Ok((Grade::BY_LOCAL_RULES, recorder.into_steps()));
        }

        // The solve starts again with all the rules, and so does its record.
        let mut recorder = Recorder::new(&self.puzzle);
        let grade = self.solve(Grade::UNSOLVED, cancel, &mut recorder)?;
        Ok((grade, recorder.into_steps()))
    }

    /// How many boundaries the local and global rules decide without lookahead. If they find a
    /// contradiction, this is 0.
    pub(crate) fn decided_by_rules(&self) -> usize {
        let mut rules = self.all_rules();
        match rules.start(self.garden, &mut Untraced) {
            Ok(knowledge) => self.puzzle.boundaries.len() - knowledge.unknown_boundaries(),
            Err(_) => 0,
        }
    }

    /// Whether the local and global rules alone show that the garden has no raking.
    pub(crate) fn is_refuted(&self) -> bool {
        // The rules take it that the walk does not end in the gate cell, as it does in one cell.
        if self.puzzle.sand.len() == 1 {
            return false;
        }
        let mut rules = self.all_rules();
        rules.start(self.garden, &mut Untraced).is_err()
    }

    /// Whether the local and global rules see nothing wrong with this first move.
    pub(crate) fn allows_first_move(&self, side: Side) -> bool {
        if !self.garden.is_sand(self.garden.gate().cell.step(side)) {
            return false;
        }
        let mut rules = self.all_rules();
        let Ok(mut knowledge) = rules.start(self.garden, &mut Untraced) else {
            return false;
        };
        let first_move = Boundary::new(self.puzzle.gate, side);
        let outcome = rules.assume(&mut knowledge, first_move, true, &mut Untraced);
        outcome.is_ok()
    }

    /// The local and the global rules, ready to start.
    fn all_rules(&self) -> Rules<'_> {
        Rules::new(&self.puzzle, RuleSet::LocalAndGlobal)
    }

    /// Whether the local rules alone solve the garden.
    fn solves_locally(&self, trace: &mut impl Trace) -> bool {
        // The rules take it that the walk does not end in the gate cell, which is false only here.
        if self.puzzle.sand.len() == 1 {
            return true;
        }
        let mut rules = Rules::new(&self.puzzle, RuleSet::Local);
        let outcome = rules.start(self.garden, trace);
        outcome.is_ok_and(|knowledge| knowledge.is_complete())
    }

    /// Solves the garden with all the rules, and then with lookahead if they are not enough. Gives
    /// up, with [`Grade::UNSOLVED`], on any lookahead that would make it harder than `bound`.
    fn solve(
        &self,
        bound: Grade,
        cancel: &Cancel,
        trace: &mut impl Trace,
    ) -> Result<Grade, Cancelled> {
        let mut rules = self.all_rules();
        let Ok(mut knowledge) = rules.start(self.garden, trace) else {
            return Ok(Grade::UNSOLVED);
        };
        if knowledge.is_complete() {
            return Ok(Grade::BY_GLOBAL_RULES);
        }
        self.look_ahead(&mut rules, &mut knowledge, bound, cancel, trace)
    }

    /// Goes on from where the rules stall: by plain lookahead, and by nested if that stalls too.
    fn look_ahead(
        &self,
        rules: &mut Rules<'_>,
        knowledge: &mut Knowledge,
        bound: Grade,
        cancel: &Cancel,
        trace: &mut impl Trace,
    ) -> Result<Grade, Cancelled> {
        let last_tier = bound.tier.min(Grade::NESTED_TIER);
        for tier in Grade::LOOKAHEAD_TIER..=last_tier {
            // Any grade in a lower tier is within the bound, however many steps it takes.
            let most_steps = match bound.trials {
                Some(trials) if tier == bound.tier => trials,
                _ => u32::MAX,
            };
            let passes = Passes {
                nested: tier == Grade::NESTED_TIER,
                truth: &self.truth,
                most_steps,
                cancel,
            };
            let steps = match passes.run(rules, knowledge, trace) {
                Ok(steps) => steps,
                Err(Halt::Cancelled) => return Err(Cancelled),
                Err(Halt::Clash(_) | Halt::TooManySteps) => break,
            };
            if knowledge.is_complete() {
                return Ok(Grade {
                    tier,
                    trials: Some(steps),
                });
            }
        }
        Ok(Grade::UNSOLVED)
    }
}
