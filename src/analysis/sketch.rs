//! Drawing a walk by hand. Only stones and the walk itself are in the way, so that a walk which
//! breaks a finer rule can be drawn, and then judged.

use crate::garden::{Cell, Draft, Side, Walk};

impl Walk {
    /// The walk after a press in a cell. It is cut back to that cell if it passes through it, and is
    /// otherwise drawn on towards it. One that misses the gate starts again from there.
    #[must_use]
    pub(crate) fn pressed_at(&self, draft: &Draft, cell: Cell) -> Self {
        let gate = draft.gate().cell;
        if self[0] != gate {
            return Self::at(gate).drawn_to(draft, cell);
        }
        match self.iter().position(|&walked| walked == cell) {
            Some(index) => self.prefix(index + 1),
            None => self.drawn_to(draft, cell),
        }
    }

    /// The walk drawn on towards a cell, for as long as each step brings it nearer. Going back into
    /// the cell before its head takes that step back.
    #[must_use]
    pub(crate) fn drawn_to(&self, draft: &Draft, target: Cell) -> Self {
        if matches!(self[..], [.., before, _] if before == target) {
            return self.prefix(self.len() - 1);
        }
        let mut walk = self.clone();
        // Brushing against an older part of the walk must not send it off beside that part.
        if walk.contains(&target) || !draft.is_sand(target) {
            return walk;
        }
        loop {
            let head = walk.head();
            let leads_nearer = |&side: &Side| {
                let next = head.step(side);
                let is_free = draft.is_sand(next) && !walk.contains(&next);
                is_free && next.distance(target) < head.distance(target)
            };
            match Side::ALL.into_iter().find(leads_nearer) {
                Some(side) => walk.push(side),
                None => return walk,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    #[test]
    fn a_drag_draws_on_takes_a_step_back_and_stops_at_a_stone() {
        let garden = sample("..#.\n....\n....");
        let drag = |through: &[(i16, i16)]| {
            let start = Walk::at(garden.gate().cell);
            let drawn = through
                .iter()
                .fold(start, |walk, &to| walk.drawn_to(&garden, to.into()));
            drawn.moves()
        };
        assert_eq!(drag(&[(0, 0), (0, 3)]), "NNE");
        assert_eq!(drag(&[(0, 0), (1, 0), (1, 1)]), "NE");
        assert_eq!(drag(&[(0, 0), (0, 1), (1, 1), (2, 0)]), "NNES");
    }

    #[test]
    fn a_press_on_the_walk_cuts_it_back_and_one_left_behind_starts_again() {
        let garden = sample("...\n...\n...");
        let walk = Walk::from_moves(garden.gate().cell, "NNEE").unwrap();
        assert_eq!(walk.pressed_at(&garden, Cell::new(1, 0)).moves(), "N");
        let astray = Walk::from_moves(Cell::new(2, 2), "NN").unwrap();
        assert_eq!(astray.pressed_at(&garden, Cell::new(2, 1)).moves(), "E");
    }
}
