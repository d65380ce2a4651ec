//! The figures of docs/performance.md. `cargo bench -- engine`, `projects`, `window` or `yields` runs one part.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod engine;
mod projects;
mod window;
mod yields;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 4] = [
        ("engine", engine::run),
        ("projects", projects::run),
        ("window", window::run),
        ("yields", yields::run),
    ];
    for (name, run) in parts
        .into_iter()
        .filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part.0))
    {
        println!("\n{name}");
        run();
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// Prints the best, the median and the worst, and returns the median.
fn report(name: &str, times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    let (best, median, worst) = (times[0], times[times.len() / 2], times[times.len() - 1]);
    println!(
        "  {name:<56} median {median:>9.2?}  best {best:>9.2?}  worst {worst:>9.2?}  of {}",
        times.len()
    );
    median
}

fn repeat<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) -> Duration {
    report(name, (0..runs).map(|_| time(&mut work)))
}

/// Runs the program in a folder, in a fresh process.
fn samon(folder: &Path, arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samon"));
    let status = command
        .args(arguments.split(' '))
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .unwrap();
    assert!(status.success(), "samon {arguments}");
}

/// Makes a project named `big`: the built-in campaign so many times over, under other names.
fn multiply(folder: &Path, times: usize) {
    ["new big", "export big --out source --no-figures"]
        .into_iter()
        .for_each(|command| samon(folder, command));
    let campaign: Vec<serde_json::Value> =
        serde_json::from_slice(&std::fs::read(folder.join("source/campaign.json")).unwrap())
            .unwrap();
    let mut copies = Vec::new();
    for (copy, mut record) in
        (1..times).flat_map(|copy| campaign.iter().cloned().map(move |record| (copy, record)))
    {
        record["name"] = format!("{} {copy}", record["name"].as_str().unwrap()).into();
        copies.push(record);
    }
    std::fs::write(
        folder.join("copies.json"),
        serde_json::to_vec(&copies).unwrap(),
    )
    .unwrap();
    samon(folder, "import copies.json --into big");
}
