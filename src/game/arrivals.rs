//! What comes in from outside: saved progress, another tab's, and links.

use std::sync::Arc;

use super::campaign::Level;
use super::input::Effect;
use super::visit::{Phase, Place, Visit};
use super::worlds::Arrival;
use super::{Game, Saving};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::play::link::{LinkError, LinkedGarden, SharedRaking};
use crate::play::{Key, Link, Progress, Unreadable};
use crate::words::{capitalised, counted};

impl Game {
    /// Takes up saved progress, and opens the garden that was open.
    pub(super) fn resume(&mut self, saved: Option<&str>) {
        let mut unreadable = None;
        match saved.map(Progress::from_json) {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(why)) => unreadable = Some(why),
            None => {}
        }
        if self.campaign.is_loose {
            self.recognise_renamed_gardens();
        }
        let visit = self.last_visit();
        self.enter(visit, Arrival::Reloaded);
        // The keyboard is left where the browser puts it.
        self.effects.clear();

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

    /// Gives each garden that has no record the one of a lost garden with the same layout.
    fn recognise_renamed_gardens(&mut self) {
        let is_lost = |id: &Key| self.campaign.index_of(*id).is_none();
        let progress = &mut self.progress;
        for level in &self.campaign.gardens {
            let bests = progress.best.iter().map(|(&id, best)| (id, best.layout));
            let walks = progress.walks.iter().map(|(&id, walk)| (id, walk.layout));
            let mut known = bests.chain(walks);
            let Some((old, _)) = known.find(|(id, layout)| *layout == level.layout && is_lost(id))
            else {
                continue;
            };
            if let Some(best) = progress.best.remove(&old) {
                progress.best.entry(level.id).or_insert(best);
            }
            if let Some(walk) = progress.walks.remove(&old) {
                progress.walks.entry(level.id).or_insert(walk);
            }
            if progress.open == Some(old) {
                progress.open = Some(level.id);
            }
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
            }
            Err(Unreadable::Newer) => self.saving = Saving::Withheld,
            Err(Unreadable::Damaged) => {}
        }
    }

    /// A day is raked only once, even if that was done elsewhere while its garden was open here.
    fn take_up_the_days_record(&mut self) {
        if let Some(day) = self.visit.day()
            && self.progress.days.contains_key(&day)
            && !self.visit.is_locked()
        {
            self.open(Place::Daily(day), Arrival::Reloaded);
        }
    }

    /// `text` is an address, a fragment with its `#`, or a message with a link in it.
    pub(super) fn follow_link(&mut self, text: &str) {
        if let Err(error) = self.try_link(Link::fragment_in(text)) {
            self.warn(capitalised(&format!("{error}. Nothing has changed.")));
        }
    }

    fn try_link(&mut self, fragment: &str) -> Result<(), LinkError> {
        self.offer = None;
        match Link::read(fragment)? {
            Link::Daily => self.open_today(),
            Link::Raking(raking) => self.receive(raking)?,
            Link::Garden(linked) => {
                let visit = linked_visit(linked)?;
                self.enter(visit, Arrival::Chosen);
            }
            Link::Progress(carried) => {
                if carried.campaign != self.campaign.key {
                    return Err(LinkError::OtherCampaign);
                }
                self.offer = Some(carried.progress);
            }
        }
        Ok(())
    }

    /// Shows someone else's raking. It is credited to nobody.
    fn receive(&mut self, raking: SharedRaking) -> Result<(), LinkError> {
        let has_layout = |level: &Arc<Level>| level.layout == raking.layout;
        let in_campaign = self.campaign.gardens.iter().position(has_layout);
        let in_year = self.campaign.days.iter().find(|(_, day)| has_layout(day));
        let day = in_year.map(|(&index, _)| self.now.today.last_with(index));
        let place = in_campaign.map(Place::Campaign).or(day.map(Place::Daily));

        let visit = place.and_then(|place| Visit::at(place, &self.campaign));
        let mut visit = visit.ok_or(LinkError::NoSuchGarden)?;
        visit.round = raking.in_garden(&visit.level.garden)?;
        visit.phase = Phase::Received;
        self.replace_visit(visit);
        Ok(())
    }

    /// Only today's daily garden can be played, whatever day a raking was of.
    pub(super) fn play_received(&mut self) {
        match self.visit.place {
            _ if self.visit.phase != Phase::Received => {}
            Place::Daily(_) => self.open_today(),
            _ => self.open(self.visit.place.clone(), Arrival::AfterRaking),
        }
    }

    /// Whether this page has a garden with this id and this layout.
    pub(super) fn holds(&self, id: Key, layout: Key) -> bool {
        let index = self.campaign.index_of(id);
        index.is_some_and(|index| self.campaign.gardens[index].layout == layout)
    }

    /// Joins the progress on offer to the player's own. The better raking of each garden is kept,
    /// and a day that was raked here keeps its record.
    pub(super) fn accept_progress(&mut self) {
        let Some(offer) = self.offer.take() else {
            return;
        };
        let mut left_out = 0;
        for (id, best) in offer.best {
            if self.holds(id, best.layout) {
                self.progress.record(id, best);
            } else {
                left_out += 1;
            }
        }
        for (day, walk) in offer.day_walks {
            let is_better =
                offer.days.contains_key(&day) || !self.progress.day_walks.contains_key(&day);
            if is_better && !self.progress.days.contains_key(&day) {
                self.progress.day_walks.insert(day, walk);
            }
        }
        for (day, record) in offer.days {
            self.progress.days.entry(day).or_insert(record);
        }

        self.take_up_the_days_record();

        let mut place = None;
        for (id, mut walk) in offer.walks {
            if self.holds(id, walk.layout) {
                // A link must not wash out the mark of help that was given here.
                let ours = self.progress.walks.get(&id);
                walk.helped |= ours.is_some_and(|ours| ours.helped);
                self.progress.walks.insert(id, walk);
                place = self.campaign.index_of(id).map(Place::Campaign);
            }
        }
        self.progress.started = true;
        if let Some(place) = place {
            self.open(place, Arrival::AfterRaking);
        }

        let mut words = "That progress is now joined to yours.".to_owned();
        if left_out > 0 {
            let gardens = counted(left_out, "garden");
            words += &format!(" It leaves out {gardens} that this game lacks or has changed.");
        }
        self.say(words);
    }

    pub(super) fn decline_progress(&mut self) {
        self.offer = None;
        self.say("Your own progress is as it was.");
    }
}

fn linked_visit(linked: LinkedGarden) -> Result<Visit, LinkError> {
    let fragment = linked.fragment()?;
    let solved = Solved::new(&linked.garden, &Cancel::default()).or(Err(LinkError::NoRaking))?;
    let level = Level::linked(linked.name, &solved).ok_or(LinkError::NoRaking)?;
    let mut visit = Visit::new(Place::Linked(fragment), Arc::new(level));
    visit.solved = Some(solved);
    Ok(visit)
}
