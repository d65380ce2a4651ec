//! What a raking has earned: its seal, its place in the histogram, and the words for that.

use serde::Serialize;

use crate::game::Game;
use crate::game::visit::Phase;
use crate::play::{DayRecord, Ending};
use crate::referee;
use crate::sand::Tracks;
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Seal {
    Vermilion,
    Grey,
}

/// How many rakings make each number of turns.
#[derive(Serialize)]
pub struct Chart {
    pub bars: Vec<Bar>,
    /// The same, for someone who cannot see it.
    pub label: String,
}

#[derive(Serialize)]
pub struct Bar {
    pub turns: u32,
    /// The share of the tallest bar's height.
    pub height: f32,
    pub is_yours: bool,
    pub tip: String,
}

impl Game {
    /// The record of the open day. It stands even if the walk that made it is on another device.
    fn day_record(&self) -> Option<&DayRecord> {
        if !matches!(self.visit.phase, Phase::Raked { .. }) {
            return None;
        }
        let record = self.progress.days.get(&self.visit.day()?)?;
        (record.layout == self.visit.level.layout).then_some(record)
    }

    /// What the raking on the board has earned. `None` until the reveal is over.
    pub(in crate::game) fn ending(&self) -> Option<Ending> {
        if let Some(record) = self.day_record() {
            return Some(record.ending);
        }
        if !self.visit.is_finished() {
            return None;
        }
        self.visit.round.ending(self.visit.level.par())
    }

    /// The turns of whatever walk is on the board.
    pub(in crate::game) fn turns(&self) -> u32 {
        if let Some(record) = self.day_record() {
            return record.turns;
        }
        match self.tracks() {
            Tracks::None => 0,
            Tracks::Footprints(walk) | Tracks::Raking { walk, .. } => {
                referee::turns(&self.visit.level.garden, &walk)
            }
        }
    }

    pub(in crate::game) fn seal(&self) -> Option<Seal> {
        match self.ending()? {
            Ending::VermilionSeal => Some(Seal::Vermilion),
            Ending::GreySeal => Some(Seal::Grey),
            Ending::OverPar { .. } => None,
        }
    }

    /// `None` where every raking makes the same number of turns.
    pub(super) fn chart(&self) -> Option<Chart> {
        self.ending()?;
        let histogram = &self.visit.level.histogram;
        let par = histogram.par()?;
        let most = histogram.most().filter(|&most| most > par)?;
        let tallest = histogram.bars().map(|(_, rakings)| rakings).max()?;
        let yours = self.turns();
        let bar = |turns: u32| {
            let rakings = histogram.within(turns..=turns);
            Bar {
                turns,
                height: rakings as f32 / tallest as f32,
                is_yours: turns == yours,
                tip: format!("{}: {}", counted(turns, "turn"), counted(rakings, "raking")),
            }
        };
        Some(Chart {
            bars: (par..=most).map(bar).collect(),
            label: format!(
                "This garden's {} make from {par} to {most} turns. This one makes {yours}.",
                counted(histogram.rakings(), "raking")
            ),
        })
    }

    /// How good the raking on the board is, in a sentence or two.
    pub(in crate::game) fn praise(&self) -> String {
        let histogram = &self.visit.level.histogram;
        let all = histogram.rakings();
        let opening = match self.ending() {
            None => return String::new(),
            Some(Ending::VermilionSeal) => "Raked at par.".to_owned(),
            Some(Ending::GreySeal) => "Raked at par, with the abbot's help.".to_owned(),
            Some(Ending::OverPar { turns }) => {
                format!("Raked, {} over par.", counted(turns, "turn"))
            }
        };
        let calmer = histogram.within(0..=self.turns().saturating_sub(1));
        let standing = if all == 1 {
            "There is no other way.".to_owned()
        } else if self.seal().is_none() {
            format!(
                "{} of its {} rakings {} calmer.",
                grouped(calmer),
                grouped(all),
                are(calmer)
            )
        } else if histogram.at_par() == all {
            format!("All {} of its rakings are as calm.", grouped(all))
        } else {
            let at_par = histogram.at_par();
            let only = if 2 * at_par < all { "Only " } else { "" };
            format!(
                "{only}{} of its {} rakings {} this calm.",
                grouped(at_par),
                grouped(all),
                are(at_par)
            )
        };
        format!("{opening} {standing}")
    }
}

fn are(count: u128) -> &'static str {
    if count == 1 { "is" } else { "are" }
}
