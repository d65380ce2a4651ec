//! What an export of some part of a project holds.

use std::sync::Arc;

use super::{Entry, GardenId, Library, Pairing, Place, Project, Scope, Settings};
use crate::template::Role;

impl Project {
    /// What the game gets, in play order: the campaign and then its daily year, if it has one.
    pub fn shipped(&self) -> Vec<&Entry> {
        let has_days = self.settings.has_daily_year;
        self.sorted(|entry| entry.world.is_some() || (has_days && entry.place() == Place::Daily))
    }

    /// What an export of a part holds: the project itself, or an [excerpt](Project::excerpt).
    pub fn part(&self, scope: &Scope) -> Self {
        match scope {
            Scope::Campaign => self.clone(),
            _ => self.excerpt(scope),
        }
    }

    /// A small campaign of some gardens and their poems, for a play-test. Drafts join the world of
    /// their newest rule. Days are left out, except from a slice.
    pub fn excerpt(&self, scope: &Scope) -> Self {
        let settings = Settings {
            title: self.settings.title.clone(),
            accepted: self.settings.accepted.clone(),
            worlds: self.settings.worlds.clone(),
            ..Settings::default()
        };
        let library = Library {
            kept: self.library.kept.clone(),
            practice: self.library.practice.clone(),
            ..Library::default()
        };
        let mut excerpt = Self {
            settings: Arc::new(settings),
            library: Arc::new(library),
            ..Self::default()
        };

        let entries = match scope {
            Scope::Slice(name) => self.slice_as_a_campaign(name),
            _ => self.in_their_worlds(scope),
        };
        for entry in entries {
            excerpt.put(entry);
        }
        for holder in excerpt.holders() {
            if let Some(poem) = excerpt
                .pairing(holder)
                .and_then(|it| self.poems.get(&it.id))
            {
                excerpt.put_poem(poem.as_ref().clone());
            }
        }
        excerpt
    }

    fn in_their_worlds(&self, scope: &Scope) -> Vec<Entry> {
        let mut entries = self.within(scope);
        entries.retain(|entry| entry.place() != Place::Daily);
        let placed = |entry: &Entry| Entry {
            world: entry.world.or(Some(self.template().home_of(&entry.draft))),
            ..entry.clone()
        };
        entries.into_iter().map(placed).collect()
    }

    /// The game's files list gardens world by world, and know days only as a whole year. To keep a
    /// slice's order, each garden goes on a main path, in no earlier world than the garden before.
    fn slice_as_a_campaign(&self, name: &str) -> Vec<Entry> {
        let template = self.template();
        let members = self.in_slice(name);
        let mut lent_poems = self.poems_to_lend(&members).into_iter();
        let mut reached = template.first();
        let mut entries = Vec::new();
        for (member, rank) in members.into_iter().zip(1_u32..) {
            if let Some(world) = member.world
                && template.index(world) > template.index(reached)
            {
                reached = world;
            }
            let mut entry = member.clone();
            if let Some(day) = member.id.day() {
                entry.id = GardenId::standing_for(day);
                entry.role = Role::default();
                entry.poem = lent_poems.next();
            }
            entry.set_place(Place::path(reached), f64::from(rank));
            entries.push(entry);
        }
        entries
    }

    /// A day has no poem of its own, and borrows one from a garden that is not among these.
    fn poems_to_lend(&self, members: &[&Entry]) -> Vec<Pairing> {
        let mut lenders = self.campaign();
        lenders.retain(|entry| members.iter().all(|member| member.id != entry.id));
        let pairings = lenders.into_iter().filter_map(|entry| entry.poem.as_ref());
        let without_its_note = |pairing: &Pairing| Pairing {
            id: pairing.id.clone(),
            ..Pairing::default()
        };
        pairings.map(without_its_note).collect()
    }
}
