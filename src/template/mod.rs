//! The shape of the campaign, apart from the gardens in it.
//!
//! A project's [`Template`] lists its worlds in play order, each as an [`Outline`]. A world has a
//! *main path*, which is a row of slots that each ask for a garden in some [`Role`], and then some
//! *extras*. This module lines a main path up with its slots ([`Outline::fit`]), says what would
//! fill an empty one ([`Template::suits`], [`Template::recipe_for`]), and proposes roles and an
//! order for a world's gardens ([`arrange()`]).
//!
//! | Files | Job |
//! | --- | --- |
//! | `world.rs`, `role.rs` | one world's id and outline, and the roles |
//! | `worlds.rs`, `temple.rs` | the list of worlds, and the one that projects start with |
//! | `rules.rs` | which world brings which rule, and what follows from that |
//! | `fit.rs`, `suit.rs`, `recipes.rs` | empty slots, what suits them, and how to make it |
//! | `arrange.rs`, `choose.rs` | arranging by measurement |
//! | `deal.rs` | sharing new gardens among the empty slots |

mod arrange;
mod choose;
mod deal;
mod fit;
mod recipes;
mod role;
mod rules;
mod suit;
mod temple;
#[cfg(test)]
mod tests;
mod world;
mod worlds;

pub use arrange::{Measured, Placing, arrange};
pub use deal::{Card, deal};
pub use fit::Slot;
pub use role::Role;
pub use rules::{rule_key, rule_named};
pub use world::{Opening, Outline, TimeOfDay, World};
pub use worlds::Template;
