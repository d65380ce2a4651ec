//! The game's files, in and out.
//!
//! A *record* is one JSON object in such a file, which describes one garden.

mod arrival;
mod authored;
mod delivery;
mod export;
mod import;
mod imported;
mod keys;
mod kind;
mod links;
mod loose;
mod poems;
mod proved;
mod read;
mod replay;
mod reports;

pub use delivery::Delivery;
pub use export::{MOST_PAR_RAKINGS, Shipped, list_file};
pub use import::import;
pub use imported::Imported;
pub use loose::project_of;
pub use poems::poem_file;
pub use proved::Proved;
pub use read::{population_of, read_gardens};
pub use replay::replay;
pub use reports::{Post, Sorted};

#[cfg(test)]
pub mod tests;
