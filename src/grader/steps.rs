//! The grader's solve as steps that a person can follow.

use crate::garden::{Cell, Pebble, Side};

/// One deduction: some boundaries that are decided together, and the reason for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The rule or the lookahead that makes the deduction.
    pub why: Why,
    /// Where the rule applies, or where the contradiction shows. For a U-turn this is the top left
    /// cell of its square, and for a ring it is the ripple stone.
    pub at: Cell,
    /// The boundaries that are decided. A step that tells only about the set-down has none.
    pub decided: Vec<Decision>,
}

impl Step {
    /// The cells that the step's sentence is about.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let at = self.at;
        let is_about_u_turn = match &self.why {
            Why::Rule(Reason::Parity) => return Vec::new(),
            Why::Rule(reason) => *reason == Reason::UTurn,
            Why::Lookahead(lookahead) => lookahead.contradiction == Contradiction::UTurn,
        };
        if is_about_u_turn {
            at.square().to_vec()
        } else {
            vec![at]
        }
    }
}

/// The kind of reasoning behind a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// A rule applies directly.
    Rule(Reason),
    /// The opposite was assumed, and led to a contradiction.
    Lookahead(Lookahead),
}

/// A boundary between two cells, and whether the walk crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The cell on one side of the boundary.
    pub cell: Cell,
    /// The side of that cell on which the boundary lies.
    pub side: Side,
    /// True if the walk crosses the boundary, and false if it is left bare.
    pub raked: bool,
}

/// The rule behind a deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Counting the dark and light cells of a checkerboard tells the colour of the set-down.
    Parity,
    /// Only one cell can be the set-down.
    OnlySetDown,
    /// A band or a block is raked along its length.
    Run,
    /// A groove gives all four sides of its cell.
    Groove,
    /// The walk runs straight through a pale pebble, and turns at a dark one.
    Pebble(Pebble),
    /// A cell has two raked sides, so its others are bare.
    Passed,
    /// The set-down has its one raked side, so its others are bare.
    SetDownReached,
    /// A cell has only one side that is not bare, so it is the set-down, and that side is raked.
    DeadEnd,
    /// A cell that cannot be the set-down has only two sides that are not bare, so both are raked.
    Corridor,
    /// The two ends of a piece of the walk lie side by side, and must not be joined.
    Loop,
    /// Two sides of a U-turn that the rake cannot make are raked, so the third is bare.
    UTurn,
    /// Exactly seven of the eight boundaries within a ripple stone's ring are raked.
    RingInside,
    /// The walk enters a ripple stone's ring at most once, and leaves it at most once.
    RingCrossing,
    /// The piece of the walk at the gate must not join the piece at the set-down while other sand
    /// is left.
    EarlyJoin,
}

/// An assumption that was refuted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookahead {
    /// What was assumed. The step decides the opposite.
    pub assumed: Decision,
    /// What the assumption leads to, up to the contradiction.
    pub consequences: Vec<Decision>,
    /// What goes wrong in the end.
    pub contradiction: Contradiction,
    /// Whether it took lookaheads of its own to get there.
    pub nested: bool,
}

/// A way in which what is known, or assumed, turns out to allow no raking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// The numbers of dark and light cells allow no walk over all the sand.
    Parity,
    /// No cell can be the set-down.
    NoSetDown,
    /// A clue or a rule needs a boundary to be the opposite of what it is.
    Clue,
    /// A cell has more than two raked sides, or the set-down has more than one.
    Crowded,
    /// A cell that cannot be the set-down has only one side that is not bare.
    DeadEnd,
    /// Some of the sand cannot be reached from the rest.
    CutOff,
    /// The raked boundaries close a loop.
    Loop,
    /// The walk makes a U-turn that the rake cannot.
    UTurn,
    /// The ring round a ripple stone cannot be raked in one piece.
    Ring,
}
