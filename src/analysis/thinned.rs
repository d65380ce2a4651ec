//! What removing a garden's spare clues does to it.

use super::solved::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Garden};
use crate::grader::{Grade, Grader};

/// A garden before and after its spare clues were removed.
pub struct Thinned {
    pub before: Draft,
    pub after: Garden,
    /// For a strict garden.
    pub grades: Option<Grades>,
}

pub struct Grades {
    pub before: Grade,
    pub after: Grade,
}

impl Thinned {
    pub fn of(solved: &Solved, cancel: &Cancel) -> Result<Self, Cancelled> {
        let after = solved.without_spare_clues(cancel)?;
        let mut grades = None;
        if let Some(before) = solved.grade(cancel)? {
            let after = Grader::new(&after).grade(cancel)?;
            grades = Some(Grades { before, after });
        }
        Ok(Self {
            before: solved.garden.draft().clone(),
            after,
            grades,
        })
    }
}
