//! Brings the game's files into a project. Gardens are matched by name, and keep their ids and
//! poems.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::authored::AuthoredKeys;
use super::imported::{Imported, Kind};
use super::poems;
use super::read::{Found, Head, gardens_in, records};
use crate::project::{Entry, GardenId, Place, Project};
use crate::textfile::{InputError, Snippet, Source};

/// The project with all these files in it. If any is at fault, there is no result at all.
pub fn import(project: &Project, sources: &[Source]) -> Result<(Project, Imported), InputError> {
    let mut project = project.clone();
    let mut imported = Imported::default();
    for source in sources {
        let records = records(source)?;
        // An export writes an empty daily year, which may come along with its other files.
        if sources.len() > 1 && records.as_ref().is_some_and(Vec::is_empty) {
            continue;
        }
        match content(source, records.as_deref()) {
            Content::PoemFile(json) => poems::import(&mut project, source, json, &mut imported)?,
            Content::Poem(json) => poems::add(&mut project, source.parse(json)?, &mut imported),
            Content::Gardens => {
                let gardens = gardens_in(source, records)?;
                import_gardens(&mut project, source, gardens, &mut imported)?;
            }
        }
    }
    project.link_pairs();
    project.adopt_waiting();
    Ok((project, imported))
}

/// What a file holds.
enum Content<'a> {
    /// The game's poems, with their pairings.
    PoemFile(Snippet<'a>),
    Poem(Snippet<'a>),
    Gardens,
}

/// Poems come as a single JSON object, and are known by its keys. Anything else is read as gardens.
fn content<'a>(source: &Source, records: Option<&[Snippet<'a>]>) -> Content<'a> {
    if let Some(&[only]) = records
        && only.text.starts_with('{')
        && let Ok(head) = source.parse::<Head>(only)
    {
        if head.poems.is_some() {
            return Content::PoemFile(only);
        }
        if head.japanese.is_some() {
            return Content::Poem(only);
        }
    }
    Content::Gardens
}

/// What a JSON garden may say of where it comes from.
#[derive(Default, Deserialize)]
struct Provenance {
    /// Only a record of the game's files has a world.
    world: Option<IgnoredAny>,
    /// `samon generate` prints this. It is loose, since another tool may mean something else by it.
    origin: Option<serde_json::Value>,
}

fn import_gardens(
    project: &mut Project,
    source: &Source,
    gardens: Vec<Found<'_>>,
    imported: &mut Imported,
) -> Result<(), InputError> {
    let before = project.clone();
    // Where a draft shares a name with a campaign garden, the campaign's is meant. It sorts first,
    // so the reversal lets it overwrite the draft's.
    let by_name: HashMap<&str, &Entry> = before
        .sorted(|entry| entry.place() != Place::Daily)
        .into_iter()
        .rev()
        .map(|entry| (entry.name.as_str(), entry))
        .collect();
    let mut spare_names = (1..)
        .map(|number| format!("Imported {number}"))
        .filter(|name| !by_name.contains_key(name.as_str()));

    let mut names = HashSet::new();
    let mut lists: BTreeMap<Place, Vec<GardenId>> = BTreeMap::new();
    for found in gardens {
        found.garden(source)?;
        let provenance = if found.is_json {
            found.parse(source)?
        } else {
            Provenance::default()
        };

        // The game knows its gardens by name, so only a bare garden may be given a spare one.
        let mut name = found.name.clone();
        if name.is_none() && provenance.world.is_none() {
            name = spare_names.next();
        }
        let name = name.ok_or_else(|| found.error(source, "it has no name"))?;
        if !names.insert(name.clone()) {
            let cause = "the name is repeated: an earlier garden in this file has it too";
            return Err(found.error(source, cause));
        }

        let mut entry = match by_name.get(name.as_str()) {
            Some(&old) => old.clone(),
            None => Entry::new(name, found.draft.clone()),
        };
        if entry.draft != found.draft {
            entry.pinned = None;
        }
        if provenance.world.is_some() {
            let keys: AuthoredKeys = found.parse(source)?;
            entry = keys
                .applied_to(entry, &found.draft, &before)
                .map_err(|cause| found.error(source, cause))?;
        }
        entry.draft = found.draft;
        if let Some(Ok(origin)) = provenance.origin.map(serde_json::from_value) {
            entry.origin = Some(origin);
        }
        lists.entry(entry.place()).or_default().push(entry.id);
        project.put(entry);
    }

    for (&place, ids) in &lists {
        let mut kind = Kind::DailyGarden;
        if place != Place::Daily {
            kind = Kind::Garden;
            keep_file_order(project, &before, place, ids);
        }
        for new in ids.iter().filter_map(|&id| project.get(id)) {
            imported.note(kind, &new.name, before.get(new.id), new);
        }
    }
    Ok(())
}

/// Puts the file's gardens in the file's order. They take the positions that they had between them
/// in this list, and then positions at its end, so that no other garden moves.
fn keep_file_order(project: &mut Project, before: &Project, place: Place, ids: &[GardenId]) {
    let old = before.at(place);
    let imported: HashSet<&GardenId> = ids.iter().collect();
    let mut held: Vec<f64> = old
        .iter()
        .filter(|entry| imported.contains(&entry.id))
        .map(|entry| entry.order)
        .collect();
    held.dedup();

    let last = old.last().map_or(0.0, |entry| entry.order.floor());
    let after_last = (1..).map(|rank| last + f64::from(rank));
    for (&id, order) in ids.iter().zip(held.into_iter().chain(after_last)) {
        project.edit(id, |entry| entry.order = order);
    }
}
