//! `samon-poems.json`, in and out, with no key lost.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::arrival::refuse_if_unread;
use super::imported::{Imported, Kind};
use super::keys::check_missing;
use crate::poem::Poem;
use crate::project::{Holder, Pairing, Project, Spellings};
use crate::textfile::{InputError, Snippet, Source, UniqueKeys, pretty};
use crate::words::excerpt;

/// The keys of the poem file that a project models. It keeps any others as it found them.
#[derive(Deserialize)]
struct PoemFile {
    /// Each poem by its id. They are read one at a time, so that an error can name the poem.
    poems: Option<UniqueKeys<IgnoredAny>>,
    /// Each garden's poem id, by the garden's name.
    gardens: Option<UniqueKeys<String>>,
    /// Why each garden has its poem, by the garden's name.
    pairings: Option<UniqueKeys<String>>,
    /// The id of the practice garden's poem.
    practice: Option<String>,
    /// Why the practice garden has it.
    practice_pairing: Option<String>,
}

const FILE_KEYS: &[&str] = &[
    "poems",
    "gardens",
    "pairings",
    "practice",
    "practice_pairing",
];

/// What a file says of one holder's pairing.
struct Brought {
    id: Option<String>,
    note: Option<String>,
}

/// Adds a poem, or changes those keys of the project's poem that it has. `filed_under` is its key
/// in a poem file. It need not repeat that id, but must not contradict it.
pub(super) fn add(
    project: &mut Project,
    source: &Source,
    json: Snippet<'_>,
    filed_under: Option<&str>,
    imported: &mut Imported,
) -> Result<(), InputError> {
    let refuse = |cause: String| source.error(json, cause);
    let mut keys: UniqueKeys<Value> = source.parse(json)?;
    if let Some(id) = filed_under
        && keys.0.entry("id".to_owned()).or_insert(id.into()) != id
    {
        let cause = "its \"id\" differs from the key that it is filed under";
        return Err(refuse(cause.to_owned()));
    }
    let texts = ["japanese", "translation", "poet"];
    check_missing(source, json, &texts, &["translator", "translations"])?;
    let brought = Poem::try_from(keys).map_err(refuse)?;

    let old = project.poems.get(brought.id()).map(Arc::as_ref);
    let poem = match old {
        Some(old) => {
            let mut poem = old.clone();
            poem.update(brought);
            poem
        }
        None => {
            refuse_if_unread(project.unread_poem(brought.id())).map_err(refuse)?;
            brought
        }
    };
    imported.note(Kind::Poem, poem.id(), old, &poem);
    project.put_poem(poem);
    Ok(())
}

/// Brings in a whole poem file: its poems, its pairings and its other keys.
pub(super) fn import(
    project: &mut Project,
    source: &Source,
    json: Snippet<'_>,
    imported: &mut Imported,
) -> Result<(), InputError> {
    check_missing(source, json, FILE_KEYS, &["poet", "poets"])?;
    let file: PoemFile = source.parse(json)?;
    if file.poems.is_some()
        && let Some(poems) = json.member("poems")
    {
        for (id, poem) in poems.members() {
            let id = id.string().unwrap_or_default();
            add(project, source, poem, Some(&id), imported)
                .map_err(|error| error.about(&format!("poem \"{}\"", excerpt(&id))))?;
        }
    }

    let practice = Brought {
        id: file.practice,
        note: file.practice_pairing,
    };
    let is_practice_paired = pair(project, Holder::Practice, practice, imported);
    let mut kept: Map<String, Value> = source.parse(json)?;
    kept.retain(|key, value| match key.as_str() {
        "poems" | "gardens" | "pairings" => false,
        // A null `practice`, or a note without one, is nothing that we model.
        "practice" | "practice_pairing" => !is_practice_paired || !value.is_string(),
        _ => true,
    });
    Arc::make_mut(&mut project.library).kept.extend(kept);

    let spellings = Spellings::of(project);
    let gardens = respelt(file.gardens.unwrap_or_default(), &spellings);
    let notes = respelt(file.pairings.unwrap_or_default(), &spellings);
    pair_gardens(project, gardens, notes, imported);
    Ok(())
}

/// Files each value under its garden's name as the project spells it, unless that has a value too.
fn respelt(by_name: UniqueKeys<String>, spellings: &Spellings<'_>) -> BTreeMap<String, String> {
    let mut respelt = BTreeMap::new();
    for (name, value) in &by_name.0 {
        let mut ours = spellings.ours(name);
        if by_name.0.contains_key(&ours) || respelt.contains_key(&ours) {
            ours.clone_from(name);
        }
        respelt.insert(ours, value.clone());
    }
    respelt
}

fn pair_gardens(
    project: &mut Project,
    mut ids: BTreeMap<String, String>,
    mut notes: BTreeMap<String, String>,
    imported: &mut Imported,
) {
    for entry in project.clone().campaign() {
        let brought = Brought {
            id: ids.remove(&entry.name),
            note: notes.get(&entry.name).cloned(),
        };
        if pair(project, Holder::Garden(entry.id), brought, imported) {
            notes.remove(&entry.name);
        }
    }

    // Whatever is left names gardens that the campaign does not have yet, or cannot read.
    let names: BTreeSet<String> = ids.keys().chain(notes.keys()).cloned().collect();
    for name in names {
        let id = ids.remove(&name);
        let note = notes.remove(&name);
        if project.unread_garden(&name).is_some() {
            imported.note(Kind::UnreadPairing, &name, Some(&()), &());
            continue;
        }
        let library = Arc::make_mut(&mut project.library);
        if let Some(id) = id {
            let old = library.waiting_poems.get(&name);
            imported.note(Kind::WaitingPairing, &name, old, &id);
            library.waiting_poems.insert(name.clone(), id);
        }
        if let Some(note) = note {
            library.waiting_notes.insert(name, note);
        }
    }
}

/// Changes what the file brings of a holder's pairing, unless that is locked. Returns whether there
/// was a pairing for it to be about.
fn pair(project: &mut Project, holder: Holder, brought: Brought, imported: &mut Imported) -> bool {
    let name = project.holder_name(holder);
    let old = project.pairing(holder);
    if brought.id.is_none() && (brought.note.is_none() || old.is_none()) {
        return false;
    }
    if let Some(locked) = old.filter(|old| old.locked) {
        imported.note(Kind::LockedPairing, name, old, locked);
        return true;
    }

    let mut new: Pairing = old.cloned().unwrap_or_default();
    if let Some(id) = brought.id
        && id != new.id
    {
        // A note that stays was written for the old poem.
        new.stale = new.note.is_some();
        new.id = id;
    }
    if brought.note.is_some() && brought.note != new.note {
        new.stale = false;
        new.note = brought.note;
    }
    imported.note(Kind::Pairing, name, old, &new);
    project.set_pairing(holder, Some(new));
    true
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
        // What waited for this name is not about the poem that the garden has.
        if entry.poem.is_some() {
            gardens.remove(&entry.name);
            notes.remove(&entry.name);
        }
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
