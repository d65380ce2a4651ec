//! The workbench's controls, so that every view looks like every other.

mod cards;
mod controls;
mod folds;
mod grid;
mod layout;
mod text;

pub use cards::*;
pub use controls::*;
pub use folds::*;
pub use grid::*;
pub use layout::*;
pub use text::*;
