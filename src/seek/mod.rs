//! Searching near a garden for one that meets some wishes.
//!
//! An *edit* lays, lifts or moves one cell of stone or one clue, or moves a gate along its wall. The
//! gardens that are exactly so many edits away make up a *level*, and the levels are searched in
//! order, so the finds come fewest edits first.
//!
//! A level of a bearable size is tried in full, in an order that the seed shuffles. A larger one is
//! only sampled, by a **beam search**: the gardens that have come nearest so far are edited once
//! more. Only what was tried in full is ever said to be ruled out.
//!
//! Gardens are judged in parallel, but their results are taken in order. So a seed gives the same
//! finds on any number of threads.
//!
//! | Files | Job |
//! | --- | --- |
//! | `brief.rs`, `presets.rs` | what the designer asks for |
//! | `change.rs` | the edits between two gardens |
//! | `family.rs`, `neighbourhood.rs` | counting and numbering the gardens of each level |
//! | `answer.rs` | building a garden round a walk |
//! | `judge.rs` | holding one garden against the wishes, cheapest first |
//! | `search.rs`, `effort.rs`, `shortlist.rs` | the search, its limits, and its nearest gardens |
//! | `findings.rs` | what it has found and ruled out |

mod answer;
mod brief;
mod change;
mod effort;
mod family;
mod findings;
mod judge;
mod neighbourhood;
mod presets;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;

pub use brief::{Brief, Refusal, Widening};
pub use change::{Change, Kind};
pub use findings::{Find, Findings, Unmet};
pub use presets::{Preset, Situation};
pub use search::Seek;
