//! Taking in the designer's edits while the page is open, without spoiling a walk.

use std::sync::Arc;

use super::Game;
use super::campaign::{Campaign, Level};
use super::visit::{Phase, Place, Visit};
use super::worlds::Arrival;

/// The seconds for which a raking is left to be seen, before an edit that waited for it arrives.
const SEAL_SHOWN: f64 = 4.0;

/// A campaign that waits for the player to finish with the open garden.
pub struct Waiting {
    campaign: Campaign,
    /// When it came, on the page's clock.
    since: f64,
}

impl Game {
    pub(super) fn hear_edition(&mut self, campaign: Campaign) {
        if campaign.gardens.is_empty() {
            return;
        }
        self.next_edition = Some(Waiting {
            campaign,
            since: self.now.seconds,
        });
        self.take_in_edition();
        if self.next_edition.is_none() {
            return;
        }
        if self.is_writing {
            self.say(
                "The designer has changed this garden. When your comment is done, tap outside it.",
            );
        } else if self.visit.phase == Phase::Walking {
            self.say(
                "The designer has changed this garden. \
                 Finish your walk, or start over to get the new one.",
            );
        }
    }

    /// When an edit that has waited for a raking may arrive, if one has.
    pub(super) fn edition_deadline(&self) -> Option<f64> {
        let waiting = self.next_edition.as_ref()?;
        let Phase::Raked { since, .. } = self.visit.phase else {
            return None;
        };
        let deadline = since + SEAL_SHOWN;
        (waiting.since <= since && self.now.seconds < deadline).then_some(deadline)
    }

    /// Whether replacing the open garden now would take something from the player.
    fn is_in_the_middle(&self) -> bool {
        let visit = &self.visit;
        let is_playing = match visit.phase {
            Phase::Walking => visit.round.footprints() > 1 || visit.gesture.is_some(),
            Phase::Pausing { .. } | Phase::Revealing { .. } => true,
            Phase::Raked { .. } => self.edition_deadline().is_some(),
            Phase::Demonstrating { .. } | Phase::Received => false,
        };
        is_playing || self.is_writing
    }

    /// Replaces the campaign with the one that waits, unless that would spoil something.
    pub(super) fn take_in_edition(&mut self) {
        let Some(waiting) = &self.next_edition else {
            return;
        };
        let successor = successor(&self.visit, &waiting.campaign);
        let layout = self.visit.level.layout;
        let is_same_puzzle = successor
            .as_ref()
            .is_some_and(|it| it.level.layout == layout);
        if !is_same_puzzle && self.is_in_the_middle() {
            return;
        }
        if let Some(waiting) = self.next_edition.take() {
            self.campaign = waiting.campaign;
        }

        match successor {
            Some(Successor { place, level }) if is_same_puzzle => {
                self.visit.place = place;
                self.visit.level = level;
            }
            Some(Successor { place, level }) => {
                self.swap_garden(Visit::new(place, level), Arrival::AfterRaking);
                self.say("The designer has just changed this garden.");
            }
            None => {
                if let Some(visit) = Visit::at(self.campaign_place(), &self.campaign) {
                    self.swap_garden(visit, Arrival::Chosen);
                }
            }
        }
    }

    /// Opens a garden that the player did not ask for, so their screen and keyboard stay put.
    fn swap_garden(&mut self, visit: Visit, arrival: Arrival) {
        let screen = self.screen;
        let effects = std::mem::take(&mut self.effects);
        self.enter(visit, arrival);
        self.screen = screen;
        self.effects = effects;
    }
}

/// The open garden as a new campaign has it.
struct Successor {
    place: Place,
    level: Arc<Level>,
}

/// `None` if the campaign no longer has the garden.
fn successor(visit: &Visit, campaign: &Campaign) -> Option<Successor> {
    let place = match &visit.place {
        Place::Campaign(_) => Place::Campaign(campaign.index_of(visit.level.id)?),
        other => other.clone(),
    };
    let level = match &place {
        Place::Campaign(index) => &campaign.gardens[*index],
        Place::Daily(day) => campaign.days.get(&day.index())?,
        Place::Linked(_) => &visit.level,
    };
    Some(Successor {
        level: level.clone(),
        place,
    })
}
