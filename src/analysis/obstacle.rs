//! The reasons why a walk cannot be finished that anyone can see, with no search.

use crate::garden::{Cell, Garden, Walk};

pub(super) enum Obstacle {
    /// The walk cannot reach this sand.
    CutOff(Vec<Cell>),
    /// These cells, all of one colour, outnumber the others by two or more.
    TooManyOfOneColour(Vec<Cell>),
    /// One colour has a cell more, and the gate is on the other.
    GateOfWrongColour,
    /// The walk has to end in this cell, but its last step lands on the other colour.
    EndOfWrongColour(Cell),
    /// The walk has to end in all of `ends`, which are the dead ends and perhaps the fixed end.
    SeveralDeadEnds { dead_ends: usize, ends: Vec<Cell> },
    /// The one dead end, and the other cell that is fixed as the end.
    DeadEndAndFixedEnd(Vec<Cell>),
}

impl Obstacle {
    /// The plainest obstacle to finishing a walk. It may be stuck even if there is none.
    pub fn find(garden: &Garden, walk: &Walk) -> Option<Self> {
        let lost = cut_off(garden, walk);
        if !lost.is_empty() {
            return Some(Self::CutOff(lost));
        }
        match garden.colours().set_down_is_dark() {
            Some(ends_dark) => Self::of_ends(garden, walk, ends_dark),
            None => Some(Self::of_colours(garden)),
        }
    }

    /// What is wrong with a colour count that fails.
    fn of_colours(garden: &Garden) -> Self {
        let colours = garden.colours();
        if colours.dark.abs_diff(colours.light) <= 1 {
            return Self::GateOfWrongColour;
        }
        let more_are_dark = colours.dark > colours.light;
        let surplus = garden.sand().filter(|cell| cell.is_dark() == more_are_dark);
        Self::TooManyOfOneColour(surplus.collect())
    }

    /// What is wrong with the cells in which the walk is bound to end.
    fn of_ends(garden: &Garden, walk: &Walk, ends_dark: bool) -> Option<Self> {
        let mut ends = dead_ends(garden, walk);
        let dead_ends = ends.len();
        if let Some(fixed) = garden.end()
            && !ends.contains(&fixed.cell)
        {
            ends.push(fixed.cell);
        }
        if dead_ends > 1 {
            return Some(Self::SeveralDeadEnds { dead_ends, ends });
        }
        match ends[..] {
            [_, _] => Some(Self::DeadEndAndFixedEnd(ends)),
            [end] if end.is_dark() != ends_dark => Some(Self::EndOfWrongColour(end)),
            _ => None,
        }
    }
}

/// The unraked cells that have only one way in.
pub(super) fn dead_ends(garden: &Garden, walk: &Walk) -> Vec<Cell> {
    let is_way_in = |cell: &Cell| *cell == walk.head() || !walk.contains(cell);
    garden
        .sand()
        .filter(|cell| !walk.contains(cell))
        .filter(|&cell| garden.sand_beside(cell).filter(is_way_in).count() == 1)
        .collect()
}

/// The sand that a walk can no longer reach.
pub fn cut_off(garden: &Garden, walk: &Walk) -> Vec<Cell> {
    let reached = garden.distances(walk.head(), |cell| !walk.contains(&cell));
    garden
        .sand()
        .filter(|cell| !walk.contains(cell) && !reached.contains_key(cell))
        .collect()
}
