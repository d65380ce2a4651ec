//! Making gardens: layouts, the filters that they must pass, teaching pairs and the daily year.
//!
//! A recipe and a seed give the same gardens on any platform and any number of threads.

mod daily;
mod dice;
mod find_pair;
mod layout;
mod pair;
mod presets;
mod proof;
mod recipe;
mod run;
mod sieve;
mod variety;

pub(crate) use daily::daily_recipe;
pub use daily::{DAYS, daily_gardens};
pub use find_pair::{FoundPair, find_pairs};
pub use pair::PairKind;
pub(crate) use presets::Purpose;
pub use proof::{Check, Proof, Trial};
pub use recipe::{Filters, Kind, Recipe};
pub use run::{Candidate, GaveUp, Origin, Run, RunError};
pub use sieve::{Filter, Funnel};
pub(crate) use variety::pick_varied;
