//! A project's texts as a spreadsheet, and the corrections in one that comes back.
//!
//! A sheet has a row for each garden or poem, which its `id` names. The last cell of each row is a
//! *stamp*, which holds a hash of each text as it was written. That is the base of a three-way
//! merge, so the project need remember nothing of the sheets that are out:
//!
//! | The cell | The project's text | Outcome |
//! | --- | --- | --- |
//! | as stamped | any | nothing |
//! | changed | as stamped | a change |
//! | changed | changed otherwise | a *clash* |
//!
//! | File | Job |
//! | --- | --- |
//! | `column.rs`, `stamp.rs` | the columns, and the stamp |
//! | `write.rs` | making a sheet |
//! | `sheet.rs` | finding the header and the rows in a file |
//! | `compare.rs`, `corrections.rs` | comparing them with the project, and changing it |
//! | `review.rs`, `differences.rs` | what the window's preview adds: combining a clash, and the words that differ |

mod column;
mod compare;
mod corrections;
mod differences;
mod review;
mod sheet;
mod stamp;
#[cfg(test)]
pub mod tests;
mod write;

pub use column::Kind;
pub use corrections::{Correction, Corrections};
pub use differences::Differences;
pub use sheet::Sheet;
pub use write::Texts;
