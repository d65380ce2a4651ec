//! Spikes and plateaus in the difficulty along one main path.

use super::Measured;
use crate::check::findings::Findings;
use crate::check::problem::Code;
use crate::measure::Difficulty::{self, Free, Strict};
use crate::project::Entry;
use crate::template::Role;
use crate::words::{excerpt, listed};

/// A strict garden is a spike at so many tiers above its neighbours.
const SPIKE_TIERS: u8 = 2;
/// A free garden is a spike at so many times its neighbours' sand.
const SPIKE_GROWTH: f64 = 1.5;

/// The fewest gardens that make a plateau.
const LONG: usize = 5;
/// On a plateau, the strict gardens' [heights](Difficulty::height) are within this of each other.
const LEVEL_HEIGHT: f64 = 0.25;
/// On a plateau, the largest free garden has at most so many times the sand of the smallest.
const LEVEL_GROWTH: f64 = 1.1;

/// Finds gardens that are far harder than the nearest of their kind on either side.
pub(super) fn spikes(path: &[Measured<'_>], found: &mut Findings<'_>) {
    for (index, garden) in path.iter().enumerate() {
        // A capstone is meant to be the hardest.
        if garden.entry.role == Role::Capstone {
            continue;
        }
        // Lessons and calm gardens are meant to be easy, so nothing is a spike for being beside one.
        let is_comparable = |other: &&Measured<'_>| {
            other.difficulty.is_strict() == garden.difficulty.is_strict()
                && !matches!(other.entry.role, Role::Pair | Role::Intro | Role::Calm)
        };
        let before = path[..index].iter().rfind(is_comparable);
        let after = path[index + 1..].iter().find(is_comparable);
        let neighbours: Vec<&Measured<'_>> = before.into_iter().chain(after).collect();
        let towers = |other: &&Measured<'_>| towers_over(garden.difficulty, other.difficulty);
        if neighbours.is_empty() || !neighbours.iter().all(towers) {
            continue;
        }

        let describe = |other: &&Measured<'_>| {
            format!(
                "“{}” ({})",
                excerpt(&other.entry.name),
                briefly(other.difficulty)
            )
        };
        let others: Vec<String> = neighbours.iter().map(describe).collect();
        let message = format!(
            "it is a spike in difficulty ({}), beside {}",
            briefly(garden.difficulty),
            listed(&others, 2)
        );
        let others: Vec<&Entry> = neighbours.iter().map(|other| other.entry).collect();
        found.among(garden.entry, &others, Code::Spike, message);
    }
}

fn towers_over(own: Difficulty, other: Difficulty) -> bool {
    match (own, other) {
        (Strict { grade, .. }, Strict { grade: lower, .. }) => {
            grade.tier >= lower.tier + SPIKE_TIERS
        }
        (Free { sand, .. }, Free { sand: less, .. }) => sand as f64 >= SPIKE_GROWTH * less as f64,
        _ => false,
    }
}

fn briefly(difficulty: Difficulty) -> String {
    match difficulty {
        Free { sand, .. } => format!("{sand} cells"),
        Strict { grade, .. } => format!("tier {}", grade.tier),
    }
}

/// Finds long runs of gardens that are all about as hard. Each is told on its middle garden, which
/// is the one to change.
pub(super) fn plateaus(path: &[Measured<'_>], found: &mut Findings<'_>) {
    let mut start = 0;
    while start < path.len() {
        let mut end = start + 1;
        while end < path.len() && is_level(&path[start..=end]) {
            end += 1;
        }
        let run = &path[start..end];
        if run.len() < LONG {
            start += 1;
            continue;
        }
        let middle = &run[run.len() / 2];
        let message = format!(
            "it is on a plateau: the {} gardens from “{}” to “{}” are about as hard ({})",
            run.len(),
            excerpt(&run[0].entry.name),
            excerpt(&run[run.len() - 1].entry.name),
            briefly(middle.difficulty)
        );
        let mut others: Vec<&Entry> = run.iter().map(|garden| garden.entry).collect();
        others.retain(|other| other.id != middle.entry.id);
        found.among(middle.entry, &others, Code::Plateau, message);
        start = end;
    }
}

fn is_level(run: &[Measured<'_>]) -> bool {
    let is_near = |a: Difficulty, b: Difficulty| match (a, b) {
        (Strict { grade, .. }, Strict { grade: other, .. }) => {
            grade.tier == other.tier && a.height() - b.height() <= LEVEL_HEIGHT
        }
        (Free { sand, .. }, Free { sand: other, .. }) => sand as f64 <= LEVEL_GROWTH * other as f64,
        _ => false,
    };
    let difficulties = || run.iter().map(|garden| garden.difficulty);
    difficulties().all(|a| difficulties().all(|b| is_near(a, b)))
}
