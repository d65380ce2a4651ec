//! Format 1: which file holds which part of a project, and how.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::generate::Recipe;
use crate::poem::Poem;
use crate::project::{
    Acceptance, Entry, FigurePreset, GardenId, Library, Place, Pool, Project, Settings,
};
use crate::template::Role;
use crate::textfile::{InputError, Source, compact, pretty};
use crate::words::{excerpt, fingerprint, slug};

/// The version that is written, which is also the newest that can be read.
pub const FORMAT: u64 = 1;

/// The file that makes a folder a project. It holds the version and the settings.
pub const MARKER: &str = "gardens/project.json";

/// The folders that hold a project's files.
pub(super) const FOLDERS: [&str; 3] = ["gardens", "gardens/candidates", "poems"];

/// The deepest that a file's JSON may be nested.
pub(super) const DEEPEST: usize = 100;

const CANDIDATES: &str = "gardens/candidates/";
const POEMS: &str = "poems/";
const DAILY: &str = "gardens/daily.jsonl";
const RULINGS: &str = "gardens/candidates/verdicts.json";
const LIBRARY: &str = "poems/library.json";

/// Whether an export that went ahead without this file would look whole and be wrong. That is so
/// of the gardens, and of the poem file's own keys. A missing poem is warned of by itself.
pub fn is_needed_for_export(path: &str) -> bool {
    let is_poem = path.starts_with(POEMS) && path != LIBRARY;
    let is_dispensable = is_poem || path.starts_with(CANDIDATES) || path == MARKER;
    !is_dispensable
}

/// Whether this is a project's `gardens/` or `poems/`, where other files would be read as its own.
pub fn holds_project_files(folder: &Path) -> bool {
    [MARKER, LIBRARY]
        .into_iter()
        .filter_map(|path| Path::new(path).file_name())
        .any(|name| folder.join(name).exists())
}

/// All that is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub project: Project,
    pub pool: Pool,
}

/// What one file holds. They are written in this order, so that what is referred to comes first.
///
/// Recovery files store these names, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Part {
    Settings,
    Poem(String),
    Garden(GardenId),
    /// All the days of the year.
    Daily,
    Library,
    /// The candidates that one run of the generator found.
    Run(String),
    Rulings,
}

/// What the marker file holds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    format: u64,
    #[serde(default)]
    title: String,
    #[serde(default)]
    recipes: Vec<Recipe>,
    #[serde(default)]
    presets: Vec<FigurePreset>,
    #[serde(default)]
    accepted: BTreeMap<String, Acceptance>,
}

/// The version that a marker file claims. It is read so loosely that a newer or half-merged file
/// still gives it, and of several claims the highest counts.
pub(super) fn claimed_version(text: &str) -> Option<u64> {
    let after_each_key = text.split("\"format\"").skip(1);
    after_each_key.filter_map(number_after_colon).max()
}

fn number_after_colon(text: &str) -> Option<u64> {
    let value = text.trim_start().strip_prefix(':')?.trim_start();
    let digits = value.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// The items as JSON Lines. `None` if there are none.
fn write_lines<T: Serialize>(items: impl IntoIterator<Item = T>) -> Option<String> {
    let mut text = String::new();
    for item in items {
        text += &compact(&item);
        text.push('\n');
    }
    if text.is_empty() { None } else { Some(text) }
}

fn read_lines<'a, T: Deserialize<'a>>(source: &'a Source) -> Result<Vec<T>, InputError> {
    let values = source.values(source.whole());
    values.map(|value| source.parse(value?)).collect()
}

impl Part {
    /// The file that a part gets when first saved. A garden's and a poem's keep it for life.
    pub fn path(&self, contents: &Contents) -> String {
        match self {
            Self::Settings => MARKER.to_owned(),
            Self::Poem(id) => {
                // Two ids can share a slug, so the top 24 bits of a hash tell them apart.
                let hash = fingerprint(id.as_bytes()) >> 40;
                format!("{POEMS}{}-{hash:06x}.json", slug(id, "poem"))
            }
            Self::Garden(id) => {
                let name = contents.project.get(*id).map_or("", |entry| &entry.name);
                let end_of_id = &id.to_string()[8..];
                format!("gardens/{}-{end_of_id}.json", slug(name, "garden"))
            }
            Self::Daily => DAILY.to_owned(),
            Self::Library => LIBRARY.to_owned(),
            Self::Run(id) => format!("{CANDIDATES}{id}.jsonl"),
            Self::Rulings => RULINGS.to_owned(),
        }
    }

    /// The text of this part's file. `None` for a part that is gone or empty, and so has no file.
    pub fn write(&self, Contents { project, pool }: &Contents) -> Option<String> {
        match self {
            Self::Settings => Some(write_settings(&project.settings)),
            Self::Poem(id) => project.poems.get(id).map(pretty),
            Self::Garden(id) => project.gardens.get(id).map(pretty),
            Self::Daily => write_lines(project.at(Place::Daily)),
            Self::Library if *project.library == Library::default() => None,
            Self::Library => Some(pretty(&project.library)),
            Self::Run(id) => write_lines(pool.0.get(id)?.iter()),
            Self::Rulings if project.rulings.is_empty() => None,
            Self::Rulings => Some(pretty(&project.rulings)),
        }
    }

    /// Takes this part out of the contents.
    pub fn clear(&self, Contents { project, pool }: &mut Contents) {
        match self {
            Self::Settings => project.settings = Arc::default(),
            Self::Poem(id) => _ = Arc::make_mut(&mut project.poems).remove(id),
            Self::Garden(id) => _ = project.gardens.remove(id),
            Self::Daily => project.gardens.retain(|id, _| id.day().is_none()),
            Self::Library => project.library = Arc::default(),
            Self::Run(id) => _ = pool.0.remove(id),
            Self::Rulings => project.rulings = Arc::default(),
        }
    }

    /// Reads a file into the contents, whole or not at all. The source's name is the file's path,
    /// which decides what it holds.
    pub fn read(
        source: &Source,
        Contents { project, pool }: &mut Contents,
    ) -> Result<Self, InputError> {
        source.screen(DEEPEST)?;
        let path = source.name.as_str();
        if let Some(name) = path.strip_prefix(CANDIDATES)
            && let Some(run) = name.strip_suffix(".jsonl")
        {
            pool.0.insert(run.to_owned(), Arc::new(read_lines(source)?));
            return Ok(Self::Run(run.to_owned()));
        }
        match path {
            MARKER => {
                project.settings = Arc::new(read_settings(source)?);
                Ok(Self::Settings)
            }
            LIBRARY => {
                project.library = source.parse(source.whole())?;
                Ok(Self::Library)
            }
            RULINGS => {
                project.rulings = source.parse(source.whole())?;
                Ok(Self::Rulings)
            }
            DAILY => read_days(source, project),
            _ if path.starts_with(POEMS) => read_poem(source, project),
            _ => read_garden(source, project),
        }
    }
}

fn write_settings(settings: &Settings) -> String {
    pretty(&SettingsFile {
        format: FORMAT,
        title: settings.title.clone(),
        recipes: settings.recipes.clone(),
        presets: settings.presets.clone(),
        accepted: settings.accepted.clone(),
    })
}

fn read_settings(source: &Source) -> Result<Settings, InputError> {
    let file: SettingsFile = source.parse(source.whole())?;
    Ok(Settings {
        title: file.title,
        recipes: file.recipes,
        presets: file.presets,
        accepted: file.accepted,
    })
}

fn read_days(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let days: Vec<Entry> = read_lines(source)?;
    let mut seen = BTreeSet::new();
    for day in &days {
        let is_repeat = !seen.insert(day.id);
        if is_repeat || !day.is_sound() || day.id.day().is_none() {
            let cause = "a day is there once, with its own id and name, \
                         the role daily and a tone from 0 to 1";
            let subject = format!("garden \"{}\"", excerpt(&day.name));
            return Err(InputError::new(&source.name, cause).about(&subject));
        }
    }
    for day in days {
        project.put(day);
    }
    Ok(Part::Daily)
}

fn read_poem(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let poem: Poem = source.parse(source.whole())?;
    if project.poems.contains_key(poem.id()) {
        let cause = "another file has a poem with this id; \
                     if this is a copy, give it an id of its own";
        return Err(InputError::new(&source.name, cause));
    }
    let part = Part::Poem(poem.id().to_owned());
    project.put_poem(poem);
    Ok(part)
}

fn read_garden(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let refuse = |cause: &str| Err(InputError::new(&source.name, cause));
    let entry: Entry = source.parse(source.whole())?;
    if project.gardens.contains_key(&entry.id) {
        return refuse(
            "another file has a garden with this id; \
             if this is a copy, change some digits of its id",
        );
    }
    if entry.id.day().is_some() || entry.role == Role::Daily {
        return refuse("this id or role is kept for the days of the year; use a longer id");
    }
    if !entry.is_sound() {
        return refuse("the tone must be from 0 to 1");
    }
    Ok(Part::Garden(project.put(entry)))
}
