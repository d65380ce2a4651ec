//! What a designer wants to know: a garden's figures and hint, what edits would do, why it fails, which clues make
//! it strict, and the abbot's verdict on a walk.

mod cache;
mod choice;
mod counts;
mod diagnosis;
mod fact;
mod hint;
mod report;
mod solved;
mod staged;
mod unique;
mod verdict;
mod what_if;

pub(crate) use cache::Reports;
pub(crate) use choice::{HintChoice, Spoken};
pub(crate) use counts::{Assessment, Counts};
pub(crate) use diagnosis::cut_off;
pub use diagnosis::{Cause, Diagnosis, Mend, diagnose, mends};
pub use fact::{Fact, FactKind};
pub use hint::{Effect, Hint};
pub use report::Report;
pub use solved::Solved;
pub(crate) use solved::graceful;
pub(crate) use staged::{Analysis, Explanation, Stage, analyse_in_stages};
pub(crate) use unique::pick_clues;
pub use unique::{ClueKind, ClueSet};
pub use verdict::{Remaining, Verdict};
pub(crate) use what_if::what_if_each;
pub use what_if::{Brush, tally, what_if};
