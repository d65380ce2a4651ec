//! Slices: named, ordered selections of gardens and days.
//!
//! A slice lists ids, and keeps that of a garden which is gone. So a garden is in its slices again
//! when an undo, a merge or a mended file brings it back.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::spellings::find_name;
use super::{Entry, GardenId, Project, Scope};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::measure::Difficulty;
use crate::words::{excerpt, on_one_line};

/// A garden of a slice, with what it is ordered by.
pub struct Ranked {
    pub id: GardenId,
    /// `None` if it has no raking.
    pub difficulty: Option<Difficulty>,
}

impl Project {
    /// The gardens of a slice, in its order. There are none if it does not exist.
    pub fn in_slice(&self, name: &str) -> Vec<&Entry> {
        let mut seen = HashSet::new();
        let ids = self.settings.slices.get(name).into_iter().flatten();
        // A file that was merged by hand may list a garden twice.
        let ids = ids.filter(|&&id| seen.insert(id));
        ids.filter_map(|&id| self.get(id)).collect()
    }

    /// A slice's name as the project spells it. Case, accents and spacing make no difference.
    pub fn slice_named(&self, typed: &str) -> Result<&str, String> {
        let names: Vec<&str> = self.settings.slices.keys().map(String::as_str).collect();
        match find_name(&names, typed) {
            Ok(index) => Ok(names[index]),
            Err(others) => Err(format!(
                "there is no slice named \"{}\"; the project has {others}",
                excerpt(typed)
            )),
        }
    }

    /// Makes an empty slice, and returns the name that it is given.
    pub fn new_slice(&mut self) -> String {
        let mut number = self.settings.slices.len() + 1;
        while self.slice_named(&format!("Slice {number}")).is_ok() {
            number += 1;
        }
        let name = format!("Slice {number}");
        self.settings_mut().slices.insert(name.clone(), Vec::new());
        name
    }

    /// Puts gardens in a slice, before another garden or else at its end. Those that are in it
    /// already move there. The slice is made if there is none.
    pub fn put_in_slice(&mut self, name: &str, ids: &[GardenId], before: Option<GardenId>) {
        let slice = self
            .settings_mut()
            .slices
            .entry(name.to_owned())
            .or_default();
        let mut moving = HashSet::new();
        let mut ids = ids.to_vec();
        ids.retain(|&id| moving.insert(id));
        slice.retain(|id| !moving.contains(id));
        let index = slice.iter().position(|&id| Some(id) == before);
        let index = index.unwrap_or(slice.len());
        slice.splice(index..index, ids);
    }

    /// Puts at a slice's end those gardens that it lacks, and returns how many they are.
    pub fn add_to_slice(&mut self, name: &str, ids: &[GardenId]) -> usize {
        let members: HashSet<GardenId> = self.in_slice(name).iter().map(|it| it.id).collect();
        let mut fresh = ids.to_vec();
        fresh.retain(|id| !members.contains(id));
        self.put_in_slice(name, &fresh, None);
        fresh.len()
    }

    pub fn take_from_slice(&mut self, name: &str, ids: &[GardenId]) {
        if let Some(slice) = self.settings_mut().slices.get_mut(name) {
            slice.retain(|id| !ids.contains(id));
        }
    }

    /// Renames a slice, and returns its name as it is kept. The figures and studies of it follow.
    pub fn rename_slice(&mut self, old: &str, new: &str) -> Result<String, String> {
        let new = on_one_line(new);
        if new.is_empty() {
            return Err("a slice needs a name".to_owned());
        }
        if self.slice_named(&new).is_ok_and(|taken| taken != old) {
            return Err(format!("another slice is named “{}”", excerpt(&new)));
        }
        let settings = self.settings_mut();
        if let Some(gardens) = settings.slices.remove(old) {
            settings.slices.insert(new.clone(), gardens);
        }
        for preset in &mut settings.presets {
            if preset.of == Scope::Slice(old.to_owned()) {
                preset.of = Scope::Slice(new.clone());
            }
        }
        self.rename_slice_in_studies(old, &new);
        Ok(new)
    }

    /// Removes a slice and the figures of it. Its gardens stay where they are.
    pub fn remove_slice(&mut self, name: &str) {
        let settings = self.settings_mut();
        settings.slices.remove(name);
        let scope = Scope::Slice(name.to_owned());
        settings.presets.retain(|preset| preset.of != scope);
    }

    /// A slice's gardens from easy to hard: the free ones, then the strict, then any with no
    /// raking. The halves of a pair stay together, where the B belongs.
    pub fn slice_by_difficulty(
        &self,
        name: &str,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<Ranked>, Cancelled> {
        let mut measured = Vec::new();
        for entry in self.in_slice(name) {
            let assessment = reports.assess_draft(&entry.draft, cancel)?;
            measured.push(Ranked {
                id: entry.id,
                difficulty: assessment.as_deref().and_then(Difficulty::of),
            });
        }
        measured.sort_by(|a, b| match (a.difficulty, b.difficulty) {
            // No difficulty is NaN, so any two compare.
            (Some(a), Some(b)) => a.partial_cmp(&b).unwrap_or(Ordering::Equal),
            (a, b) => a.is_none().cmp(&b.is_none()),
        });
        for entry in self.in_slice(name) {
            let index_of = |list: &[Ranked], id| list.iter().position(|it| it.id == id);
            if let Some(index) = entry.first_half.and_then(|id| index_of(&measured, id)) {
                let first = measured.remove(index);
                let second = index_of(&measured, entry.id).unwrap_or(index);
                measured.insert(second, first);
            }
        }
        Ok(measured)
    }
}
