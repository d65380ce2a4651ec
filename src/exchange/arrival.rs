//! One imported garden: which of the project's it is, and what it changes there.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::authored::AuthoredKeys;
use super::keys::check_missing;
use super::kind::Form;
use super::read::Found;
use crate::project::{Entry, GardenId, Holder, Holds, Place, Project, Status, Unread};
use crate::template::Role;
use crate::textfile::{InputError, Source};

/// The keys of a garden's file that tie it to its own project, and so are not taken as they are.
const TIES: [&str; 4] = ["id", "order", "first_half", "poem"];

/// The project that gardens arrive in, as it was before the file.
pub(super) struct Host<'a> {
    project: &'a Project,
    by_name: HashMap<&'a str, &'a Entry>,
}

impl<'a> Host<'a> {
    pub fn new(project: &'a Project) -> Self {
        // Where a draft shares a name with a campaign garden, the campaign's is meant. It sorts
        // first, so the reversal lets it overwrite the draft's.
        let entries = project.sorted(|entry| entry.place() != Place::Daily);
        let named = entries.into_iter().map(|entry| (&*entry.name, entry));
        Self {
            project,
            by_name: named.rev().collect(),
        }
    }

    pub fn is_free(&self, name: &str) -> bool {
        !self.by_name.contains_key(name) && self.project.unread_garden(name).is_none()
    }

    /// The entry that a garden becomes. It has the id of the one that it replaces, if any.
    pub fn entry(
        &self,
        source: &Source,
        found: &Found<'_>,
        name: &str,
    ) -> Result<Entry, InputError> {
        let refuse = |cause: String| found.error(source, cause);
        let garden = found.garden(source)?;
        let mut keys = match found.form {
            Form::Text => AuthoredKeys::default(),
            Form::Bare => {
                check_missing(source, found.snippet, &["world"], &["word"])
                    .map_err(|error| error.about(&found.subject))?;
                AuthoredKeys::words_of(found.snippet)
            }
            Form::Game => {
                check_missing(source, found.snippet, AuthoredKeys::KEYS, &["par"])
                    .map_err(|error| error.about(&found.subject))?;
                found.parse(source)?
            }
            Form::Project => return self.entry_of_project_file(source, found, name),
        };
        let day = keys.day(name).map_err(refuse)?;
        let old = self.namesake(name, day, found).map_err(refuse)?;
        if self.project.get(old.id).is_some() {
            keys.drop_echo_of(&old);
        }
        let mut entry = with_layout(&old, found);
        keys.apply(&mut entry, &garden, self.project)
            .map_err(refuse)?;
        // `samon generate` prints this. Another tool may mean something else by it.
        if let Some(origin) = found.snippet.member("origin")
            && let Ok(origin) = serde_json::from_str(origin.text)
        {
            entry.origin = Some(origin);
        }
        entry.follow_rules(&old);
        Ok(entry)
    }

    fn entry_of_project_file(
        &self,
        source: &Source,
        found: &Found<'_>,
        name: &str,
    ) -> Result<Entry, InputError> {
        let refuse = |cause: String| found.error(source, cause);
        let theirs: Entry = found.parse(source)?;
        let old = self
            .namesake(name, theirs.id.day(), found)
            .map_err(refuse)?;

        let mut brought: Map<String, Value> = found.parse(source)?;
        brought.retain(|key, _| !TIES.contains(&key.as_str()));
        let mut entry = overlaid(&with_layout(&old, found), brought)
            .map_err(|error| refuse(error.to_string()))?;
        if !entry.is_sound() || entry.id.day().is_some() != (entry.role == Role::Daily) {
            let cause = "its tone is not from 0 to 1, or it is a day in name or role only";
            return Err(refuse(cause.to_owned()));
        }

        // Another project's world means nothing here.
        if entry
            .world
            .is_some_and(|world| !self.project.template().has(world))
        {
            entry.world = old.world;
            entry.extra = old.extra;
        }
        entry.keep_work_of(&old);

        // A garden keeps its poem. One without takes the file's, unless someone else has that.
        if let Some(pairing) = theirs.poem
            && entry.poem.as_ref().is_none_or(|own| own.id == pairing.id)
            && self.project.giver(Holder::Garden(entry.id), &pairing.id) == Ok(None)
        {
            entry.poem = Some(pairing);
        }
        if self.project.get(old.id).is_some() {
            entry.follow_rules(&old);
        }
        Ok(entry)
    }

    /// The project's garden of this name or day, or else a new one.
    fn namesake(&self, name: &str, day: Option<usize>, found: &Found<'_>) -> Result<Entry, String> {
        let draft = found.draft.clone();
        let Some(day) = day else {
            if let Some(&old) = self.by_name.get(name) {
                return Ok(old.clone());
            }
            refuse_if_unread(self.project.unread_garden(name))?;
            return Ok(Entry::new(name, draft));
        };
        if let Some(old) = self.project.get(GardenId::of_day(day)) {
            return Ok(old.clone());
        }
        refuse_if_unread(self.project.unread_file(Holds::Days))?;
        Ok(Entry::daily(day, draft, String::new()))
    }
}

/// Adding what an unread file may hold would make two of it once that file is mended.
pub(super) fn refuse_if_unread(file: Option<&Unread>) -> Result<(), String> {
    match file {
        Some(file) => Err(format!(
            "the project may have it already, in a file that was not read. See to that first: {}",
            file.error
        )),
        None => Ok(()),
    }
}

/// An entry with the layout that was found. A new layout loses what was true only of the old one.
fn with_layout(old: &Entry, found: &Found<'_>) -> Entry {
    if old.draft == found.draft {
        return old.clone();
    }
    Entry {
        draft: found.draft.clone(),
        pinned: None,
        status: Status::Sketch,
        origin: None,
        spec: None,
        ..old.clone()
    }
}

fn overlaid(entry: &Entry, keys: Map<String, Value>) -> serde_json::Result<Entry> {
    let mut fields: Map<String, Value> = serde_json::from_value(serde_json::to_value(entry)?)?;
    fields.extend(keys);
    serde_json::from_value(fields.into())
}
