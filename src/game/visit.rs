//! The garden that is open, and the phases that it goes through.
//!
//! ```text
//! Demonstrating ─▶ Walking ─▶ Pausing ─▶ Revealing ─▶ Raked
//!                     ▲──────────┴───────────┴──────────┘   any step back
//! ```

use std::sync::Arc;

use super::campaign::{Campaign, Level};
use crate::analysis::Solved;
use crate::garden::Walk;
use crate::play::{DEMONSTRATION_PACE, Day, Gesture, Glide, Round};
use crate::sand::Tracks;

/// The seconds before the monk sets off to demonstrate, and those that his raking is left to be seen.
const DEMONSTRATION_WAIT: f32 = 0.9;
const DEMONSTRATION_REST: f32 = 2.6;

/// Where an open garden comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// An index into the campaign's gardens.
    Campaign(usize),
    Daily(Day),
    /// The fragment of the link that brought it.
    Linked(String),
}

/// Times are in seconds, on the page's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Demonstrating {
        since: f64,
    },
    Walking,
    /// The walk is a raking, but its last step can still be taken back.
    Pausing {
        until: f64,
    },
    Revealing {
        since: f64,
    },
    Raked {
        since: f64,
        card: Card,
    },
    /// Someone else's raking is shown, from a link.
    Received,
}

/// The card with the poem, which is laid over a raked garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Coming,
    /// When it has been read for long enough, the next garden comes.
    Shown {
        since: f64,
    },
    Fading {
        since: f64,
    },
    /// It is shown until it is put away.
    Resting,
    Away,
}

pub struct Visit {
    pub place: Place,
    pub level: Arc<Level>,
    pub round: Round,
    pub phase: Phase,
    /// The drag in progress.
    pub gesture: Option<Gesture>,
    /// It is made when the abbot is first asked for a verdict.
    pub solved: Option<Solved>,
    /// That a world has opened, to be said when the reveal ends.
    pub news: Option<String>,
    /// How often the player has tried to begin in the wrong place. Each time, the monk beckons anew.
    pub false_starts: u32,
    /// Whether a tester's report knows that this round has been taken up.
    pub is_recorded: bool,
}

impl Visit {
    pub fn new(place: Place, level: Arc<Level>) -> Self {
        Self {
            place,
            round: Round::new(level.garden.clone()),
            level,
            phase: Phase::Walking,
            gesture: None,
            solved: None,
            news: None,
            false_starts: 0,
            is_recorded: false,
        }
    }

    /// A fresh visit to one of the page's own gardens. `None` if there is no such garden.
    pub fn at(place: Place, campaign: &Campaign) -> Option<Self> {
        let level = match &place {
            Place::Campaign(index) => campaign.gardens.get(*index)?,
            Place::Daily(day) => campaign.days.get(&day.index())?,
            Place::Linked(_) => return None,
        };
        Some(Self::new(place, level.clone()))
    }

    pub fn day(&self) -> Option<Day> {
        match self.place {
            Place::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// Whether the sand is raked, by this player or in a link.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Raked { .. } | Phase::Received)
    }

    /// Whether the walk can no longer be changed. A day's garden is raked only once.
    pub fn is_locked(&self) -> bool {
        match self.phase {
            Phase::Received => true,
            Phase::Revealing { .. } | Phase::Raked { .. } => self.day().is_some(),
            _ => false,
        }
    }

    pub fn card(&self) -> Option<Card> {
        match self.phase {
            Phase::Raked { card, .. } => Some(card),
            _ => None,
        }
    }

    pub fn set_card(&mut self, new: Card) {
        if let Phase::Raked { card, .. } = &mut self.phase {
            *card = new;
        }
    }

    pub fn glide(&self) -> Glide {
        Glide::over(self.level.garden.sand_count())
    }

    /// How long the demonstration lasts. Without motion it is only its result.
    pub fn demonstration_seconds(&self, reduced_motion: bool) -> f32 {
        if reduced_motion {
            return 2.0 * DEMONSTRATION_REST;
        }
        self.demonstration_turns_back() + self.glide().seconds() + DEMONSTRATION_REST
    }

    /// How far into the demonstration the monk sets down his rake.
    fn demonstration_turns_back(&self) -> f32 {
        // He stands for a step or two in the last cell.
        let steps = self.level.garden.sand_count() as f32 + 2.0;
        DEMONSTRATION_WAIT + steps / DEMONSTRATION_PACE
    }

    /// For how many seconds the rake has been gliding, in a reveal or a demonstration.
    pub fn glided(&self, now: f64) -> Option<f32> {
        let seconds = match self.phase {
            Phase::Revealing { since } => (now - since) as f32,
            Phase::Demonstrating { since } => {
                (now - since) as f32 - self.demonstration_turns_back()
            }
            _ => return None,
        };
        (seconds >= 0.0).then_some(seconds)
    }

    /// What is in the sand at this time.
    pub fn tracks(&self, now: f64, reduced_motion: bool) -> Tracks {
        let is_demonstrating = matches!(self.phase, Phase::Demonstrating { .. });
        let walk = if is_demonstrating {
            self.level.demonstration.as_ref()
        } else {
            self.round.trail()
        };
        let Some(walk) = walk.cloned() else {
            return Tracks::None;
        };
        if self.is_finished() || (is_demonstrating && reduced_motion) {
            return Tracks::Raking { walk, unraked: 0.0 };
        }
        if let Some(seconds) = self.glided(now) {
            let unraked = self.glide().unraked(seconds);
            return Tracks::Raking { walk, unraked };
        }
        match self.phase {
            Phase::Demonstrating { since } => walked_in(&walk, (now - since) as f32),
            _ => Tracks::Footprints(walk),
        }
    }
}

/// The monk's footprints, so many seconds into his demonstration.
fn walked_in(walk: &Walk, seconds: f32) -> Tracks {
    let cells = ((seconds - DEMONSTRATION_WAIT) * DEMONSTRATION_PACE).ceil();
    if cells < 1.0 {
        return Tracks::None;
    }
    Tracks::Footprints(walk.prefix(cells as usize))
}
