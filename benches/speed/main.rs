//! Measures the figures of docs/performance.md, and tries the limits of docs/limits.md.
//!
//! `cargo bench` runs every part. `cargo bench -- engine` (or `projects`, `seek`, `testers`, `window`,
//! `lab`, `limits`) runs one.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod engine;
mod lab;
mod limits;
mod packing;
mod program;
mod projects;
mod seek;
mod testers;
mod timing;
mod window;

fn main() {
    // Cargo adds flags of its own, such as `--bench`.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let run_if_wanted = |name: &str, run: fn()| {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            println!("\n{name}");
            run();
        }
    };
    run_if_wanted("engine", engine::run);
    run_if_wanted("projects", projects::run);
    run_if_wanted("seek", seek::run);
    run_if_wanted("testers", testers::run);
    run_if_wanted("window", window::run);
    run_if_wanted("lab", lab::run);
    run_if_wanted("limits", limits::run);
}
