//! Following a link: to a raking, to a garden, or to an offer of progress.

use std::sync::Arc;

use super::campaign::Level;
use super::visit::{Phase, Place, Visit};
use super::worlds::Arrival;
use super::{Game, Offer};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::play::link::{LinkError, LinkedGarden, SharedRaking};
use crate::play::{Day, LeftOff, Link};
use crate::words::{capitalised, counted};

impl Game {
    /// `text` is an address, a fragment with its `#`, or a message with a link in it.
    pub(super) fn follow_link(&mut self, text: &str) {
        if let Err(error) = self.try_link(Link::fragment_in(text)) {
            self.warn(capitalised(&format!("{error}. Nothing has changed.")));
        }
    }

    fn try_link(&mut self, fragment: &str) -> Result<(), LinkError> {
        let mut offer = None;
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
                self.notice = None;
                offer = Some(Offer {
                    fragment: carried.fragment(),
                    progress: carried.progress,
                });
            }
        }
        self.offer = offer;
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

    /// Joins the progress on offer to the player's own. The better raking of each garden is kept,
    /// and a day that was raked here keeps its record.
    pub(super) fn accept_progress(&mut self) {
        let Some(Offer {
            progress: offer, ..
        }) = self.offer.take()
        else {
            return;
        };
        let mut left_out = 0;
        for (id, best) in offer.best {
            if self.campaign.holds(id, best.layout) {
                self.progress.record(id, best);
            } else {
                left_out += 1;
            }
        }
        let mut place = None;
        for (day, walk) in offer.day_walks {
            let is_raked = offer.days.contains_key(&day);
            if self.take_day_walk(day, walk, is_raked) && self.visit.day() == Some(day) {
                place = Some(Place::Daily(day));
            }
        }
        for (day, record) in offer.days {
            self.progress.days.entry(day).or_insert(record);
        }

        self.take_up_the_days_record();
        self.note_open_worlds();

        for (id, mut walk) in offer.walks {
            if self.campaign.holds(id, walk.layout) {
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

    /// Says whether the walk was taken, as it is unless the day has been raked here.
    fn take_day_walk(&mut self, day: Day, mut walk: LeftOff, is_raked: bool) -> bool {
        if self.progress.days.contains_key(&day) || day != self.now.today {
            return false;
        }
        let ours = self.progress.day_walks.get(&day);
        walk.helped |= !is_raked && ours.is_some_and(|ours| ours.helped);
        self.progress.day_walks.insert(day, walk);
        true
    }

    pub(super) fn decline_progress(&mut self) {
        self.offer = None;
        self.say("Your own progress is as it was.");
    }
}

pub(super) fn linked_visit(linked: LinkedGarden) -> Result<Visit, LinkError> {
    let fragment = linked.fragment()?;
    let solved = Cancel::never(|cancel| Solved::new(&linked.garden, cancel));
    let level = Level::linked(linked.name, &solved).ok_or(LinkError::NoRaking)?;
    let mut visit = Visit::new(Place::Linked(fragment), Arc::new(level));
    visit.solved = Some(solved);
    Ok(visit)
}
