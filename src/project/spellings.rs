//! Recognising a garden's name after an editor or a chat has retyped it.
//!
//! They curl apostrophes, swap spaces for no-break ones, and part accents from their letters. The
//! name looks the same, so a designer would not know why it had become a second garden's.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::Project;

/// The names of a project's gardens.
pub struct Spellings<'a> {
    exact: HashSet<&'a str>,
    by_look: HashMap<String, &'a str>,
}

impl<'a> Spellings<'a> {
    pub fn of(project: &'a Project) -> Self {
        let names = || project.gardens.values().map(|entry| entry.name.as_str());
        Self {
            exact: names().collect(),
            by_look: names().map(|name| (look(name), name)).collect(),
        }
    }

    /// A name as the project spells it, or as it is if no garden has it.
    pub fn ours(&self, name: &str) -> String {
        if self.exact.contains(name) {
            return name.to_owned();
        }
        let known = self.by_look.get(&look(name)).copied();
        known.unwrap_or(name).to_owned()
    }
}

/// The same for two names that differ only in how they were typed.
fn look(name: &str) -> String {
    let composed: String = name.nfkc().collect();
    let straight = composed.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    straight.split_whitespace().collect::<Vec<_>>().join(" ")
}
