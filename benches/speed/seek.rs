//! Seek: the time to a first find, and how much quicker it judges a garden than `analyze` does.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use samon::garden::{Draft, Edit, Terrain, read_text};
use serde_json::Value;

use crate::timing::{report, time};

/// Rayon takes 0 to mean a thread for each core.
const ALL_THREADS: usize = 0;

const SEEDS: u32 = 5;
/// `analyze` is timed on so many of the neighbours.
const ANALYSED: usize = 5000;

const EMPTY_6: &str = "...... ...... ...... ...... ...... ......";
const EMPTY_7: &str = "....... ....... ....... ....... ....... ....... .......";
const TWO_STONES: &str = "....... ....... ..#.... ....... ....#.. ....... .......";
const FOUR_STONES: &str = "....... .#..... ....... ....##. ....... ..#.... .......";
const SIX_STONES: &str = "....... .#...#. .#..... ....##. ....... ..#.... .......";

/// Some wishes whose nearest finds are three edits of stones away.
struct Case {
    rows: &'static str,
    gate_column: i32,
    rake: &'static str,
    wishes: &'static str,
}

const fn ordinary(rows: &'static str, gate_column: i32, wishes: &'static str) -> Case {
    Case {
        rows,
        gate_column,
        rake: "ordinary",
        wishes,
    }
}

const fn wide(rows: &'static str, gate_column: i32, wishes: &'static str) -> Case {
    Case {
        rake: "wide",
        ..ordinary(rows, gate_column, wishes)
    }
}

/// Most were made rare on purpose, by tightening a wish until hardly any garden met it.
const CASES: [Case; 14] = [
    ordinary(EMPTY_6, 0, "spiral_over>=1 at_par<=2"),
    ordinary(EMPTY_7, 0, "spiral_over>=1"),
    ordinary(EMPTY_7, 3, "unforced>=16"),
    ordinary(TWO_STONES, 2, "at_par>=137"),
    ordinary(TWO_STONES, 2, "graceful_at_par>=1 at_par=1 rarity>=10.39"),
    ordinary(FOUR_STONES, 0, "par<=9"),
    ordinary(FOUR_STONES, 0, "unforced>=16"),
    ordinary(FOUR_STONES, 0, "trap=0.503"),
    ordinary(FOUR_STONES, 0, "rakings=1 par<=21"),
    ordinary(SIX_STONES, 0, "trials>=10"),
    wide(EMPTY_7, 0, "tier>=4"),
    wide(TWO_STONES, 2, "tier<=2"),
    wide(SIX_STONES, 0, "tier=3 trials>=25"),
    wide(SIX_STONES, 0, "rakings>=2 trap>=0.9 par>=24"),
];

impl Case {
    fn text(&self) -> String {
        let rows: Vec<&str> = self.rows.split(' ').collect();
        let gate = format!("{},{} S", rows.len() - 1, self.gate_column);
        format!("{}\ngate: {gate}\nrake: {}\n", rows.join("\n"), self.rake)
    }

    fn draft(&self) -> Draft {
        read_text(&self.text()).unwrap().remove(0).draft
    }

    fn name(&self) -> String {
        let stones = self.rows.matches('#').count();
        format!(
            "{}, {stones} stones, {}: {}",
            self.draft().size(),
            self.rake,
            self.wishes
        )
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for case in &CASES {
        fs::write(folder.join("garden.txt"), case.text()).unwrap();
        println!("  {}", case.name());
        let seek = format!("seek garden.txt --json --want {}", case.wishes);
        let first_finds = (1..=SEEDS)
            .map(|seed| time(|| samon(folder, &format!("{seek} --seed {seed}"), ALL_THREADS)));
        report("  the first find", first_finds);
        compare_with_analyze(folder, case, &seek);
    }
}

/// `analyze` takes a file's gardens one at a time, so Seek is also timed on one thread. That tells
/// how much of its lead is from doing less work.
fn compare_with_analyze(folder: &Path, case: &Case, seek: &str) {
    fs::write(folder.join("neighbours.txt"), neighbours(&case.draft())).unwrap();
    let analyze = || samon(folder, "analyze neighbours.txt --json", ALL_THREADS);
    let analysing = time(|| assert!(analyze().status.success()));
    let analyze_rate = ANALYSED as f64 / analysing.as_secs_f64();

    for (threads, cores) in [(ALL_THREADS, "every core"), (1, "one core")] {
        let start = Instant::now();
        let output = samon(folder, &format!("{seek} --count 1000"), threads);
        let seconds = start.elapsed().as_secs_f64();
        let finds = String::from_utf8(output.stdout).unwrap();
        let first: Value = serde_json::from_str(finds.lines().next().unwrap()).unwrap();
        assert_eq!(first["edits"], 3);
        let judged = gardens_judged(&String::from_utf8(output.stderr).unwrap());
        let rate = judged as f64 / seconds;
        println!(
            "    on {cores}: {} finds in {judged} gardens, {rate:.0} a second, {:.1} times analyze",
            finds.lines().count(),
            rate / analyze_rate
        );
    }
}

/// Reads the number in a message such as `6 finds in 11,480 gardens`.
fn gardens_judged(messages: &str) -> u64 {
    let summary = messages
        .lines()
        .find(|line| line.contains(" gardens. "))
        .unwrap();
    let number = summary.split(' ').nth(3).unwrap();
    number.replace(',', "").parse().unwrap()
}

/// Gardens drawn at random as nearly all of those three edits away are made: three stones are laid,
/// and up to three of the old ones are lifted.
fn neighbours(start: &Draft) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut texts = Vec::new();
    while texts.len() < ANALYSED {
        let laid = start.sand().sample(&mut rng, 3);
        let mut lifted: Vec<_> = start.cells_of(Terrain::Stone).collect();
        lifted.retain(|_| rng.random());
        let mut draft =
            start.with_all(laid.iter().map(|&cell| Edit::Terrain(cell, Terrain::Stone)));
        draft = draft.with_all(
            lifted
                .iter()
                .map(|&cell| Edit::Terrain(cell, Terrain::Sand)),
        );
        if lifted.len() <= 3 && draft.validate().is_ok() {
            texts.push(draft.to_text(Some("neighbour")));
        }
    }
    texts.join("\n")
}

/// Runs the program on so many threads.
fn samon(folder: &Path, arguments: &str, threads: usize) -> Output {
    Command::new(env!("CARGO_BIN_EXE_samon"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("RAYON_NUM_THREADS", threads.to_string())
        .output()
        .unwrap()
}
