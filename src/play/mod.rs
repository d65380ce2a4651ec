//! Playing a garden: what the player does, and what the game says back.
//!
//! A [`Round`] is a state machine that changes only when it is given an [`Action`] or the abbot's
//! answer. A [`Gesture`] turns the motion of a pointer into such actions. Nothing here draws, reads
//! a clock or starts a thread, so the same actions always give the same round, and the module
//! compiles for WebAssembly. Slow work, such as judging a walk, is left to the caller.

mod gesture;
mod prospects;
mod remark;
mod round;

pub use gesture::{Gesture, Position};
pub use prospects::Prospects;
pub use remark::Remark;
pub use round::{Action, Ending, Question, Round};
