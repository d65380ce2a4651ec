//! Which gardens a page holds, and how they are arranged for the player.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::html;
use crate::exchange::Proved;
use crate::game::{self, Campaign, Delivery, Level};
use crate::play::Key;
use crate::poem::{Field, Poem};
use crate::project::{Entry, Holder, Project, Scope};
use crate::template::World;
use crate::textfile::InputError;
use crate::words::readable_slug;

/// What a page is of.
pub struct Edition<'a> {
    /// The whole project, whatever part is in the page.
    pub project: &'a Project,
    pub part: &'a Scope,
    pub title: String,
    /// Whether the gardens were read from a plain file. They then have no lasting ids.
    pub is_loose: bool,
    /// `None` for an ordinary page, which records nothing.
    pub play_test: Option<Delivery>,
}

impl<'a> Edition<'a> {
    /// `root` is the project's folder, if it has one.
    pub fn of_project(project: &'a Project, root: Option<&Path>, part: &'a Scope) -> Self {
        Self {
            project,
            part,
            title: project.title(root),
            is_loose: false,
            play_test: None,
        }
    }

    /// `project` holds the gardens of a file.
    pub fn of_file(project: &'a Project, title: &str, part: &'a Scope) -> Self {
        Self {
            project,
            part,
            title: title.to_owned(),
            is_loose: true,
            play_test: None,
        }
    }

    /// The gardens in play order. The whole campaign has its daily year after it.
    pub fn entries(&self) -> Vec<&'a Entry> {
        match self.part {
            Scope::Campaign => self.project.shipped(),
            part => self.project.within(part),
        }
    }

    /// A name for its file, made of the title and the part.
    pub fn file_name(&self) -> String {
        let words = match (self.part, &self.entries()[..]) {
            (Scope::World(world), _) => {
                format!("{} {}", self.title, self.project.template().name(*world))
            }
            (Scope::Slice(name), _) => format!("{} {name}", self.title),
            (Scope::Gardens(_), [only]) => only.name.clone(),
            _ => self.title.clone(),
        };
        // The prefix also keeps a name such as `con` from being a device on Windows.
        let prefix = if self.play_test.is_some() {
            "samon-play-test"
        } else {
            "samon"
        };
        format!("{prefix}-{}.html", readable_slug(&words, "page"))
    }

    /// The page of these gardens, which are in play order.
    pub fn html(&self, gardens: &[&Proved<'_>]) -> Result<String, InputError> {
        html::page(&self.campaign(gardens)).map_err(|cause| InputError::new(super::FILE, cause))
    }

    /// What players' progress is kept under. The title is part of it, so that a project that was
    /// copied with its id can be made another campaign.
    fn key(&self) -> Key {
        let settings = &self.project.settings;
        let mut name = self.title.clone();
        if !settings.id.is_empty() {
            // An untitled project is called after its folder, which may differ from clone to clone.
            name = format!("{} {}", settings.id, settings.title);
        }
        // A tester starts afresh, whatever they have done on an ordinary page.
        if self.play_test.is_some() {
            name += "\nplay-test";
        }
        Key::of_text(&name)
    }

    /// Chosen gardens, and a slice, make one list, all of it open. Otherwise they keep their worlds.
    fn has_worlds(&self) -> bool {
        !self.is_loose && matches!(self.part, Scope::Campaign | Scope::World(_))
    }

    pub(crate) fn campaign(&self, gardens: &[&Proved<'_>]) -> Campaign {
        let mut worlds: Vec<World> = gardens.iter().filter_map(|it| it.entry.world).collect();
        worlds.dedup();
        let mut campaign = Campaign {
            title: self.title.clone(),
            key: self.key(),
            is_loose: self.is_loose,
            worlds: self.worlds(&worlds, gardens),
            gardens: Vec::new(),
            days: BTreeMap::new(),
            poems: Vec::new(),
            practice_poem: None,
            play_test: self.play_test,
        };
        let shared_names = shared_names(gardens);
        for proved in gardens {
            let entry = proved.entry;
            let mut level = self.level(proved);
            if self.is_loose {
                level.id = loose_id(&level, &shared_names);
            }
            if let Some(day) = entry.id.day()
                && self.has_worlds()
            {
                // The days borrow the campaign's poems in turn.
                level.poem = day.checked_rem(campaign.poems.len());
                level.name = "Daily garden".to_owned();
                campaign.days.insert(day, Arc::new(level));
                continue;
            }
            if self.has_worlds() {
                level.world = worlds
                    .iter()
                    .take_while(|&&it| Some(it) != entry.world)
                    .count();
                level.is_extra = entry.extra;
            }
            level.poem = self.add_poem(Holder::Garden(entry.id), &mut campaign);
            campaign.gardens.push(Arc::new(level));
        }
        campaign.practice_poem = self.add_poem(Holder::Practice, &mut campaign);
        campaign
    }

    fn worlds(&self, worlds: &[World], gardens: &[&Proved<'_>]) -> Vec<game::World> {
        if !self.has_worlds() {
            return vec![game::World {
                id: self.key(),
                name: self.title.clone(),
                to_open: 0,
            }];
        }
        let template = self.project.template();
        let mut listed = Vec::new();
        let mut before: Vec<&Entry> = Vec::new();
        for &world in worlds {
            let extras = before.iter().filter(|entry| entry.extra).count();
            listed.push(game::World {
                id: Key::of_text(&world.id().to_string()),
                name: template.name(world),
                to_open: template
                    .outline(world)
                    .opens
                    .needed(before.len() - extras, extras),
            });
            before = gardens.iter().map(|proved| proved.entry).collect();
            before.retain(|entry| entry.world == Some(world));
        }
        listed
    }

    /// A garden with no place and no poem yet.
    fn level(&self, proved: &Proved<'_>) -> Level {
        let entry = proved.entry;
        let is_demonstrated = entry.demo && !entry.extra && !self.is_loose;
        let template = self.project.template();
        // An excerpt may have put the garden in another world than its own.
        let own_world = self.project.get(entry.id).and_then(|own| own.world);
        let world = own_world.unwrap_or_else(|| template.home_of(&entry.draft));
        Level {
            id: entry.id.key(),
            layout: Key::of_layout(&entry.draft),
            name: entry.name.clone(),
            garden: proved.garden.clone(),
            world: 0,
            is_extra: false,
            light: template.outline(world).light.index(),
            intro: entry
                .intro
                .clone()
                .filter(|it| !entry.extra && !it.trim().is_empty()),
            tone: entry.tone as f32,
            demonstration: is_demonstrated.then(|| proved.intended.clone()),
            hint: proved.hint.clone(),
            histogram: proved.assessment.histogram.clone(),
            poem: None,
        }
    }

    /// Adds someone's poem to the campaign, and returns its index.
    fn add_poem(&self, holder: Holder, campaign: &mut Campaign) -> Option<usize> {
        let poem = self.project.poem_of(holder)?;
        // One with no words yet would be an empty card.
        poem.text_key()?;
        campaign.poems.push(shown(poem));
        Some(campaign.poems.len() - 1)
    }
}

/// The names that more than one of the gardens have.
fn shared_names<'a>(gardens: &[&Proved<'a>]) -> BTreeSet<&'a str> {
    let mut seen = BTreeSet::new();
    let names = gardens.iter().map(|proved| proved.entry.name.as_str());
    names.filter(|&name| !seen.insert(name)).collect()
}

/// A file's garden is known by its name if no other has that, and otherwise by its layout too.
fn loose_id(level: &Level, shared_names: &BTreeSet<&str>) -> Key {
    if !shared_names.contains(level.name.as_str()) {
        Key::of_text(&level.name)
    } else {
        Key::of_text(&format!("{} {}", level.name, level.garden.fingerprint()))
    }
}

/// The parts of a poem that a player sees. The designer's notes stay at home.
fn shown(poem: &Poem) -> game::Poem {
    game::Poem {
        translation: poem.get(Field::Translation).to_owned(),
        japanese: poem.get(Field::Japanese).to_owned(),
        poet: poem.get(Field::Poet).to_owned(),
        source: poem.get(Field::DisplaySource).to_owned(),
        credit: poem.get(Field::TranslationCredit).to_owned(),
    }
}
