//! `samon-poems.json`, in and out, with no key lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::imported::{Imported, Kind};
use crate::poem::Poem;
use crate::project::{Holder, Pairing, Project};
use crate::textfile::{InputError, Snippet, Source, pretty};
use crate::words::excerpt;

/// The keys of the poem file that a project models. It keeps any others as it found them.
#[derive(Deserialize)]
struct PoemFile {
    /// Each poem's keys, by its id.
    poems: BTreeMap<String, Map<String, Value>>,
    /// Each garden's poem id, by the garden's name.
    gardens: Option<BTreeMap<String, String>>,
    /// Why each garden has its poem, by the garden's name.
    pairings: Option<BTreeMap<String, String>>,
    /// The id of the practice garden's poem.
    practice: Option<String>,
    /// Why the practice garden has it.
    practice_pairing: Option<String>,
}

/// Adds a poem, or replaces the one with its id.
pub(super) fn add(project: &mut Project, poem: Poem, imported: &mut Imported) {
    let old = project.poems.get(poem.id()).map(Arc::as_ref);
    imported.note(Kind::Poem, poem.id(), old, &poem);
    project.put_poem(poem);
}

/// Brings in a whole poem file: its poems, its pairings and its other keys.
pub(super) fn import(
    project: &mut Project,
    source: &Source,
    json: Snippet<'_>,
    imported: &mut Imported,
) -> Result<(), InputError> {
    let file: PoemFile = source.parse(json)?;
    for (id, keys) in file.poems {
        let poem = read_poem(&id, keys).map_err(|cause| {
            InputError::new(&source.name, cause).about(&format!("poem \"{}\"", excerpt(&id)))
        })?;
        add(project, poem, imported);
    }

    let mut kept: Map<String, Value> = source.parse(json)?;
    kept.retain(|key, value| match key.as_str() {
        "poems" | "gardens" | "pairings" => false,
        // A null `practice`, or a note without one, is nothing that we model.
        "practice" | "practice_pairing" => file.practice.is_none() || !value.is_string(),
        _ => true,
    });

    if let Some(id) = file.practice {
        pair(
            project,
            Holder::Practice,
            id,
            file.practice_pairing,
            imported,
        );
    }
    let mut poem_ids = file.gardens.unwrap_or_default();
    let mut notes = file.pairings.unwrap_or_default();
    for entry in project.clone().campaign() {
        if let Some(id) = poem_ids.remove(&entry.name) {
            let note = notes.remove(&entry.name);
            pair(project, Holder::Garden(entry.id), id, note, imported);
        }
    }

    // Whatever is left names gardens that the campaign does not have yet.
    let library = Arc::make_mut(&mut project.library);
    for (name, id) in &poem_ids {
        let old = library.waiting_poems.get(name);
        imported.note(Kind::WaitingPairing, name, old, id);
    }
    library.kept.extend(kept);
    library.waiting_poems.extend(poem_ids);
    library.waiting_notes.extend(notes);
    Ok(())
}

/// The poem that is filed under `id`. It need not repeat its id, but must not contradict it.
fn read_poem(id: &str, mut keys: Map<String, Value>) -> Result<Poem, String> {
    let own_id = keys.entry("id").or_insert_with(|| id.into());
    if own_id != id {
        return Err("its \"id\" differs from the key that it is filed under".to_owned());
    }
    Poem::try_from(keys)
}

/// Gives a holder the poem that the file names, unless its pairing is locked.
fn pair(
    project: &mut Project,
    holder: Holder,
    id: String,
    note: Option<String>,
    imported: &mut Imported,
) {
    let name = project.holder_name(holder);
    let old = project.pairing(holder);
    let new = match old {
        Some(locked) if locked.locked => {
            imported.note(Kind::LockedPairing, name, old, locked);
            return;
        }
        // The file does not say whether a note is stale, so an unchanged pairing keeps that mark.
        Some(same) if same.id == id && same.note == note => same.clone(),
        _ => Pairing {
            id,
            note,
            ..Pairing::default()
        },
    };
    imported.note(Kind::Pairing, name, old, &new);
    project.set_pairing(holder, Some(new));
}

/// The text of `samon-poems.json`.
pub fn poem_file(project: &Project) -> String {
    let library = &project.library;
    let mut gardens = library.waiting_poems.clone();
    let mut notes = library.waiting_notes.clone();
    // The game would fail on a pairing whose poem is not in the file.
    let sound = |holder| {
        project
            .pairing(holder)
            .filter(|pairing| project.poems.contains_key(&pairing.id))
    };
    for entry in project.campaign() {
        if let Some(pairing) = sound(Holder::Garden(entry.id)) {
            gardens.insert(entry.name.clone(), pairing.id.clone());
            if let Some(note) = &pairing.note {
                notes.insert(entry.name.clone(), note.clone());
            }
        }
    }
    let mut file = library.kept.clone();
    file.insert("poems".to_owned(), serde_json::json!(project.poems));
    file.insert("gardens".to_owned(), serde_json::json!(gardens));
    file.insert("pairings".to_owned(), serde_json::json!(notes));
    if let Some(practice) = sound(Holder::Practice) {
        file.insert("practice".to_owned(), practice.id.as_str().into());
        if let Some(note) = &practice.note {
            file.insert("practice_pairing".to_owned(), note.as_str().into());
        }
    }
    pretty(&file)
}
