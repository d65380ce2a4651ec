//! What some sheets would change in a project, cell by cell, and making those changes.

use std::collections::HashSet;

use super::column::Text;
use crate::analysis::{HintChoice, Spoken};
use crate::project::{Entry, GardenId, Project};
use crate::words::{counted, grouped};

/// What a row is of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Garden(GardenId),
    Poem(String),
}

/// One cell that differs from the project's text.
#[derive(Clone, Debug)]
pub struct Correction {
    /// Such as `the intro of “Mist”`.
    pub subject: String,
    /// The project's text.
    pub now: String,
    /// The sheet's, or what the designer has made of the two.
    pub new: String,
    /// Just as it was typed, if the designer is combining the two.
    pub combined: Option<String>,
    /// Whether the project's text too has changed since the sheet was written.
    pub is_clash: bool,
    /// Whether it is to be made. A clash is not, until the designer says so.
    pub is_taken: bool,
    pub(super) owner: Owner,
    pub(super) text: Text,
    /// For a hint: as it is given now.
    pub(super) spoken: Option<Spoken>,
    /// The garden's rules when the sheet was written, if they are not its rules now.
    pub(super) old_rules: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Corrections {
    /// In the order of the sheets.
    pub cells: Vec<Correction>,
    /// A line for each row whose id the project does not have.
    pub unknown: Vec<String>,
    /// What else the designer should know.
    pub remarks: Vec<String>,
    /// How many rows were of something that the project has.
    pub(super) rows: usize,
}

impl Corrections {
    pub fn clashes(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_clash).count()
    }

    /// Puts first each row that has a clash, with its other cells, which may depend on that choice.
    pub fn put_clashes_first(&mut self) {
        let clashes = self.cells.iter().filter(|cell| cell.is_clash);
        let rows: HashSet<Owner> = clashes.map(|cell| cell.owner.clone()).collect();
        self.cells.sort_by_key(|cell| !rows.contains(&cell.owner));
    }

    pub fn taken(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_taken).count()
    }

    /// Such as `3 cells changed, of 148 rows`.
    pub fn summary(&self) -> String {
        let mut words = format!("{} changed", counted(self.taken(), "cell"));
        let left = self.cells.len() - self.taken();
        if left > 0 {
            words += &format!(" and {} not taken", grouped(left as u128));
        }
        format!("{words}, of {}", counted(self.rows, "row"))
    }

    /// Makes those that are taken, in the project that they were compared with.
    pub fn apply(&self, project: &mut Project) {
        for cell in self.cells.iter().filter(|cell| cell.is_taken) {
            // Combining may end in the project's own text, which must not be flagged for review.
            if cell.new == cell.now {
                continue;
            }
            match (&cell.owner, cell.text) {
                (Owner::Garden(id), _) => {
                    project.edit(*id, |entry| cell.write(entry));
                    // An edit clears the mark of a text that it changes, so the mark is another.
                    project.edit(*id, |entry| cell.mark(entry));
                }
                (Owner::Poem(id), Text::Poem(field)) => {
                    if let Some(mut poem) = project.poems.get(id).map(|it| it.as_ref().clone()) {
                        poem.set(field, &cell.new);
                        project.put_poem(poem);
                    }
                }
                (Owner::Poem(_), _) => {}
            }
        }
    }
}

impl Correction {
    fn write(&self, entry: &mut Entry) {
        match self.text {
            Text::Name => entry.name.clone_from(&self.new),
            Text::Intro => entry.intro = (!self.new.is_empty()).then(|| self.new.clone()),
            Text::Hint => entry.hint = entry.reworded_hint(&self.new, self.spoken.as_ref()),
            Text::Poem(_) => {}
        }
    }

    /// Flags words that were written for rules which the garden has lost since.
    fn mark(&self, entry: &mut Entry) {
        let Some(rules) = self.old_rules.clone() else {
            return;
        };
        match (self.text, &mut entry.hint) {
            (Text::Intro, _) => entry.written_for.intro = Some(rules),
            (Text::Hint, HintChoice::Own { written_for, .. }) => *written_for = rules,
            (Text::Hint, HintChoice::Fact { words: Some(_), .. }) => {
                entry.written_for.reworded_fact = Some(rules);
            }
            _ => {}
        }
    }
}
