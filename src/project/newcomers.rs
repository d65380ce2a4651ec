//! Filling a world's empty slots with several candidates at once.

use std::sync::Arc;

use super::{EmptySlot, GardenId, Place, Project};
use crate::analysis::Assessment;
use crate::garden::Mechanic;
use crate::generate::Candidate;
use crate::measure::Difficulty;
use crate::template::{Card, Role, Slot, World, deal};

/// What the first intro of a campaign says, until the designer words it.
const THE_AIM: &str = "Walk every cell of sand once, with as few turns as you can.";

/// A candidate that is to join a world.
pub struct Newcomer {
    pub candidate: Arc<Candidate>,
    /// `None` if it is malformed.
    pub assessment: Option<Arc<Assessment>>,
}

impl Newcomer {
    /// `None` if it has no raking, and so can take no slot.
    fn card(&self, garden: usize) -> Option<Card<'_>> {
        let assessment = self.assessment.as_deref()?;
        Some(Card {
            garden,
            draft: &self.candidate.garden,
            difficulty: Difficulty::of(assessment)?,
            trap: assessment.trap.unwrap_or(0.0),
        })
    }
}

impl Project {
    /// The empty slots of a world that a candidate can take, in play order. A pair's A is made with
    /// its B, and so is never a candidate.
    pub fn open_slots(&self, world: World) -> Vec<EmptySlot> {
        let path = self.at(Place::path(world));
        let line = self.template().outline(world).line_up(&path);
        let mut slots = Vec::new();
        // Going backwards, the garden that follows a slot has been seen before the slot is.
        let mut before = None;
        for slot in line.into_iter().rev() {
            match slot {
                Slot::Garden(index) => before = Some(path[index].id),
                Slot::Empty(Role::Pair) => {}
                Slot::Empty(role) => slots.push(EmptySlot {
                    world,
                    role,
                    before,
                }),
            }
        }
        slots.reverse();
        slots
    }

    /// The first [open slot](Project::open_slots) of the campaign.
    pub fn first_open_slot(&self) -> Option<EmptySlot> {
        let mut worlds = self.template().worlds();
        worlds.find_map(|world| self.open_slots(world).first().copied())
    }

    /// The first open slot of a later world, or else of any.
    pub fn open_slot_after(&self, world: World) -> Option<EmptySlot> {
        let template = self.template();
        let mut later = template.worlds().skip(template.number(world));
        let slot = later.find_map(|other| self.open_slots(other).first().copied());
        slot.or_else(|| self.first_open_slot())
    }

    /// The world that a candidate is offered to: the one whose preset made it, or else the one that
    /// brings its newest rule.
    pub fn world_for(&self, candidate: &Candidate) -> World {
        let template = self.template();
        let name = &candidate.origin.recipe.name;
        let home = template.home_of(&candidate.garden);
        // Two worlds may have one name, so the likelier is asked first.
        for world in [home].into_iter().chain(template.worlds()) {
            let presets = template.presets(world);
            let known = template.known_in(world);
            let is_its_preset = presets.iter().any(|preset| preset.recipe.name == *name);
            // A preset keeps its name when the designer gives it other rules.
            let is_playable = candidate
                .garden
                .mechanics()
                .all(|rule| known.contains(&rule));
            if is_its_preset && is_playable {
                return world;
            }
        }
        home
    }

    /// [Promotes](Project::promote) candidates into a world's open slots, as [`deal`] shares them out,
    /// and makes extras of the rest. Returns those that took a slot, in play order.
    pub fn fill_open_slots(&mut self, newcomers: &[Newcomer], world: World) -> Vec<GardenId> {
        let slots = self.open_slots(world);
        let roles: Vec<Role> = slots.iter().map(|slot| slot.role).collect();
        let mut ids = Vec::new();
        let mut cards = Vec::new();
        for (index, newcomer) in newcomers.iter().enumerate() {
            ids.push(self.promote(&newcomer.candidate));
            cards.extend(newcomer.card(index));
        }
        let dealt = deal(&roles, &self.untaught(world), cards);

        let mut seated = Vec::new();
        for (slot, garden) in slots.into_iter().zip(dealt) {
            let Some(garden) = garden else {
                continue;
            };
            let id = ids[garden];
            if slot.role == Role::Intro {
                self.explain_new_rules(id, world);
            }
            self.fill_slot(id, world, slot.role, slot.before);
            seated.push(id);
        }
        for id in ids {
            if !seated.contains(&id) {
                self.place(id, Place::extras(world), None);
            }
        }
        seated
    }

    /// The rules that a world brings, and that none of its intros uses.
    fn untaught(&self, world: World) -> Vec<Mechanic> {
        let mut intros = self.at(Place::path(world));
        intros.retain(|entry| entry.role == Role::Intro);
        let mut rules = self.template().outline(world).brings.clone();
        rules.retain(|&rule| !intros.iter().any(|entry| entry.draft.uses(rule)));
        rules
    }

    /// Gives a garden that is about to be an intro a sentence for each rule that it will teach,
    /// unless it has words of its own.
    fn explain_new_rules(&mut self, id: GardenId, world: World) {
        let mut rules = self.untaught(world);
        let mut sentences = Vec::new();
        let mut campaign = self.campaign().into_iter();
        if world == self.template().first() && campaign.all(|entry| entry.role != Role::Intro) {
            sentences.push(THE_AIM);
        }
        self.edit(id, |entry| {
            let words = entry.intro.as_deref().unwrap_or_default();
            if words.trim().is_empty() {
                rules.retain(|&rule| entry.draft.uses(rule));
                sentences.extend(rules.iter().copied().map(Mechanic::instruction));
                entry.write_intro(&sentences.join(" "));
            }
        });
    }
}
