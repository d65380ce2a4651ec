//! The rakings that were still open after each step of a walk.

use crate::analysis::{Remaining, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Walk};

/// A cell of the walk, with the rakings that begin with the walk up to there.
#[derive(Clone)]
pub struct Prospect {
    cell: Cell,
    pub remaining: Remaining,
}

/// A [`Prospect`] for each step of a walk. Step 0 is the monk standing in the gate.
#[derive(Clone, Default)]
pub struct Prospects(Vec<Prospect>);

impl Prospects {
    /// Brings these up to date with another walk in the same garden. Only the steps from where the
    /// two walks part are counted again.
    pub fn follow(
        &mut self,
        walk: &Walk,
        solved: &Solved,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let side_by_side = self.0.iter().zip(walk.iter());
        let shared = side_by_side
            .take_while(|(known, cell)| known.cell == **cell)
            .count();
        self.0.truncate(shared);
        for (step, &cell) in walk.iter().enumerate().skip(shared) {
            cancel.check()?;
            let remaining = solved.remaining(&walk.prefix(step + 1));
            self.0.push(Prospect { cell, remaining });
        }
        Ok(())
    }

    pub fn steps(&self) -> &[Prospect] {
        &self.0
    }

    /// The step after which par could not be reached.
    pub fn par_lost_at(&self) -> Option<usize> {
        self.0.iter().position(|step| step.remaining.at_par == 0)
    }

    /// The step after which the walk could not be finished.
    pub fn doomed_at(&self) -> Option<usize> {
        self.0.iter().position(|step| step.remaining.rakings == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::Draft;

    fn follow(prospects: &mut Prospects, moves: &str) {
        let cancel = Cancel::default();
        let garden = Draft::from_rows(&["...", "...", "..."])
            .unwrap()
            .validate()
            .unwrap();
        let solved = Solved::new(&garden, &cancel).unwrap();
        let walk = Walk::from_moves(garden.gate().cell, moves).unwrap();
        prospects.follow(&walk, &solved, &cancel).unwrap();
    }

    #[test]
    fn they_name_the_steps_that_lost_par_and_the_last_raking() {
        let mut prospects = Prospects::default();
        follow(&mut prospects, "NEE");
        assert_eq!(prospects.steps()[0].remaining.rakings, 8);
        assert_eq!(prospects.par_lost_at(), Some(2));
        assert_eq!(prospects.doomed_at(), Some(3));
    }

    #[test]
    fn they_forget_the_steps_that_were_taken_back() {
        let mut prospects = Prospects::default();
        follow(&mut prospects, "NEE");
        follow(&mut prospects, "NN");
        assert_eq!(prospects.steps().len(), 3);
        assert_eq!(prospects.par_lost_at(), None);
    }
}
