//! A project's studies, and its gardens as the lab sees them.

use std::collections::HashMap;
use std::sync::Arc;

use super::spellings::find_name;
use super::{Entry, Place, Project};
use crate::analysis::HintChoice;
use crate::lab::{Members, Part, Plan, Population, Refusal, Source, Specimen, Standing, Study};
use crate::template::World;
use crate::words::{counted, excerpt};

impl Project {
    /// Checks a study, and gathers whatever gardens it needs from this project.
    pub fn plan(&self, study: &Study) -> Result<Plan, Refusal> {
        Plan::new(study, self.template(), &|part| self.members(part))
    }

    fn members(&self, part: &Part) -> Members {
        let entries = match part {
            Part::Campaign => self.campaign(),
            Part::World(world) => self.in_world(*world),
            Part::Slice(name) => self.in_slice(name),
            Part::Daily => self.at(Place::Daily),
        };
        let openings = self.raked_before_each_world();
        let mut members = Members::default();
        for entry in entries {
            match entry.draft.validate() {
                Ok(garden) => members.specimens.push(Specimen {
                    standing: Some(Box::new(self.standing(entry, &openings))),
                    ..Specimen::of(garden, Some(entry.name.clone()))
                }),
                Err(_) => members.malformed.push(excerpt(&entry.name)),
            }
        }
        members
    }

    fn standing(&self, entry: &Entry, openings: &HashMap<World, usize>) -> Standing {
        Standing {
            world: self.world_number(entry),
            opens_after: entry.world.and_then(|world| openings.get(&world).copied()),
            role: entry.role,
            is_extra: entry.extra,
            is_demonstrated: entry.demo,
            is_in_a_pair: entry.pair.is_some(),
            has_chosen_hint: entry.hint != HintChoice::Automatic,
        }
    }

    /// Whether a study of any part of this project would give the same for another.
    pub fn has_the_same_campaign(&self, other: &Self) -> bool {
        let is_counted = |entry: &&Arc<Entry>| {
            entry.place() != Place::Drafts || !self.settings.slices.is_empty()
        };
        let theirs = other.gardens.values().filter(is_counted);
        self.gardens.values().filter(is_counted).eq(theirs)
            && self.settings.worlds == other.settings.worlds
            && self.settings.slices == other.settings.slices
    }

    /// The saved study of this name. Case, accents and spacing make no difference.
    pub fn study_named(&self, typed: &str) -> Result<&Study, String> {
        let studies = &self.settings.studies;
        let names: Vec<&str> = studies.iter().map(|study| study.name.as_str()).collect();
        match find_name(&names, typed) {
            Ok(index) => Ok(&studies[index]),
            Err(others) => Err(format!(
                "no study is saved as \"{}\"; the project has {others}",
                excerpt(typed)
            )),
        }
    }

    /// Puts a study in a place among the saved ones, which may be just past the last.
    pub fn put_study(&mut self, place: usize, study: Study) -> Result<(), Refusal> {
        let mut studies = self.settings.studies.clone();
        match studies.get_mut(place) {
            Some(old) => *old = study,
            None => studies.push(study),
        }
        let kept = gardens_of_files(&studies);
        if kept > Population::MOST_KEPT && kept > gardens_of_files(&self.settings.studies) {
            return Err(Refusal(format!(
                "a project's studies keep at most {} from files",
                counted(Population::MOST_KEPT, "garden")
            )));
        }
        self.settings_mut().studies = studies;
        Ok(())
    }

    /// Saves a study, in place of any that has its name.
    pub fn keep_study(&mut self, study: Study) -> Result<(), Refusal> {
        let studies = &self.settings.studies;
        let namesake = studies.iter().position(|other| other.name == study.name);
        self.put_study(namesake.unwrap_or(studies.len()), study)
    }

    /// Saves a study after the others, under a name of its own. Returns its place.
    pub fn add_study(&mut self, mut study: Study) -> Result<usize, Refusal> {
        let stem = study.name.clone();
        let mut number = 1;
        while self.study_named(&study.name).is_ok() {
            number += 1;
            study.name = format!("{stem} {number}");
        }
        let place = self.settings.studies.len();
        self.put_study(place, study)?;
        Ok(place)
    }

    pub fn remove_study(&mut self, place: usize) {
        if place < self.settings.studies.len() {
            self.settings_mut().studies.remove(place);
        }
    }

    /// Makes the studies of a slice follow it to a new name.
    pub(super) fn rename_slice_in_studies(&mut self, old: &str, new: &str) {
        for study in &mut self.settings_mut().studies {
            for population in &mut study.populations {
                if let Source::Project(Part::Slice(name)) = &mut population.source
                    && name == old
                {
                    new.clone_into(name);
                }
            }
        }
    }
}

fn gardens_of_files(studies: &[Study]) -> usize {
    let mut count = 0;
    for population in studies.iter().flat_map(|study| &study.populations) {
        if let Source::File { gardens, .. } = &population.source {
            count += gardens.len();
        }
    }
    count
}
