//! Taking up saved progress: as the page opens, and when another tab has saved.

use std::collections::BTreeMap;

use super::campaign::Campaign;
use super::input::Effect;
use super::links::linked_visit;
use super::visit::{Place, Visit};
use super::worlds::Arrival;
use super::{Game, Saving};
use crate::play::{Key, Link, Progress, Unreadable};
use crate::words::counted;

impl Game {
    /// Takes up saved progress, and opens the garden that was open.
    pub(super) fn resume(&mut self, saved: Option<&str>) {
        let mut unreadable = None;
        match saved.map(Progress::from_json) {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(why)) => unreadable = Some(why),
            None => {}
        }
        let loaded = self.progress.clone();
        if self.campaign.is_loose {
            self.recognise_renamed_gardens();
        }
        let visit = self.last_visit();
        self.enter(visit, Arrival::Reloaded);
        // The keyboard is left where the browser puts it.
        self.effects.clear();
        // Merely opening the page saves nothing, but a raking or a walk may just have found its place.
        if self.progress.best == loaded.best && self.progress.walks == loaded.walks {
            self.saved = self.progress.clone();
        }

        let gardens = self.campaign.gardens.iter();
        let changed = gardens.filter(|level| self.has_changed(level)).count();
        match unreadable {
            Some(Unreadable::Newer) => self.saving = Saving::Withheld,
            Some(Unreadable::Damaged) => {
                self.effects.push(Effect::SetAside);
                self.warn("Your saved progress could not be read, so the game starts afresh.");
            }
            None if changed > 0 && self.notice.is_none() => self.say(format!(
                "The designer has changed {} that you raked. The list of gardens shows which.",
                counted(changed, "garden")
            )),
            None => {}
        }
        self.ask_to_save();
    }

    fn last_visit(&self) -> Visit {
        if let Some(fragment) = &self.progress.open_link
            && let Ok(Link::Garden(linked)) = Link::read(fragment)
            && let Ok(visit) = linked_visit(linked)
        {
            return visit;
        }
        let today = self.progress.open_day.map(|_| Place::Daily(self.now.today));
        let mut places = today.into_iter().chain([self.campaign_place()]);
        let visit = places.find_map(|place| Visit::at(place, &self.campaign));
        visit.unwrap_or_else(|| Visit::new(self.visit.place.clone(), self.visit.level.clone()))
    }

    /// Moves each record whose garden has another name now to the garden with its layout.
    fn recognise_renamed_gardens(&mut self) {
        let progress = &mut self.progress;
        let mut moves = follow_layouts(&self.campaign, &mut progress.best, |best| best.layout);
        moves.extend(follow_layouts(
            &self.campaign,
            &mut progress.walks,
            |walk| walk.layout,
        ));
        if let Some(&moved) = progress.open.and_then(|id| moves.get(&id)) {
            progress.open = Some(moved);
        }
    }

    /// Takes up what another tab has saved, so that the next save from this one does not undo it.
    pub(super) fn join_other_tab(&mut self, saved: &str) {
        match Progress::from_json(saved) {
            // While this tab cannot save, what it holds is in no other.
            Ok(_) if self.saving != Saving::Works => {}
            Ok(theirs) => {
                self.progress = theirs;
                // Saving this back would set the two tabs answering each other for ever.
                self.saved = self.progress.clone();
                self.take_up_the_days_record();
                self.take_up_the_help_mark();
            }
            Err(Unreadable::Newer) => self.saving = Saving::Withheld,
            Err(Unreadable::Damaged) => {}
        }
    }

    /// Help that was given in another tab counts in this one.
    fn take_up_the_help_mark(&mut self) {
        let layout = self.visit.level.layout;
        let left_off = self.left_off().filter(|walk| walk.layout == layout);
        let round = &self.visit.round;
        if left_off.is_some_and(|walk| walk.helped) && !round.is_helped() && !round.is_raked() {
            self.visit.round.mark_helped();
        }
    }

    /// A day is raked only once, even if that was done elsewhere while its garden was open here.
    pub(super) fn take_up_the_days_record(&mut self) {
        if let Some(day) = self.visit.day()
            && self.progress.days.contains_key(&day)
            && !self.visit.is_locked()
        {
            self.open(Place::Daily(day), Arrival::Reloaded);
        }
    }
}

/// Moves the records that no longer fit their ids, and returns each one's old id with its new.
fn follow_layouts<T>(
    campaign: &Campaign,
    records: &mut BTreeMap<Key, T>,
    layout_of: impl Fn(&T) -> Key,
) -> BTreeMap<Key, Key> {
    let mut moves = BTreeMap::new();
    for (&id, record) in records.iter() {
        let layout = layout_of(record);
        let mut gardens = campaign.gardens.iter();
        if !campaign.holds(id, layout)
            && let Some(level) = gardens.find(|level| level.layout == layout)
            && records
                .get(&level.id)
                .is_none_or(|own| layout_of(own) != layout)
        {
            moves.insert(id, level.id);
        }
    }
    // All are taken out before any is put back, because two gardens may have swapped names.
    let taken: Vec<(Key, T)> = moves
        .iter()
        .filter_map(|(old, &new)| Some((new, records.remove(old)?)))
        .collect();
    records.extend(taken);
    moves
}
