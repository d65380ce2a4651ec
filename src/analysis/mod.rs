//! What a designer wants to know: a garden's figures and hint, what edits would do, why it fails,
//! which clues make it strict, and the abbot's verdict on a walk.
//!
//! Most answers start from a [`Solved`], which holds every raking of a garden. A [`Report`] is the
//! small summary of it that is worth keeping.
//!
//! | Files | Job |
//! | --- | --- |
//! | `solved.rs`, `counts.rs`, `report.rs` | a garden's rakings, and the summaries of them |
//! | `staged.rs`, `cache.rs` | working those out in stages, and remembering them |
//! | `trap.rs`, `share.rs`, `unforced/`, `habit.rs`, `without.rs` | single measures |
//! | `fact.rs`, `true_facts.rs`, `hint.rs`, `choice.rs` | the facts that a hint can state, and which one it does |
//! | `naming.rs`, `ground.rs`, `trouble.rs`, `deduction.rs` | places and reasons, in a player's words |
//! | `verdict.rs`, `fate.rs`, `claim.rs` | judging a walk |
//! | `diagnosis.rs`, `obstacle.rs`, `conflict.rs`, `mend.rs` | why there is no raking, and what would give one |
//! | `unique.rs`, `taste.rs`, `balance.rs`, `thinned.rs` | clues that leave one raking |
//! | `brush.rs`, `stroke.rs`, `sketch.rs`, `what_if.rs` | painting and drawing, and what a click would leave |

mod balance;
mod brush;
mod cache;
mod choice;
mod claim;
mod conflict;
mod counts;
mod deduction;
mod diagnosis;
mod fact;
mod fate;
mod ground;
mod habit;
mod hint;
mod mend;
mod naming;
mod obstacle;
mod report;
mod share;
mod sketch;
mod solved;
mod staged;
mod stroke;
mod taste;
mod thinned;
mod trap;
mod trouble;
mod true_facts;
mod unforced;
mod unique;
mod verdict;
mod what_if;
mod without;
#[cfg(test)]
mod wording_tests;

pub use brush::Brush;
pub(crate) use cache::Reports;
pub(crate) use choice::{HintChoice, Spoken};
pub(crate) use counts::{Assessment, Counts, density, rarity};
pub use diagnosis::{Cause, Diagnosis, diagnose};
pub use fact::{Fact, FactKind};
pub(crate) use fate::{Fate, JudgedWalk};
pub(crate) use habit::Habit;
pub use hint::{Effect, Hint};
pub use mend::{Mend, mends};
pub(crate) use naming::cell_name;
pub(crate) use obstacle::cut_off;
pub use report::Report;
pub use solved::Solved;
pub(crate) use solved::{graceful, graceful_at_par};
pub(crate) use staged::{Analysis, Explanation, analyse_in_stages};
pub(crate) use stroke::BrushStroke;
pub(crate) use taste::{Offer, Taste};
pub(crate) use thinned::{Grades, Thinned};
pub(crate) use trap::trap_score;
pub(crate) use unforced::fewest_unforced;
pub(crate) use unique::pick_clues;
pub use unique::{ClueKind, ClueSet};
pub use verdict::{Remaining, Verdict};
pub(crate) use what_if::what_if_each;
pub use what_if::{tally, what_if};
pub(crate) use without::par_raised;
