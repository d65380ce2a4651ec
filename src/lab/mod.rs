//! The lab: what a rule or a sampler does to thousands of gardens.
//!
//! A [`Study`] is some populations, some rules and some measures. A [`Plan`] is a study that has been
//! checked, with its sweep spelled out. Running it examines each layout under each rule, and gives
//! [`Results`], which have a row for each population and rule, and a column for each measure.
//!
//! Each layout is drawn from a stream of its own, which the seed and its number choose. So the results
//! do not depend on the threads, and a larger sample begins with the smaller one.
//!
//! | Files | Job |
//! | --- | --- |
//! | `study`, `population`, `sweep`, `column` | what is asked, as it is saved |
//! | `rule`, `sliding` | the rules, and counting under those that the game lacks |
//! | `quantity`, `examiner` | what can be said of one layout, and working it out |
//! | `sampler`, `spaced` | drawing layouts |
//! | `plan`, `run`, `specimen` | checking a study, and running it |
//! | `results`, `figure` | what was found, and its sums |
//! | `published`, `claim` | the built-in studies, and how our figures compare with theirs |
//! | `sheet`, `files`, `plot` | the results as a table, as files and as a picture |

mod claim;
mod column;
mod examiner;
mod figure;
mod files;
mod plan;
mod plot;
mod population;
mod published;
mod quantity;
mod results;
mod rule;
mod run;
mod sampler;
mod sheet;
mod sliding;
mod spaced;
mod specimen;
mod study;
mod sweep;
#[cfg(test)]
mod tests;

pub use claim::Agreement;
pub use column::{Column, Statistic, Summary, Test};
pub use files::TableFormat;
pub use plan::{Plan, Refusal};
pub use population::{Listed, Part, Population, Sampler, Sampling, Source, Stones};
pub use published::{Published, published_sets};
pub use quantity::{Quantity, Topic};
pub use results::{At, Member, Results, Row};
pub use rule::Rule;
pub use run::Halt;
pub use sheet::{Entry, Heading, Sheet};
pub use specimen::{Members, Specimen, Standing};
pub use study::Study;
pub use sweep::{Setting, Sweep};
