//! The project's worlds, where they bear on its gardens.

use std::collections::HashMap;

use super::{Entry, GardenId, Place, Project, Scope};
use crate::template::{Template, TimeOfDay, World};

impl Project {
    pub fn template(&self) -> &Template {
        &self.settings.worlds
    }

    /// The template, to be changed. To remove a world, use [`Project::remove_world`].
    pub fn template_mut(&mut self) -> &mut Template {
        &mut self.settings_mut().worlds
    }

    /// The template's worlds, and then any removed world that still has gardens.
    pub fn listed_worlds(&self) -> Vec<World> {
        let mut worlds: Vec<World> = self.template().worlds().collect();
        for world in self.gardens.values().filter_map(|entry| entry.world) {
            if !worlds.contains(&world) {
                worlds.push(world);
            }
        }
        worlds.sort_by_key(|&world| self.rank(Place::path(world)));
        worlds
    }

    /// The number of a garden's world. `None` for a draft, a day or a garden of a removed world.
    pub fn world_number(&self, entry: &Entry) -> Option<usize> {
        let world = entry.world.filter(|&world| self.template().has(world))?;
        Some(self.template().number(world))
    }

    /// The light of a garden's world, or else the morning's.
    pub fn light_of(&self, entry: &Entry) -> TimeOfDay {
        match entry.world {
            Some(world) => self.template().outline(world).light,
            None => TimeOfDay::Morning,
        }
    }

    /// How many gardens of the world before must be raked to open a world. An empty world is not
    /// played, so that is the nearest one with gardens.
    pub fn to_open(&self, world: World) -> usize {
        let template = self.template();
        for earlier in template.outlines()[..template.index(world)].iter().rev() {
            let gardens = self.in_world(earlier.id);
            let extras = gardens.iter().filter(|entry| entry.extra).count();
            if !gardens.is_empty() {
                return template
                    .outline(world)
                    .opens
                    .needed(gardens.len() - extras, extras);
            }
        }
        0
    }

    /// The world that raking this one opens, which is the next with gardens. An empty world opens none.
    pub fn opened_by(&self, world: World) -> Option<World> {
        let is_played = |&world: &World| self.gardens.values().any(|it| it.world == Some(world));
        let played = self.template().worlds().filter(is_played);
        played.skip_while(|&other| other != world).nth(1)
    }

    /// The fewest gardens that a player rakes, in all, before each world that is played opens.
    pub(super) fn raked_before_each_world(&self) -> HashMap<World, usize> {
        let mut openings = HashMap::new();
        let mut raked = 0;
        for world in self.template().worlds() {
            if !self.in_world(world).is_empty() {
                raked += self.to_open(world);
                openings.insert(world, raked);
            }
        }
        openings
    }

    /// Removes a world, and makes drafts of its gardens, with all that they have. Returns how many
    /// there were. The last world stays, and so does one that may have a garden in an unread file.
    pub fn remove_world(&mut self, world: World) -> Result<usize, String> {
        if let Some(file) = self.unread_in(&[world]) {
            let file = &file.error.file;
            return Err(format!("{file} cannot be read, and may hold a part of it"));
        }
        if self.template().has(world) && !self.template_mut().remove(world) {
            return Err("a campaign needs at least one world".to_owned());
        }
        Ok(self.vacate(world))
    }

    /// Puts other worlds in place of the project's. The gardens of any that is gone become drafts,
    /// and their number is returned.
    pub fn set_template(&mut self, template: Template) -> Result<usize, String> {
        let mut gone = self.listed_worlds();
        gone.retain(|&world| !template.has(world));
        if let Some(file) = self.unread_in(&gone) {
            let file = &file.error.file;
            return Err(format!(
                "{file} cannot be read, and may hold a part of a world that would go"
            ));
        }
        let moved = gone.into_iter().map(|world| self.vacate(world)).sum();
        *self.template_mut() = template;
        Ok(moved)
    }

    /// Leaves one blank world and no daily year, and returns the world. All the gardens of the
    /// campaign become drafts.
    pub fn start_own_worlds(&mut self) -> Result<World, String> {
        self.set_template(Template::blank())?;
        self.settings_mut().has_daily_year = false;
        Ok(self.template().first())
    }

    fn vacate(&mut self, world: World) -> usize {
        let ids: Vec<GardenId> = self.in_world(world).iter().map(|it| it.id).collect();
        let mut order = self.last_order(Place::Drafts);
        for &id in &ids {
            order += 1.0;
            self.edit(id, |entry| entry.set_place(Place::Drafts, order));
        }
        let presets = &mut self.settings_mut().presets;
        presets.retain(|preset| preset.of != Scope::World(world));
        ids.len()
    }
}
