//! The shape of the campaign: its worlds, the roles along each main path, and how difficulty is compared.

mod arrange;
mod difficulty;
mod role;
mod world;

pub use arrange::{Measured, Placing, arrange};
pub use difficulty::Difficulty;
pub use role::Role;
pub use world::{Slot, World};
