//! What testers' reports show.
//!
//! A report holds only actions, so every figure here comes from playing them again through
//! [`crate::play`], beside the garden's rakings.
//!
//! ```text
//! Record ─replay─▶ Attempt ─▶ Version ─▶ GardenStudy ─▶ Study
//!  actions          one tester  one layout  with findings   the project
//! ```
//!
//! | File | Its job |
//! | --- | --- |
//! | `replay` | Playing a record again, deed by deed. |
//! | `attempt` | What came of one tester's play in one garden. |
//! | `timeline` | The same play moment by moment, to be watched. |
//! | `version` | All the attempts at one layout, and their figures. |
//! | `traces` | Where on the board those attempts went, and went wrong. |
//! | `advice` | Which true facts would have caught their mistakes. |
//! | `study` | Sorting a project's reports by garden and layout. |
//! | `findings` | What the designer should know, in sentences. |
//! | `agreement` | Measured difficulty beside the predicted. |
//! | `table` | The figures as JSON and CSV. |

mod advice;
mod agreement;
mod attempt;
mod findings;
mod replay;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod timeline;
mod traces;
mod version;

pub use agreement::{Agreement, Comparison};
pub use attempt::Attempt;
pub use findings::{Finding, Kind as FindingKind, Remedy};
#[cfg(test)]
pub use replay::Replay;
pub use study::{Comment, Evidence, GardenStudy, Study};
pub use table::{Figures, csv, tallied};
pub use timeline::{Event, Timeline};
pub use traces::Move;
pub use version::{Played, Testimony, Version};

/// Writes a time as `4:05`.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}
