//! Format 1: which file holds which part of a project, and how.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::generate::Recipe;
use crate::poem::Poem;
use crate::project::{Acceptance, Entry, GardenId, Place, Pool, Preset, Project, Settings};
use crate::template::Role;
use crate::textfile::{InputError, Source, compact, pretty};
use crate::words::{excerpt, fingerprint, slug};

pub const FORMAT: u64 = 1;
pub const MARKER: &str = "gardens/project.json";
pub(super) const FOLDERS: [&str; 3] = ["gardens", "gardens/candidates", "poems"];
pub(super) const DEEPEST: usize = 100;
const DAILY: &str = "gardens/daily.jsonl";
const RULINGS: &str = "gardens/candidates/verdicts.json";
pub const LIBRARY: &str = "poems/library.json";

/// All that is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub project: Project,
    pub pool: Pool,
}

/// What one file holds. They are written in this order, so that what is referred to comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Part {
    Settings,
    Poem(String),
    Garden(GardenId),
    Daily,
    Library,
    Run(String),
    Rulings,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    format: u64,
    #[serde(default)]
    title: String,
    #[serde(default)]
    recipes: Vec<Recipe>,
    #[serde(default)]
    presets: Vec<Preset>,
    #[serde(default)]
    accepted: BTreeMap<String, Acceptance>,
}

/// The version that a marker file claims, read so loosely that a newer or half-merged file still gives it.
pub(super) fn claimed_version(text: &str) -> Option<u64> {
    let number = |after: &str| {
        after
            .trim_start()
            .strip_prefix(':')?
            .trim_start()
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split("\"format\"").skip(1).filter_map(number).max()
}

fn lines<T: Serialize>(items: impl IntoIterator<Item = T>) -> Option<String> {
    Some(
        items
            .into_iter()
            .map(|item| compact(&item) + "\n")
            .collect::<String>(),
    )
    .filter(|text| !text.is_empty())
}

fn read_lines<'a, T: Deserialize<'a>>(source: &'a Source) -> Result<Vec<T>, InputError> {
    let each = serde_json::Deserializer::from_str(&source.text)
        .into_iter::<&serde_json::value::RawValue>();
    each.map(|raw| {
        source.parse(
            raw.map_err(|error| source.json_error(&source.text, ".", &error))?
                .get(),
        )
    })
    .collect()
}

impl Part {
    /// The file that a part gets when first saved. A garden's and a poem's keep it for life.
    pub fn path(&self, contents: &Contents) -> String {
        match self {
            Self::Settings => MARKER.to_owned(),
            Self::Poem(id) => format!(
                "poems/{}-{:06x}.json",
                slug(id, "poem"),
                fingerprint(id.as_bytes()) >> 40
            ),
            Self::Garden(id) => {
                let name = contents.project.get(*id).map_or("", |entry| &entry.name);
                format!(
                    "gardens/{}-{}.json",
                    slug(name, "garden"),
                    &id.to_string()[8..]
                )
            }
            Self::Daily => DAILY.to_owned(),
            Self::Library => LIBRARY.to_owned(),
            Self::Run(id) => format!("gardens/candidates/{id}.jsonl"),
            Self::Rulings => RULINGS.to_owned(),
        }
    }

    /// `None` for a part that is gone or empty, and so has no file.
    pub fn write(&self, Contents { project, pool }: &Contents) -> Option<String> {
        match self {
            Self::Settings => {
                let Settings {
                    title,
                    recipes,
                    presets,
                    accepted,
                } = Settings::clone(&project.settings);
                Some(pretty(&SettingsFile {
                    format: FORMAT,
                    title,
                    recipes,
                    presets,
                    accepted,
                }))
            }
            Self::Poem(id) => project.poems.get(id).map(pretty),
            Self::Garden(id) => project.gardens.get(id).map(pretty),
            Self::Daily => lines(project.at(Place::Daily)),
            Self::Library => {
                (*project.library != Default::default()).then(|| pretty(&project.library))
            }
            Self::Run(id) => lines(pool.0.get(id)?.iter()),
            Self::Rulings => (!project.rulings.is_empty()).then(|| pretty(&project.rulings)),
        }
    }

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

    /// Reads the file that a source is named for into the contents, whole or not at all.
    pub fn read(
        source: &Source,
        Contents { project, pool }: &mut Contents,
    ) -> Result<Self, InputError> {
        source.screen(DEEPEST)?;
        let (path, text) = (source.name.as_str(), source.text.as_str());
        let refuse = |cause: &str| Err(InputError::new(path, cause));
        match (
            path,
            path.strip_prefix("gardens/candidates/")
                .and_then(|name| name.strip_suffix(".jsonl")),
        ) {
            (MARKER, _) => {
                let SettingsFile {
                    format: _,
                    title,
                    recipes,
                    presets,
                    accepted,
                } = source.parse(text)?;
                project.settings = Arc::new(Settings {
                    title,
                    recipes,
                    presets,
                    accepted,
                });
                Ok(Self::Settings)
            }
            (LIBRARY, _) => source
                .parse(text)
                .map(|library| project.library = library)
                .map(|()| Self::Library),
            (RULINGS, _) => source
                .parse(text)
                .map(|rulings| project.rulings = rulings)
                .map(|()| Self::Rulings),
            (_, Some(run)) => read_lines(source)
                .map(|found| _ = pool.0.insert(run.to_owned(), Arc::new(found)))
                .map(|()| Self::Run(run.to_owned())),
            (DAILY, _) => {
                let days: Vec<Entry> = read_lines(source)?;
                let mut seen = BTreeSet::new();
                if let Some(wrong) = days
                    .iter()
                    .find(|day| !day.is_sound() || day.id.day().is_none() || !seen.insert(day.id))
                {
                    let cause = "a day is there once, with its own id and name, the role daily and a tone from 0 to 1";
                    return Err(InputError::new(path, cause)
                        .about(&format!("garden \"{}\"", excerpt(&wrong.name))));
                }
                for day in days {
                    project.put(day);
                }
                Ok(Self::Daily)
            }
            _ if path.starts_with("poems/") => {
                let poem: Poem = source.parse(text)?;
                if project.poems.contains_key(poem.id()) {
                    return refuse(
                        "another file has a poem with this id; if this is a copy, give it an id of its own",
                    );
                }
                let part = Self::Poem(poem.id().to_owned());
                project.put_poem(poem);
                Ok(part)
            }
            _ => match source.parse::<Entry>(text)? {
                entry if project.gardens.contains_key(&entry.id) => refuse(
                    "another file has a garden with this id; if this is a copy, change some digits of its id",
                ),
                entry if entry.id.day().is_some() || entry.role == Role::Daily => {
                    refuse("this id or role is kept for the days of the year; use a longer id")
                }
                entry if !entry.is_sound() => refuse("the tone must be from 0 to 1"),
                entry => Ok(Self::Garden(project.put(entry))),
            },
        }
    }

    /// The parts in which two states differ.
    pub fn differing(old: &Contents, new: &Contents) -> BTreeSet<Self> {
        fn keys<'a, K: Ord, V: PartialEq>(
            old: &'a BTreeMap<K, V>,
            new: &'a BTreeMap<K, V>,
        ) -> impl Iterator<Item = &'a K> {
            old.keys()
                .chain(new.keys())
                .filter(|key| old.get(key) != new.get(key))
        }
        let (was, is) = (&old.project, &new.project);
        let whole = [
            (was.settings != is.settings, Self::Settings),
            (was.library != is.library, Self::Library),
            (was.rulings != is.rulings, Self::Rulings),
        ];
        (whole.into_iter().filter(|part| part.0).map(|part| part.1))
            .chain(keys(&was.gardens, &is.gardens).map(|&id| {
                if id.day().is_some() {
                    Self::Daily
                } else {
                    Self::Garden(id)
                }
            }))
            .chain(keys(&was.poems, &is.poems).cloned().map(Self::Poem))
            .chain(keys(&old.pool.0, &new.pool.0).cloned().map(Self::Run))
            .collect()
    }
}

/// Unsaved work: the new text of each part that differs, or nothing for one that is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(Vec<(Part, Option<String>)>);

impl Changes {
    pub fn between(old: &Contents, new: &Contents) -> Self {
        Self(
            Part::differing(old, new)
                .into_iter()
                .map(|part| (part.clone(), part.write(new)))
                .collect(),
        )
    }

    /// What is changed, in words. A part that other changes leave alone is left out, if those are given.
    pub fn names(&self, also_in: Option<&Self>) -> Vec<String> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        let name = |(part, text): &(Part, Option<String>)| match part {
            Part::Garden(_) => text
                .as_ref()
                .and_then(|text| serde_json::from_str::<Named>(text).ok())
                .map_or("a deleted garden".to_owned(), |garden| {
                    format!("“{}”", excerpt(&garden.name))
                }),
            Part::Poem(id) => format!("the poem {}", excerpt(id)),
            Part::Settings => "the project's settings".to_owned(),
            Part::Daily => "the daily year".to_owned(),
            Part::Library => "the practice poem".to_owned(),
            Part::Run(_) => "a run of candidates".to_owned(),
            Part::Rulings => "the verdicts".to_owned(),
        };
        let others: Option<BTreeSet<&Part>> =
            also_in.map(|others| others.0.iter().map(|change| &change.0).collect());
        self.0
            .iter()
            .filter(|change| {
                others
                    .as_ref()
                    .is_none_or(|others| others.contains(&change.0))
            })
            .map(name)
            .collect()
    }

    pub fn first_garden(&self) -> Option<GardenId> {
        self.0.iter().find_map(|change| {
            if let (Part::Garden(id), Some(_)) = change {
                Some(*id)
            } else {
                None
            }
        })
    }

    /// A fingerprint of each of these parts as some contents have it.
    pub(super) fn bases(&self, contents: &Contents) -> Vec<u64> {
        self.0
            .iter()
            .map(|(part, _)| fingerprint(part.write(contents).unwrap_or_default().as_bytes()))
            .collect()
    }

    /// Other contents with these changes on top.
    pub fn applied_to(&self, base: &Contents) -> Result<Contents, InputError> {
        let mut contents = base.clone();
        for (part, text) in &self.0 {
            part.clear(&mut contents);
            if let Some(text) = text {
                Part::read(
                    &Source {
                        name: part.path(base),
                        text: text.clone(),
                    },
                    &mut contents,
                )?;
            }
        }
        Ok(contents)
    }
}
