//! Brings files into a project. Gardens are matched by name and poems by id, and only what a file
//! has is changed.

use std::collections::{BTreeMap, HashSet};

use super::arrival::Host;
use super::imported::{Imported, Kind};
use super::kind::{Content, Form};
use super::poems;
use super::read::{Found, no_garden};
use crate::project::{GardenId, Place, Project, Rank, Spellings};
use crate::template::Role;
use crate::textfile::{InputError, Source};

/// More newcomers to a main path than this are no additions to it, but a path of their own.
const MOST_PLACED_BY_ROLE: usize = 100;

/// The project with all these files in it. If any is at fault, there is no result at all.
pub fn import(project: &Project, sources: &[Source]) -> Result<(Project, Imported), InputError> {
    let mut import = Import {
        project: project.clone(),
        imported: Imported::default(),
        brought: HashSet::new(),
        to_place: Vec::new(),
    };
    for source in sources {
        let Import {
            project, imported, ..
        } = &mut import;
        match Content::of(source)? {
            Content::PoemFile(json) => poems::import(project, source, json, imported)?,
            Content::Poems(records) => {
                for json in records {
                    poems::add(project, source, json, None, imported)?;
                }
            }
            // An export writes an empty daily year, which may come along with its other files.
            Content::Gardens(none) if none.is_empty() && sources.len() == 1 => {
                return Err(no_garden(source));
            }
            Content::Gardens(gardens) => import.add_gardens(source, &gardens)?,
        }
    }
    Ok(import.finish(project))
}

/// An import that is under way.
struct Import {
    project: Project,
    imported: Imported,
    /// Every garden that the files had.
    brought: HashSet<GardenId>,
    /// Those that join a main path, and whose place in it the files do not settle.
    to_place: Vec<(GardenId, Place)>,
}

impl Import {
    fn add_gardens(&mut self, source: &Source, gardens: &[Found<'_>]) -> Result<(), InputError> {
        let before = self.project.clone();
        let host = Host::new(&before);
        let spellings = Spellings::of(&before);
        let mut spare_names = (1..)
            .map(|number| format!("Imported {number}"))
            .filter(|name| host.is_free(name));

        let mut names = HashSet::new();
        let mut lists: BTreeMap<Rank, (Place, Vec<GardenId>)> = BTreeMap::new();
        for found in gardens {
            // The game knows its gardens by name, so only a bare garden may be given a spare one.
            let mut name = found.name.as_ref().map(|name| spellings.ours(name));
            if name.is_none() && found.form != Form::Game {
                name = spare_names.next();
            }
            let name = name.ok_or_else(|| found.error(source, "it has no name"))?;
            let entry = host.entry(source, found, &name)?;
            if !names.insert(name) {
                let cause = "the name is repeated: an earlier garden in this file has it too";
                return Err(found.error(source, cause));
            }
            // Two pastes can easily have one title, such as `Ann wrote:`.
            let is_only_a_layout = matches!(found.form, Form::Text | Form::Bare);
            if is_only_a_layout
                && self.brought.contains(&entry.id)
                && before
                    .get(entry.id)
                    .is_some_and(|first| first.draft != entry.draft)
            {
                let cause = "the name is repeated: another garden in an earlier file has it too";
                return Err(found.error(source, cause));
            }
            let place = entry.place();
            let (_, ids) = lists
                .entry(before.rank(place))
                .or_insert((place, Vec::new()));
            ids.push(entry.id);
            self.brought.insert(entry.id);
            self.project.put(entry);
        }

        for &(place, ref ids) in lists.values() {
            let mut kind = Kind::DailyGarden;
            if place != Place::Daily {
                kind = Kind::Garden;
                keep_file_order(&mut self.project, &before, place, ids);
                self.note_newcomers(&before, place, ids);
            }
            for new in ids.iter().filter_map(|&id| self.project.get(id)) {
                let old = before.get(new.id);
                self.imported.note(kind, &new.name, old, new);
                let old_world = old.and_then(|old| old.world);
                if old_world.is_some() && old_world != new.world {
                    self.imported.moved += 1;
                }
                let has_old_words = !new.all_to_review().is_empty();
                if has_old_words && old.is_some_and(|old| old.draft != new.draft) {
                    self.imported.to_review.push(new.name.clone());
                }
            }
        }
        Ok(())
    }

    /// The file's order puts new gardens last. That is wrong on a path that has its capstone, unless
    /// the file has a capstone too.
    fn note_newcomers(&mut self, before: &Project, place: Place, ids: &[GardenId]) {
        let is_capstone = |id: &GardenId| {
            let entry = self.project.get(*id);
            entry.is_some_and(|entry| entry.role == Role::Capstone)
        };
        let old_ids: HashSet<GardenId> = before.at(place).iter().map(|entry| entry.id).collect();
        let is_path = place.path_of().is_some();
        if !is_path || !old_ids.iter().any(is_capstone) || ids.iter().any(is_capstone) {
            return;
        }
        let newcomers: Vec<&GardenId> = ids.iter().filter(|id| !old_ids.contains(id)).collect();
        if newcomers.len() <= MOST_PLACED_BY_ROLE {
            let placed = newcomers.into_iter().map(|&id| (id, place));
            self.to_place.extend(placed);
        }
    }

    fn finish(mut self, before: &Project) -> (Project, Imported) {
        self.project.link_pairs(&self.brought);
        // They wait among the drafts, so that none takes another for a garden of the path.
        for &(id, _) in &self.to_place {
            self.project.edit(id, |entry| entry.world = None);
        }
        for (id, place) in self.to_place {
            if self
                .project
                .get(id)
                .is_some_and(|entry| entry.place() != place)
            {
                self.project.send_to(id, place);
            }
        }
        self.project.adopt_waiting_since(before);
        (self.project, self.imported)
    }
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

    let last = before.last_order(place);
    let after_last = (1..).map(|rank| last + f64::from(rank));
    for (&id, order) in ids.iter().zip(held.into_iter().chain(after_last)) {
        project.edit(id, |entry| entry.order = order);
    }
}
