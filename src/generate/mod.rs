//! Making gardens: layouts, the filters that they must pass, teaching pairs and the daily year.
//!
//! A [`Run`] makes numbered *attempts*. Each draws a random `layout` for its [`Recipe`], and puts
//! it through the `sieve`, which either loses it at some [`Filter`] or turns it into a garden.
//!
//! A recipe and a seed give the same gardens on any platform and any number of threads. They must
//! also do so in every release, so the order in which random numbers are drawn must not change.

mod daily;
mod find_pair;
mod funnel;
mod layout;
mod pair;
mod parts;
mod presets;
mod proof;
mod recipe;
mod run;
mod sieve;
mod variety;

pub use daily::{DAYS, daily_gardens};
pub(crate) use daily::{
    LONGEST_DAILY_SIDE, MOST_AT_PAR_ON_A_DAY, daily_recipe, each_daily_garden, is_strict_day,
};
pub(crate) use find_pair::find_pairs_until_stopped;
pub use find_pair::{FoundPair, find_pairs};
pub use funnel::{Filter, Funnel};
pub(crate) use layout::{sample as sample_layout, sample_as_published};
pub use pair::PairKind;
pub(crate) use parts::{move_gate, move_side_gate};
pub(crate) use presets::Purpose;
pub use proof::{Check, Proof, Trial};
pub(crate) use recipe::Extra;
pub use recipe::{Filters, Kind, Recipe};
pub use run::{Candidate, GaveUp, Origin, Run, RunError};
pub(crate) use variety::pick_varied;
