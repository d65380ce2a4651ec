//! What the game says when nothing more particular has been said.

use crate::game::Game;
use crate::game::input::Screen;
use crate::game::visit::{Phase, Place};
use crate::garden::{Garden, Mechanic, UTurns};
use crate::play::{Ending, Progress, Remark};
use crate::sand::Tracks;
use crate::words::counted;

impl Game {
    pub(super) fn status(&self) -> String {
        if let Some(notice) = &self.notice {
            return notice.text.clone();
        }
        if let Some(offer) = &self.offer {
            return self.offer_in_words(&offer.progress);
        }
        match self.screen {
            Screen::Garden => self.garden_status(),
            Screen::Practice => self.practice_status().to_owned(),
            Screen::List | Screen::Scroll => String::new(),
        }
    }

    pub(super) fn is_warning(&self) -> bool {
        if let Some(notice) = &self.notice {
            return notice.is_warning;
        }
        let remark = self.visit.round.remark();
        self.offer.is_none()
            && self.screen == Screen::Garden
            && remark.is_some_and(Remark::is_objection)
    }

    fn garden_status(&self) -> String {
        let round = &self.visit.round;
        let words = match self.visit.phase {
            Phase::Demonstrating { .. } => match self.tracks() {
                Tracks::None | Tracks::Footprints(_) => {
                    "Watch: the monk walks over all the sand. Tap to skip."
                }
                Tracks::Raking { .. } => "He rakes his way back out, and leaves no footprint.",
            },
            Phase::Walking if round.remark().is_some() => return round.sentence(),
            Phase::Walking if round.footprints() == 0 => {
                return format!("Drag the monk in from the gate.{}", self.history_here());
            }
            Phase::Walking if round.is_raked() && self.visit.day().is_some() => {
                "Press Rake when you are sure. The first raking is the day's record."
            }
            Phase::Walking | Phase::Pausing { .. } | Phase::Revealing { .. } => "",
            Phase::Raked { .. } if self.ending().is_none() => {
                let words = "You have raked today, but the designer has changed the garden since.";
                return words.to_owned() + &self.outlook();
            }
            Phase::Raked { .. } => return self.praise() + self.offer_of_a_hint() + &self.outlook(),
            Phase::Received => return format!("Someone has shared this. {}", self.praise()),
        };
        words.to_owned()
    }

    /// The abbot cannot be asked about a finished raking, so a player may not know that he would help.
    fn offer_of_a_hint(&self) -> &'static str {
        let is_over_par = matches!(self.ending(), Some(Ending::OverPar { .. }));
        let has_heard_it = self.visit.round.has_heard_the_hint();
        if is_over_par && !has_heard_it && !self.visit.is_locked() {
            " Start over for the abbot's free hint."
        } else {
            ""
        }
    }

    /// What comes after a raking, where that is not simply the next garden.
    fn outlook(&self) -> String {
        if self.visit.day().is_some() {
            return self.streak_in_words() + " A new garden comes tomorrow.";
        }
        let Place::Campaign(index) = self.visit.place else {
            return String::new();
        };
        let onward = self.visit.level.world + 1;
        match self.next() {
            None if self.is_worth_another_try() => String::new(),
            None if onward == self.campaign.worlds.len() => " That was the last garden.".to_owned(),
            Some(next) if next < index => format!(" {}", self.requirement(onward)),
            _ => String::new(),
        }
    }

    /// What the player has to keep up, or to beat, in the open garden.
    fn history_here(&self) -> String {
        if self.visit.day().is_some() {
            return self.streak_in_words();
        }
        match self.best_in(&self.visit.level) {
            None => String::new(),
            Some(Ending::VermilionSeal) => " You have raked it at par.".to_owned(),
            Some(Ending::GreySeal) => " You have raked it at par, with help.".to_owned(),
            Some(Ending::OverPar { turns }) => format!(" Your best is {turns} over par."),
        }
    }

    fn streak_in_words(&self) -> String {
        match self.progress.streak(self.now.today) {
            0 => String::new(),
            days => format!(" Your streak is {}.", counted(days, "day")),
        }
    }

    /// What it takes to open a world that is shut.
    pub(super) fn requirement(&self, world: usize) -> String {
        format!(
            "Rake {} in {} to open {}.",
            counted(self.still_to_rake(world), "more garden"),
            self.campaign.worlds[world - 1].name,
            self.campaign.worlds[world].name,
        )
    }

    fn practice_status(&self) -> &'static str {
        if !self.practice.is_placing_stones {
            "Drag anywhere to rake."
        } else if self.practice.is_full() {
            "The garden is full of stones. Tap one to lift it."
        } else {
            "Tap to set a stone, and tap it again to lift it."
        }
    }

    fn offer_in_words(&self, offer: &Progress) -> String {
        let mut raked = 0;
        let mut sealed = 0;
        for (&id, best) in &offer.best {
            if self.campaign.holds(id, best.layout) {
                raked += 1;
                sealed += usize::from(best.ending <= Ending::GreySeal);
            }
        }
        let mut days = offer.day_walks.keys();
        let has_walk = !offer.walks.is_empty() || days.any(|day| !offer.days.contains_key(day));
        let walk = if has_walk { "an" } else { "no" };
        format!(
            "This link carries a player's progress: {raked} of {} raked, {sealed} sealed, {}, \
             and {walk} unfinished walk. Join it to yours?",
            counted(self.campaign.gardens.len(), "garden"),
            counted(offer.days.len(), "daily garden"),
        )
    }

    /// Where the open garden stands, such as `Dawn · 6 of 9`.
    pub(in crate::game) fn place_in_words(&self) -> String {
        let index = match self.visit.place {
            Place::Campaign(index) => index,
            Place::Daily(_) => return "Daily garden".to_owned(),
            Place::Linked(_) => return "From a link".to_owned(),
        };
        let here = &self.visit.level;
        let mut fellows: Vec<_> = self.campaign.in_world(here.world).collect();
        fellows.retain(|(_, level)| level.is_extra == here.is_extra);
        let number = fellows.iter().filter(|(other, _)| *other <= index).count();
        let extra = if here.is_extra { "extra " } else { "" };
        let world = &self.campaign.worlds[here.world].name;
        format!("{world} · {extra}{number} of {}", fellows.len())
    }

    pub(super) fn intro(&self) -> String {
        let level = &self.visit.level;
        if let Some(intro) = &level.intro {
            return intro.clone();
        }
        // A campaign teaches its rules in turn. Any other garden may be the first that someone sees.
        let is_taught =
            matches!(self.visit.place, Place::Campaign(_)) && self.campaign.worlds.len() > 1;
        if is_taught {
            return String::new();
        }
        rules(&level.garden).join(" ")
    }
}

/// A sentence for each rule that a garden uses, beyond sand and stones.
pub(super) fn rules(garden: &Garden) -> Vec<&'static str> {
    let mut rules: Vec<&str> = garden.mechanics().map(Mechanic::instruction).collect();
    // The campaign has none of these, but a designer's experiment may.
    let rake = garden.rake();
    if !rake.is_in_game() {
        match rake.u_turns {
            UTurns::Any => {}
            UTurns::Never => rules.push("This rake makes no U-turn."),
            UTurns::Braced => rules.push("This rake turns back only against a wall or a stone."),
        }
        if rake.braced_start {
            rules.push("End beside a wall or a stone.");
        }
    }
    if garden.end().is_some_and(|end| end.side.is_none()) {
        rules.push("End in the ringed cell.");
    }
    rules
}
