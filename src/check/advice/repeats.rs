//! What a player would meet twice: an answer, or a hint.

use std::collections::HashMap;

use super::Measured;
use crate::check::findings::Findings;
use crate::check::likeness::are_meant_alike;
use crate::check::problem::Code;
use crate::garden::Figure;
use crate::words::{excerpt, folded, on_one_line};

/// Finds gardens whose answer is an earlier garden's: turned, mirrored or walked backwards.
pub(super) fn answers(campaign: &[Measured<'_>], found: &mut Findings<'_>) {
    let mut earlier: HashMap<Figure, Vec<&Measured<'_>>> = HashMap::new();
    for garden in campaign {
        let entry = garden.entry;
        let Ok(valid) = entry.draft.validate() else {
            continue;
        };
        let Some(answer) = entry.intended(&valid, &garden.assessment) else {
            continue;
        };
        let same = earlier.entry(answer.figure()).or_default();
        // Gardens that are alike have a warning of their own.
        let twin = same.iter().find(|other| {
            !are_meant_alike(other.entry, entry)
                && other.entry.draft.likeness() != entry.draft.likeness()
        });
        if let Some(twin) = twin {
            let name = excerpt(&twin.entry.name);
            let message =
                format!("it has the same answer as “{name}”, turned, mirrored or reversed");
            found.among(entry, &[twin.entry], Code::SameAnswer, message);
        }
        same.push(garden);
    }
}

/// Finds gardens on a main path whose hint has the words of the one before.
pub(super) fn hints(path: &[Measured<'_>], found: &mut Findings<'_>) {
    let words = |garden: &Measured<'_>| Some(folded(&on_one_line(garden.hint.as_deref()?)));
    for [before, garden] in path.array_windows() {
        let is_the_same = words(garden).is_some() && words(garden) == words(before);
        if is_the_same && !are_meant_alike(before.entry, garden.entry) {
            let name = excerpt(&before.entry.name);
            let message = format!("it has the same hint as “{name}”, just before it");
            found.among(garden.entry, &[before.entry], Code::SameHint, message);
        }
    }
}
