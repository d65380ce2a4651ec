//! What can be wrong with the poems, and with who has which.

use std::collections::HashMap;

use super::findings::Findings;
use super::overall::{Overall, PoemFault};
use crate::project::{Holder, Holds, Project};

/// Finds gardens whose poem is absent, or is an earlier garden's.
pub(super) fn pairings(project: &Project, found: &mut Findings<'_>) {
    let holders = project.holders();
    // With no campaign, that the practice garden lacks a poem is not worth a warning.
    if holders == [Holder::Practice] {
        return;
    }
    let mut first_holders: HashMap<&str, Holder> = HashMap::new();
    for holder in holders {
        let Some(pairing) = project.pairing(holder) else {
            report(project, holder, PoemFault::None, found);
            continue;
        };
        let id = pairing.id.clone();
        let Some(poem) = project.poems.get(&id) else {
            report(project, holder, PoemFault::Missing { id }, found);
            continue;
        };
        let lacking = poem.lacks().into_iter();
        let keys: Vec<String> = lacking.map(|field| field.key().to_owned()).collect();
        if !keys.is_empty() {
            report(project, holder, PoemFault::Incomplete { id, keys }, found);
        }
        let first = *first_holders.entry(&pairing.id).or_insert(holder);
        if first != holder {
            let earlier = project.holder_name(first).to_owned();
            report(project, holder, PoemFault::Repeated { earlier }, found);
        }
    }
}

fn report(project: &Project, holder: Holder, fault: PoemFault, found: &mut Findings<'_>) {
    match holder {
        // Its pairing is in the library, which has been reported.
        Holder::Practice if project.unread_file(Holds::Library).is_some() => {}
        Holder::Practice => found.overall(&Overall::PracticePoem(fault)),
        Holder::Garden(id) => {
            if let Some(entry) = project.get(id) {
                found.about(entry, fault.code(), format!("it {fault}"));
            }
        }
    }
}

/// Finds poems that are in the library twice.
pub(super) fn twins(project: &Project, found: &mut Findings<'_>) {
    let mut by_text = HashMap::new();
    for poem in project.poems.values() {
        let Some(text) = poem.text_key() else {
            continue;
        };
        if let Some(twin) = by_text.insert(text, poem.id()) {
            found.overall(&Overall::SameText {
                first: twin.to_owned(),
                second: poem.id().to_owned(),
            });
        }
    }
}
