//! Holding one garden against a brief, with the cheapest questions first.

use super::brief::Brief;
use super::findings::Unmet;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::measure::{Cost, Probe, Wish};
use crate::referee;

/// The distance of a garden that lacks a wish's measure altogether. It is more than that of any
/// garden that has a value.
const FAR: f64 = 100.0;

/// One thing that a find must do.
#[derive(Clone)]
enum Demand {
    Wish(Wish),
    /// This raking must be at par.
    Answer(Walk),
}

/// What becomes of a garden.
pub(super) enum Judged {
    Find,
    /// It meets the first so many demands, and is this far from meeting the next.
    Miss {
        demands_met: usize,
        distance: f64,
        /// If not, it may yet turn out to have no raking.
        is_solved: bool,
    },
    /// It has no raking, so it is not even a near miss.
    Unrakeable,
}

/// A demand that is not met, and by how far.
pub(super) struct Shortfall {
    pub unmet: Unmet,
    pub distance: f64,
}

pub(super) struct Judge {
    /// The cheapest first.
    demands: Vec<Demand>,
    needs_a_raking: bool,
}

impl Judge {
    pub fn new(brief: &Brief) -> Self {
        let answer = brief.answer.clone().map(Demand::Answer);
        let wishes = brief.wishes.iter().copied().map(Demand::Wish);
        let mut demands: Vec<Demand> = answer.into_iter().chain(wishes).collect();
        demands.sort_by_key(|demand| match demand {
            Demand::Wish(wish) => wish.measure.cost(),
            Demand::Answer(_) => Cost::Census,
        });
        Self {
            demands,
            needs_a_raking: !brief.wishes.iter().any(|wish| wish.forbids_a_raking()),
        }
    }

    /// Stops at the first demand that the garden fails.
    pub fn judge(&self, garden: &Garden, cancel: &Cancel) -> Result<Judged, Cancelled> {
        if self.needs_a_raking && garden.colours().set_down_is_dark().is_none() {
            return Ok(Judged::Unrakeable);
        }
        let mut probe = Probe::new(garden, cancel);
        for (demands_met, demand) in self.demands.iter().enumerate() {
            let Some(Shortfall { distance, .. }) = demand.shortfall(garden, &mut probe)? else {
                continue;
            };
            if probe.is_solved() && !probe.has_raking()? {
                return Ok(Judged::Unrakeable);
            }
            return Ok(Judged::Miss {
                demands_met,
                distance,
                is_solved: probe.is_solved(),
            });
        }
        if self.needs_a_raking && !probe.has_raking()? {
            return Ok(Judged::Unrakeable);
        }
        Ok(Judged::Find)
    }

    /// Every demand that a garden fails. `None` if it has no raking.
    pub fn shortfalls(
        &self,
        garden: &Garden,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Shortfall>>, Cancelled> {
        let mut probe = Probe::new(garden, cancel);
        if !probe.has_raking()? {
            return Ok(None);
        }
        let mut shortfalls = Vec::new();
        for demand in &self.demands {
            shortfalls.extend(demand.shortfall(garden, &mut probe)?);
        }
        Ok(Some(shortfalls))
    }
}

impl Demand {
    /// `None` if the garden meets it.
    fn shortfall(
        &self,
        garden: &Garden,
        probe: &mut Probe<'_>,
    ) -> Result<Option<Shortfall>, Cancelled> {
        match self {
            Self::Wish(wish) => short_of_wish(*wish, probe),
            Self::Answer(walk) => short_of_par(referee::turns(garden, walk), probe),
        }
    }
}

fn short_of_wish(wish: Wish, probe: &mut Probe<'_>) -> Result<Option<Shortfall>, Cancelled> {
    let value = probe.value(wish.measure)?;
    if wish.is_met_by(value) {
        return Ok(None);
    }
    let distance = match (value, probe.known_tally()) {
        (Some(value), _) => wish.distance_to(value),
        // A free garden has no grade, but the fewer its rakings, the nearer it is to having one.
        (None, Some(tally)) => FAR + (tally.rakings as f64).ln_1p(),
        (None, None) => FAR,
    };
    Ok(Some(Shortfall {
        unmet: Unmet::Wish { wish, value },
        distance,
    }))
}

/// The answer is as far from par as there are rakings that beat it.
fn short_of_par(turns: u32, probe: &mut Probe<'_>) -> Result<Option<Shortfall>, Cancelled> {
    let histogram = probe.histogram()?;
    let par = histogram.par().unwrap_or(turns);
    if turns <= par {
        return Ok(None);
    }
    let calmer = histogram.within(par..=turns - 1);
    Ok(Some(Shortfall {
        unmet: Unmet::Answer { over: turns - par },
        distance: (calmer as f64).ln_1p(),
    }))
}
