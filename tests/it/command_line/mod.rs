//! The program as scripts use it.

mod exporting;
mod importing;
mod killed_save;
mod lab;
mod long_work;
mod manners;
mod own_campaign;
mod page;
mod play_tests;
mod printing;
mod questions;
mod seeking;
mod serving;
mod sheets;
mod shipping;
mod teamwork;

/// Asserts that some output has each of these parts.
#[track_caller]
fn assert_mentions(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "no \"{part}\" in:\n{output}");
    }
}
