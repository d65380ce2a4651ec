//! The stored format: which file holds which part of a project, and how.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::generate::{DAYS, Recipe};
use crate::lab::Study;
use crate::play::report::TesterId;
use crate::poem::Poem;
use crate::project::{
    Acceptance, Entry, FigurePreset, GardenId, Inbox, Item, Library, Place, Pool, Project, Settings,
};
use crate::template::{Role, Template};
use crate::textfile::{InputError, Source, compact, pretty};
use crate::words::{excerpt, fingerprint, slug};

/// The newest version that can be read.
pub const FORMAT: u64 = 2;

/// The file that makes a folder a project. It holds the version and the settings.
pub const MARKER: &str = "gardens/project.json";

/// The folders that hold a project's files.
pub(super) const FOLDERS: [&str; 4] = [
    "gardens",
    "gardens/candidates",
    "gardens/play-tests",
    "poems",
];

/// The deepest that a file's JSON may be nested.
pub(super) const DEEPEST: usize = 100;

pub(super) const CANDIDATES: &str = "gardens/candidates/";
pub(super) const PLAY_TESTS: &str = "gardens/play-tests/";
pub(super) const POEMS: &str = "poems/";
pub(super) const DAILY: &str = "gardens/daily.jsonl";
pub(super) const RULINGS: &str = "gardens/candidates/verdicts.json";
pub(super) const LIBRARY: &str = "poems/library.json";

/// The oldest version that can hold a project, which is the one that it is marked with. So a team
/// can go on sharing a project with an older Samon until it uses something new.
pub(super) fn version_for(contents: &Contents) -> u64 {
    let Contents { project, inbox, .. } = contents;
    let has_new_fields = project.gardens.values().any(|entry| {
        !entry.texts_to_review().is_empty() || !entry.walks.is_empty() || !entry.versions.is_empty()
    });
    let settings = &project.settings;
    let has_page = !settings.id.is_empty() || !settings.page_address.is_empty();
    let has_testers = !inbox.is_empty() || !settings.left_out.is_empty();
    let is_of_its_own =
        !settings.worlds.is_temple_day() || !settings.has_daily_year || !settings.slices.is_empty();
    let has_new_figures = !settings.presets.iter().all(FigurePreset::is_of_format_1);
    let is_new = has_new_fields || has_new_figures || has_page || has_testers || is_of_its_own;
    if is_new || uses_the_lab(contents) {
        2
    } else {
        1
    }
}

fn uses_the_lab(Contents { project, pool, .. }: &Contents) -> bool {
    let of_gardens = project.gardens.values().flat_map(|entry| &entry.origin);
    let mut origins = of_gardens.chain(pool.iter().map(|candidate| &candidate.origin));
    !project.settings.studies.is_empty() || origins.any(|origin| origin.study.is_some())
}

/// All that is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub project: Project,
    pub pool: Pool,
    pub inbox: Inbox,
}

impl Contents {
    /// See [`Project::share_with`].
    pub fn share_with(&mut self, other: &Self) {
        self.project.share_with(&other.project);
        self.inbox.share_with(&other.inbox);
        for (id, run) in &mut self.pool.0 {
            if let Some(same) = other.pool.0.get(id).filter(|&other| other == run) {
                *run = same.clone();
            }
        }
    }
}

/// What one file holds.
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
    /// A tester's report, by the name of its file.
    Report(String),
}

/// What the marker file holds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    format: u64,
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    page_address: String,
    #[serde(default)]
    recipes: Vec<Recipe>,
    #[serde(default)]
    presets: Vec<FigurePreset>,
    #[serde(default)]
    accepted: BTreeMap<String, Acceptance>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    left_out: BTreeSet<TesterId>,
    #[serde(default, skip_serializing_if = "Template::is_temple_day")]
    worlds: Template,
    /// It is written only if it is false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily_year: Option<bool>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    slices: BTreeMap<String, Vec<GardenId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    studies: Vec<Study>,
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
            Self::Report(name) => format!("{PLAY_TESTS}{name}"),
        }
    }

    /// The text of this part's file. `None` for a part that is gone or empty, and so has no file.
    pub fn write(&self, contents: &Contents) -> Option<String> {
        let Contents {
            project,
            pool,
            inbox,
        } = contents;
        match self {
            Self::Settings => Some(write_settings(contents)),
            Self::Poem(id) => project.poems.get(id).map(pretty),
            Self::Garden(id) => project.gardens.get(id).map(pretty),
            Self::Daily => write_lines(project.at(Place::Daily)),
            Self::Library if *project.library == Library::default() => None,
            Self::Library => Some(pretty(&project.library)),
            Self::Run(id) => write_lines(pool.0.get(id)?.iter()),
            Self::Rulings if project.rulings.is_empty() => None,
            Self::Rulings => Some(pretty(&project.rulings)),
            Self::Report(name) => inbox.file(name).map(pretty),
        }
    }

    /// Makes this part in some contents as it is in others, which may be to remove it.
    pub fn copy(&self, from: &Contents, to: &mut Contents) {
        let item = match self {
            Self::Settings => Item::Settings,
            Self::Poem(id) => Item::Poem(id.clone()),
            Self::Garden(id) => Item::Garden(*id),
            Self::Library => Item::Library,
            Self::Rulings => Item::Rulings,
            Self::Daily => {
                for day in (0..DAYS).map(GardenId::of_day) {
                    Item::Garden(day).copy(&from.project, &mut to.project);
                }
                return;
            }
            Self::Run(id) => return to.pool.copy_run(id, &from.pool),
            Self::Report(name) => return to.inbox.set_file(name, from.inbox.file(name).cloned()),
        };
        item.copy(&from.project, &mut to.project);
    }

    /// Reads a file into the contents, whole or not at all. The source's name is the file's path,
    /// which decides what it holds.
    pub fn read(
        source: &Source,
        Contents {
            project,
            pool,
            inbox,
        }: &mut Contents,
    ) -> Result<Self, InputError> {
        source.screen(DEEPEST)?;
        let path = source.name.as_str();
        if let Some(name) = path.strip_prefix(CANDIDATES)
            && let Some(run) = name.strip_suffix(".jsonl")
        {
            pool.0.insert(run.to_owned(), Arc::new(read_lines(source)?));
            return Ok(Self::Run(run.to_owned()));
        }
        if let Some(name) = path.strip_prefix(PLAY_TESTS) {
            inbox.set_file(name, Some(source.parse(source.whole())?));
            return Ok(Self::Report(name.to_owned()));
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

fn write_settings(contents: &Contents) -> String {
    let settings = &contents.project.settings;
    pretty(&SettingsFile {
        format: version_for(contents),
        title: settings.title.clone(),
        id: settings.id.clone(),
        page_address: settings.page_address.clone(),
        recipes: settings.recipes.clone(),
        presets: settings.presets.clone(),
        accepted: settings.accepted.clone(),
        left_out: settings.left_out.clone(),
        worlds: settings.worlds.clone(),
        daily_year: (!settings.has_daily_year).then_some(false),
        slices: settings.slices.clone(),
        studies: settings.studies.clone(),
    })
}

fn read_settings(source: &Source) -> Result<Settings, InputError> {
    let file: SettingsFile = source.parse(source.whole())?;
    Ok(Settings {
        title: file.title,
        id: file.id,
        page_address: file.page_address,
        recipes: file.recipes,
        presets: file.presets,
        accepted: file.accepted,
        left_out: file.left_out,
        worlds: file.worlds,
        has_daily_year: file.daily_year.unwrap_or(true),
        slices: file.slices,
        studies: file.studies,
    })
}

fn read_days(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let days: Vec<Entry> = read_lines(source)?;
    let mut seen = BTreeSet::new();
    for day in &days {
        let refuse = |cause: &str| {
            let subject = format!("garden \"{}\"", excerpt(&day.name));
            Err(InputError::new(&source.name, cause).about(&subject))
        };
        if !seen.insert(day.id) {
            return refuse("this day is on two lines, perhaps after a merge; remove one");
        }
        if !day.is_sound() || day.id.day().is_none() {
            return refuse("a day has its own id and name, the role daily and a tone from 0 to 1");
        }
    }
    for day in days {
        project.put(day);
    }
    Ok(Part::Daily)
}

fn read_poem(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let poem: Poem = source.parse(source.whole())?;
    // A garden has an id too, and would otherwise be shipped as a poem.
    if let Some(layout) = source.whole().trim().member("garden")
        && layout.member("rows").is_some()
    {
        let cause = "is a garden, not a poem; move it to gardens/";
        return Err(InputError::new(&source.name, cause));
    }
    let part = Part::Poem(poem.id().to_owned());
    project.put_poem(poem);
    Ok(part)
}

fn read_garden(source: &Source, project: &mut Project) -> Result<Part, InputError> {
    let refuse = |cause: &str| Err(InputError::new(&source.name, cause));
    let entry: Entry = source.parse(source.whole())?;
    if entry.id.day().is_some() || entry.role == Role::Daily {
        return refuse("this id or role is kept for the days of the year; use a longer id");
    }
    if !entry.is_sound() {
        return refuse("the tone must be from 0 to 1");
    }
    Ok(Part::Garden(project.put(entry)))
}
