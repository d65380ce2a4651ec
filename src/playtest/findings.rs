//! What the designer should know of a garden, in sentences. `docs/play-tests.md` has the thresholds.

use super::advice::{Catch, Present, mistakes};
use super::attempt::Attempt;
use super::clock;
use super::study::GardenStudy;
use super::traces::Move;
use super::version::Version;
use crate::analysis::Fact;
use crate::play::report::TesterId;
use crate::project::Entry;
use crate::statistics::Interval;
use crate::template::Role;
use crate::words::{counted, excerpt, shortened};

/// Nothing is concluded from fewer testers than this.
pub const FEWEST_TESTERS: usize = 3;

/// With fewer than this, a finding says how unsure it is.
const ENOUGH_TESTERS: usize = 20;

/// A garden is slow if it takes this many times as long as each neighbour, and this many seconds more.
const SLOW_RATIO: f64 = 2.5;
const SLOW_SECONDS: f64 = 15.0;

/// A garden is where people stop if at least two do, and one in so many of those who play it.
const STOPPING_ONE_IN: usize = 4;

/// So many characters of a hint are quoted.
const LONGEST_QUOTATION: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    TooFew,
    SharedStep,
    HintedStep,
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
    #[strum(to_string = "seek a better trap")]
    SeekTrap,
    #[strum(to_string = "watch one of them")]
    Watch(TesterId),
    #[strum(to_string = "show it on a phone")]
    FindTesters,
}

impl Finding {
    /// Whether it says something of the garden, and not only that nothing can be said yet.
    pub fn is_conclusion(&self) -> bool {
        self.kind != Kind::TooFew
    }
}

/// The findings that need no other garden.
pub fn within(entry: &Entry, version: &Version, hint: &Present) -> Vec<Finding> {
    let mut findings = Vec::new();
    if version.testers() < FEWEST_TESTERS {
        findings.push(too_few(version));
    }
    // A hint that heads off the step that most testers miss is not given up for one that does not.
    let mut step_to_keep = None;
    if let Some(step) = step_that_most_miss(version) {
        if hint.speaks_of(step, version) {
            step_to_keep = Some(step);
            findings.extend(hinted_step(step, version, hint));
        } else {
            findings.extend(shared_step(step, version));
        }
    }
    // A true fact that catches a real mistake is worth offering, however few made it.
    if let Some(offer) = better_hint(version, hint, step_to_keep)
        && findings.iter().all(|it| it.remedy != offer.remedy)
    {
        findings.push(offer);
    }
    findings.extend(idle_trap(entry, version));
    findings
}

fn too_few(version: &Version) -> Finding {
    Finding {
        kind: Kind::TooFew,
        sentence: "There are too few testers to tell.".to_owned(),
        evidence: format!(
            "It has had {} as it is now, and a finding needs {FEWEST_TESTERS}.",
            counted(version.testers(), "tester")
        ),
        remedy: Remedy::FindTesters,
    }
}

fn step_that_most_miss(version: &Version) -> Option<Move> {
    let (step, lost) = version.traces.commonest_loss()?;
    let testers = version.testers();
    (testers >= FEWEST_TESTERS && 2 * lost > testers).then_some(step)
}

fn shared_step(step: Move, version: &Version) -> Option<Finding> {
    let mut finding = at_step(step, version)?;
    let words = match Catch::best(version, Some(step)) {
        Some(catch) => {
            let words = format!("A proved fact does, and {}", in_words(&catch, version));
            finding.remedy = Remedy::UseHint(catch.fact);
            words
        }
        None => "No single fact rules it out.".to_owned(),
    };
    finding.evidence = format!(
        "The hint says nothing about that step. {words}{}",
        finding.evidence
    );
    Some(finding)
}

/// It may be just what the garden is for, but the designer should still hear of it.
fn hinted_step(step: Move, version: &Version, hint: &Present) -> Option<Finding> {
    let mut finding = at_step(step, version)?;
    finding.kind = Kind::HintedStep;
    finding.evidence = format!(
        "{} asked for a hint, before or after that step. The present one speaks of it: “{}”{}",
        counted(version.hinted(), "tester"),
        shortened(&hint.spoken.text, LONGEST_QUOTATION),
        finding.evidence
    );
    Some(finding)
}

/// What both findings about a step say. Its evidence is only how unsure the share is.
fn at_step(step: Move, version: &Version) -> Option<Finding> {
    let lost = *version.traces.par_lost.get(&step)?;
    let testers = version.testers();
    let made_it = |it: &&Attempt| it.par_lost.as_ref().is_some_and(|it| it.step == step);
    Some(Finding {
        kind: Kind::SharedStep,
        sentence: format!(
            "{lost} of {testers} testers lose par {}.",
            place_of(step, version)
        ),
        evidence: doubt(lost, testers),
        remedy: Remedy::Watch(version.attempts.iter().find(made_it)?.testimony.tester()),
    })
}

/// What a fact would have done, and what it says.
fn in_words(catch: &Catch, version: &Version) -> String {
    let all = counted(mistakes(version).count(), "mistake");
    let is_strict = version.histogram.rakings() == 1;
    let sentence = catch.fact.sentence(version.garden(), is_strict);
    format!("would have caught {} of {all}: “{sentence}”", catch.caught)
}

fn place_of(step: Move, version: &Version) -> String {
    let way = step.towards.way();
    if step.from == version.garden().gate().cell {
        format!("on their first step, going {way} from the gate")
    } else {
        format!("at one step, going {way} from cell {}", step.from)
    }
}

fn better_hint(version: &Version, hint: &Present, step_to_keep: Option<Move>) -> Option<Finding> {
    let best = Catch::best(version, step_to_keep)?;
    let comparison = match hint.caught(version) {
        Some(now) if best.caught > now => format!("The present hint catches {now}:"),
        // Words cannot be measured, so only a fact that catches most mistakes is set against them.
        None if 2 * best.caught > mistakes(version).count() => {
            "The present hint cannot be measured, and may be as good:".to_owned()
        }
        _ => return None,
    };
    Some(Finding {
        kind: Kind::BetterHint,
        sentence: format!("A proved fact {}", in_words(&best, version)),
        evidence: format!(
            "It marks {}. {comparison} “{}”",
            cells_of(&best.fact),
            shortened(&hint.spoken.text, LONGEST_QUOTATION)
        ),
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
        remedy: Remedy::SeekTrap,
    })
}

/// A sentence on how far a share can be trusted, or nothing if there are enough testers.
fn doubt(some: usize, testers: usize) -> String {
    if testers >= ENOUGH_TESTERS {
        return String::new();
    }
    let Interval { least, most } = Interval::of(some, testers);
    format!(
        " With so few testers, the true share of players may be from {:.0}% to {:.0}%.",
        100.0 * least,
        100.0 * most
    )
}

/// A garden's median time, if enough testers raked it for that to mean something.
fn trusted_time(garden: &GardenStudy) -> Option<f64> {
    let version = garden.now.as_ref()?;
    if version.raked() < FEWEST_TESTERS {
        return None;
    }
    version.median_seconds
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
