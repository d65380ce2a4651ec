//! All integration tests, in one binary because each binary links the whole window.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod aids;
mod built_in;
mod cases;
mod command_line;
mod generator;
mod golden;
mod properties;
mod support;
#[cfg(feature = "gui")]
mod window;
