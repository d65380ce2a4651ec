//! What can be wrong with one garden, whatever the others are.

use super::Code;
use crate::analysis::{Assessment, HintChoice, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::exchange::MOST_PAR_RAKINGS;
use crate::garden::{Garden, Mechanic, Side};
use crate::project::Entry;
use crate::template::{Role, World};
use crate::words::grouped;

/// JavaScript's integers stop being exact here.
const MOST_RAKINGS: u128 = 1 << 53;
/// A larger garden needs zooming on a phone.
const LONGEST_SIDE: i32 = 9;

pub(super) fn faults(
    entry: &Entry,
    garden: &Garden,
    report: &Assessment,
    cancel: &Cancel,
) -> Result<Vec<(Code, String)>, Cancelled> {
    let mut faults = Vec::new();
    let mut fault =
        |wrong: bool, code: Code, message: String| faults.extend(wrong.then_some((code, message)));
    let (rakings, at_par) = (report.histogram.rakings(), report.histogram.at_par());
    fault(rakings == 0, Code::NoRaking, "it has no raking".to_owned());
    fault(
        !garden.rake().is_in_game(),
        Code::Rule,
        format!(
            "the game knows only the ordinary and the wide rake, not \"{}\"",
            garden.rake().name()
        ),
    );
    fault(
        garden.end().is_some_and(|end| end.side.is_none()),
        Code::Rule,
        "the game fixes the set-down only with a side gate".to_owned(),
    );
    fault(
        rakings > MOST_RAKINGS,
        Code::Count,
        format!(
            "its {} rakings are more than the game can count (2^53)",
            grouped(rakings)
        ),
    );
    fault(
        at_par > MOST_PAR_RAKINGS,
        Code::Count,
        format!(
            "its {} par rakings are over the limit of {} in an export",
            grouped(at_par),
            grouped(MOST_PAR_RAKINGS)
        ),
    );
    let size = garden.size();
    fault(
        size.rows().max(size.columns()) > LONGEST_SIDE,
        Code::Size,
        format!("at {size} it is over 9×9"),
    );
    fault(
        garden.gate().side != Side::South,
        Code::Gate,
        "its gate is off the veranda (the south wall)".to_owned(),
    );
    if rakings == 0 {
        return Ok(faults);
    }

    fault(
        !entry.pin_holds(garden, report),
        Code::FalsePin,
        "the pinned raking is no longer a par raking".to_owned(),
    );
    fault(
        entry.hint_needs_review(),
        Code::HintReview,
        "its rules changed after its hint was written; review the hint".to_owned(),
    );
    if let HintChoice::Fact { fact, .. } = &entry.hint {
        fault(
            !Solved::new(garden, cancel)?.proves(fact),
            Code::FalseHint,
            "the chosen hint is no longer true".to_owned(),
        );
    }
    let is_lesson = entry.world == Some(World::FIRST) && entry.role == Role::Intro;
    let exempt = is_lesson || entry.role == Role::Pair || garden.uses(Mechanic::Ichimatsu);
    let wants = entry
        .world
        .map(|world| (format!("world {}", world.number()), world.is_strict()));
    if let Some((who, strict)) = wants
        .or(entry
            .id
            .day()
            .map(|day| ("this day".to_owned(), day % 2 == 1)))
        .filter(|_| !exempt)
    {
        fault(
            strict && rakings > 1,
            Code::SeveralRakings,
            format!("{who} wants one raking; there are {}", grouped(rakings)),
        );
        fault(
            !strict && rakings == 1,
            Code::OneRaking,
            format!("{who} wants a choice of rakings; there is only one"),
        );
        fault(
            report.graceful_at_par == 0,
            Code::NoGracefulPar,
            "every par raking has a U-turn in open sand".to_owned(),
        );
    }
    fault(
        entry.role == Role::Trap && report.trap == Some(0.0),
        Code::Trap,
        "it has the trap role, but its trap score is 0".to_owned(),
    );
    Ok(faults)
}
