//! Making gardens: layouts, the filters that they must pass, teaching pairs and the daily year.
//!
//! A recipe and a seed give the same gardens on any platform and any number of threads.

mod daily;
mod dice;
mod find_pair;
mod layout;
mod pair;
mod presets;
mod recipe;
mod run;
mod sieve;
mod variety;

pub use daily::{DAYS, daily_gardens, daily_recipe};
pub use find_pair::{FoundPair, find_pairs};
pub use pair::{PairKind, Proof};
pub use recipe::{Filters, Kind, Recipe};
pub use run::{Candidate, GaveUp, Origin, Run};
pub use sieve::{Filter, Funnel};
pub(crate) use variety::pick_varied;
