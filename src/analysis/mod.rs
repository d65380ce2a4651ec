//! What a designer wants to know: a garden's figures and hint, what edits would do, why it fails, which clues make
//! it strict, and the abbot's verdict on a walk.

mod cache;
mod choice;
mod diagnosis;
mod fact;
mod hint;
mod report;
mod unique;
mod verdict;
mod what_if;

pub(crate) use cache::Reports;
pub(crate) use choice::{HintChoice, Spoken};
pub(crate) use diagnosis::cut_off;
pub use diagnosis::{Cause, Diagnosis, Mend, diagnose, mends};
pub use fact::{Fact, FactKind};
pub use hint::{Effect, Hint};
pub(crate) use report::graceful;
pub use report::{Report, Solved};
pub(crate) use unique::pick_clues;
pub use unique::{ClueKind, ClueSet};
pub use verdict::{Remaining, Verdict};
pub(crate) use what_if::what_if_each;
pub use what_if::{Brush, tally, what_if};
