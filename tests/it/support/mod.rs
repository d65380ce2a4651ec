//! What the tests share: gardens to test with, the slow and obvious way to solve them, and a shell
//! to run the program in.

mod brute_force;
mod examples;
mod http;
#[path = "../../../benches/speed/packing.rs"]
mod packing;
mod random;
mod shell;
mod testers;

pub use brute_force::{Raking, brute_force};
pub use examples::{Case, blank, case_file, cases, draft, garden, sample, size, solved};
pub use http::Site;
pub use random::{drafts, gardens, rakeable, seeded};
pub use shell::{Ran, Shell, finish};
pub use testers::{AT_PAR, OVER_PAR, SQUARE, STUCK, Tester};

/// The items of a JSON array. Anything else fails the test.
#[track_caller]
pub fn items(array: &serde_json::Value) -> &[serde_json::Value] {
    array.as_array().unwrap()
}
