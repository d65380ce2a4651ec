//! Recognising a garden's name after an editor or a chat has retyped it.
//!
//! They curl apostrophes, swap spaces for no-break ones, and part accents from their letters. The
//! name looks the same, so a designer would not know why it had become a second garden's.
//! The names of slices and studies are typed by hand, and are matched more loosely still.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::Project;
use crate::words::{excerpt, folded, listed, on_one_line};

/// The most names that are offered in place of one that was not found.
const MOST_LISTED: usize = 12;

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
    on_one_line(&straight)
}

/// The index of the name that was typed. Case, accents and spacing make no difference, unless one is
/// spelt exactly so. Fails with the names that there are, in words.
pub(super) fn find_name(names: &[&str], typed: &str) -> Result<usize, String> {
    let loosely = |name: &str| folded(&on_one_line(name));
    let wanted = loosely(typed);
    let exact = names.iter().position(|&name| name == typed);
    let loose = names.iter().position(|&name| loosely(name) == wanted);
    if let Some(index) = exact.or(loose) {
        return Ok(index);
    }
    if names.is_empty() {
        return Err("none".to_owned());
    }
    let quoted: Vec<String> = names
        .iter()
        .map(|&name| format!("\"{}\"", excerpt(name)))
        .collect();
    Err(listed(&quoted, MOST_LISTED))
}
