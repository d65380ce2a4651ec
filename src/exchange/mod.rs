//! The game's files, in and out.

mod export;
mod import;
mod imported;
mod poems;
mod read;

pub use export::{MOST_PAR_RAKINGS, Shipped, list_file, replay};
pub use import::import;
pub use imported::Imported;
pub use poems::poem_file;
pub use read::{Found, read_gardens};

#[cfg(test)]
pub mod tests;
