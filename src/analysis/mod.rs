//! What a designer wants to know: a garden's figures and hint, what edits would do, why it fails,
//! which clues make it strict, and the abbot's verdict on a walk.
//!
//! Most answers start from a [`Solved`], which holds every raking of a garden. A [`Report`] is the
//! small summary of it that is worth keeping.

mod brush;
mod cache;
mod choice;
mod claim;
mod conflict;
mod counts;
mod diagnosis;
mod fact;
mod hint;
mod mend;
mod obstacle;
mod report;
mod share;
mod solved;
mod staged;
mod stroke;
mod trap;
mod true_facts;
mod unique;
mod verdict;
mod what_if;

pub use brush::Brush;
pub(crate) use cache::Reports;
pub(crate) use choice::{HintChoice, Spoken};
pub(crate) use counts::{Assessment, Counts};
pub use diagnosis::{Cause, Diagnosis, diagnose};
pub use fact::{Fact, FactKind};
pub use hint::{Effect, Hint};
pub use mend::{Mend, mends};
pub(crate) use obstacle::cut_off;
pub use report::Report;
pub use solved::Solved;
pub(crate) use solved::graceful;
pub(crate) use staged::{Analysis, Explanation, Stage, analyse_in_stages};
pub(crate) use stroke::BrushStroke;
pub(crate) use unique::pick_clues;
pub use unique::{ClueKind, ClueSet};
pub use verdict::{Remaining, Verdict};
pub(crate) use what_if::what_if_each;
pub use what_if::{tally, what_if};
