//! The geometry that the figures, the sand and the gesture share: points on a board, and the curve
//! that a walk makes through its cells.

mod passage;
mod point;

pub use passage::{Passage, RakePose, TINES, footprints, tine};
pub use point::{Point, point};
