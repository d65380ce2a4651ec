//! Which gardens are open, going from one to another, and crediting what was done in them.

use super::Game;
use super::campaign::Level;
use super::input::{Effect, Screen};
use super::visit::{Card, Phase, Place, Visit};
use crate::play::{Best, DayRecord, Ending, LeftOff};
use crate::words::counted;

/// How a garden is come to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    /// The player chose it, or went on to it.
    Chosen,
    /// The page was loaded again, and should be as it was.
    Reloaded,
    /// Someone else's raking of it was just shown, which was demonstration enough.
    AfterRaking,
}

impl Game {
    /// Whether the player has raked a garden, even if it has changed since. A designer's edit takes
    /// away neither a poem nor an open world.
    pub(super) fn has_raked(&self, level: &Level) -> bool {
        self.progress.best.contains_key(&level.id)
    }

    /// The best that the player has done in a garden as it is now.
    pub(super) fn best_in(&self, level: &Level) -> Option<Ending> {
        let best = self.progress.best.get(&level.id)?;
        (best.layout == level.layout).then_some(best.ending)
    }

    pub(super) fn has_changed(&self, level: &Level) -> bool {
        self.has_raked(level) && self.best_in(level).is_none()
    }

    /// How many of a world's gardens the player has raked, extras included.
    pub(super) fn raked_in(&self, world: usize) -> usize {
        let gardens = self.campaign.in_world(world);
        gardens.filter(|(_, level)| self.has_raked(level)).count()
    }

    /// How many more gardens of the world before it must be raked to open a world.
    pub(super) fn still_to_rake(&self, world: usize) -> usize {
        let Some(before) = world.checked_sub(1) else {
            return 0;
        };
        let raked = self.raked_in(before);
        self.campaign.worlds[world].to_open.saturating_sub(raked)
    }

    pub(super) fn is_open(&self, world: usize) -> bool {
        let was_opened = self
            .progress
            .opened
            .contains(&self.campaign.worlds[world].id);
        self.progress.open_all || was_opened || self.still_to_rake(world) == 0
    }

    /// A world that the player has earned stays open, however the designer rearranges the one before.
    pub(super) fn note_open_worlds(&mut self) {
        for (index, world) in self.campaign.worlds.iter().enumerate() {
            if world.to_open > 0 && self.still_to_rake(index) == 0 {
                self.progress.opened.insert(world.id);
            }
        }
    }

    /// The garden that follows the open one. A main path leads on to the next world's, past the
    /// extras. Where that world is shut, it leads back to a garden that will help to open it.
    pub(super) fn next(&self) -> Option<usize> {
        let Place::Campaign(index) = self.visit.place else {
            return None;
        };
        let here = &self.visit.level;
        let mut later = self.campaign.gardens.iter().enumerate().skip(index + 1);
        let (onward, level) = later
            .find(|(_, level)| level.world != here.world || level.is_extra == here.is_extra)?;
        if level.world == here.world || self.is_open(level.world) {
            return Some(onward);
        }
        let mut ours = self.campaign.in_world(here.world);
        let unraked = ours.find(|(_, level)| !self.has_raked(level));
        unraked.map(|(index, _)| index)
    }

    pub(super) fn go_on(&mut self) {
        if self.visit.card().is_some()
            && let Some(next) = self.next()
        {
            self.open(Place::Campaign(next), Arrival::Chosen);
        }
    }

    pub(super) fn choose(&mut self, index: usize) {
        let Some(level) = self.campaign.gardens.get(index) else {
            return;
        };
        let place = Place::Campaign(index);
        if place == self.visit.place && self.visit.phase != Phase::Received {
            self.show_garden();
        } else if self.is_open(level.world) || self.has_raked(level) {
            self.open(place, Arrival::Chosen);
        }
    }

    pub(super) fn open_today(&mut self) {
        if self.campaign.days.contains_key(&self.now.today.index()) {
            self.open(Place::Daily(self.now.today), Arrival::Chosen);
        } else {
            self.warn("This game has no daily garden for today.");
        }
    }

    pub(super) fn back_to_campaign(&mut self) {
        self.open(self.campaign_place(), Arrival::Chosen);
    }

    /// The campaign's garden that was last open. If that is gone, it is the first one left to rake.
    pub(super) fn campaign_place(&self) -> Place {
        let last_open = self.progress.open.and_then(|id| self.campaign.index_of(id));
        let mut gardens = self.campaign.gardens.iter();
        let unraked = gardens.position(|level| {
            !level.is_extra && !self.has_raked(level) && self.is_open(level.world)
        });
        Place::Campaign(last_open.or(unraked).unwrap_or(0))
    }

    pub(super) fn open(&mut self, place: Place, arrival: Arrival) {
        if let Some(visit) = Visit::at(place, &self.campaign) {
            self.enter(visit, arrival);
        }
    }

    /// Puts a garden on the board. The player's own walk in it is not brought back.
    pub(super) fn replace_visit(&mut self, visit: Visit) {
        // A raking counts even if the player does not stay for its reveal.
        if let Phase::Pausing { .. } = self.visit.phase {
            self.credit_raking();
        }
        self.visit = visit;
        self.notice = None;
        self.show_garden();
    }

    fn show_garden(&mut self) {
        self.screen = Screen::Garden;
        self.effects.push(Effect::FocusGarden);
    }

    /// Opens a garden for the player, with the walk that they left in it.
    pub(super) fn enter(&mut self, visit: Visit, arrival: Arrival) {
        self.replace_visit(visit);
        let level = self.visit.level.clone();
        let day = self.visit.day();
        let left_off = self.left_off();
        let walk_is_stale = left_off.is_some_and(|walk| walk.layout != level.layout);
        if let Some(left_off) = left_off
            && !walk_is_stale
        {
            let round = left_off.resume(&level.garden);
            // Whoever comes back to a raked garden means to rake it again.
            if !round.is_raked() || arrival == Arrival::Reloaded || day.is_some() {
                self.visit.round = round;
            }
        }

        let is_raked = match day {
            Some(day) => self.progress.days.contains_key(&day),
            None => self.visit.round.is_raked(),
        };
        if is_raked {
            self.credit_raking();
            self.visit.phase = Phase::Raked {
                since: f64::NEG_INFINITY,
                card: Card::Away,
            };
        }
        if level.is_extra {
            self.unfolded.insert(level.world);
        }

        let is_fresh = self.visit.round.footprints() == 0 && !is_raked;
        let has_changed = walk_is_stale || (day.is_none() && self.has_changed(&level));
        if is_fresh && has_changed {
            self.warn("This garden has changed since you played it, so it starts afresh.");
        } else if level.demonstration.is_some()
            && arrival != Arrival::AfterRaking
            && is_fresh
            && !self.progress.watched.contains(&level.id)
        {
            self.demonstrate();
        }
        self.remember();
    }

    /// The walk that is kept for the open garden. It may be of an earlier layout.
    pub(super) fn left_off(&self) -> Option<&LeftOff> {
        match self.visit.day() {
            Some(day) => self.progress.day_walks.get(&day),
            None => self.progress.walks.get(&self.visit.level.id),
        }
    }

    /// Notes which garden is open, and the walk in it.
    pub(super) fn remember(&mut self) {
        let visit = &self.visit;
        let progress = &mut self.progress;
        progress.open_day = visit.day();
        progress.open_link = None;
        match &visit.place {
            Place::Campaign(_) => progress.open = Some(visit.level.id),
            Place::Linked(fragment) => progress.open_link = Some(fragment.clone()),
            Place::Daily(_) => {}
        }

        let left_off = LeftOff::of(&visit.round, visit.level.layout);
        if let Some(day) = visit.day() {
            progress.day_walks.retain(|&kept, _| kept > day);
            progress.day_walks.extend(left_off.map(|walk| (day, walk)));
        } else {
            progress.walks.remove(&visit.level.id);
            progress
                .walks
                .extend(left_off.map(|walk| (visit.level.id, walk)));
        }
    }

    /// Credits the player with the walk, if it is a raking. It returns news of a world that has
    /// opened.
    pub(super) fn credit_raking(&mut self) -> Option<String> {
        let level = self.visit.level.clone();
        let ending = self.visit.round.ending(level.par())?;
        let layout = level.layout;
        self.visit.round.begin_raking();
        match self.visit.place {
            Place::Linked(_) => None,
            Place::Daily(day) => {
                let turns = self.visit.round.turns();
                let record = DayRecord {
                    layout,
                    turns,
                    ending,
                };
                self.progress.days.entry(day).or_insert(record);
                None
            }
            Place::Campaign(_) => {
                let onward = level.world + 1;
                let was_shut = onward < self.campaign.worlds.len() && !self.is_open(onward);
                self.progress.record(level.id, Best { layout, ending });
                self.note_open_worlds();
                (was_shut && self.is_open(onward)).then(|| self.opening_of(onward))
            }
        }
    }

    fn opening_of(&self, world: usize) -> String {
        let gardens = counted(self.campaign.in_world(world).count(), "new garden");
        format!(
            "{} is open, with {gardens}.",
            self.campaign.worlds[world].name
        )
    }
}
