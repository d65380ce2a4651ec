//! Sand as a heightfield under a low sun, computed on the processor, pixel by pixel.
//!
//! Lengths and heights are in cells, and flat sand is at height 0. A picture is made in layers:
//!
//! | File | What it gives |
//! | --- | --- |
//! | `solids` | The shape and colour of the stones and pebbles. |
//! | `shade` | How much of the sun and of the sky they and the walls leave to each place. |
//! | `relief` | The shapes that a rake and a foot press into sand. |
//! | `light` | The colour of a surface, from its slope and its shade. |
//! | `bed` | The heights and the lit pixels, which it makes again only where they have changed. |
//!
//! They stand on `field`, `noise` and `blend`, which know nothing of gardens.
//!
//! A browser first runs WebAssembly unoptimised, and changes to faster code only between calls. So the
//! functions that do a row's or a pixel's work are marked `#[inline(never)]`, to keep calls short.
//!
//! A [`GardenSand`] keeps a bed in step with a walk, and a [`PracticeSand`] with a free hand. The
//! page, the window and the PNG figure all show these same pixels.

mod bed;
mod blend;
mod field;
mod garden;
mod light;
mod noise;
mod practice;
mod relief;
mod shade;
mod solids;
#[cfg(test)]
mod tests;

pub use bed::{Bed, Patch, fineness};
pub use garden::{GardenSand, Tracks};
pub use light::Light;
pub use practice::{Head, PRACTICE_SIDE, PracticeSand, Touch};
