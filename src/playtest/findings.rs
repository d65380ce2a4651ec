//! What the designer should know of a garden, in sentences. `docs/play-tests.md` has the thresholds.

use super::advice::{Catch, Present, mistakes};
use super::clock;
use super::statistics::Interval;
use super::study::GardenStudy;
use super::traces::Move;
use super::version::Version;
use crate::analysis::Fact;
use crate::play::report::TesterId;
use crate::project::Entry;
use crate::template::Role;
use crate::words::{counted, excerpt};

/// Nothing is concluded from fewer testers than this.
pub const FEWEST_TESTERS: usize = 3;

/// With fewer than this, a finding says how unsure it is.
const ENOUGH_TESTERS: usize = 20;

/// A garden is slow if it takes this many times as long as each neighbour, and this many seconds more.
const SLOW_RATIO: f64 = 2.5;
const SLOW_SECONDS: f64 = 15.0;

/// A garden is where people stop if at least two do, and one in so many of those who play it.
const STOPPING_ONE_IN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    TooFew,
    SharedStep,
    BetterHint,
    IdleTrap,
    Slow,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: Kind,
    pub sentence: String,
    pub evidence: String,
    pub remedy: Remedy,
}

/// What to do about a finding. It displays as the words on its link.
#[derive(Clone, Debug, PartialEq, strum::Display)]
pub enum Remedy {
    #[strum(to_string = "make that the hint")]
    UseHint(Fact),
    #[strum(to_string = "open it in the editor")]
    Edit,
    #[strum(to_string = "watch one of them")]
    Watch(TesterId),
    #[strum(to_string = "show it on a phone")]
    FindTesters,
}

impl Finding {
    /// Whether it says that something is wrong, and not only that little is known.
    pub fn is_conclusion(&self) -> bool {
        self.kind != Kind::TooFew
    }
}

/// The findings that need no other garden.
pub fn within(entry: &Entry, version: &Version, hint: &Present) -> Vec<Finding> {
    let mut findings = Vec::new();
    let has_enough = version.testers() >= FEWEST_TESTERS;
    if has_enough {
        findings.extend(shared_step(version, hint));
        findings.extend(idle_trap(entry, version));
    } else {
        findings.push(too_few(version));
    }
    // A hint that is true and catches a real mistake is worth offering, however few made it.
    let is_step_unhinted = findings.iter().any(|it| it.kind == Kind::SharedStep);
    findings.extend(better_hint(version, hint, is_step_unhinted));
    findings
}

fn too_few(version: &Version) -> Finding {
    Finding {
        kind: Kind::TooFew,
        sentence: "There are too few testers to tell.".to_owned(),
        evidence: format!(
            "Only {} played it as it is now, and a finding needs {FEWEST_TESTERS}.",
            counted(version.testers(), "tester")
        ),
        remedy: Remedy::FindTesters,
    }
}

fn shared_step(version: &Version, hint: &Present) -> Option<Finding> {
    let (step, lost) = version.traces.commonest_loss()?;
    let testers = version.testers();
    if 2 * lost <= testers || hint.speaks_of(step, version) {
        return None;
    }
    let mut attempts = version.attempts.iter();
    let example = attempts.find(|it| it.par_lost.as_ref().is_some_and(|it| it.step == step))?;
    Some(Finding {
        kind: Kind::SharedStep,
        sentence: format!(
            "{lost} of {testers} testers lose par {}.",
            place_of(step, version)
        ),
        evidence: format!(
            "The hint says nothing about that step.{}",
            doubt(lost, testers)
        ),
        remedy: Remedy::Watch(example.testimony.tester()),
    })
}

fn place_of(step: Move, version: &Version) -> String {
    let way = step.towards.way();
    if step.from == version.garden().gate().cell {
        format!("on their first step, going {way} from the gate")
    } else {
        format!("at one step, going {way} from cell {}", step.from)
    }
}

fn better_hint(version: &Version, hint: &Present, is_step_unhinted: bool) -> Option<Finding> {
    let best = Catch::best(version)?;
    let now = hint.caught(version);
    let all = mistakes(version).count();
    let is_better = match now {
        // One that catches as many may still catch them at the step, and not at the end of the walk.
        Some(now) => best.caught > now || (is_step_unhinted && best.is_prompt()),
        // Words cannot be measured, so only a fact that catches most mistakes is set against them.
        None => 2 * best.caught > all,
    };
    if !is_better || hint.is(&best.fact) {
        return None;
    }
    let comparison = match now {
        Some(now) if now == best.caught => {
            "The present hint catches as many, but later.".to_owned()
        }
        Some(now) => format!("The present hint catches {now}."),
        None => "The present hint is no proved fact, so it cannot be measured.".to_owned(),
    };
    Some(Finding {
        kind: Kind::BetterHint,
        sentence: format!(
            "A proved fact would have caught {} of {}: “{}”",
            best.caught,
            counted(all, "mistake"),
            best.sentence
        ),
        evidence: format!("It marks {}. {comparison}", cells_of(&best.fact)),
        remedy: Remedy::UseHint(best.fact),
    })
}

fn cells_of(fact: &Fact) -> String {
    match &fact.cells[..] {
        [] => "no cell".to_owned(),
        [only] => format!("cell {only}"),
        [first, second] => format!("cells {first} and {second}"),
        [first, .., last] => format!("cells from {first} to {last}"),
    }
}

fn idle_trap(entry: &Entry, version: &Version) -> Option<Finding> {
    // Someone who gave up without a wrong step has not walked past the trap.
    let raked = version.raked();
    let is_idle = raked >= FEWEST_TESTERS && version.traces.par_lost.is_empty();
    (entry.role == Role::Trap && is_idle).then(|| Finding {
        kind: Kind::IdleTrap,
        sentence: "This is a trap that nobody falls into.".to_owned(),
        evidence: format!(
            "{raked} testers raked it, and none made a move that loses par.{}",
            doubt(0, raked)
        ),
        remedy: Remedy::Edit,
    })
}

/// A sentence on how far a share can be trusted, or nothing if there are enough testers.
fn doubt(some: usize, testers: usize) -> String {
    if testers >= ENOUGH_TESTERS {
        return String::new();
    }
    let Interval { least, most } = Interval::of(some, testers);
    format!(
        " With so few testers, the true share may be from {:.0}% to {:.0}%.",
        100.0 * least,
        100.0 * most
    )
}

/// A garden's median time, if enough testers raked it for that to mean something.
fn trusted_time(garden: &GardenStudy) -> Option<f64> {
    let version = garden.now.as_ref()?;
    version
        .median_seconds
        .filter(|_| version.raked() >= FEWEST_TESTERS)
}

/// `neighbours` are the gardens just before and after it in its list, if they have been played.
pub fn slow(garden: &GardenStudy, neighbours: &[&GardenStudy]) -> Option<Finding> {
    let seconds = trusted_time(garden)?;
    let mut slowest: f64 = 0.0;
    let mut times = Vec::new();
    for neighbour in neighbours {
        if let Some(time) = trusted_time(neighbour) {
            slowest = slowest.max(time);
            times.push(format!(
                "{} in “{}”",
                clock(time),
                excerpt(&neighbour.entry.name)
            ));
        }
    }
    if times.is_empty() || seconds < SLOW_RATIO * slowest || seconds < slowest + SLOW_SECONDS {
        return None;
    }
    let which = if times.len() == 1 {
        "its neighbour"
    } else {
        "the slower of its neighbours"
    };
    Some(Finding {
        kind: Kind::Slow,
        // A script can rake a garden in no time, which must not be divided by.
        sentence: format!(
            "It takes {:.1} times as long as {which}.",
            seconds / slowest.max(1.0)
        ),
        evidence: format!(
            "The median of {} testers is {}, against {}.",
            garden.now.as_ref()?.raked(),
            clock(seconds),
            times.join(" and ")
        ),
        remedy: Remedy::Edit,
    })
}

pub fn stop(version: &Version) -> Option<Finding> {
    let stopped = version.stopped_here().count();
    let testers = version.testers();
    if testers < FEWEST_TESTERS || stopped < 2 || STOPPING_ONE_IN * stopped < testers {
        return None;
    }
    Some(Finding {
        kind: Kind::Stop,
        sentence: "This is where people stop.".to_owned(),
        evidence: format!(
            "{stopped} of {testers} testers left it unraked, and played nothing after it.{}",
            doubt(stopped, testers)
        ),
        remedy: Remedy::Watch(version.stopped_here().next()?.testimony.tester()),
    })
}
