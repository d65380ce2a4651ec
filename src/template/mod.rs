//! The shape of the campaign, apart from the gardens in it.
//!
//! The campaign has seven [`World`]s. Each has a *main path*, which is a row of slots that each ask
//! for a garden in some [`Role`], and then some *extras*. This module lines a main path up with its
//! slots ([`World::fit`]), says what would fill an empty one ([`World::suits`],
//! [`World::recipe_for`]), and proposes roles and an order for a world's gardens ([`arrange()`]).

mod arrange;
mod choose;
mod fit;
mod role;
mod suit;
mod world;

pub use arrange::{Measured, Placing, arrange};
pub use fit::Slot;
pub use role::Role;
pub use world::World;
