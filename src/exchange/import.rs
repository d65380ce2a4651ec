//! Brings the game's files into a project. Gardens are matched by name and keep their ids and poems.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;

use super::read::{Found, Head, gardens_in, records};
use super::{Imported, poems};
use crate::analysis::HintChoice;
use crate::garden::{Cell, Walk};
use crate::generate::{DAYS, PairKind};
use crate::project::{Entry, GardenId, Place, Project, day_name};
use crate::template::{Role, World};
use crate::textfile::{InputError, Source};

/// The project with all these files in it. If any is at fault, there is no result at all.
pub fn import(project: &Project, sources: &[Source]) -> Result<(Project, Imported), InputError> {
    let (mut project, mut imported) = (project.clone(), Imported::default());
    for source in sources {
        let records = records(source)?;
        let lone = match records.as_deref() {
            Some(&[only]) if only.starts_with('{') => {
                source.parse::<Head<'_>>(only).ok().map(|head| (only, head))
            }
            _ => None,
        };
        match lone {
            Some((file, Head { poems: Some(_), .. })) => {
                poems::import(&mut project, source, file, &mut imported)?
            }
            Some((
                poem,
                Head {
                    japanese: Some(_), ..
                },
            )) => poems::add(&mut project, source.parse(poem)?, &mut imported),
            // An export writes an empty daily year, which may come along with its other files.
            _ if sources.len() > 1 && records.as_ref().is_some_and(Vec::is_empty) => {}
            _ => import_gardens(
                &mut project,
                source,
                gardens_in(source, records)?,
                &mut imported,
            )?,
        }
    }
    project.link_pairs();
    project.adopt_waiting();
    Ok((project, imported))
}

/// The keys of `campaign.json`, `proto_gardens.json` and `daily_gardens.json` that are not derived.
#[derive(Deserialize)]
struct Record {
    world: i64,
    intro: Option<String>,
    hint: Option<String>,
    hint_cells: Option<Vec<Cell>>,
    tone: Option<f64>,
    role: Option<Role>,
    extra: Option<bool>,
    pair: Option<PairKind>,
    demo: Option<bool>,
    intended: Option<Walk>,
    spec: Option<String>,
}

/// What tells a campaign record from a bare garden, and the provenance that `samon generate` prints.
#[derive(Default, Deserialize)]
struct Extras {
    world: Option<serde::de::IgnoredAny>,
    /// Loose, since another tool may mean something else by it.
    origin: Option<serde_json::Value>,
}

fn import_gardens(
    project: &mut Project,
    source: &Source,
    gardens: Vec<Found<'_>>,
    imported: &mut Imported,
) -> Result<(), InputError> {
    let before = project.clone();
    // Where a draft shares a name with a campaign garden, the campaign's is meant.
    let by_name: HashMap<&str, &Entry> = before
        .sorted(|entry| entry.place() != Place::Daily)
        .into_iter()
        .rev()
        .map(|entry| (entry.name.as_str(), entry))
        .collect();
    let (mut names, mut lists) = (HashSet::new(), BTreeMap::<Place, Vec<GardenId>>::new());
    let mut spare_names = (1..)
        .map(|number| format!("Imported {number}"))
        .filter(|name| !by_name.contains_key(name.as_str()));
    for found in gardens {
        found.garden(source)?;
        let fault = |cause: String| source.error(found.part, cause).about(&found.subject);
        let extras: Extras = if found.is_json {
            source
                .parse(found.part)
                .map_err(|error| error.about(&found.subject))?
        } else {
            Extras::default()
        };
        let in_campaign = extras.world.is_some();
        let name = found
            .name
            .clone()
            .or_else(|| spare_names.next().filter(|_| !in_campaign))
            .ok_or_else(|| fault("it has no name".to_owned()))?;
        if !names.insert(name.clone()) {
            return Err(fault(
                "the name is repeated: an earlier garden in this file has it too".to_owned(),
            ));
        }
        let mut entry = by_name
            .get(name.as_str())
            .map_or_else(|| Entry::new(name, found.draft.clone()), |&old| old.clone());
        entry.pinned.take_if(|_| entry.draft != found.draft);
        if in_campaign {
            let record = source
                .parse(found.part)
                .map_err(|error| error.about(&found.subject))?;
            entry = read_record(entry, &found, record, &before).map_err(fault)?;
        }
        entry.draft = found.draft;
        entry.origin = extras
            .origin
            .and_then(|origin| serde_json::from_value(origin).ok())
            .or(entry.origin);
        lists.entry(entry.place()).or_default().push(entry.id);
        project.put(entry);
    }
    for (&place, ids) in &lists {
        keep_file_order(project, &before, place, ids);
        let noun = if place == Place::Daily {
            "daily garden"
        } else {
            "garden"
        };
        ids.iter()
            .filter_map(|&id| project.get(id))
            .for_each(|new| imported.note(noun, &new.name, before.get(new.id), new));
    }
    Ok(())
}

fn read_record(
    mut entry: Entry,
    found: &Found<'_>,
    record: Record,
    before: &Project,
) -> Result<Entry, String> {
    if record.world == 0 && record.role == Some(Role::Daily) {
        let day = (0..DAYS)
            .find(|&day| day_name(day) == entry.name)
            .ok_or("a daily garden is named daily-000 to daily-365")?;
        entry = before
            .get(GardenId::of_day(day))
            .cloned()
            .unwrap_or_else(|| Entry::daily(day, found.draft.clone(), String::new()));
        entry.spec = record.spec.or(entry.spec);
    } else {
        entry.world = Some(World::try_from(record.world)?);
        entry.role = Some(record.role.unwrap_or_default())
            .filter(|&role| role != Role::Daily)
            .ok_or("the role \"daily\" belongs to world 0")?;
        entry.extra = record.extra.unwrap_or(false);
    }
    entry.tone = record.tone.unwrap_or(0.0);
    if !entry.is_sound() {
        return Err("the tone must be from 0 to 1".to_owned());
    }
    entry.intro = record.intro;
    entry.first_half = entry.first_half.filter(|_| entry.pair == record.pair);
    entry.pair = record.pair;
    entry.demo = record.demo.unwrap_or(
        entry.demo || (entry.role == Role::Intro && !entry.extra && entry.pair.is_some()),
    );
    entry.pinned = record
        .intended
        .or(entry.pinned.take().filter(|_| entry.draft == found.draft));
    let cells = record.hint_cells.unwrap_or_default();
    if let Some(outside) = cells
        .iter()
        .find(|&&cell| !found.draft.size().contains(cell))
    {
        return Err(format!("the hint's cell {outside} is outside the garden"));
    }
    entry.hint = match record.hint.as_deref() {
        None | Some("auto") => HintChoice::Automatic,
        Some("auto-parity") => HintChoice::Parity,
        Some(words) => HintChoice::Own {
            words: words.to_owned(),
            cells,
            written_for: found.draft.fingerprint(),
        },
    };
    Ok(entry)
}

/// The file's gardens take the places that they had in this list, then places at its end, in the file's order.
fn keep_file_order(project: &mut Project, before: &Project, place: Place, ids: &[GardenId]) {
    let (old, imported): (Vec<&Entry>, HashSet<&GardenId>) =
        (before.at(place), ids.iter().collect());
    let last = old.last().map_or(0.0, |entry| entry.order.floor());
    let mut orders: Vec<f64> = old
        .iter()
        .filter(|entry| imported.contains(&entry.id))
        .map(|entry| entry.order)
        .collect();
    orders.dedup();
    let orders = orders
        .into_iter()
        .chain((1..).map(|rank| last + f64::from(rank)));
    for (&id, order) in ids.iter().zip(orders).filter(|_| place != Place::Daily) {
        project.edit(id, |entry| entry.order = order);
    }
}
