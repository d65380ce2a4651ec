//! Typing in a cell of the table.

use super::{Column, Row};
use crate::project::{Entry, Project};

impl Row {
    /// The whole text of a cell that can be typed in. `None` for any other cell.
    pub fn text_to_edit(&self, column: Column) -> Option<String> {
        let entry = &self.entry;
        match column {
            // The game finds a day by its name.
            Column::Name if entry.id.day().is_none() => Some(entry.name.clone()),
            Column::Intro => Some(entry.intro.clone().unwrap_or_default()),
            Column::Hint => Some(self.hint.as_ref()?.text.clone()),
            Column::Notes => Some(entry.notes.clone()),
            _ => None,
        }
    }

    /// Puts what has been typed in the project. The row is as it was before the first key, so that
    /// typing the old words again leaves the garden as it was.
    pub fn write(&self, column: Column, typed: &str, project: &mut Project) {
        let old: &Entry = &self.entry;
        let is_as_it_was = self.text_to_edit(column).is_some_and(|text| text == typed);
        match column {
            Column::Name if typed.trim().is_empty() => project.rename(old.id, &old.name),
            Column::Name => project.rename(old.id, typed),
            Column::Intro if is_as_it_was => {
                project.edit(old.id, |entry| entry.intro.clone_from(&old.intro));
                // Changing the words took away any mark on them.
                project.edit(old.id, |entry| {
                    entry.written_for.intro.clone_from(&old.written_for.intro)
                });
            }
            Column::Intro => project.edit(old.id, |entry| {
                entry.intro = (!typed.is_empty()).then(|| typed.to_owned());
            }),
            Column::Hint if is_as_it_was => {
                project.edit(old.id, |entry| entry.hint.clone_from(&old.hint));
                // The rewording of a fact has such a mark too.
                let mark = old.written_for.reworded_fact.clone();
                project.edit(old.id, |entry| entry.written_for.reworded_fact = mark);
            }
            Column::Hint => {
                let hint = old.reworded_hint(typed.trim(), self.hint.as_ref());
                project.edit(old.id, |entry| entry.hint = hint);
            }
            Column::Notes => project.edit(old.id, |entry| typed.clone_into(&mut entry.notes)),
            _ => {}
        }
    }
}
