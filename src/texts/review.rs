//! What a designer who goes through the corrections one by one can do, and is told.

use std::collections::HashMap;

use super::column::Text;
use super::corrections::{Correction, Corrections, Owner};
use super::stamp::tidied;
use crate::poem::Field;
use crate::project::Project;
use crate::words::{counted, folded};

/// The words by which the built-in poems' credit owns up to being unreviewed.
const UNREVIEWED: &str = "no translator has reviewed";

impl Corrections {
    /// Takes a text of the designer's own in place of a cell's. It may have an
    /// [objection](Correction::objection).
    pub fn combine(&mut self, index: usize, typed: String, project: &Project) {
        let outdated = self.repeated_names(project);
        self.remarks.retain(|remark| !outdated.contains(remark));

        let cell = &mut self.cells[index];
        cell.new = cell.text.as_kept(&tidied(&typed));
        cell.combined = Some(typed);
        cell.is_taken = true;

        let repeated = self.repeated_names(project);
        self.remarks.extend(repeated);
    }

    /// Why those that are taken must not be applied yet.
    pub fn objection(&self) -> Option<String> {
        let mut taken = self.cells.iter().filter(|cell| cell.is_taken);
        taken.find_map(Correction::objection)
    }

    /// The subject of each clash in which the project keeps its own text.
    pub fn clashes_left(&self) -> Vec<String> {
        let cells = self.cells.iter();
        let left = cells.filter(|cell| cell.is_clash && !cell.is_taken);
        left.map(|cell| cell.subject.clone()).collect()
    }

    /// Adds one remark if translations are corrected whose credits go on calling them unreviewed.
    pub fn remark_on_credits(&mut self, project: &Project) {
        let mut new_credits = HashMap::new();
        for cell in &self.cells {
            if cell.text == Text::Poem(Field::TranslationCredit) {
                new_credits.insert(&cell.owner, cell.new.as_str());
            }
        }
        let mut unreviewed: usize = 0;
        for cell in &self.cells {
            if let Owner::Poem(id) = &cell.owner
                && cell.text == Text::Poem(Field::Translation)
                && !cell.new.is_empty()
                && let Some(poem) = project.poems.get(id)
            {
                let new_credit = new_credits.get(&cell.owner).copied();
                let credit = new_credit.unwrap_or(poem.get(Field::TranslationCredit));
                if folded(credit).contains(UNREVIEWED) {
                    unreviewed += 1;
                }
            }
        }
        if unreviewed > 0 {
            self.remarks.push(format!(
                "the credit of {} still says that {UNREVIEWED} it; if one now has, change the \
                 credit too",
                counted(unreviewed, "corrected translation")
            ));
        }
    }
}

impl Correction {
    /// Why the text that the designer has typed will not do.
    pub fn objection(&self) -> Option<String> {
        // A cell of the sheet was judged as it was read.
        self.combined.as_ref()?;
        let cause = if self.empties_a_needed_text() {
            "is empty, and the game needs it".to_owned()
        } else {
            self.fault()?
        };
        Some(format!("{} {cause}", self.subject))
    }
}
