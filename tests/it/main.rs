//! All integration tests, in one binary because each binary links the whole window.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod aids;
mod cases;
mod properties;
mod support;
