//! `samon-poems.json`, in and out, with no key lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Imported;
use crate::poem::Poem;
use crate::project::{Holder, Pairing, Project};
use crate::textfile::{InputError, Source, pretty};
use crate::words::excerpt;

#[derive(Deserialize)]
struct PoemFile {
    poems: BTreeMap<String, Map<String, Value>>,
    gardens: Option<BTreeMap<String, String>>,
    pairings: Option<BTreeMap<String, String>>,
    practice: Option<String>,
    practice_pairing: Option<String>,
}

pub(super) fn add(project: &mut Project, poem: Poem, imported: &mut Imported) {
    imported.note(
        "poem",
        poem.id(),
        project.poems.get(poem.id()).map(Arc::as_ref),
        &poem,
    );
    project.put_poem(poem);
}

pub(super) fn import(
    project: &mut Project,
    source: &Source,
    json: &str,
    imported: &mut Imported,
) -> Result<(), InputError> {
    let file: PoemFile = source.parse(json)?;
    for (id, mut keys) in file.poems {
        let fault = |cause: String| {
            InputError::new(&source.name, cause).about(&format!("poem \"{}\"", excerpt(&id)))
        };
        if *keys.entry("id").or_insert_with(|| id.as_str().into()) != id {
            return Err(fault(
                "its \"id\" differs from the key that it is filed under".to_owned(),
            ));
        }
        add(project, Poem::try_from(keys).map_err(fault)?, imported);
    }

    let mut kept: Map<String, Value> = source.parse(json)?;
    // A null `practice`, or a note without one, is nothing that we model, and so is kept as found.
    let modelled = |key: &str, value: &Value| {
        ["poems", "gardens", "pairings"].contains(&key)
            || (["practice", "practice_pairing"].contains(&key)
                && file.practice.is_some()
                && value.is_string())
    };
    kept.retain(|key, value| !modelled(key, value));
    let (mut gardens, mut notes) = (
        file.gardens.unwrap_or_default(),
        file.pairings.unwrap_or_default(),
    );
    let mut pairings: Vec<(Holder, String, Option<String>)> = file
        .practice
        .map(|poem| (Holder::Practice, poem, file.practice_pairing))
        .into_iter()
        .collect();
    for entry in project.campaign() {
        pairings.extend(
            gardens
                .remove(&entry.name)
                .map(|poem| (Holder::Garden(entry.id), poem, notes.remove(&entry.name))),
        );
    }
    for (holder, id, note) in pairings {
        let old = project.pairing(holder);
        if old.is_some_and(|old| old.locked) {
            imported.note(
                "locked pairing",
                project.holder_name(holder),
                old,
                &old.cloned().unwrap_or_default(),
            );
            continue;
        }
        let new = old
            .filter(|old| old.id == id && old.note == note)
            .cloned()
            .unwrap_or(Pairing {
                id,
                note,
                ..Pairing::default()
            });
        imported.note("pairing", project.holder_name(holder), old, &new);
        project.set_pairing(holder, Some(new));
    }
    let library = Arc::make_mut(&mut project.library);
    for (name, poem) in &gardens {
        imported.note(
            "waiting pairing",
            name,
            library.waiting_poems.get(name),
            poem,
        );
    }
    library.kept.extend(kept);
    library.waiting_poems.extend(gardens);
    library.waiting_notes.extend(notes);
    Ok(())
}

pub fn poem_file(project: &Project) -> String {
    let library = &project.library;
    let (mut gardens, mut notes) = (library.waiting_poems.clone(), library.waiting_notes.clone());
    // The game would fail on a pairing whose poem is not in the file.
    let sound = |holder| {
        project
            .pairing(holder)
            .filter(|pairing| project.poems.contains_key(&pairing.id))
    };
    for entry in project.campaign() {
        if let Some(pairing) = sound(Holder::Garden(entry.id)) {
            gardens.insert(entry.name.clone(), pairing.id.clone());
            notes.extend(pairing.note.clone().map(|note| (entry.name.clone(), note)));
        }
    }
    let mut file = library.kept.clone();
    file.insert("poems".to_owned(), serde_json::json!(project.poems));
    file.insert("gardens".to_owned(), serde_json::json!(gardens));
    file.insert("pairings".to_owned(), serde_json::json!(notes));
    if let Some(practice) = sound(Holder::Practice) {
        file.insert("practice".to_owned(), practice.id.as_str().into());
        file.extend(
            practice
                .note
                .as_deref()
                .map(|note| ("practice_pairing".to_owned(), note.into())),
        );
    }
    pretty(&file)
}
