//! A person's own pencil marks, and where the grader's rules would go on from them.

use std::collections::BTreeMap;

use super::trace::Recorder;
use super::{Decision, Grader, Reason, Step, Why};
use crate::garden::{Cell, Draft, Side, Size, Transform, Walk};

/// The boundaries that someone has marked as raked or as bare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PencilMarks {
    /// Whether each is raked. A boundary is listed under its upper or its left cell.
    marks: BTreeMap<(Cell, Side), bool>,
}

fn key(cell: Cell, side: Side) -> (Cell, Side) {
    match side {
        Side::East | Side::South => (cell, side),
        Side::North | Side::West => (cell.step(side), side.opposite()),
    }
}

impl PencilMarks {
    /// Whether a boundary is marked as raked. `None` if it has no mark.
    pub fn get(&self, cell: Cell, side: Side) -> Option<bool> {
        self.marks.get(&key(cell, side)).copied()
    }

    /// Marks a boundary, or rubs its mark out with `None`.
    pub fn set(&mut self, cell: Cell, side: Side, raked: Option<bool>) {
        match raked {
            Some(raked) => self.marks.insert(key(cell, side), raked),
            None => self.marks.remove(&key(cell, side)),
        };
    }

    /// The same marks after a board of this size is transformed.
    #[must_use]
    pub fn carried(&self, size: Size, transform: Transform) -> Self {
        let mut carried = Self::default();
        for (&(cell, side), &raked) in &self.marks {
            carried.set(
                transform.cell(size, cell),
                transform.side(side),
                Some(raked),
            );
        }
        carried
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The marks that lie between two cells of this garden's sand.
    pub fn on(&self, draft: &Draft) -> Vec<Decision> {
        let marks = self.marks.iter();
        marks
            .filter(|&(&(cell, side), _)| draft.is_sand(cell) && draft.is_sand(cell.step(side)))
            .map(|(&(cell, side), &raked)| Decision { cell, side, raked })
            .collect()
    }
}

/// How a solve by hand stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The whole line is drawn.
    Solved,
    /// These marks are false of the raking.
    Mistaken(Vec<Decision>),
    /// The rules decide more from here, and this is the first thing.
    Open(Step),
    /// Only lookahead can go on. These cells still have a side in doubt.
    Stalled(Vec<Cell>),
}

impl Grader<'_> {
    /// Holds some marks against the only raking of a strict garden, and against the rules.
    pub(crate) fn outlook(&self, marks: &PencilMarks, raking: &Walk) -> Outlook {
        let mut answer = PencilMarks::default();
        for (&cell, side) in raking.iter().zip(raking.steps()) {
            answer.set(cell, side, Some(true));
        }
        let made = marks.on(self.garden);
        let is_false = |mark: &Decision| mark.raked != answer.get(mark.cell, mark.side).is_some();
        let mistakes: Vec<Decision> = made.iter().copied().filter(is_false).collect();
        if !mistakes.is_empty() {
            return Outlook::Mistaken(mistakes);
        }
        if made.iter().filter(|mark| mark.raked).count() == raking.len() - 1 {
            return Outlook::Solved;
        }
        self.go_on_from(marks, &made)
    }

    /// The marks with all that the rules decide from them, up to where they stall. If a mark is
    /// false, nothing is added.
    pub(crate) fn pencil_on(&self, mut marks: PencilMarks, raking: &Walk) -> PencilMarks {
        while let Outlook::Open(step) = self.outlook(&marks, raking) {
            for Decision { cell, side, raked } in step.decided {
                marks.set(cell, side, Some(raked));
            }
        }
        marks
    }

    /// The marks must all be true.
    fn go_on_from(&self, marks: &PencilMarks, made: &[Decision]) -> Outlook {
        let mut recorder = Recorder::new(&self.puzzle);
        let mut rules = self.all_rules();
        let Ok(mut knowledge) = rules.start(self.garden, &mut recorder) else {
            return Outlook::Stalled(Vec::new());
        };
        for mark in made {
            let boundary = self.puzzle.boundary(mark.cell, mark.side);
            // A true mark leads to no contradiction.
            _ = rules.assume(&mut knowledge, boundary, mark.raked, &mut recorder);
        }

        let is_unmarked = |decision: &Decision| marks.get(decision.cell, decision.side).is_none();
        for mut step in recorder.into_steps() {
            step.decided.retain(is_unmarked);
            if !step.decided.is_empty() && !goes_without_saying(&step) {
                return Outlook::Open(step);
            }
        }
        let in_doubt = self
            .puzzle
            .boundaries
            .iter()
            .filter(|&&one| knowledge.is_unknown(one));
        let mut cells: Vec<Cell> = in_doubt
            .flat_map(|&boundary| [boundary.cell, self.puzzle.across(boundary)])
            .map(|index| self.puzzle.cell(index))
            .collect();
        cells.sort();
        cells.dedup();
        Outlook::Stalled(cells)
    }
}

/// Nobody with a pencil crosses out the spare sides of a cell that the line has been through.
fn goes_without_saying(step: &Step) -> bool {
    let draws_no_line = step.decided.iter().all(|decision| !decision.raked);
    let is_cell_done = matches!(
        step.why,
        Why::Rule(Reason::Passed | Reason::SetDownReached | Reason::Groove)
    );
    draws_no_line && is_cell_done
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Garden, read_text};

    /// The example at the top of `mod.rs`, which takes one lookahead.
    fn example() -> (Garden, Walk) {
        let typed = read_text("....\n....\n....\ngate: 2,2 S\npebbles: 1,2 pale").unwrap();
        let garden = typed[0].draft.validate().unwrap();
        let raking = Walk::from_moves(garden.gate().cell, "ENWWSWNNEEE").unwrap();
        (garden, raking)
    }

    /// Marks all that the rules decide, and returns how the solve then stands.
    fn follow_the_rules(garden: &Garden, raking: &Walk, marks: &mut PencilMarks) -> Outlook {
        let grader = Grader::new(garden);
        *marks = grader.pencil_on(marks.clone(), raking);
        grader.outlook(marks, raking)
    }

    #[test]
    fn a_solve_stalls_where_the_grader_looks_ahead_and_one_good_guess_finishes_it() {
        let (garden, raking) = example();
        let mut marks = PencilMarks::default();
        let Outlook::Stalled(cells) = follow_the_rules(&garden, &raking, &mut marks) else {
            panic!("the rules alone solved it");
        };
        assert!(cells.contains(&Cell::new(0, 1)) && !cells.contains(&Cell::new(0, 0)));

        marks.set(Cell::new(0, 2), Side::West, Some(true));
        assert_eq!(
            follow_the_rules(&garden, &raking, &mut marks),
            Outlook::Solved
        );
    }

    #[test]
    fn a_false_mark_is_pointed_out_from_either_side_of_its_boundary() {
        let (garden, raking) = example();
        let mut marks = PencilMarks::default();
        marks.set(Cell::new(1, 0), Side::North, Some(false));
        marks.set(Cell::new(2, 2), Side::East, Some(true));
        let false_mark = Decision {
            cell: Cell::new(0, 0),
            side: Side::South,
            raked: false,
        };
        let outlook = Grader::new(&garden).outlook(&marks, &raking);
        assert_eq!(outlook, Outlook::Mistaken(vec![false_mark]));
    }
}
