//! What can be wrong with one garden, whatever the others are.

use super::GAME_REFUSES;
use super::problem::Code;
use crate::analysis::{Assessment, HintChoice, Reports, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::exchange::MOST_PAR_RAKINGS;
use crate::garden::{Garden, Mechanic, Side};
use crate::generate::is_strict_day;
use crate::project::Entry;
use crate::template::{Role, Template};
use crate::words::grouped;

/// JavaScript's integers stop being exact here.
const MOST_RAKINGS: u128 = 1 << 53;
/// A larger garden needs zooming on a phone.
const LONGEST_SIDE: i32 = 9;

/// The faults of one garden, each with its message.
#[derive(Default)]
pub(super) struct Faults(pub Vec<(Code, String)>);

impl Faults {
    fn add(&mut self, code: Code, message: impl Into<String>) {
        self.0.push((code, message.into()));
    }
}

/// Checks one garden.
pub(super) fn faults(
    entry: &Entry,
    template: &Template,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Faults, Cancelled> {
    let mut faults = Faults::default();
    let garden = match entry.draft.validate() {
        Ok(garden) => garden,
        Err(fault) => {
            faults.add(Code::Malformed, fault.cause);
            return Ok(faults);
        }
    };
    let assessment = reports.assess(&garden, cancel)?;
    let has_raking = assessment.histogram.rakings() > 0;
    if !has_raking {
        faults.add(Code::NoRaking, "it has no raking");
    }
    check_limits(&garden, &assessment, &mut faults);
    if has_raking {
        check_pin_and_hint(entry, &garden, &assessment, &mut faults, cancel)?;
        check_place(entry, template, &garden, &assessment, &mut faults);
    }
    Ok(faults)
}

/// Finds what the game cannot play, count or show well.
fn check_limits(garden: &Garden, assessment: &Assessment, faults: &mut Faults) {
    if !garden.rake().is_in_game() {
        let rake = garden.rake().name();
        let message = format!("the game knows only the ordinary and the wide rake, not \"{rake}\"");
        faults.add(Code::Rule, message);
    }
    if garden.end().is_some_and(|end| end.side.is_none()) {
        let message = "the game fixes the set-down only with a side gate";
        faults.add(Code::Rule, message);
    }

    let rakings = assessment.histogram.rakings();
    if rakings > MOST_RAKINGS {
        let rakings = grouped(rakings);
        let message = format!("its {rakings} rakings are more than the game can count (2^53)");
        faults.add(Code::Count, message);
    }
    let at_par = assessment.histogram.at_par();
    if at_par > MOST_PAR_RAKINGS {
        let message = format!(
            "its {} par rakings are over the limit of {} in an export",
            grouped(at_par),
            grouped(MOST_PAR_RAKINGS)
        );
        faults.add(Code::Count, message);
    }

    let size = garden.size();
    if size.longest_side() > LONGEST_SIDE {
        let message = format!("at {size} it is over {LONGEST_SIDE}×{LONGEST_SIDE}");
        faults.add(Code::Size, message);
    }
    if garden.gate().side != Side::South {
        faults.add(Code::Gate, "its gate is off the veranda (the south wall)");
    }
}

/// Finds the designer's choices that later edits have made untrue.
fn check_pin_and_hint(
    entry: &Entry,
    garden: &Garden,
    assessment: &Assessment,
    faults: &mut Faults,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    if !entry.pin_holds(garden, assessment) {
        let message = "the pinned raking is no longer a par raking";
        faults.add(Code::FalsePin, message);
    }
    if entry.hint_needs_review() {
        let message = "its rules changed after its hint was written; review the hint";
        faults.add(Code::HintReview, message);
    }
    let texts = entry.texts_to_review().join(" and its ");
    if !texts.is_empty() {
        let message =
            format!("its rules have changed since the writing of its {texts}; review the words");
        faults.add(Code::TextReview, message);
    } else if entry.has_stale_note() {
        let message = "its poem note was written for another poem; review the words";
        faults.add(Code::TextReview, message);
    }
    if let HintChoice::Fact { fact, .. } = &entry.hint
        && !Solved::new(garden, cancel)?.proves(fact)
    {
        faults.add(Code::FalseHint, "the chosen hint is no longer true");
    }
    Ok(())
}

/// Finds where a garden is not what its world, its day or its role asks for.
fn check_place(
    entry: &Entry,
    template: &Template,
    garden: &Garden,
    assessment: &Assessment,
    faults: &mut Faults,
) {
    let is_lesson = entry.world == Some(template.first()) && entry.role == Role::Intro;
    let is_exempt = is_lesson || entry.role == Role::Pair || garden.uses(Mechanic::Ichimatsu);
    if !is_exempt && let Some(Wanted { by, strict }) = Wanted::of(entry, template) {
        let rakings = assessment.histogram.rakings();
        if strict && rakings > 1 {
            let message = format!("{by} wants one raking; there are {}", grouped(rakings));
            faults.add(Code::SeveralRakings, message);
        }
        if !strict && rakings == 1 {
            let message = format!("{by} wants a choice of rakings; there is only one");
            faults.add(Code::OneRaking, message);
        }
        if assessment.graceful_at_par == 0 {
            let message = "every par raking has a U-turn in open sand";
            faults.add(Code::NoGracefulPar, message);
        }
    }
    if entry.role == Role::Trap && assessment.trap == Some(0.0) {
        let mut message = "it has the trap role, but its trap score is 0".to_owned();
        if is_strict_and_goes_straight_in(garden, assessment) {
            message += &format!(": its only raking goes straight in, so {GAME_REFUSES}");
        }
        faults.add(Code::Trap, message);
    }
}

fn is_strict_and_goes_straight_in(garden: &Garden, assessment: &Assessment) -> bool {
    let gate = garden.gate();
    let straight_in = gate.cell.step(gate.inward());
    let second_cell = assessment.intended.as_ref().and_then(|walk| walk.get(1));
    assessment.histogram.rakings() == 1 && second_cell == Some(&straight_in)
}

/// The kind of garden that a place asks for.
struct Wanted {
    /// The place, in words.
    by: String,
    /// Whether it should have exactly one raking.
    strict: bool,
}

impl Wanted {
    fn of(entry: &Entry, template: &Template) -> Option<Self> {
        if let Some(world) = entry.world.filter(|&world| template.has(world)) {
            return Some(Self {
                by: format!("world {}", template.number(world)),
                strict: template.outline(world).is_strict,
            });
        }
        let day = entry.id.day()?;
        Some(Self {
            by: "this day".to_owned(),
            strict: is_strict_day(day),
        })
    }
}
