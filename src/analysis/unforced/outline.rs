//! The pieces of a walk that lie on one side of a cut, with only their cells near the cut.

use std::collections::HashMap;

use crate::garden::{Cell, Shape};

/// A cell of a piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stop {
    cell: Cell,
    /// The sides by which the walk leaves the piece here. Only a piece's ends have any.
    loose: Shape,
}

/// Some pieces of a walk. Each lists its cells in the order walked, or the reverse: which way the
/// walk runs is not known until all the pieces are joined.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    pieces: Vec<Vec<Stop>>,
}

impl Outline {
    /// The outline with one more cell, which joins the pieces that its shape leads to.
    pub fn with(&self, cell: Cell, shape: Shape) -> Self {
        let mut outline = self.clone();
        outline.add(vec![Stop { cell, loose: shape }]);
        outline
    }

    /// The outline with only some of its cells, which must include every loose end. It is put in a
    /// standard form, so that equal outlines compare as equal.
    pub fn keeping(mut self, is_kept: impl Fn(Cell) -> bool) -> Self {
        for piece in &mut self.pieces {
            piece.retain(|stop| is_kept(stop.cell));
            if piece.first() > piece.last() {
                piece.reverse();
            }
        }
        self.pieces.retain(|piece| !piece.is_empty());
        self.pieces.sort();
        self
    }

    /// The cells of this outline and of the one that completes it, in the order walked.
    pub fn order_with(mut self, rest: &Self, gate: Cell) -> Vec<Cell> {
        for piece in &rest.pieces {
            self.add(piece.clone());
        }
        let mut order: Vec<Cell> = self.pieces.concat().iter().map(|stop| stop.cell).collect();
        if order.first() != Some(&gate) {
            order.reverse();
        }
        order
    }

    fn add(&mut self, mut piece: Vec<Stop>) {
        // Each end in turn is made the last, and joined to whatever it leads to.
        for _ in 0..2 {
            self.extend(&mut piece);
            piece.reverse();
        }
        self.pieces.push(piece);
    }

    /// Takes out the piece that the last cell of this one leads to, if there is one, and appends it.
    fn extend(&mut self, piece: &mut Vec<Stop>) {
        while let Some(end) = piece.last_mut()
            && let Some(mut next) = self.take_beyond(end)
        {
            piece.append(&mut next);
        }
    }

    /// Takes out a piece that an end leads to, turned to begin there. Neither end is loose on that
    /// side any more.
    fn take_beyond(&mut self, end: &mut Stop) -> Option<Vec<Stop>> {
        for side in end.loose.sides() {
            let beyond = end.cell.step(side);
            let holds = |piece: &Vec<Stop>| piece.iter().any(|stop| stop.cell == beyond);
            let Some(index) = self.pieces.iter().position(holds) else {
                continue;
            };
            let mut next = self.pieces.swap_remove(index);
            if next[0].cell != beyond {
                next.reverse();
            }
            end.loose = end.loose.without(side);
            next[0].loose = next[0].loose.without(side.opposite());
            return Some(next);
        }
        None
    }
}

/// Distinct outlines, numbered from 0.
#[derive(Default)]
pub(super) struct Outlines {
    list: Vec<Outline>,
    numbers: HashMap<Outline, usize>,
}

impl Outlines {
    /// The number of an outline. One that has not been seen gets the next.
    pub fn number(&mut self, outline: Outline) -> usize {
        *self.numbers.entry(outline).or_insert_with_key(|outline| {
            self.list.push(outline.clone());
            self.list.len() - 1
        })
    }

    pub fn get(&self, number: usize) -> &Outline {
        &self.list[number]
    }
}
