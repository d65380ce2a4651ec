//! Playing a garden: what the player does, what the game says back, and what is kept of it.
//!
//! A [`Round`] is a state machine that changes only when it is given an [`Action`] or the abbot's
//! answer. A [`Gesture`] turns the motion of a pointer into such actions. [`Progress`] is what a
//! player has earned, and a [`Link`] carries that, a raking or a garden to another device. A
//! [`report`] carries a tester's actions back to the designer.
//!
//! Nothing here draws, reads a clock or starts a thread, so the same actions always give the same
//! round, and the module compiles for WebAssembly. Slow work, such as judging a walk, is left to
//! the caller.

mod base62;
mod day;
mod gesture;
mod glide;
pub mod link;
mod progress;
mod prospects;
mod remark;
pub mod report;
mod round;

pub use day::Day;
pub use gesture::Gesture;
pub use glide::{DEMONSTRATION_PACE, Glide};
pub use link::Link;
pub use progress::{Best, DayRecord, Key, LeftOff, Progress, Unreadable};
pub use prospects::Prospects;
pub use remark::Remark;
pub use round::{Action, Counsel, Ending, Question, Request, Round};
